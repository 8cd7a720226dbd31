//! Right programs that are too slow. A name in `slow/` starts with the reason, which is
//! model-labelled: `whole` searches the whole board at once, `split` each color apart, and `loop`
//! never ends on some tiny board.

use std::path::PathBuf;

use serde_json::Value;

use super::source;
use super::students::evidence;

pub struct Slow {
    pub path: PathBuf,
    pub kind: String,
}

pub fn slow_programs() -> Vec<Slow> {
    let files = std::fs::read_dir(source("slow")).unwrap().map(|file| file.unwrap().path());
    let mut files: Vec<_> = files.collect();
    files.sort();
    let kind = |path: &PathBuf| {
        path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap().into()
    };
    files.into_iter().map(|path| Slow { kind: kind(&path), path }).collect()
}

/// The reason that a report gives, or else its verdict.
pub fn explained_as(report: &Value) -> &str {
    match report["verdict"].as_str().unwrap() {
        "TLE" if evidence(report, "no-color-split").is_object() => "whole",
        "TLE" if report["observation"]["id"] == "slow-on-tiny-boards" => "loop",
        "TLE" if report["advice"].to_string().contains("Search by diagonals") => "split",
        verdict => verdict,
    }
}
