"""A class: its register, the work that is set, how its pupils stand, and the pages that show this."""
