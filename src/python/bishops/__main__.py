"""`python -m bishops` runs the command of the same wheel, which need not be on the PATH."""

import hashlib
import os
import subprocess
import sys
from base64 import urlsafe_b64encode
from importlib.metadata import FileHash, distributions
from pathlib import Path


def has_hash(path: Path, recorded: FileHash) -> bool:
    if not path.is_file():
        return False
    digest = hashlib.new(recorded.mode, path.read_bytes()).digest()
    return urlsafe_b64encode(digest).decode().rstrip("=") == recorded.value


def command() -> Path:
    site = Path(__file__).parents[1]
    for wheel in distributions(name="bishops", path=[os.fspath(site)]):
        for file in wheel.files or ():
            if file.stem == "bishops" and file.hash:
                # `pip install --target` moves the command to `bin`, but records its former place.
                for path in (site / "bin" / file.name, site / file):
                    if has_hash(path, file.hash):
                        return path
    print(f"error: the command that belongs to {site / 'bishops'} is missing", file=sys.stderr)
    print("help: install the wheel again; after --target, add --upgrade", file=sys.stderr)
    sys.exit(2)


words = [os.fspath(command()), *sys.argv[1:]]
# On Windows, `execv` does not wait for the new program.
sys.exit(subprocess.call(words) if os.name == "nt" else os.execv(words[0], words))
