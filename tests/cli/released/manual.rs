//! A program that follows the manual of 8a9c53e keeps working.

use serde_json::{Value, json};

use super::json::{FREE_IN_LESSONS, FREE_IN_RESULTS, Promise};
use super::{stored_json, text};
use crate::browser::{Server, client};
use crate::{BINARY, Desk};

fn outputs(row: &Value) -> impl Iterator<Item = &Value> {
    row["json"].as_array().into_iter().flatten()
}

#[test]
fn every_command_line_keeps_its_exit_code_its_numbers_and_its_json() {
    let rows = stored_json("8a9c53e/commands.jsonl.gz");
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
                let alike = alike.flat_map(outputs);
                let promise = match command(row) {
                    "judge" => Promise::of_keys(alike),
                    "explain" => Promise::of(alike, FREE_IN_LESSONS),
                    _ => Promise::of(alike, FREE_IN_RESULTS),
                };
                assert_eq!(outputs(row).count(), ran.out.lines().count(), "{args}");
                for (old, new) in outputs(row).zip(ran.out.lines()) {
                    // All else that the judge says follows from its cases, which may change.
                    let verdict = json!({ "verdict": old["verdict"] });
                    let old = if command(row) == "judge" { &verdict } else { old };
                    let new = serde_json::from_str(new).unwrap();
                    assert_eq!(promise.broken_at(old, &new), None, "{args}");
                }
            }
            _ => {}
        }
    }
}

#[test]
fn every_route_keeps_its_status_and_its_json() {
    let (rows, server) = (stored_json("8a9c53e/routes.jsonl.gz"), Server::start());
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
            let promise = Promise::of([old], FREE_IN_LESSONS);
            assert_eq!(promise.broken_at(old, &new), None, "{target}");
        }
    }
}
