//! How one board is written: all that passes from detecting to reading.

use crate::formats::read::text::Separator;
use crate::formats::read::{Alphabets, Fault, Result};

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    /// The number of its first line.
    pub(super) line: u64,
    /// What its header says, if it has one.
    pub(super) size: Option<Size>,
    pub(super) notation: Notation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Size {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    /// The number of the line that says so.
    pub(crate) line: u64,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Notation {
    /// One row to a line.
    Rows(RowForm),
    /// `N` and then N² cells, as `cin` would take them.
    OneLine,
    /// A list of lists.
    Nested,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct RowForm {
    pub(super) cols: u32,
    pub(super) alphabets: Alphabets,
    /// `None` if the cells touch.
    pub(super) separator: Option<Separator>,
    pub(super) labels: Labels,
}

/// What stands before the cells of each row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Labels {
    None,
    /// The numbers from this one on.
    Numbers(u64),
    /// The numbers from this one down, as on a chessboard.
    Ranks(u64),
    Names,
    /// The numbers from 0 on, in what `--format board` prints.
    Drawing,
}

impl Size {
    /// Refuses another size, which was found at `line`.
    pub(super) fn check(self, rows: u32, cols: u32, line: u64) -> Result<()> {
        if (rows, cols) == (self.rows, self.cols) {
            return Ok(());
        }
        let (said, found) = (format!("{} × {}", self.rows, self.cols), format!("{rows} × {cols}"));
        Err(Fault::OtherSize { header: self.line, said, found }.on_line(line))
    }
}

impl Labels {
    /// The number before a row, if the rows are numbered.
    pub(super) fn number(self, row: u32) -> Option<u64> {
        match self {
            Self::Numbers(first) => Some(first + u64::from(row)),
            Self::Ranks(first) => Some(first.checked_sub(row.into()).unwrap_or(first)),
            Self::Drawing => Some(row.into()),
            Self::None | Self::Names => None,
        }
    }
}

impl RowForm {
    /// The fields of a row that are not cells.
    pub(super) fn label_fields(self) -> usize {
        (self.labels != Labels::None).into()
    }

    /// Rows of which only the width is known.
    pub(crate) fn of_width(cols: u32) -> Self {
        let separator = Some(Separator::Spaces);
        Self { cols, alphabets: Alphabets::ANY, separator, labels: Labels::None }
    }
}

impl Form {
    /// Whether its end is certain, so that another board may follow.
    pub(super) fn has_known_end(&self) -> bool {
        self.size.is_some()
            || matches!(
                self.notation,
                Notation::OneLine | Notation::Rows(RowForm { labels: Labels::Drawing, .. })
            )
    }
}
