"""Runs a program, and watches its recursive calls. `traced.rs` adds the line that starts it.

The program's tables are read whenever a recursive function is called or returns. What differs from
the last reading was changed by the innermost call. `judge/trace.rs` describes the result.
"""

from __future__ import annotations

import atexit
import dis
import json
import reprlib
import sys
import threading
from collections import deque
from collections.abc import Iterator
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

PROGRAM = "<program>"
MAX_CALLS = 600
MAX_ENTRIES = 3000
IS_GENERATOR = 0x20
SEQUENCES = (list, deque, bytearray)
ABSENT = object()
OUTERMOST, OWN, CALLERS = range(3)


class Entry(NamedTuple):
    table: str
    keys: tuple[Any, ...]
    is_member: bool = False


def entries(table: str, keys: tuple[Any, ...], value: Any) -> Iterator[tuple[Entry, Any]]:
    if isinstance(value, set):
        yield from ((Entry(table, (*keys, member), True), True) for member in value)
    elif isinstance(value, (dict, *SEQUENCES)) and len(keys) < 4:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from entries(table, (*keys, key), inner)
    elif value is None or isinstance(value, (int, str, tuple)):
        yield Entry(table, keys), value


def containers(value: Any, depth: int = 0) -> Iterator[Any]:
    if isinstance(value, (set, dict, *SEQUENCES)) and depth < 4:
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from containers(inner, depth + 1)


def described(entry: Entry, old: Any, new: Any) -> dict[str, str]:
    table, keys, is_member = entry
    name = table + "".join(f"[{key!r}]" for key in keys[: len(keys) - is_member])
    absent = "False" if is_member else "(none)"
    old, new = (absent if it is ABSENT else reprlib.repr(it) for it in (old, new))
    return {"entry": f"{keys[-1]!r} in {name}" if is_member else name, "old": old, "new": new}


def codes_within(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from codes_within(inner)


def is_recursive(code: CodeType) -> bool:
    names = (name for it in (code, *codes_within(code)) for name in it.co_names + it.co_freevars)
    return code.co_name in names and not code.co_flags & IS_GENERATOR


def arguments(frame: FrameType) -> dict[str, Any]:
    names, own = frame.f_code.co_varnames[: frame.f_code.co_argcount], frame.f_locals
    return {name: own[name] for name in names if name in own}


class Watcher:
    def __init__(self, source: str) -> None:
        self.code = compile(source, PROGRAM, "exec", dont_inherit=True)
        functions = list(codes_within(self.code))
        self.names = {name for code in functions for name in code.co_names}
        self.watched = {code.co_name for code in functions if is_recursive(code)}

    def run(self) -> None:
        threading.setprofile(self.watch)
        sys.setprofile(self.watch)
        atexit.register(threading.setprofile, None)
        try:
            exec(self.code, {"__name__": "__main__", "__file__": sys.argv[0]})
        finally:
            sys.setprofile(None)

    def watch(self, frame: FrameType, event: str, value: Any) -> None:
        if frame.f_code.co_name in self.watched and frame.f_code.co_filename == PROGRAM:
            if event == "call":
                self.on_call(frame)
            elif event == "return":
                self.on_return(frame, value)

    def on_call(self, frame: FrameType) -> None:
        raise NotImplementedError

    def on_return(self, frame: FrameType, value: Any) -> None:
        raise NotImplementedError

    def tables(self, frame: FrameType) -> dict[str, Any]:
        """What this call shares with others, by name."""
        own, passed = frame.f_locals, arguments(frame)
        shared = {name: value for name, value in frame.f_globals.items() if name in self.names}
        shared.update((name, own.get(name)) for name in frame.f_code.co_freevars)
        shared.update(it for it in passed.items() if isinstance(it[1], (list, set, dict)))
        fields = getattr(own.get("self"), "__dict__", {})
        shared.update((f"self.{name}", it) for name, it in fields.items())
        return shared


class Undoer(Watcher):
    def __init__(self, source: str, function: str, tables: list[str], reach: int) -> None:
        super().__init__(source)
        self.watched, self.undone, self.reach = {function}, tables, reach
        self.saved: list[list[tuple[Any, Any]]] = []

    def on_call(self, frame: FrameType) -> None:
        shared = {} if self.reach == OUTERMOST and self.saved else self.tables(frame)
        parts = (part for name in self.undone for part in containers(shared.get(name)))
        self.saved.append([(part, part.copy()) for part in parts])

    def on_return(self, frame: FrameType, value: Any) -> None:
        own = self.saved.pop()
        callers = self.saved[-1] if self.saved and self.reach == CALLERS else []
        for part, old in own + callers:
            if part != old:
                part.clear()
                (part.extend if isinstance(part, SEQUENCES) else part.update)(old)


class Call(NamedTuple):
    frame: FrameType
    step: dict[str, Any]
    at_start: dict[Entry, Any]


class Tracer(Watcher):
    def __init__(self, source: str) -> None:
        super().__init__(source)
        self.stack: list[Call] = []
        self.steps: list[dict[str, Any]] = []
        self.leaks: dict[str, dict[str, Any]] = {}
        self.last_read: dict[Entry, Any] = {}
        self.too_large: set[str] = set()
        self.calls = 0
        atexit.register(self.report, sys.stdout)

    def report(self, output: Any) -> None:
        leaks, is_cut = list(self.leaks.values()), self.calls > MAX_CALLS
        result = json.dumps({"steps": self.steps, "is_cut": is_cut, "leaks": leaks})
        print(f"\n{result}", file=output, flush=True)

    def read(self, frame: FrameType) -> dict[Entry, Any]:
        shared, found = self.tables(frame), {}
        for name in sorted(shared.keys() - self.too_large):
            table = dict(islice(entries(name, (), shared[name]), MAX_ENTRIES))
            if len(table) == MAX_ENTRIES:
                self.too_large.add(name)
            found.update(table)
        return found

    def changes(self, before: dict[Entry, Any], now: dict[Entry, Any]) -> list[Any]:
        pairs = ((it, before.get(it, ABSENT), now.get(it, ABSENT)) for it in {**before, **now})
        return [it for it in pairs if it[1] != it[2] and it[0].table not in self.too_large]

    def catch_up(self) -> dict[Entry, Any]:
        """Records what the innermost call has done since its tables were last read."""
        now = self.read(self.stack[-1].frame)
        changes = [described(*change) for change in self.changes(self.last_read, now)]
        if changes:
            self.steps.append({"depth": len(self.stack), "changes": changes})
        return now

    def on_call(self, frame: FrameType) -> None:
        self.calls += 1
        if self.calls > MAX_CALLS:
            raise SystemExit
        if self.stack:
            self.catch_up()
        shown = (it for it in arguments(frame).items() if it[0] != "self")
        step = {
            "depth": len(self.stack),
            "function": frame.f_code.co_name,
            "arguments": [f"{name}={reprlib.repr(value)}" for name, value in shown],
            "line": frame.f_back.f_lineno if frame.f_back else frame.f_code.co_firstlineno,
        }
        self.last_read = self.read(frame)
        self.stack.append(Call(frame, step, self.last_read))
        self.steps.append(step)

    def on_return(self, frame: FrameType, value: Any) -> None:
        now, call = self.catch_up(), self.stack.pop()
        call.step["returns"] = None if value is None else reprlib.repr(value)
        # After an exception, nothing is meant to be put back.
        if "RETURN" in dis.opname[frame.f_code.co_code[frame.f_lasti]]:
            for entry, old, new in self.changes(call.at_start, now):
                if entry.keys:
                    change = described(entry, old, new)
                    leak = {"table": entry.table, "call": call.step, "change": change}
                    self.leaks.setdefault(entry.table, leak)
        if self.stack:
            self.last_read = self.read(self.stack[-1].frame)
