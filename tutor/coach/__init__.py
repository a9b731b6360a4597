"""What to tell a player: the idea behind a move, the proved moments of a game, and advice during one."""
