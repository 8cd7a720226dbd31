//! Boards in the formats that they are read in, strictly: LF, single spaces, no trailing space.

use std::io::{self, Write};

use crate::board::{Board, Cell, Square};
use crate::formats::Problem;

/// The board as a `grid` with its header: digits, or `.`, `x` and `#` if it has walls, which
/// `--walls='#'` reads back.
pub(crate) fn write_grid(out: &mut impl Write, board: &Board) -> io::Result<()> {
    write_header(out, board.rows(), board.cols())?;
    write_rows(out, board, if board.has_walls() { *b".x#" } else { *b"100" }, !board.has_walls())
}

/// The board as a problem's input. The board must be one that the problem can pose.
pub(crate) fn write_problem(
    out: &mut impl Write,
    board: &Board,
    problem: Problem,
) -> io::Result<()> {
    let (rows, cols, listed) = (board.rows(), board.cols(), board.area() - board.allowed_count());
    match problem {
        Problem::Boj1799 => {
            writeln!(out, "{rows}").and_then(|()| write_rows(out, board, *b"100", true))
        }
        Problem::Boj2570 => {
            writeln!(out, "{rows}\n{listed}").and_then(|()| write_from_one(out, board))
        }
        Problem::Boj1574 => {
            writeln!(out, "{rows} {cols} {listed}").and_then(|()| write_from_one(out, board))
        }
        Problem::Boj1760 => {
            writeln!(out, "{rows} {cols}").and_then(|()| write_rows(out, board, *b"012", true))
        }
        Problem::Boj9525 => {
            writeln!(out, "{rows}").and_then(|()| write_rows(out, board, *b".XX", false))
        }
    }
}

/// `N` for a square, and `ROWS COLS` otherwise.
pub(crate) fn write_header(out: &mut impl Write, rows: u32, cols: u32) -> io::Result<()> {
    if rows == cols { writeln!(out, "{rows}") } else { writeln!(out, "{rows} {cols}") }
}

/// One line of a list.
pub(crate) fn write_cell(out: &mut impl Write, cell: Cell) -> io::Result<()> {
    writeln!(out, "{} {}", cell.row, cell.col)
}

fn write_rows(
    out: &mut impl Write,
    board: &Board,
    [allowed, forbidden, wall]: [u8; 3],
    spaced: bool,
) -> io::Result<()> {
    let mut line = Vec::new();
    for row in 0..board.rows() {
        line.clear();
        for col in 0..board.cols() {
            if spaced && col > 0 {
                line.push(b' ');
            }
            line.push(match board.square(Cell { row, col }) {
                Some(Square::Allowed) => allowed,
                Some(Square::Wall) => wall,
                _ => forbidden,
            });
        }
        line.push(b'\n');
        out.write_all(&line)?;
    }
    Ok(())
}

/// The cells that are not allowed, counted from 1.
fn write_from_one(out: &mut impl Write, board: &Board) -> io::Result<()> {
    let mut result = Ok(());
    board.for_each_forbidden(None, |Cell { row, col }| {
        if result.is_ok() {
            result = write_cell(out, Cell::new(row + 1, col + 1));
        }
    });
    result
}
