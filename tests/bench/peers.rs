//! Other matching libraries on the same files. `tests/bench/peers/run` installs them and runs this.
//!
//! Every contestant is a process that prints its count, its total seconds and its matching seconds.

mod common;

use std::fmt::Write;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use bishops::{Method, Reader, Solver};
use common::boards::{self, UNEVEN};
use common::{BINARY, FAMILIES, command, generated, is_wanted, medians, scratch, table, timed};
use tempfile::NamedTempFile;

const TIMEOUT: f64 = 3.0;
const PEERS: [&str; 4] = ["BTF", "SciPy", "igraph", "petgraph"];
const SHAPES: [&str; 12] = [
    "path",
    "permutation",
    "degree-1",
    "degree-2",
    "degree-3",
    "near-diagonal",
    "ladder",
    "unique",
    "shuffled-path",
    "butterfly",
    "chords",
    "overlaid-paths",
];

#[derive(Clone, Copy)]
struct Outcome {
    count: u64,
    total: f64,
    matching: f64,
}

fn main() {
    if let [_, flag, method, path] = &std::env::args().collect::<Vec<_>>()[..]
        && flag == "--work"
    {
        return work(method, Path::new(path));
    }
    if !scratch().join("peers/btf").exists() {
        return println!("The peers are not installed: run tests/bench/peers/run.");
    }
    print!("{}", timed(&mut python("versions")).0);
    println!("Seconds in all (of which matching). `–` is no count within {TIMEOUT} s.");
    if is_wanted("families") {
        compare("N = 4,000", &FAMILIES, |family| boards::family(family, 4000), &PEERS);
    }
    if is_wanted("uneven") {
        compare(
            "N = 4,000, uneven boards",
            &UNEVEN,
            |family| boards::family(family, 4000),
            &PEERS[..2],
        );
    }
    if is_wanted("lists") {
        for (title, len) in [("10⁵ vertices a side", 100_000), ("10⁶ vertices a side", 1_000_000)]
        {
            compare(title, &SHAPES, |shape| boards::graph(shape, len), &["BTF"]);
        }
    }
    if is_wanted("walls") {
        let board = |density: &str| {
            generated(&format!("random --size 1000 --wall-share 1 --density {density}"))
        };
        compare(
            "N = 1,000 with walls, by the share of allowed cells",
            &["0.98", "0.9", "0.7"],
            board,
            &["igraph"],
        );
    }
    if is_wanted("plot") {
        plot();
    }
}

/// The contestants that live in this crate. Only a board with walls has a `#`.
fn work(method: &str, path: &Path) {
    let method = match method {
        "petgraph" => Method::Petgraph,
        "backtrack" => Method::Backtrack,
        "backtrack-cells" => Method::BacktrackCells,
        _ => Method::Matching,
    };
    let started = Instant::now();
    let reader = if has_walls(path) { Reader::new().walls() } else { Reader::new() };
    let board = reader.read_file(File::open(path).unwrap()).next().unwrap().unwrap();
    let loaded = Instant::now();
    if let Ok(solution) =
        Solver::new().method(method).budget(Duration::from_secs_f64(TIMEOUT)).solve(&board)
    {
        println!(
            "{} {} {}",
            solution.count(),
            started.elapsed().as_secs_f64(),
            loaded.elapsed().as_secs_f64()
        );
    }
}

fn has_walls(path: &Path) -> bool {
    let mut start = Vec::new();
    std::io::Read::read_to_end(
        &mut std::io::Read::take(File::open(path).unwrap(), 4096),
        &mut start,
    )
    .unwrap();
    start.contains(&b'#')
}

fn python(words: &str) -> Command {
    let mut python = Command::new(scratch().join("peers/venv/bin/python"));
    // Without cached bytecode, the imports alone would use up the time limit.
    python
        .env_remove("PYTHONDONTWRITEBYTECODE")
        .arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bench/peers/peer.py"))
        .args(words.split(' '));
    python
}

/// The best of three runs, or one run if it is long.
fn run(name: &str, path: &Path) -> Option<Outcome> {
    let contestant = match name {
        "BTF" => Command::new(scratch().join("peers/btf")),
        "SciPy" | "igraph" => python(name),
        _ => command(std::env::current_exe().unwrap(), &format!("--work {name}")),
    };
    // Every row needs our time, even on a busy machine.
    let limit = if name == "bishops" { 60.0 } else { TIMEOUT };
    let mut limited = command("timeout", &(limit + 0.5).to_string());
    limited.arg(contestant.get_program()).args(contestant.get_args()).arg(path);
    let mut once = || {
        let output = limited.output().unwrap();
        assert!(
            matches!(output.status.code(), Some(0 | 124)),
            "{name}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        let output = String::from_utf8(output.stdout).unwrap();
        let [count, total, matching] = output.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        Some(Outcome {
            count: count.parse().unwrap(),
            total: total.parse().unwrap(),
            matching: matching.parse().unwrap(),
        })
    };
    let first = once().filter(|outcome| outcome.total <= limit)?;
    let more = (0..if first.total < 0.5 { 2 } else { 0 }).filter_map(|_| once());
    let best = more.chain([first]).min_by(|a, b| a.total.total_cmp(&b.total))?;
    if name != "bishops" {
        return Some(best);
    }
    // We alone pay for starting the process.
    let flags = if has_walls(path) { "--walls" } else { "" };
    Some(Outcome { total: medians(5, [command(BINARY, flags).arg(path)])[0], ..best })
}

fn compare(title: &str, names: &[&str], board: impl Fn(&str) -> NamedTempFile, peers: &[&str]) {
    table(title, &format!("Board | bishops | {} | Lead over the fastest", peers.join(" | ")));
    let shown = |outcome: &Option<Outcome>| {
        outcome.map_or("–".into(), |Outcome { total, matching, .. }| {
            format!("{total:.3} ({matching:.3})")
        })
    };
    let mut leads = Vec::new();
    for name in names {
        let file = board(name);
        let outcomes: Vec<_> =
            ["bishops"].iter().chain(peers).map(|peer| run(peer, file.path())).collect();
        let ours = outcomes[0].unwrap();
        assert!(
            outcomes.iter().flatten().all(|outcome| outcome.count == ours.count),
            "the counts differ on {name}"
        );
        let seconds: Vec<_> = outcomes
            .iter()
            .map(|outcome| outcome.map_or(TIMEOUT, |outcome| outcome.total))
            .collect();
        let lead = seconds[1..].iter().copied().fold(f64::MAX, f64::min) / ours.total;
        let over = if outcomes[1..].iter().all(Option::is_none) { "over " } else { "" };
        println!(
            "| {name} | {} | {over}{lead:.1}× |",
            outcomes.iter().map(shown).collect::<Vec<_>>().join(" | ")
        );
        leads.push(lead.ln());
    }
    let mean = (leads.iter().sum::<f64>() / leads.len() as f64).exp();
    let least = leads.iter().copied().fold(f64::MAX, f64::min).exp();
    let gap = " |".repeat(peers.len() + 1);
    println!("| **geometric mean** |{gap} **{mean:.1}×** |\n| **least** |{gap} **{least:.1}×** |");
}

/// Time against N, on boards with N random holes. Each contestant runs until it first gives no count.
fn plot() {
    let sides = [
        6, 8, 10, 11, 12, 13, 16, 20, 24, 30, 60, 100, 300, 1000, 3000, 10_000, 100_000, 1_000_000,
    ];
    let mut running = [&["bishops", "backtrack-cells", "backtrack"], &PEERS[..]].concat();
    let mut points = String::new();
    for side in sides {
        let file = generated(&format!(
            "holes --size {side} --format {}",
            if side > 3000 { "list" } else { "grid" }
        ));
        let mut counts = Vec::new();
        // The peers need every edge listed, which is 10⁸ and more from here on.
        running.retain(|&name| name == "bishops" || side <= 3000);
        running.retain(|name| {
            let outcome = run(name, file.path());
            counts.extend(outcome.map(|outcome| outcome.count));
            outcome.map(|outcome| writeln!(points, "{name} {side} {}", outcome.total)).is_some()
        });
        assert!(counts.iter().all(|&count| count == counts[0]), "the counts differ at N = {side}");
    }
    let (data, picture) = (scratch().join("peers/points.txt"), scratch().join("peers/scaling.svg"));
    fs::write(&data, points).unwrap();
    timed(python("plot").arg(data).arg(&picture));
    println!("\nThe plot is in {}.", picture.display());
}
