//! Judging several sources, and judging on the user's own tests.

use super::judge::{SEVEN, judge};
use super::programs::summary;
use super::{Desk, SAMPLE};

#[test]
fn a_folder_gives_one_row_for_each_source_whatever_becomes_of_the_others() {
    let desk = Desk::with(&[
        ("1.in", SAMPLE),
        ("2 김철수.rs", SEVEN),
        ("10, late.rs", "fn main() { nonsense }"),
        ("=1+1.rs", "fn main() { println!(\"=SUM(A1)\") }"),
    ]);
    let ran = desk.run("judge . missing.rs --tests . --format json", "");
    let rows = ran.out.lines().map(|line| serde_json::from_str::<serde_json::Value>(line).unwrap());
    let rows: Vec<_> = rows.map(|row| format!("{} {}", row["source"], row["verdict"])).collect();
    let expected =
        r#""./2 김철수.rs" "AC"|"./10, late.rs" "CE"|"./=1+1.rs" "PE"|"missing.rs" "ERROR""#;
    assert_eq!((ran.code, &*rows.join("|").replace("\\\\", "/")), (2, expected));
    assert!(ran.err.contains("not judged") && ran.err.contains("1.in"), "{ran:?}");

    let files = ["judge", "--tests", ".", "=1+1.rs", "2 김철수.rs", "@a,\"b\".rs"];
    let csv = desk.run_words(files.into_iter().chain(["--format", "csv"]), "").with_code(2);
    let starts = [
        "\u{feff}source,verdict,",
        "'=1+1.rs,PE,",
        "2 김철수.rs,AC,",
        "\"'@a,\"\"b\"\".rs\",ERROR,,,,\"'@a",
    ];
    let rows: Vec<_> = csv.split_terminator("\r\n").collect();
    assert!(
        rows.len() == 4 && rows.iter().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{csv}"
    );

    let text = desk.run_words(files.into_iter().take(5), "").with_code(1);
    let starts = ["source       verdict", "=1+1.rs      PE ", "2 김철수.rs  AC "];
    assert!(
        text.lines().count() == 3
            && text.lines().zip(starts).all(|(row, start)| row.starts_with(start)),
        "{text}"
    );
}

#[test]
fn the_users_tests_replace_ours_and_a_wrong_answer_file_is_its_own_fault() {
    let trap = "3\n0 1 0\n1 0 1\n0 0 0\n";
    let desk = Desk::with(&[("2.in", SAMPLE), ("2.out", "7\r\n"), ("10.in", trap)]);
    let report = judge(&desk, "--tests . --format json", "none").json();
    assert_eq!((&*summary(&report), &report["cases_run"]), ("AC", &2.into()));
    let text = judge(&desk, "--tests .", "no-skip").with_code(1);
    assert!(text.starts_with("WA") && text.lines().next().unwrap().contains("10.in"), "{text}");

    std::fs::write(desk.path("10.ans"), "1\n").unwrap();
    let ran = judge(&desk, "--tests .", "none");
    assert!(
        ran.err.contains("10.ans is wrong: it says `1`, but the proved answer is 2"),
        "{ran:?}"
    );
    assert!(ran.with_code(2).starts_with("AC"));

    std::fs::write(desk.path("3.in"), "3\n1 1\n").unwrap();
    judge(&desk, "--tests .", "none").assert_refused(2, "3.in");
    judge(&Desk::with(&[]), "--tests .", "none").assert_refused(2, "no .in file");
}

#[test]
fn a_test_file_is_fed_as_it_is_unless_it_is_in_another_format() {
    // `faulty` takes no trailing space.
    let report =
        judge(&Desk::with(&[("a.in", "1\n1 \n")]), "--tests . --format json", "none").json();
    assert_eq!(report["counterexamples"][0]["board"], "1\n1 \n");
    assert_eq!(report["evidence"][0]["id"], "depends-on-spelling");

    for (text, note) in
        [("\u{feff}2\n11\n10\n", "not in the format"), ("1\n1\n1\n0\n", "holds 2 boards")]
    {
        let ran = judge(&Desk::with(&[("a.in", text)]), "--tests .", "none");
        assert!(ran.code == 0 && ran.err.contains(note), "{ran:?}");
    }
}

#[test]
fn a_suite_that_we_wrote_is_read_back_for_every_problem() {
    for problem in ["boj-1799", "boj-2570", "boj-1574", "boj-1760", "boj-9525"] {
        let desk = Desk::with(&[]);
        let flags = format!("--problem {problem} --layout kattis --cases 40 --max-size 6");
        desk.run(&format!("gen suite --out . {flags}"), "").with_code(0);
        let words =
            ["judge", "--problem", problem, "--tests", ".", "--", super::BINARY, "--from", problem];
        let ran = desk.run_words(words, "");
        assert!(
            ran.err.is_empty() && ran.out.starts_with("AC: accepted, but on only 40 "),
            "{ran:?}"
        );
    }
}

/// The name and the verdict of each row.
pub fn rows(json_lines: &str) -> Vec<String> {
    let row = |line| {
        let row: serde_json::Value = serde_json::from_str(line).unwrap();
        let name = row["source"].as_str().unwrap().rsplit(['/', '\\']).next().unwrap().to_owned();
        format!("{name} {}", row["verdict"].as_str().unwrap())
    };
    json_lines.lines().map(row).collect()
}

#[test]
fn every_student_has_exactly_one_row() {
    let desk = Desk::with(&[
        ("class/a/src/main.rs", "mod count; fn main() { count::print() }"),
        ("class/a/src/count.rs", "pub fn print() { println!(\"7\") }"),
        ("class/a/build/CMakeFiles/3.25/CMakeCCompilerId.c", "int main() {}"),
        ("class/b/first.rs", SEVEN),
        ("class/b/second.rs", SEVEN),
        ("class/c/homework.7z", "7z"),
        ("class/e.zip", "PK"),
        ("class/f.rs", SEVEN),
        ("class/index.html", ""),
    ]);
    std::fs::create_dir(desk.path("class/d")).unwrap();
    let out = desk.run("judge class --per-folder --cases 1 --format json", "").with_code(2);
    assert_eq!(rows(&out), ["a AC", "b ERROR", "c ERROR", "d ERROR", "e.zip ERROR", "f.rs AC"]);
    let reasons = ["main.rs", "first.rs, second.rs", "homework.7z", "no source file", "can't read"];
    assert!(out.lines().zip(reasons).all(|(row, reason)| row.contains(reason)), "{out}");
    desk.run("judge class/b --per-folder", "").assert_refused(2, "a folder for each student");
}

#[test]
fn reports_replace_only_what_an_earlier_run_wrote() {
    let desk =
        Desk::with(&[("class/김/a.rs", SEVEN), ("class/이/notes", ""), ("out/이.txt", "mine")]);
    let run = || desk.run("judge class --per-folder --cases 3 --reports out", "").with_code(2);
    let count = || std::fs::read_dir(desk.path("out")).unwrap().count();
    // The table shows the failing board.
    assert!(run().contains("`1 / 0`"));
    assert!(desk.read("out/김.txt").lines().next().unwrap().ends_with("a.rs"));
    run();
    assert!(
        desk.read("out/김.txt").contains("\n1\n0\n") && desk.read("out/이-2.txt").contains("ERROR")
    );
    assert_eq!((count(), &*desk.read("out/이.txt")), (3, "mine"));

    let marked = format!("Well tried.\n{}", desk.read("out/김.txt"));
    std::fs::write(desk.path("out/김.txt"), &marked).unwrap();
    run();
    assert_eq!((count(), desk.read("out/김.txt")), (4, marked));
}
