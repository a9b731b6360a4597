"""This package reads and writes text: moves, diagrams, YAML positions and game records."""
