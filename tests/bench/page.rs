//! The page in Chromium: `cargo bench --bench page [full] [half] [sparse] [walls] [judge] [same] [slow]`.
//! The first four time an edit, `judge` times verdicts, and the last two hold them against the command's.
//! Run `.ci/site target/ci/site` first.

#[path = "../browser/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod browser;
mod common;
#[path = "../programs/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod programs;

use browser::{Browser, Engine, Server, site};
use common::{BINARY, command, is_wanted, median, table, timed};
use programs::source;
use programs::students::{Fault, faults};

/// Ends after the frame that shows the answer.
const EDIT: &str = "new Promise((done) => {
    const started = performance.now();
    new MutationObserver((_, observer) => {
        if (!$('.piece')) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - started)));
    }).observe($('#graph'), {childList: true});
    $$('.cell')[CELL].click();
})";

fn main() {
    edits();
    if is_wanted("judge") {
        verdicts();
    }
    if is_wanted("same") {
        same_as_the_command(&["", "rare", "students", "styles"], faults());
    }
    if is_wanted("slow") {
        same_as_the_command(&["slow"], Vec::new());
    }
}

fn in_your_code() -> Browser {
    let browser = Browser::start(Engine::Chromium);
    browser.visit(&format!("file://{}#mode=code&lang=en", site().display()));
    // Chromium is still busy with its own start for a while.
    std::thread::sleep(std::time::Duration::from_secs(3));
    browser
}

fn verdicts() {
    table("From a click to its result", "Click | Result | Time (s)");
    let browser = in_your_code();
    for name in ["matching.py", "matching.py", "search.py", "matching.cpp", "matching.cpp"] {
        let text = std::fs::read_to_string(source("../../docs/examples").join(name)).unwrap();
        browser.open_source(name, &text);
        let seconds = browser.seconds_of("#judge");
        println!("| Judge {name} | {} | {seconds:.1} |", browser.verdict());
        if browser.verdict() == "WA" {
            browser.value("$('[data-action=board]').click()");
            let seconds = browser.seconds_of("[data-action=repair]");
            println!(
                "| Show a repair | {} | {seconds:.1} |",
                browser.value("$('#diff ins').textContent")
            );
        }
    }
}

fn same_as_the_command(folders: &[&str], planted: Vec<Fault>) {
    table("Verdicts and counterexamples that differ", "Program | Command | Page");
    let folders = folders.iter().map(|name| std::fs::read_dir(source(name)).unwrap());
    let files = folders.flatten().map(Result::unwrap).filter_map(|file| {
        let name = file.file_name().into_string().unwrap();
        Some((name.clone(), name, std::fs::read_to_string(file.path()).ok()?))
    });
    let faulty =
        planted.into_iter().map(|it| (format!("{}: {}", it.file, it.name), it.file, it.text));
    let is_for_the_page =
        |file: &str| file.rsplit('.').next().is_some_and(|it| ["py", "c", "cpp"].contains(&it));
    let mut programs: Vec<_> = files.chain(faulty).filter(|it| is_for_the_page(&it.1)).collect();
    programs.sort_by_key(|(_, file, _)| file.rsplit('.').next().map(str::to_owned));
    let (browser, folder) = (in_your_code(), tempfile::tempdir().unwrap());
    for (name, file, text) in &programs {
        std::fs::write(folder.path().join(file), text).unwrap();
        let mut judge = command(BINARY, "judge --format json");
        let report = std::thread::scope(|scope| {
            let report =
                scope.spawn(|| judge.arg(folder.path().join(file)).output().unwrap().stdout);
            browser.open_source(file, text);
            browser.seconds_of("#judge");
            serde_json::from_slice::<serde_json::Value>(&report.join().unwrap()).unwrap()
        });
        browser.value("$('[data-action=board]')?.click()");
        let board = browser.value("$('#failing pre')?.textContent");
        let command = format!(
            "{} {}",
            report["verdict"].as_str().unwrap(),
            report["counterexamples"][0]["board"]
        );
        let page = format!("{} {board}", browser.verdict());
        if command != page {
            println!("| {name} | {command} | {page} |");
        }
    }
    println!("\n{} programs were compared.", programs.len());
}

fn edits() {
    let server = Server::start();
    let sources =
        [("server", server.url.clone()), ("file", format!("file://{}", site().display()))];
    table("An edit on 16 × 16, 15 edits", "Board | Page | Median (ms) | Slowest (ms)");
    let boards = [
        ("full", "full"),
        ("half", "half"),
        ("sparse", "random --density 0.2"),
        ("walls", "random --density 0.8 --wall-share 1"),
    ];
    let runs = sources.iter().flat_map(|source| boards.map(|board| (source, board)));
    for ((source, url), (_, recipe)) in runs.filter(|(_, (section, _))| is_wanted(section)) {
        let (text, _) = timed(&mut command(BINARY, &format!("gen {recipe} --size 16")));
        let rows: Vec<_> = text.lines().skip(1).map(|row| row.replace(' ', "")).collect();
        let board = rows.join("/").replace('1', ".").replace('0', "x").replace('#', "w");
        let browser = Browser::start(Engine::Chromium);
        browser.visit(&format!("{url}#board={board}&mode=edit"));
        browser::wait_for("the board", || browser.value("$$('.piece').length > 0") == true);
        // Chromium is still busy with its own start for a while.
        std::thread::sleep(std::time::Duration::from_secs(3));
        let edit = |index: u32| {
            // Faster than a hand, clicks would queue behind the painting of the one before.
            std::thread::sleep(std::time::Duration::from_millis(500));
            browser.value(&EDIT.replace("CELL", &(index * 37 % 256).to_string())).as_f64().unwrap()
        };
        let times: Vec<_> = (0..15).map(edit).collect();
        println!(
            "| {recipe} | {source} | {:.0} | {:.0} |",
            median(times.clone()),
            times.into_iter().fold(0.0, f64::max)
        );
    }
}
