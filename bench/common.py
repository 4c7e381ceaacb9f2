"""Importing this reruns the script in the project's virtual environment, with the tests' helpers in reach."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_VENV = ROOT / ".venv"

if Path(sys.prefix).resolve() != _VENV.resolve():
    if not (_VENV / "installed-requirements-dev.txt").exists():
        sys.exit("Run ./check once first: it installs what this needs.")
    os.execv(_VENV / "bin/python", [str(_VENV / "bin/python"), *sys.argv])
sys.path.insert(0, str(ROOT))
