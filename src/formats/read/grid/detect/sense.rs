//! What a line could be, before its neighbors settle what it is.

use crate::formats::read::grid::form::RowForm;
use crate::formats::read::grid::list_start::list_opening;
use crate::formats::read::grid::row::{Row, is_table_rule};
use crate::formats::read::text::{Field, LineReader, TextLine};
use crate::formats::read::{Alphabets, Result, Symbols};

/// Enough of a very long line to tell what it is.
const SAMPLE_BYTES: usize = 64;

/// The readings of one line. `1 1` has three; a line with none is text.
#[derive(Clone, Copy, Default)]
pub(super) struct Sense {
    /// As a row of cells.
    pub(super) row: Option<RowForm>,
    /// As a header: rows and columns.
    pub(super) size: Option<(u64, u64)>,
    pub(super) fields: usize,
    /// How many numbers it holds, if it holds nothing else.
    pub(super) numbers: usize,
    /// As a board on one line: its size, and whether it has just the cells for that.
    pub(super) one_line: Option<(u64, bool)>,
    pub(super) opens_list: bool,
}

impl Sense {
    pub(super) fn of(line: &TextLine, symbols: &Symbols) -> Self {
        let mut text = Field::whole(line);
        if list_opening(text, symbols).is_some() {
            return Self { opens_list: true, ..Self::default() };
        }
        if line.is_cut {
            let start = text.text.get(..SAMPLE_BYTES).unwrap_or_default();
            text.text = start.rsplit_once([' ', ',', ';', '\t']).map_or(start, |(start, _)| start);
        }
        let fields = text.split();
        let row = Row::parse(&fields, symbols, Alphabets::ANY).ok().filter(|row| row.width() > 0);
        let first = fields.first().and_then(|first| first.whole_number());
        let are_cells = |cells: &[Field<'_>]| {
            row.is_some() || Row::of_cells(cells.iter().copied(), symbols, Alphabets::ANY).is_ok()
        };
        let cells = fields.len().saturating_sub(1) as u64;
        Self {
            row: row.as_ref().map(|row| row.form(line)),
            size: first
                .zip(fields.last().filter(|_| cells <= 1).and_then(|last| last.whole_number())),
            fields: fields.len(),
            numbers: if fields.iter().all(|field| field.is_number()) { fields.len() } else { 0 },
            one_line: first
                .filter(|_| cells > 0 && are_cells(&fields[1..]))
                .map(|side| (side, side.saturating_mul(side) == cells || line.is_cut && side > 1)),
            opens_list: false,
        }
    }

    /// Takes the next line that is not filler or a table's rule. The end of the file is like text.
    pub(super) fn next(lines: &mut LineReader<'_>, symbols: &Symbols) -> Result<Self> {
        let mut line = lines.next_filled()?;
        if line.as_ref().is_some_and(is_table_rule) {
            line = lines.next_filled()?;
        }
        Ok(line.map(|line| Self::of(&line, symbols)).unwrap_or_default())
    }

    pub(super) fn is_text(self) -> bool {
        self.row.is_none() && self.numbers == 0 && self.one_line.is_none() && !self.opens_list
    }

    pub(super) fn is_whole_board(self) -> bool {
        self.one_line.is_some_and(|(_, is_whole)| is_whole)
    }

    pub(super) fn is_row_of(self, alphabet: Alphabets) -> bool {
        self.row.is_some_and(|row| row.alphabets.point_to(alphabet))
    }

    /// Whether this is a header and `next` a row of its width.
    pub(super) fn heads(self, next: Self) -> bool {
        self.size.zip(next.row).is_some_and(|((_, cols), row)| cols == u64::from(row.cols))
    }

    /// Whether this and `next` are the first two rows of a board.
    pub(super) fn is_like(self, next: Self) -> bool {
        self.row.zip(next.row).is_some_and(|(row, next)| row.cols == next.cols && row.cols > 1)
    }
}
