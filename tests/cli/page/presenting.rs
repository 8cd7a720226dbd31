//! The keyboard, a clicker and the pointer.

use super::{END, Engine, PAGE_DOWN, PAGE_UP, Page, RIGHT, TAB, cell, generated};

#[track_caller]
fn expect_step(page: &Page, id: &str) {
    page.expect(&format!("location.hash.endsWith('step={id}')"));
}

pub(super) fn keys_present_wherever_the_last_click_was(page: &Page) {
    page.open("");
    page.click("#chapters button:nth-child(6)");
    page.press(&format!("{RIGHT}{RIGHT}{RIGHT} "));
    // Playing starts with the step that is shown.
    page.expect("$('#play').textContent === 'Pause' && location.hash.endsWith('phase2-layer0')");
    expect_step(page, "phase2-layer1");
    page.click("#scrubber");
    for label in ["Pause", "Play"] {
        page.press(" ");
        page.expect_texts("#play", label);
    }

    page.click("#chapters button:nth-child(3)");
    page.choose(1, 1);
    for (key, id) in
        [(RIGHT, "right-lines"), (PAGE_DOWN, "turned"), (PAGE_UP, "right-lines"), (END, "wall")]
    {
        page.press(key);
        expect_step(page, id);
    }
}

pub(super) fn a_figure_is_one_stop_and_lets_go_of_the_focus(page: &Page) {
    page.open(&format!("{}&step=ask-edge", generated("full --size 10", "x")));
    let mut lit = 0;
    let stops = (1..=15).find(|_| {
        page.press(TAB);
        lit += page.value("$$('#graph .node.lit').length").as_u64().unwrap();
        page.value("document.activeElement.id") == "next"
    });
    assert!(stops.is_some() && lit == 1, "{stops:?} stops, {lit} lit");
    page.expect(
        "[getComputedStyle($('#next'))].every((style) =>
            parseFloat(style.outlineOffset) > 0 && style.outlineColor !== style.backgroundColor)",
    );
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_keys_present_and_still_serve_those_who_tab() {
    let page = Page::served(Engine::Chromium, "");
    keys_present_wherever_the_last_click_was(&page);
    a_figure_is_one_stop_and_lets_go_of_the_focus(&page);

    page.open("");
    page.click("#chapters button:nth-child(9)");
    page.press(&format!("{TAB}{RIGHT} "));
    page.expect_caption("wall on (0, 1)");
}

#[test]
#[ignore = "needs Chromium and chromedriver"]
fn the_pointer_lights_what_it_is_on() {
    let page = Page::served(
        Engine::Chromium,
        &format!("{}&step=why-few", generated("full --size 10", "x")),
    );
    let misses = "$$('#graph .edge.taken').flatMap((edge) => [0.21, 0.37, 0.58, 0.79].filter((share) => {
        const [line, box] = [edge.lastChild, $('#graph').getBoundingClientRect()];
        const along = (axis) => (1 - share) * line.getAttribute(axis + 1) + share * line.getAttribute(axis + 2);
        const place = {clientX: box.x + along('x'), clientY: box.y + along('y'), bubbles: true};
        document.elementFromPoint(place.clientX, place.clientY).dispatchEvent(new PointerEvent('pointermove', place));
        return !edge.matches('.lit');
    })).length";
    page.expect_count("#graph .edge.taken", 18);
    assert_eq!(page.value(misses), 0);

    // Nodes that are not drawn do not answer.
    page.open("step=3");
    let answers = "Array.from({length: 2500}, (_, at) => {
        const box = $('#graph').getBoundingClientRect();
        const place = {clientX: box.x + box.width * (at % 50) / 50, clientY: box.y + box.height * at / 2500, bubbles: true};
        document.elementFromPoint(place.clientX, place.clientY).dispatchEvent(new PointerEvent('pointermove', place));
        return $('#readout').textContent;
    }).filter(Boolean)";
    page.expect(&format!(
        "[{answers}].every((all) => all.length && all.every((text) => text[0] === '('))"
    ));

    let walled = generated("random --size 8", "w");
    page.open(&format!("{walled}&step=4"));
    page.expect("['4a', '4b', '4c'].every((name) => $$('.number').some((text) => text.textContent === name))");
    page.open(&format!("{walled}&step=6"));
    page.mouse(page.middle(&format!("$({:?})", cell(0, 4))), 0);
    page.expect_texts("#graph .node:not([display=none]) text", "A4a,M-4a");
    page.expect("$$('#graph .block').length === $$('.cell.wall').length");
}
