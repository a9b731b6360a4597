"""The Textual app. Its screens and widgets decide no rules."""
