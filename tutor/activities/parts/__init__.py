"""What activities are composed of."""
