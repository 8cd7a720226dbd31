//! Try it yourself.

use super::{ENTER, Engine, Page, RIGHT, TAB, cell};

const STUCK: &str = "mode=practice&pieces=0.1,0.3,0.4,1.1,3.2,4.2,5.2";

pub(super) fn a_hint_is_followed_by_hand(page: &Page) {
    let [take, one, other] = [(3, 2), (5, 4), (5, 0)];
    for order in [[take, one, other], [take, other, one], [one, other, take], [other, take, one]] {
        page.open(STUCK);
        page.expect_caption("It is not maximum");
        page.click("#hint");
        page.expect_count(".cell[aria-label*='+ put down']", 2);
        page.expect_count(&format!("{}[aria-label*='− take away']", cell(3, 2)), 1);
        let mut puts = 2;
        for (row, col) in order {
            page.choose(row, col);
            puts -= usize::from((row, col) != take);
            page.expect_count("#board .mark.put", puts);
            page.expect_count("#board .mark.take", 0);
        }
        page.expect_count(".piece", 8);
    }
}

pub(super) fn work_survives_a_reload_and_is_undone(page: &Page) {
    page.open("");
    page.click("#mode-practice");
    page.expect_texts("#placed", "Placed: 0");
    page.choose(0, 1);
    page.choose(2, 2);
    page.mouse(page.middle("$('#hint')"), 2);
    page.reload();
    page.expect("$$('.practice .piece').length === 2 && $$('#board .mark.put').length === 1");
    for (button, pieces) in [("#apply", 3), ("#clear", 0), ("#undo", 3), ("#undo", 2), ("#redo", 3)]
    {
        page.click(button);
        page.expect_count(".piece", pieces);
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn hints_reloads_and_undo() {
    let page = Page::served(Engine::Chromium, "");
    a_hint_is_followed_by_hand(&page);
    work_survives_a_reload_and_is_undone(&page);
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_maximum_tells_its_proof_its_number_and_why_no_more_fit() {
    let page = Page::offline("--walls=#", "x.x\n.x.\nxx#");
    page.click("#mode-practice");
    page.press(&format!("{TAB}{TAB}{RIGHT}{ENTER}"));
    page.expect_caption("It is not maximum");
    page.click("#hint");
    page.click("#apply");
    page.expect_caption("2 is the maximum");
    page.expect_caption("There is 1 maximum placement");
    page.expect_count("#board line.cover", 2);
    page.expect_count("#board .mark.forced", 2);

    page.choose(0, 1);
    page.expect_caption("(0, 1) is attacked by the bishop on (1, ");
    page.expect_caption("There is 1 maximum placement");
    page.expect_count("#board :is(line.cover, .mark.forced)", 4);
    page.expect("$$('.ring.named').length === 2 && $$('#board line.named').length === 1");
    page.choose(0, 0);
    page.expect_caption("(0, 0) is forbidden");
    page.choose(2, 2);
    page.expect_caption("(2, 2) is a wall");
}
