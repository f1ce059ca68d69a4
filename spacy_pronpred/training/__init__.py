"""Corpus readers, task preparation and the feature search."""
