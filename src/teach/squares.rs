//! A small board as rows of `.` (allowed), `x` (forbidden) and `#` (a wall), as the page holds it.
//! Nothing about this form is guessed, so a link means the same board in every release.

use crate::board::{Board, Cell, Square};

/// The board whose rows are separated by `/`.
pub(crate) fn parse(text: &str) -> Option<Board> {
    let square = |symbol| Square::ALL.into_iter().find(|square| square.symbol() == symbol);
    let rows: Vec<Vec<_>> =
        text.split('/').map(|row| row.chars().map(square).collect()).collect::<Option<_>>()?;
    let cols = rows[0].len();
    if rows.iter().any(|row| row.len() != cols) {
        return None;
    }
    let at = |cell: Cell| rows[cell.row as usize][cell.col as usize];
    Board::from_fn(rows.len() as u32, cols as u32, at).ok()
}

pub(crate) fn rows_of(board: &Board) -> Vec<String> {
    let symbol = |cell| board.square(cell).map(Square::symbol);
    let row = |row| (0..board.cols()).filter_map(|col| symbol(Cell { row, col })).collect();
    (0..board.rows()).map(row).collect()
}

/// Greedy fails here, and the third phase has a long path.
pub(crate) const TOUR: &str = "x.x..x/..x.x./.x..x./xx...x/.x.x../.x.x..";

pub(crate) fn tour_board() -> Board {
    parse(TOUR).expect("the tour is a board")
}
