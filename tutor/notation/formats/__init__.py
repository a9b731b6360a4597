"""Each file here reads or writes one format of games or positions."""
