//! The solver against its targets: `cargo bench --bench solve [SECTION]...`.
//!
//! If `BISHOPS_BASELINE` names the binary of another version, the tables also compare with that.

mod common;

use std::ffi::OsStr;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use common::boards::{self, UNEVEN};
use common::{
    BINARY, FAMILIES, command, generated, is_wanted, median, medians, table, timed, usage, written,
};
use tempfile::NamedTempFile;

fn main() {
    let sections: [(&str, fn()); 6] = [
        ("read", read),
        ("dialects", dialects),
        ("lists", lists),
        ("growth", growth),
        ("walls", walls),
        ("small", small),
    ];
    for (_, section) in sections.iter().filter(|(name, _)| is_wanted(name)) {
        section();
    }
}

fn on(program: impl AsRef<OsStr>, words: &str, file: impl AsRef<Path>) -> Command {
    let mut command = command(program, words);
    command.arg(file.as_ref());
    command
}

/// The median seconds of this version, and how many times as fast as the baseline that is. The two
/// take turns, and must print the same count.
fn against_baseline(runs: usize, run: impl Fn(&OsStr) -> Command) -> (f64, String) {
    let Some(baseline) = std::env::var_os("BISHOPS_BASELINE") else {
        return (medians(runs, [&mut run(BINARY.as_ref())])[0], "–".into());
    };
    let round = |_| {
        let [ours, theirs] = [BINARY.as_ref(), &*baseline].map(|binary| timed(&mut run(binary)));
        assert_eq!(ours.0, theirs.0, "the counts differ");
        (ours.1, theirs.1)
    };
    let (ours, theirs): (Vec<_>, Vec<_>) = (0..runs).map(round).unzip();
    let ours = median(ours);
    (ours, format!("{:.2}×", median(theirs) / ours))
}

fn megabytes(words: &str, file: &NamedTempFile) -> f64 {
    usage(words, File::open(file).unwrap()).0
}

fn read() {
    table(
        "N = 10,000",
        "Family | `wc -l` (ms) | bishops (ms) | Ratio | Ratio, `--threads 1` | Memory (MB) | Speed-up",
    );
    let random =
        ["0.002", "0.005", "0.02", "0.05", "0.999"].map(|p| format!("random --density {p}"));
    let mut rows = Vec::new();
    for family in FAMILIES.into_iter().chain(random.iter().map(String::as_str)).chain(UNEVEN) {
        let file = boards::family(family, 10_000);
        let mut commands =
            [on("wc", "-l", &file), on(BINARY, "", &file), on(BINARY, "--threads 1", &file)];
        let [floor, ours, alone] = medians(7, commands.each_mut());
        let (_, speed_up) = against_baseline(3, |binary| on(binary, "", &file));
        let row @ [ratio, alone, memory] = [ours / floor, alone / floor, megabytes("", &file)];
        println!(
            "| {family} | {:.0} | {:.0} | {ratio:.1} | {alone:.1} | {memory:.0} | {speed_up} |",
            floor * 1e3,
            ours * 1e3,
        );
        rows.push(row);
    }
    let worst = |column: Vec<f64>| column.into_iter().fold(0.0, f64::max);
    for (name, summary) in [("median", median as fn(_) -> _), ("worst", worst)] {
        let [ratio, alone, memory] =
            [0, 1, 2].map(|at| summary(rows.iter().map(|row| row[at]).collect()));
        println!("| **{name}** | | | **{ratio:.1}** | **{alone:.1}** | **{memory:.0}** | |");
    }
}

fn dialects() {
    table(
        "Other forms of `half`, N = 10,000",
        "Form | Time (ms) | Per byte, against the clean file",
    );
    let clean = generated("half --size 10000");
    let text = fs::read(&clean).unwrap();
    let rows: Vec<&[u8]> = text.trim_ascii_end().split(|&byte| byte == b'\n').skip(1).collect();
    let npy_header = "{'descr': '|u1', 'fortran_order': False, 'shape': (10000, 10000), }";
    let npy_start =
        [b"\x93NUMPY\x01\x00\x76\x00", format!("{npy_header:117}\n").as_bytes()].concat();
    // The start of the file, what stands between cells, what stands between rows, and the end.
    let forms: [(&str, [&[u8]; 4]); 9] = [
        ("CRLF", [b"10000\r\n", b" ", b"\r\n", b"\r\n"]),
        ("trailing spaces", [b"10000\n", b" ", b" \n", b" \n"]),
        ("commas", [b"10000\n", b",", b"\n", b"\n"]),
        ("tabs", [b"10000\n", b"\t", b"\n", b"\n"]),
        ("packed", [b"10000\n", b"", b"\n", b"\n"]),
        ("blank lines between rows", [b"10000\n", b" ", b"\n\n", b"\n"]),
        ("nested list, a row to a line", [b"[[", b", ", b"],\n [", b"]]\n"]),
        ("nested list on one line", [b"[[", b", ", b"], [", b"]]\n"]),
        (".npy", [&npy_start, b"", b"", b""]),
    ];
    let count = timed(&mut on(BINARY, "", &clean)).0;
    for (name, [start, between_cells, between_rows, end]) in forms {
        let step = 1 + between_cells.len();
        let mut line = [b"0", between_cells].concat().repeat(10_000);
        line.truncate(line.len() - between_cells.len());
        let file = written(|out| {
            for (index, row) in rows.iter().enumerate() {
                for (byte, &cell) in line.iter_mut().step_by(step).zip(row.iter().step_by(2)) {
                    *byte = if name == ".npy" { cell - b'0' } else { cell };
                }
                out.write_all(if index == 0 { start } else { between_rows }).unwrap();
                out.write_all(&line).unwrap();
            }
            out.write_all(end).unwrap();
        });
        assert_eq!(timed(&mut on(BINARY, "", &file)).0, count, "{name}");
        let [base, ours] = medians(5, [&mut on(BINARY, "", &clean), &mut on(BINARY, "", &file)]);
        let bytes = fs::metadata(&file).unwrap().len() as f64;
        println!(
            "| {name} | {:.0} | {:.2} |",
            ours * 1e3,
            ours / bytes / (base / text.len() as f64)
        );
    }

    table("`half` through a pipe, N = 10,000", "Command | Time (ms) | Speed-up");
    let (seconds, speed_up) = against_baseline(7, |binary| {
        let mut shell = command("sh", "-c");
        shell.arg(r#"cat "$1" | "$0""#).arg(binary).arg(clean.path());
        shell
    });
    println!("| `cat FILE \\| bishops` | {:.0} | {speed_up} |", seconds * 1e3);
}

/// A row of the time, the speed-up and the memory.
fn print_costs(name: &str, runs: usize, words: &str, file: &NamedTempFile) {
    let (seconds, speed_up) = against_baseline(runs, |binary| on(binary, words, file));
    println!("| {name} | {seconds:.2} | {speed_up} | {:.0} |", megabytes(words, file));
}

const COSTS: &str = "Board | Time (s) | Speed-up | Memory (MB)";

fn lists() {
    table("N = 1,000,000 with 1,000,000 forbidden cells", COSTS);
    for family in ["holes", "border-holes", "corner-holes"] {
        print_costs(family, 5, "", &generated(&format!("{family} --size 1000000")));
    }
}

fn growth() {
    table("Ten times the input", "Board | Short (s) | Long (s) | Ratio");
    let print = |name: &str, files: [NamedTempFile; 2]| {
        let [short, long] =
            medians(3, files.each_ref().map(|file| on(BINARY, "", file)).each_mut());
        println!("| {name} | {short:.3} | {long:.3} | {:.1} |", long / short);
    };
    for rows in [3, 40] {
        let name = format!("strip of {rows} rows with forbidden diagonals, 10⁵ → 10⁶ columns");
        print(&name, [100_000, 1_000_000].map(|cols| boards::strip(rows, cols)));
    }
    for (name, short, long) in [
        (
            "10⁵ → 10⁶ holes, as many a side",
            "holes --size 100000 --format list",
            "holes --size 1000000",
        ),
        (
            "10⁵ → 10⁶ allowed cells, N = 10⁹",
            "random --size 1000000000 --density 1e-13",
            "random --size 1000000000 --density 1e-12",
        ),
        (
            "`critical`, 10⁵ → 10⁶ allowed cells",
            "critical --size 18500 --format list",
            "critical --size 185000",
        ),
    ] {
        print(name, [short, long].map(generated));
    }
    let [short, long] = [9_487, 30_000].map(|side| {
        let started = std::time::Instant::now();
        let mut source = command(BINARY, &format!("gen half --size {side}"))
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        timed(command(BINARY, "").stdin(source.stdout.take().unwrap()));
        source.wait().unwrap();
        started.elapsed().as_secs_f64()
    });
    println!(
        "| `half` piped from `gen`, N = 9,487 → 30,000 | {short:.3} | {long:.3} | {:.1} |",
        long / short
    );
}

fn walls() {
    table("Walls", COSTS);
    for (percent, density) in [(0.1, 0.999), (2.0, 0.98), (10.0, 0.9), (20.0, 0.8), (40.0, 0.6)] {
        let file = generated(&format!("random --size 10000 --density {density} --wall-share 1"));
        for piece in ["bishop", "rook"] {
            let name = format!("N = 10,000, {percent}% walls, {piece}s");
            print_costs(&name, 3, &format!("--walls --piece {piece}"), &file);
        }
    }
    for (name, side) in [("2,000", 2000), ("6,325", 6325)] {
        let name = format!("N = {name}, lattice, rooks");
        print_costs(&name, 3, "--walls --piece rook", &boards::lattice(side));
    }
    let file = written(|out| writeln!(out, "forbidden 10000 10000\n5000 4000").unwrap());
    print_costs("N = 10,000, one wall, bishops", 5, "--walls", &file);
}

/// Boards that are hard for backtracking, or typical.
fn backtracking_boards(side: u32) -> Vec<(String, NamedTempFile)> {
    let last = side - 1;
    let cornerless = written(|out| {
        writeln!(out, "forbidden {side} {side}\n0 0\n0 {last}\n{last} 0\n{last} {last}").unwrap();
    });
    let mut boards = vec![
        ("full".into(), generated(&format!("full --size {side}"))),
        ("without corners".into(), cornerless),
    ];
    for density in [0.2, 0.5, 0.9] {
        let seeds = (1..=20).map(|seed| {
            generated(&format!("random --size {side} --density {density} --seed {seed}"))
        });
        let seeds = seeds.map(|file| (timed(&mut on(BINARY, "--method backtrack", &file)).1, file));
        let (_, slowest) = seeds.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        boards.push((format!("random {density}, slowest of 20"), slowest));
    }
    boards
}

fn small() {
    let sample = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/examples/sample.txt");
    let (seconds, speed_up) = against_baseline(301, |binary| on(binary, "", sample));
    table("The sample", "Time (ms) | Speed-up");
    println!("| {:.2} | {speed_up} |", seconds * 1e3);
    table(
        "Small boards",
        "Board | `cat` (ms) | 10 × 10, with its automatic check (ms) | 16 × 16 by `backtrack` (ms)",
    );
    for ((name, ten), (_, sixteen)) in
        backtracking_boards(10).into_iter().zip(backtracking_boards(16))
    {
        let mut commands =
            [on("cat", "", &ten), on(BINARY, "", &ten), on(BINARY, "--method backtrack", &sixteen)];
        let [floor, checked, searched] =
            medians(101, commands.each_mut()).map(|seconds| seconds * 1e3);
        println!("| {name} | {floor:.2} | {checked:.2} | {searched:.2} |");
    }
}
