use std::fmt::Write;

use serde_json::json;

use super::{Desk, SAMPLE};

const CHAIN: &str = "3\n0 1 0\n1 0 1\n0 0 0\n";

#[test]
fn every_ruling_has_its_code_and_its_witness() {
    let desk = Desk::with(&[("board", CHAIN)]);
    let line = |kind, start, end| json!({"kind": kind, "start": start, "end": end});
    let (anti, main) = (line("anti", [0, 1], [1, 0]), line("main", [0, 1], [1, 2]));
    let with_cover = |cover| json!({"placement": [[1, 0], [1, 2]], "cover": cover}).to_string();
    let claims = [
        ("2 \r\n", 0),
        ("2\n1 0\n1 2", 0),
        ("[(1, 0), (1, 2)]", 0),
        (&with_cover(json!([anti, main])), 0),
        ("1", 1),
        ("3", 1),
        ("-99999999999999999999999999999999999999999", 1),
        ("0 1", 1),
        ("1 0", 1),
        ("0 1\n1 2", 1),
        ("1 0\n1 0", 1),
        ("1 0\n1 1", 1),
        ("2 1\n2 3", 1),
        ("1 0\n-1 2", 1),
        ("2\n1 0", 1),
        (&with_cover(json!([anti])), 1),
        (&with_cover(json!([anti, main, main])), 1),
        (&with_cover(json!([anti, line("main", [0, 1], [2, 2])])), 1),
        (r#"{"count": 2, "rows": 4}"#, 1),
        (r#"{"count": 2, "piece": "rook"}"#, 1),
        (r#"{"count": 2, "by_color": {"even": 1, "odd": 1}}"#, 1),
        ("", 2),
        ("2.0", 2),
        ("2\n2", 2),
        (r#"{"count": "2"}"#, 2),
        ("{}", 2),
        (r#"{"count": 2, "placment": []}"#, 2),
        (r#"{"count": 2, "by_color": {"even": 0, "odd": 2, "total": 9}}"#, 2),
        (r#"{"count": 2, "cover": [{"kind": "row", "start": [0, 0], "end": [0, 2], "n": 1}]}"#, 2),
        (r#"{"count": 2, "cover": [{"kind": "rank", "start": [0, 0], "end": [0, 2]}]}"#, 2),
        (r#"{"count": 2, "by_color": {"even": 0}}"#, 2),
        ("   0 1 2\n0  x . x\n1  B x B\n2  x x x\n2 bishops", 0),
        ("0 x . x\r\n1 B x B\r\n2 x x x\r\n", 0),
        ("0 x B x\n1 . x .\n2 x x x\n비숍 1개", 1),
        ("0 x . x\n1 B x B\n2 x x x\n3 bishops", 1),
        ("0 x . x\n1 B . B\n2 x x x\n2 bishops", 1),
        ("0 x . x\n1 B # B\n2 x x x\n2 bishops", 1),
        ("0 x . x\n1 B x B\n2 x B x\n3 bishops", 1),
        ("0 x . x\n1 B x B\n2 bishops", 1),
        ("0 x . x\n1 R x R\n2 x x x", 1),
        ("0 x . x\n1 B x B\n2 x x x\n2 rooks", 2),
        ("0 x . x\n2 B x B\n1 x x x", 2),
        ("0 x . x\n1 B x\n2 x x x", 2),
        ("0 1 2\n0 x o x\n1 B x B\n2 x x x", 2),
        ("2 bishops", 2),
    ];
    let mut transcript = String::new();
    for (claim, code) in claims {
        writeln!(transcript, "> {claim:?}\n{}", desk.run("check board -", claim).with_code(code))
            .unwrap();
    }
    insta::assert_snapshot!(transcript);
}

#[test]
fn rulings_come_in_korean_with_the_same_codes() {
    let desk = Desk::with(&[("board", CHAIN)]);
    for (claim, code, start) in [
        ("2", 0, "정답: 최대 비숍 2개를 놓을 수 있습니다"),
        ("3", 1, "오답: 3은 너무 큽니다. 정답은 2입니다"),
        ("two", 2, "출력 형식 오류: <stdin>: 1번째 줄 1번째 글자:"),
    ] {
        let text = desk.run("check board - --lang ko", claim).with_code(code);
        assert!(text.starts_with(start), "{text}");
    }
}

#[test]
fn it_accepts_what_solve_prints() {
    let wide = format!("12\n{}", "110110111011\n".repeat(12));
    let boards =
        [SAMPLE, &wide, "1\n0\n", "allowed 1000000000 5\n999999999 4\n0 0\n", "1\n1\n2\n10\n11\n"];
    for (board, flags) in boards
        .iter()
        .map(|&board| (board, ""))
        .chain([(SAMPLE, "--walls"), (SAMPLE, "--piece rook")])
    {
        let desk = Desk::with(&[("board", board)]);
        for format in
            ["count", "cells", "json", "json --method petgraph", "board", "board --lang ko"]
        {
            if board.starts_with("allowed") && format.starts_with("board") {
                continue;
            }
            let answer = desk.run(&format!("board {flags} --format {format}"), "").with_code(0);
            assert!(
                desk.run(&format!("check board - {flags}"), &answer)
                    .with_code(0)
                    .starts_with("accepted")
            );
        }
    }
}

#[test]
fn a_witness_on_a_huge_board_is_a_window() {
    let desk = Desk::with(&[("board", "forbidden 100000 100000\n500 700\n")]);
    for claim in ["500 700", "5", "9999999", "0 0\n99999 99999"] {
        let text = desk.run("check board -", claim).with_code(1);
        assert!(text.contains("only rows") && text.lines().count() < 70, "{text}");
    }
}

#[test]
fn faults_that_are_not_the_contestants_give_three() {
    let desk = Desk::with(&[
        ("board", CHAIN),
        ("right", "2\n2 1\n2 3"),
        ("wrong", "3"),
        ("broken", "3\n1 1"),
    ]);
    desk.run("check board right right --one-based", "").with_code(0);
    desk.run("check board - wrong", "2").assert_refused(3, "the jury's answer");
    desk.run("check board - missing", "2").assert_refused(3, "missing");
    desk.run("check broken -", "2").assert_refused(3, "broken:2:4");
    desk.run("check - -", "").assert_refused(3, "only one");
    desk.run("check board", "").assert_refused(3, "required");
}

#[test]
fn kattis_gets_its_codes_and_its_message() {
    let desk = Desk::with(&[("board", CHAIN), ("answer", "2\n")]);
    for (claim, code, words) in
        [("2", 42, "accepted"), ("1", 43, "too low"), ("two", 43, "not a whole number")]
    {
        for further in ["", "case_sensitive float_tolerance -1"] {
            let ran =
                desk.run(&format!("check --protocol kattis board answer ./ {further}"), claim);
            ran.with_code(code);
            assert!(desk.read("judgemessage.txt").contains(words));
        }
    }
}

#[test]
fn testlib_gets_its_message_and_its_report() {
    let desk = Desk::with(&[("board", CHAIN), ("2", "2\n"), ("1", "1\n"), ("odd", "<둘>")]);
    for (files, code, prefix, outcome) in [
        ("2 2", 0, "ok the most", "accepted"),
        ("1 2", 1, "wrong answer 1 is too low", "wrong-answer"),
        ("odd 2", 2, "wrong output format odd:", "presentation-error"),
        ("2 1", 3, "FAIL the jury's", "fail"),
    ] {
        let ran = desk.run(&format!("check --testset tests board {files} report --group 1"), "");
        assert!(ran.code == code && ran.err.starts_with(prefix), "{ran:?}");
        assert!(ran.err.ends_with(&desk.read("report")), "{ran:?}");
        for flag in ["-appes", "-APPES --testset tests"] {
            desk.run(&format!("check board {files} report.xml {flag}"), "").with_code(code);
            let xml = desk.read("report.xml");
            assert!(xml.contains(&format!("<result outcome = \"{outcome}\">")), "{xml}");
            assert!(xml.is_ascii() && xml.matches('<').count() == 3, "{xml}");
        }
    }
}

#[test]
fn a_report_replaces_no_board_and_no_answer() {
    let desk = Desk::with(&[("board", "Input\n1\n1\n"), ("a", "1\n"), ("b", "1\n")]);
    for report in ["b", "./board"] {
        let before = desk.read(report);
        desk.run(&format!("check board a a {report}"), "").assert_refused(3, "left as it is");
        assert_eq!(desk.read(report), before);
    }
    desk.run("check board a a c d", "").assert_refused(3, "too many files");
    desk.run("check board a a -appes", "").assert_refused(3, "needs a report file");
}

#[test]
fn an_answer_in_another_encoding_is_told_to_be_saved_as_utf_8() {
    let desk = Desk::with(&[("board", SAMPLE)]);
    let drawing = desk.run("board --format board --lang ko", "").with_code(0);
    std::fs::write(desk.path("answer"), encoding_rs::EUC_KR.encode(&drawing).0).unwrap();
    let ran = desk.run("check board answer", "");
    assert!(ran.code == 2 && ran.err.contains("line 7") && ran.err.contains("UTF-8"), "{ran:?}");
    desk.run("check board -", &drawing).with_code(0);
}
