"""Gives each run in the one interpreter what a new process would: new streams, and no leftovers."""

from __future__ import annotations

import atexit
import io
import linecache
import os
import shutil
import sys
import traceback
from contextlib import suppress
from types import CodeType
from typing import Any, NoReturn

from execute import execute, prepare

NAME = "solution.py"
STREAMS = ("stdin", "stdout", "stderr")


def leave(status: int) -> NoReturn:
    """Stands for `os._exit`, which would end the interpreter."""
    raise SystemExit(status)


class Page:
    def __init__(self, folder: str) -> None:
        os.chdir(folder)
        for name in STREAMS:
            os.remove(f"/dev/{name}")
            os.symlink(f"{folder}/.{name}", f"/dev/{name}")
        os._exit = leave
        sys.excepthook = sys.__excepthook__
        # Pyodide's own handlers are for the end of the interpreter.
        atexit._clear()
        for name in ("js", "pyodide", "pyodide_js", "execute"):
            sys.modules[name] = None  # type: ignore[assignment]
        self.text = ""
        self.code = prepare("", NAME)
        self.modules: list[tuple[dict[str, Any], dict[str, Any]]] = []
        self.recursion_limit = sys.getrecursionlimit()

    def check(self, text: str) -> str:
        """Python's words if it can't compile this."""
        try:
            self.load(text)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return "".join(traceback.format_exception_only(error))
        return ""

    def load(self, text: str) -> CodeType:
        if text != self.text:
            self.code, self.text = prepare(text, NAME), text
            linecache.cache[NAME] = (len(text), None, text.splitlines(keepends=True), NAME)
        return self.code

    def set_up(self, text: str) -> None:
        """The files of the streams have been written."""
        named = (sys.modules.get(name) for name in ("sys", "builtins", *self.load(text).co_names))
        self.modules = [(vars(it), dict(vars(it))) for it in named if it]
        for number, name in enumerate(STREAMS):
            opened = os.open(f".{name}", os.O_WRONLY if number else os.O_RDONLY)
            if opened != number:
                os.dup2(opened, number)
                os.close(opened)
            raw = io.FileIO(number, "w" if number else "r", closefd=False)
            buffered = io.BufferedWriter(raw) if number else io.BufferedReader(raw)
            stream = io.TextIOWrapper(buffered, "utf-8", "backslashreplace")
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def run(self) -> int:
        return execute(self.code)

    def clear_up(self) -> str | None:
        """Names a file that the program wrote something to."""
        sys.setprofile(None)
        sys.settrace(None)
        sys.setrecursionlimit(self.recursion_limit)
        atexit._clear()
        # What is left in a buffer must not reach the next run.
        for stream in (sys.__stdout__, sys.__stderr__):
            with suppress(OSError, ValueError, AttributeError):
                stream.close()  # type: ignore[union-attr]
        vars(sys.modules["__main__"]).clear()
        for now, before in self.modules:
            for name in now.keys() - before.keys():
                # A package keeps its submodules, which are not imported again.
                if not isinstance(now[name], type(sys)):
                    del now[name]
            now.update(before)
        names = sorted(name for name in os.listdir() if name[1:] not in STREAMS)
        written = [name for name in names if os.path.isfile(name) and os.path.getsize(name)]
        for name in names:
            shutil.rmtree(name) if os.path.isdir(name) else os.remove(name)
        return written[0] if written else None
