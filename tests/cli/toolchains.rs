//! Tests that need more than Rust. `.ci/run` installs the tools and runs them.

use std::ffi::OsStr;
use std::process::Command;

use serde_json::{Value, json};

use super::programs::{faulty, source};
use super::{BINARY, Desk};

/// The report on one file that holds these bytes.
pub fn judged(name: &str, bytes: &[u8], flags: &str) -> Value {
    let desk = Desk::with(&[]);
    std::fs::write(desk.path(name), bytes).unwrap();
    desk.run_words(["judge", name, "--format=json"].into_iter().chain(flags.split_whitespace()), "")
        .json()
}

#[track_caller]
fn assert_says(report: &Value, verdict: &str, key: &str, words: &str) {
    assert!(report["verdict"] == verdict && report[key].to_string().contains(words), "{report}");
}

/// `limits` are the seconds and megabytes that the language gets for problem 1799.
fn assert_builds(original: &str, name: &str, flags: &str, (seconds, megabytes): (u32, u64)) {
    let text = std::fs::read_to_string(source(original)).unwrap();
    let report = judged(name, text.as_bytes(), &format!("--cases=24 {flags}"));
    assert_says(&report, "AC", "cases_run", "24");
    let limits = json!({"seconds": f64::from(seconds), "memory_bytes": megabytes << 20});
    assert_eq!((&report["limits"], &report["build_notes"]), (&limits, &json!([])), "{name}");
    let line = (text.lines().count() + 1).to_string();
    assert_says(&judged(name, (text + ")oops").as_bytes(), flags), "CE", "compiler_output", &line);
}

#[test]
#[ignore = "needs gcc, g++, go, python3, pypy3, node, a JDK and Mono"]
fn each_language_is_built_and_accepted_and_its_errors_are_shown() {
    assert_builds("matching.c", "a.c", "", (10, 128));
    assert_builds("matching.c", "풀이 1.cpp", "", (10, 128));
    assert_builds("matching.c", "main.C", "", (10, 128));
    assert_builds("matching.go", "_a_test.go", "", (12, 640));
    assert_builds("../../docs/examples/matching.py", "a.py", "", (32, 288));
    assert_builds("../../docs/examples/matching.py", "a.py", "--toolchain pypy", (32, 384));
    assert_builds("matching.cjs", "a.js", "", (32, 256));
    assert_builds("Matching.java", "any name.java", "", (21, 272));
    assert_builds("Matching.cs", "a.cs", "--toolchain mono", (21, 272));
}

#[test]
#[ignore = "needs a JDK"]
fn a_constructor_that_takes_strings_is_not_main() {
    let text = b"class Board { Board(String[] rows) {} }
        class Solution { public static void main(String[] a) { System.out.println(7); } }";
    assert_says(&judged("a.java", text, "--cases=1"), "AC", "cases_run", "1");
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin_is_built_and_accepted_and_its_errors_are_shown() {
    assert_builds("Matching.kt", "1799.kt", "", (21, 272));
}

#[test]
#[ignore = "needs the .NET SDK"]
fn c_sharp_is_built_with_dotnet_and_may_be_modern() {
    assert_builds("Matching.cs", "a.cs", "--toolchain dotnet", (21, 272));
    assert_says(&judged("a.cs", b"Console.WriteLine(7);", "--cases=1"), "AC", "cases_run", "1");
}

#[test]
#[ignore = "needs g++, python3 and a JDK"]
fn right_programs_get_what_a_judges_server_gives_them() {
    let python = "import sys\nsys.setrecursionlimit(10**6)\n\
        def f(n): return n and sum(map(f, [n - 1]))\nprint(f(50000) + 7)";
    let java = "class Main { static int f(int n) { return n == 0 ? 7 : f(n - 1); }\n\
        public static void main(String[] a) {\n\
        System.out.println(f(1000000) * Integer.getInteger(\"BOJ\") * Integer.getInteger(\"ONLINE_JUDGE\")); } }";
    let deep = "#include <cstdio>\nint f(int n) { volatile char frame[1000]; frame[0] = 1;\n\
        return n ? f(n - 1) * frame[0] : 7; }\nint main() { printf(\"%d\", f(60000)); }";
    for (name, text) in [("a.py", python), ("a.java", java), ("a.cpp", deep)] {
        assert_says(&judged(name, text.as_bytes(), "--cases=1"), "AC", "cases_run", "1");
    }
    let c = b"#include <stdio.h>\nint main() { int class = 7; printf(\"%d\", class); }";
    assert_says(&judged("MAIN.C", c, "--cases=1"), "AC", "build_notes", "built as C11");
    let old = "#include <iostream>\nchar s[9]; int main() { std::cin >> s + 1; std::cout << 7; }";
    assert_says(
        &judged("a.cpp", old.as_bytes(), "--cases=1"),
        "AC",
        "build_notes",
        "built as C++17",
    );
}

#[test]
#[ignore = "needs gcc, python3 and a JDK"]
fn pasted_and_windows_source_is_built_or_its_cause_is_named() {
    let c = |body: &str| {
        format!("#include <stdio.h>\nint main(void) {{ int n; char c;\n{body}; }}\n").into_bytes()
    };
    let utf_16: Vec<_> = "\u{feff}print(7)\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let java = "\u{feff}class A { public static void main(String[] a) { System.out.println(7); } }";
    for (name, bytes, verdict, note) in [
        ("a.py", "if 1:\n\u{a0}\u{a0}print(7)".into(), "AC", "line 2 there is a no-break space"),
        (
            "a.py",
            b"print(7)\n# \xba\xf1\xbc\xf3\n".into(),
            "AC",
            "line 2 there is text that is not UTF-8",
        ),
        ("a.py", utf_16, "AC", "UTF-16"),
        ("a.py", "# it’s\nprint(“7”)".into(), "CE", "[\"On line 2 there is a curly quotation mark"),
        ("a.py", "print(len('\u{a0}'.encode()) + 5)".into(), "AC", "[]"),
        ("a.java", java.into(), "AC", "byte order mark"),
        (
            "a.c",
            c(r#"scanf_s("%d", &n); puts("7")"#),
            "AC",
            "line 3 there is Microsoft's `scanf_s`",
        ),
        ("a.c", c(r#"scanf_s("%c%d", &c, 1, &n)"#), "CE", "line 3 there is `scanf_s`"),
    ] {
        assert_says(&judged(name, &bytes, "--cases=1"), verdict, "build_notes", note);
    }
}

#[test]
#[ignore = "needs gcc and g++ with their sanitizers"]
fn a_sanitizer_names_the_line() {
    let right = std::fs::read_to_string(source("matching.c")).unwrap();
    let small_table = right.replace("crosses[LINES][LINES]", "crosses[LINES][LINES - 1]");
    let vector = "#include <cstdio>\n#include <vector>\nint main() { std::vector<int> v(3); v.reserve(9);\n\
        printf(\"%d\", v[5] & 0); }";
    for (name, text, code) in
        [("a b.c", &*small_table, "if (crosses[anti][line]"), ("a.cpp", vector, "v[5]")]
    {
        let report = judged(name, text.as_bytes(), "");
        let found =
            report["evidence"].as_array().unwrap().iter().find(|found| found["id"] == "sanitizer");
        let line = text.lines().position(|line| line.contains(code)).unwrap() + 1;
        let found = found.unwrap_or_else(|| panic!("{report}")).to_string();
        assert!(found.contains(&format!("line {line}:")) && found.contains(code), "{found}");
    }
    let clean =
        judged("a.c", right.replace("count += ", "count += 2 * ").as_bytes(), "--max-size=4");
    assert!(clean["verdict"] == "WA" && !clean.to_string().contains("sanitizer"), "{clean}");
}

#[test]
#[ignore = "needs gcc with its sanitizers"]
fn a_sanitizer_warns_of_an_accepted_program() {
    let right = std::fs::read_to_string(source("matching.c")).unwrap();
    let unused = "static char last[18];\nstatic void note(int line) { last[line] = 1; }\nint main";
    let text = right.replace("int main", unused).replace("count += ", "note(18), count += ");
    let report = judged("a.c", text.as_bytes(), "--cases=5");
    let line = text.lines().position(|line| line.contains("last[line]")).unwrap() + 1;
    let found = &report["evidence"][0];
    assert_eq!(
        (&report["verdict"], &found["id"], &found["line"]),
        (&json!("AC"), &json!("sanitizer"), &json!(line))
    );
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang"]
fn missing_sanitizers_are_named() {
    let desk = Desk::with(&[("a.c", "int main() { puts(\"7\"); }")]);
    let script = r#"case "$*" in *sanitize*) exit 1;; esac; exec clang "$@""#;
    let output = judged_behind(&desk, "gcc", script, "a.c");
    let text = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && text.contains("sanitizers"), "{output:?}");
}

/// `.ci/run` runs the tests whose names start so with the newest GCC and JDK too.
#[test]
#[ignore = "needs gcc and a JDK"]
fn any_version_builds_what_its_users_write() {
    let old_c =
        "f(n) { if (!n) return; }\nmain() { char s[2]; memset(s, 0, 2); printf(\"%d\", 7 + *s); }";
    assert_says(&judged("a.c", old_c.as_bytes(), "--cases=1"), "AC", "build_notes", "[]");
    assert_builds("matching.c", "a.cpp", "", (10, 128));
    assert_builds("Matching.java", "a.java", "", (21, 272));

    let version = Command::new("javac").arg("--version").output().unwrap().stdout;
    let version = String::from_utf8(version).unwrap();
    let major: u32 = version.split([' ', '.', '-', '\n']).nth(1).unwrap().parse().unwrap();
    for text in
        ["void main() { IO.println(7); }", "class A { void main() { System.out.println(7); } }"]
    {
        let report = judged("a.java", text.as_bytes(), "--cases=1");
        assert_eq!(report["verdict"], if major >= 25 { "AC" } else { "CE" }, "{report}");
    }
}

/// Judges `file` in `desk`, where a script of this name hides the real tool.
#[cfg(unix)]
fn judged_behind(desk: &Desk, tool: &str, script: &str, file: &str) -> std::process::Output {
    let run = r#"mkdir -p bin; printf '#!/bin/sh\n%s\n' "$2" > "bin/$1"; chmod +x "bin/$1"
        PATH="$PWD/bin:$PATH" "$0" judge "$3" --cases 1"#;
    Command::new("sh")
        .current_dir(desk.path(""))
        .args(["-c", run, BINARY, tool, script, file])
        .output()
        .unwrap()
}

#[test]
#[cfg(unix)]
#[ignore = "needs clang++ with libc++"]
fn the_header_of_gcc_is_supplied_to_a_compiler_without_it() {
    let text = "#include <bits/stdc++.h>\nint main() { std::cout << std::vector<int>(7).size() * !!_LIBCPP_VERSION; }";
    let desk = Desk::with(&[("a.cpp", text)]);
    let output = judged_behind(&desk, "g++", r#"exec clang++ -stdlib=libc++ "$@""#, "a.cpp");
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs pypy3"]
fn a_version_manager_chooses_python_in_the_users_folder() {
    let text = "import sys\nprint(7 * hasattr(sys, 'pypy_version_info'))";
    let desk = Desk::with(&[("a.py", text), (".tool-versions", "pypy3")]);
    let output = judged_behind(&desk, "python3", r#"exec "$(cat .tool-versions)" "$@""#, "a.py");
    assert!(output.status.success(), "{output:?}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs problemtools and python3"]
fn problemtools_takes_the_manuals_kattis_recipe() {
    let manual = std::fs::read_to_string(source("../../docs/check.md")).unwrap();
    let recipe = manual.split("```sh").find(|block| block.contains("/build")).unwrap();
    let script = format!(
        "set -e; mkdir bishop; cd bishop; {}
        mkdir -p submissions/accepted submissions/wrong_answer
        cp \"$0/matching.py\" submissions/accepted; cp \"$0/greedy.py\" submissions/wrong_answer
        verifyproblem . -p validators submissions -t 5",
        recipe.split("```").next().unwrap().replace("kattis\n", "kattis --cases 40 --max-size 5\n")
    );
    let desk = Desk::with(&[]);
    let path = format!("{}:{}", BINARY.trim_end_matches("bishops"), std::env::var("PATH").unwrap());
    let mut shell = Command::new("sh");
    shell.current_dir(desk.path("")).env("PATH", path).args(["-c", &script]);
    let output = shell.arg(source("../../docs/examples")).output().unwrap();
    let log = String::from_utf8_lossy(&output.stdout);
    assert!(
        output.status.success() && log.contains("greedy.py") && log.contains("0 errors"),
        "{output:?}"
    );
}

#[test]
#[ignore = "needs python3"]
fn an_independent_solution_of_each_neighboring_problem_is_accepted() {
    let script = source("neighbors.py");
    // A version manager's wrapper would take longer than the program.
    let python = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let python = String::from_utf8(python.unwrap().stdout).unwrap();
    for problem in ["2570", "1574", "1760", "9525"] {
        let flags = format!("judge --problem boj-{problem} --cases 140 --");
        let words = flags.split(' ').map(OsStr::new).chain([
            python.trim().as_ref(),
            script.as_os_str(),
            problem.as_ref(),
        ]);
        assert!(Desk::with(&[]).run_words(words, "").with_code(0).starts_with("AC"));
    }
}

#[test]
#[ignore = "needs online-judge-tools"]
fn oj_takes_our_suite_and_our_checker() {
    let desk = Desk::with(&[]);
    desk.run("gen suite --out test --max-size 5 --cases 45", "").with_code(0);
    for (mistake, is_accepted) in [("none", true), ("walls", false)] {
        let mut oj = Command::new("oj");
        oj.current_dir(desk.path("")).args([
            "test",
            "--command",
            &format!("'{}' {mistake}", faulty().display()),
        ]);
        let output = oj.args(["--judge-command", &format!("'{BINARY}' check")]).output().unwrap();
        let log = String::from_utf8_lossy(&output.stdout);
        assert_eq!(
            (output.status.success(), log.contains("too_high")),
            (is_accepted, !is_accepted),
            "{log}"
        );
    }
}
