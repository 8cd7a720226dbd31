//! Counting the placements of one connected part, a line at a time.
//!
//! The lines of one side are *taken* in turn. A crossing line is *open* from the first taken line
//! that it meets until the last. What can still be placed depends only on which open lines are in
//! use, so a table with one count for each set of open lines holds all that matters of the past.
//! The *width* of a sweep is the most lines open at once, and its table has 2^width counts.

use num_bigint::BigUint;

use super::graph::Sides;
use super::{Goal, MAX_TABLE_BYTES, order};
use crate::matching::Vertex;
use crate::matching::store::{Sparse, Store};

/// Even with one word for each count, a wider table is past the limit.
const MAX_WIDTH: usize = (MAX_TABLE_BYTES / 8).ilog2() as usize;

/// The taking of one line. Bit `i` of a set stands for the `i`-th oldest of the open lines.
struct Step {
    /// The lines that are open meanwhile, the newly opened ones included.
    width: usize,
    /// Those that this line meets at an allowed cell.
    crossed: u32,
    /// Those that no later line meets.
    closed: u32,
}

/// A plan for one part, with its cost known before any counting.
pub(super) struct Sweep {
    steps: Vec<Step>,
    /// No count has more 64-bit words.
    words: usize,
    /// The most pieces to count placements of, or `None` to count only the best ones.
    most: Option<usize>,
    /// Whether a placement must use every taken line, and every crossing line.
    required: [bool; 2],
    /// The estimated additions of words.
    pub(super) work: u64,
    pub(super) table_bytes: u64,
}

impl Sweep {
    /// The cheapest of a few orders, and one that fits if there is any. No count has over `bits` bits.
    pub(super) fn plan(sides: &Sides, goal: Goal, bits: u64) -> Option<Self> {
        let plans = [[0, 1], [1, 0]].into_iter().flat_map(|[side, other]| {
            let (graph, mirror) = (&sides[side], &sides[other]);
            let lines = graph.left_len();
            [
                steps(graph, mirror, 0..lines),
                steps(graph, mirror, order::greedy(graph, mirror, 0)),
                steps(graph, mirror, order::greedy(graph, mirror, lines - 1)),
            ]
            .map(|steps| Some(Self::new(steps?, [lines, mirror.left_len()], goal, bits)))
        });
        plans.flatten().min_by_key(|plan| (!plan.fits(), plan.work))
    }

    pub(super) fn fits(&self) -> bool {
        self.table_bytes <= MAX_TABLE_BYTES
    }

    fn new(steps: Vec<Step>, [taken, crossing]: [u32; 2], goal: Goal, bits: u64) -> Self {
        let (most, required) = match goal {
            Goal::Best => (None, [taken <= crossing, crossing <= taken]),
            Goal::UpTo(most) => (Some(most), [false; 2]),
        };
        let words = bits.div_ceil(64);
        let (mut work, mut table_bytes, mut closed) = (0_u64, 0, 0);
        for (taken, step) in steps.iter().enumerate() {
            let layers = 1 + most.unwrap_or(0).min(closed).min(taken) as u64;
            let table = (layers << step.width).saturating_mul(words);
            let passes = 2 + step.crossed.count_ones() / 2 + 2 * step.closed.count_ones().min(2);
            work = work.saturating_add(table.saturating_mul(passes.into()));
            table_bytes = table.saturating_mul(8).max(table_bytes);
            closed += step.closed.count_ones() as usize;
        }
        Self { steps, words: words as usize, most, required, work, table_bytes }
    }

    /// The number of placements of k pieces for each k, or only the number of best placements.
    pub(super) fn count(&self) -> Vec<BigUint> {
        // Layer `j` counts the placements that have `j` pieces on closed lines.
        let (mut layers, mut words) = (vec![vec![1]], 1);
        for (taken, step) in (1..).zip(&self.steps) {
            // The bound can be far too high, so the counts get their words as they grow.
            if words < self.words && layers.iter().any(|layer| is_nearly_full(layer, words)) {
                layers = layers.into_iter().map(|layer| widened(&layer, words)).collect();
                words += 1;
            }
            for layer in &mut layers {
                layer.reserve_exact((words << step.width) - layer.len());
                layer.resize(words << step.width, 0);
                take_line(layer, step.width, step.crossed, self.required[0]);
            }
            for line in (0..step.width).rev().filter(|line| step.closed >> line & 1 == 1) {
                self.close_line(&mut layers, words << line, taken);
            }
        }
        let bytes = |count: &[u64]| count.iter().flat_map(|word| word.to_le_bytes()).collect();
        layers
            .iter()
            .map(|count| bytes(count))
            .map(|b: Vec<u8>| BigUint::from_bytes_le(&b))
            .collect()
    }

    /// Halves the table, by forgetting whether an open line is in use, which changes every `run` words.
    fn close_line(&self, layers: &mut Vec<Vec<u64>>, run: usize, taken: usize) {
        let half = |layer: &[u64], in_use: usize| -> Vec<u64> {
            layer.chunks_exact(run).skip(in_use).step_by(2).collect::<Vec<_>>().concat()
        };
        let Some(most) = self.most else {
            let mut kept = half(&layers[0], 1);
            if !self.required[1] {
                add(&mut kept, &half(&layers[0], 0));
            }
            return layers[0] = kept;
        };
        // A piece on the line now counts as one on a closed line, so it moves up a layer.
        let mut from_below: Option<Vec<u64>> = None;
        for layer in layers.iter_mut() {
            let in_use = half(layer, 1);
            *layer = half(layer, 0);
            if let Some(moved) = from_below.replace(in_use) {
                add(layer, &moved);
            }
        }
        layers.extend(from_below.filter(|_| layers.len() <= most.min(taken)));
    }
}

/// Whether a count may outgrow its `words` in the next step. A step multiplies a count by the
/// choices of a cell at most, and by two for each line that it closes.
fn is_nearly_full(table: &[u64], words: usize) -> bool {
    const ROOM: u32 = (MAX_WIDTH + 1).next_power_of_two().ilog2() + MAX_WIDTH as u32;
    table.chunks_exact(words).any(|count| count[words - 1].leading_zeros() < ROOM)
}

/// The same counts, with one word more each.
fn widened(table: &[u64], words: usize) -> Vec<u64> {
    let mut wider = vec![0; table.len() / words * (words + 1)];
    for (wider, count) in wider.chunks_exact_mut(words + 1).zip(table.chunks_exact(words)) {
        wider[..words].copy_from_slice(count);
    }
    wider
}

/// The steps that take the left lines in this order, unless too many lines would be open.
fn steps(
    graph: &Sparse,
    mirror: &Sparse,
    order: impl Iterator<Item = Vertex>,
) -> Option<Vec<Step>> {
    // Each open line, and how many of its cells lie on lines that are not yet taken.
    let mut open: Vec<(Vertex, usize)> = Vec::new();
    let step = |left| {
        let (mut crossed, mut closed) = (0, 0);
        for &right in graph.neighbors(left) {
            let index = open.iter().position(|&(line, _)| line == right).unwrap_or(open.len());
            if index == MAX_WIDTH {
                return None;
            } else if index == open.len() {
                open.push((right, mirror.neighbors(right).len()));
            }
            open[index].1 -= 1;
            crossed |= 1 << index;
            closed |= u32::from(open[index].1 == 0) << index;
        }
        let width = open.len();
        open.retain(|&(_, to_come)| to_come > 0);
        Some(Step { width, crossed, closed })
    };
    order.map(step).collect()
}

/// Puts a piece on one of the `crossed` lines that is free, or none unless one is `required`.
///
/// The upper half of the table has the newest line in use. A piece on that line turns the old
/// lower half into part of the upper one, and the other lines are handled within each half.
fn take_line(table: &mut [u64], width: usize, crossed: u32, required: bool) {
    if crossed.trailing_zeros() as usize >= width {
        if required {
            table.fill(0);
        }
        return;
    }
    let (free, in_use) = table.split_at_mut(table.len() / 2);
    take_line(in_use, width - 1, crossed, required);
    if crossed >> (width - 1) & 1 == 1 {
        add(in_use, free);
    }
    take_line(free, width - 1, crossed, required);
}

/// Adds count to count. Each fits its words, so no carry passes from one count to the next.
#[inline]
fn add(sums: &mut [u64], terms: &[u64]) {
    let mut carry = 0;
    for (sum, &term) in sums.iter_mut().zip(terms) {
        let wide = u128::from(*sum) + u128::from(term) + carry;
        (*sum, carry) = (wide as u64, wide >> 64);
    }
}
