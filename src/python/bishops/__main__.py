"""`python -m bishops` runs the command of the same wheel, which need not be on the PATH."""

import os
import subprocess
import sys
from importlib.metadata import files

command = next(file for file in files("bishops") or () if file.stem == "bishops").locate()
words = [os.fspath(command), *sys.argv[1:]]
# On Windows, `execv` does not wait for the new program.
sys.exit(subprocess.call(words) if os.name == "nt" else os.execv(words[0], words))
