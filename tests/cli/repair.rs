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
    let returns = if text.contains('\r') { patched.matches('\n').count() } else { 0 };
    assert_eq!(patched.matches("\r\n").count(), returns);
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
    let right = std::fs::read_to_string(source("students/Twins.java")).unwrap();
    let text = right.replace("cnt + 1", "++cnt");
    assert_repaired(&Fault { text, lines: 18..=18, ..fault("Twins.java", "an undo that sets") });
}

/// A right program of `styles`, with each first text replaced by the second.
pub fn planted(style: &str, changes: &[(&str, &str)]) -> String {
    let right = std::fs::read_to_string(source(&format!("styles/{style}.c"))).unwrap();
    changes.iter().fold(right, |text, (old, new)| {
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

fn repair_of(text: &str, flags: &str) -> Value {
    let report = judged("a.c", text.as_bytes(), &format!("--repair {flags}"));
    assert!(evidence(&report, "repair").is_object(), "{report}");
    evidence(&report, "repair").clone()
}

#[test]
#[ignore = "needs gcc"]
fn valid_c_is_repaired_whatever_it_names_and_declares() {
    let no_undo = ("        used[r - c + n - 1] = 0;\n", "");
    let inline =
        ("void search", "inline int same(int x) { return x; }\nint div, index;\nvoid search");
    let with_label = (
        "    search(line + 2, count);\n",
        "    goto skip;\nskip:\n    search(line + 2, same(count));\n",
    );
    for changes in [&[no_undo, ("search", "try")][..], &[no_undo, inline, with_label]] {
        let repair = repair_of(&planted("diagonals", changes), SMALL);
        assert!(repair["patched"].as_str().unwrap().contains(no_undo.0), "{repair}");
        assert!(repair["text"].as_str().unwrap().contains("sanitizers"), "{repair}");
    }
}

#[test]
#[ignore = "needs gcc"]
fn a_repair_passes_the_sanitizers_and_the_rare_boards() {
    let short = planted("take-or-skip", &[("rising[19], falling[19]", "rising[11], falling[12]")]);
    let rare = planted("kuhn", &[("i < 2 * n - 1; i++) seen", "i < 16; i++) seen")]);
    let patched = repair_of(&short, "")["patched"].as_str().unwrap().to_owned();
    assert_eq!(summary(&judged("a.c", patched.as_bytes(), "--seed=5")), "AC");
    // One more entry is cleared with `<=`, which is right on 99 boards of 100.
    let report = judged("a.c", rare.as_bytes(), "--repair");
    let patched = evidence(&report, "repair")["patched"].as_str().unwrap_or_default();
    assert!(
        report["verdict"] == "WA" && !patched.contains("<= 16") && !patched.contains("< 17"),
        "{report}"
    );
}

#[test]
#[ignore = "needs gcc"]
fn a_repair_says_how_far_it_was_tried_and_does_not_depend_on_the_jobs() {
    let wrong = planted("kuhn", &[("owner[line] < 0", "owner[line] <= 0")]);
    let [one, many] =
        ["1", "8"].map(|jobs| repair_of(&wrong, &format!("--max-size=7 --jobs={jobs}")));
    assert!(
        one["text"].as_str().unwrap().contains("N=7") && one["patched"] == many["patched"],
        "{one}"
    );

    let hangs = (
        "    int count = 0;",
        "    for (volatile int wait = n > 5 && degree(); wait;) {}\n    int count = 0;",
    );
    let full = "int degree(void) { int k = 0; for (int i = 0; i < 100; i++) k += board[i / 10][i % 10]; return k > 30; }\nint main";
    let slow =
        planted("kuhn", &[("owner[line] < 0", "owner[line] <= 0"), hangs, ("int main", full)]);
    let text = repair_of(&slow, "--max-size=6 --time-limit=0.3")["text"].to_string();
    assert!(text.contains("N=5") && !text.contains("N=6"), "{text}");
}

#[test]
#[ignore = "needs gcc"]
fn a_wrong_bound_is_mended_and_not_removed() {
    let bound = "count + (2 * n - line) / 2 <= best";
    // The work at each step makes a search without its bound slow.
    let work = (
        "    if (count > best",
        "    for (volatile int i = 0; i < 300; i++) {}\n    if (count > best",
    );
    let wrong = planted("diagonals", &[(bound, "count + (2 * n - line) / 2 >= best"), work]);
    let patched = repair_of(&wrong, "")["patched"].as_str().unwrap().to_owned();
    assert!([bound, &bound.replace("<=", "<")].iter().any(|it| patched.contains(it)), "{patched}");
}

#[test]
#[ignore = "needs gcc"]
fn tables_that_are_sized_for_the_problem_are_no_fault() {
    let report = judged("a.c", planted("kuhn", &[]).as_bytes(), "--max-size=100 --repair");
    let found = report["evidence"].as_array().unwrap();
    assert!(
        found.len() == 1 && found[0]["id"] == "past-the-limit" && found[0]["line"].is_null(),
        "{report}"
    );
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
fn an_undo_is_blamed_only_where_undoing_corrects_the_count() {
    let mended_by_undoing = [
        "a typo in the undo",
        "no undo",
        "a mark stays",
        "half of the undo",
        "visited is cleared once",
        "visited is never cleared",
    ];
    for Fault { file, name, text, .. } in faults().iter().filter(|it| it.file.contains(".py")) {
        let report = judged(file, text.as_bytes(), "--max-size=4 --cases=60");
        let line = evidence(&report, "not-undone")["line"].as_u64();
        assert_eq!(
            line.is_some(),
            mended_by_undoing.contains(&&**name),
            "{file}, {name}: {report}"
        );
        let code = line.and_then(|line| text.lines().nth(line as usize - 1));
        assert!(code.is_none_or(|code| code.contains('(')), "{code:?}");
    }
    // `chosen` is never put back and need not be. The fault is a direction that is not tested.
    let text = "n = int(input())\nrows = [input().split() for _ in range(n)]\n\
        cells = [(r, c) for r in range(n) for c in range(n) if rows[r][c] == '1']\nchosen = {}\n\
        def most(i):\n    if i == len(cells): return sum(chosen.values())\n    chosen[i] = 0\n    best = most(i + 1)\n    \
        chosen[i] = all(not chosen[k] or sum(cells[k]) != sum(cells[i]) for k in range(i))\n    \
        return max(best, most(i + 1))\nprint(most(0))\n";
    assert_eq!(summary(&judged("a.py", text.as_bytes(), "--max-size=3")), "WA one-direction");
}

#[test]
#[ignore = "needs gcc and python3"]
fn a_file_in_place_of_standard_input_is_named_whatever_it_is_called() {
    let c = planted(
        "kuhn",
        &[("int main(void) {", "int main(void) {\n    freopen(\"1799.txt\", \"r\", stdin);")],
    );
    let python = "import sys\nsys.stdin = open('예제.txt')\nprint(input())\n";
    for (name, text) in [("a.c", &*c), ("a.py", python)] {
        let report = judged(name, text.as_bytes(), "");
        let line = text.lines().position(|line| line.contains(".txt")).unwrap() + 1;
        assert!(
            evidence(&report, "input-unread")["line"] == line && report["advice"].is_string(),
            "{report}"
        );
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
fn a_command_is_not_edited() {
    let report =
        judge(&Desk::with(&[]), "--max-size 4 --repair --trace --format json", "no-skip").json();
    assert_eq!((&*summary(&report), &report["trace"]), ("WA no-repair greedy", &json!([])));
}
