"""smoke.py COMMAND...: tries an installed `bishops` as its users would, on any system.

It needs only Python, and judges C++ and JavaScript too where their tools are installed. Its folder
and the temporary one have a space and Hangul in their names.
"""

import http.client
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
import venv
from pathlib import Path
from unittest import mock

BISHOPS = sys.argv[1:]
EXAMPLES = Path(__file__).resolve().parent.parent / "docs" / "examples"
PROGRAMS = EXAMPLES.parent.parent / "tests" / "programs"
# Far more than any of these runs needs, even under an emulator.
PATIENCE = 90

LOOP = "while True:\n    pass\n"
# It never ends, so only a limit that is enforced while it runs can give MLE.
HOG = "import time\nheld = b'x' * (400 << 20)\ntime.sleep(600)\n"
HEARTBEAT = """import sys, time
for _ in range(1200):
    with open(sys.argv[1], "a") as beats:
        beats.write(".")
    time.sleep(0.05)
"""


class Smoke(unittest.TestCase):
    def setUp(self) -> None:
        self.desk = Path(tempfile.mkdtemp(prefix="새 폴더 "))
        self.addCleanup(shutil.rmtree, self.desk)
        scratch = self.desk / "임시"
        scratch.mkdir()
        folders = mock.patch.dict(
            os.environ, dict.fromkeys(("TMP", "TEMP", "TMPDIR"), str(scratch))
        )
        folders.start()
        self.addCleanup(folders.stop)
        self.board = self.file("예제 입력.txt", (EXAMPLES / "sample.txt").read_text())

    def file(self, name: str, text: str) -> str:
        (self.desk / name).write_text(text, encoding="utf-8")
        return str(self.desk / name)

    def bishops(self, *words: str, code: int = 0, stdin: bytes = b"") -> str:
        ran = subprocess.run(
            [*BISHOPS, *words], cwd=self.desk, input=stdin, capture_output=True, timeout=PATIENCE
        )
        self.assertEqual(ran.returncode, code, (ran.stdout.decode(), ran.stderr.decode()))
        return ran.stdout.decode()

    def verdict(self, source: str, *flags: str, ending: str = "py") -> str:
        program = self.file(f"내 풀이.{ending}", source)
        words = ["judge", program, "--format", "json", "--cases", "12", *flags]
        ran = subprocess.run(
            [*BISHOPS, *words], cwd=self.desk, input=b"", capture_output=True, timeout=PATIENCE
        )
        self.assertIn(ran.returncode, (0, 1), ran.stderr.decode())
        return str(json.loads(ran.stdout)["verdict"])

    def test_solve(self) -> None:
        self.assertEqual(self.bishops(self.board), "7\n")
        self.assertEqual(self.bishops("ways", self.board), "8\n")
        self.assertEqual(self.bishops("forced", self.board, "--format", "count"), "4 6 3\n")

    def test_solve_a_large_board_from_a_pipe_and_from_a_file(self) -> None:
        full = self.bishops("gen", "full", "--size", "3000")
        self.assertEqual(self.bishops(stdin=full.encode()), "5998\n")
        self.assertEqual(self.bishops(self.file("큰 판.txt", full)), "5998\n")

    def test_output_replaces_a_file(self) -> None:
        result = self.file("결과 파일.txt", "old")
        self.bishops("solve", self.board, "--output", result)
        self.assertEqual(Path(result).read_bytes(), b"7\n")
        self.bishops("solve", self.board, "--output", self.board, code=2)

    def test_explain(self) -> None:
        self.assertIn("비숍", self.bishops("explain", self.board, "--lang", "ko"))
        self.assertIn("</html>", self.bishops("explain", self.board, "--format", "html"))

    def test_serve(self) -> None:
        words = [*BISHOPS, "serve", self.board, "--port", "0"]
        pipe = subprocess.PIPE
        with subprocess.Popen(words, stdin=pipe, stdout=pipe, stderr=pipe) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().decode().split("/")[2]
                connection = http.client.HTTPConnection(address, timeout=PATIENCE)
                connection.request("GET", "/")
                self.assertIn(b"</html>", connection.getresponse().read())
                connection.close()
            finally:
                server.kill()

    def test_check(self) -> None:
        placement = self.bishops(self.board, "--format", "cells")
        self.bishops("check", self.board, self.file("맞는 답.txt", placement))
        self.bishops("check", self.board, self.file("틀린 답.txt", "6\n"), code=1)

    def test_judge_tells_right_from_wrong(self) -> None:
        self.assertEqual(self.verdict((EXAMPLES / "matching.py").read_text("utf-8")), "AC")
        self.assertEqual(self.verdict("print(0)\n"), "WA")
        self.assertEqual(self.verdict("raise ValueError('값')\n"), "RE")

    @unittest.skipUnless(shutil.which("g++"), "needs g++")
    def test_judge_builds_cpp(self) -> None:
        self.assertEqual(self.verdict((PROGRAMS / "matching.c").read_text(), ending="cpp"), "AC")
        self.assertEqual(self.verdict("int main() { 값 }", ending="cpp"), "CE")

    @unittest.skipUnless(shutil.which("node"), "needs node")
    def test_judge_gives_javascript_its_input_as_dev_stdin(self) -> None:
        source = (PROGRAMS / "matching.cjs").read_text().replace("Sync(0,", 'Sync("/dev/stdin",')
        self.assertIn("/dev/stdin", source)
        # Node's stack can't be raised on Windows, nor under qemu.
        source = source.replace("200000", "2000")
        self.assertEqual(self.verdict(source, ending="js"), "AC")

    def test_judge_takes_a_command(self) -> None:
        program = shutil.copy(EXAMPLES / "matching.py", self.desk / "내 풀이.py")
        self.bishops("judge", "--cases", "5", "--", sys.executable, os.fspath(program))

    @unittest.skipUnless(os.name == "nt", "only Windows has these two")
    def test_judge_prefers_the_py_launcher_to_the_stubs_of_the_store(self) -> None:
        stubs, scripts = self.desk / "WindowsApps", self.desk / "launcher" / "Scripts"
        stubs.mkdir()
        for name in ("python.exe", "python3.exe"):
            (stubs / name).write_text("not a program")
        # A virtual environment's Python is a launcher too: it starts the real one as its child.
        venv.create(scripts.parent)
        (scripts / "python.exe").rename(scripts / "py.exe")
        with mock.patch.dict(os.environ, PATH=f"{stubs};{scripts}"):
            self.assertEqual(self.verdict((EXAMPLES / "matching.py").read_text("utf-8")), "AC")
            self.assertEqual(self.verdict(HOG, "--memory-limit", "128"), "MLE")

    def test_judge_stops_an_endless_loop(self) -> None:
        self.assertEqual(self.verdict(LOOP, "--time-limit", "0.5"), "TLE")

    def test_judge_stops_a_program_that_takes_too_much_memory(self) -> None:
        self.assertEqual(self.verdict(HOG, "--memory-limit", "128"), "MLE")

    def test_judge_ends_what_a_program_started(self) -> None:
        beats = Path(self.file("beats", ""))
        child = [sys.executable, self.file("heartbeat.py", HEARTBEAT), str(beats)]
        parent = (
            f"import os, subprocess, time\nsubprocess.Popen({child!a})\n"
            f"while not os.path.getsize({str(beats)!a}):\n    time.sleep(0.05)\n"
        )
        self.assertEqual(self.verdict(parent + LOOP, "--time-limit", "1", "--no-sandbox"), "TLE")
        before = beats.read_text()
        time.sleep(1)
        self.assertTrue(before and beats.read_text() == before)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1], verbosity=2)
