"""The `pronpred` command: argument parsing and printing, nothing else."""
