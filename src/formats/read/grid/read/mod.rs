//! Reads the cells of a board whose form is known.
//!
//! Every row can be read the plain way, field by field, and all errors come from there. Programs
//! write every row alike, so a row that was read so becomes a [`template`] for the next ones.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod digits;
mod nested;
mod one_line;
mod pattern;
mod portable;
mod rows;
mod sheet;
mod spacing;
mod template;

pub(crate) use rows::Rows;
pub(crate) use sheet::Sheet;

use super::form::{Form, Notation};
use crate::board::Board;
use crate::formats::read::{Input, Result};

pub(super) fn board(form: &Form, input: &mut Input<'_>) -> Result<Board> {
    let Input { lines, symbols, notes } = input;
    let board = match form.notation {
        Notation::Rows(rows) => Rows::new(rows, form.size, symbols.clone()).read(lines, notes),
        Notation::OneLine => one_line::read(lines, symbols),
        Notation::Nested => nested::read(input),
    }?;
    form.size.map_or(Ok(()), |size| size.check(board.rows(), board.cols(), form.line))?;
    Ok(board)
}
