"""Looking ahead: the solver, the evaluation and the opponent."""
