//! A program gets the same verdict in a warm interpreter as in a process of its own.

use super::programs::{source, summary};
use super::toolchains::judged;

fn with(name: &str, changes: &[(&str, &str)]) -> String {
    changes.iter().fold(std::fs::read_to_string(source(name)).unwrap(), |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

fn assert_verdicts(name: &str, file: &str, habits: &[(&[(&str, &str)], &str)]) {
    for (changes, expected) in habits {
        let report = judged(name, with(file, changes).as_bytes(), "--cases=12 --max-size=6");
        assert!(summary(&report).starts_with(expected), "{changes:?}: {report}");
    }
}

#[test]
#[ignore = "needs python3"]
fn no_habit_of_a_python_program_changes_its_verdict() {
    let (start, print, end) = ("import sys\n", "print(sum(", "size - 1)))\n");
    assert_verdicts(
        "a.py",
        "../../docs/examples/matching.py",
        &[
            (&[(start, "import sys\nsys.stdin = open(0)\n")], "AC"),
            (
                &[(
                    start,
                    "import sys\nsys.stdin = open('/dev/stdin')\nsys.stdout = open('/dev/stdout', 'w')\n",
                )],
                "AC",
            ),
            (
                &[(start, "import sys\nout = open(1, 'w')\n"), (end, "size - 1)), file=out)\n")],
                "AC",
            ),
            (&[(end, "size - 1)), flush=True)\nimport os\nos._exit(0)\n")], "AC"),
            (&[(print, "import atexit\natexit.register(print, sum(")], "AC"),
            (
                &[
                    (
                        print,
                        "import threading\nthreading.stack_size(1 << 26)\nthreading.Timer(0.02, lambda: print(sum(",
                    ),
                    (end, "size - 1)))).start()\n"),
                ],
                "AC",
            ),
            // Nothing of one run is left for the next: no file, and no change to a module.
            (&[(start, "import sys, math\nopen('scratch', 'x').close()\ndel math.pi\n")], "AC"),
            (&[(end, "size - 1)))\nsys.exit(size == 6)\n")], "RE"),
            (&[(end, "size - 1)))\nimport os\nos._exit(0)\n")], "PE"),
            (&[(end, "size - 1)))\nheld = b'x' * (300 << 20) * (size == 6)\n")], "MLE"),
            (
                &[(
                    start,
                    "import sys\nlog = open('log', 'w')\nwhile True: log.write('x' * 9999)\n",
                )],
                "OLE",
            ),
        ],
    );
}

#[test]
#[ignore = "needs a JDK"]
fn no_habit_of_a_java_program_changes_its_verdict() {
    let (scanner, print) = ("new Scanner(System.in);", "System.out.println(count + garbage[0]);");
    assert_verdicts(
        "Matching.java",
        "Matching.java",
        &[
            (
                &[(
                    print,
                    "System.out.println(count); in.close(); System.out.close(); System.exit(0);",
                )],
                "AC",
            ),
            (
                &[(
                    scanner,
                    "new Scanner(new java.io.FileInputStream(java.io.FileDescriptor.in));",
                )],
                "AC",
            ),
            (
                &[(
                    print,
                    "new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out)).println(count);",
                )],
                "AC",
            ),
            (
                &[(
                    print,
                    "int all = count; new Thread(null, () -> System.out.println(all), \"\", 1 << 27).start();",
                )],
                "AC",
            ),
            (
                &[(
                    print,
                    "int all = count; Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.println(all)));",
                )],
                "AC",
            ),
            (
                &[(
                    scanner,
                    "new Scanner(System.in); if (owner != null || System.setProperty(\"ran\", \"\") != null) return;",
                )],
                "AC",
            ),
            (&[(print, "System.out.println(count); System.exit(size == 6 ? 1 : 0);")], "RE"),
            (
                &[(print, "System.out.println(count + (new int[size == 6 ? 1 << 27 : 1])[0]);")],
                "MLE",
            ),
        ],
    );
}

#[test]
#[ignore = "needs python3"]
fn a_traceback_names_the_users_file_and_nothing_of_ours() {
    let report = judged("풀이.py", b"input()\n1 / 0\n", "--cases=1");
    let stderr = report["counterexamples"][0]["stderr"].as_str().unwrap();
    assert!(
        stderr.contains("File \"풀이.py\", line 2") && stderr.matches("File").count() == 1,
        "{stderr}"
    );
}
