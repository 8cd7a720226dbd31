//! Measures the judge's cases by mutants: right programs with one small edit each.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::common::{BINARY, command, scratch, table};
use super::programs::source;

const BOARDS: usize = 20_000;
/// A mutant is tried on no more boards once it is wrong on this many: one in a hundred.
const OFTEN: usize = BOARDS / 100;
const SEEDS: u64 = 5;
/// Each with the most allowed cells that leave it quick enough for so many boards.
const STYLES: [(&str, usize); 5] =
    [("take-or-skip", 40), ("rays", 32), ("diagonals", 70), ("kuhn", 100), ("hopcroft-karp", 100)];
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/mutants");

pub fn print() {
    let title = format!("Mutants that the default run catches, on each of {SEEDS} seeds if rare");
    table(&title, "Style | Mutants | Wrong on 1 in 100 | On 1 in 1,000 | On fewer");
    let harness = Path::new(FOLDER).join("boards.c");
    let linked = scratch().join("boards.o");
    assert!(builds(command("gcc", "-O2 -c -o").arg(&linked).arg(harness)));
    for (style, most_cells) in STYLES {
        let right = fs::read_to_string(source(&format!("styles/{style}.c"))).unwrap();
        let (mutants, boards) = (bishops::entry::edited_c(&right), random_boards(most_cells));
        assert_eq!(times_wrong(&source(&format!("styles/{style}.c")), &linked, &boards), Some(0));
        let measure = |(number, text): (usize, &String)| {
            let path = scratch().join(format!("{style}-{number}.c"));
            fs::write(&path, text).unwrap();
            let wrong = times_wrong(&path, &linked, &boards).filter(|&wrong| wrong > 0)?;
            Some((wrong, is_caught(&path, if wrong < OFTEN { SEEDS } else { 1 })))
        };
        let results: Vec<_> = thread::scope(|scope| {
            let half =
                |first| mutants.iter().enumerate().skip(first).step_by(2).filter_map(measure);
            let halves = [0, 1].map(|first| scope.spawn(move || half(first).collect::<Vec<_>>()));
            halves.into_iter().flat_map(|half| half.join().unwrap()).collect()
        });
        let shares = [OFTEN..BOARDS, BOARDS / 1000..OFTEN, 1..BOARDS / 1000].map(|range| {
            let within = || results.iter().filter(|(wrong, _)| range.contains(wrong));
            format!("{} of {}", within().filter(|it| it.1).count(), within().count())
        });
        println!("| {style} | {} | {} |", mutants.len(), shares.join(" | "));
    }
}

fn builds(compiler: &mut Command) -> bool {
    compiler.output().unwrap().status.success()
}

/// Half have N = 10. The other sides, and the shares of allowed cells, are spread evenly.
fn random_boards(most_cells: usize) -> PathBuf {
    let (mut random, mut boards) = (ChaCha8Rng::seed_from_u64(1799), Vec::new());
    while boards.len() < BOARDS {
        let side = if boards.len() % 2 == 0 { 10 } else { 1 + random.next_u32() % 10 };
        let share = random.next_u32();
        let cells: Vec<_> = (0..side * side).map(|_| u8::from(random.next_u32() < share)).collect();
        let board =
            bishops::Board::from_fn(side, side, |at| cells[(at.row * side + at.col) as usize] == 1);
        let board = board.unwrap();
        if board.allowed_count() <= most_cells as u64 {
            let answer = bishops::solve(&board).unwrap().count();
            boards.push([&[answer as u8, side as u8], &*cells].concat());
        }
    }
    let path = scratch().join(format!("boards-{most_cells}"));
    fs::write(&path, boards.concat()).unwrap();
    path
}

/// Nothing for a mutant that does not build, or that hangs before it is wrong.
fn times_wrong(mutant: &Path, harness: &Path, boards: &Path) -> Option<usize> {
    let program = scratch().join(mutant.file_stem()?);
    let mut gcc = command("gcc", "-O2 -w -include renamed.h -I");
    builds(gcc.args([FOLDER, "-o"]).arg(&program).arg(mutant).arg(harness)).then_some(())?;
    let output = Command::new(program).arg(boards).arg(OFTEN.to_string()).output().unwrap();
    let output = String::from_utf8_lossy(&output.stdout);
    // It may overwrite what runs it, and then the count stops early.
    Some(output.lines().filter(|&line| line != "slow").count())
}

/// A sanitizer's warning counts too: what a write past a table does depends on the build.
fn is_caught(mutant: &Path, seeds: u64) -> bool {
    (1..=seeds).all(|seed| {
        let mut judge =
            command(BINARY, &format!("judge --format json --time-limit 1 --jobs 1 --seed {seed}"));
        let report: serde_json::Value =
            serde_json::from_slice(&judge.arg(mutant).output().unwrap().stdout).unwrap();
        let is_caught = report["verdict"] != "AC" || report["evidence"][0].is_object();
        if !is_caught {
            eprintln!("missed with seed {seed}: {}", mutant.display());
        }
        is_caught
    })
}
