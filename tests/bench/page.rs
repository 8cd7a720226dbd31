//! The time from a click on a 16 × 16 board to the new picture: `cargo bench --bench page`.
//! Run `.ci/site target/ci/site` first.

#[path = "../browser/mod.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod browser;
mod common;

use browser::{Browser, Engine, Server, site};
use common::{BINARY, command, is_wanted, median, table, timed};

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
