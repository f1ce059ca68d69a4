"""The learners: aligner, n-gram model, ranker, classifiers and encoder."""
