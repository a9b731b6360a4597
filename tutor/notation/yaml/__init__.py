"""This package reads YAML with line numbers, for lesson files and positions."""
