//! What every command takes: `--output` and `--lang`.

use std::fs::{self, File};
use std::process::Command;

use crate::{BINARY, Desk, SAMPLE, bishops};

fn names(desk: &Desk) -> Vec<String> {
    let entries = fs::read_dir(desk.path("")).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn the_output_file_gets_what_the_screen_would() {
    let desk = Desk::with(&[("board", SAMPLE), ("answer", "7"), ("결과 1", "old")]);
    for args in [
        "board --format board",
        "ways board",
        "forced board --format svg",
        "explain board --lang ko",
        "worksheet board",
        "check board answer",
        "gen random --size 4",
        "completions bash",
        "man",
    ] {
        let words = args.split(' ').chain(["-o", "결과 1"]);
        assert_eq!(desk.run_words(words, "").with_code(0), "", "{args}");
        assert_eq!(desk.read("결과 1"), desk.run(args, "").with_code(0), "{args}");
    }
    assert_eq!(desk.run("board --output -", "").with_code(0), "7\n");
    assert_eq!(names(&desk), ["answer", "board", "결과 1"]);
}

#[test]
fn a_failure_leaves_the_old_file_and_no_new_one() {
    let desk = Desk::with(&[("good", SAMPLE), ("bad", "2\n1 1\n"), ("old", "kept")]);
    desk.run("good bad -o old", "").assert_refused(2, "too few rows");
    desk.run("good bad -o new", "").assert_refused(2, "too few rows");
    desk.run("good -o nowhere/new", "").assert_refused(2, "can't write nowhere/new");
    desk.run("serve -o new", "").assert_refused(2, "prints no result");
    desk.run("check good - bad -o old", "7").assert_refused(3, "FAIL");
    desk.run("check --protocol kattis good good . -o old", "7").assert_refused(3, "no result");
    assert_eq!(desk.read("old"), "kept");
    assert_eq!(names(&desk), ["bad", "good", "old"]);
}

#[test]
fn the_flag_may_stand_before_the_command_in_every_spelling() {
    for flag in ["-o out", "-oout", "-o=out", "--output out", "--output=out"] {
        let desk = Desk::with(&[("board", SAMPLE)]);
        desk.run(&format!("{flag} ways board"), "").with_code(0);
        assert_eq!(desk.read("out"), "8\n", "{flag}");
    }
}

#[test]
#[cfg(unix)]
fn a_link_stays_a_link_whether_or_not_its_target_is_there() {
    let desk = Desk::with(&[("board", SAMPLE)]);
    for (target, link) in [("target", "link"), ("loop", "loop")] {
        std::os::unix::fs::symlink(target, desk.path(link)).unwrap();
    }
    for (command, result) in [("solve", "7\n"), ("ways", "8\n")] {
        desk.run(&format!("{command} board -o link"), "").with_code(0);
        assert!(desk.path("link").is_symlink() && desk.read("target") == result);
    }
    desk.run("board -o loop", "").assert_refused(2, "can't write loop");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_even_beside_a_verdict() {
    let desk = Desk::with(&[("board", SAMPLE)]);
    desk.run("check board - -o /dev/full", "7").assert_refused(3, "can't write");
}

#[test]
fn an_input_is_never_replaced() {
    let desk = Desk::with(&[("board", SAMPLE), ("answer", "7"), ("1.in", SAMPLE)]);
    for args in ["board -o board", "board -o ./board", "judge --tests . -o 1.in -- cat"] {
        desk.run(args, "").assert_refused(2, "is an input");
    }
    desk.run("check board answer -o answer", "").assert_refused(3, "is an input");
    let stdin = File::open(desk.path("board")).unwrap();
    let output =
        Command::new(BINARY).arg("-o").arg(desk.path("board")).stdin(stdin).output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert_eq!([desk.read("board"), desk.read("answer")], [SAMPLE, "7"]);
}

#[test]
fn every_kind_of_refusal_comes_in_korean() {
    for (args, words) in [
        ("--lang ko", "오류: <stdin>:2:1: 행이 모자랍니다"),
        ("--lang ko ways", "행이 모자랍니다"),
        ("missing --lang=ko", "그런 파일이나 폴더가 없습니다"),
        ("--lang ko --formt json", "`--format` 옵션을 찾으셨나요"),
        ("--lang ko --piece queen", "bishop, rook 중 하나"),
        ("--lang ko --budget soon", "초 단위"),
        ("gen --lang ko random", "--size"),
        ("--lang ko gen suite --problem 1", "boj-1799, boj-2570"),
    ] {
        let ran = bishops(args, "2\n");
        ran.assert_refused(2, words);
        assert!(ran.err.contains("도움말: ") && !ran.err.contains("error"), "{ran:?}");
    }
}

#[test]
fn advice_is_given_only_where_it_helps() {
    let desk = Desk::with(&[("board", SAMPLE)]);
    desk.run("--piece rook explain board", "").assert_refused(2, "goes before the files");
    desk.run("explian board", "").assert_refused(2, "lists the commands");
    desk.run("", "forbidden 20000000 5").assert_refused(2, "past the limit");
    for grid in ["255 0\n0 255", "255 0 0\n0 255 0", "0 0\n0 255", "□■\n■□"] {
        desk.run("", grid).assert_refused(2, "--allowed");
    }
    assert!(!desk.run("--allowed=a", "a b\nb c").err.contains("--allowed"));
    desk.run("", "200000\n1 0").assert_refused(2, "given as a list");
}
