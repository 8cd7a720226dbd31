//! What users stored with any release keeps opening. Links by step number are in `explain.rs`.

use std::fs;

use serde_json::{Value, json};

use super::json::{FREE_IN_RESULTS, Promise};
use super::{stored, stored_json, text};
use crate::{BINARY, Desk, Ran, bishops};

/// Draws the board of a recorded file.
fn draw(row: &Value) -> Ran {
    let bytes = match row["hex"].as_str() {
        Some(hex) => (0..hex.len() / 2)
            .map(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap())
            .collect(),
        None => Vec::from(text(row, "text")),
    };
    let desk = Desk::with(&[]);
    fs::write(desk.path("board"), bytes).unwrap();
    desk.run(&format!("board --format board {}", text(row, "flags")), "")
}

#[test]
fn every_file_gives_the_same_boards() {
    let rows = stored_json("4b02727/files.jsonl");
    assert_eq!(rows.len(), 243);
    for row in &rows {
        let ran = draw(row);
        assert_eq!(row["drawing"], ran.out.replace(['B', 'R'], "."), "{row}: {}", ran.err);
    }
}

/// A release read these by a guess. The changelog has the step for each.
#[test]
fn a_file_that_was_guessed_at_is_refused_with_its_remedy() {
    let rows = stored_json("4b02727/guessed.jsonl");
    assert_eq!(rows.len(), 6);
    for row in &rows {
        draw(row).assert_refused(2, text(row, "remedy"));
    }
}

#[test]
fn boards_keep_their_seeds_and_counts_and_results_are_accepted() {
    let table = fs::read_to_string(stored("93a5f0a/boards.tsv")).unwrap();
    assert_eq!(table.lines().count(), 9);
    for line in table.lines() {
        let [name, recipe, flags] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let [board, result] = ["txt", "json"].map(|end| {
            fs::read_to_string(stored(&format!("93a5f0a/boards/{name}.{end}"))).unwrap()
        });
        let desk = Desk::with(&[("board", &board), ("result", &result)]);
        assert_eq!(desk.run(&format!("gen {recipe}"), "").with_code(0), board);
        desk.run(&format!("check board result {flags}"), "").with_code(0);

        let old: Value = serde_json::from_str(&result).unwrap();
        let new = desk.run(&format!("board --format json {flags}"), "").json();
        assert_eq!(Promise::of([&old], FREE_IN_RESULTS).broken_at(&old, &new), None, "{name}");
    }
}

#[test]
fn saved_cases_can_be_run() {
    for (folder, problem) in [
        ("93a5f0a/cases-1799", "boj-1799"),
        ("93a5f0a/cases-9525", "boj-9525"),
        ("8a9c53e/cases", "boj-1799"),
    ] {
        let folder = stored(folder);
        let folder = folder.to_str().unwrap();
        let words =
            ["judge", "--problem", problem, "--tests", folder, "--", BINARY, "--from", problem];
        assert!(Desk::with(&[]).run_words(words, "").with_code(0).starts_with("AC"));
    }
}

#[test]
fn a_link_by_step_name_shows_the_same_figure_of_the_same_chapter() {
    let rows = stored_json("4b02727/steps.jsonl");
    assert_eq!(rows.len(), 9);
    for row in &rows {
        let lesson = bishops(text(row, "args"), text(row, "input")).json();
        let mut steps = Vec::new();
        for chapter in lesson["chapters"].as_array().unwrap() {
            let own = chapter["steps"].as_array().unwrap().iter();
            steps.extend(own.map(|step| json!([step["id"], chapter["id"], step["figure"]])));
        }
        for step in row["steps"].as_array().unwrap() {
            assert!(steps.contains(step), "{}: {step}", row["args"]);
        }
    }
}

#[test]
fn a_folder_of_reports_is_renewed_except_where_a_teacher_has_written() {
    let read = |name| fs::read_to_string(stored(&format!("8a9c53e/{name}"))).unwrap();
    let (untouched, marked) =
        (read("reports/ann.rs.txt"), read("reports/bob.rs.txt") + "See me.\n");
    let desk = Desk::with(&[
        ("class/ann.rs", "Not Rust."),
        ("class/bob.rs", "Not Rust."),
        ("reports/ann.rs.txt", &untouched),
        ("reports/bob.rs.txt", &marked),
    ]);
    desk.run("judge class --reports reports --no-sandbox", "").with_code(1);
    assert!(untouched.contains("WA") && desk.read("reports/ann.rs.txt").contains("CE"));
    assert_eq!(desk.read("reports/bob.rs.txt"), marked);
    assert!(desk.read("reports/bob.rs-2.txt").contains("CE"));
}
