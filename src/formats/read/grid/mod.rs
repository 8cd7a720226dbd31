//! Boards that are written out cell by cell.
//!
//! The one rule: nothing that may be a row is dropped, and nothing that is commented out is read.
//! [`detect`] looks at the start of a board and gives its [`Form`]. [`read`] then takes rows of
//! exactly that form. [`beside`] says which lines next to a board without a header may be rows.

mod beside;
mod detect;
mod form;
mod list_start;
mod read;
mod row;
mod words;

pub(super) use detect::{is_text, margin};
pub(super) use form::{RowForm, Size};
pub(super) use read::{RowCheck, Rows, Sheet, pack};

use self::detect::Detector;
use self::form::Form;
use super::error::ReadError;
use super::skipped::Skipped;
use super::symbols::Symbols;
use super::text::LineReader;
use crate::board::Board;

/// The grids of one file.
pub(super) struct Grids {
    detector: Detector,
    /// The form of the next board. A board is handed out only once what follows it is known, so
    /// that a row too many or a damaged end is an error before it can be a wrong count.
    next: Option<Form>,
}

impl Grids {
    pub(super) fn start(
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
        skipped: &mut Skipped,
    ) -> Result<Self, ReadError> {
        let mut detector = Detector::default();
        let next = detector.next_form(lines, symbols, skipped)?;
        Ok(Self { detector, next })
    }

    /// The line on which the next board starts.
    pub(super) fn next_line(&self) -> Option<u64> {
        self.next.as_ref().map(|form| form.line)
    }

    pub(super) fn read(
        &mut self,
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
        skipped: &mut Skipped,
    ) -> Result<Option<Board>, ReadError> {
        let Some(form) = self.next.take() else { return Ok(None) };
        let board = read::board(&form, lines, symbols, skipped)?;
        self.next = self.detector.next_form(lines, symbols, skipped)?;
        Ok(Some(board))
    }
}
