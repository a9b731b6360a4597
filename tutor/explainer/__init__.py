"""The explainer walks a proposed move through the routine, and returns each step with its evidence and its messages.

`routine.explain` is the way in, and it returns a `verdict.Verdict`. `gist.gist` gives that verdict at a glance.
"""
