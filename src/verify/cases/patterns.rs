//! The boards that are the same for every seed, each drawn by a rule.

use super::case::Case;
use super::posing::{Shape, allowing, posed};
use crate::board::{Cell, Color, Piece, Square};
use crate::formats::Problem;

/// A name, and whether a cell is allowed, given the last cell.
#[derive(Clone, Copy)]
pub(super) struct Pattern(&'static str, fn(Cell, Cell) -> bool);

pub(super) const EMPTY: Pattern = Pattern("empty", |_, _| false);
pub(super) const CORNERS: Pattern = Pattern("corners", is_corner);
pub(super) const ONE_CORNER: [Pattern; 4] = [
    Pattern("bottom-right", |cell, last| cell == last),
    Pattern("bottom-left", |cell, last| cell == Cell::new(last.row, 0)),
    Pattern("top-right", |cell, last| cell == Cell::new(0, last.col)),
    Pattern("top-left", |cell, _| cell == Cell::new(0, 0)),
];
/// The lines through the corners are the first and the last entries of a program's tables.
pub(super) const TWO_CORNERS: [Pattern; 6] = [
    Pattern("bottom-corners", |cell, last| is_corner(cell, last) && cell.row > 0),
    Pattern("right-corners", |cell, last| is_corner(cell, last) && cell.col > 0),
    Pattern("top-corners", |cell, last| is_corner(cell, last) && cell.row == 0),
    Pattern("left-corners", |cell, last| is_corner(cell, last) && cell.col == 0),
    Pattern("far-corners", |cell, last| is_corner(cell, last) && (cell.row > 0) == (cell.col > 0)),
    Pattern("far-corners", |cell, last| is_corner(cell, last) && (cell.row > 0) != (cell.col > 0)),
];
pub(super) const ONE_COLOR: [Pattern; 2] = [
    Pattern("even-color", |cell, _| cell.color() == Color::Even),
    Pattern("odd-color", |cell, _| cell.color() == Color::Odd),
];
pub(super) const FULL: Pattern = Pattern("full", |_, _| true);
/// The bound of a full board is out of reach here, so a search that stops at it never stops early.
pub(super) const NO_EARLY_EXIT: [Pattern; 2] = [
    Pattern("no-corners", |cell, last| !is_corner(cell, last)),
    Pattern("no-top-left", |cell, _| cell.row + cell.col > 1),
];
pub(super) const ONE_LINE_LOST: [Pattern; 2] = [
    Pattern("no-first-row", |cell, _| cell.row > 0),
    Pattern("no-last-column", |cell, last| cell.col < last.col),
];
/// For bishops. One part of the board has few main diagonals, and the other few anti-diagonals. A
/// bound that counts the lines of the whole board stays far too high, and so cuts nothing off. The
/// second part is thinned, so that a search which takes short diagonals first meets it early.
pub(super) const TWO_BOTTLENECKS: Pattern = Pattern("two-bottlenecks", |cell, last| {
    let [anti, main] = [cell.row + cell.col, cell.row + last.col - cell.col].map(|line| line / 2);
    match (anti % 5 < 3, main % 3 == 0) {
        (true, true) => true,
        (false, false) => (anti + main) % 3 == 0,
        _ => false,
    }
});

/// Only the cells of one best placement on the full board. Every line is needed, so two lines that
/// share an entry of a table cost a piece.
pub(super) fn every_line(piece: Piece) -> &'static [Pattern] {
    const NAME: &str = "every-line";
    match piece {
        Piece::Bishop => &[
            Pattern(NAME, |at, last| at.row == last.row || at.row == 0 && !is_corner(at, last)),
            Pattern(NAME, |at, last| at.col == last.col || at.col == 0 && !is_corner(at, last)),
            Pattern(NAME, |at, last| at.row == 0 || at.row == last.row && !is_corner(at, last)),
            Pattern(NAME, |at, last| at.col == 0 || at.col == last.col && !is_corner(at, last)),
        ],
        Piece::Rook => &[
            Pattern(NAME, |at, _| at.row == at.col),
            Pattern(NAME, |at, last| at.row + at.col == last.col),
        ],
    }
}

fn is_corner(cell: Cell, last: Cell) -> bool {
    [0, last.row].contains(&cell.row) && [0, last.col].contains(&cell.col)
}

impl Pattern {
    pub(super) fn case(self, problem: Problem, (rows, cols): Shape) -> Case {
        /// The weight of a larger board is scaled from one of this side.
        const COUNTED_SIDE: u32 = 32;
        let Self(name, is_allowed) = self;
        let draw = move |shape @ (rows, cols): Shape| {
            allowing(problem, shape, |cell| is_allowed(cell, Cell::new(rows - 1, cols - 1)))
        };
        let counted = draw((rows.min(COUNTED_SIDE), cols.min(COUNTED_SIDE)));
        let weight = match counted.allowed_count() {
            corners @ ..=4 => corners,
            cells => cells * u64::from(rows * cols) / counted.area(),
        };
        Case::drawn(name, rows.max(cols), weight, move || draw((rows, cols)))
    }
}

/// Walls leave each open cell two lines to itself, which is the most that a table must hold.
pub(super) fn most_lines(problem: Problem, side: u32) -> Option<Case> {
    let is_open = move |cell: Cell| match problem.piece() {
        Piece::Bishop => cell.row.is_multiple_of(2),
        Piece::Rook => cell.color() == Color::Even,
    };
    let square = move |cell| if is_open(cell) { Square::Allowed } else { Square::Wall };
    let draw = move || posed(problem, (side, side), square);
    problem.has_walls().then(|| Case::drawn("most-lines", side, u64::from(side).pow(2) / 2, draw))
}
