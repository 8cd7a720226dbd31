use std::fmt::Write;

use super::{Desk, bishops};

const FAMILIES: &str = "random full half thin critical triangle ring band staircase chains path \
    shuffled-path ladder butterfly chords unique overlaid-paths holes border-holes corner-holes";

/// FNV-1a, which unlike the standard hasher is the same in every release.
fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

#[test]
fn a_seed_gives_the_same_bytes_in_every_release() {
    let mut table = String::new();
    for family in FAMILIES.split_whitespace() {
        let grid = bishops(&format!("gen {family} --size 200 --seed 5"), "").with_code(0);
        write!(table, "{family} {:016x} {}", fingerprint(&grid), bishops("", &grid).with_code(0))
            .unwrap();
    }
    insta::assert_snapshot!(table);
}

#[test]
fn a_grid_and_a_list_hold_the_same_board_at_any_size() {
    for family in FAMILIES.split_whitespace() {
        for size in ["1", "2", "3", "7 --cols 70", "65 --cols 4", "130"] {
            let board = |format| {
                let text = bishops(&format!("gen {family} --size {size} --format {format}"), "")
                    .with_code(0);
                text.parse::<bishops::Board>().unwrap()
            };
            assert_eq!(board("grid"), board("list"), "{family} {size}");
        }
    }
}

#[test]
fn density_is_the_share_of_allowed_cells() {
    for (density, range) in
        [("0", 0..1), ("0.001", 50..130), ("0.3", 26_300..27_700), ("1", 90_000..90_001)]
    {
        let text = bishops(&format!("gen random --size 300 --density {density}"), "").with_code(0);
        assert!(
            range.contains(&text.parse::<bishops::Board>().unwrap().allowed_count()),
            "{density}"
        );
    }
}

#[test]
fn every_problem_reads_what_is_written_for_it() {
    for problem in ["boj-1799", "boj-2570", "boj-1574", "boj-1760", "boj-9525"] {
        let text = bishops(&format!("gen half --size 9 --format {problem}"), "").with_code(0);
        let ran = bishops(&format!("--from {problem}"), &text);
        assert!(
            ran.err.is_empty() && ran.with_code(0).trim().parse::<u32>().unwrap() > 5,
            "{problem}"
        );
    }
    bishops("gen half --size 3 --cols 4 --format boj-1799", "").assert_refused(2, "square");
}

#[test]
fn the_hard_shapes_are_solved_without_deep_recursion() {
    for family in ["path", "shuffled-path", "ladder", "butterfly", "chords", "unique"] {
        let list = bishops(&format!("gen {family} --size 120000"), "").with_code(0);
        let count: u32 = bishops("", &list).with_code(0).trim().parse().unwrap();
        assert!((30_000..=60_000).contains(&count), "{family}: {count}");
    }
    let path = bishops("gen path --size 40000 --format list", "").with_code(0);
    assert_eq!(bishops("--method petgraph", &path).with_code(0), "20000\n");
}

#[test]
fn a_suite_has_right_answers_and_replaces_nothing_unasked() {
    let desk = Desk::with(&[]);
    desk.run("gen suite --out oj --cases 60", "").with_code(0);
    desk.run("gen suite --out oj --cases 60", "").with_code(0);
    assert_eq!(std::fs::read_dir(desk.path("oj")).unwrap().count(), 120);
    assert_eq!(desk.run("--from boj-1799 oj/01-sample.in", "").out, desk.read("oj/01-sample.out"));

    std::fs::write(desk.path("oj/01-sample.out"), "mine").unwrap();
    desk.run("gen suite --out oj --cases 60", "").assert_refused(2, "--force");
    assert_eq!(desk.read("oj/01-sample.out"), "mine");
    desk.run("gen suite --out oj --cases 60 --force", "").with_code(0);
    assert_ne!(desk.read("oj/01-sample.out"), "mine");

    desk.run("gen suite --out kattis --layout kattis --problem boj-2570 --cases 3", "")
        .with_code(0);
    assert_eq!(
        [
            desk.read("kattis/data/sample/1-sample.ans"),
            desk.read("kattis/data/secret/2-size-one.in")
        ],
        ["10\n", "1\n0\n"]
    );
}
