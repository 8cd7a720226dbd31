//! Strips what stands around the cells of a board, one thing at a time.
//!
//! For the whole file, [`alphabet`] finds the symbols, and [`margin()`]
//! what stands before every line. Then [`role`] tells each line
//! at the top of a board: text, which goes to [`above`]; a header; or the column titles of a
//! [`table`], which also finds the labels of the rows. What is left is read strictly.

mod above;
mod alphabet;
mod margin;
mod role;
mod sense;
mod size;
mod table;

pub(crate) use alphabet::{is_in_circles, learn_other_symbol};
pub(crate) use margin::margin;

use self::above::Above;
use self::role::Role;
use self::sense::Sense;
use super::form::{Form, Notation, RowForm, Size};
use super::row::is_table_rule;
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::read::text::{Field, TextLine};
use crate::formats::read::{Alphabets, Fault, Input, ReadError, Result, Symbols, list, mtx};

/// How much of a file is sampled for its margin and its symbols.
const SAMPLE_BYTES: u64 = 128 << 10;

/// Whether `line` is no part of any grid.
pub(crate) fn is_text(line: &TextLine, symbols: &Symbols) -> bool {
    !line.is_cut && Sense::of(line, symbols).is_text()
}

/// The boards of a file so far.
#[derive(Default)]
pub(super) struct Found {
    last: Option<Form>,
    count: u64,
    /// The number of boards at the top of the file, and its line.
    promised: Option<(u64, u64)>,
}

impl Found {
    /// Takes everything up to the first row of the next board. `None` at the end of the file.
    pub(super) fn next_form(&mut self, input: &mut Input<'_>) -> Result<Option<Form>> {
        let mut above = Above::default();
        loop {
            let start = input.lines.hold(input.lines.cursor());
            let Some(line) = input.lines.next()? else { return self.end(above, input) };
            let is_remark = line.is_filler() && self.count > 0;
            if mtx::is_banner(&line) || !is_remark && list::is_header(&line, &mut input.lines)? {
                return Err(Fault::LateFormat.on(&line));
            }
            let (header, notation) = match role::of(&line, &above, self, input)? {
                Role::Text => {
                    above.add(line, input);
                    continue;
                }
                _ if line.is_unmarked => return Err(Fault::Unmarked.on(&line)),
                Role::BoardCount(count) => {
                    self.promised = Some((count, line.number));
                    continue;
                }
                Role::Header => under_header(&line, input)?,
                Role::Titles(form) => {
                    table::take_titles(&line, input)?;
                    (None, Notation::Rows(form))
                }
                Role::Start(notation) => {
                    input.lines.go_back(start)?;
                    (None, table::without_titles(input)?.map_or(notation, Notation::Rows))
                }
            };
            let form = Form { line: line.number, size: above.size(header, notation)?, notation };
            self.admit(form).map_err(|fault| fault.on(&line))?;
            above.finish(&form, &line, input)?;
            input.lines.release();
            return Ok(Some(form));
        }
    }

    fn admit(&mut self, form: Form) -> Result<(), Fault> {
        self.count += 1;
        Err(match (self.last.replace(form), self.promised, form.notation) {
            (_, _, Notation::Rows(rows)) if rows.cols > MAX_GRID_SIDE => Fault::GridTooLarge,
            (Some(Form { size: Some(size), .. }), _, Notation::Rows(_))
                if !form.has_known_end() =>
            {
                Fault::RowTooMany { header: size.line, rows: size.rows }
            }
            (Some(last), ..) if !last.has_known_end() || !form.has_known_end() => Fault::NotAlone,
            (_, Some((promised, line)), _) if self.count > promised => {
                Fault::BoardTooMany { line, promised }
            }
            _ => return Ok(()),
        })
    }

    fn end(&self, above: Above, input: &mut Input<'_>) -> Result<Option<Form>> {
        match self.promised {
            _ if self.count == 0 => Err(above.why_no_board(&input.symbols)),
            Some((promised, line)) if self.count < promised => {
                Err(Fault::TooFewBoards { promised, found: self.count }.on_line(line))
            }
            _ => {
                above.nearest.iter().for_each(|line| input.notes.skip(line));
                Ok(None)
            }
        }
    }
}

/// The size in `header`, and how the board below it is written. Takes any column titles.
fn under_header(header: &TextLine, input: &mut Input<'_>) -> Result<(Option<Size>, Notation)> {
    let fields = Field::whole(header).split();
    let [rows, cols] = [0, fields.len() - 1].map(|at| fields[at].side(header, MAX_GRID_SIDE));
    // `255 0` may be a row in symbols that were not named.
    let with_legend = |error: ReadError| error.with_legend(&input.symbols, Alphabets::ANY);
    let (rows, cols) = (rows.map_err(with_legend)?, cols.map_err(with_legend)?);
    let (size, mut form) =
        (Some(Size { rows, cols, line: header.number }), RowForm::of_width(cols));
    let Input { lines, symbols, .. } = input;
    if let Some(line) = lines.peek()? {
        let sense = Sense::of(&line, symbols);
        if sense.opens_list {
            return Ok((size, Notation::Nested));
        }
        let titled = lines.look(|lines| {
            lines.next_filled()?;
            // Under a rule, the size tells whether `| 0 | 1 |` is one of the rows.
            let has_rule = lines.peek()?.is_some_and(|below| is_table_rule(&below));
            if has_rule
                && Field::whole(&line).is_like_default_titles()
                && sense.row.is_some()
                && role::has_its_rows(Sense::of(header, symbols), lines, symbols)?
            {
                return Ok(sense.row);
            }
            table::under_titles(&line, lines, symbols)
        })?;
        if titled.is_some() {
            lines.next_filled()?;
            table::take_titles(&line, input)?;
        }
        form = titled.or(sense.row.filter(|row| row.cols == cols)).unwrap_or(form);
    }
    Ok((size, Notation::Rows(RowForm { cols, ..form })))
}
