//! The judge against its targets: `cargo bench --bench judge [speed] [mistakes] [repairs]`.
//! With `traps` it runs the search for hard boards instead.

mod common;
#[path = "../programs/mod.rs"]
#[expect(dead_code, reason = "only the tests name the rules")]
mod programs;
mod traps;

use std::fs::File;
use std::time::Instant;

use common::{BINARY, command, generated, is_wanted, median, medians, table, timed};
use programs::students::{evidence, faults};
use programs::{MISTAKES, false_statements, faulty, source, summary};

fn main() {
    if std::env::args().any(|word| word == "traps") {
        return traps::print();
    }
    if is_wanted("speed") {
        speed();
    }
    if is_wanted("mistakes") {
        mistakes();
    }
    if is_wanted("repairs") {
        repairs();
    }
}

fn speed() {
    table("A correct program, default settings, build included", "Program | Time (s)");
    for name in ["matching.c", "../../docs/examples/matching.py", "Matching.java"] {
        let file = name.rsplit('/').next().unwrap();
        println!("| {file} | {:.2} |", medians(3, [command(BINARY, "judge").arg(source(name))])[0]);
    }

    let (board, cases) = (generated("half --size 7"), 1000);
    let overheads = (0..5).map(|_| {
        let (_, judged) =
            timed(command(BINARY, &format!("judge --jobs 1 --cases {cases} --")).arg(BINARY));
        let started = Instant::now();
        (0..cases)
            .for_each(|_| drop(timed(command(BINARY, "").stdin(File::open(&board).unwrap()))));
        (judged - started.elapsed().as_secs_f64()) / f64::from(cases)
    });
    println!(
        "\nThe judge adds {:.2} ms a case to a bare loop of runs.",
        median(overheads.collect()) * 1e3
    );
}

fn mistakes() {
    table(
        "Faulty programs, default settings, ten seeds",
        "Mistake | Caught | Evidence and finding as expected | False statements",
    );
    for (mistake, expected) in
        MISTAKES.into_iter().chain([("no-split", "TLE search slow-on-full-boards")])
    {
        let (mut caught, mut placed, mut false_count) = (0, 0, 0);
        for seed in 1..=10 {
            let mut judge = command(BINARY, &format!("judge --format json --seed {seed} --"));
            let output = judge.arg(faulty()).arg(mistake).output().unwrap();
            let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
            let is_misnamed =
                report["diagnosis"]["id"].as_str().is_some_and(|id| !expected.ends_with(id));
            caught += u32::from(report["verdict"] != "AC");
            placed += u32::from(summary(&report) == expected);
            false_count += false_statements(mistake, &report).len() + usize::from(is_misnamed);
        }
        println!("| {mistake} | {caught} | {placed} | {false_count} |");
    }
}

fn repairs() {
    table("`judge --repair`, default settings", "Program | Fault | Right line | Time (s)");
    for fault in faults() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(&fault.file);
        std::fs::write(&path, &fault.text).unwrap();
        let started = Instant::now();
        let output = command(BINARY, "judge --repair --format json").arg(path).output().unwrap();
        let (report, time) = (serde_json::from_slice(&output.stdout).unwrap(), started.elapsed());
        let line = evidence(&report, "repair")["line"].as_u64();
        let found =
            line.map_or("none", |line| if fault.lines.contains(&line) { "yes" } else { "no" });
        println!("| {} | {} | {found} | {:.1} |", fault.file, fault.name, time.as_secs_f64());
    }
}
