//! How one board is written: all that passes from detecting to reading.

use crate::formats::read::error::ReadError;
use crate::formats::read::symbols::Alphabet;
use crate::formats::read::text::Separator;
use crate::formats::read::wording::Fault;

#[derive(Clone, Copy, Debug)]
pub(super) struct Form {
    /// The number of its first line.
    pub(super) line: u64,
    /// What its header says, if it has one.
    pub(super) size: Option<Size>,
    pub(super) notation: Notation,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::formats::read) struct Size {
    pub(in crate::formats::read) rows: u32,
    pub(in crate::formats::read) cols: u32,
    /// The number of the line that says so.
    pub(in crate::formats::read) line: u64,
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
pub(in crate::formats::read) struct RowForm {
    pub(super) cols: u32,
    /// Unknown while the rows hold only wall symbols of the user's own.
    pub(super) alphabet: Option<Alphabet>,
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
    Names,
    /// The numbers from 0 on, in what `--format board` prints.
    Drawing,
}

impl Size {
    /// Refuses another size, which was found at `line`.
    pub(super) fn check(self, rows: u32, cols: u32, line: u64) -> Result<(), ReadError> {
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
    pub(in crate::formats::read) fn of_width(cols: u32) -> Self {
        Self { cols, alphabet: None, separator: Some(Separator::Spaces), labels: Labels::None }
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
