"""These modules choose the messages for a walk through the routine, and for how a game stands."""
