"""Making exercises: drills, the exam, puzzles mined from games, and the questions of a worksheet."""
