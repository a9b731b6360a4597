"""These modules keep a learner's record in an SQLite file. Other code goes through `journal`."""
