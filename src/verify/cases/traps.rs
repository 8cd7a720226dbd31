//! Boards that defeat programs which never take a choice back, or take back only a few.
//!
//! They were found by simulated annealing, as in `tests/bench/traps.rs`. A rule's tie-breaking
//! favors some corner, so each board is given in all eight orientations.

use super::case::Case;
use super::posing::allowing;
use crate::board::{Cell, Piece};
use crate::formats::Problem;

/// On each line: the piece, the name, and rows of `.`, `x` and `#` with `/` between them.
const TRAPS: &str = include_str!("traps.txt");

struct Trap {
    name: &'static str,
    side: u32,
    allowed: Vec<Cell>,
}

/// One of each trap first, and then their other orientations.
pub(super) fn traps(problem: Problem) -> Vec<Case> {
    let traps = match (problem.piece(), problem.has_forbidden()) {
        (Piece::Bishop, true) => stored("bishop", 'x'),
        (Piece::Bishop, false) => stored("rook", '#').iter().map(turned_for_bishops).collect(),
        (Piece::Rook, true) => stored("rook", 'x'),
        (Piece::Rook, false) => stored("rook", '#'),
    };
    let oriented = (0..8).flat_map(|orientation: u8| {
        traps.iter().map(move |Trap { name, side, allowed }| {
            let board = allowing(problem, (*side, *side), |Cell { row, col }| {
                let flip = |at, bit: u8| if orientation & bit == 0 { at } else { side - 1 - at };
                let (row, col) = (flip(row, 1), flip(col, 2));
                allowed.contains(&if orientation & 4 == 0 { (row, col) } else { (col, row) }.into())
            });
            Case::of(name, board)
        })
    });
    oriented.collect()
}

fn stored(piece: &str, blank: char) -> Vec<Trap> {
    let traps = TRAPS.lines().filter_map(|line| {
        let (name, rows) = line.strip_prefix(piece)?.trim().split_once(' ')?;
        let side = rows.find('/')? as u32;
        let open = rows.match_indices('.').map(|(at, _)| at as u32);
        let allowed = open.map(|at| Cell::new(at / (side + 1), at % (side + 1))).collect();
        rows.contains(blank).then_some(Trap { name, side, allowed })
    });
    traps.collect()
}

/// Turned by 45 degrees, rows and columns become diagonals.
fn turned_for_bishops(Trap { name, side, allowed }: &Trap) -> Trap {
    let turned = |&Cell { row, col }: &Cell| Cell::new(row + col, row + side - 1 - col);
    Trap { name, side: 2 * side - 1, allowed: allowed.iter().map(turned).collect() }
}
