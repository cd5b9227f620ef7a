"""Training data, aligned as the live path aligns it."""
