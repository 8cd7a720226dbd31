//! `bishops worksheet`.

use std::process::Command;

use super::{BINARY, Desk, SAMPLE, bishops};

fn pages(html: &str) -> Vec<&str> {
    html.split("<section class=\"").skip(1).collect()
}

#[test]
fn the_answers_are_in_the_key_and_only_there() {
    let [sheet, key] = ["", "--key"]
        .map(|flag| bishops(&format!("worksheet {flag}"), &SAMPLE.repeat(2)).with_code(0));
    assert_eq!([&sheet, &key].map(|html| pages(html).len()), [2, 2]);
    let html = sheet + &key;
    let pages = pages(&html);
    let is_key: Vec<_> = pages.iter().map(|page| page.starts_with("answers")).collect();
    assert_eq!(is_key, [false, false, true, true]);
    let graph = |page: &str| {
        page.split("class=\"graph\"").nth(1).unwrap().split("</svg>").next().unwrap().to_owned()
    };
    assert_eq!([pages[0], pages[2]].map(|page| graph(page).matches("<line").count()), [0, 13]);
    for answer in ["class=\"cover\"", "#put", "<li>", "\"blank\">7<", "covering"] {
        assert!(!pages[0].contains(answer) && pages[2].contains(answer), "{answer}");
    }
    assert!(!html.contains("http") && !html.contains("<script"));
    // A browser prints a pattern as a blurred image.
    assert!(!html.contains("<pattern"));
}

#[test]
fn a_seed_chooses_the_boards() {
    let sheet = |flags| bishops(&format!("worksheet {flags}"), "").with_code(0);
    let default = sheet("");
    assert_eq!(pages(&default).len(), 4);
    let closed_cells = |html: &str| {
        html.lines()
            .filter_map(|it| it.split_once("#forbidden\""))
            .map(|it| it.1.to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(closed_cells(&default), closed_cells(&sheet("--key")));
    assert_ne!(closed_cells(&default), closed_cells(&sheet("--key --seed 2")));
    assert_eq!(default, sheet("--boards 4 --size 6 --seed 1"));
    assert_ne!(default, sheet("--seed 2"));
    assert!(sheet("--boards 1 --size 4 --piece rook --lang ko").contains("룩을 되도록 많이"));
}

#[test]
fn what_does_not_fit_a_page_is_refused() {
    let large = bishops("gen full --size 11", "").with_code(0);
    bishops("worksheet -", &format!("{SAMPLE}{large}"))
        .assert_refused(2, "board 2: a page has room");
    let checkered = [".#.#.#.#.#\n", "#.#.#.#.#.\n"].concat().repeat(5);
    bishops("worksheet --piece rook --walls", &checkered).assert_refused(2, "50 parallel lines");
    bishops("worksheet --size 11", "").assert_refused(2, "3..=10");
    bishops("worksheet - --seed 2", SAMPLE).assert_refused(2, "cannot be used with");
}

#[test]
fn no_result_is_written_under_the_name_of_a_format_that_it_lacks() {
    let desk = Desk::with(&[("board.txt", SAMPLE), ("old.pdf", "%PDF")]);
    for command in ["worksheet", "explain --format html", "solve --format svg"] {
        for (name, code) in [("old.pdf", 2), ("a.PNG", 2), ("a.HTML", 0), ("a", 0)] {
            let words = command.split(' ').chain(["board.txt", "-o", name]);
            let output = Command::new(BINARY).current_dir(&desk.0).args(words).output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{command} {name}");
        }
    }
    assert_eq!(std::fs::read(desk.path("old.pdf")).unwrap(), b"%PDF");
    assert!(!desk.path("a.PNG").exists());
}

#[test]
#[ignore = "needs chromium and pdfinfo"]
fn each_sheet_prints_as_one_page_on_a4_and_on_letter() {
    for (paper, language, flags) in [
        ("A4", "ko", "--size 10"),
        ("letter", "en", "--size 10"),
        ("letter", "en", "--size 10 --key"),
        ("letter", "ko", "--size 8 --walls --key"),
        ("letter", "ko", "--size 8 --walls"),
        ("letter", "en", "--size 8 --walls"),
    ] {
        let html = bishops(&format!("worksheet --boards 3 --lang {language} {flags}"), "");
        let html = html.with_code(0).replace("@page {", &format!("@page {{ size: {paper};"));
        let desk = Desk::with(&[("sheet.html", &html)]);
        let run = |program: &str, words: &str| {
            let mut command = Command::new(program);
            let output = command.current_dir(&desk.0).args(words.split(' ')).output().unwrap();
            assert!(output.status.success(), "{output:?}");
            String::from_utf8_lossy(&output.stdout).into_owned()
        };
        // Chromium's sandbox does not start as root.
        let sandbox = if run("id", "-u") == "0\n" { "--no-sandbox " } else { "" };
        let print = "--headless --disable-gpu --disable-background-networking \
            --user-data-dir=profile --print-to-pdf=sheet.pdf sheet.html";
        run("chromium", &format!("{sandbox}{print}"));
        let info = run("pdfinfo", "sheet.pdf");
        let pages = info.lines().find_map(|line| line.strip_prefix("Pages:"));
        assert!(pages.map(str::trim) == Some("3") && info.contains(paper), "{info}");
    }
}
