//! The fast way to read rows: text that differs from the last row only in its cells needs no
//! parsing. Such rows have one length, so in a file each thread can go straight to its own.

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering};

#[cfg(target_arch = "x86_64")]
use super::avx2;
use super::digits::Digits;
use super::pattern::Pattern;
use super::portable;
use super::sheet::{Room, Sheet};
use crate::base::bits;
use crate::board::Square;
use crate::formats::read::text::{CHUNK_BYTES, Cursor, LineReader, SharedFile, Stride};
use crate::formats::read::{Alphabets, Result, Symbols};

/// Room after the last cell for trailing spaces and the line ending.
const TAIL_ROOM: usize = 128;
/// No row is longer, unless it is padded.
const MOST_BYTES: usize = 4 << 20;

/// What may come after the last cell of a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Ending {
    /// The template's own line ending, or any spaces and a line feed.
    Line,
    /// The start of another row of a nested list.
    NextRow,
}

pub(super) struct Template {
    pattern: Pattern,
    gatherer: Gatherer,
    /// Present if the pattern is of the simplest kind.
    digits: Option<Digits>,
    /// The length of the row without its tail.
    body: usize,
    /// Trailing spaces and the line ending.
    tail: Vec<u8>,
    ending: Ending,
    stride: Stride,
    /// The digits of the row's number, if it has one.
    pub(super) label: Option<Range<usize>>,
}

enum Gatherer {
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Tables),
    Portable(portable::Tables),
}

impl Gatherer {
    fn new(pattern: &Pattern) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(tables) = avx2::Tables::new(pattern).filter(|_| !cfg!(portable)) {
            return Self::Avx2(tables);
        }
        Self::Portable(portable::Tables::new(pattern))
    }

    fn gather(&self, pattern: &Pattern, text: &[u8], room: &mut Room<'_>) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(tables) => avx2::gather(pattern, tables, text, room),
            Self::Portable(tables) => portable::gather(pattern, tables, text, room),
        }
    }

    fn gather_digits(&self, digits: Digits, text: &[u8], words: &mut [u64]) -> bool {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(tables) => avx2::gather_digits(digits, tables, text, words),
            Self::Portable(_) => digits.gather(text, words, portable::pack_spaced, bits::pack),
        }
    }
}

/// A row that was read the plain way, and has no comment.
pub(super) struct Model<'m> {
    /// From the end of the row before it to its own end.
    pub(super) span: [Cursor; 2],
    /// The offset of each cell in the source.
    pub(super) cells: &'m mut dyn Iterator<Item = u64>,
    pub(super) symbols: &'m Symbols,
    pub(super) alphabets: Alphabets,
    pub(super) ending: Ending,
}

impl Template {
    /// Until `sheet` has a wall, a row with one is left to the plain way, which checks the limit.
    pub(super) fn new(model: Model<'_>, sheet: &Sheet, lines: &LineReader<'_>) -> Option<Self> {
        let Model { span: [start, end], cells, symbols, alphabets, ending } = model;
        let is_usable =
            lines.allows_shortcuts && symbols.within(alphabets).all(|it| it.0.len() == 1);
        let bytes =
            lines.between(start, end).filter(|bytes| is_usable && bytes.len() <= MOST_BYTES)?;
        let body = match ending {
            Ending::NextRow => bytes,
            _ if !bytes.ends_with(b"\n") && !bytes.ends_with(b"\r") => return None,
            Ending::Line => &bytes[..=bytes.iter().rposition(|byte| !b" \t\r\n".contains(byte))?],
        };
        let of = |square| {
            symbols.within(alphabets).filter(move |it| it.1 == square).map(|it| it.0.as_bytes()[0])
        };
        let walls = of(Square::Wall).filter(|_| sheet.has_walls()).collect();
        let sets = (of(Square::Allowed).next(), of(Square::Forbidden).collect(), walls);
        let pattern = Pattern::new(body, cells.map(|cell| (cell - start.offset) as usize), sets);
        Some(Self {
            gatherer: Gatherer::new(&pattern),
            digits: Digits::of(&pattern, body.len()).filter(|_| !sheet.has_walls()),
            pattern,
            body: body.len(),
            tail: bytes[body.len()..].to_vec(),
            ending,
            stride: Stride::between(start, end),
            label: None,
        })
    }

    /// Adds up to `limit` rows to `sheet`, for as long as they fit, and says how many.
    pub(super) fn read(
        &mut self,
        lines: &mut LineReader<'_>,
        sheet: &mut Sheet,
        limit: u32,
    ) -> Result<u32> {
        let (first, limit) = (sheet.rows(), limit.min(sheet.rows_left()));
        let mut alike_bytes = 0;
        while let left @ 1.. = limit - (sheet.rows() - first) {
            let cursor = lines.cursor();
            if self.label.is_none()
                && let Some(file) = lines.file_to_share(alike_bytes)
            {
                let rows = self.read_from_file(&file, sheet, left)?;
                lines.go_on(cursor.advanced(self.stride, rows.into()));
                alike_bytes = 0;
                continue;
            }
            if !self.count_on() {
                break;
            }
            let Some(len) = self.fit(lines.bytes(self.wanted())?, &mut sheet.room(1)?) else {
                break;
            };
            alike_bytes = if len == self.stride.bytes { alike_bytes + len } else { 0 };
            lines.go_on(cursor.advanced(self.stride.with_bytes(len), 1));
            sheet.keep(1);
        }
        Ok(sheet.rows() - first)
    }

    /// Like [`Self::read`], on all threads. It leaves the last bytes of the file alone.
    fn read_from_file(
        &self,
        (file, position): &(SharedFile, u64),
        sheet: &mut Sheet,
        limit: u32,
    ) -> Result<u32> {
        let (stride, words) = (self.stride.bytes, sheet.words_per_row());
        let margin = self.wanted().saturating_sub(stride);
        let rows = file.len().saturating_sub(position + margin as u64) / stride as u64;
        let rows = rows.min(limit.into()) as u32;
        let rows_in_chunk = CHUNK_BYTES.div_ceil(stride);
        let first_misfit = AtomicU32::new(rows);
        let chunks =
            (0..).step_by(rows_in_chunk).zip(sheet.room(rows)?.parts(rows_in_chunk * words));
        file.share(u64::from(rows) * stride as u64, chunks, |buffer, (first, room): (u32, _)| {
            let len = room.allowed.len() / words * stride + margin;
            let text = file.bytes(buffer, position + u64::from(first) * stride as u64, len)?;
            let mut rows = room.parts(words).enumerate();
            let misfit = rows.position(|(row, mut room)| {
                self.fit(&text[row * stride..], &mut room) != Some(stride)
            });
            misfit
                .inspect(|&row| _ = first_misfit.fetch_min(first + row as u32, Ordering::Relaxed));
            Ok(misfit.is_none())
        })?;
        let rows = first_misfit.into_inner();
        sheet.keep(rows);
        Ok(rows)
    }

    /// Adds 1 to the row's number. Says no when that takes another digit.
    fn count_on(&mut self) -> bool {
        let Some(label) = self.label.clone() else { return true };
        self.pattern.bytes[label].iter_mut().rev().any(|digit| {
            *digit = if *digit == b'9' { b'0' } else { *digit + 1 };
            *digit != b'0'
        })
    }

    /// How many bytes [`Self::fit`] would like to see.
    fn wanted(&self) -> usize {
        self.pattern.bytes.len() + self.tail.len() + TAIL_ROOM
    }

    /// Reads the row at the start of `text` into `room` if it fits, and gives its length.
    fn fit(&self, text: &[u8], room: &mut Room<'_>) -> Option<usize> {
        let blocks = text.get(..self.pattern.bytes.len())?;
        let tail = &text[self.body..];
        let tail_len = match (self.ending, tail.strip_prefix(&self.tail[..])) {
            (Ending::NextRow, _) => (tail.first() == blocks.first()).then_some(0)?,
            // A carriage return may be only the start of a line ending.
            (_, Some([] | [b'\r' | b'\n', ..])) if self.tail.ends_with(b"\r") => return None,
            (_, Some(_)) => self.tail.len(),
            (Ending::Line, None) => {
                let spaces = tail
                    .iter()
                    .take(TAIL_ROOM - 2)
                    .take_while(|byte| b" \t".contains(byte))
                    .count();
                match tail[spaces..] {
                    [b'\n', ..] => spaces + 1,
                    [b'\r', b'\n', ..] => spaces + 2,
                    _ => return None,
                }
            }
        };
        let fits = match self.digits {
            Some(digits) => self.gatherer.gather_digits(digits, blocks, room.allowed),
            None => self.gatherer.gather(&self.pattern, blocks, room),
        };
        fits.then_some(self.body + tail_len)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every width across three blocks, every notation, and a change at every byte.
    #[test]
    fn both_gatherers_take_the_same_rows_and_see_the_same_cells() {
        let notations = [("", ""), ("", " "), ("", ", "), (".0", "\t")];
        for ((suffix, separator), kinds) in notations.into_iter().flat_map(|it| [(it, 2), (it, 3)])
        {
            let step = 1 + suffix.len() + separator.len();
            for cols in 2..=(64 * 3 / step) as u32 {
                let write = |seed: u32| {
                    let cells =
                        (0..cols).map(|col| format!("{}{suffix}", col * col / seed % kinds));
                    cells.collect::<Vec<_>>().join(separator).into_bytes()
                };
                let sets = (Some(b'1'), vec![b'0'], b"2"[..kinds as usize - 2].to_vec());
                let pattern =
                    Pattern::new(&write(2), (0..cols as usize).map(|col| col * step), sets);
                let gatherers =
                    [Gatherer::new(&pattern), Gatherer::Portable(portable::Tables::new(&pattern))];
                let digits = Digits::of(&pattern, write(2).len());
                assert_eq!(digits.is_some(), step <= 2 && kinds == 2);
                let both = |text: &[u8]| {
                    gatherers.each_ref().map(|gatherer| {
                        let (mut allowed, mut walls) = (bits::zeros(cols), bits::zeros(cols));
                        let mut room = Room { allowed: &mut allowed, walls: &mut walls };
                        let fits = gatherer.gather(&pattern, text, &mut room);
                        if let Some(digits) = digits {
                            let mut words = bits::zeros(cols);
                            assert_eq!(gatherer.gather_digits(digits, text, &mut words), fits);
                            assert!(!fits || words == allowed);
                        }
                        fits.then_some([allowed, walls])
                    })
                };

                let mut text = write(5);
                let len = text.len();
                text.resize(pattern.bytes.len(), b'1');
                let expected = [1, 2].map(|kind| {
                    let mut words = bits::zeros(cols);
                    (0..cols)
                        .filter(|col| col * col / 5 % kinds == kind)
                        .for_each(|col| bits::set(&mut words, col));
                    words
                });
                assert_eq!(both(&text), [Some(expected.clone()), Some(expected)]);
                for at in 0..len {
                    let right = text[at];
                    text[at] = [b'3', b'\n', b'x', b'1' | 0x80, b'!'][(at + cols as usize) % 5];
                    assert_eq!(both(&text), [None, None]);
                    text[at] = right;
                }
            }
        }
    }
}
