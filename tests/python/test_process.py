"""The wheel as a whole: its command, its manual, and how it shares the interpreter."""

import doctest
import os
import shutil
import subprocess
import sys
import threading
from importlib.metadata import distribution, requires, version
from pathlib import Path

import bishops
import numpy as np
import pytest

ROOT = Path(__file__).resolve().parents[2]


def python(*words, stdin=""):
    return subprocess.run(
        [sys.executable, *words], input=stdin, capture_output=True, text=True, timeout=120
    )


def test_the_module_runs_the_command():
    assert python("-m", "bishops", "--version").stdout == f"bishops {version('bishops')}\n"
    assert python("-m", "bishops", stdin="11\n11\n").stdout == "2\n"
    assert python("-m", "bishops", stdin="17\n").returncode == 2


def test_the_module_runs_its_own_command_after_pip_install_target(tmp_path: Path) -> None:
    """pip moves the files as this does, and leaves the record of them as it was."""
    target, wheel = tmp_path / "one/two/three/target", distribution("bishops")
    for file in wheel.files:
        is_command = file.parts[0] == ".."
        copy = target / "bin" / file.name if is_command else target / file
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file.locate(), copy)
        if is_command:
            command, other = copy, (target / file).resolve()
    other.parent.mkdir(exist_ok=True)
    other.write_text("#!/bin/sh\necho another file\n")
    other.chmod(0o755)

    def run() -> tuple[int, str]:
        words, env = [sys.executable, "-m", "bishops"], os.environ | {"PYTHONPATH": str(target)}
        ran = subprocess.run(words, env=env, input="11\n11\n", capture_output=True, text=True)
        return ran.returncode, ran.stdout

    assert run() == (0, "2\n")
    command.unlink()
    assert run() == (2, "")


@pytest.mark.parametrize("cells", [[(1, 0), (1, 2)], [(0, 1)], [(0, 1), (1, 0)], [(-1, 9)]])
def test_check_words_its_verdict_as_the_command_does(cells):
    board = ROOT / "docs/examples/trap.txt"
    printed = python("-m", "bishops", "check", board, "-", "--lang", "en", stdin=str(cells)).stdout
    assert printed.split(": ", 1)[1] == f"{bishops.check(board, cells)}\n"


def test_the_manual_prints_what_it_says():
    text = (ROOT / "docs/python.md").read_text("utf-8").replace("\n```", "\n\n```")
    examples = doctest.DocTestParser().get_doctest(text, {}, "python.md", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


def test_no_other_package_is_needed():
    script = """
import sys
sys.modules.update(numpy=None, scipy=None, networkx=None, pandas=None)
from bishops import *
board = [[1, 1], [1, 0]]
print(solve(board, walls=[[0, 0], [0, 1]]).count, ways(board), forced(board).always)
print(bool(check(board, [])), match([("a", "b")]).pairs)
print(match({1: [2]}).pairs, match([[True]]).pairs)
"""
    assert python("-c", script).stdout == "2 2 [(0, 0)]\nFalse [('a', 'b')]\n[(1, 2)] [(0, 0)]\n"
    assert not requires("bishops")


def test_other_threads_run_during_a_solve():
    go, ran = threading.Event(), []
    other = threading.Thread(target=lambda: go.wait() and ran.append(True))
    native = bishops._input.board("forbidden 1000000 1000000", None, None)
    interval = sys.getswitchinterval()
    # The other thread now gets no turn unless the solve gives it one.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        native.solve()
        assert ran
    finally:
        sys.setswitchinterval(interval)
        other.join()


def test_threads_may_solve_one_array_at_once():
    board, counts = np.ones((1500, 1500), bool), []
    threads = [
        threading.Thread(target=lambda: counts.append(bishops.solve(board).count)) for _ in range(4)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert counts == [2998] * 4


# Unheeded signals merge into one, so a third is seen only if the call looks up from its work.
INTERRUPTED = """
import itertools, signal, numpy as np, bishops
board, ticks = np.random.default_rng(1).random((SIDE, SIDE), "f") < SHARE, itertools.count(1)
def on_tick(*_):
    if next(ticks) == 3:
        raise KeyboardInterrupt
signal.signal(signal.SIGALRM, on_tick)
signal.setitimer(signal.ITIMER_REAL, 0.04, 0.04)
try:
    bishops.CALL
except KeyboardInterrupt:
    print(bishops.solve("11\\n11").count)
finally:
    signal.setitimer(signal.ITIMER_REAL, 0)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows has no timer that sends a signal")
@pytest.mark.parametrize(
    ("side", "share", "call"),
    [(24, 0.9, "ways(board, 20)"), (8000, 0.98, "solve(board, 'rook', True)")],
)
def test_a_signal_ends_a_long_call(side: int, share: float, call: str) -> None:
    script = INTERRUPTED.replace("SIDE", str(side)).replace("SHARE", str(share))
    command = [sys.executable, "-c", script.replace("CALL", call)]
    assert subprocess.check_output(command, text=True) == "2\n"


SHORT_OF_MEMORY = """
import resource, numpy as np, bishops
from scipy import sparse
side = 10**6
cells = np.random.default_rng(1).integers(side, size=(2, 2 * side))
matrix = sparse.csr_array((np.ones(2 * side), cells))
quarter = matrix[: side // 4]
full, holes = np.broadcast_to(True, (20_000, 20_000)), f"forbidden {side} {side}"
held = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
for megabytes in (10, 20, 40, 60, 80, 120, 160, 240, 320, 480, 2000):
    resource.setrlimit(resource.RLIMIT_AS, (held + (megabytes << 20), -1))
    try:
        bishops.CALL
        print("done")
        break
    except MemoryError:
        print("short")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize(
    "call",
    [
        "solve(full)",
        "solve(holes)",
        "solve(matrix)",
        "solve('allowed 9000 9000', walls=True)",
        "check(holes, [])",
        "check(matrix, [])",
        "forced(full[:1000, :1000])",
        "ways(quarter)",
        "match(matrix)",
    ],
)
def test_short_memory_raises_and_the_interpreter_goes_on(call):
    ran = python("-c", SHORT_OF_MEMORY.replace("CALL", call))
    assert ran.returncode == 0, ran.stderr
    assert ran.stdout.startswith("short\n") and ran.stdout.endswith("done\n")


NEARLY_ENOUGH = """
import resource, sys, bishops
held = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (held + (int(sys.argv[1]) << 20), -1))
try:
    print(bishops.solve("forbidden 1000000 1000000").count)
except MemoryError:
    print("short")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
def test_no_amount_of_memory_is_enough_to_start_but_not_to_end() -> None:
    """Each amount gets a new interpreter, in which no thread has reserved its heap yet."""
    ends = {
        spare: python("-c", NEARLY_ENOUGH, str(spare)).stdout
        for spare in (*range(143, 151), *range(208, 250, 4))
    }
    assert set(ends.values()) == {"short\n", "1999998\n"}, ends
