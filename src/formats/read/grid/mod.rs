//! Boards that are written out cell by cell.
//!
//! The one rule: nothing that may be a row is dropped, and nothing that is commented out is read.
//! [`detect`] strips what stands around the cells, and gives the board's [`Form`]. [`read`] then
//! takes rows of exactly that form. [`beside`] says which lines next to a board may be rows.

mod beside;
mod detect;
mod form;
mod list_start;
mod read;
mod row;
mod words;

pub(super) use detect::{is_in_circles, is_text, learn_other_symbol, margin};
pub(super) use form::{RowForm, Size};
pub(super) use read::{Rows, Sheet};

use self::detect::Found;
use self::form::Form;
use super::{Input, Result};
use crate::board::Board;

/// The grids of one file.
pub(super) struct Grids {
    found: Found,
    /// The form of the next board. A board is handed out only once what follows it is known, so
    /// that a row too many or a damaged end is an error before it can be a wrong count.
    next: Option<Form>,
}

impl Grids {
    pub(super) fn start(input: &mut Input<'_>) -> Result<Self> {
        let mut found = Found::default();
        Ok(Self { next: found.next_form(input)?, found })
    }

    /// The line on which the next board starts.
    pub(super) fn next_line(&self) -> Option<u64> {
        self.next.as_ref().map(|form| form.line)
    }

    pub(super) fn read(&mut self, input: &mut Input<'_>) -> Result<Option<Board>> {
        let Some(form) = self.next.take() else { return Ok(None) };
        let board = read::board(&form, input)?;
        self.next = self.found.next_form(input)?;
        Ok(Some(board))
    }
}
