//! One row of a grid, read the plain way: field by field.

use super::form::{Labels, RowForm};
use crate::board::Square;
use crate::formats::read::text::{Field, TextLine};
use crate::formats::read::{Alphabets, Fault, ReadError, Result, Symbols};

/// The cells found on a line.
#[derive(Debug)]
pub(super) struct Row {
    pub(super) squares: Vec<Square>,
    /// The first byte of each cell in the line.
    pub(super) offsets: Vec<usize>,
    pub(super) alphabets: Alphabets,
    /// Whether its cells touch.
    pub(super) is_packed: bool,
}

/// The field at which a line stops being a row.
#[derive(Debug)]
pub(super) struct Misfit<'a> {
    pub(super) field: Field<'a>,
    alphabets: Alphabets,
}

impl Row {
    /// Reads a whole line as cells of any one alphabet.
    pub(super) fn of_line<'a>(line: &'a TextLine, symbols: &Symbols) -> Result<Self, Misfit<'a>> {
        Self::parse(&Field::whole(line).split(), symbols, Alphabets::ANY)
    }

    /// Reads `fields` as cells of one of `alphabets`. A single field may be a run of them.
    pub(super) fn parse<'a>(
        fields: &[Field<'a>],
        symbols: &Symbols,
        alphabets: Alphabets,
    ) -> Result<Self, Misfit<'a>> {
        match *fields {
            [Field { at, text }] if text.len() > 1 && symbols.cell(text).is_none() => {
                let symbol =
                    |(i, c): (usize, char)| Field { at: at + i, text: &text[i..][..c.len_utf8()] };
                let row = Self::of_cells(text.char_indices().map(symbol), symbols, alphabets)?;
                Ok(Self { is_packed: true, ..row })
            }
            _ => Self::of_cells(fields.iter().copied(), symbols, alphabets),
        }
    }

    pub(super) fn of_cells<'a>(
        cells: impl Iterator<Item = Field<'a>>,
        symbols: &Symbols,
        alphabets: Alphabets,
    ) -> Result<Self, Misfit<'a>> {
        let len = cells.size_hint().0;
        let (squares, offsets) = (Vec::with_capacity(len), Vec::with_capacity(len));
        let mut row = Self { squares, offsets, alphabets, is_packed: false };
        for field in cells {
            let meaning = symbols.cell(field.text);
            let (square, shared) = meaning
                .and_then(|(square, own)| Some((square, own.shared_with(row.alphabets)?)))
                .ok_or(Misfit { field, alphabets: row.alphabets })?;
            row.alphabets = shared;
            row.squares.push(square);
            row.offsets.push(field.at);
        }
        Ok(row)
    }

    pub(super) fn width(&self) -> usize {
        self.squares.len()
    }

    /// The form of rows like this one, which was read from `line`.
    pub(super) fn form(&self, line: &TextLine) -> RowForm {
        RowForm {
            cols: self.width() as u32,
            alphabets: self.alphabets,
            separator: (!self.is_packed).then(|| Field::whole(line).separator()),
            labels: Labels::None,
        }
    }
}

impl Misfit<'_> {
    pub(super) fn in_line(self, line: &TextLine, symbols: &Symbols) -> ReadError {
        let Self { field, alphabets } = self;
        let text = field.shown();
        let is_several_cells = field.text.chars().all(|c| symbols.is_symbol(c, alphabets))
            && !(field.text.contains('.') && field.is_number());
        let fault = if field.text.is_empty() {
            Fault::EmptyCell
        } else if symbols.cell(field.text).is_some() {
            Fault::MixedAlphabets { text }
        } else if is_several_cells {
            Fault::TouchingCells { text }
        } else {
            Fault::NotACell { text }
        };
        fault.at(line, field.at).with_legend(symbols, alphabets)
    }
}

/// The number in a row's label or a column's title, which R puts in brackets.
pub(super) fn label_number(label: Field<'_>) -> Option<u64> {
    Field { text: label.text.trim_matches(['[', ',', ']']), ..label }.whole_number()
}

/// Whether `line` is the `|---|---|` of a Markdown table.
pub(super) fn is_table_rule(line: &TextLine) -> bool {
    let text = Field::whole(line);
    let is_dashes = |it: &Field<'_>| it.text.len() > 2 && it.text.chars().all(|c| "-:".contains(c));
    text.text.starts_with('|') && !line.is_filler() && text.split().iter().all(is_dashes)
}
