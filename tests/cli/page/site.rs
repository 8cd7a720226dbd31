//! The one file that `.ci/site` writes.

use std::fs;

use super::editor::paste;
use super::{Engine, Page, generated, main_paths, site};

#[test]
#[ignore = "needs .ci/site, Chromium and chromedriver"]
fn the_main_paths_in_chromium() {
    main_paths(&Page::without_server(Engine::Chromium));
    a_slow_lesson_holds_up_no_edit_and_a_failure_loses_nothing(Engine::Chromium);
}

#[test]
#[ignore = "needs .ci/site, Firefox and geckodriver"]
fn the_main_paths_in_firefox() {
    main_paths(&Page::without_server(Engine::Firefox));
    a_slow_lesson_holds_up_no_edit_and_a_failure_loses_nothing(Engine::Firefox);
}

#[test]
#[ignore = "needs .ci/site, WebKitWebDriver and a display"]
fn the_main_paths_in_webkit() {
    main_paths(&Page::without_server(Engine::WebKit));
    a_slow_lesson_holds_up_no_edit_and_a_failure_loses_nothing(Engine::WebKit);
}

#[test]
#[ignore = "needs .ci/site, Chromium and chromedriver"]
fn it_is_small_asks_for_nothing_and_hands_out_the_commands_lesson() {
    assert!(site().metadata().unwrap().len() <= 2_500_000);
    let (page, board) = (Page::without_server(Engine::Chromium), "random --size 12 --seed 4");
    page.open(&format!("{}&lang=en&mode=edit", generated(board, "x")));
    page.click("#download");
    let text = crate::bishops(&format!("gen {board}"), "").with_code(0);
    let native = crate::bishops("explain --format html --lang en", &text).with_code(0);
    assert!(page.downloaded("bishops-lesson.html") == native);
    page.expect(
        "performance.getEntriesByType('resource').every(({name}) => name.startsWith('blob:'))",
    );
}

fn a_slow_lesson_holds_up_no_edit_and_a_failure_loses_nothing(engine: Engine) {
    // Here every lesson takes for ever, and one board makes the module trap.
    let faults = "if (request[1].startsWith('/lesson')) for (;;);
        if (['x../...', '10 01'].includes(request[2])) exports.answer(-1, 0, 0);";
    let html = fs::read_to_string(site()).unwrap();
    let page = Page::of_file(
        engine,
        &html.replace("  parts = request", &format!("{faults} parts = request")),
    );
    page.open("board=.../...&mode=edit");
    page.choose(0, 0);
    page.expect("!!$('.wrong #retry:not([hidden])') && $$('.cell.forbidden').length === 1");
    page.choose(0, 1);
    page.expect("$$('.piece').length === 3 && !$('.wrong')");

    paste(&page, "10 01");
    page.click("#start");
    page.expect("!!$('.edit #error:not([hidden])') && $$('.cell.forbidden').length === 2");
    paste(&page, "");

    page.click("#start");
    page.expect_caption("Working out");
    page.click("#mode-edit");
    page.choose(0, 2);
    page.expect("$$('.cell.forbidden').length === 3 && $$('.piece').length === 3");
}
