//! The lesson as one self-contained page.

use super::lesson::{Lesson, MAX_DRAWN_SIDE};
use super::squares::TOUR;
use crate::board::Piece;
use crate::formats::write::outline;

const STYLES: [&str; 7] = [
    include_str!("style/theme.css"),
    include_str!("style/frame.css"),
    include_str!("style/board.css"),
    include_str!("style/figures.css"),
    include_str!("style/panels.css"),
    include_str!("style/code.css"),
    include_str!("style/screens.css"),
];

/// Each after those that it imports.
pub(super) const MODULES: [&str; 32] = [
    include_str!("dom.js"),
    include_str!("model.js"),
    include_str!("words.js"),
    include_str!("keys.js"),
    include_str!("state/link.js"),
    include_str!("state/address.js"),
    include_str!("state/store.js"),
    include_str!("state/server.js"),
    include_str!("practice.js"),
    include_str!("questions.js"),
    include_str!("scene.js"),
    include_str!("figures/labels.js"),
    include_str!("figures/shapes.js"),
    include_str!("figures/board.js"),
    include_str!("figures/layout.js"),
    include_str!("figures/graph.js"),
    include_str!("figures/search.js"),
    include_str!("figures/charts.js"),
    include_str!("figures/legend.js"),
    include_str!("figures/save.js"),
    include_str!("figures/stage.js"),
    include_str!("frame.js"),
    include_str!("paste.js"),
    include_str!("editor.js"),
    include_str!("code/model.js"),
    include_str!("code/packs.js"),
    include_str!("code/judging.js"),
    include_str!("code/draft.js"),
    include_str!("code/calls.js"),
    include_str!("code/report.js"),
    include_str!("code/bench.js"),
    include_str!("main.js"),
];

/// `is_live` turns on the editor, which needs the routes: from a server, or from `.ci/site`.
pub(crate) fn html(lesson: &Lesson, is_live: bool) -> String {
    // Joined into one module, the files need no imports.
    let mut is_import = false;
    let lines = MODULES.iter().flat_map(|module| module.lines()).filter(|line| {
        let skips = is_import || line.starts_with("import ");
        is_import = skips && !line.ends_with(';');
        !skips
    });
    let data = serde_json::json!({
        "lesson": lesson, "language": lesson.outline.language, "live": is_live,
        "maxSide": MAX_DRAWN_SIDE, "tour": TOUR,
    });
    // The data goes in last and has no `<`, so a title can't act as markup or as a slot.
    include_str!("index.html")
        .replacen("/*bishop*/", outline(Piece::Bishop), 1)
        .replacen("/*rook*/", outline(Piece::Rook), 1)
        .replacen("/*style*/", &STYLES.concat(), 1)
        .replacen("/*script*/", &lines.collect::<Vec<_>>().join("\n"), 1)
        .replacen("\"data\"</script>", &(data.to_string().replace('<', "\\u003c") + "</script>"), 1)
}
