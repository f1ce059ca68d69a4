"""Pure functions from a slot to features."""
