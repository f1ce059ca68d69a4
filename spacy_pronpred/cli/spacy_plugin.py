"""Adds `spacy pronpred`. spaCy's command line imports this through our entry point."""

from spacy.cli._util import app as spacy_app

from . import app

spacy_app.add_typer(app, name="pronpred")
