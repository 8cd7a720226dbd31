use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::json;

use super::{BINARY, Desk, SAMPLE, bishops};

#[test]
fn the_default_is_a_drop_in_answer() {
    let ran = bishops("", SAMPLE);
    assert_eq!((ran.code, &*ran.out, &*ran.err), (0, "7\n", ""));
}

#[test]
fn the_samples_of_the_five_problems() {
    for (flags, text, count) in [
        ("--from boj-1799", SAMPLE, "7\n"),
        ("--walls", SAMPLE, "11\n"),
        ("--from boj-2570", "5\n1\n3 3", "10\n"),
        ("--from boj-1574", "3 3 6\n1 1\n2 1\n2 2\n3 1\n3 2\n3 3", "2\n"),
        ("--from boj-1760", "3 4\n2 0 0 0\n2 2 2 1\n0 1 0 2", "2\n"),
        ("--from boj-9525", "5\nX....\nX....\n..X..\n.X...\n....X\n1\n.", "7\n1\n"),
    ] {
        assert_eq!(bishops(flags, text).with_code(0), count, "{flags}");
    }
}

#[test]
fn files_and_their_boards_are_answered_in_order_up_to_an_error() {
    let desk = Desk::with(&[("two", "1\n1\n1\n0\n"), ("bad", "2\n1 1\n1 x\n")]);
    let ran = desk.run("two - bad two", SAMPLE);
    assert!(ran.err.starts_with("error: bad:3:3: "), "{ran:?}");
    assert_eq!(ran.with_code(2), "1\n0\n7\n");
    desk.run("missing", "").assert_refused(2, "missing: no such file");
    desk.run(".", "").assert_refused(2, "folder");
}

#[test]
fn json_has_the_documented_keys() {
    let expected = json!({
        "rows": 1, "cols": 2, "piece": "bishop", "method": "matching", "count": 2,
        "by_color": {"even": 1, "odd": 1}, "placement": [[0, 0], [0, 1]],
        "cover": [{"kind": "anti", "start": [0, 0], "end": [0, 0]}, {"kind": "anti", "start": [0, 1], "end": [0, 1]}],
        "checked_by": ["certificate", "backtrack"],
    });
    assert_eq!(bishops("--format json", "1 2\n1 1").json(), expected);
    let rooks = bishops("--format json --piece rook --method backtrack-rays", SAMPLE).json();
    assert_eq!((&rooks["by_color"], &rooks["cover"]), (&json!(null), &json!(null)));
}

#[test]
fn a_check_that_ran_out_of_nodes_is_not_claimed() {
    let board = format!("10\n#{}", &"..........\n".repeat(10)[1..]);
    assert_eq!(
        bishops("--walls --format json", &board).json()["checked_by"],
        json!(["certificate"])
    );
}

#[test]
fn the_pictures() {
    for format in ["board", "svg", "dot"] {
        let picture =
            bishops(&format!("--walls=# --format {format}"), "..x\n.#.\n...").with_code(0);
        insta::assert_snapshot!(format, picture);
    }
}

#[test]
fn what_can_not_be_done_is_refused_at_once() {
    let huge = "forbidden 1000000 1000000\n5 5\n";
    for format in ["board", "svg", "dot"] {
        bishops(&format!("--format {format}"), huge).assert_refused(2, "--format count");
    }
    for method in ["backtrack", "backtrack-cells", "backtrack-rays", "petgraph", "hopcroft-karp"] {
        bishops(&format!("--method {method}"), huge).assert_refused(4, "--method matching");
    }
    bishops("--walls", huge).assert_refused(2, "walls need a board of at most");
    bishops("--walls --method backtrack", SAMPLE).assert_refused(2, "can't handle walls");
    bishops("--from boj-1760 --piece bishop", "").assert_refused(2, "sets the piece");
}

#[test]
fn a_method_that_gave_up_gives_no_count_and_does_not_agree() {
    let full = bishops("gen full --size 30", "").with_code(0);
    bishops("--method backtrack-cells --budget 0.01", &full).assert_refused(4, "gave up");
    let ran = bishops("--cross-check --budget 0.05", &full);
    let row = ran.err.lines().find(|line| line.contains("backtrack-cells")).unwrap();
    assert!(row.contains("gave up") && !row.contains("agree"), "{row}");
    assert_eq!(ran.with_code(0), "58\n");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut command = Command::new(BINARY);
    command.args(["gen", "half", "--size", "5000"]).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

/// The exit code and the standard error.
#[cfg(target_os = "linux")]
fn within_memory(desk: &Desk, kilobytes: u32, words: &str) -> (Option<i32>, String) {
    let mut shell = Command::new("sh");
    shell.current_dir(desk.path("")).env("LC_ALL", "C");
    shell.args(["-c", &format!(r#"ulimit -v {kilobytes}; exec "$0" {words}"#), BINARY]);
    let output = shell.output().unwrap();
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into())
}

#[cfg(target_os = "linux")]
#[test]
fn a_huge_claim_costs_no_memory() {
    let desk = Desk::with(&[("claim", "99999 99999\n")]);
    let (code, error) = within_memory(&desk, 524_288, "claim");
    assert_eq!(code, Some(2));
    assert!(error.contains("too few rows"));
}

#[cfg(target_os = "linux")]
#[test]
fn missing_memory_is_an_error_on_every_store() {
    use std::fmt::Write;

    let mut scattered = "allowed 60000 60000\n".to_owned();
    for index in 0..900_000_u64 {
        writeln!(scattered, "{} {}", index / 15, index * 7919 % 60_000).unwrap();
    }
    let half = format!("{}\n", "10".repeat(8000)).repeat(16_000);
    let desk = Desk::with(&[
        ("intervals", "forbidden 10000000 10000000\n5 5\n"),
        ("strip", "forbidden 3 10000000\n"),
        ("walls", "forbidden 10000 10000\n5 5\n"),
        ("sparse", &scattered),
        ("bits", &half),
    ]);
    for (words, kilobytes) in [
        ("intervals", 200_000),
        ("strip", 200_000),
        ("walls --walls", 60_000),
        ("sparse --method hopcroft-karp", 60_000),
        ("sparse", 30_000),
        ("bits", 70_000),
        ("bits", 30_000),
    ] {
        let (code, error) = within_memory(&desk, kilobytes, words);
        assert_eq!(code, Some(4), "{words}: {error}");
        assert!(error.contains("not enough memory"), "{words}: {error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn check_without_memory_to_solve_gives_no_ruling() {
    let claim = r#"{"count": 19999998, "by_color": {"even": 9999999, "odd": 9999999}}"#;
    let desk = Desk::with(&[("board", "forbidden 10000000 10000000\n"), ("claim", claim)]);
    let (code, error) = within_memory(&desk, 200_000, "check board claim");
    assert_eq!(code, Some(3), "{error}");
    assert!(error.contains("not enough memory"), "{error}");
}

#[test]
fn several_boards_give_one_svg_file() {
    let svg = bishops("--format svg", "1\n1\n2\n1 1\n1 0\n").with_code(0);
    let count = |text| svg.matches(text).count();
    assert_eq!(["xmlns=", "<svg ", "</svg>", "<defs>", "<title>"].map(count), [1, 3, 3, 1, 2]);
}

#[test]
fn the_textbook_method_has_a_cover_and_joins_the_cross_check() {
    let report = bishops("--method hopcroft-karp --walls --format json", SAMPLE).json();
    assert_eq!((&report["count"], report["cover"].as_array().unwrap().len()), (&json!(11), 11));
    let report = bishops("--cross-check --format json", SAMPLE).json();
    assert!(report["checked_by"].as_array().unwrap().contains(&json!("hopcroft-karp")));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    for text in ["\x1b]0;title\x07\n11\n11", "2\n1 \x1b[2J\n1 1"] {
        let ran = bishops("", text);
        assert!(ran.err.contains(r"\u{1b}") && !ran.err.contains(['\x1b', '\x07']), "{ran:?}");
    }
}

#[test]
fn completions_and_the_man_page_name_the_commands() {
    assert!(bishops("completions bash", "").with_code(0).contains("--cross-check"));
    assert!(bishops("man", "").with_code(0).contains("judge"));
}
