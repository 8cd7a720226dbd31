//! Measures the judge's cases by mutants: right programs with one small edit each.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::Mutex;
use std::{fs, thread};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

use super::common::{BINARY, command, scratch, table};
use super::programs::source;

const BOARDS: usize = 20_000;
/// A mutant is tried on no more boards once it is wrong on this many: one in a hundred.
const OFTEN: usize = BOARDS / 100;
const SEEDS: u64 = 3;
/// Each with the most allowed cells that leave it quick enough for so many boards.
const STYLES: [(&str, usize); 5] =
    [("take-or-skip", 30), ("rays", 24), ("diagonals", 50), ("kuhn", 100), ("hopcroft-karp", 100)];
const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/bench/mutants");

pub fn print() {
    let title =
        format!("Different mutants that the default run catches, on each of {SEEDS} seeds if rare");
    table(&title, "Style | Edits | Wrong on 1 in 100 | On 1 in 1,000 | On fewer");
    let (harness, suite) = (scratch().join("boards.o"), suite());
    assert!(builds(command("gcc", "-O2 -c -o").arg(&harness).arg(format!("{FOLDER}/boards.c"))));
    for (style, most_cells) in STYLES {
        let (right, boards) = (source(&format!("styles/{style}.c")), random_boards(most_cells));
        assert_eq!(times_wrong(&linked_with(&right, &harness).unwrap(), &boards, 1), 0);
        let mutants = bishops::entry::edited_c(&fs::read_to_string(right).unwrap());
        let seen = Mutex::new(HashSet::new());
        let measure = |(number, text): (usize, &String)| {
            let path = scratch().join(format!("{style}-{number}.c"));
            fs::write(&path, text).unwrap();
            let program = linked_with(&path, &harness)?;
            // Many edits build into the same program.
            seen.lock().unwrap().insert(fs::read(&program).unwrap()).then_some(())?;
            let wrong = Some(times_wrong(&program, &boards, OFTEN)).filter(|&wrong| wrong > 0)?;
            let is_plain = wrong == OFTEN && times_wrong(&program, &suite, 1) > 0;
            Some((wrong, is_plain || is_caught(&path)))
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

/// The 300 cases that every default run starts with.
fn suite() -> PathBuf {
    let folder = tempfile::tempdir().unwrap();
    assert!(builds(command(BINARY, "gen suite --out").arg(folder.path())));
    let mut inputs: Vec<_> = fs::read_dir(&folder).unwrap().map(|it| it.unwrap().path()).collect();
    inputs.retain(|path| path.extension().is_some_and(|ending| ending == "in"));
    inputs.sort();
    let text = |path: &PathBuf| {
        [path.with_extension("out"), path.clone()]
            .map(|it| fs::read_to_string(it).unwrap())
            .concat()
    };
    let numbers: String = inputs.iter().map(text).collect();
    let path = scratch().join("boards-suite");
    fs::write(&path, numbers.split_whitespace().map(|it| it.parse().unwrap()).collect::<Vec<u8>>())
        .unwrap();
    path
}

fn linked_with(mutant: &Path, harness: &Path) -> Option<PathBuf> {
    let program = scratch().join(mutant.file_stem()?);
    let mut gcc = command("gcc", "-O2 -w -s -include renamed.h -I");
    builds(gcc.args([FOLDER, "-o"]).arg(&program).arg(mutant).arg(harness)).then_some(program)
}

/// The count stops at `enough`, and at a board on which the program hangs.
fn times_wrong(program: &Path, boards: &Path, enough: usize) -> usize {
    let output = Command::new(program).arg(boards).arg(enough.to_string()).output().unwrap();
    String::from_utf8_lossy(&output.stdout).lines().filter(|&line| line != "slow").count()
}

/// A sanitizer's warning counts too: what a write past a table does depends on the build.
fn is_caught(mutant: &Path) -> bool {
    (1..=SEEDS).all(|seed| {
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
