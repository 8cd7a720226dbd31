//! The lesson's steps, its questions and its saved figures.

use serde_json::json;

use super::{DOWN, ENTER, Engine, Page, TAB};
use crate::SAMPLE;

pub(super) fn questions_explain_wrong_answers(page: &Page) {
    page.open("step=ask-next");
    for (row, col, words) in [
        (1, 0, "is attacked by the bishop on (0, 1)"),
        (0, 3, "already decided"),
        (2, 0, "another safe cell comes before it"),
        (1, 1, "Right"),
    ] {
        page.choose(row, col);
        page.expect_caption(words);
    }

    page.open("step=ask-edge");
    page.choose(2, 2);
    page.expect_caption("no edge or node");
    page.expect_count("#graph :is(.lit, .named)", 0);
    for (node, words) in [("A5", "A5 does not pass"), ("M0", "the other end"), ("A4", "Right")] {
        page.choose_node(node);
        page.expect_caption(words);
    }
    page.mouse(page.middle("$$('#graph .edge').find((edge) => !edge.matches('.named'))"), 1);
    page.expect_caption("That edge joins");

    page.open("step=ask-mover");
    for (row, col, words) in [(2, 2, "no bishop on"), (0, 1, "Neither passes"), (1, 1, "Right")] {
        page.choose(row, col);
        page.expect_caption(words);
    }

    page.open("step=ask-cover");
    for (node, words) in [
        ("A7", "2 more"),
        ("A9", "1 more"),
        ("A8", "(5, 5) is on none"),
        ("M0", "1 too many"),
        ("A8", "Right"),
        ("M0", "1 more"),
    ] {
        page.choose_node(node);
        page.expect_caption(words);
    }
    page.choose(5, 5);
    page.expect_caption("(4, 4) is on none");
    page.choose(5, 5);
    page.expect_caption("Right");
    // Space plays and pauses, and does not choose the node that was clicked.
    page.choose_node("A7");
    page.choose_node("A7");
    for label in ["Pause", "Play"] {
        page.press(" ");
        page.expect_texts("#play", label);
        page.expect_caption("Right");
    }
    page.click("#next");
    page.expect_caption("One last BFS");
}

pub(super) fn play_waits_at_a_question(page: &Page) {
    page.open("step=nodes");
    // A minute of reading passes in a second.
    page.value("((wait) => window.setTimeout = (then, ms, ...rest) => wait(then, ms / 60, ...rest))(setTimeout)");
    page.click("#play");
    page.expect("location.hash.endsWith('ask-edge') && $('#play').textContent === 'Play'");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_new_wall_stops_every_line_and_a_saved_figure_is_at_rest() {
    let page = Page::served(Engine::Chromium, "step=wall");
    let crossings =
        "$$('.cell').flatMap((wall, at) => (wall.click(), $$('.cell').filter((cell) => {
        cell.dispatchEvent(new PointerEvent('pointermove', {bubbles: true}));
        const middle = new DOMPoint(at % 6 + 0.5, Math.floor(at / 6) + 0.5);
        return $$('#board line:is(.lit, .named)').some((line) => line.isPointInStroke(middle));
    }))).length";
    assert_eq!(page.value(crossings), 0);
    page.open("step=wall&wall=0.3");
    page.expect_caption("taken an allowed cell");

    page.open("step=turned");
    page.value("($('#next').click(), $('#save').click())");
    let moving = page.downloaded("bishops-nodes.svg");
    std::fs::remove_file(page.browser.folder.path().join("bishops-nodes.svg")).unwrap();
    page.open("step=nodes");
    page.click("#save");
    assert!(page.downloaded("bishops-nodes.svg") == moving);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_questions_are_answered_by_pointer_and_by_keyboard() {
    let page = Page::served(Engine::Chromium, "");
    questions_explain_wrong_answers(&page);
    page.open("step=ask-edge");
    page.choose(0, 0);
    page.press(&format!("{TAB}{DOWN}{ENTER}"));
    page.expect_caption("A2 does not pass");
    page.press(&format!("{DOWN}{DOWN} "));
    page.expect_caption("is on A4");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_figures_follow_the_pointer_and_the_captions() {
    let page = Page::served(Engine::Chromium, "step=search-undo");
    page.expect("$$('.piece').length === 6 && $$('#search .node.taken').length === 12");
    page.mouse(page.middle("$('.call .note').parentNode"), 0);
    page.expect("$$('.piece').length === 7 && $$('#search .node.taken').length === 14");

    let columns =
        "new Set($$('#graph .node').map((node) => node.transform.baseVal[0].matrix.e)).size";
    for (step, condition) in [
        (2, "!/A4|M0/.test($('main').innerText)".to_owned()),
        (6, format!("{columns} === 2")),
        (9, format!("{columns} === 4")),
        (14, "$$('#graph .edge').filter((edge) => getComputedStyle(edge).opacity === '1').length === 22".into()),
        (19, "$$('#graph .cross').map((cross) => cross.parentNode.querySelector('text').textContent).join() === 'A1,A2,A8'".into()),
    ] {
        page.open(&format!("step={step}"));
        page.expect(&condition);
    }

    page.open("board=.../.../...&step=wall");
    page.choose(1, 1);
    page.expect("$$('#graph .node').length === 12 && $$('#graph .split').length === 4");
    page.expect_count(".piece", 6);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_offline_file_keeps_a_title_as_text_and_saves_its_figures() {
    let page = Page::offline("", &format!("<img src=x onerror=alert(1)></script>\n{SAMPLE}"));
    page.expect(
        "$('#board-title').textContent.startsWith('<img') && !$('img') && $('#mode-edit').hidden",
    );
    page.open("lang=ko&step=proof");
    page.expect_caption("답은 7개");
    page.click("#save");
    let file = page.downloaded("bishops-proof.svg");
    assert!(!file.contains("var(") && !file.contains("class="));
    let texts = page.value(&format!(
        "[...new DOMParser().parseFromString({}, 'image/svg+xml').querySelectorAll('text')]
            .map((text) => text.textContent)",
        json!(file)
    ));
    assert!(
        ["4", "A4", "M-4", "금지 칸", "판", "그래프"]
            .iter()
            .all(|&text| texts.as_array().unwrap().contains(&text.into()))
    );
    assert_eq!(page.browser.send("/se/log", &json!({"type": "browser"})), json!([]));
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn an_empty_board_has_two_steps_and_a_large_one_a_table() {
    let page = Page::offline("", "1\n0");
    page.click("#next");
    page.expect_caption("the answer is 0");

    let page = Page::offline("", "forbidden 50 50");
    page.open("lang=en&step=4");
    page.expect("$('main').innerText.includes('the answer is 98') && !$('#next').offsetParent");
    page.expect_texts("#summary tr:last-child td:last-child", "98");
}
