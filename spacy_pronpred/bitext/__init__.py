"""A source Doc with its translation: slots, pronouns, views and the extensions."""
