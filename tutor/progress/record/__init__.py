"""These modules define the values that a learner's record holds, such as attempts, drafts and review cards."""
