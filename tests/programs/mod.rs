//! The faulty programs, for the tests and the benchmark of the judge.

pub mod shortcuts;
pub mod students;

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use serde_json::Value;

/// Each mistake of `faulty.rs`, and the [`summary`] of its report.
pub const MISTAKES: [(&str, &str); 32] = [
    ("second-color", "RE single-cell size-one"),
    ("full-bound", "WA single-cell size-one"),
    ("early-return", "WA single-cell last-cell-dropped"),
    ("saves-at-last-cell", "WA single-cell always-too-low"),
    ("jumped-base-case", "RE single-cell crashes"),
    ("no-skip", "WA search greedy"),
    ("undo-frees", "WA search always-too-high"),
    ("no-undo", "WA search always-too-low"),
    ("unsound-bound", "WA single-cell always-too-low"),
    ("missed-direction", "WA attack-missed one-direction"),
    ("short-ray", "WA attack-missed always-too-high"),
    ("far-ray", "WA attack-missed always-too-high"),
    ("column-too", "WA attack-invented always-too-low"),
    ("debug-print", "PE extra-output"),
    ("walls", "WA attack-missed forbidden-as-walls"),
    ("swapped", "WA single-cell swapped-cells"),
    ("one-color", "WA single-cell one-color"),
    ("flat-index", "WA attack-missed flat-index-color"),
    ("stale-best", "WA single-cell best-not-reset"),
    ("match-abs", "WA attack-invented abs-diagonal"),
    ("match-negative-index", "WA attack-invented wrapped-diagonal"),
    ("match-sixteen-bits", "WA attack-invented always-too-low"),
    ("match-last-row", "WA single-cell border-dropped"),
    ("match-half", "WA single-cell half-the-diagonals"),
    ("match-lost-cell", "WA single-cell always-too-low"),
    ("match-small-table", "RE single-cell crashes"),
    ("match-zero-is-free", "WA attack-missed always-too-high"),
    ("match-stale-visited", "WA search greedy"),
    ("match-stale-owner", "WA search always-too-low"),
    ("match-shallow", "WA search always-too-low"),
    ("match-fewest-attacks", "WA search always-too-low"),
    ("match-shortest-line", "WA search always-too-low"),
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
    let run = |input: &str| output_of(mistake, input);
    let on = |side: u64, cells: &[[u64; 2]]| {
        let symbol = |row, col| if cells.contains(&[row, col]) { "1" } else { "0" };
        let row = |row| (0..side).map(|col| symbol(row, col)).collect::<Vec<_>>().join(" ") + "\n";
        run(&format!("{side}\n{}", (0..side).map(row).collect::<String>()))
    };
    let attack =
        |[one, other]: [[u64; 2]; 2]| one[0].abs_diff(other[0]) == one[1].abs_diff(other[1]);

    let examples = report["counterexamples"].as_array().unwrap().iter();
    let unfounded = examples.filter(|example| example["verdict"] != "TLE").filter(|example| {
        let board = example["board"].as_str().unwrap();
        let right = bishops::solve(&board.parse().unwrap()).unwrap().count();
        example["expected"] != right || example["got"] != run(board)
    });
    let evidence = report["evidence"].as_array().unwrap().iter().filter(|finding| {
        let cells: Vec<[u64; 2]> =
            serde_json::from_value(finding["cells"].clone()).unwrap_or_default();
        let example = finding["text"].as_str().unwrap().rsplit_once('×').map(|(_, rest)| rest);
        let side = example.and_then(|rest| rest.split(' ').next()?.parse().ok()).unwrap_or(4);
        let small = || (0..16).map(|at| [at / 4, at % 4]);
        !match (finding["id"].as_str().unwrap(), &cells[..]) {
            ("single-cell", []) => on(side, &[]) != "0",
            ("single-cell", _) => cells.iter().all(|&cell| on(side, &[cell]) != "1"),
            ("attack-missed", &[one, other]) => attack([one, other]) && on(side, &cells) == "2",
            ("attack-invented", &[one, other]) => !attack([one, other]) && on(side, &cells) == "1",
            ("search", _) => small().all(|one| {
                let is_right =
                    |other| on(4, &[one, other]) == if attack([one, other]) { "1" } else { "2" };
                small().filter(|&other| other >= one).all(is_right)
            }),
            _ => false,
        }
    });
    let advice = report["advice"].as_str().unwrap_or_default();
    let is_off = mistake.starts_with("match-")
        && ["undo", "atching"].iter().any(|word| advice.contains(word));
    unfounded
        .chain(evidence)
        .chain(is_off.then_some(&report["advice"]))
        .map(Value::to_string)
        .collect()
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
