"""Arguments and printing. Each command's module is imported only when it runs."""
