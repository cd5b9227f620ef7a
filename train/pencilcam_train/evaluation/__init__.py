"""Scoring sketches against the artist's. The recognition tests only measure likeness."""
