"""Evidence goes in, and a board with marks comes out, whatever it will be drawn with."""
