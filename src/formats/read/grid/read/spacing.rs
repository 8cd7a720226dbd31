//! Without a header, a blank line between two rows may be the end of the board.

use crate::formats::read::text::TextLine;
use crate::formats::read::{Fault, Result};

/// Holds a board to blank lines between all its rows, or between none.
#[derive(Default)]
pub(super) struct Spacing {
    is_double: Option<bool>,
    has_row: bool,
    has_gap: bool,
}

impl Spacing {
    /// Takes note of a line below the last row, and says whether it stands where a row would.
    pub(super) fn pass(&mut self, line: &TextLine) -> bool {
        self.has_gap |= line.is_below_blank;
        !self.has_gap || self.is_double != Some(false)
    }

    /// The line that was passed last is a row.
    pub(super) fn take_row(&mut self, line: &TextLine) -> Result<()> {
        let has_gap = std::mem::take(&mut self.has_gap);
        if std::mem::replace(&mut self.has_row, true)
            && *self.is_double.get_or_insert(has_gap) != has_gap
        {
            return Err(Fault::UnevenSpacing.on(line));
        }
        Ok(())
    }
}
