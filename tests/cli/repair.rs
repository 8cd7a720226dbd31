//! `judge --repair` and `judge --trace`.

use serde_json::{Value, json};

use super::Desk;
use super::judge::judge;
use super::programs::students::{Fault, evidence, faults};
use super::programs::{source, summary};
use super::toolchains::judged;

/// Small boards and few cases keep a right search quick.
const SMALL: &str = "--max-size=6 --cases=60";

fn fault(file: &str, name: &str) -> Fault {
    faults().into_iter().find(|fault| fault.file == file && fault.name == name).unwrap()
}

fn assert_repaired(Fault { file, name, text, lines, .. }: &Fault) {
    let desk = Desk::with(&[(file, text)]);
    let report = desk.run(&format!("judge {file} --repair --format=json {SMALL}"), "").json();
    let repair = evidence(&report, "repair");
    assert!(repair["line"].as_u64().is_some_and(|line| lines.contains(&line)), "{name}: {report}");
    assert_eq!(&desk.read(file), text);
    let patched = repair["patched"].as_str().unwrap();
    assert_eq!(
        patched.contains('\r'),
        patched.matches('\r').count() == patched.matches('\n').count()
    );
    assert_eq!(judged(file, patched.as_bytes(), &format!("{SMALL} --seed=77"))["verdict"], "AC");
}

#[test]
#[ignore = "needs python3"]
fn python_is_repaired_and_keeps_its_line_endings() {
    assert_repaired(&fault("diagonals.py", "a bound that is too tight"));
    let no_undo = fault("diagonals.py", "no undo");
    assert_repaired(&Fault { text: no_undo.text.replace('\n', "\r\n"), ..no_undo });
}

#[test]
#[ignore = "needs gcc and g++"]
fn c_and_cpp_are_repaired() {
    assert_repaired(&fault("stepping.c", "no branch that skips"));
    assert_repaired(&fault("owners.cpp", "done is never cleared"));
}

#[test]
#[ignore = "needs a JDK"]
fn both_twins_in_java_are_repaired() {
    // Java starts slowly, so the edit is among the first, however busy the machine is.
    let right = std::fs::read_to_string(source("students/Twins.java")).unwrap();
    let text = right.replace("cnt + 1", "++cnt");
    assert_repaired(&Fault { text, lines: 18..=18, ..fault("Twins.java", "an undo that sets") });
}

#[test]
#[ignore = "needs gcc"]
fn an_edit_that_is_right_but_slow_is_called_so() {
    let right = std::fs::read_to_string(source("students/stepping.c")).unwrap();
    let slow = "int k = 0; for (int i = 0; i < 36; i++) k += board[i / 6][i % 6];\n\
        for (volatile int wait = k > 30; wait;) {}\n    go(0, 0, 0, 0);";
    let text = right.replace("go(0, 0, 0, 0);", slow).replace("y >= n", "y >= n - 1");
    let report = judged("a.c", text.as_bytes(), &format!("{SMALL} --repair --time-limit=0.3"));
    assert!(evidence(&report, "repair")["text"].to_string().contains("too slow"), "{report}");
}

#[test]
#[ignore = "needs python3"]
fn a_program_beyond_repair_gets_none_and_the_flag_is_named_only_without_it() {
    let desk = Desk::with(&[("a.py", "print(int(input()) + 2)\n")]);
    let report = desk.run("judge a.py --max-size=5 --repair --format=json", "").json();
    assert!(evidence(&report, "repair").is_null() && evidence(&report, "no-repair").is_object());
    let last_line = |flags| {
        let text = desk.run(&format!("judge a.py --max-size=2 {flags}"), "").with_code(1);
        text.lines().last().unwrap().to_owned()
    };
    assert!(last_line("").contains("--repair") && !last_line("--repair").contains("--repair"));
}

#[test]
#[ignore = "needs python3"]
fn only_a_broken_undo_is_reported_as_one() {
    for Fault { file, name, text, .. } in faults().iter().filter(|it| it.file.contains(".py")) {
        let report = judged(file, text.as_bytes(), "--max-size=3 --cases=60");
        let is_undo = name.contains("undo") || name.contains("stays");
        let line = evidence(&report, "not-undone")["line"].as_u64();
        assert_eq!(line.is_some(), is_undo, "{file}, {name}: {report}");
        let code = line.and_then(|line| text.lines().nth(line as usize - 1));
        assert!(code.is_none_or(|code| code.contains("dfs(") || code.contains("search(")));
    }
}

#[test]
#[ignore = "needs python3"]
fn the_trace_has_the_calls_in_order() {
    let text = "def down(k, word):\n    if k:\n        down(k - 1, word)\ndown(2, 'a')\nprint(9)\n";
    let trace = &judged("a.py", text.as_bytes(), "--trace --max-size=1")["trace"];
    let row =
        |call: &Value| json!([call["depth"], call["function"], call["arguments"], call["line"]]);
    let expected = [(0, 2, 4), (1, 1, 3), (2, 0, 3)]
        .map(|(depth, k, line)| json!([depth, "down", [format!("k={k}"), "word='a'"], line]));
    assert_eq!(trace.as_array().unwrap().iter().map(row).collect::<Vec<_>>(), expected);

    let wide = "def f(k):\n    if k:\n        f(k - 1)\n        f(k - 1)\nf(12)\n";
    let desk = Desk::with(&[("a.py", wide)]);
    let report = desk.run("judge a.py --trace --max-size=1", "").with_code(1);
    assert!(report.contains("f(k=12)") && report.lines().count() < 80, "{report}");
}

#[test]
fn a_command_is_not_edited_and_is_traced_from_outside() {
    let desk = Desk::with(&[]);
    let report = judge(&desk, "--max-size 4 --repair --format json", "no-skip").json();
    assert_eq!(summary(&report), "WA search no-repair greedy");
    // Without the cell that it takes first, greedy finds both of the others.
    let text = judge(&desk, "--max-size 4 --trace", "no-skip").with_code(1);
    assert!(text.contains("(0, 1) the answer is 2, and it printed 2"), "{text}");
}
