"""Predict and check how pronouns are translated, with spaCy."""
