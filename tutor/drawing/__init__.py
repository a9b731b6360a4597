"""A board plus marks in, a picture out."""
