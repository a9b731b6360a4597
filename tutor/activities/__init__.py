"""What the learner is doing. Each activity takes events and gives views, and has no widget, thread or clock."""
