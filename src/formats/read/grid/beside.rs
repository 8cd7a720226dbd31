//! Which lines next to a board without a header may be rows.
//!
//! Nothing says how many rows such a board has, so a damaged row that passed for text would give a
//! wrong count. A line that may be a row is therefore refused.

use super::form::RowForm;
use super::row::{Row, is_table_rule};
use super::words::{
    has_heading, is_illegible, is_plainly_text, is_stand_in, reads_like_title, starts_with_heading,
};
use crate::formats::read::text::{Field, Separator, TextLine, is_space};
use crate::formats::read::{Alphabets, Fault, ReadError, Result, Symbols};

#[derive(Clone, Copy)]
pub(super) struct Beside<'s> {
    pub(super) form: RowForm,
    pub(super) symbols: &'s Symbols,
}

impl Beside<'_> {
    /// Refuses `line`, which was not read as a row, if it may be one. It `touches` the board if it
    /// stands where another row would.
    pub(super) fn check(self, line: &TextLine, touches: bool) -> Result<()> {
        if let Some(inside) = line.uncommented() {
            if touches {
                self.check_first_cell(line)?;
            }
            let words = Field::whole(&inside).text;
            let marked = line.with_comment_mark();
            let marked = Field::whole(&marked);
            let is_block = ["/*", "*/"].iter().any(|mark| marked.text.contains(mark));
            let is_worded = own_words(words).any(|word| {
                word.contains(char::is_alphabetic) && !self.is_cell(word) || is_illegible(word)
            });
            let has_mark_for_cell = !is_block && !is_worded && self.has_shape(marked);
            if touches && !is_plainly_text(words) && (self.holds_row(words) || has_mark_for_cell) {
                return Err(Fault::CommentedRow.on(line));
            }
        } else if !line.is_filler() && !is_table_rule(line) {
            // What passed for a comment may be the rest of the row.
            let line = &line.narrowed(Field::whole(line).at..line.text.len());
            let text = Field::whole(line);
            if !is_plainly_text(text.text)
                && (self.holds_row(text.text) || touches && self.resembles_row(text))
            {
                return Err(self.why_no_row(line));
            }
        }
        Ok(())
    }

    /// Whether `line` is a row of a spreadsheet in which every cell is blank.
    pub(super) fn is_empty_row(self, line: &TextLine) -> bool {
        let mark = match self.form.separator {
            Some(Separator::Mark(mark)) => mark,
            Some(Separator::Tabs) => '\t',
            _ => return false,
        };
        line.is_filler() && line.content().contains(mark)
    }

    /// Refuses a comment that is as likely a damaged row whose first cell is `#`.
    pub(super) fn check_first_cell(self, line: &TextLine) -> Result<()> {
        let row = line.with_comment_mark();
        let text = Field::whole(&row);
        if text.text.starts_with('#')
            && (self.is_cell("#") || self.form.alphabets == Alphabets::CHARACTERS)
            && (self.has_shape(text) || self.holds_row(text.text))
            && !has_heading(text.text)
        {
            return Err(self.why_no_row(&row));
        }
        Ok(())
    }

    fn why_no_row(self, line: &TextLine) -> ReadError {
        let fields = Field::whole(line).split();
        let cells = fields.get(self.form.label_fields()..).unwrap_or_default();
        match Row::parse(cells, self.symbols, self.form.alphabets) {
            Err(misfit) => misfit.in_line(line, self.symbols).beside_board(),
            Ok(_) => Fault::StrayRow.on(line),
        }
    }

    /// Whether all the cells of a row are there, with a label, a tag or quotes around them.
    fn holds_row(self, text: &str) -> bool {
        let cols = self.form.cols as usize;
        if self.form.separator.is_none() {
            return text.split(|c| !self.is_symbol(c)).any(|run| run.len() >= cols);
        }
        let is_gap = |c: char| !c.is_alphanumeric() && !self.is_symbol(c) && !".+".contains(c);
        let words: Vec<_> = text.split(is_gap).filter(|word| !word.is_empty()).collect();
        let is_cell = |word: &str| {
            self.is_cell(word) || word.strip_suffix('.').is_some_and(|word| self.is_cell(word))
        };
        words.split(|word| !is_cell(word)).any(|run| run.len() >= cols)
    }

    /// Whether it has a row's shape or holds a cell as a word of its own. A title may hold one.
    fn resembles_row(self, text: Field<'_>) -> bool {
        let words = own_words(text.text);
        let is_cells = |word: &&str| match self.form.separator {
            Some(_) => self.is_cell(word),
            None => word.chars().all(|c| self.is_symbol(c)),
        };
        let cells = words.clone().filter(is_cells).count();
        let starts_illegibly = words.clone().next().is_some_and(is_illegible);
        if (starts_with_heading(text.text) || starts_illegibly) && cells <= 1
            || has_heading(text.text) && cells == 0 && self.form.separator.is_some()
        {
            return false;
        }
        self.has_shape(text)
            || cells > usize::from(reads_like_title(text.text))
            || words.clone().all(is_stand_in) && (words.count() > 0 || text.text.contains(','))
    }

    /// Whether it is cut up as the rows are, whatever the pieces hold.
    fn has_shape(self, text: Field<'_>) -> bool {
        let (fields, cols) = (text.split(), self.form.cols as usize);
        match (self.form.separator, &fields[..]) {
            (Some(separator), _) => {
                separator == text.separator() && fields.len() == cols + self.form.label_fields()
            }
            (None, [word]) => {
                // `1799` is a number, not a run of cells.
                let in_digits = ('0'..='9').any(|digit| self.is_symbol(digit));
                let mut parts = word
                    .text
                    .split(|c: char| !(self.is_symbol(c) || in_digits && c.is_ascii_digit()));
                word.text.chars().count() == cols
                    || parts.any(|part| !part.is_empty() && part.chars().all(|c| self.is_symbol(c)))
            }
            (None, _) => false,
        }
    }

    /// Whether a line of names has cells in it, as `x, x <- first` has.
    pub(super) fn hides_cells(self, text: &str) -> bool {
        self.holds_row(text)
            || own_words(text)
                .any(|word| word.starts_with(char::is_alphabetic) && self.is_cell(word))
    }

    fn is_symbol(self, c: char) -> bool {
        self.symbols.is_symbol(c, self.form.alphabets)
    }

    fn is_cell(self, word: &str) -> bool {
        self.symbols.is_cell(word, self.form.alphabets)
    }
}

/// Parentheses stay, so that the `1` of `Week (1)` is no cell.
fn own_words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(|c| is_space(c) || ",;|\"'[]{}".contains(c)).filter(|word| !word.is_empty())
}
