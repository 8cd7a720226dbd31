//! Skips the text around boards, and tells the form of the next one. All guessing is here.

mod above;
mod margin;
mod sense;
mod size;
mod table;

pub(in crate::formats::read) use margin::margin;

use self::above::Above;
use self::sense::Sense;
use super::form::{Form, Notation, RowForm, Size};
use super::row::Row;
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::read::error::ReadError;
use crate::formats::read::skipped::Skipped;
use crate::formats::read::symbols::{Alphabet, Symbols};
use crate::formats::read::text::{Field, LineReader, TextLine};
use crate::formats::read::wording::Fault;

/// Lines of text that may stand between the number of boards and the first board.
const MOST_TITLE_LINES: usize = 8;

/// Whether `line` is no part of any grid.
pub(in crate::formats::read) fn is_text(line: &TextLine, symbols: &Symbols) -> bool {
    !line.is_cut && Sense::of(line, symbols).is_text()
}

#[derive(Default)]
pub(super) struct Detector {
    last: Option<Form>,
    found: u64,
    /// The number of boards at the top of the file, and its line.
    promised: Option<(u64, u64)>,
}

/// What a line turns out to be.
enum Role {
    Text,
    Answer,
    BoardCount(u64),
    Header,
    Titles(RowForm),
    /// The line is the board's own, and is left to be read.
    Start(Notation),
}

impl Detector {
    /// Takes everything up to the first row of the next board. `None` at the end of the file.
    pub(super) fn next_form(
        &mut self,
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
        skipped: &mut Skipped,
    ) -> Result<Option<Form>, ReadError> {
        let mut above = Above::default();
        loop {
            let start = lines.hold(lines.cursor());
            let Some(line) = lines.next()? else {
                self.end(&above, symbols)?;
                above.skip(skipped);
                return Ok(None);
            };
            let role = if line.is_filler() {
                Role::Text
            } else {
                self.role(&line, &above, lines, symbols)?
            };
            if line.is_unmarked && !matches!(role, Role::Text | Role::Answer) {
                return Err(Fault::Unmarked.at(&line, Field::whole(&line).at));
            }
            let (header, notation) = match role {
                Role::Text | Role::Answer => {
                    above.add(line, skipped);
                    continue;
                }
                Role::BoardCount(count) => {
                    self.promised = Some((count, line.number));
                    continue;
                }
                Role::Header => {
                    let size = header(&line)?;
                    (Some(size), under_header(size, lines, symbols, skipped)?)
                }
                Role::Titles(form) => {
                    skipped.add_titles(&line);
                    (None, Notation::Rows(form))
                }
                Role::Start(notation) => {
                    lines.go_back(start)?;
                    (None, table::without_titles(lines, symbols)?.map_or(notation, Notation::Rows))
                }
            };
            let form = Form { line: line.number, size: above.size(header, notation)?, notation };
            self.admit(form, &line)?;
            above.finish(&form, &line, lines, symbols, skipped)?;
            lines.release();
            return Ok(Some(form));
        }
    }

    fn role(
        &self,
        line: &TextLine,
        above: &Above,
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
    ) -> Result<Role, ReadError> {
        let (sense, text) = (Sense::of(line, symbols), Field::whole(line));
        if sense.opens_list {
            return Ok(Role::Start(Notation::Nested));
        } else if line.is_cut {
            return match sense.row {
                _ if sense.is_whole_board() => Ok(Role::Start(Notation::OneLine)),
                Some(_) => Err(Fault::GridTooLarge.at(line, text.at)),
                None => Err(Fault::LineTooLong.at(line, text.at)),
            };
        } else if !above.spells_size(line)
            && let Some(form) = table::under_titles(line, lines, symbols)?
        {
            return Ok(Role::Titles(form));
        } else if sense.is_text() {
            // Cells with gaps between them are no text, even beside a header.
            let fields = text.split();
            let is_cell =
                |field: &Field<'_>| field.text.is_empty() || symbols.cell(field.text).is_some();
            return match Row::parse(&fields, symbols, None) {
                Err(misfit) if fields.iter().all(is_cell) => Err(misfit.in_line(line, symbols)),
                _ => Ok(Role::Text),
            };
        }

        let next = lines.look(|lines| Sense::next(lines, symbols))?;
        let is_headed = above.heads(sense);
        Ok(match sense.row {
            _ if above.expects_answer && self.is_answer(sense, lines, symbols)? => Role::Answer,
            Some(_) if self.is_decoration(text, next) => Role::Text,
            Some(row) if is_headed && (above.is_certain() || !sense.heads(next)) => {
                rows(row, line)?
            }
            _ if self.counts_boards(sense, lines, symbols)? => {
                Role::BoardCount(sense.size.unwrap_or_default().0)
            }
            _ if sense.heads(next)
                && (!sense.is_like(next) || header_fits(sense, lines, symbols)?) =>
            {
                Role::Header
            }
            Some(row) if sense.is_like(next) => rows(row, line)?,
            Some(row) if self.last.is_some_and(|last| last.size.is_some()) => rows(row, line)?,
            _ if sense.is_whole_board()
                && (sense.row.is_none() || next.row.is_none() && next.numbers != 2) =>
            {
                Role::Start(Notation::OneLine)
            }
            // The rest are errors, unless a table or a list follows a header. The likeliest reading
            // gets to name the cause.
            Some(row) if !is_likely_header(sense, next) => rows(row, line)?,
            _ if text.split().len() > 2 => {
                let fields = text.split();
                let is_as_wide = next.row.is_some_and(|row| row.cols as usize == fields.len());
                match Row::parse(&fields, symbols, None) {
                    Err(misfit) if is_as_wide || sense.one_line.is_none() => {
                        return Err(misfit.in_line(line, symbols));
                    }
                    _ => Role::Start(Notation::OneLine),
                }
            }
            _ if self.last.is_some() && lines.peek()?.is_none() => {
                return Err(Fault::LoneNumber.at(line, text.at));
            }
            _ => Role::Header,
        })
    }

    /// Whether a lone number under a label such as `Output` is the posted answer.
    fn is_answer(
        &self,
        sense: Sense,
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
    ) -> Result<bool, ReadError> {
        lines.look(|lines| {
            let next = Sense::next(lines, symbols)?;
            let is_header = sense.heads(next) && !next.heads(Sense::next(lines, symbols)?);
            Ok(sense.numbers == 1 && !is_header && (self.last.is_some() || next.is_text()))
        })
    }

    /// Whether `#####` or `***` is a rule, since no board of characters is next to it.
    fn is_decoration(&self, text: Field<'_>, next: Sense) -> bool {
        let is_in_characters = |form: Form| matches!(form.notation, Notation::Rows(rows) if rows.alphabet == Some(Alphabet::Characters));
        text.text.chars().all(|c| "#*".contains(c))
            && !next.is_row_of(Alphabet::Characters)
            && self.last.map_or(next.numbers > 0, |last| !is_in_characters(last))
    }

    /// Whether a number at the top is followed by a board that has a header of its own.
    fn counts_boards(
        &self,
        sense: Sense,
        lines: &mut LineReader<'_>,
        symbols: &Symbols,
    ) -> Result<bool, ReadError> {
        if sense.numbers != 1
            || sense.size.is_none()
            || self.last.is_some()
            || self.promised.is_some()
        {
            return Ok(false);
        }
        lines.look(|lines| {
            let mut first = Sense::next(lines, symbols)?;
            for _ in 0..MOST_TITLE_LINES {
                if first.is_text() {
                    first = Sense::next(lines, symbols)?;
                }
            }
            if first.size.is_none() {
                return Ok(first.one_line.is_some_and(|(side, is_whole)| is_whole && side > 1));
            }
            let second = Sense::next(lines, symbols)?;
            // `1 1` or `1 2` under `2` is far more likely a row.
            let is_row = sense.heads(first) && sense.heads(second)
                || sense.size == Some((2, 2))
                    && first.numbers == 2
                    && matches!(first.size, Some((1, _)));
            Ok(first.heads(second) && !is_row)
        })
    }

    fn admit(&mut self, form: Form, line: &TextLine) -> Result<(), ReadError> {
        self.found += 1;
        let fault = match (self.last.replace(form), self.promised) {
            (Some(Form { size: Some(size), .. }), _)
                if !form.has_known_end() && matches!(form.notation, Notation::Rows(_)) =>
            {
                Fault::RowTooMany { header: size.line, rows: size.rows }
            }
            (Some(last), _) if !last.has_known_end() || !form.has_known_end() => Fault::NotAlone,
            (_, Some((promised, line))) if self.found > promised => {
                Fault::BoardTooMany { line, promised }
            }
            _ => return Ok(()),
        };
        Err(fault.at(line, Field::whole(line).at))
    }

    fn end(&self, above: &Above, symbols: &Symbols) -> Result<(), ReadError> {
        match self.promised {
            _ if self.found == 0 => Err(above.why_no_board(symbols)),
            Some((promised, line)) if self.found < promised => {
                Err(Fault::TooFewBoards { promised, found: self.found }.on_line(line))
            }
            _ => Ok(()),
        }
    }
}

fn rows(form: RowForm, line: &TextLine) -> Result<Role, ReadError> {
    if form.cols > MAX_GRID_SIDE {
        return Err(Fault::GridTooLarge.at(line, Field::whole(line).at));
    }
    Ok(Role::Start(Notation::Rows(form)))
}

fn header(line: &TextLine) -> Result<Size, ReadError> {
    let fields = Field::whole(line).split();
    let rows = fields[0].side(line, MAX_GRID_SIDE)?;
    Ok(Size { rows, cols: fields[fields.len() - 1].side(line, MAX_GRID_SIDE)?, line: line.number })
}

/// How the board below a header is written. Takes its column titles, if it has any.
fn under_header(
    size: Size,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
    skipped: &mut Skipped,
) -> Result<Notation, ReadError> {
    let unknown = RowForm::of_width(size.cols);
    let Some(line) = lines.peek()? else { return Ok(Notation::Rows(unknown)) };
    let sense = Sense::of(&line, symbols);
    if sense.opens_list {
        return Ok(Notation::Nested);
    }
    let titled = lines.look(|lines| {
        lines.next_filled()?;
        table::under_titles(&line, lines, symbols)
    })?;
    if titled.is_some() {
        lines.next_filled()?;
        skipped.add_titles(&line);
    }
    let form = titled.or(sense.row.filter(|row| row.cols == size.cols)).unwrap_or(unknown);
    Ok(Notation::Rows(RowForm { cols: size.cols, ..form }))
}

/// For a line such as `2 2` when `2` is a wall: whether just that many rows follow.
fn header_fits(
    sense: Sense,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
) -> Result<bool, ReadError> {
    lines.look(|lines| {
        let mut last = Sense::default();
        for _ in 0..sense.size.unwrap_or_default().0 {
            last = Sense::next(lines, symbols)?;
        }
        let after = Sense::next(lines, symbols)?;
        Ok(last.row.is_some() && (after.row.is_none() || after.heads(Sense::next(lines, symbols)?)))
    })
}

/// For a line that is both a size and a row, such as `10`: a row would be about as wide as the next.
fn is_likely_header(sense: Sense, next: Sense) -> bool {
    let Some(((rows, _), row)) = sense.size.zip(sense.row) else { return false };
    let is_other_width = match next.row {
        Some(next) => next.cols.abs_diff(row.cols) > 2,
        None => next.fields > row.cols as usize + 2,
    };
    row.cols == 1 || next.opens_list || rows > 1 && is_other_width
}
