"""This part reads arguments and prints. Each command's module is imported only when it runs."""
