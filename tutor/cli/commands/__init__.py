"""Each command has a module here, which is imported only when that command runs."""
