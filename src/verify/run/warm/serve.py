"""Forks a fresh copy of this interpreter for each run. `mod.rs` describes the requests."""

from __future__ import annotations

import gc
import os
import sys
from types import CodeType

from execute import execute, prepare

SIGKILL = 9
RSS_BYTES = 1 if sys.platform == "darwin" else 1024


def be_the_program(code: CodeType | None, path: str, helpers: list[str]) -> int:
    os.setpgid(0, 0)
    for number, name in enumerate((".stdin", ".stdout", ".stderr")):
        stream = os.open(name, os.O_WRONLY if number else os.O_RDONLY)
        os.dup2(stream, number)
        os.close(stream)
    sys.path[0] = os.path.dirname(path)
    for name in helpers:
        sys.modules.pop(name, None)
    return execute(code) if code else 1


def serve() -> None:
    loaded, code, helpers = "", None, []
    os.write(1, b"\n")
    while True:
        # `sys.stdin` is the program's, and must have read nothing.
        request = os.read(0, 1 << 16)
        if not request:
            return
        path = request.decode().rstrip("\n").split("\t")[-1]
        if path != loaded:
            loaded, code = path, None
            helpers = [name.split(".")[0] for name in os.listdir(os.path.dirname(path))]
            try:
                with open(path, "rb") as source:
                    code = prepare(source.read(), path)
            except (SyntaxError, ValueError):
                pass
            if hasattr(gc, "freeze"):
                gc.freeze()
        child = os.fork()
        if child == 0:
            status = 1
            try:
                status = be_the_program(code, path, helpers)
            finally:
                os._exit(status)
        _, status, usage = os.wait4(child, 0)
        try:  # noqa: SIM105, since contextlib is slow to import
            os.killpg(child, SIGKILL)
        except OSError:
            pass
        ended = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
        os.write(1, b"%d %d %d\n" % (ended, microseconds, usage.ru_maxrss * RSS_BYTES))


serve()
