//! Edit board.

use std::net::TcpListener;

use super::{BACKSPACE, DOWN, END, ENTER, Engine, Page, Server, Source, UP};
use crate::{SAMPLE, bishops};

#[track_caller]
fn expect_board(page: &Page, board: &str) {
    page.expect(&format!("location.hash.includes('board={board}&')"));
    page.expect_count(".cell.allowed", board.matches('.').count());
    page.expect_caption("The answer for this board");
}

/// As the browser pastes: the event, then the text in place of the selection.
pub(super) fn paste(page: &Page, text: &str) {
    page.value(&format!(
        "[$('#paste')].map((box) => (box.dispatchEvent(new Event('paste')),
            box.setRangeText({text:?}, box.selectionStart, box.selectionEnd, 'end'),
            box.dispatchEvent(new Event('input'))))"
    ));
}

fn pick(page: &Page, list: &str, value: &str) {
    page.value(&format!(
        "($('{list}').value = '{value}', $('{list}').dispatchEvent(new Event('change')))"
    ));
}

pub(super) fn a_drawing_comes_back(page: &Page) {
    page.open("board=...../...../...../...../.....&mode=edit");
    page.choose(0, 0);
    page.choose(4, 4);
    let drawing = "x..../...../...../...../....x";
    let changes: [&dyn Fn(); 3] =
        [&|| page.click("#random"), &|| pick(page, "#example", "trap"), &|| {
            page.value("$('#rows').focus()");
            page.press(DOWN);
        }];
    for change in changes {
        let ways_back: [&dyn Fn(); 2] = [&|| page.click("#undo"), &|| page.back()];
        for way_back in ways_back {
            expect_board(page, drawing);
            change();
            page.expect(&format!("!location.hash.includes('{drawing}')"));
            way_back();
        }
    }
    expect_board(page, drawing);
}

fn type_rows(page: &Page, keys: &str) {
    page.value("$('#rows').focus()");
    page.press(&format!("{END}{BACKSPACE}{BACKSPACE}{keys}"));
}

pub(super) fn a_size_counts_once_it_is_typed(page: &Page) {
    page.open("board=../.x/x.&mode=edit");
    page.choose(0, 0);
    for keys in ["25", "35", "0"] {
        type_rows(page, keys);
        page.expect("$('.wrong #remark')?.textContent.includes('20') === true");
        page.click("#caption");
        expect_board(page, "x./.x/x.");
        page.expect("$('#rows').value === '3'");
    }
    // The click that leaves the field counts too.
    type_rows(page, "10");
    page.choose(2, 1);
    expect_board(page, &format!("x./.x/xx{}", "/..".repeat(7)));
    for board in ["x./.x/xx", "x./.x/x.", "../.x/x."] {
        page.click("#undo");
        expect_board(page, board);
    }
}

pub(super) fn back_and_undo_agree(page: &Page) {
    page.open("board=..../..../..../....&mode=edit");
    page.choose(0, 0);
    page.choose(3, 3);
    let drawing = "x.../..../..../...x";
    type_rows(page, &format!("4{ENTER}{DOWN}{DOWN}{UP}{UP}{DOWN}"));
    expect_board(page, "x.../..../....");
    page.back();
    expect_board(page, drawing);

    page.click("#random");
    page.click("#language");
    page.back();
    page.expect(&format!("location.hash.includes('{drawing}&piece=bishop&lang=ko')"));
    page.click("#language");
    page.click("#undo");
    expect_board(page, "x.../..../..../....");

    page.value("Array.from({length: 45}, () => $('.cell:last-child').click())");
    page.reload();
    expect_board(page, drawing);
}

pub(super) fn what_is_on_screen_is_what_is_taught(page: &Page) {
    const SAMPLE_BOARD: &str = "..x../x.xxx/.x.x./.xxxx/.x...";
    let expect_lesson = |board: &str, piece: &str| {
        page.click("#start");
        page.expect(&format!("!!$('.lesson') && location.hash.includes('={board}&piece={piece}')"));
        page.click("#mode-edit");
    };
    page.open("mode=edit");
    for _ in 0..2 {
        paste(page, SAMPLE);
        expect_lesson(SAMPLE_BOARD, "bishop");
        page.choose(0, 0);
    }
    paste(page, "2\n1 1\n1 1");
    paste(page, SAMPLE);
    expect_board(page, SAMPLE_BOARD);
    page.click("#walls");
    expect_lesson(&SAMPLE_BOARD.replace('x', "w"), "bishop");
    paste(page, SAMPLE);
    pick(page, "#example", "trap");
    expect_lesson("x.x/.x./xxx", "bishop");

    // A text that names no piece takes the one that is chosen.
    for (chosen, flags, piece) in [
        ("bishop", "--piece rook --format board", "rook"),
        ("rook", "--format board", "bishop"),
        ("rook", "", "rook"),
    ] {
        pick(page, "#piece", chosen);
        let drawing = (!flags.is_empty()).then(|| bishops(flags, SAMPLE).with_code(0));
        paste(page, drawing.as_deref().unwrap_or(SAMPLE));
        expect_lesson(SAMPLE_BOARD, piece);
    }

    paste(page, "2\n1 1\n1 O");
    page.mouse(page.middle("$('#start')"), 2);
    page.expect("!!$('.edit #error:not([hidden])')");
    page.value("$('#paste').focus()");
    page.press(&format!("{BACKSPACE}0"));
    expect_board(page, "../.x");
    page.click("#undo");
    expect_board(page, SAMPLE_BOARD);
    page.expect("$('#error').hidden && $('#paste').value === ''");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_editor_outlives_its_server() {
    let mut page = Page::served(Engine::Chromium, "board=.../.../...&mode=edit");
    page.source = Source::Nothing;
    page.choose(0, 0);
    page.expect_count(".wrong #retry:not([hidden])", 1);
    page.choose(0, 1);
    page.expect("$$('.cell.forbidden').length === 2 && !!$('#editor').offsetParent");
    page.expect_count(".wrong #retry:not([hidden])", 1);

    let port = page.url.trim_end_matches('/').rsplit(':').next().unwrap();
    page.source = Source::Served(Server::on_port(port));
    expect_board(&page, "xx./.../...");
    page.expect("$('#remark').textContent === '' && $('#retry').hidden");

    page.source = Source::Nothing;
    paste(&page, "10\n11");
    page.expect("!$('#error').hidden");
    page.source = Source::Served(Server::on_port(port));
    expect_board(&page, ".x/..");
    page.expect("$('#error').hidden");

    // This one takes every request, and answers none.
    page.source = Source::Nothing;
    let _suspended = TcpListener::bind(format!("127.0.0.1:{port}")).unwrap();
    page.choose(0, 0);
    page.expect_count(".wrong #retry:not([hidden])", 1);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn no_edit_is_lost() {
    let page = Page::served(Engine::Chromium, "");
    a_drawing_comes_back(&page);
    a_size_counts_once_it_is_typed(&page);
    back_and_undo_agree(&page);
    what_is_on_screen_is_what_is_taught(&page);

    // Each answer of the server is held back for longer than the next.
    page.open("board=.../.../...&mode=edit");
    page.value(
        "((ask, delay) => window.fetch = (...request) => new Promise((done) =>
            setTimeout(done, delay -= 200)).then(() => ask(...request)))(fetch, 1000)",
    );
    page.value("$$('.cell').slice(0, 4).forEach((cell) => cell.click())");
    page.value("new Promise((done) => setTimeout(done, 1200))");
    expect_board(&page, "xxx/x../...");
    page.expect_caption("this board: 3");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_arrow_keys_go_through_the_examples() {
    let page = Page::served(Engine::Chromium, "mode=edit");
    page.expect_caption("this board: 9.");
    page.value("$('#example').focus()");
    for count in [7, 2, 16, 10, 2] {
        page.press(DOWN);
        page.expect_caption(&format!("this board: {count}."));
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_paste_keeps_its_title_or_is_refused_in_the_pages_language() {
    let page = Page::served(Engine::Chromium, "lang=ko&mode=edit");
    let place = "JSON.stringify($('.cell').getBoundingClientRect())";
    let before = page.value(place);
    for text in ["3\n1 1 0\n1 O 1\n0 1 1", "2\n1 2\n1 1"] {
        paste(&page, text);
        page.expect(
            "!$('#error').hidden && /[가-힣]/.test($('#error-text').innerText.split('\\n')[0])",
        );
        page.expect("!/--|[a-z]+ [a-z]+ [a-z]+/.test($('#error').innerText)");
        assert_eq!(page.value(place), before);
        paste(&page, "");
        page.expect("$('#error').hidden");
    }

    paste(&page, &format!("예제 입력 1\n{SAMPLE}"));
    page.expect_count(".piece", 7);
    page.choose(0, 0);
    page.reload();
    page.expect_texts("#board-title", "예제 입력 1");
    page.click("#download");
    let file = page.downloaded("bishops-lesson.html");
    assert!(file.contains(r#""live":false"#) && file.contains(r#""title":"예제 입력 1""#));
}
