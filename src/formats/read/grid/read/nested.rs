//! A list of lists, or of tuples, as JSON, Python, NumPy, C and Java write it, or a matrix as MATLAB does.

use super::sheet::Sheet;
use super::spacing::Spacing;
use super::template::{Ending, Model, Template};
use crate::board::limits::MAX_GRID_SIDE;
use crate::board::{Board, Square};
use crate::formats::read::grid::beside::Beside;
use crate::formats::read::grid::list_start::{ends_a_cell, first_listed_row, list_opening};
use crate::formats::read::grid::row::Row;
use crate::formats::read::text::{Cursor, Field, LineReader, TextLine};
use crate::formats::read::{Alphabets, Fault, Input, Result, Symbols};

pub(super) fn read(Input { lines, symbols, notes }: &mut Input<'_>) -> Result<Board> {
    let mut line = lines.next_filled()?.expect("the form was told from this line");
    let beside = first_listed_row(&line, symbols).map(|form| Beside { form, symbols });
    let mut list = List::new(symbols);
    let mut spacing = Spacing::default();
    spacing.take_row(&line)?;
    let opening = list_opening(Field::whole(&line), symbols).expect("the line opens a list");
    let mut is_inside_line = list.scan(&line, opening, lines)?;
    loop {
        let start = lines.cursor();
        if list.depth == 0 {
            lines.hold(list.last_row.unwrap_or(start));
        }
        let Some(next) = lines.next()? else { break };
        let text = Field::whole(&next);
        if next.is_directive() && list.depth > 0 {
            return Err(Fault::Preprocessor.at(&next, 0));
        }
        // Rows that were printed one by one have no brackets around them all.
        if list.depth == 0 && !is_inside_line {
            let touches = spacing.pass(&next);
            if list.is_closed() || !text.text.starts_with(['[', '{']) {
                beside
                    .filter(|_| !list.is_closed())
                    .map_or(Ok(()), |it| it.check(&next, touches))?;
                if !next.is_filler() || list.is_closed() {
                    lines.go_back(start)?;
                    break;
                }
                notes.skip(&next);
                list.last_row = None;
                continue;
            }
            spacing.take_row(&next)?;
        }
        if next.is_unmarked {
            return Err(Fault::Unmarked.at(&next, text.at));
        }
        is_inside_line = list.scan(&next, text, lines)?;
        line = next;
    }
    match list.sheet {
        _ if list.depth > 0 => Err(Fault::ListNotClosed.at(&line, line.text.len())),
        Some(sheet) if list.row_depth == Some(2) || sheet.rows() > 1 => Ok(sheet.into_board()),
        _ => Err(Fault::NotRows.at(&line, 0)),
    }
}

struct List {
    symbols: Symbols,
    depth: u8,
    /// The depth at which cells stand, once one was seen.
    row_depth: Option<u8>,
    has_semicolons: bool,
    /// Whether a comma now would leave a cell empty.
    after_comma: bool,
    alphabets: Alphabets,
    row: Vec<Square>,
    sheet: Option<Sheet>,
    /// Where the last row began, if the text since then can serve as a template.
    last_row: Option<Cursor>,
    /// The offsets of that row's cells.
    offsets: Vec<u64>,
    /// A long line is read again after each use of a template, so one try must do up to here.
    tried_until: u64,
}

impl List {
    fn new(symbols: &Symbols) -> Self {
        Self {
            symbols: symbols.clone(),
            depth: 0,
            row_depth: None,
            has_semicolons: false,
            after_comma: true,
            alphabets: Alphabets::ANY,
            row: Vec::new(),
            sheet: None,
            last_row: None,
            offsets: Vec::new(),
            tried_until: 0,
        }
    }

    fn is_closed(&self) -> bool {
        self.depth == 0
            && self.sheet.is_some()
            && (self.row_depth == Some(2) || self.has_semicolons)
    }

    /// Reads `rest` of `line`, and says whether the next text goes on where this stopped.
    fn scan(
        &mut self,
        line: &TextLine,
        mut rest: Field<'_>,
        lines: &mut LineReader<'_>,
    ) -> Result<bool> {
        let is_regular = line.comment.is_none() && line.text.is_ascii();
        self.last_row = self.last_row.filter(|_| is_regular);
        while let Some(first) = rest.text.chars().next() {
            let starts_row =
                self.row.is_empty() && self.row_depth == Some(self.depth + 1) && !self.is_closed();
            if is_regular
                && starts_row
                && "[{(\"'".contains(first)
                && self.read_alike(line, rest.at, lines)?
            {
                return Ok(true);
            }
            let fault = |fault: Fault| Err(fault.at(line, rest.at));
            let mut len = 1;
            match first {
                '[' | '{' | '('
                    if self.is_closed() || self.depth == self.row_depth.unwrap_or(2) =>
                {
                    return fault(Fault::NotRows);
                }
                '[' | '{' | '(' => self.depth += 1,
                ']' | '}' | ')' if self.depth > 0 => {
                    self.close().map_err(|error| error.at(line, rest.at))?;
                }
                ',' if self.after_comma => return fault(Fault::EmptyCell),
                ',' => {}
                // What may follow is the end of a call or a statement: `, dtype=int8)`, `;`.
                _ if self.depth == 0 => {
                    let is_end = rest.text.starts_with("dtype")
                        || rest.text.chars().all(|c| ");".contains(c));
                    self.last_row = None;
                    return if is_end { Ok(line.is_cut) } else { fault(Fault::NotRows) };
                }
                ';' if self.row_depth == Some(1)
                    && (self.has_semicolons || self.sheet.is_none()) =>
                {
                    self.has_semicolons = true;
                    self.end_row().map_err(|error| error.at(line, rest.at))?;
                }
                _ => {
                    len = rest.text.find(ends_a_cell).unwrap_or(rest.text.len()).max(1);
                    self.add(line, Field { text: &rest.text[..len], ..rest })?;
                }
            }
            self.after_comma = matches!(first, ',' | '[' | '{' | '(' | ';');
            rest = rest.after(len);
        }
        Ok(line.is_cut)
    }

    /// At the start of a row: reads the rows that are written like the last one, if there are any.
    fn read_alike(
        &mut self,
        line: &TextLine,
        at: usize,
        lines: &mut LineReader<'_>,
    ) -> Result<bool> {
        let (here, line_end) = (lines.cursor_in(line, at), lines.cursor());
        let (last_row, offsets) = (self.last_row.replace(here), std::mem::take(&mut self.offsets));
        let template = last_row.filter(|_| here.offset >= self.tried_until).and_then(|start| {
            let model = Model {
                span: [start, here],
                cells: &mut offsets.into_iter(),
                symbols: &self.symbols,
                alphabets: self.alphabets,
                ending: Ending::NextRow,
            };
            Template::new(model, self.sheet.as_ref()?, lines)
        });
        lines.hold(here);
        let Some((mut template, sheet)) = template.zip(self.sheet.as_mut()) else {
            return Ok(false);
        };
        self.tried_until = line_end.offset;
        lines.go_back(here)?;
        let has_read = template.read(lines, sheet, u32::MAX)? > 0;
        if has_read {
            self.last_row = None;
        } else {
            lines.go_back(line_end)?;
        }
        Ok(has_read)
    }

    fn add(&mut self, line: &TextLine, word: Field<'_>) -> Result<()> {
        if word.text == "..." {
            return Err(Fault::Abridged.at(line, word.at));
        } else if word.text.contains("\":") {
            return Err(Fault::JsonObject.at(line, word.at));
        }
        let cell = match (word.unquoted(), self.symbols.cell(word.text)) {
            (_, Some((square, Alphabets::WORDS))) => {
                self.last_row = None;
                Field { text: if square == Square::Allowed { "1" } else { "0" }, ..word }
            }
            (cell, _) => cell,
        };
        // A quoted run of cells is a row by itself, one level up.
        let is_row =
            cell.at > word.at && cell.text.len() > 1 && self.symbols.cell(cell.text).is_none();
        let parse = |symbols: &_| {
            if is_row {
                Row::parse(&[cell], symbols, self.alphabets)
            } else {
                Row::of_cells(std::iter::once(cell), symbols, self.alphabets)
            }
        };
        if let Some(wider) =
            parse(&self.symbols).err().and_then(|it| self.symbols.with_other(it.field.text))
        {
            self.symbols = wider;
        }
        let row = parse(&self.symbols).map_err(|misfit| misfit.in_line(line, &self.symbols))?;
        let depth = self.depth + u8::from(is_row);
        if *self.row_depth.get_or_insert(depth) != depth
            || depth > 2
            || is_row && !self.row.is_empty()
        {
            return Err(Fault::NotRows.at(line, word.at));
        }
        self.alphabets = row.alphabets;
        self.row.extend(row.squares);
        if self.last_row.is_some() {
            self.offsets.extend(row.offsets.iter().map(|&at| line.offset + at as u64));
        }
        if self.row.len() > MAX_GRID_SIDE as usize {
            return Err(Fault::GridTooLarge.at(line, word.at));
        }
        if is_row { self.end_row().map_err(|error| error.at(line, word.at)) } else { Ok(()) }
    }

    fn close(&mut self) -> Result<()> {
        self.depth -= 1;
        let ends_row = self.row_depth.is_none_or(|depth| depth == self.depth + 1)
            && !(self.has_semicolons && self.row.is_empty());
        if ends_row { self.end_row() } else { Ok(()) }
    }

    fn end_row(&mut self) -> Result<()> {
        let found = self.row.len();
        if found == 0 {
            return Err(Fault::NotRows.into());
        }
        let sheet = self.sheet.get_or_insert_with(|| Sheet::new(found as u32));
        if found != sheet.cols() as usize {
            return Err(Fault::RowAgainstFirst { found, cols: sheet.cols() }.into());
        }
        sheet.push(&self.row)?;
        self.row.clear();
        Ok(())
    }
}
