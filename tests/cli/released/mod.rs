//! Today's command against what the releases printed and stored. The links of 93a5f0a are in
//! `explain.rs`.

mod json;

use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

use serde_json::Value;

use self::json::Promise;
use crate::browser::{Server, client};
use crate::{BINARY, Desk, bishops};

/// Wording, which of several best placements is shown, and all that follows from the judge's cases.
fn free_keys(command: &str) -> &'static [&'static str] {
    match command {
        "judge" => &[
            "advice",
            "cases_run",
            "counterexamples",
            "error",
            "evidence",
            "failed_case",
            "observation",
            "peak_memory_bytes",
            "slowest",
            "source",
            "text",
        ],
        "explain" => &["en", "error", "ko", "notes", "placement", "words"],
        _ => &["checked_by", "cover", "placement"],
    }
}

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/released").join(name)
}

fn stored_json(name: &str) -> Vec<Value> {
    let mut bytes = fs::read(stored(name)).unwrap();
    if Path::new(name).extension().is_some_and(|ending| ending == "gz") {
        let zipped = std::mem::take(&mut bytes);
        flate2::read::GzDecoder::new(&zipped[..]).read_to_end(&mut bytes).unwrap();
    }
    serde_json::Deserializer::from_slice(&bytes).into_iter().map(Result::unwrap).collect()
}

fn text<'a>(row: &'a Value, key: &str) -> &'a str {
    row[key].as_str().unwrap()
}

fn outputs(row: &Value) -> impl Iterator<Item = &Value> {
    row["json"].as_array().into_iter().flatten()
}

#[test]
fn every_command_line_keeps_its_exit_code_its_numbers_and_its_json() {
    let rows = stored_json("4b02727/commands.jsonl.gz");
    assert_eq!(rows.len(), 188);
    let command = |row| text(row, "args").split(' ').next().unwrap();
    for row in &rows {
        let files = row["files"].as_object().into_iter().flatten();
        let files: Vec<_> = files.map(|(name, text)| (&**name, text.as_str().unwrap())).collect();
        let args = text(row, "args");
        let words = args.split_whitespace().map(|it| if it == "bishops" { BINARY } else { it });
        let ran = Desk::with(&files).run_words(words, text(row, "input"));
        assert_eq!(row["code"], ran.code, "{args}: {ran:?}");
        match text(row, "kept") {
            "text" => assert_eq!(row["text"], ran.out, "{args}"),
            "json" => {
                let alike = rows.iter().filter(|other| command(other) == command(row));
                let promise = Promise::of(alike.flat_map(outputs), free_keys(command(row)));
                assert_eq!(outputs(row).count(), ran.out.lines().count(), "{args}");
                for (old, new) in outputs(row).zip(ran.out.lines()) {
                    let mut new: Value = serde_json::from_str(new).unwrap();
                    // In every release it is a number, or null if the program ended unmeasured.
                    let memory = new.get_mut("peak_memory_bytes");
                    if let Some(memory) = memory.filter(|it| it.is_u64() || it.is_null()) {
                        memory.clone_from(&old["peak_memory_bytes"]);
                    }
                    assert_eq!(promise.broken_at(old, &new), None, "{args}");
                }
            }
            _ => {}
        }
    }
}

#[test]
fn every_file_gives_the_same_boards() {
    let (rows, desk) = (stored_json("4b02727/files.jsonl"), Desk::with(&[]));
    assert_eq!(rows.len(), 249);
    for row in &rows {
        let bytes = match row["hex"].as_str() {
            Some(hex) => (0..hex.len() / 2)
                .map(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap())
                .collect(),
            None => Vec::from(text(row, "text")),
        };
        fs::write(desk.path("board"), bytes).unwrap();
        let ran = desk.run(&format!("board --format board {}", text(row, "flags")), "");
        assert_eq!(row["drawing"], ran.out.replace(['B', 'R'], "."), "{row}: {}", ran.err);
    }
}

#[test]
fn every_route_keeps_its_status_and_its_json() {
    let (rows, server) = (stored_json("4b02727/routes.jsonl.gz"), Server::start());
    assert_eq!(rows.len(), 15);
    for row in &rows {
        let target = text(row, "target");
        let url = format!("{}{}", server.url, &target[1..]);
        let mut response = match text(row, "method") {
            "GET" => client().get(url).call().unwrap(),
            _ => client().post(url).send(text(row, "body")).unwrap(),
        };
        assert_eq!(row["status"], response.status().as_u16(), "{target}");
        assert_eq!(row["type"], response.headers()["content-type"].to_str().unwrap(), "{target}");
        for old in outputs(row) {
            let new = response.body_mut().read_json().unwrap();
            let promise = Promise::of([old], free_keys("explain"));
            assert_eq!(promise.broken_at(old, &new), None, "{target}");
        }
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
        assert_eq!(Promise::of([&old], free_keys("solve")).broken_at(&old, &new), None, "{name}");
    }
}

#[test]
fn saved_cases_can_be_run() {
    for problem in ["1799", "9525"] {
        let (folder, problem) =
            (stored(&format!("93a5f0a/cases-{problem}")), format!("boj-{problem}"));
        let folder = folder.to_str().unwrap();
        let words =
            ["judge", "--problem", &problem, "--tests", folder, "--", BINARY, "--from", &problem];
        assert!(Desk::with(&[]).run_words(words, "").with_code(0).starts_with("AC"));
    }
}

#[test]
fn the_first_lessons_json_keeps_its_form_and_its_graph() {
    let old = &stored_json("93a5f0a/lesson.json.gz")[0];
    let new = bishops("explain --format json --lang en", "010\n101\n000\n").json();
    let later = stored_json("4b02727/commands.jsonl.gz");
    let lessons = later.iter().filter(|row| text(row, "args").starts_with("explain"));
    // Its steps had no ids, and its costs were counted in another way.
    let free_keys = &["costs", "en", "ko", "steps", "walls", "words"];
    let promise = Promise::of(lessons.flat_map(outputs).chain([old]), free_keys);
    assert_eq!(promise.broken_at(old, &new), None);
}
