//! From a stream of marks to a file, holding one row at a time where the format allows it.

use std::io::{self, Write};

use super::marks::Marks;
use super::{Random, Recipe};
use crate::base::bits::{self, BitMatrix};
use crate::board::{Board, Cell, Square};
use crate::formats::write::board_file::{write_cell, write_header};

impl Recipe {
    pub(super) fn write_list(&self, out: &mut impl Write) -> io::Result<()> {
        let kind = if self.marks_allowed() { "allowed" } else { "forbidden" };
        writeln!(out, "{kind} {} {}", self.rows, self.cols)?;
        self.mark(&mut |Marks { row, word, bits }| {
            bits::ones(bits).try_for_each(|bit| write_cell(out, Cell::new(row, word * 64 + bit)))
        })
    }

    pub(super) fn write_digits(&self, out: &mut impl Write) -> io::Result<()> {
        let (unmarked, marked) = if self.marks_allowed() { (b'0', b'1') } else { (b'1', b'0') };
        let text_of_byte: [[u8; 16]; 256] = std::array::from_fn(|byte| {
            std::array::from_fn(|at| match (at % 2, byte >> (at / 2) & 1) {
                (0, 0) => unmarked,
                (0, _) => marked,
                _ => b' ',
            })
        });
        write_header(out, self.rows, self.cols)?;
        let mut line = Vec::new();
        self.for_each_row(|words| {
            line.clear();
            for byte in words.iter().flat_map(|word| word.to_le_bytes()) {
                line.extend_from_slice(&text_of_byte[usize::from(byte)]);
            }
            line.truncate(2 * self.cols as usize - 1);
            line.push(b'\n');
            out.write_all(&line)
        })
    }

    /// The whole board, with `wall_share` of the cells that are not allowed as walls.
    pub(crate) fn board(&self, wall_share: f64) -> io::Result<Board> {
        let mut rows = Vec::new();
        self.for_each_row(|words| {
            rows.extend_from_slice(words);
            Ok(())
        })?;
        let marked = BitMatrix::from_words(self.cols, rows);
        let (marks_allowed, mut random) = (self.marks_allowed(), Random::new(!self.seed));
        let square = |Cell { row, col }| match marked.get(row, col) == marks_allowed {
            false if random.fraction() < wall_share => Square::Wall,
            allowed => allowed.into(),
        };
        Board::from_fn(self.rows, self.cols, square).map_err(io::Error::other)
    }

    fn for_each_row(&self, mut visit: impl FnMut(&[u64]) -> io::Result<()>) -> io::Result<()> {
        let (mut words, mut next_row) = (bits::zeros(self.cols), 0);
        let mut finish_rows_before = |row: u32, words: &mut [u64]| -> io::Result<()> {
            while next_row < row {
                visit(words)?;
                words.fill(0);
                next_row += 1;
            }
            Ok(())
        };
        self.mark(&mut |Marks { row, word, bits }| {
            finish_rows_before(row, &mut words)?;
            words[word as usize] |= bits;
            Ok(())
        })?;
        finish_rows_before(self.rows, &mut words)
    }
}
