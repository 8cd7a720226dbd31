//! Every step and mode at the sizes of projectors and phones. `tests/browser/audit.js` has the rules.

use serde_json::{Value, json};

use super::{Desk, Engine, Page, generated};

/// Shows the page in a frame of this size, since a window can't be as narrow as a phone.
pub(super) fn assert_sound(page: &Page, [width, height]: [u32; 2], hash: &str) {
    let frame =
        format!("<iframe src='{}#{hash}' width={width} height={height}></iframe>", page.url);
    let desk = Desk::with(&[("frame.html", &frame)]);
    page.browser.visit(&format!("file://{}", desk.path("frame.html").display()));
    page.browser.send("/frame", &json!({"id": 0}));
    page.await_lesson();
    // Without motion, each step is at rest as soon as it is shown.
    page.value("window.matchMedia = () => ({matches: true})");
    let (audit, may_scroll) =
        (include_str!("../../browser/audit.js").replace("export ", ""), width < 1000);
    let faults =
        page.value(&format!("(() => {{ {audit}; return audit({{mayScroll: {may_scroll}}}) }})()"));
    assert!(faults == json!([]), "{width} × {height} {hash}: {faults:#}");
    page.assert_no_errors();
    page.browser.send("/frame", &json!({"id": Value::Null}));
}

fn assert_sound_everywhere(sizes: &[[u32; 2]]) {
    let page = Page::served(Engine::Chromium, "");
    let boards = [
        format!(
            "board=x.x..x/..x.x./.x..x./xx...x/.x.x../.x.x..&title={}",
            "A+long+title+".repeat(12)
        ),
        generated("random --size 10 --seed 3", "x"),
        generated("full --size 20", "x"),
        "board=x.x/.x./xxx".into(),
        generated("random --size 8", "w"),
        generated("random --size 12 --seed 1", "x") + "&piece=rook",
        generated("random --size 20 --seed 1", "x"),
        generated("random --size 20 --density 0.7", "w"),
    ];
    for (index, board) in boards.iter().enumerate() {
        for (turn, &size) in sizes.iter().enumerate() {
            let modes: &[_] = if index < 2 { &["lesson", "practice", "edit"] } else { &["lesson"] };
            // On the later boards the languages take turns, which keeps the test short.
            let langs: &[_] =
                if index < 2 { &["en", "ko"] } else { &[["en", "ko"][(index + turn) % 2]] };
            for (lang, mode) in langs.iter().flat_map(|lang| modes.iter().map(move |it| (lang, it)))
            {
                assert_sound(&page, size, &format!("{board}&lang={lang}&mode={mode}"));
            }
        }
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn nothing_scrolls_or_is_too_small_on_a_projector() {
    assert_sound_everywhere(&[[1280, 720], [1280, 600], [1280, 520]]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_board_fills_a_phone_and_all_that_is_named_is_in_view() {
    assert_sound_everywhere(&[[375, 667], [375, 553], [667, 375]]);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn walls_and_cells_differ_in_both_themes() {
    let page = Page::served(Engine::Chromium, "board=.xw/.../...");
    for theme in ["light", "dark"] {
        let features = json!([{"name": "prefers-color-scheme", "value": theme}]);
        let command =
            json!({"cmd": "Emulation.setEmulatedMedia", "params": {"features": features}});
        page.browser.send("/goog/cdp/execute", &command);
        page.expect(
            "[['wall', 'forbidden', 'even', 'odd'].map((kind) =>
                getComputedStyle($('#board .square.' + kind)).fill.match(/\\d+/g))].every(([wall, ...others]) =>
                others.every((other) => Math.hypot(...other.map((value, at) => value - wall[at])) > 100))",
        );
    }
}
