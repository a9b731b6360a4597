"""The rules of Hive. Each is defined once, for the move generator and the explainer alike."""
