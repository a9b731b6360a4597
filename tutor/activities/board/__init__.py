"""A board to propose moves on, which shows the answer to each."""
