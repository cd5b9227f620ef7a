"""What the drawings are charged for."""
