//! Boards as pictures. A worksheet draws the same boards, and restyles them for print.

use maud::{Markup, html};

use super::{Pieces, outline};
use crate::base::messages::{Language, Say, messages};
use crate::board::{Board, Cell, Line, LineKind, Piece, Square};
use crate::solve::Solution;

/// The side of a cell, in the units of a picture.
pub(crate) const CELL: f64 = 10.0;
const MARGIN: f64 = 6.0;
const PIXELS_PER_UNIT: f64 = 5.6;
const MAX_PIXELS: f64 = 1600.0;
/// Past this side, the numbers of the rows and columns would be too small to read.
const MAX_NUMBERED_SIDE: u32 = 60;
const INK: &str = "#39424e";

/// The closed cells and the frame of a board, with `marks` on them. The rows are numbered on the
/// left and the columns above, or on the far side where `is_far` says so.
pub(crate) fn board(board: &Board, marks: &Markup, is_far: [bool; 2]) -> Markup {
    let [width, height] = extent(board);
    let [x, y] = [(width, is_far[0]), (height, is_far[1])]
        .map(|(side, is_far)| if is_far { side + 3.0 } else { -3.0 });
    let middle = |at: u32| CELL * (f64::from(at) + 0.5);
    html! {
        @for square in [Square::Forbidden, Square::Wall] {
            (on_cells(square.name(), board.cells().filter(|&cell| board.square(cell) == Some(square))))
        }
        rect.frame width=(width) height=(height) fill="none" stroke=(INK) stroke-width="0.3" {}
        @if board.longer_side() <= MAX_NUMBERED_SIDE {
            g.index font-size="2.8" text-anchor="middle" fill="#5b6673" {
                @for row in 0..board.rows() { text x=(x) y=(middle(row)) dy=".35em" { (row) } }
                @for col in 0..board.cols() { text x=(middle(col)) y=(y) dy=".35em" { (col) } }
            }
        }
        (marks)
    }
}

pub(crate) fn extent(board: &Board) -> [f64; 2] {
    [board.cols(), board.rows()].map(|side| CELL * f64::from(side))
}

/// The shape with this id on each of the cells.
pub(crate) fn on_cells(id: &str, cells: impl IntoIterator<Item = Cell>) -> Markup {
    html! {
        @for Cell { row, col } in cells {
            use href={ "#" (id) } x=(CELL * f64::from(col)) y=(CELL * f64::from(row)) {} "\n"
        }
    }
}

/// The center of the cell that lies `steps` along a line of this kind from `cell`.
pub(crate) fn center(cell: Cell, kind: LineKind, steps: f64) -> (f64, f64) {
    let (down, across) = kind.step();
    let along = |at: u32, step: i32| CELL * (f64::from(at) + 0.5 + steps * f64::from(step));
    (along(cell.col, across), along(cell.row, down))
}

/// A stroke along a line, which reaches so far past the centers of its end cells.
pub(crate) fn stroke(
    class: &str,
    Line { start, end, kind }: Line,
    [before, after]: [f64; 2],
) -> Markup {
    let ((x1, y1), (x2, y2)) = (center(start, kind, -before), center(end, kind, after));
    html! { line class=(class) x1=(x1) y1=(y1) x2=(x2) y2=(y2) {} "\n" }
}

/// Running past the end cells' centers shows the direction even of a line of one cell.
pub(crate) fn cover(lines: &[Line]) -> Markup {
    html! {
        g stroke="#e69f00" stroke-opacity=".75" stroke-width="1.2" stroke-linecap="round" {
            @for &line in lines { (stroke("cover", line, [0.375; 2])) }
        }
    }
}

/// One picture in a file: its size in pixels, its `viewBox`, and what is in it.
pub(crate) struct Panel {
    pub(crate) pixels: [f64; 2],
    pub(crate) view: String,
    pub(crate) content: Markup,
}

impl Panel {
    pub(crate) fn of(of: &Board, title: &str, marks: &Markup) -> Self {
        let [width, height] = extent(of).map(|side| side + 2.0 * MARGIN);
        let scale = PIXELS_PER_UNIT.min(MAX_PIXELS / width.max(height));
        Self {
            pixels: [width, height].map(|side| (side * scale).ceil()),
            view: format!("-{MARGIN} -{MARGIN} {width} {height}"),
            content: html! {
                title { (title) }
                rect width=(extent(of)[0]) height=(extent(of)[1]) fill="url(#allowed)" {}
                (board(of, marks, [false; 2]))
            },
        }
    }

    pub(crate) fn of_solution(board: &Board, solution: &Solution, language: Language) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let pieces = Pieces::new(solution.count(), board.piece());
        let title = match solution.cover() {
            Some(_) => Caption::CoveredBoard { pieces, rows, cols },
            None => Caption::Board { pieces, rows, cols },
        };
        let marks = html! {
            (cover(solution.cover().unwrap_or_default()))
            (on_cells(board.piece().name(), solution.placement().iter().copied()))
        };
        Self::of(board, &title.say(language), &marks)
    }
}

/// A whole file, with the panels one below the other.
pub(crate) fn file(panels: &[Panel]) -> String {
    let width = panels.iter().map(|panel| panel.pixels[0]).fold(0.0, f64::max);
    let mut height = 0.0;
    let tops: Vec<f64> = panels
        .iter()
        .map(|panel| {
            height += panel.pixels[1];
            height - panel.pixels[1]
        })
        .collect();
    let file = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } font-family="sans-serif" {
            (shapes()) "\n"
            rect width=(width) height=(height) fill="#fff" {}
            @for (Panel { pixels: [width, height], view, content }, top) in panels.iter().zip(tops) {
                svg role="img" y=(top) width=(width) height=(height) viewBox=(view) { (content) }
            }
        } "\n"
    };
    file.into_string()
}

/// What [`on_cells`] can draw.
pub(crate) fn shapes() -> Markup {
    html! {
        defs {
            pattern #allowed width="20" height="20" patternUnits="userSpaceOnUse" {
                rect width="20" height="20" fill="#fbf7ee" {}
                path d="M10 0H20V10H0V20H10Z" fill="#e9dfc8" {}
            }
            g #forbidden {
                rect width="10" height="10" fill="#b4bcc6" {}
                path d="M3.8 3.8l2.4 2.4m0-2.4l-2.4 2.4" stroke="#7c8794" stroke-width=".5" {}
            }
            rect #wall width="10" height="10" fill=(INK) {}
            circle #sometimes cx="5" cy="5" r="2.2" fill="#fff" stroke="#b86e00" {}
            path #never d="M3.8 5h2.4" stroke=(INK) stroke-width=".6" stroke-linecap="round" {}
            @for piece in Piece::ALL {
                path id=(piece) d=(outline(piece)) transform="scale(.1)" fill="#0b5a8f" stroke="#fff"
                    stroke-width="5" stroke-linejoin="round" paint-order="stroke" {}
            }
        }
    }
}

messages!(
    Caption {
        Board { pieces: Pieces, rows: u32, cols: u32 } =>
            "{pieces} on a {rows} × {cols} board", "{rows} × {cols} 판 위의 {pieces}";
        CoveredBoard { pieces: Pieces, rows: u32, cols: u32 } =>
            "{pieces} on a {rows} × {cols} board. The same number of orange lines covers every allowed cell",
            "{rows} × {cols} 판 위의 {pieces}. 같은 수의 주황색 선이 놓을 수 있는 칸을 모두 덮습니다";
    }
);
