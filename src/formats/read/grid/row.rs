//! One row of a grid, read the plain way: field by field.

use super::form::{Labels, RowForm};
use crate::board::Square;
use crate::formats::read::error::ReadError;
use crate::formats::read::symbols::{Alphabet, Symbols};
use crate::formats::read::text::{Field, TextLine};
use crate::formats::read::wording::Fault;

/// The cells found on a line.
#[derive(Debug, Default)]
pub(super) struct Row {
    pub(super) squares: Vec<Square>,
    /// The first byte of each cell in the line.
    pub(super) offsets: Vec<usize>,
    pub(super) alphabet: Option<Alphabet>,
    /// Whether its cells touch.
    pub(super) is_packed: bool,
}

/// The field at which a line stops being a row.
#[derive(Debug)]
pub(super) struct Misfit<'a> {
    field: Field<'a>,
    alphabet: Option<Alphabet>,
}

impl Row {
    /// Reads `fields` as cells of `alphabet`, or of any one alphabet.
    pub(super) fn parse<'a>(
        fields: &[Field<'a>],
        symbols: &Symbols,
        alphabet: Option<Alphabet>,
    ) -> Result<Self, Misfit<'a>> {
        match *fields {
            [Field { at, text }] if text.len() > 1 && symbols.cell(text).is_none() => {
                let symbol =
                    |(i, c): (usize, char)| Field { at: at + i, text: &text[i..][..c.len_utf8()] };
                let row = Self::of_cells(text.char_indices().map(symbol), symbols, alphabet)?;
                Ok(Self { is_packed: true, ..row })
            }
            _ => Self::of_cells(fields.iter().copied(), symbols, alphabet),
        }
    }

    pub(super) fn of_cells<'a>(
        cells: impl Iterator<Item = Field<'a>>,
        symbols: &Symbols,
        alphabet: Option<Alphabet>,
    ) -> Result<Self, Misfit<'a>> {
        let len = cells.size_hint().0;
        let (squares, offsets) = (Vec::with_capacity(len), Vec::with_capacity(len));
        let mut row = Self { squares, offsets, alphabet, is_packed: false };
        for field in cells {
            match (symbols.cell(field.text), row.alphabet) {
                (Some((square, own)), known) if own.zip(known).is_none_or(|(a, b)| a == b) => {
                    row.alphabet = known.or(own);
                    row.squares.push(square);
                    row.offsets.push(field.at);
                }
                (_, alphabet) => return Err(Misfit { field, alphabet }),
            }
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
            alphabet: self.alphabet,
            separator: (!self.is_packed).then(|| Field::whole(line).separator()),
            labels: Labels::None,
        }
    }
}

impl Misfit<'_> {
    pub(super) fn in_line(self, line: &TextLine, symbols: &Symbols) -> ReadError {
        let Self { field, alphabet } = self;
        let text = field.shown();
        let is_several_cells = field.text.chars().all(|c| symbols.symbol(c).is_some())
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
        fault.at(line, field.at).with_legend(symbols.legend(alphabet))
    }
}

/// The number in a row's label or a column's title, which R puts in brackets.
pub(super) fn label_number(label: Field<'_>) -> Option<u64> {
    Field { text: label.text.trim_matches(['[', ',', ']']), ..label }.whole_number()
}

/// Whether `line` is the `|---|---|` under the first line of a Markdown table.
pub(super) fn is_table_rule(line: &TextLine) -> bool {
    let text = Field::whole(line);
    let is_dashes =
        |field: &Field<'_>| field.text.len() > 2 && field.text.chars().all(|c| "-:".contains(c));
    text.text.starts_with('|') && !line.is_filler() && text.split().iter().all(is_dashes)
}
