//! Links, old and new.

use super::{Engine, Page};

pub(super) fn a_broken_link_says_so_and_is_kept(page: &Page) {
    for (hash, words) in [
        ("board=x.x/.x.", "may have been cut off"),
        ("board=", "board is missing"),
        ("boar=x.x/.x./xxx", "does not know: boar"),
        ("board=x.x/.x./xx", "differ in length"),
        ("board=x.x/.x./xxx&piece=queen", "piece=queen"),
        ("board=x.x/.q./xxx", "not a cell: “q”"),
        ("size=3x2&board=x./.x", "its board is 2x2"),
        ("size=1x2&board=x.", "names its piece"),
        ("size=3x", "size=3x"),
        ("board=x.x/.x./xx&lang=ko", "길이가 다릅니다"),
    ] {
        page.open(hash);
        page.expect(&format!("$('#obstacle').innerText.includes('{words}')"));
        page.expect(&format!("location.hash === '#{hash}' && !$('#stage').offsetParent"));
    }
    page.click("#leave");
    page.expect_caption("6 × 6");
}

pub(super) fn a_damaged_part_is_left_out(page: &Page) {
    for part in
        ["step=greedy-pa", "step=", "step=Cover!", "ste", "lang=k", "pieces=0.1,1.0", "wall=9.9"]
    {
        page.open(&format!("size=3x3&board=x.x/.x./xxx&piece=bishop&{part}"));
        page.expect(&format!("$('.wrong #remark')?.textContent.includes('{part}') === true"));
        page.expect_count(".lesson .cell.allowed", 3);
        page.click("#next");
        page.expect("location.hash.endsWith('lang=en&step=attacks') && !$('.wrong')");
    }
}

pub(super) fn a_link_may_name_a_chapter_and_is_told_of_a_step_too_many(page: &Page) {
    page.open("step=graph");
    page.expect("$('#chapters [aria-current=true] b').textContent === '4' && !$('.wrong')");
    page.open("step=9999");
    page.expect_caption("9999");
    page.expect("$('#next').ariaDisabled === 'true'");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn a_link_from_a_file_with_one_board_opens_no_other() {
    let live = Page::served(Engine::Chromium, "");
    for (board, shown) in [("10\n11", ".lesson .cell.allowed"), ("forbidden 50 50", ".blocked")] {
        let fixed = Page::offline("--piece rook", board);
        let hash = fixed.value("location.hash.slice(1)");
        live.open(hash.as_str().unwrap());
        live.expect_count(shown, if shown == ".blocked" { 1 } else { 3 });
        fixed.open(hash.as_str().unwrap());
        fixed.expect("!$('.blocked')");
    }
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn links_open_what_they_hold_or_say_why_not() {
    let page = Page::served(Engine::Chromium, "");
    a_broken_link_says_so_and_is_kept(&page);
    a_damaged_part_is_left_out(&page);
    a_link_may_name_a_chapter_and_is_told_of_a_step_too_many(&page);
    released_links_open(&page);
}

pub(super) fn released_links_open(page: &Page) {
    // Links in the first format, which must open in every release.
    for (hash, words) in [
        ("board=.w./x..&piece=rook&lang=en&step=2", "A rook attacks"),
        ("board=x.x/.x./xxx", "3 allowed cells"),
        ("lang=en&step=16", "Phase 2: the BFS starts"),
        ("lang=ko&step=33", "답은 9개"),
        ("step=35", "A wall on (2, 2)"),
        ("step=99", "A wall on (2, 2)"),
    ] {
        page.open(hash);
        page.expect_caption(words);
    }
    page.open("board=.w./x..&piece=rook&lang=en&step=2");
    page.click("#next");
    page.expect("location.hash === '#size=2x3&board=.w./x..&piece=rook&lang=en&step=segments'");
    page.reload();
    page.expect_caption("This board has walls");
}
