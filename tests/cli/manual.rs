//! Runs the `console` blocks of the manual. In the output, a line `...` stands for any lines.

#![cfg(unix)]

use std::path::Path;
use std::process::Command;

use super::{BINARY, Desk};

fn fits(expected: &[&str], found: &[&str]) -> bool {
    match expected {
        [] => found.is_empty(),
        ["...", rest @ ..] => (0..=found.len()).any(|skipped| fits(rest, &found[skipped..])),
        [line, rest @ ..] => found.first() == Some(line) && fits(rest, &found[1..]),
    }
}

fn assert_examples_run(page: &str) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(root.join(page)).unwrap();
    let desk = Desk::with(&[]);
    for folder in ["docs", "tests"] {
        std::os::unix::fs::symlink(root.join(folder), desk.path(folder)).unwrap();
    }
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let blocks = text.split("```console").skip(1).map(|rest| rest.split_once("\n```").unwrap().0);
    let examples: Vec<_> = blocks.flat_map(|block| block.split("\n$ ").skip(1)).collect();
    assert!(!examples.is_empty(), "{page}");
    for example in examples {
        let lines: Vec<_> = example.lines().collect();
        let mut shell = Command::new("sh");
        shell
            .current_dir(desk.path(""))
            .env("PATH", &path)
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE");
        let output = shell.args(["-c", &format!("exec 2>&1; {}", lines[0])]).output().unwrap();
        let output = String::from_utf8(output.stdout).unwrap();
        assert!(
            fits(&lines[1..], &output.lines().collect::<Vec<_>>()),
            "{page}: {example}\nprinted\n{output}"
        );
    }
}

#[test]
fn the_examples_print_what_the_manual_says() {
    for page in [
        "README.md",
        "docs/solve.md",
        "docs/count.md",
        "docs/formats.md",
        "docs/check.md",
        "docs/reference.md",
        "docs/tutorial.md",
    ] {
        assert_examples_run(page);
    }
}

#[test]
#[ignore = "needs python3"]
fn the_walk_from_a_failing_solution_ends_in_its_fix() {
    assert_examples_run("docs/fix-a-solution.md");
}

#[test]
#[ignore = "needs python3"]
fn the_korean_tutorial_walks_from_a_timeout_to_matching() {
    assert_examples_run("docs/tutorial.ko.md");
}

#[test]
#[ignore = "needs python3"]
fn the_searches_that_the_tutorials_print_are_right() {
    let [slow, matching] = [
        include_str!("../../docs/examples/slow.py"),
        include_str!("../../docs/examples/matching.py"),
    ];
    for page in [include_str!("../../docs/tutorial.md"), include_str!("../../docs/tutorial.ko.md")]
    {
        let blocks =
            page.split("```python\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        let starts =
            [slow.rsplit_once("print(").unwrap().0, matching.split_once("owner").unwrap().0];
        for (start, block) in starts.into_iter().zip(blocks) {
            let desk = Desk::with(&[("a.py", &format!("{start}{block}"))]);
            desk.run("judge a.py --max-size 7 --cases 100", "").with_code(0);
        }
    }
}
