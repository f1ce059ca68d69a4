"""The scorer, its bootstrap, and contrastive sets."""
