use std::ffi::OsStr;

use serde_json::json;

use super::programs::shortcuts::{Graph, RULES};
use super::programs::{MISTAKES, false_statements, faulty, output_of, source, summary};
use super::{Desk, Ran};

/// Prints 7, which is right for the sample.
pub const SEVEN: &str = "fn main() { println!(\"7\") }";

/// Judges `faulty` with the given arguments.
pub fn judge(desk: &Desk, flags: &str, arguments: &str) -> Ran {
    let flags = ["judge"].into_iter().chain(flags.split_whitespace()).chain(["--"]).map(OsStr::new);
    desk.run_words(
        flags.chain([faulty().as_os_str()]).chain(arguments.split(' ').map(OsStr::new)),
        "",
    )
}

fn assert_reports_are_true(mistakes: &[(&str, &str)]) {
    let desk = Desk::with(&[]);
    for &(mistake, expected) in mistakes {
        let needs_room = ["far", "sixteen", "lost", "table", "shallow", "fewest", "shortest"];
        let side = if needs_room.iter().any(|word| mistake.contains(word)) { 10 } else { 4 };
        // A limit this short keeps the boards that measure a backtracker's pace short too.
        let ran =
            judge(&desk, &format!("--format json --time-limit 0.5 --max-size {side}"), mistake);
        let report = ran.json();
        assert_eq!((ran.code, &*summary(&report)), (1, expected), "{mistake}: {report}");
        assert_eq!(false_statements(mistake, &report), [""; 0], "{mistake}");
    }
}

#[test]
fn every_mistake_of_a_search_is_found_and_nothing_false_is_said() {
    assert_reports_are_true(&MISTAKES[..19]);
}

#[test]
fn every_mistake_of_a_matching_is_found_and_nothing_false_is_said() {
    assert_reports_are_true(&MISTAKES[19..]);
}

#[test]
fn the_report_draws_its_counterexample_in_both_languages() {
    let desk = Desk::with(&[]);
    let mut transcript = Vec::new();
    for (flags, mistake) in [("en", "match-lost-cell"), ("en", "no-skip"), ("ko", "match-abs")] {
        transcript.push(judge(&desk, &format!("--lang {flags}"), mistake).with_code(1));
    }
    insta::assert_snapshot!(transcript.join("\n\n====\n"));
}

#[test]
fn a_report_on_a_wrong_count_fits_one_screen() {
    let desk = Desk::with(&[]);
    for (language, mistake) in
        [("en", "far-ray"), ("ko", "match-shortest-line"), ("ko", "one-color")]
    {
        let text = judge(&desk, &format!("--lang {language}"), mistake).with_code(1);
        assert!(text.starts_with("WA") && text.lines().count() <= 30, "{text}");
    }
}

#[test]
fn no_way_of_breaking_ties_saves_a_program_that_never_takes_a_choice_back() {
    for (problem, is_for_rooks) in
        [("1799", false), ("2570", false), ("1574", true), ("1760", true), ("9525", true)]
    {
        let desk = Desk::with(&[]);
        desk.run(&format!("gen suite --out . --problem boj-{problem} --max-size 20"), "")
            .with_code(0);
        let mut graphs = Vec::new();
        for file in std::fs::read_dir(desk.path("")).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            if name.ends_with("trap.in") || name.ends_with("path.in") {
                let drawing =
                    desk.run(&format!("{name} --from boj-{problem} --format board"), "").out;
                let row = |line: &str| {
                    line.replace(['B', 'R'], ".").replace(|c| !".x#".contains(c), "").into_bytes()
                };
                let rows = drawing.lines().skip(1).filter(|line| !line.ends_with('s')).map(row);
                graphs.push(Graph::new(&rows.collect::<Vec<_>>(), is_for_rooks));
            }
        }
        assert!(graphs.iter().any(|graph| graph.longest_chain() >= 8), "{problem}");
        for (rule, recounts) in RULES.iter().flat_map(|rule| [(rule, true), (rule, false)]) {
            let chance: f64 = graphs.iter().map(|graph| graph.chance(rule, recounts)).product();
            let bound = if rule.minds_crossing && recounts { 0.0 } else { 1e-7 };
            assert!(chance <= bound, "{problem}, {}, {recounts}: {chance}", rule.name);
        }
    }
}

#[test]
fn thirty_cases_catch_nearly_every_mistake() {
    let desk = Desk::with(&[]);
    desk.run("gen suite --out . --cases 30", "").with_code(0);
    let files = std::fs::read_dir(desk.path("")).unwrap().map(|file| file.unwrap().path());
    let read = |path: &std::path::Path| std::fs::read_to_string(path).unwrap();
    let mut cases: Vec<_> = files
        .filter(|path| path.extension().is_some_and(|ending| ending == "in"))
        .map(|path| (read(&path), read(&path.with_extension("out"))))
        .collect();
    cases.sort_by_key(|(input, _)| input.matches('1').count());
    let passes = |mistake: &&str| {
        cases.iter().all(|(input, answer)| output_of(mistake, input) == answer.trim())
    };
    let missed: Vec<_> = MISTAKES.map(|(mistake, _)| mistake).into_iter().filter(passes).collect();
    assert!(missed.len() <= 1, "{missed:?}");
}

#[test]
fn two_cases_of_side_64_defeat_our_own_backtracking() {
    let desk = Desk::with(&[]);
    let verdict = |method: &str| {
        let flags = "judge --format json --max-size 64 --cases 2 --time-limit 1 --";
        let words = flags.split(' ').chain([super::BINARY, "--method", method]);
        desk.run_words(words, "").json()["verdict"].clone()
    };
    assert!(["TLE", "MLE"].contains(&verdict("backtrack").as_str().unwrap()));
    assert_eq!(verdict("petgraph"), "AC");
}

#[test]
#[cfg(unix)]
fn a_program_that_opens_standard_input_by_name_has_read_it() {
    let words = ["judge", "--format=json", "--cases=1", "--max-size=1", "--", "cat", "/dev/stdin"];
    assert!(!summary(&Desk::with(&[]).run_words(words, "").json()).contains("input-unread"));
}

#[test]
fn a_count_that_went_into_a_file_is_noticed() {
    let desk =
        Desk::with(&[("a.rs", r#"fn main() { std::fs::write("answer.txt", "7").unwrap() }"#)]);
    let report = desk.run("judge a.rs --format json", "").json();
    assert_eq!(summary(&report), "PE input-unread writes-a-file prints-nothing");
    assert!(report["evidence"][1]["text"].to_string().contains("answer.txt"));
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_no_part_of_a_file() {
    let desk = Desk::with(&[]);
    let suite = "gen suite --out . --cases 3 --max-size 200";
    let script = format!(r#"trap '' XFSZ; ulimit -f 8; exec "$0" {suite}"#);
    let mut shell = std::process::Command::new("sh");
    let output = shell.current_dir(desk.path("")).args(["-c", &script, super::BINARY]).output();
    assert_eq!(output.unwrap().status.code(), Some(2));
    desk.run(suite, "").with_code(0);
    assert_eq!(std::fs::read_dir(desk.path("")).unwrap().count(), 6);
}

#[test]
fn greedy_ends_on_three_by_three() {
    let report = judge(&Desk::with(&[]), "--format json --max-size 7 --seed 9", "no-skip").json();
    let example = &report["counterexamples"][0];
    assert_eq!(
        [&example["board"], &example["expected"], &example["got"], &example["placement"]],
        [&json!("3\n0 1 0\n1 0 1\n0 0 0\n"), &json!(2), &json!("1"), &json!([[1, 0], [1, 2]])]
    );
    assert_eq!(report["seed"], 9);
}

#[test]
fn a_counterexample_is_saved_beside_what_is_there() {
    let desk = Desk::with(&[("failure-1.in", "mine")]);
    judge(&desk, "--save .", "early-return").with_code(1);
    let saved = ["failure-1.in", "failure-2.in", "failure-2.out"].map(|name| desk.read(name));
    assert_eq!(saved, ["mine", "1\n1\n", "1\n"]);
}

#[test]
fn a_timeout_on_the_sample_hides_no_wrong_answer() {
    let report =
        judge(&Desk::with(&[]), "--format json --time-limit 0.3", "match-hang-on-sample").json();
    assert_eq!([&report["verdict"], &report["counterexamples"][0]["verdict"]], ["WA", "WA"]);
}

#[test]
fn output_that_varies_is_noticed() {
    let report = judge(&Desk::with(&[]), "--format json --max-size 5", "match-coin").json();
    // Twelve more tosses all fall like the first once in 4,096 tries.
    let again = || judge(&Desk::with(&[]), "--format json --max-size 5", "match-coin").json();
    assert!(summary(&report).contains("unstable") || summary(&again()).contains("unstable"));
}

#[test]
fn the_report_names_the_limits_and_few_cases() {
    let desk = Desk::with(&[]);
    let text = judge(&desk, "--cases 3", "none").with_code(0);
    assert!(text.lines().next().unwrap().contains("only 3") && text.contains("10 s"), "{text}");
    for (problem, seconds) in [(1799, 10.0), (2570, 1.0), (1574, 2.0), (1760, 2.0), (9525, 1.0)] {
        let flags = format!("--problem boj-{problem} --format json --cases 1 --max-size 1");
        let limits = &judge(&desk, &flags, "deaf").json()["limits"];
        assert_eq!(limits, &json!({"seconds": seconds, "memory_bytes": 128 << 20}));
    }
}

#[test]
fn a_source_file_is_built_whatever_its_name() {
    let name = "-o $(touch hacked) 풀이.rs";
    let pasted = format!("\n{}", SEVEN.replace(' ', "\u{a0}"));
    let desk = Desk::with(&[
        (name, SEVEN),
        ("pasted.rs", &pasted),
        ("broken.rs", "fn main() { nonsense }"),
        ("notes.txt", ""),
    ]);
    let text = desk.run_words(["judge", &format!("./{name}"), "--cases", "1"], "").with_code(0);
    assert!(text.starts_with("AC") && !desk.path("hacked").exists(), "{text}");

    let text = desk.run("judge pasted.rs --cases 1", "").with_code(0);
    assert!(text.contains("On line 2 there is a no-break space"), "{text}");
    assert_eq!(desk.read("pasted.rs"), pasted);
    let text = desk.run("judge broken.rs", "").with_code(1);
    assert!(text.starts_with("CE") && text.contains("cannot find value `nonsense`"), "{text}");
    desk.run("judge notes.txt", "").assert_refused(2, "only these files can be built: .c,");
    desk.run("judge -- ./missing", "").assert_refused(2, "can't start `./missing`");
}

fn with_path(desk: &Desk, file: &str) -> (Option<i32>, String) {
    let mut command = std::process::Command::new(super::BINARY);
    command.env("PATH", desk.path("")).args(["judge", "--lang", "en"]);
    let output = command.arg(source(file)).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_missing_toolchain_is_named() {
    let (code, error) = with_path(&Desk::with(&[]), "Matching.java");
    assert!(code == Some(2) && error.contains("Java needs `javac`"), "{error}");
}

#[test]
#[cfg(unix)]
fn a_broken_toolchain_is_not_the_programs_fault() {
    let failing = "echo 'the licence has run out' >&2; exit 1";
    for (tools, file) in [
        (&[("gcc", failing)][..], "matching.c"),
        (&[("python3", failing)], "neighbors.py"),
        (&[("kotlinc", "exit 0"), ("java", failing)], "Matching.kt"),
    ] {
        let desk = Desk::with(&[]);
        for (tool, script) in tools {
            // A file that this process wrote could still be open in a child of another test.
            let install = r#"printf '#!/bin/sh\n%s\n' "$1" > "$0"; chmod +x "$0""#;
            let mut shell = std::process::Command::new("sh");
            assert!(
                shell
                    .args(["-c", install])
                    .arg(desk.path(tool))
                    .arg(script)
                    .status()
                    .unwrap()
                    .success()
            );
        }
        let (code, error) = with_path(&desk, file);
        assert!(code == Some(2) && error.contains("the licence has run out"), "{file}: {error}");
    }
}
