//! The judge against its targets: `cargo bench --bench judge [speed] [mistakes] [mutants] [repairs] [slow]`.
//! `speed` also times the command that `BISHOPS_BEFORE` names, such as an earlier release.
//! With `traps` it runs the search for hard boards instead.

mod common;
mod mutants;
#[path = "../programs/mod.rs"]
#[expect(dead_code, reason = "only the tests name the rules")]
mod programs;
mod traps;

use std::time::Instant;

use common::{BINARY, command, is_wanted, medians, table};
use programs::slow::{Slow, explained_as, slow_programs};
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
    if is_wanted("mutants") {
        mutants::print();
        rare();
    }
    if is_wanted("slow") {
        slow();
    }
    if is_wanted("repairs") {
        repairs();
    }
}

fn speed() {
    table("A right program, build included", "Program | Default (s) | 300 cases (s) | Before (s)");
    let before = std::env::var("BISHOPS_BEFORE").unwrap_or(BINARY.into());
    let backtrackers = ["styles/take-or-skip.c", "styles/rays.c", "students/sets.py"];
    for name in ["matching.c", "../../docs/examples/matching.py", "Matching.java"]
        .iter()
        .chain(&backtrackers)
    {
        let mut commands = [(BINARY, ""), (BINARY, "--cases 300"), (&before, "--cases 300")]
            .map(|(binary, flags)| command(binary, &format!("judge {flags}")));
        let times = medians(3, commands.each_mut().map(|command| command.arg(source(name))));
        let [default, cases, before] = times.map(|time| format!("{time:.2}"));
        println!("| {} | {default} | {cases} | {before} |", name.rsplit('/').next().unwrap());
    }
}

/// Faults that show on few boards. They were planted by a model that had not seen the cases.
fn rare() {
    table("Rare faults, default settings", "Program | Seeds of 3 that catch it");
    let mut paths: Vec<_> =
        std::fs::read_dir(source("rare")).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    for path in paths {
        let is_caught = |seed: &u32| {
            let mut judge = command(BINARY, &format!("judge --seed {seed}"));
            judge.arg(&path).output().unwrap().stdout.starts_with(b"WA")
        };
        println!(
            "| {} | {} |",
            path.file_name().unwrap().display(),
            (1..=3).filter(is_caught).count()
        );
    }
}

fn slow() {
    table("Slow programs, with a limit of 1 s", "Program | Explained as | Rightly | Time (s)");
    for Slow { path, kind } in slow_programs() {
        let started = Instant::now();
        let output =
            command(BINARY, "judge --format json --time-limit 1").arg(&path).output().unwrap();
        let (report, time) = (serde_json::from_slice(&output.stdout).unwrap(), started.elapsed());
        let (name, found) = (path.file_name().unwrap().display(), explained_as(&report));
        println!("| {name} | {found} | {} | {:.1} |", found == kind, time.as_secs_f64());
    }
}

fn mistakes() {
    table(
        "Faulty programs, default settings, ten seeds",
        "Mistake | Caught | Evidence and finding as expected | False statements",
    );
    for (mistake, expected) in MISTAKES {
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
