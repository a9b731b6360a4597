"""The activity behind "Why not?" that settles a doubt at a real table, from the hive's shape."""
