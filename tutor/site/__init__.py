"""This host runs the tutor inside the learner's browser, under Pyodide. It also builds the static site that does so."""
