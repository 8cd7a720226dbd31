"""record.py BISHOPS: what the release 8a9c53e answers to each line of the files beside this one.

It also lets that release write a folder of reports and a saved case.
"""

import gzip
import http.client
import json
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

BISHOPS = sys.argv[1]
HERE = Path(__file__).parent

Row = dict[str, Any]


def promised(answer: Row) -> Row:
    """Without the keys that the manual calls free, and those that the changelog withdraws."""
    if "words" in answer:
        answer["words"] = {}
    for cost in answer.get("costs", ()):
        del cost["steps"], cost["finished"], cost["amount"]
    for evidence in answer.get("evidence", ()):
        evidence.pop("cells", None)
    if "text" in answer:
        del answer["error"]
    return answer


def run(args: str, data: bytes, files: dict[str, str] | None) -> tuple[int, str]:
    with tempfile.TemporaryDirectory() as desk:
        for name, text in (files or {}).items():
            Path(desk, name).write_text(text)
        words = [BISHOPS if word == "bishops" else word for word in shlex.split(args)]
        ran = subprocess.run(
            [BISHOPS, *words], input=data, cwd=desk, env={"PATH": "/usr/bin"}, capture_output=True
        )
        return ran.returncode, ran.stdout.decode()


def command(row: Row) -> Row:
    code, out = run(row["args"], row["input"].encode(), row.get("files"))
    if row["kept"] == "json":
        return {"code": code, "json": [promised(json.loads(line)) for line in out.splitlines()]}
    return {"code": code, "text": out} if row["kept"] == "text" else {"code": code}


def route(row: Row) -> Row:
    words = [BISHOPS, "serve", "--port", "0"]
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE) as server:
        connection = http.client.HTTPConnection(server.stdout.readline().decode().split("/")[2])
        connection.request(row["method"], row["target"], row["body"].encode())
        response = connection.getresponse()
        kind, body = response.getheader("content-type"), response.read()
        server.kill()
    answer = {"json": [promised(json.loads(body))]} if kind == "application/json" else {}
    return {"status": response.status, "type": kind, **answer}


for name, ask in {"commands.jsonl.gz": command, "routes.jsonl.gz": route}.items():
    path = HERE / name
    rows = [
        row | ask(row) for row in map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    ]
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    path.write_bytes(gzip.compress(lines.encode(), mtime=0))

for args in ("class --reports reports", "--save cases -- echo 1"):
    subprocess.run([BISHOPS, "judge", "--cases", "3", *args.split()], cwd=HERE, check=False)
