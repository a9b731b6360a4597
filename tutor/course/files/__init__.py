"""Reading lesson and puzzle files, and checking them."""
