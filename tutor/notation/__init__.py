"""Text in and out: moves, diagrams, YAML positions and game records."""
