"""A pipeline run over files of any size: windows, workers and loading."""
