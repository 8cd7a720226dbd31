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

pub(in crate::formats::read) use portable::pack;
pub(in crate::formats::read) use rows::{RowCheck, Rows};
pub(in crate::formats::read) use sheet::Sheet;

use super::form::{Form, Notation};
use crate::board::Board;
use crate::formats::read::error::ReadError;
use crate::formats::read::skipped::Skipped;
use crate::formats::read::symbols::Symbols;
use crate::formats::read::text::LineReader;

pub(super) fn board(
    form: &Form,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
    skipped: &mut Skipped,
) -> Result<Board, ReadError> {
    let board = match form.notation {
        Notation::Rows(rows) => Rows::new(rows, form.size, symbols).read(lines, skipped),
        Notation::OneLine => one_line::read(lines, symbols),
        Notation::Nested => nested::read(lines, symbols, skipped),
    }?;
    form.size.map_or(Ok(()), |size| size.check(board.rows(), board.cols(), form.line))?;
    Ok(board)
}
