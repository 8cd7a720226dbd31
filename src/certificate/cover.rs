//! Do these lines contain every allowed cell?

use super::line_set::LineSet;
use super::{Flaw, sweep};
use crate::bits::{self, BitMatrix};
use crate::board::{Board, Cell, Layout, Line, Piece};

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
            let covered = match sweep::covered_cells(board, walls, cover) {
                Some(covered) => covered,
                None => covered_between_walls(board, cover)?,
            };
            missed_in_grid(allowed, |row, cells| {
                let words = cells.iter_mut().zip(covered.row(row));
                words.for_each(|(cells, covered)| *cells &= !covered);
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

/// The plain twin of [`sweep::covered_cells`].
pub(super) fn covered_between_walls(board: &Board, cover: &[Line]) -> Result<BitMatrix, Flaw> {
    // Walking each line once bounds the work, however often a forged cover repeats it.
    let mut distinct = cover.to_vec();
    distinct.sort_unstable();
    distinct.dedup();
    let mut covered = BitMatrix::new(board.rows(), board.cols());
    for line in distinct {
        for cell in line.cells() {
            if board.is_wall(cell) {
                return Err(Flaw::NotALine(line));
            }
            covered.set(cell.row, cell.col);
        }
    }
    Ok(covered)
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
            let (mains_by_parity, mut places) = (&mains_by_parity, [[0; 2]; 2]);
            let cells_of = move |&sum: &u32| {
                let cell_in_col = move |col| Cell::new(sum - col, col);
                let first_col = sum.saturating_sub(last_row);
                // A step up the anti-diagonal is two main diagonals further.
                let [low, high] =
                    [first_col, sum.min(last_col)].map(|col| second.number(cell_in_col(col)));
                let parity = low as usize % 2;
                let (mains, [start, end]) = (&mains_by_parity[parity], &mut places[parity]);
                // Each bound turns around at most once, so these walks add up to O(lines).
                (*start, *end) = (walk_to(low, mains, *start), walk_to(high + 1, mains, *end));
                mains[*start..*end]
                    .iter()
                    .map(move |main| cell_in_col(first_col + (main - low) / 2))
            };
            first_allowed(board, uncovered(first, diagonals, None).iter().map(cells_of), holes)
        }
    }
}

/// The number of `sorted` that are below `bound`, found in single steps from a guess.
fn walk_to(bound: u32, sorted: &[u32], guess: usize) -> usize {
    let (before, after) = sorted.split_at(guess);
    guess + after.iter().take_while(|&&number| number < bound).count()
        - before.iter().rev().take_while(|&&number| number >= bound).count()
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
