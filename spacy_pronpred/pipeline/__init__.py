"""The spaCy factories, one to a file. spaCy finds them through our entry points."""
