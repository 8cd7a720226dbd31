//! The faulty programs, for the tests and the benchmark of the judge.

pub mod shortcuts;
pub mod slow;
pub mod students;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;

/// Each mistake of `faulty.rs`, and the [`summary`] of its report.
pub const MISTAKES: [(&str, &str); 32] = [
    ("second-color", "RE size-one"),
    ("full-bound", "WA size-one"),
    ("early-return", "WA last-cell-dropped"),
    ("saves-at-last-cell", "WA too-low"),
    ("jumped-base-case", "RE crashes"),
    ("no-skip", "WA greedy"),
    ("undo-frees", "WA too-high"),
    ("no-undo", "WA too-low"),
    ("unsound-bound", "WA too-low"),
    ("missed-direction", "WA one-direction"),
    ("short-ray", "WA too-high"),
    ("far-ray", "WA too-high"),
    ("column-too", "WA too-low"),
    ("debug-print", "PE extra-output"),
    ("walls", "WA forbidden-as-walls"),
    ("swapped", "WA swapped-cells"),
    ("one-color", "WA one-color"),
    ("flat-index", "WA flat-index-color"),
    ("stale-best", "WA best-not-reset"),
    ("match-abs", "WA abs-diagonal"),
    ("match-negative-index", "WA wrapped-diagonal"),
    ("match-sixteen-bits", "WA too-low"),
    ("match-last-row", "WA border-dropped"),
    ("match-half", "WA half-the-diagonals"),
    ("match-lost-cell", "WA too-low"),
    ("match-small-table", "RE crashes"),
    ("match-zero-is-free", "WA too-high"),
    ("match-stale-visited", "WA greedy"),
    ("match-stale-owner", "WA too-low"),
    ("match-shallow", "WA too-low"),
    ("match-fewest-attacks", "WA too-low"),
    ("match-shortest-line", "WA too-low"),
];

/// The verdict, the evidence, and the diagnosis or else the observation.
pub fn summary(report: &Value) -> String {
    let evidence = report["evidence"].as_array().unwrap().iter();
    let findings = evidence.chain([&report["diagnosis"], &report["observation"]]);
    let ids = findings.filter_map(|finding| finding["id"].as_str());
    report["verdict"].as_str().into_iter().chain(ids).collect::<Vec<_>>().join(" ")
}

/// What `faulty` prints with this mistake.
pub fn output_of(mistake: &str, input: &str) -> String {
    let mut command = Command::new(faulty());
    command.arg(mistake).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap().trim().to_owned()
}

/// Runs `faulty` again to test what a report says about it, and gives the statements that fail.
pub fn false_statements(mistake: &str, report: &Value) -> Vec<String> {
    let examples = report["counterexamples"].as_array().unwrap().iter();
    let unfounded = examples.filter(|example| example["verdict"] != "TLE").filter(|example| {
        let board = example["board"].as_str().unwrap();
        let right = bishops::solve(&board.parse().unwrap()).unwrap().count();
        example["expected"] != right || example["got"] != output_of(mistake, board)
    });
    let advice = report["advice"].as_str().unwrap_or_default();
    let is_off = mistake.starts_with("match-")
        && ["undo", "atching"].iter().any(|word| advice.contains(word));
    unfounded.chain(is_off.then_some(&report["advice"])).map(Value::to_string).collect()
}

pub fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs").join(name)
}

/// `faulty.rs`, built.
pub fn faulty() -> &'static Path {
    static BINARY: OnceLock<PathBuf> = OnceLock::new();
    BINARY.get_or_init(|| {
        let name = format!("faulty-{}{}", env!("CARGO_CRATE_NAME"), std::env::consts::EXE_SUFFIX);
        let binary = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let mut rustc = Command::new("rustc");
        rustc.args(["-O", "--edition=2024", "-o"]).arg(&binary).arg(source("faulty.rs"));
        assert!(rustc.status().unwrap().success());
        binary
    })
}
