"""Every sentence that the explainer says."""
