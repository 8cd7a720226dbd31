//! Do these lines contain every allowed cell?

use std::collections::BTreeSet;

use super::line_set::LineSet;
use super::{Flaw, sweep};
use crate::base::bits::{self, BitMatrix};
use crate::board::{Board, Cell, Layout, Line, LineKind, Piece};

/// Checks that each line is real, and that together they contain every allowed cell.
pub(crate) fn verify_cover(board: &Board, cover: &[Line]) -> Result<(), Flaw> {
    let mut sets = board.piece().line_kinds().map(|kind| LineSet::empty(board, kind));
    for &line in cover {
        if !runs_from_end_to_end(board, line) {
            return Err(Flaw::NotALine(line));
        }
        sets[usize::from(line.kind == sets[1].kind)].insert(line.start);
    }
    let [first, second] = &sets;
    let missed = match (board.layout(), board.walls()) {
        (Layout::Grid(allowed), Some(walls)) => {
            let [first, second] =
                board.piece().line_kinds().map(|kind| covered(board, walls, cover, kind));
            let covered = [first?, second?];
            missed_in_grid(allowed, |row, cells| {
                for covered in covered.as_flattened() {
                    cells.iter_mut().zip(covered.row(row)).for_each(|(cells, it)| *cells &= !it);
                }
            })
        }
        (Layout::Grid(allowed), None) => missed_in_grid(
            allowed,
            #[inline(always)]
            |row, cells| {
                first.erase_from_row(row, cells);
                second.erase_from_row(row, cells);
            },
        ),
        (Layout::Allowed(cells), _) => {
            cells.iter().copied().find(|&cell| !(first.contains(cell) | second.contains(cell)))
        }
        (Layout::Forbidden(holes), _) => missed_among_holes(board, holes, &sets),
    };
    missed.map_or(Ok(()), |cell| Err(Flaw::Uncovered(cell)))
}

/// Whether the line is straight, in a direction of the piece, and can't be made any longer.
#[inline]
fn runs_from_end_to_end(board: &Board, Line { start, end, kind }: Line) -> bool {
    let (down, across) = kind.step();
    let drop = i64::from(end.row) - i64::from(start.row);
    let shift = i64::from(end.col) - i64::from(start.col);
    let steps = drop.abs().max(shift.abs());
    board.piece().line_kinds().contains(&kind)
        && board.contains(start)
        && board.contains(end)
        && (drop, shift) == (steps * i64::from(down), steps * i64::from(across))
        && board.open_neighbor(start, (-down, -across)).is_none()
        && board.open_neighbor(end, (down, across)).is_none()
}

/// The first cells of the lines of one kind, and their other cells. No line may pass a wall.
fn covered(
    board: &Board,
    walls: &BitMatrix,
    cover: &[Line],
    kind: LineKind,
) -> Result<[BitMatrix; 2], Flaw> {
    let lines = cover.iter().filter(|line| line.kind == kind);
    let (mut starts, mut steps) = (BitMatrix::new(board.rows(), board.cols()), 0);
    for &Line { start, end, .. } in lines.clone() {
        starts.set(start.row, start.col);
        steps += u64::from((end.row - start.row).max(end.col.abs_diff(start.col)));
    }
    let beyond = sweep::beyond(&starts, walls, kind);
    // The sweep stops at walls, so it takes fewer steps only if a line does not, or is repeated.
    if beyond.count_ones() != steps || starts.first_shared_with(walls).is_some() {
        let mut distinct = lines.collect::<BTreeSet<_>>().into_iter();
        if let Some(&line) = distinct.find(|line| line.cells().any(|cell| board.is_wall(cell))) {
            return Err(Flaw::NotALine(line));
        }
    }
    Ok([starts, beyond])
}

/// The first allowed cell that is left after `erase_covered` has been over its row.
fn missed_in_grid(allowed: &BitMatrix, erase_covered: impl Fn(u32, &mut [u64])) -> Option<Cell> {
    let mut cells = Vec::new();
    bits::vectorized(
        #[inline(always)]
        || {
            for row in 0..allowed.rows() {
                allowed.row(row).clone_into(&mut cells);
                erase_covered(row, &mut cells);
                if cells.iter().fold(0, |any, word| any | word) != 0 {
                    let (index, word) = (0..).zip(&cells).find(|&(_, &word)| word != 0)?;
                    return Some(Cell::new(row, index * 64 + word.trailing_zeros()));
                }
            }
            None
        },
    )
}

/// The uncovered cells are those where two uncovered lines cross.
fn missed_among_holes(
    board: &Board,
    holes: &[Cell],
    [first, second]: &[LineSet; 2],
) -> Option<Cell> {
    let (last_row, last_col) = (board.rows() - 1, board.cols() - 1);
    let uncovered = |set: &LineSet, lines: u32, parity: Option<u32>| -> Vec<u32> {
        let wanted = |&number: &u32| parity.is_none_or(|parity| number % 2 == parity);
        (0..lines).filter(wanted).filter(|&number| !set.contains_number(number)).collect()
    };
    let holes = holes.iter().filter(|&&hole| !(first.contains(hole) | second.contains(hole)));
    match board.piece() {
        Piece::Rook => {
            let (rows, cols) =
                (uncovered(first, board.rows(), None), uncovered(second, board.cols(), None));
            let cells_of = |&row| cols.iter().map(move |&col| Cell::new(row, col));
            first_allowed(board, rows.iter().map(cells_of), holes)
        }
        Piece::Bishop => {
            let diagonals = last_row + last_col + 1;
            let mains_by_parity = [0, 1].map(|parity| uncovered(second, diagonals, Some(parity)));

            let cells_of = |&sum: &u32| {
                let cell_in_col = move |col| Cell::new(sum - col, col);
                let first_col = sum.saturating_sub(last_row);
                // A step up the anti-diagonal is two main diagonals further.
                let [low, high] =
                    [first_col, sum.min(last_col)].map(|col| second.number(cell_in_col(col)));
                let mains = &mains_by_parity[low as usize % 2];
                let [start, end] =
                    [low, high + 1].map(|bound| mains.partition_point(|&main| main < bound));
                mains[start..end].iter().map(move |main| cell_in_col(first_col + (main - low) / 2))
            };
            first_allowed(board, uncovered(first, diagonals, None).iter().map(cells_of), holes)
        }
    }
}

/// The first allowed cell of these runs. `holes` are the forbidden cells among them, so a count
/// tells whether there is one, and the search passes no more cells than that.
fn first_allowed<'a>(
    board: &Board,
    runs: impl Iterator<Item = impl ExactSizeIterator<Item = Cell>> + Clone,
    holes: impl Iterator<Item = &'a Cell>,
) -> Option<Cell> {
    let cells: u64 = runs.clone().map(|run| run.len() as u64).sum();
    if cells == 0 || cells == holes.count() as u64 {
        return None;
    }
    runs.flatten().find(|&cell| board.is_allowed(cell))
}
