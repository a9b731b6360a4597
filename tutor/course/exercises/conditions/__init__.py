"""The conditions that a goal can set on a move. `goals.py` reads them from what an author writes."""
