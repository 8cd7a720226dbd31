//! The input formats of the Baekjoon problems.

use super::grid::{RowForm, Rows, Size};
use super::pairs::Pairs;
use super::text::{Field, LineReader, TextLine, exactly};
use super::wording::Note;
use super::{Fault, Input, Notes, ReadError, Result, Symbols};
use crate::board::Square::{Allowed, Forbidden, Wall};
use crate::board::limits::{MAX_FORBIDDEN_LIST_SIDE, MAX_GRID_SIDE};
use crate::board::{Board, Layout};
use crate::formats::Problem;

/// Reads the next board, and makes sure that nothing stray follows it.
pub(super) fn read(
    problem: Problem,
    input: &mut Input<'_>,
    is_first: bool,
) -> Result<Option<Board>> {
    let Input { lines, notes, .. } = input;
    let Some(header) = &next_line(lines)? else {
        return if is_first { Err(Fault::Empty.on_line(1)) } else { Ok(None) };
    };
    let side = |limit| exactly(header, ["N"])?[0].side(header, limit);
    let grid = |lines: &mut _, [rows, cols]: [u32; 2], symbols: &[_]| {
        let promised = Some(Size { rows, cols, line: header.number });
        let reader = Rows::new(RowForm::of_width(cols), promised, Symbols::fixed(symbols));
        reader.read(lines, &mut Notes::default())
    };
    let board = match problem {
        Problem::Boj1799 => {
            grid(lines, [side(MAX_GRID_SIDE)?; 2], &[("1", Allowed), ("0", Forbidden)])?
        }
        Problem::Boj2570 => {
            let side = side(MAX_FORBIDDEN_LIST_SIDE)?;
            let line =
                next_line(lines)?.ok_or_else(|| Fault::NoWallCount.on_line(header.number + 1))?;
            let count = exactly(&line, ["M"])?[0].count(&line)?;
            let board = all_but_listed([side; 2], count, &line, lines)?;
            board.with_walls().map_err(|error| ReadError::from(error).at(header, 0))?
        }
        Problem::Boj1574 => {
            let [rows, cols, count] = exactly(header, ["ROWS", "COLS", "M"])?;
            let side = |field: Field<'_>| field.side(header, MAX_FORBIDDEN_LIST_SIDE);
            all_but_listed([side(rows)?, side(cols)?], count.count(header)?, header, lines)?
        }
        Problem::Boj1760 => {
            let [rows, cols] = exactly(header, ["ROWS", "COLS"])?;
            let sides = [rows.side(header, MAX_GRID_SIDE)?, cols.side(header, MAX_GRID_SIDE)?];
            grid(lines, sides, &[("0", Allowed), ("1", Forbidden), ("2", Wall)])?
        }
        Problem::Boj9525 => grid(lines, [side(MAX_GRID_SIDE)?; 2], &[(".", Allowed), ("X", Wall)])?,
    };
    let is_next_case =
        |line: &TextLine| problem == Problem::Boj9525 && Field::whole(line).is_number();
    if let Some(line) = lines.peek()?.filter(|line| !is_next_case(line)) {
        return Err(Fault::LineTooMany { line: header.number }.on(&line));
    }
    let (side, limit) = (board.longer_side(), problem.max_side());
    if side > limit && notes.remarks.is_empty() {
        notes.remarks.push(Note::PastProblem { side, limit });
    }
    Ok(Some(board.with_piece(problem.piece())))
}

fn next_line(lines: &mut LineReader<'_>) -> Result<Option<TextLine>> {
    match lines.next_filled()? {
        Some(line) if line.is_unmarked => Err(Fault::Unmarked.on(&line)),
        line => Ok(line),
    }
}

fn all_but_listed(
    [rows, cols]: [u32; 2],
    promised: u64,
    promise: &TextLine,
    lines: &mut LineReader<'_>,
) -> Result<Board> {
    let mut pairs = Pairs::new(rows, cols, 1);
    let found = pairs.read(lines, promised)?;
    if found < promised {
        let fault = Fault::TooFewEntries { line: promise.number, promised, found };
        return Err(fault.on_line(lines.cursor().line()));
    }
    Ok(Board::from_list(rows, cols, Layout::Forbidden(pairs.cells))?)
}
