//! The pictures of a worksheet. Its style sheet makes them black and white.

use maud::{Markup, html};

use super::Exercise;
use crate::board::{Board, Line, LineKind};
use crate::formats::write::svg::{self, CELL};

/// In millimeters. The graph is as high as the page has room for.
const GRAPH_WIDTH: f64 = 180.0;
const NODE_RADIUS: f64 = 3.3;
const WIDEST_NODE_PITCH: f64 = 17.0;

/// The board with `marks` on it, and its rows numbered on the left or on the right.
pub(super) fn board(board: &Board, marks: &Markup, on_right: bool) -> Markup {
    // Every board gets a square of the same size, and a tiny one is not blown up to fill it.
    let extent = CELL * (f64::from(board.longer_side().max(4)) + 1.7);
    let left = if on_right { -10.5 } else { -6.5 };
    let [width, height] = svg::extent(board);
    html! {
        svg.board viewBox={ (left) " -10.5 " (extent) " " (extent) } {
            path.grid d={
                @for row in 1..board.rows() { "M0 " (CELL * f64::from(row)) "h" (width) }
                @for col in 1..board.cols() { "M" (CELL * f64::from(col)) " 0v" (height) }
            } {}
            (svg::board(board, marks, [on_right, true]))
        }
    }
}

/// The lines of one side, each with a circle for its number just before its first cell.
pub(super) fn numbering(exercise: &Exercise, side: usize, is_filled: bool) -> Markup {
    let nodes = || exercise.graph.nodes.iter().filter(|node| node.side == side);
    let marks = html! {
        @for node in nodes() { (svg::stroke("guide", node.line, [1.0, 0.25])) }
        @for node in nodes() {
            @let (x, y) = svg::center(node.line.start, node.line.kind, -1.0);
            circle cx=(x) cy=(y) r="4.4" {}
            @if is_filled { text.number x=(x) y=(y) dy=".35em" { (&node.name[1..]) } }
        }
    };
    let kind = exercise.board.piece().line_kinds()[side];
    board(&exercise.board, &marks, matches!(kind, LineKind::Main | LineKind::Row))
}

/// The nodes in two rows. With the `cover` of an answer, also the edges.
pub(super) fn graph(exercise: &Exercise, cover: Option<&[Line]>) -> Markup {
    let Exercise { graph, greedy, best, .. } = exercise;
    let across = places(exercise);
    let place = |id: usize| (format!("{:.2}mm", across[id]), ["0", "100%"][graph.nodes[id].side]);
    let look = |edge| match (greedy.contains(&edge), best.contains(&edge)) {
        (true, _) => "greedy",
        (_, true) => "added",
        _ => "edge",
    };
    html! {
        div.graph { svg {
            @for (id, edge) in graph.edges.iter().enumerate().filter(|_| cover.is_some()) {
                @let [(x1, y1), (x2, y2)] = edge.ends().map(place);
                line class=(look(id)) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {}
            }
            @for (id, node) in graph.nodes.iter().enumerate() {
                @let (x, y) = place(id);
                g.covering[cover.is_some_and(|cover| cover.contains(&node.line))] {
                    circle cx=(x) cy=(y) r={ (NODE_RADIUS) "mm" } {}
                    text.long[node.name.len() > 3] x=(x) y=(y) dy=".35em" { (node.name) }
                }
            }
        } }
    }
}

/// How far across each node stands. Each color has its own stretch of the page, as wide as the
/// longer of its two rows needs, if there is room for that.
fn places(exercise: &Exercise) -> Vec<f64> {
    let nodes = &exercise.graph.nodes;
    let count =
        |side, part| nodes.iter().filter(|it| (it.side, it.part) == (side, part)).count() as f64;
    let [even, odd] = [0, 1].map(|part| count(0, part).max(count(1, part)));
    let pitch = WIDEST_NODE_PITCH.min(GRAPH_WIDTH / (even + odd));
    let mut places = vec![0.0; nodes.len()];
    for side in 0..2 {
        let (evens, odds) = (count(side, 0), count(side, 1));
        for (id, index) in exercise.side(side).into_iter().zip((0..).map(f64::from)) {
            let spare = if index < evens {
                (even - evens) / 2.0
            } else {
                even - evens + (odd - odds) / 2.0
            };
            places[id] = if pitch < 2.0 * NODE_RADIUS + 0.3 {
                GRAPH_WIDTH * (index + 0.5) / (evens + odds)
            } else {
                GRAPH_WIDTH / 2.0 + pitch * (spare + index + 0.5 - f64::midpoint(even, odd))
            };
        }
    }
    places
}
