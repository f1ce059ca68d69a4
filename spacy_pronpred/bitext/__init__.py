"""A source Doc with its translation: segments, slots, views, pronouns and the extensions."""

GAP = "___"
VIEWS = ("lemmas", "text", "check", "source")

CONTEXT = 3
"""How many segments before a pronoun's own are parsed and aligned."""
