//! Each family as a stream of marked cells, so that a board is the same in every format.

use std::io;
use std::ops::Range;

use super::{Family, Random, Recipe, cell_at, graphs, holes};
use crate::base::bits;
use crate::board::Cell;

/// Below this density, jumping from one drawn cell to the next beats drawing every word.
const SCATTER_BELOW: f64 = 0.02;
const BAND_REACH: u32 = 20;

/// The marked cells among columns `64 word..64 word + 64` of a row.
#[derive(Clone, Copy)]
pub(super) struct Marks {
    pub(super) row: u32,
    pub(super) word: u32,
    pub(super) bits: u64,
}

impl From<Cell> for Marks {
    fn from(Cell { row, col }: Cell) -> Self {
        Self { row, word: col / 64, bits: 1 << (col % 64) }
    }
}

pub(super) type Sink<'a> = &'a mut dyn FnMut(Marks) -> io::Result<()>;

impl Recipe {
    /// Whether the marked cells are the allowed ones. The marks are on the rarer kind.
    pub(super) fn marks_allowed(&self) -> bool {
        match self.family {
            Family::Triangle | Family::Ring | Family::Band => true,
            family => !family.has_holes() && self.density().is_none_or(|density| density <= 0.5),
        }
    }

    /// About how many cells are marked.
    pub(super) fn expected_marks(&self) -> f64 {
        let (side, area) = (f64::from(self.side()), f64::from(self.rows) * f64::from(self.cols));
        match (self.family, self.density()) {
            // Drawing costs the same for a cell that ends up unmarked.
            (Family::Triangle, _) => area / 2.0,
            (Family::Ring | Family::Staircase, _) => 0.3 * side * side,
            (Family::Band, _) => f64::from(self.rows.min(2 * BAND_REACH)) * f64::from(self.cols),
            (Family::Chains, _) => f64::from(graphs::CHAIN_BLOCK + 1) * side,
            (_, Some(density)) => area * density.min(1.0 - density),
            (family, None) if family.has_holes() => self.hole_count() as f64,
            (_, None) => 1.5 * side,
        }
    }

    /// Sends the marks to `sink` in reading order.
    pub(super) fn mark(&self, sink: Sink) -> io::Result<()> {
        let random = &mut Random::new(self.seed);
        let (rows, cols) = (self.rows, self.cols);
        let density = self.density().unwrap_or(1.0);
        match self.family {
            Family::Random | Family::Full | Family::Half | Family::Thin | Family::Critical => {
                let chance = density.min(1.0 - density);
                if chance >= SCATTER_BELOW {
                    return draw((0..rows).map(|row| (row, 0..cols)), chance, random, sink);
                }
                let drawn = random.scatter(u64::from(rows) * u64::from(cols), chance);
                drawn.map(|index| cell_at(index, cols).into()).try_for_each(sink)
            }
            Family::Triangle => {
                let width =
                    |row: u32| (u64::from(row + 1) * u64::from(cols)).div_ceil(rows.into()) as u32;
                draw((0..rows).map(|row| (row, 0..width(row))), density, random, sink)
            }
            Family::Band => {
                let band =
                    (rows / 2).saturating_sub(BAND_REACH - 1)..rows.min(rows / 2 + BAND_REACH);
                draw(band.map(|row| (row, 0..cols)), density, random, sink)
            }
            Family::Ring => draw(ring(rows, cols), density, random, sink),
            Family::Staircase => staircase(self.side(), random, sink),
            _ => {
                let mut cells = self.listed_cells(random);
                cells.sort_unstable_by_key(|cell| cell.reading_order());
                cells.dedup();
                cells.into_iter().map(Marks::from).try_for_each(sink)
            }
        }
    }

    fn listed_cells(&self, random: &mut Random) -> Vec<Cell> {
        let (rows, cols, len) = (self.rows, self.cols, self.side().div_ceil(2));
        let edges = match self.family {
            Family::Holes => return holes::anywhere(rows, cols, self.hole_count(), random),
            Family::BorderHoles => {
                return holes::along_border(rows, cols, self.hole_count(), random);
            }
            Family::CornerHoles => return holes::in_corners(rows, cols, self.hole_count()),
            Family::Chains => return chains(self.side(), random),
            Family::Path => graphs::path(len),
            Family::ShuffledPath => graphs::shuffled(graphs::path(len), len, random),
            Family::Ladder => graphs::levels(len, 1),
            Family::Butterfly => graphs::butterfly(len),
            Family::Chords => graphs::shuffled(graphs::cycle_with_chords(len, random), len, random),
            Family::Unique => graphs::shuffled(graphs::unique_matching(len, random), len, random),
            Family::OverlaidPaths => graphs::overlaid_paths(len, random),
            _ => unreachable!("the other families are streamed"),
        };
        edges.into_iter().map(|edge| graphs::cell_of_edge(edge, len)).collect()
    }
}

/// Marks each cell of the given stretches of rows with the given chance.
fn draw(
    mut stretches: impl Iterator<Item = (u32, Range<u32>)>,
    chance: f64,
    random: &mut Random,
    sink: Sink,
) -> io::Result<()> {
    stretches.try_for_each(|(row, cols)| {
        let marks =
            |word| Marks { row, word, bits: random.bits(chance) & bits::range_mask(&cols, word) };
        bits::words_of(&cols).map(marks).try_for_each(&mut *sink)
    })
}

fn ring(rows: u32, cols: u32) -> impl Iterator<Item = (u32, Range<u32>)> {
    let side = f64::from(rows.min(cols));
    let (center_row, center_col) = (f64::from(rows - 1) / 2.0, f64::from(cols - 1) / 2.0);
    let top = (rows - rows.min(cols)) / 2;
    (top..rows - top).flat_map(move |row| {
        let down = f64::from(row) - center_row;
        // The first column that is within `radius` of the center, or the middle if none is.
        #[expect(clippy::cast_sign_loss, reason = "the circle lies within the board")]
        let entry = |radius: f64| {
            (center_col - (radius * radius - down * down).max(0.0).sqrt()).ceil() as u32
        };
        let outer = entry(0.5 * side);
        if down.abs() >= 0.4 * side {
            [(row, outer..cols - outer), (row, 0..0)]
        } else {
            let inner = entry(0.4 * side);
            [(row, outer..inner), (row, cols - inner..cols - outer)]
        }
    })
}

/// The vertices a side that leave room to draw a graph a second time, one column to the right.
fn len_on_both_colors(side: u32) -> u32 {
    (side / 2).saturating_sub(1)
}

fn chains(side: u32, random: &mut Random) -> Vec<Cell> {
    let len = len_on_both_colors(side);
    let on_color = |shift: u32| {
        let cells = graphs::shuffled(graphs::chains(len), len, random)
            .into_iter()
            .map(|edge| graphs::cell_of_edge(edge, len));
        cells.map(move |cell| Cell::new(cell.row, cell.col + shift))
    };
    (0..2).flat_map(on_color).collect()
}

/// Has too many edges to list, so each row asks about the edges that fall on it.
fn staircase(side: u32, random: &mut Random, sink: Sink) -> io::Result<()> {
    let len = len_on_both_colors(side);
    let colors = [(); 2].map(|()| (random.permutation(len), random.permutation(len)));
    for row in 0..(2 * len).saturating_sub(1) {
        let mut words = bits::zeros(side);
        for left in row.saturating_sub(len - 1)..len.min(row + 1) {
            let right = row - left;
            for (col, (lefts, rights)) in
                (graphs::cell_of_edge((left, right), len).col..).zip(&colors)
            {
                words[col as usize / 64] |=
                    u64::from(lefts[left as usize] <= rights[right as usize]) << (col % 64);
            }
        }
        (0..).zip(words).try_for_each(|(word, bits)| sink(Marks { row, word, bits }))?;
    }
    Ok(())
}
