//! Matrix Market files. A nonzero entry is an allowed cell.

use super::pairs::{Pairs, Values};
use super::text::{Field, LineReader, TextLine, expected, is_space};
use super::{Fault, Result};
use crate::board::limits::{MAX_ALLOWED_LIST_SIDE, MAX_GRID_SIDE};
use crate::board::{Board, Cell, Layout};

const NAME: &str = "MatrixMarket";
/// The fields of an entry.
const NAMES: [&str; 4] = ["row", "col", "value", "value"];

/// The banner from its name on. Programs write one `%` before that, or two, or a space.
fn banner(line: &TextLine) -> TextLine {
    let text = line.text.trim_start_matches(|c| c == '%' || is_space(c));
    line.narrowed(line.text.len() - text.len()..line.text.len())
}

pub(super) fn is_banner(line: &TextLine) -> bool {
    let is_name = |start: &str| start.eq_ignore_ascii_case(NAME);
    line.text.trim_start_matches(is_space).starts_with('%')
        && Field::whole(&banner(line)).text.get(..NAME.len()).is_some_and(is_name)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Symmetry {
    General,
    /// Only the lower triangle is stored.
    Mirrored,
    /// The same, without the diagonal.
    Skew,
}

/// Each kind of entry, and how many numbers it has.
const FIELDS: [(&str, usize); 6] = [
    ("pattern", 0),
    ("integer", 1),
    ("unsigned-integer", 1),
    ("real", 1),
    ("double", 1),
    ("complex", 2),
];
const SYMMETRIES: [(&str, Symmetry); 4] = [
    ("general", Symmetry::General),
    ("symmetric", Symmetry::Mirrored),
    ("hermitian", Symmetry::Mirrored),
    ("skew-symmetric", Symmetry::Skew),
];

struct Matrix {
    symmetry: Symmetry,
    /// Numbers in one entry.
    values: usize,
    pairs: Pairs,
}

pub(super) fn read(lines: &mut LineReader<'_>) -> Result<Board> {
    let banner = &banner(&lines.next()?.expect("an empty file has been refused"));
    let words = Field::whole(banner).split();
    let [name, object, layout, field, ref symmetry @ ..] = words[..] else {
        let names = ["%%MatrixMarket", "matrix", "LAYOUT", "FIELD", "SYMMETRY"];
        return Err(expected(banner, &names, &words));
    };
    choice(banner, name, &[(NAME, ())])?;
    choice(banner, object, &[("matrix", ())])?;
    let is_array = choice(banner, layout, &[("coordinate", false), ("array", true)])?;
    let values = choice(banner, field, &FIELDS[usize::from(is_array)..])?;
    let symmetry = symmetry
        .first()
        .map_or(Ok(Symmetry::General), |&word| choice(banner, word, &SYMMETRIES))?;

    let (fields, limit) = if is_array {
        ("ROWS COLS", MAX_GRID_SIDE)
    } else {
        ("ROWS COLS ENTRIES", MAX_ALLOWED_LIST_SIDE)
    };
    let no_size = Fault::NoMatrixSize { fields };
    let size =
        lines.next_filled()?.ok_or_else(|| no_size.clone().on_line(lines.cursor().line()))?;
    let (rows, cols, entries) = match Field::whole(&size).split()[..] {
        [rows, cols] if is_array => (rows, cols, None),
        [rows, cols, entries] if !is_array => (rows, cols, Some(entries.count(&size)?)),
        _ => return Err(no_size.on(&size)),
    };
    let (rows, cols) = (rows.side(&size, limit)?, cols.side(&size, limit)?);
    if symmetry != Symmetry::General && rows != cols {
        return Err(Fault::NotSquare.at(&size, 0));
    }

    let mut matrix = Matrix { symmetry, values, pairs: Pairs::new(rows, cols, 1) };
    let (promised, found) = match entries {
        Some(entries) => (entries, matrix.read_coordinates(lines, entries)?),
        None => matrix.read_array(lines, rows, cols)?,
    };
    if found < promised {
        let fault = Fault::TooFewEntries { line: size.number, promised, found };
        return Err(fault.on_line(lines.cursor().line()));
    }
    if let Some(line) = lines.next_filled()? {
        return Err(if is_array && symmetry != Symmetry::General {
            Fault::PastTriangle { entries: promised }.on(&line)
        } else {
            Fault::LineTooMany { line: size.number }.on(&line)
        });
    }
    matrix.mirror()?;
    Ok(Board::from_list(rows, cols, Layout::Allowed(matrix.pairs.cells))?)
}

impl Matrix {
    fn read_coordinates(&mut self, lines: &mut LineReader<'_>, entries: u64) -> Result<u64> {
        let (mut count, is_pattern) = (0, self.values == 0);
        while count < entries
            && let Some(line) = lines.next_filled()?
        {
            let fields = Field::whole(&line).split();
            // Some programs write a 1 after each entry of a pattern.
            if fields.len() != 2 + self.values && !(is_pattern && fields.len() == 3) {
                return Err(expected(&line, &NAMES[..2 + self.values], &fields));
            }
            let cell = self.pairs.cell(&line, [fields[0], fields[1]])?;
            if is_nonzero(&line, &fields[2..])? {
                self.pairs.push(cell).map_err(|error| error.at(&line, 0))?;
            } else if is_pattern {
                return Err(Fault::ZeroInPattern.at(&line, fields[2].at));
            }
            let values = Values { count: fields.len() - 2, may_be_zero: !is_pattern };
            count += 1 + self.pairs.read_fast(lines, entries - count - 1, values)?;
        }
        Ok(count)
    }

    /// Entries run down each column in turn. Gives how many there should be, and how many were.
    fn read_array(
        &mut self,
        lines: &mut LineReader<'_>,
        rows: u32,
        cols: u32,
    ) -> Result<(u64, u64)> {
        let symmetry = self.symmetry;
        let stored = |col| match symmetry {
            Symmetry::General => 0..rows,
            Symmetry::Mirrored => col..rows,
            Symmetry::Skew => col + 1..rows,
        };
        let promised = (0..cols).map(|col| stored(col).len() as u64).sum();
        let mut count = 0;
        for cell in (0..cols).flat_map(|col| stored(col).map(move |row| Cell::new(row, col))) {
            let Some(line) = lines.next_filled()? else { break };
            let fields = Field::whole(&line).split();
            if fields.len() != self.values {
                return Err(expected(&line, &NAMES[2..2 + self.values], &fields));
            }
            if is_nonzero(&line, &fields)? {
                self.pairs.push(cell).map_err(|error| error.at(&line, 0))?;
            }
            count += 1;
        }
        Ok((promised, count))
    }

    fn mirror(&mut self) -> Result<()> {
        if self.symmetry != Symmetry::General {
            for index in 0..self.pairs.cells.len() {
                let Cell { row, col } = self.pairs.cells[index];
                self.pairs.push(Cell::new(col, row))?;
            }
        }
        Ok(())
    }
}

/// Judged by the digits, since `1e-400` is not zero although no float can hold it.
fn is_nonzero(line: &TextLine, values: &[Field<'_>]) -> Result<bool> {
    let mut is_nonzero = values.is_empty();
    for value in values {
        if value.text.replace(['d', 'D'], "e").parse::<f64>().is_err() {
            return Err(Fault::NotANumber { text: value.shown() }.at(line, value.at));
        }
        let mut mantissa = value.text.chars().take_while(|c| !"eEdD".contains(*c));
        is_nonzero |= mantissa.any(|c| !"+-.0".contains(c));
    }
    Ok(is_nonzero)
}

fn choice<T: Copy>(line: &TextLine, word: Field<'_>, choices: &[(&str, T)]) -> Result<T> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word.text));
    found.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<_> = choices.iter().map(|(name, _)| format!("`{name}`")).collect();
        Fault::BadBanner { word: word.shown(), choices: names.join(", ") }.at(line, word.at)
    })
}
