"""Run Python with the caches of parses and encodings on, as project.yml cannot set variables."""

import os
import subprocess
import sys
from pathlib import Path

CACHE = Path("cache").absolute()
FILES = {"PRONPRED_PARSES": "parses.db", "PRONPRED_ENCODINGS": "encodings.db"}

if __name__ == "__main__":
    CACHE.mkdir(exist_ok=True)
    for variable, name in FILES.items():
        os.environ.setdefault(variable, str(CACHE / name))
    sys.exit(subprocess.call([sys.executable, *sys.argv[1:]]))
