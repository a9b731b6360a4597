"""The review of a game: its chart, its list of moves, and what the coach finds in it."""
