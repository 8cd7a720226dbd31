"""tracer.py RESULT PROGRAM: runs PROGRAM, and writes its recursive calls to RESULT as JSON.

The program's tables are read whenever a recursive function is called or returns. What differs from
the last reading was changed by the innermost call. `judge/trace.rs` describes the result.
"""

from __future__ import annotations

import atexit
import dis
import inspect
import json
import os
import reprlib
import runpy
import sys
import threading
import tokenize
from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

MAX_CALLS = 600
MAX_ENTRIES = 3000
ABSENT = object()


class Entry(NamedTuple):
    table: str
    keys: tuple[Any, ...]
    is_member: bool = False


class Change(NamedTuple):
    entry: Entry
    old: Any
    new: Any

    def as_json(self) -> dict[str, str]:
        table, keys, is_member = self.entry
        name = table + "".join(f"[{key!r}]" for key in keys[: len(keys) - is_member])
        absent = "False" if is_member else "(none)"
        old, new = (absent if it is ABSENT else reprlib.repr(it) for it in (self.old, self.new))
        return {"entry": f"{keys[-1]!r} in {name}" if is_member else name, "old": old, "new": new}


def entries(table: str, keys: tuple[Any, ...], value: Any) -> Iterator[tuple[Entry, Any]]:
    if isinstance(value, set):
        yield from ((Entry(table, (*keys, member), True), True) for member in value)
    elif isinstance(value, (list, dict, deque, bytearray)) and len(keys) < 4:
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from entries(table, (*keys, key), inner)
    elif value is None or isinstance(value, (int, str, tuple)):
        yield Entry(table, keys), value


def changes(before: dict[Entry, Any], after: dict[Entry, Any]) -> list[Change]:
    pairs = (
        Change(it, before.get(it, ABSENT), after.get(it, ABSENT)) for it in {**before, **after}
    )
    return [
        change
        for change in pairs
        if change.old != change.new and change.entry.table not in too_large
    ]


def codes_within(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield inner
            yield from codes_within(inner)


def names_used(code: CodeType) -> set[str]:
    return {name for it in (code, *codes_within(code)) for name in it.co_names + it.co_freevars}


class Habits:
    """How one table is used. Marks must be put back; a best, a memo or a matching must not."""

    def __init__(self) -> None:
        self.entries: set[Entry] = set()
        self.is_put_back = self.is_left_changed = self.shrinks = False
        self.takes_small_steps = self.holds_flags = self.is_set_before_calls = True
        self.is_keyed_by_argument = True

    def note(self, change: Change, call: Call, is_before_call: bool) -> None:
        entry, old, new = change
        is_step = isinstance(old, int) and isinstance(new, int) and abs(old - new) <= 2
        self.entries.add(entry)
        self.is_put_back |= call.first_values.setdefault(entry, old) == new
        self.takes_small_steps &= is_step or ABSENT in (old, new)
        self.holds_flags &= is_step or entry.is_member and isinstance(entry.keys[-1], int)
        self.is_set_before_calls &= is_before_call
        self.is_keyed_by_argument &= any(key in call.arguments.values() for key in entry.keys)

    def is_of_marks(self) -> bool:
        # A best has an entry or two, and a memo is keyed by the arguments. Both only grow.
        acts_like_marks = self.holds_flags and self.is_set_before_calls and len(self.entries) > 2
        is_never_undone = self.shrinks or acts_like_marks and not self.is_keyed_by_argument
        return (
            self.is_put_back and self.takes_small_steps or self.is_left_changed and is_never_undone
        )


class Call:
    def __init__(self, frame: FrameType, depth: int) -> None:
        code, self.frame = frame.f_code, frame
        self.arguments = {
            name: frame.f_locals[name]
            for name in code.co_varnames[: code.co_argcount]
            if name in frame.f_locals
        }
        shown = (it for it in self.arguments.items() if it[0] != "self")
        self.step: dict[str, Any] = {
            "depth": depth,
            "function": code.co_name,
            "arguments": [f"{name}={reprlib.repr(value)}" for name, value in shown],
            "line": frame.f_back.f_lineno if frame.f_back else code.co_firstlineno,
        }
        self.at_start = self.last_read = self.read_tables()
        self.first_values: dict[Entry, Any] = {}
        # What its latest inner call left changed. The caller may yet put that back.
        self.left_changed: list[tuple[Call, Change]] = []

    def read_tables(self) -> dict[Entry, Any]:
        frame, own = self.frame, self.frame.f_locals
        shared = {name: value for name, value in frame.f_globals.items() if name in NAMES}
        shared.update((name, own.get(name)) for name in frame.f_code.co_freevars)
        shared.update(
            (name, own.get(name))
            for name, it in self.arguments.items()
            if isinstance(it, (list, set, dict))
        )
        shared.update(
            (f"self.{name}", it) for name, it in getattr(own.get("self"), "__dict__", {}).items()
        )
        found: dict[Entry, Any] = {}
        for name in sorted(shared.keys() - too_large):
            table = dict(islice(entries(name, (), shared[name]), MAX_ENTRIES))
            if len(table) == MAX_ENTRIES:
                too_large.add(name)
            found.update(table)
        return found


def catch_up(call: Call, is_before_call: bool) -> None:
    """Records what this call has done since its tables were last read."""
    now = call.read_tables()
    own = changes(call.last_read, now)
    for change in own:
        habits[call.step["function"], change.entry.table].note(change, call, is_before_call)
    if own:
        steps.append({"depth": len(stack), "changes": [change.as_json() for change in own]})
    for inner, change in call.left_changed:
        # A table that was handed to this call may be its own copy, to use up at the end.
        may_be_copy = not is_before_call and change.entry.table in call.arguments
        if now.get(change.entry, ABSENT) != change.old and not may_be_copy:
            habits[inner.step["function"], change.entry.table].is_left_changed = True
            note_leak(inner, change)
    call.last_read, call.left_changed = now, []


def note_leak(call: Call, change: Change) -> None:
    if change.entry.keys:
        code = SOURCE.split("\n")[call.step["line"] - 1 :][:1]
        leak = {
            "table": change.entry.table,
            "call": call.step,
            "code": "".join(code),
            "change": change.as_json(),
        }
        leaks.setdefault(change.entry.table, leak)


def on_return(call: Call, value: Any) -> None:
    function = call.step["function"]
    catch_up(call, is_before_call=False)
    stack.pop()
    call.step["returns"] = None if value is None else reprlib.repr(value)
    results[function].append(value)
    if not stack:
        for change in changes(call.at_start, call.last_read):
            note_leak(call, change)
        return
    caller = stack[-1]
    before, caller.last_read = caller.last_read, caller.read_tables()
    left = changes(before, caller.last_read)
    caller.left_changed = [(call, change) for change in left]
    for table in {it.entry.table for it in left} - {
        it.entry.table for it in left if it.new is not ABSENT
    }:
        habits[function, table].shrinks = True


def watch(frame: FrameType, event: str, value: Any) -> None:
    code = frame.f_code
    if event == "call" and code.co_name in RECURSIVE and code.co_filename == PROGRAM:
        if sum(map(len, results.values())) + len(stack) == MAX_CALLS:
            finish(is_cut=True)
        if stack:
            catch_up(stack[-1], is_before_call=True)
        stack.append(Call(frame, len(stack)))
        steps.append(stack[-1].step)
    elif event == "return" and stack and stack[-1].frame is frame:
        if "RETURN" not in dis.opname[code.co_code[frame.f_lasti]]:
            # An exception ends the search, and nothing is meant to be put back.
            finish(is_cut=False)
        on_return(stack[-1], value)


def says_yes_or_no(function: str) -> bool:
    """As an augmenting path does, which keeps what it changes."""
    values = [value for value in results[function] if value is not None]
    return (
        any(isinstance(it, bool) for it in values)
        or bool(values)
        and all(it in (0, 1) for it in values)
    )


def finish(is_cut: bool = False) -> None:
    marks = [
        table
        for (function, table), its in habits.items()
        if its.is_of_marks() and not says_yes_or_no(function)
    ]
    with open(RESULT, "w", encoding="utf-8") as file:
        json.dump(
            {"steps": steps, "is_cut": is_cut, "leaks": list(leaks.values()), "marks": marks}, file
        )
    os._exit(0)


RESULT, PROGRAM = sys.argv[1:]
with tokenize.open(PROGRAM) as source_file:
    SOURCE = source_file.read()
FUNCTIONS = list(codes_within(compile(SOURCE, PROGRAM, "exec")))
NAMES = {name for code in FUNCTIONS for name in code.co_names}
RECURSIVE = {
    code.co_name
    for code in FUNCTIONS
    if code.co_name in names_used(code) and not code.co_flags & inspect.CO_GENERATOR
}

stack: list[Call] = []
steps: list[dict[str, Any]] = []
leaks: dict[str, dict[str, Any]] = {}
too_large: set[str] = set()
habits: defaultdict[tuple[str, str], Habits] = defaultdict(Habits)
results: defaultdict[str, list[Any]] = defaultdict(list)

sys.argv, sys.path[0] = [PROGRAM], os.path.dirname(PROGRAM)
atexit.register(finish)
threading.setprofile(watch)
sys.setprofile(watch)
runpy.run_path(PROGRAM, run_name="__main__")
