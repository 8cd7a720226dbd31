//! Walls: a wall cuts both of its lines in two, and every stretch is a vertex of its own.
//!
//! A sweep takes the left lines in order. Each is one step further along all the right lines that
//! it crosses, so comparing its walls with those of the line before shows where stretches begin.

use std::ops::Range;

use super::numbering::{Side, Stretch};
use super::{Numbering, Part, dense};
use crate::base::bits;
use crate::board::{Board, Layout};
use crate::matching::Vertex;
use crate::matching::store::BitRows;

/// For few walls. The right stretches are numbered line by line, so the neighbors of a left stretch
/// are those within one range of numbers that the sweep is in the middle of.
pub(super) fn bit_rows(board: &Board, part: Part) -> (BitRows, Numbering) {
    let (allowed, mut sweep) = Sweep::start(board, part);
    // For each right line, the index of its latest stretch.
    let (mut rights, mut current) = (Vec::new(), vec![0; part.right_len() as usize]);
    for left in 0..=part.left_len() {
        sweep.advance(left, |line, begins| {
            if begins {
                current[line as usize] = rights.len() as Vertex;
                rights.push(Stretch { line, ends: [left; 2] });
            } else {
                rights[current[line as usize] as usize].ends[1] = left - 1;
            }
        });
    }
    bits::radix_sort(&mut rights, |stretch| stretch.line);
    for (vertex, stretch) in (0..rights.len() as Vertex).zip(&rights).rev() {
        current[stretch.line as usize] = vertex;
    }

    let mut graph = BitRows::with_capacity(rights.len() as u32, 0);
    let (mut lefts, mut running) = (Vec::new(), bits::zeros(rights.len() as u32));
    for left in 0..part.left_len() {
        sweep.advance(left, |right, begins| {
            let vertex = &mut current[right as usize];
            if begins {
                bits::set(&mut running, *vertex);
            } else {
                bits::clear(&mut running, *vertex);
                *vertex += 1;
            }
        });
        sweep.for_each_stretch(|crossed| {
            let range = current[crossed.start as usize]..current[crossed.end as usize - 1] + 1;
            let span = bits::words_of(&range);
            graph.push(span.clone(), |row| {
                for (word, target) in span.clone().zip(&mut *row) {
                    *target = running[word as usize] & bits::range_mask(&range, word);
                }
                for word in bits::words_of(&crossed) {
                    let forbidden =
                        !allowed.word_or_zero(left, word) & bits::range_mask(&crossed, word);
                    for bit in bits::ones(forbidden) {
                        bits::clear(row, current[(word * 64 + bit) as usize] - span.start * 64);
                    }
                }
            });
            lefts.push(Stretch { line: left, ends: [crossed.start, crossed.end - 1] });
        });
    }
    (graph, Numbering::new(part, [lefts, rights].map(Side::Stretches)))
}

struct Sweep {
    part: Part,
    /// For each left line, the right lines that cross it at a wall.
    walls: BitRows,
    /// The right lines that cross the present left line at a cell that is no wall.
    open: Vec<u64>,
    /// The words of `open` that may be set.
    span: Range<u32>,
}

impl Sweep {
    /// The allowed cells of each left line, and a sweep that stands before the first one.
    fn start(board: &Board, part: Part) -> (BitRows, Self) {
        let (Layout::Grid(allowed), Some(walls)) = (board.layout(), board.walls()) else {
            unreachable!("only a board with walls is swept, and it is a grid");
        };
        let (walls, open) = (dense::bit_rows(walls, part), bits::zeros(part.right_len()));
        (dense::bit_rows(allowed, part), Self { part, walls, open, span: 0..0 })
    }

    /// Moves to the next left line, or past the last, from where it can start again. Tells `change`
    /// of each right line on which a stretch begins here (`true`) or has just ended (`false`).
    fn advance(&mut self, left: Vertex, mut change: impl FnMut(Vertex, bool)) {
        let crossed = if left < self.part.left_len() { self.part.crossed_by(left) } else { 0..0 };
        let span = bits::words_of(&crossed);
        let left_behind = self.span.clone().filter(|word| !span.contains(word));
        for word in left_behind.chain(span.clone()) {
            let open = match bits::range_mask(&crossed, word) {
                0 => 0,
                cells => cells & !self.walls.word_or_zero(left, word),
            };
            let was_open = std::mem::replace(&mut self.open[word as usize], open);
            bits::ones(was_open & !open).for_each(|bit| change(word * 64 + bit, false));
            bits::ones(open & !was_open).for_each(|bit| change(word * 64 + bit, true));
        }
        self.span = span;
    }

    /// Visits each stretch of the present left line, as the right lines that cross it.
    fn for_each_stretch(&self, mut visit: impl FnMut(Range<Vertex>)) {
        let (mut start, mut carry) = (None, 0);
        for word in self.span.clone() {
            let open = self.open[word as usize];
            for right in bits::ones(open ^ (open << 1 | carry)).map(|bit| word * 64 + bit) {
                match start.take() {
                    Some(start) => visit(start..right),
                    None => start = Some(right),
                }
            }
            carry = open >> 63;
        }
        if let Some(start) = start {
            visit(start..self.span.end * 64);
        }
    }
}
