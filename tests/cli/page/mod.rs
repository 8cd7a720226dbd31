//! The page in real browsers. `.ci/run` installs them and runs these.

mod code;
mod editor;
mod layout;
mod lesson;
mod links;
mod practice;
mod presenting;
mod site;

use serde_json::{Value, json};

use super::browser::{Browser, Engine, Server, site, wait_for};
use super::{Desk, bishops};

const BACKSPACE: &str = "\u{e003}";
const TAB: &str = "\u{e004}";
const ENTER: &str = "\u{e007}";
const PAGE_UP: &str = "\u{e00e}";
const PAGE_DOWN: &str = "\u{e00f}";
const UP: &str = "\u{e013}";
const END: &str = "\u{e010}";
const RIGHT: &str = "\u{e014}";
const DOWN: &str = "\u{e015}";

const KEEP_ERRORS: &str = "(window.errors ??= [], ['error', 'unhandledrejection'].forEach((type) =>
    addEventListener(type, (event) => errors.push(String(event.message ?? event.reason)))))";

/// The page under a user's hands. Any error of its scripts fails the test.
struct Page {
    browser: Browser,
    url: String,
    source: Source,
}

#[expect(dead_code, reason = "each is kept until the page is done with it")]
enum Source {
    Served(Server),
    File(Desk),
    Nothing,
}

impl Page {
    fn at(engine: Engine, url: String, source: Source, hash: &str) -> Self {
        let page = Self { browser: Browser::start(engine), url, source };
        page.open(hash);
        page
    }

    fn served(engine: Engine, hash: &str) -> Self {
        let server = Server::start();
        Self::at(engine, server.url.clone(), Source::Served(server), hash)
    }

    fn without_server(engine: Engine) -> Self {
        Self::at(engine, format!("file://{}", site().display()), Source::Nothing, "")
    }

    fn of_file(engine: Engine, html: &str) -> Self {
        let desk = Desk::with(&[("page.html", html)]);
        let url = format!("file://{}", desk.path("page.html").display());
        Self::at(engine, url, Source::File(desk), "")
    }

    fn offline(flags: &str, board: &str) -> Self {
        let command = format!("explain --format html --lang en {flags}");
        Self::of_file(Engine::Chromium, &bishops(&command, board).with_code(0))
    }

    /// Loads the page afresh.
    fn open(&self, hash: &str) {
        self.assert_no_errors();
        self.browser.visit("about:blank");
        self.browser.visit(&format!("{}#{hash}", self.url));
        self.await_lesson();
    }

    fn reload(&self) {
        self.assert_no_errors();
        self.browser.send("/refresh", &json!({}));
        self.await_lesson();
    }

    fn await_lesson(&self) {
        self.value(KEEP_ERRORS);
        self.expect("!!$('.cell, #summary p, .blocked')");
        self.expect("!/…$/.test($('#said').textContent)");
    }

    fn back(&self) {
        self.value("history.back()");
    }

    fn value(&self, expression: &str) -> Value {
        self.browser.value(expression)
    }

    #[track_caller]
    fn expect(&self, condition: &str) {
        wait_for(condition, || self.value(condition) == true);
    }

    #[track_caller]
    fn expect_caption(&self, words: &str) {
        self.expect(&format!("$('#caption').textContent.includes({words:?})"));
    }

    #[track_caller]
    fn expect_count(&self, css: &str, count: usize) {
        self.expect(&format!("$$({css:?}).length === {count}"));
    }

    /// The texts of some elements, joined by commas.
    #[track_caller]
    fn expect_texts(&self, css: &str, texts: &str) {
        self.expect(&format!("$$({css:?}).map((e) => e.textContent).join() === {texts:?}"));
    }

    /// The middle of an element, once it is in view.
    fn middle(&self, element: &str) -> [f64; 2] {
        let script = format!(
            "[{element}].map((e) => (e.scrollIntoView({{block: 'nearest'}}), e.getBoundingClientRect()))
                .map((box) => [box.x + box.width / 2, box.y + box.height / 2])[0]"
        );
        serde_json::from_value(self.value(&script)).unwrap()
    }

    fn mouse(&self, [x, y]: [f64; 2], clicks: usize) {
        let mut actions =
            vec![json!({"type": "pointerMove", "x": x.round() as i64, "y": y.round() as i64})];
        for _ in 0..clicks {
            actions.extend(
                ["pointerDown", "pointerUp"].map(|kind| json!({"type": kind, "button": 0})),
            );
        }
        let mouse = json!({"type": "pointer", "id": "mouse", "actions": actions});
        self.browser.send("/actions", &json!({"actions": [mouse]}));
    }

    fn click(&self, css: &str) {
        self.mouse(self.middle(&format!("$({css:?})")), 1);
    }

    fn choose(&self, row: u32, col: u32) {
        self.click(&cell(row, col));
    }

    fn choose_node(&self, name: &str) {
        let node = format!("$$('.node > text').find((text) => text.textContent === '{name}')");
        self.mouse(self.middle(&node), 1);
    }

    /// Sends keys to whatever has the focus.
    fn press(&self, keys: &str) {
        let strokes = keys
            .chars()
            .flat_map(|key| ["keyDown", "keyUp"].map(|kind| json!({"type": kind, "value": key})));
        let keyboard = json!({"type": "key", "id": "keys", "actions": strokes.collect::<Vec<_>>()});
        self.browser.send("/actions", &json!({"actions": [keyboard]}));
    }

    fn downloaded(&self, name: &str) -> String {
        let path = self.browser.folder.path().join(name);
        wait_for(name, || path.metadata().is_ok_and(|file| file.len() > 0));
        std::fs::read_to_string(path).unwrap()
    }

    fn assert_no_errors(&self) {
        assert_eq!(self.value("window.errors ?? []"), json!([]));
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.assert_no_errors();
        }
    }
}

fn cell(row: u32, col: u32) -> String {
    format!(".cell[aria-label^='({row}, {col})']")
}

/// The part of a link that holds a board of `gen`. `closed` stands for the cells that are not allowed.
fn generated(recipe: &str, closed: &str) -> String {
    let text = bishops(&format!("gen {recipe}"), "").with_code(0);
    let rows: Vec<_> = text.lines().skip(1).map(|row| row.replace(' ', "")).collect();
    format!("board={}", rows.join("/").replace('1', ".").replace('0', closed))
}

/// What must work in every engine, with a server and without.
fn main_paths(page: &Page) {
    presenting::keys_present_wherever_the_last_click_was(page);
    presenting::a_figure_is_one_stop_and_lets_go_of_the_focus(page);
    lesson::questions_explain_wrong_answers(page);
    lesson::play_waits_at_a_question(page);
    practice::a_hint_is_followed_by_hand(page);
    practice::work_survives_a_reload_and_is_undone(page);
    editor::a_drawing_comes_back(page);
    editor::a_size_counts_once_it_is_typed(page);
    editor::back_and_undo_agree(page);
    editor::what_is_on_screen_is_what_is_taught(page);
    links::a_broken_link_says_so_and_is_kept(page);
    links::a_damaged_part_is_left_out(page);
    links::a_link_may_name_a_chapter_and_is_told_of_a_step_too_many(page);
    links::released_links_open(page);
    layout::assert_sound(page, [375, 667], "lang=ko");
    layout::assert_sound(page, [667, 375], "lang=en");
    layout::assert_sound(page, [1280, 600], "lang=en");
}

#[test]
#[ignore = "needs Firefox and geckodriver"]
fn the_main_paths_in_firefox() {
    main_paths(&Page::served(Engine::Firefox, ""));
}

#[test]
#[ignore = "needs WebKitWebDriver and a display"]
fn the_main_paths_in_webkit() {
    main_paths(&Page::served(Engine::WebKit, ""));
}
