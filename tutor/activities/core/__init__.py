"""What every activity is made of: events in, and effects and a view out."""
