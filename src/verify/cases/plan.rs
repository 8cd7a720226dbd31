//! The test cases of a problem: the cheap ones, then the hardest, then the rest.

use super::case::Case;
use super::families::CaseFamily;
use super::posing::{Shape, allowing, blank_shapes, posed};
use super::traps::traps;
use crate::board::{Board, Cell, Color, Piece, Square};
use crate::formats::Problem;
use crate::formats::generate::Random;
use crate::formats::read::{Format, Reader};

/// Boards up to this side show most mistakes.
pub(crate) const SMALL_SIDE: u32 = 10;
/// A board with up to this many allowed cells is cheap for any search.
const CHEAP_WEIGHT: u64 = 25;

#[derive(Clone, Copy, Debug)]
pub(crate) struct CasePlan {
    pub(crate) problem: Problem,
    pub(crate) count: u32,
    pub(crate) max_side: u32,
    pub(crate) seed: u64,
}

/// A name, about how many of 4 cells are allowed, and whether a cell is, given the last cell.
type Pattern = (&'static str, u64, fn(Cell, Cell) -> bool);

fn is_corner(cell: Cell, last: Cell) -> bool {
    [0, last.row].contains(&cell.row) && [0, last.col].contains(&cell.col)
}

/// Nearly empty boards, which cost nothing at any size.
const NEARLY_EMPTY: [Pattern; 6] = [
    ("empty", 0, |_, _| false),
    ("top-left", 0, |cell, _| cell == Cell::new(0, 0)),
    ("top-right", 0, |cell, last| cell == Cell::new(0, last.col)),
    ("bottom-left", 0, |cell, last| cell == Cell::new(last.row, 0)),
    ("bottom-right", 0, |cell, last| cell == last),
    ("corners", 0, is_corner),
];
const ONE_COLOR: [Pattern; 2] = [
    ("even-color", 2, |cell, _| cell.color() == Color::Even),
    ("odd-color", 2, |cell, _| cell.color() == Color::Odd),
];
const FULL: Pattern = ("full", 4, |_, _| true);
/// The bound of a full board is out of reach here, so a search that stops at it never stops early.
const NO_EARLY_EXIT: [Pattern; 2] = [
    ("no-corners", 4, |cell, last| !is_corner(cell, last)),
    ("no-top-left", 4, |cell, _| cell.row + cell.col > 1),
];
const ONE_LINE_LOST: [Pattern; 2] = [
    ("no-first-row", 4, |cell, _| cell.row > 0),
    ("no-last-column", 4, |cell, last| cell.col < last.col),
];

impl CasePlan {
    pub(crate) fn cases(&self) -> Vec<Case> {
        let mut cases = self.fixed_cases();
        cases.retain(|case| case.side <= self.max_side);
        cases.truncate(self.count as usize);
        let hardest =
            |case: &&mut Case| case.name == NO_EARLY_EXIT[0].0 && case.side == self.max_side;
        if let Some(case) = cases.iter_mut().find(hardest) {
            case.is_hardest = true;
        }

        let mut random = Random::new(self.seed);
        let indices = cases.len() as u32..self.count;
        let mut drawn: Vec<_> = indices.map(|index| self.drawn_case(index, &mut random)).collect();
        drawn.sort_by_key(|case| (case.side, case.weight));
        cases.extend(drawn);
        // A slow program meets every cheap case first, and then times out at once.
        cases.sort_by_key(|case| match case.weight {
            ..=CHEAP_WEIGHT => 0,
            _ if case.is_hardest => 1,
            weight => weight,
        });
        cases
    }

    /// Nearly full boards of the largest size, on which no search can stop early.
    pub(crate) fn heavy_cases(&self) -> Vec<Case> {
        let (problem, side) = (self.problem, self.max_side);
        let mut cases: Vec<_> =
            NO_EARLY_EXIT.map(|pattern| self.patterned(pattern, (side, side))).into();
        let weight = cases[0].weight;
        cases.extend([1, 2].map(|seed| {
            Case::drawn("dense", side, weight, move || {
                let (mut random, last) = (Random::new(seed), Cell::new(side - 1, side - 1));
                allowing(problem, (side, side), |cell| {
                    !is_corner(cell, last) && random.below(16) > 0
                })
            })
        }));
        cases
    }

    /// The same for every seed, the most important first.
    fn fixed_cases(&self) -> Vec<Case> {
        let (problem, largest) = (self.problem, self.max_side);
        let mut cases = vec![Case::of("sample", sample(problem))];
        for (name, side) in [("size-one", 1), ("size-two", 2)] {
            cases.extend((0..1 << (side * side)).map(|bits: u32| {
                let is_set = |cell: Cell| bits >> (cell.row * side + cell.col) & 1 == 1;
                Case::of(name, allowing(problem, (side, side), is_set))
            }));
        }
        let mut add = |patterns: &[Pattern], mut shapes: Vec<Shape>| {
            shapes.retain(|&(rows, cols)| rows.max(cols) > 2);
            shapes.sort_unstable();
            shapes.dedup();
            for shape in shapes {
                cases.extend(patterns.iter().map(|&pattern| self.patterned(pattern, shape)));
            }
        };
        let squares = |sides: &[u32]| sides.iter().map(|&side| (side, side)).collect();
        add(&NEARLY_EMPTY, [largest - 1, largest].map(|side| blank_shapes(problem, side)).concat());
        add(&ONE_COLOR, squares(&[3, 4, 7]));
        add(&[FULL], squares(&[3, 4, 5, 6, largest - 1, largest]));
        add(&NO_EARLY_EXIT, squares(&[4, 5, largest]));
        if !problem.is_square() {
            add(&[FULL], vec![(1, largest), (largest, 1), (2, 3), (3, 2)]);
            add(&ONE_LINE_LOST, squares(&[3, largest]));
        }
        if problem.has_walls() {
            // Each open cell has two lines to itself, which is the most that a table must hold.
            let is_open = match problem.piece() {
                Piece::Bishop => |cell: Cell, _| cell.row.is_multiple_of(2),
                Piece::Rook => ONE_COLOR[0].2,
            };
            let shape = (largest, largest);
            cases.push(Case::drawn(
                "most-lines",
                largest,
                u64::from(largest).pow(2) / 2,
                move || {
                    posed(problem, shape, |cell| {
                        if is_open(cell, cell) { Square::Allowed } else { Square::Wall }
                    })
                },
            ));
        }
        cases.extend(traps(problem));
        cases
    }

    fn patterned(&self, (name, quarters, is_allowed): Pattern, (rows, cols): Shape) -> Case {
        let (problem, last) = (self.problem, Cell::new(rows - 1, cols - 1));
        let weight = u64::from(rows * cols) * quarters / 4;
        Case::drawn(name, rows.max(cols), weight, move || {
            allowing(problem, (rows, cols), |cell| is_allowed(cell, last))
        })
    }

    fn drawn_case(&self, index: u32, random: &mut Random) -> Case {
        let mut between = |low: u32, high: u32| low + random.below((high - low + 1).into()) as u32;
        let largest = self.max_side;
        let side = if index.is_multiple_of(50) {
            largest
        } else if index.is_multiple_of(2) || largest <= SMALL_SIDE {
            between(largest.min(3), largest.min(SMALL_SIDE))
        } else {
            // Each doubling of the side is equally likely, so the large boards are few.
            let low = 1 << between(3, largest.ilog2());
            between(low, largest.min(2 * low - 1))
        };
        // On a narrow board almost any choice is right, so most are nearly square.
        let other = match between(0, 3) {
            _ if self.problem.is_square() => side,
            0 => between(1, side),
            _ => side - between(0, 1).min(side - 1),
        };
        let shape = if between(0, 1) == 0 { (side, other) } else { (other, side) };
        let families = CaseFamily::fitting(self.problem, shape);
        families[between(0, families.len() as u32 - 1) as usize].case(self.problem, shape, random)
    }
}

fn sample(problem: Problem) -> Board {
    let text = match problem {
        Problem::Boj1799 => "5\n1 1 0 1 1\n0 1 0 0 0\n1 0 1 0 1\n1 0 0 0 0\n1 0 1 1 1",
        Problem::Boj2570 => "5\n1\n3 3",
        Problem::Boj1574 => "3 3 6\n1 1\n2 1\n2 2\n3 1\n3 2\n3 3",
        Problem::Boj1760 => "3 4\n2 0 0 0\n2 2 2 1\n0 1 0 2",
        Problem::Boj9525 => "5\nX....\nX....\n..X..\n.X...\n....X",
    };
    Reader::new()
        .format(Format::Problem(problem))
        .read(text.as_bytes())
        .only()
        .expect("the sample is valid")
}
