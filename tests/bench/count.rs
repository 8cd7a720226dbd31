//! `ways` and `forced` against their targets: `cargo bench --bench count [ways|forced|growth]`.

mod common;

use std::fs::File;

use common::{BINARY, FAMILIES, command, generated, is_wanted, medians, table, usage};

fn main() {
    if is_wanted("ways") {
        ways();
    }
    if is_wanted("forced") {
        forced();
    }
    if is_wanted("growth") {
        growth();
    }
}

fn ways() {
    table("`ways`", "Board | Flags | Time (s) | Memory (MB)");
    // Nearly full boards are the hardest: every line is open at once, and none is nested.
    for (board, flags) in [
        ("random --density 0.9 --size 20", "--all"),
        ("random --density 0.9 --size 20", "--all --piece rook"),
        ("random --density 0.9 --size 20", "--piece rook"),
        ("random --density 0.9 --size 20", "--all --walls"),
        ("half --size 20", "--all --piece rook --walls"),
        ("half --size 8 --cols 300", "--all"),
        ("random --density 0.002 --size 1000", "--all"),
        ("half --size 100", "--pieces 2"),
        ("half --size 100", "--pieces 4"),
        ("full --size 1000", ""),
        ("full --size 1000", "--pieces 1000"),
        ("full --size 1000", "--pieces 1500"),
        ("full --size 1000", "--pieces 900 --piece rook"),
    ] {
        let (file, words) = (generated(board), format!("ways {flags}"));
        let [seconds] = medians(3, [command(BINARY, &words).arg(file.path())]);
        let (memory, _) = usage(&words, File::open(&file).unwrap());
        println!("| {board} | {flags} | {seconds:.2} | {memory:.0} |");
    }
}

fn forced() {
    table("`forced --format count` at N = 10,000", "Family | solve (ms) | forced (ms) | Ratio");
    for family in FAMILIES.iter().chain(&["random --density 0.02", "holes"]) {
        let file = generated(&format!("{family} --size 10000"));
        let [mut solve, mut forced] =
            ["solve", "forced --format count"].map(|words| command(BINARY, words));
        let [solve, forced] = medians(7, [solve.arg(file.path()), forced.arg(file.path())]);
        println!("| {family} | {:.0} | {:.0} | {:.2} |", solve * 1e3, forced * 1e3, forced / solve);
    }
}

fn growth() {
    table("Ten times the input", "Command | Board | Short (s) | Long (s) | Ratio");
    let strip =
        |cols: u32| format!("holes --size 10 --cols {cols} --holes {} --format list", cols / 10);
    let path = |size: u32| format!("path --size {size} --format list");
    for (words, boards) in [
        ("forced --format count", [300_000, 3_000_000].map(strip)),
        (
            "ways",
            [20_000, 200_000].map(|cols| format!("full --size 2 --cols {cols} --format list")),
        ),
        ("ways --list --pieces 1", [10_000, 100_000].map(path)),
    ] {
        let files = boards.each_ref().map(|board| generated(board));
        let [mut short, mut long] = [(); 2].map(|()| command(BINARY, words));
        let [short, long] = medians(5, [short.arg(files[0].path()), long.arg(files[1].path())]);
        println!("| {words} | {} | {short:.3} | {long:.3} | {:.1} |", boards[1], long / short);
    }
}
