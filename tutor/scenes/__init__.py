"""Evidence in; a board with marks out, whatever it will be drawn with."""
