"""A doubt is a move at a real table, of which the player has given only the hive's shape and a few facts."""
