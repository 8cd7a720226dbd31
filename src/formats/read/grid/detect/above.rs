//! The text above a board: it may give the size, announce an answer, or be a damaged first row.

use std::collections::{BTreeSet, VecDeque};

use super::sense::Sense;
use super::size::Spelled;
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::read::grid::beside::Beside;
use crate::formats::read::grid::form::{Form, Notation, Size};
use crate::formats::read::grid::list_start::first_listed_row;
use crate::formats::read::grid::row::{Row, is_table_rule};
use crate::formats::read::grid::words::{gives_its_number, is_answer_label};
use crate::formats::read::text::{Field, TextLine, words};
use crate::formats::read::{Alphabets, Fault, Input, ReadError, Result, Symbols};

/// The lines of comments and separators that are looked at above a board.
const MOST_FILLER_LINES: usize = 16;

#[derive(Default)]
pub(super) struct Above {
    /// The last line of text and the filler below it, not yet noted as skipped.
    pub(super) nearest: VecDeque<TextLine>,
    /// The line that is most like a row, and how often it repeats its characters.
    best: Option<(usize, TextLine)>,
    /// A size that was spelled out, and its line.
    spelled: Option<(Spelled, u64)>,
    /// A size in a comment, as NumPy writes a header. It counts only if the rows fit it.
    commented: Option<(Size, bool)>,
    pub(super) expects_answer: bool,
}

impl Above {
    pub(super) fn add(&mut self, line: TextLine, Input { notes, symbols, .. }: &mut Input<'_>) {
        let inside = line.uncommented();
        let text = Field::whole(inside.as_ref().unwrap_or(&line));
        // A fence or a rule may stand between a label and its number.
        let is_label = is_answer_label(text.text);
        if is_label || text.text.contains(char::is_alphanumeric) && !text.text.starts_with("```") {
            self.expects_answer = is_label && !gives_its_number(text.text);
        }
        if inside.is_some() {
            self.commented = commented_size(text, line.number).or(self.commented);
        } else if !line.is_filler() && !is_table_rule(&line) {
            self.commented = None;
            self.nearest.drain(..).for_each(|line| notes.skip(&line));
            if let Some(size) = self.spelled.unwrap_or_default().0.and(text.text) {
                self.spelled = Some((size, line.number));
                return;
            }
            let signs: Vec<_> =
                words(text.text).flat_map(str::chars).filter(|c| !"-=`".contains(*c)).collect();
            let repeats = signs.len() / signs.iter().collect::<BTreeSet<_>>().len().max(2);
            if self.best.as_ref().is_none_or(|(most, _)| repeats > *most)
                && Row::of_line(&line, symbols).is_err()
            {
                self.best = Some((repeats, line.clone()));
            }
        }
        if self.nearest.len() > MOST_FILLER_LINES {
            self.nearest.remove(1).inspect(|line| notes.skip(line));
        }
        self.nearest.push_back(line);
    }

    pub(super) fn spells_size(&self, line: &TextLine) -> bool {
        self.spelled.unwrap_or_default().0.and(Field::whole(line).text).is_some()
    }

    /// Whether a size above makes a header needless, and `sense` a row of its width.
    pub(super) fn heads(&self, sense: Sense) -> bool {
        let spelled = self.spelled.and_then(|(size, _)| size.cols);
        let cols = spelled.or(self.commented.map(|(size, _)| size.cols.into()));
        sense.row.is_some_and(|row| cols == Some(row.cols.into()))
    }

    /// Whether that size is more than `#1` or `N=1`, which may be the title of a board with a header.
    pub(super) fn is_certain(&self) -> bool {
        self.commented.is_some_and(|(_, has_both_sides)| has_both_sides)
            || self.spelled.is_some_and(|(size, _)| size.rows != size.cols)
    }

    /// The size that the board must have.
    pub(super) fn size(&self, header: Option<Size>, notation: Notation) -> Result<Option<Size>> {
        let width = if let Notation::Rows(rows) = notation { Some(rows.cols) } else { None };
        let Some((Spelled { rows: Some(rows), cols }, line)) = self.spelled else {
            let commented = self.commented.map(|(size, _)| size);
            return Ok(header.or(commented.filter(|size| Some(size.cols) == width)));
        };
        let Some(cols) = cols.or(width.map(u64::from)) else { return Ok(header) };
        let checked =
            |side: u64| match u32::try_from(side) {
                Ok(side @ 1..=MAX_GRID_SIDE) => Ok(side),
                Ok(0) => Err(Fault::BadSize { text: side.to_string() }.on_line(line)),
                _ => Err(Fault::SideTooLong { side: side.to_string(), limit: MAX_GRID_SIDE }
                    .on_line(line)),
            };
        let size = Size { rows: checked(rows)?, cols: checked(cols)?, line };
        header.map_or(Ok(()), |header| size.check(header.rows, header.cols, header.line))?;
        Ok(Some(size))
    }

    /// Makes sure that no row of the board was taken for text. `first` is the board's first line.
    pub(super) fn finish(self, form: &Form, first: &TextLine, input: &mut Input<'_>) -> Result<()> {
        let Input { lines, symbols, notes } = input;
        let bare = match form.notation {
            _ if form.size.is_some() => None,
            // Titles have been taken, and nothing above them is a row.
            Notation::Rows(_) if lines.cursor().line() > first.number => None,
            Notation::Rows(rows) => Some(rows),
            Notation::Nested => first_listed_row(first, symbols),
            // `1 0` may be what is left of a board two cells wide.
            Notation::OneLine => Sense::of(first, symbols).row,
        };
        let is_one_line = matches!(form.notation, Notation::OneLine);
        if let Some(form) = bare.filter(|_| is_one_line || !self.nearest.is_empty()) {
            let second = lines.look(|lines| lines.next().and_then(|_| lines.next()))?;
            if let Some(line) =
                second.as_ref().filter(|line| is_one_line && Sense::of(line, symbols).is_text())
            {
                Beside { form, symbols }.check(line, true)?;
            }
            let is_double_spaced = second.is_none_or(|line| line.is_below_blank);
            let (beside, mut touches) = (Beside { form, symbols }, !first.is_below_blank);
            let mut empty_rows = Vec::new();
            for line in self.nearest.iter().rev() {
                beside.check(line, touches || is_double_spaced)?;
                // A spreadsheet pads its title as well as the empty row below that.
                let is_padded = line.text.ends_with([',', ';', '\t']);
                if (touches || is_double_spaced)
                    && (beside.is_empty_row(line) || is_padded && !empty_rows.is_empty())
                {
                    empty_rows.push(line.number);
                }
                touches &= !line.is_below_blank;
            }
            // Above a rule it holds a table's titles, and beside an empty column it is a margin.
            if let [line] = empty_rows[..]
                && !first.has_empty_column()
                && !self.nearest.iter().any(is_table_rule)
            {
                return Err(Fault::EmptyRow.on_line(line));
            }
        }
        let is_header = |line: &&TextLine| form.size.is_some_and(|size| size.line == line.number);
        self.nearest.iter().filter(|line| !is_header(line)).for_each(|line| notes.skip(line));
        Ok(())
    }

    pub(super) fn why_no_board(self, symbols: &Symbols) -> ReadError {
        let why = self.best.and_then(|(_, line)| match Field::whole(&line).text {
            text if text.starts_with("{\"") => Some(Fault::JsonObject.on(&line)),
            _ => Some(
                Row::of_line(&line, symbols).err()?.in_line(&line, symbols).for_want_of_board(),
            ),
        });
        why.unwrap_or_else(|| Fault::NoBoard.on_line(1).with_legend(symbols, Alphabets::ANY))
    }
}

/// The size in a comment, and whether it has more than one number.
fn commented_size(text: Field<'_>, line: u64) -> Option<(Size, bool)> {
    let (rows, cols, has_both_sides) = match text.split()[..] {
        [side] if side.is_number() => (side.whole_number(), side.whole_number(), false),
        [rows, cols] if rows.is_number() => (rows.whole_number(), cols.whole_number(), true),
        _ => Spelled::default().and(text.text).map(|size| (size.rows, size.cols, false))?,
    };
    let side = |side: Option<u64>| {
        u32::try_from(side?).ok().filter(|side| (1..=MAX_GRID_SIDE).contains(side))
    };
    Some((Size { rows: side(rows)?, cols: side(cols)?, line }, has_both_sides))
}
