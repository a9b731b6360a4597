"""A proposal in, the steps of the routine out, each with its evidence."""
