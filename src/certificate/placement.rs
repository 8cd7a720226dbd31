//! Is every piece on an allowed cell, and safe from the others?

use super::line_set::LineSet;
use super::{Flaw, sweep};
use crate::base::bits::BitMatrix;
use crate::board::{Board, Cell, Layout, LineKind};

/// Checks that the placement is valid, without asking whether it is maximum.
pub(crate) fn verify_placement(board: &Board, placement: &[Cell]) -> Result<(), Flaw> {
    if let Some(cell) = first_misplaced(board, placement) {
        return Err(if board.contains(cell) {
            Flaw::Forbidden(cell)
        } else {
            Flaw::OffBoard(cell)
        });
    }
    let mut kinds = board.piece().line_kinds().into_iter();
    let attack = match board.walls() {
        None => kinds.find_map(|kind| attack_on_whole_line(board, placement, kind)),
        Some(walls) => {
            let pieces = occupied(board, placement)?;
            kinds.find_map(|kind| attack_between_walls(board, walls, &pieces, kind))
        }
    };
    match attack {
        Some((first, second)) if first == second => Err(Flaw::Repeated(first)),
        Some((first, second)) => Err(Flaw::Attack(first, second)),
        None => Ok(()),
    }
}

/// The first piece that is not on an allowed cell.
fn first_misplaced(board: &Board, placement: &[Cell]) -> Option<Cell> {
    let mut pieces = placement.iter().copied();
    match board.layout() {
        // One walk along two sorted lists saves a binary search for each piece.
        layout @ (Layout::Allowed(list) | Layout::Forbidden(list))
            if placement.is_sorted_by_key(|cell| cell.reading_order()) =>
        {
            let (must_be_listed, mut next) = (matches!(layout, Layout::Allowed(_)), 0);
            pieces.find(|&piece| {
                while list
                    .get(next)
                    .is_some_and(|cell| cell.reading_order() < piece.reading_order())
                {
                    next += 1;
                }
                !board.contains(piece) || (list.get(next) == Some(&piece)) != must_be_listed
            })
        }
        _ => pieces.find(|&piece| !board.is_allowed(piece)),
    }
}

fn attack_on_whole_line(board: &Board, placement: &[Cell], kind: LineKind) -> Option<(Cell, Cell)> {
    let mut taken = LineSet::empty(board, kind);
    let cell = *placement.iter().find(|&&cell| !taken.insert(cell))?;
    let earlier = placement.iter().find(|&&other| taken.number(other) == taken.number(cell))?;
    Some((*earlier, cell))
}

fn occupied(board: &Board, placement: &[Cell]) -> Result<BitMatrix, Flaw> {
    let mut pieces = BitMatrix::new(board.rows(), board.cols());
    for &cell in placement {
        if pieces.get(cell.row, cell.col) {
            return Err(Flaw::Repeated(cell));
        }
        pieces.set(cell.row, cell.col);
    }
    Ok(pieces)
}

fn attack_between_walls(
    board: &Board,
    walls: &BitMatrix,
    pieces: &BitMatrix,
    kind: LineKind,
) -> Option<(Cell, Cell)> {
    // Attacks are mutual, so looking one way along each line is enough.
    let target = Cell::from(sweep::beyond(pieces, walls, kind).first_shared_with(pieces)?);
    let (down, across) = kind.step();
    let back = std::iter::successors(Some(target), |&at| board.open_neighbor(at, (-down, -across)));
    Some((back.skip(1).find(|at| pieces.get(at.row, at.col))?, target))
}
