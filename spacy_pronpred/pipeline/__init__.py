"""The spaCy factories: thin wrappers, one per file."""
