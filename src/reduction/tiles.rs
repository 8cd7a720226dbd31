//! Between many walls, the stretches are numbered tile by tile, so that the neighbors of one fill
//! only a few words of a bit set.
//!
//! A *band* is 64 consecutive lines of the other side. The stretches are in the order of the band
//! that holds their first allowed cell, and within a band in the order of their lines.

#![expect(clippy::inline_always, reason = "see `bits::vectorized`")]

use std::ops::Range;

use super::numbering::Side;
use super::{Numbering, Part, dense};
use crate::base::{bits, threads};
use crate::board::{Board, Layout};
use crate::matching::Vertex;
use crate::matching::store::{BitRows, Group, Sparse, WordRows};

type Lists = Sparse<'static, Group>;

/// The lists of both sides.
pub(super) fn lists(board: &Board, part: Part, threads: usize) -> ([Lists; 2], Numbering) {
    let (left, right) = sides(board, part, threads);
    let list = |side: &Tiled, other| {
        bits::vectorized(
            #[inline(always)]
            || side.lists(other),
        )
    };
    let lists = threads::join(threads, || list(&left, &right), || list(&right, &left));
    (lists.into(), numbering(part, [left, right]))
}

/// The same graph with each edge listed.
pub(super) fn sparse(board: &Board, part: Part) -> (Sparse<'static>, Numbering) {
    let (left, right) = sides(board, part, 1);
    let mut graph = Sparse::with_capacity(left.stretches.len(), board.allowed_count() as usize);
    for &stretch in &left.stretches {
        graph.push(|list| left.cross(stretch, &right, |vertex| list.push(vertex)));
    }
    (graph.with_right_len(right.stretches.len() as u32), numbering(part, [left, right]))
}

/// A stretch without an allowed cell is no vertex.
fn sides(board: &Board, part: Part, threads: usize) -> (Tiled, Tiled) {
    let (Layout::Grid(allowed), Some(walls)) = (board.layout(), board.walls()) else {
        unreachable!("a board with walls is a grid");
    };
    let rows = [allowed, &walls.clone().inverted()].map(|cells| dense::bit_rows(cells, part));
    let mirrored = || Tiled::new(&rows.each_ref().map(BitRows::mirrored));
    threads::join(threads, || Tiled::new(&rows), mirrored)
}

fn numbering(part: Part, sides: [Tiled; 2]) -> Numbering {
    Numbering::new(part, sides.map(|side| Side::Crossings(side.stretches)))
}

/// The 64 cells of one line in one band.
struct Run {
    allowed: u64,
    /// The allowed cells that are the first of their stretch.
    starts: u64,
    /// The vertex of the first of those stretches, and that of the cells before it.
    first: Vertex,
    before: Vertex,
}

/// The vertices of one side.
struct Tiled {
    /// The line of each, and the crossing line at its first allowed cell.
    stretches: Vec<[Vertex; 2]>,
    runs: Vec<Run>,
    /// For each band: the lines that may have an allowed cell in it, and the index of their runs.
    bands: Vec<(Range<Vertex>, usize)>,
}

impl Tiled {
    /// From the allowed cells of each line, and those that are no wall.
    fn new([allowed, open]: &[BitRows; 2]) -> Self {
        let (lines, crossing) = allowed.sides();
        let mut spans = vec![0..0; crossing.div_ceil(64) as usize];
        for (line, band) in (0..lines).flat_map(|it| allowed.word_span(it).map(move |b| (it, b))) {
            let span = &mut spans[band as usize];
            *span = if span.end == 0 { line } else { span.start }..line + 1;
        }
        // For each line: its latest vertex, and whether no wall has come since.
        let (mut latest, mut stretches) = (vec![(0, false); lines as usize], Vec::new());
        let mut run = |band, line| {
            let (allowed, open) = (allowed.word_or_zero(line, band), open.word_or_zero(line, band));
            let ((before, goes_on), first) = (latest[line as usize], stretches.len() as Vertex);
            // In a sum, a carry runs from each allowed cell along the open ones, up to a wall.
            let sum = u128::from(open) + u128::from(allowed) + u128::from(goes_on);
            let starts = allowed & !(sum as u64 ^ open ^ allowed);
            stretches.extend(bits::ones(starts).map(|bit| [line, band * 64 + bit]));
            let last = if starts == 0 { before } else { stretches.len() as Vertex - 1 };
            latest[line as usize] = (last, sum >> 64 == 1);
            Run { allowed, starts, first, before }
        };
        let mut runs = Vec::with_capacity(spans.iter().map(Range::len).sum());
        let bands = (0..).zip(spans).map(|(band, lines)| {
            let index = runs.len();
            runs.extend(lines.clone().map(|line| run(band, line)));
            (lines, index)
        });
        Self { bands: bands.collect(), runs, stretches }
    }

    #[inline(always)]
    fn run(&self, band: u32, line: Vertex) -> Option<&Run> {
        let (lines, index) = self.bands.get(band as usize).filter(|it| it.0.contains(&line))?;
        Some(&self.runs[index + (line - lines.start) as usize])
    }

    /// Visits the vertex of `other` at each allowed cell of a stretch.
    #[inline(always)]
    fn cross(&self, [line, at]: [Vertex; 2], other: &Self, mut visit: impl FnMut(Vertex)) {
        let (lines, index) = &other.bands[line as usize / 64];
        let (mut band, mut from, mut after) = (at / 64, !0 << (at % 64), !1 << (at % 64));
        while let Some(run) = self.run(band, line) {
            let next_starts = run.starts & after;
            for bit in bits::ones(run.allowed & from & next_starts.wrapping_sub(1) & !next_starts) {
                let crossing = &other.runs[index + (band * 64 + bit - lines.start) as usize];
                let begun = (crossing.starts << (63 - line % 64)).count_ones();
                visit(if begun == 0 { crossing.before } else { crossing.first + begun - 1 });
            }
            if next_starts != 0 {
                return;
            }
            (band, from, after) = (band + 1, !0, !0);
        }
    }

    #[inline(always)]
    fn lists(&self, other: &Self) -> Lists {
        let (len, words) = (self.stretches.len(), other.stretches.len().div_ceil(64));
        let groups = usual_groups(len as u64, self.runs.len() as u64);
        let mut graph = Sparse::with_capacity(len, groups as usize);
        // The neighbors of one stretch as a bit set, and the words of it that are in use.
        let (mut members, mut used) = (vec![0_u64; words], vec![0; words + 1]);
        for &stretch in &self.stretches {
            let mut count = 0;
            self.cross(
                stretch,
                other,
                #[inline(always)]
                |vertex| {
                    used[count] = vertex / 64;
                    count += usize::from(members[vertex as usize / 64] == 0);
                    bits::set(&mut members, vertex);
                },
            );
            let group =
                |&word| Group { word, members: std::mem::take(&mut members[word as usize]) };
            graph.push(|list| list.extend(used[..count].iter().map(group)));
        }
        graph.with_right_len(other.stretches.len() as u32)
    }
}

/// More groups than most boards have, with so many stretches on a side and words of cells.
pub(super) fn usual_groups(stretches: u64, words: u64) -> u64 {
    2 * stretches + 8 * words
}
