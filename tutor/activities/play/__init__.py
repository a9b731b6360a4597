"""The activities about whole games and positions: playing, reviewing and setting up."""
