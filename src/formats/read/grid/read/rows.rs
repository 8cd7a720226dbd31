//! A board with one row to a line.

use super::sheet::Sheet;
use super::spacing::Spacing;
use super::template::{Ending, Model, Template};
use crate::board::{Board, Piece};
use crate::formats::read::grid::beside::Beside;
use crate::formats::read::grid::form::{Labels, RowForm, Size};
use crate::formats::read::grid::row::{Row, is_table_rule, label_number};
use crate::formats::read::grid::words::starts_with_heading;
use crate::formats::read::text::{Cursor, Field, LineReader, TextLine};
use crate::formats::read::{Fault, Notes, ReadError, Result, Symbols};

pub(crate) struct Rows {
    form: RowForm,
    size: Option<Size>,
    symbols: Symbols,
    sheet: Sheet,
    piece: Piece,
    spacing: Spacing,
    /// The tabs before the first cell, in rows that are separated by tabs.
    indent: Option<usize>,
    /// The number of the last line that was part of the board.
    last_line: u64,
    /// The likely cause if rows turn out to be missing: one that passed for a comment.
    doubt: Option<ReadError>,
}

impl Rows {
    pub(crate) fn new(form: RowForm, size: Option<Size>, symbols: Symbols) -> Self {
        let symbols = if form.labels == Labels::Drawing { symbols.in_drawing() } else { symbols };
        let (sheet, last_line) = (Sheet::new(form.cols), size.map_or(0, |size| size.line));
        let (piece, spacing, indent, doubt) = Default::default();
        Self { form, size, symbols, sheet, piece, spacing, indent, last_line, doubt }
    }

    /// Reads as many rows as the header says, or else up to the first line that can't be one.
    pub(crate) fn read(mut self, lines: &mut LineReader<'_>, notes: &mut Notes) -> Result<Board> {
        notes.has_drawing |= self.form.labels == Labels::Drawing;
        let limit = self.size.map_or(u32::MAX, |size| size.rows);
        let (mut first_row, mut directive) = (None, None);
        // The line of the first, and their number.
        let mut empty_rows = None;
        while self.sheet.rows() < limit {
            let start = lines.hold(lines.cursor());
            let Some(line) = lines.next()? else { break };
            let touches = self.spacing.pass(&line);
            if line.is_filler() {
                directive = directive.or(line.is_directive().then_some(line.number));
                match self.size {
                    Some(_) => {
                        self.doubt =
                            self.doubt.take().or(self.beside().check_first_cell(&line).err());
                    }
                    None => self.beside().check(&line, touches)?,
                }
                if self.size.is_none() && touches && self.beside().is_empty_row(&line) {
                    empty_rows.get_or_insert((line.number, 0)).1 += 1;
                }
                notes.skip(&line);
            } else if self.sheet.rows() <= 1 && is_table_rule(&line) {
                self.last_line = line.number;
            } else if let Some(row) = self.row(&line, touches)? {
                if let Some(line) = directive {
                    return Err(Fault::Preprocessor.on_line(line));
                } else if let Some((line, _)) = empty_rows {
                    return Err(Fault::EmptyRow.on_line(line));
                }
                // A template repeats the gap above its row, so that gap must have been checked.
                let follows_row = start.line() == self.last_line + 1
                    && (self.size.is_some() || self.sheet.rows() > 0);
                self.push(&line, &row)?;
                if follows_row && self.sheet.rows() < limit {
                    self.read_alike(&line, &row, start, lines, limit)?;
                }
                first_row.get_or_insert(line);
            } else {
                lines.go_back(start)?;
                break;
            }
        }
        // A spreadsheet pads with empty rows, but a single one may have lost its cells.
        if let Some((line, 1)) = empty_rows
            && !first_row.as_ref().is_some_and(TextLine::has_empty_column)
        {
            return Err(Fault::EmptyRow.on_line(line));
        }
        self.finish(first_row.as_ref())
    }

    fn beside(&self) -> Beside<'_> {
        Beside { form: self.form, symbols: &self.symbols }
    }

    /// The cells of `line`, or `None` if the board ends above it.
    fn row(&mut self, line: &TextLine, touches: bool) -> Result<Option<Row>> {
        let fields = Field::whole(line).split();
        let (labels, cells) = fields.split_at(fields.len().min(self.form.label_fields()));
        let parse = |symbols: &_| Row::parse(cells, symbols, self.form.alphabets);
        let mut row = parse(&self.symbols);
        if let Some(wider) =
            row.as_ref().err().and_then(|it| self.symbols.with_other(it.field.text))
            && parse(&wider).is_ok_and(|row| row.width() == self.form.cols as usize)
        {
            (row, self.symbols) = (parse(&wider), wider);
        }
        match (row, self.size) {
            (Ok(row), _) if row.width() > 0 || self.size.is_some() => {
                labels.first().map_or(Ok(()), |&label| self.check_label(label, line))?;
                Ok(Some(row))
            }
            (Err(misfit), Some(size)) => Err(match self.beside().check(line, true) {
                Ok(()) if starts_with_heading(line.content()) => self.too_few_rows(size).on(line),
                _ => misfit.in_line(line, &self.symbols),
            }),
            _ => self.beside().check(line, touches).map(|()| None),
        }
    }

    fn check_label(&self, label: Field<'_>, line: &TextLine) -> Result<()> {
        let fault = match self.form.labels.number(self.sheet.rows()) {
            Some(number) if label_number(label) != Some(number) => Fault::WrongLabel { number },
            None if label.text.is_empty() => Fault::NoLabel,
            _ => return Ok(()),
        };
        Err(fault.at(line, label.at))
    }

    fn push(&mut self, line: &TextLine, row: &Row) -> Result<()> {
        let (text, cols) = (Field::whole(line), self.form.cols);
        if line.is_unmarked {
            return Err(Fault::Unmarked.on(line));
        }
        if self.size.is_none() {
            self.spacing.take_row(line)?;
        }
        let indent = line.text[..text.at].matches('\t').count();
        if text.text.contains('\t') && *self.indent.get_or_insert(indent) != indent {
            return Err(Fault::ShiftedRow.on(line));
        }
        if line.is_cut {
            return Err(Fault::GridTooLarge.at(line, text.end()));
        }
        if row.width() != cols as usize {
            let has_empty_end = line.content().trim_end_matches(' ').ends_with([',', ';', '\t']);
            let found = row.width();
            let fault = match self.size {
                _ if found < cols as usize && has_empty_end => Fault::EmptyCell,
                Some(size) => Fault::RowAgainstHeader { found, cols, header: size.line },
                None => Fault::RowAgainstFirst { found, cols },
            };
            let at = row.offsets.get(cols as usize).copied().unwrap_or(text.end());
            return Err(fault.at(line, at));
        }
        self.sheet.push(&row.squares).map_err(|error| error.on_line(line.number))?;
        if self.form.labels == Labels::Drawing && text.text.contains('R') {
            self.piece = Piece::Rook;
        }
        (self.form.alphabets, self.last_line) = (row.alphabets, line.number);
        Ok(())
    }

    /// Reads the rows that are written just like `row`, whose text began at `start`.
    fn read_alike(
        &mut self,
        line: &TextLine,
        row: &Row,
        start: Cursor,
        lines: &mut LineReader<'_>,
        limit: u32,
    ) -> Result<()> {
        if !line.is_utf8
            || line.comment.is_some()
            || !matches!(self.form.labels, Labels::None | Labels::Numbers(_))
        {
            return Ok(());
        }
        let model = Model {
            span: [start, lines.cursor()],
            cells: &mut row.offsets.iter().map(|&at| line.offset + at as u64),
            symbols: &self.symbols,
            alphabets: row.alphabets,
            ending: Ending::Line,
        };
        let Some(mut template) = Template::new(model, &self.sheet, lines) else { return Ok(()) };
        if self.form.labels != Labels::None {
            let label = &line.content()[..row.offsets[0]];
            let is_digit = |c: char| c.is_ascii_digit();
            let lead = (line.offset - start.offset) as usize;
            template.label = label
                .find(is_digit)
                .zip(label.rfind(is_digit))
                .map(|(first, last)| lead + first..lead + last + 1);
        }
        let left = limit - self.sheet.rows();
        if template.read(lines, &mut self.sheet, left)? > 0 {
            self.last_line = lines.cursor().line() - 1;
        }
        Ok(())
    }

    fn too_few_rows(&self, size: Size) -> Fault {
        Fault::TooFewRows { header: size.line, rows: size.rows, found: self.sheet.rows() }
    }

    fn finish(self, first_row: Option<&TextLine>) -> Result<Board> {
        if let Labels::Ranks(first) = self.form.labels
            && let number @ 1.. = first.saturating_sub(self.sheet.rows().into())
        {
            return Err(Fault::WrongLabel { number }.on_line(self.last_line + 1));
        }
        let is_bare = self.size.is_none() && self.form.labels == Labels::None;
        let fault = match (self.size, self.sheet.rows()) {
            (Some(size), rows) if rows < size.rows => {
                let too_few = self.too_few_rows(size).on_line(self.last_line + 1);
                return Err(self.doubt.unwrap_or(too_few));
            }
            _ if is_bare && self.form.cols == 1 => Fault::OneColumn,
            (_, rows) if rows == 0 || rows == 1 && is_bare => Fault::OneRow,
            _ => return Ok(self.sheet.into_board().with_piece(self.piece)),
        };
        Err(first_row.map_or(fault.clone().into(), |line| fault.on(line)))
    }
}
