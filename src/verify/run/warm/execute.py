"""Runs a program as Python runs a script, and needs nothing of the operating system."""

from __future__ import annotations

import atexit
import sys
from types import CodeType, ModuleType

# These keep no state that a program could tell from a fresh one, and some are slow to import.
HARMLESS = """array bisect collections copy dataclasses dis enum functools heapq itertools json math
operator pprint queue random re reprlib string threading time typing""".split()  # noqa: SIM905


def prepare(source: bytes | str, path: str) -> CodeType:
    """Does once what every run would do again."""
    code = compile(source, path, "exec", dont_inherit=True)
    for name in HARMLESS:
        if name in code.co_names:
            __import__(name)
    return code


def execute(code: CodeType) -> int:
    """Runs it in fresh globals, on the present standard streams, and gives its exit code."""
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = code.co_filename
    main.__dict__["__builtins__"] = sys.modules["builtins"]
    sys.argv = [code.co_filename]
    status = 0
    try:
        exec(code, main.__dict__)
    except SystemExit as request:
        if isinstance(request.code, int):
            status = request.code % 256
        elif request.code is not None:
            print(request.code, file=sys.stderr)
            status = 1
    except BaseException as error:
        # The first frame is ours.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    # A file that is still open is flushed when its last name goes.
    main.__dict__.clear()
    for stream in (sys.stdout, sys.stderr):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    return status
