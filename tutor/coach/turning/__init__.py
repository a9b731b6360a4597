"""The story of a game by estimate: who stood better, and the moves at which that turned. None of it is proved."""
