"""record.py BISHOPS: what the release 4b02727 answered to each line of the files beside this one.

The answers must never change. A later release gets a folder of its own.
"""

import gzip
import http.client
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

BISHOPS = sys.argv[1]
HERE = Path(__file__).parent


def run(args, data, files=None):
    with tempfile.TemporaryDirectory() as desk:
        for name, text in (files or {}).items():
            Path(desk, name).write_text(text)
        words = [BISHOPS if word == "bishops" else word for word in shlex.split(args)]
        ran = subprocess.run(
            [BISHOPS, *words], input=data, cwd=desk, env={"PATH": "/usr/bin"}, capture_output=True
        )
        return ran.returncode, ran.stdout.decode()


def command(row):
    code, out = run(row["args"], row["input"].encode(), row.get("files"))
    if row["kept"] == "json":
        return {"code": code, "json": [json.loads(line) for line in out.splitlines()]}
    return {"code": code, "text": out} if row["kept"] == "text" else {"code": code}


def file(row):
    data = bytes.fromhex(row["hex"]) if "hex" in row else row["text"].encode()
    code, out = run(row["flags"] + " --format board", data)
    assert code == 0, row
    return {"drawing": out.replace("B", ".").replace("R", ".")}


def route(row):
    words = [BISHOPS, "serve", "--port", "0"]
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        connection = http.client.HTTPConnection(server.stdout.readline().decode().split("/")[2])
        connection.request(row["method"], row["target"], row["body"].encode())
        response = connection.getresponse()
        kind, body = response.getheader("content-type"), response.read()
        server.kill()
    answer = {"json": [json.loads(body)]} if kind == "application/json" else {}
    return {"status": response.status, "type": kind, **answer}


RECORDS = {"commands.jsonl.gz": command, "files.jsonl": file, "routes.jsonl.gz": route}
for name, ask in RECORDS.items():
    path, is_zipped = HERE / name, name.endswith(".gz")
    lines = gzip.decompress(path.read_bytes()) if is_zipped else path.read_bytes()
    rows = [row | ask(row) for row in map(json.loads, lines.splitlines())]
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows).encode()
    path.write_bytes(gzip.compress(lines, mtime=0) if is_zipped else lines)
