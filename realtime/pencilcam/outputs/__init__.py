"""Where live sketches go."""
