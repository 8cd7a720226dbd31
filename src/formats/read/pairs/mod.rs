//! Lines of `row col`, which lists, Matrix Market and two judges' formats share.

mod fast;

use std::collections::BTreeMap;
use std::sync::Mutex;

pub(super) use self::fast::Values;
use self::fast::{Bounds, LONGEST_LINE, Run};
use super::text::{CHUNK_BYTES, Field, LineReader, SharedFile, Stride, TextLine, exactly};
use super::{Fault, ReadError, Result};
use crate::base::memory;
use crate::base::threads::lock;
use crate::board::limits::MAX_LISTED_CELLS;
use crate::board::{BoardError, Cell, LineKind};

pub(super) struct Pairs {
    bounds: Bounds,
    /// Counted from 0.
    pub(super) cells: Vec<Cell>,
}

impl Pairs {
    /// `first` is the number of the first row and column: 0 or 1.
    pub(super) fn new(rows: u32, cols: u32, first: u32) -> Self {
        Self { bounds: Bounds { rows, cols, first }, cells: Vec::new() }
    }

    /// Reads up to `limit` lines, and says how many there were.
    pub(super) fn read(&mut self, lines: &mut LineReader<'_>, limit: u64) -> Result<u64> {
        let mut count = 0;
        loop {
            count += self.read_fast(lines, limit - count, Values::NONE)?;
            if count == limit {
                return Ok(count);
            }
            let Some(line) = lines.next_filled()? else { return Ok(count) };
            if Field::whole(&line).text != "```" {
                let cell = self.cell(&line, exactly(&line, ["row", "col"])?)?;
                self.push(cell).map_err(|error| error.at(&line, 0))?;
                count += 1;
            }
        }
    }

    pub(super) fn cell(&self, line: &TextLine, [row, col]: [Field<'_>; 2]) -> Result<Cell> {
        if line.is_unmarked {
            return Err(Fault::Unmarked.at(line, row.at));
        }
        let Bounds { rows, cols, first } = self.bounds;
        let index = |field: Field<'_>, kind, side: u32| {
            let (text, last) = (field.shown(), side - 1 + first);
            let fault = match field.index() {
                Some(value) if (first.into()..=last.into()).contains(&value) => {
                    return Ok(value as u32 - first);
                }
                Some(_) => Fault::OffBoard { kind, text, first, last },
                None => Fault::BadIndex { kind, text },
            };
            Err(fault.at(line, field.at))
        };
        Ok(Cell::new(index(row, LineKind::Row, rows)?, index(col, LineKind::Col, cols)?))
    }

    pub(super) fn push(&mut self, cell: Cell) -> Result<()> {
        if self.cells.len() as u64 == MAX_LISTED_CELLS {
            return Err(BoardError::ListTooLong.into());
        }
        self.reserve(1)?;
        self.cells.push(cell);
        Ok(())
    }

    fn reserve(&mut self, more: usize) -> Result<()> {
        let (needed, capacity) = (self.cells.len() + more, self.cells.capacity());
        if needed > capacity {
            memory::ensure((needed.max(2 * capacity) * size_of::<Cell>()) as u64)?;
            self.cells.reserve(more);
        }
        Ok(())
    }

    /// Takes up to `limit` lines for as long as they are as programs write them, and says how many.
    pub(super) fn read_fast(
        &mut self,
        lines: &mut LineReader<'_>,
        limit: u64,
        values: Values,
    ) -> Result<u64> {
        let limit = limit.min(MAX_LISTED_CELLS - self.cells.len() as u64);
        let (mut count, mut alike_bytes) = (0, 0);
        while count < limit
            && lines.allows_shortcuts
            && lines.comments.margin.is_none()
            && !lines.is_in_comment()
        {
            let cursor = lines.cursor();
            let run = if let Some(file) = lines.file_to_share(alike_bytes) {
                alike_bytes = 0;
                self.read_from_file(&file, limit - count, values)?
            } else {
                let text = lines.bytes(LONGEST_LINE)?;
                self.reserve(text.len().min(CHUNK_BYTES) / 4 + 1)?;
                let run =
                    self.bounds.read(text, CHUNK_BYTES, limit - count, values, &mut self.cells);
                if run.lines == 0 {
                    break;
                }
                alike_bytes += run.bytes;
                run
            };
            lines.go_on(cursor.advanced(Stride::new(run.bytes, run.lines), 1));
            count += run.lines;
        }
        Ok(count)
    }

    /// Each thread takes the lines that start in its chunk, and the chunks are joined in order.
    fn read_from_file(
        &mut self,
        (file, position): &(SharedFile, u64),
        limit: u64,
        values: Values,
    ) -> Result<Run> {
        let len = file.len().saturating_sub(position + LONGEST_LINE as u64);
        // The lines so far tell about how many are left.
        let expected = (self.cells.len() as u64).saturating_mul(len) / position.max(&1);
        self.reserve(expected.min(limit).min(1 << 24) as usize)?;
        let bounds = self.bounds;
        let joined = Mutex::new(Joined {
            pairs: self,
            run: Run::default(),
            limit,
            waiting: BTreeMap::new(),
            error: None,
        });
        let chunks = (0..len / CHUNK_BYTES as u64).map(|chunk| chunk * CHUNK_BYTES as u64);
        file.share(len, chunks, |buffer, start| {
            // The byte before the chunk tells whether a line starts with it.
            let text = file.bytes(buffer, position + start - 1, 1 + CHUNK_BYTES + LONGEST_LINE)?;
            let Some(skipped) = memchr::memchr(b'\n', &text[..LONGEST_LINE]) else {
                return Ok(false);
            };
            let mut cells = Vec::with_capacity(CHUNK_BYTES / 8);
            let run = bounds.read(
                &text[skipped + 1..],
                CHUNK_BYTES - skipped,
                u64::MAX,
                values,
                &mut cells,
            );
            let is_whole = skipped + run.bytes >= CHUNK_BYTES;
            let mut joined = lock(&joined);
            Ok(joined.add(start as usize + skipped, run, cells) && is_whole)
        })?;
        let Joined { run, error, .. } = joined.into_inner().expect("no thread panics");
        error.map_or(Ok(run), Err)
    }
}

/// The runs of lines that follow each other without a gap.
struct Joined<'p> {
    pairs: &'p mut Pairs,
    run: Run,
    limit: u64,
    /// Runs that ended before an earlier one did, by their start.
    waiting: BTreeMap<usize, (Run, Vec<Cell>)>,
    error: Option<ReadError>,
}

impl Joined<'_> {
    /// Says whether there is room for more.
    fn add(&mut self, start: usize, run: Run, cells: Vec<Cell>) -> bool {
        self.waiting.insert(start, (run, cells));
        while let Some((run, cells)) = self.waiting.remove(&self.run.bytes) {
            self.error = self.error.take().or(self.pairs.reserve(cells.len()).err());
            if self.run.lines + run.lines > self.limit || self.error.is_some() {
                return false;
            }
            self.pairs.cells.extend_from_slice(&cells);
            self.run = Run { bytes: self.run.bytes + run.bytes, lines: self.run.lines + run.lines };
        }
        true
    }
}
