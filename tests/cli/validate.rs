//! `bishops validate`.

use std::fs;

use crate::{Desk, SAMPLE, bishops};

const VALID: [(&str, &str); 5] = [
    ("boj-1799", SAMPLE),
    ("boj-2570", "5\n2\n3 3\n5 1\n"),
    ("boj-1574", "3 2 2\n1 1\n3 2\n"),
    ("boj-1760", "2 3\n2 0 0\n0 1 2\n"),
    ("boj-9525", "2\nX.\n..\n"),
];

#[test]
fn each_protocol_has_its_exit_codes() {
    let markup = "--testMarkupFileName a --testCase 1 --testCaseFileName b";
    for (protocol, codes) in [("testlib", [0, 3]), ("kattis", [42, 43])] {
        let args = format!("validate --protocol {protocol} --testset tests --group 1 {markup}");
        assert_eq!([SAMPLE, "1\n2\n"].map(|input| bishops(&args, input).code), codes);
    }
    bishops("validate missing.in", "").assert_refused(2, "no such file");
}

#[test]
fn any_byte_put_in_or_left_out_makes_a_valid_input_invalid() {
    for (problem, text) in VALID {
        let desk = Desk::with(&[("valid", text)]);
        assert_eq!(desk.run(&format!("validate valid --problem {problem}"), "").code, 0);
        let mut names = Vec::new();
        for at in 0..=text.len() {
            let (before, after) = text.split_at(at);
            let inserted = [" ", "\n", "\r", "\t", "0", "+", "\u{feff}"]
                .map(|byte| [before, byte, after].concat());
            for changed in
                inserted.into_iter().chain(after.get(1..).map(|after| [before, after].concat()))
            {
                // These only make the board larger.
                if !["50\n2\n", "30 2 2\n", "3 20 2\n"]
                    .iter()
                    .any(|start| changed.starts_with(start))
                {
                    names.push(names.len().to_string());
                    fs::write(desk.path(names.last().unwrap()), changed).unwrap();
                }
            }
        }
        let ran = desk.run(&format!("validate --problem {problem} {}", names.join(" ")), "");
        assert_eq!((ran.code, ran.err.lines().count()), (3, names.len()), "{problem}");
    }
}

#[test]
fn a_refusal_names_the_place_and_the_cause() {
    let eleven = format!("11\n{}", "1 1 1 1 1 1 1 1 1 1 1\n".repeat(11));
    for (problem, input, words) in [
        ("boj-1799", eleven.as_str(), "1:1: N is 11, but must be from 1 to 10"),
        ("boj-1799", "01\n1\n", "1:1: N has a leading zero"),
        ("boj-1799", "\u{feff}1\n1\n", "found a byte order mark"),
        ("boj-1799", "1\n1", "2:2: expected a line feed, but found the end of the file"),
        ("boj-2570", "2\n2\n1 2\n1 2\n", "4:1: the cell `1 2` is listed twice"),
        ("boj-1574", "2 3 2\n2 3\n2 3\n", "3:1: the cell `2 3` is listed twice"),
        ("boj-2570", "101\n0\n", "from 1 to 100"),
        ("boj-1574", "300 300 601\n", "1:9: N is 601"),
        ("boj-9525", "1\n.\n1\n.\n", "3:1: expected the end of the file"),
    ] {
        bishops(&format!("validate --problem {problem}"), input).assert_refused(3, words);
    }
    bishops("validate --lang ko", "1\n1")
        .assert_refused(3, "줄바꿈이 와야 할 자리에 파일의 끝이 있습니다");
    assert_eq!(bishops("--from boj-1799", &eleven).with_code(0), "20\n");
}

#[test]
fn the_judges_own_cases_are_valid() {
    let sizes = [("", 300), ("--max-size=400", 25)];
    for ((problem, _), (size, cases)) in VALID.iter().flat_map(|&valid| sizes.map(|it| (valid, it)))
    {
        let desk = Desk::with(&[]);
        let suite = format!("gen suite --problem {problem} --out cases --cases {cases} {size}");
        desk.run(&suite, "").with_code(0);
        let inputs = fs::read_dir(desk.path("cases")).unwrap().map(|entry| entry.unwrap().path());
        let inputs: Vec<_> =
            inputs.filter(|path| path.extension().is_some_and(|end| end == "in")).collect();
        assert!(inputs.len() > 20);
        let words = ["validate", "--problem", problem].into_iter().chain(size.split_whitespace());
        desk.run_words(words.map(Into::into).chain(inputs), "").with_code(0);
    }
    bishops("validate --max-size 4", SAMPLE).assert_refused(3, "from 1 to 4");
}
