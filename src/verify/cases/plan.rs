//! The test cases of a problem. Its kinds of case take turns, so that any number is a fair sample.

use std::iter;

use super::case::{Case, TINY_WEIGHT};
use super::families::CaseFamily;
use super::patterns::{
    CORNERS, EMPTY, FULL, NO_EARLY_EXIT, ONE_COLOR, ONE_CORNER, ONE_LINE_LOST, Pattern,
    TWO_BOTTLENECKS, TWO_CORNERS, every_line, most_lines,
};
use super::posing::{Shape, allowing, blank_shapes, scattered};
use super::traps::traps;
use crate::board::{Board, Cell, Piece};
use crate::formats::Problem;
use crate::formats::generate::Random;
use crate::formats::read::{Format, Reader};

/// Boards up to this side show most mistakes.
pub(crate) const SMALL_SIDE: u32 = 10;
/// Drawn cases after each round of the fixed kinds.
const DRAWN_PER_ROUND: usize = 2;
const FURTHER_COUNT: u32 = 2700;
const LIGHT_COUNT: u32 = 1100;
const SAMPLE: &str = "sample";

#[derive(Clone, Copy, Debug)]
pub(crate) struct CasePlan {
    pub(crate) problem: Problem,
    pub(crate) count: u32,
    pub(crate) max_side: u32,
    pub(crate) seed: u64,
}

impl CasePlan {
    pub(crate) const USUAL_COUNT: u32 = 300;

    /// In the order of running: the sample, and then from the lightest to the heaviest.
    pub(crate) fn cases(&self) -> Vec<Case> {
        let mut cases: Vec<_> = self.most_telling_first().take(self.count as usize).collect();
        cases.sort_by_key(|case| (case.name != SAMPLE, case.weight));
        cases
    }

    /// For a quick program. First come light ones, on which a single wrong choice costs a piece, and
    /// then random ones of any density.
    pub(crate) fn further_cases(&self) -> Vec<Case> {
        let (problem, largest) = (self.problem, self.max_side.min(SMALL_SIDE));
        let (light, mut random) = (CaseFamily::light(problem), Random::new(self.seed ^ 1 << 63));
        let draw = |index| {
            // Most slips need the longest tables, or the longest paths.
            let shorter =
                if index % 5 == 4 { random.below((largest - 2).into()) as u32 } else { 0 };
            let family = match index {
                ..LIGHT_COUNT => light[random.below(light.len() as u64) as usize],
                _ => CaseFamily::Random,
            };
            family.case(problem, (largest - shorter, largest - shorter), &mut random)
        };
        (0..if largest > 2 { FURTHER_COUNT } else { 0 }).map(draw).collect()
    }

    /// Drawn cases that are no work for any search, however slowly it is run.
    pub(crate) fn tiny_cases(&self, count: usize) -> Vec<Case> {
        let (problem, mut random) = (self.problem, Random::new(self.seed ^ 1 << 62));
        let draw = |index: u32| {
            let side = (3 + index % 3).min(self.max_side);
            scattered(problem, (side, side), (10.0 / f64::from(side * side)).min(0.8), &mut random)
        };
        let boards = (0..).map(draw).filter(|board| board.allowed_count() <= TINY_WEIGHT);
        boards.take(count).map(|board| Case::of("tiny", board)).collect()
    }

    /// The cases that the seed chooses, without end.
    fn drawn_cases(&self) -> impl Iterator<Item = Case> {
        let mut random = Random::new(self.seed);
        (0..).map(move |index| self.drawn_case(index, &mut random))
    }

    /// The largest boards that fill a program's tables the most, or the least.
    pub(crate) fn extreme_cases(&self) -> Vec<Case> {
        let (problem, side) = (self.problem, self.max_side);
        let patterns = [CORNERS, EMPTY, every_line(problem.piece())[0]];
        let mut cases = self.patterned(&patterns, &blank_shapes(problem, side));
        cases.extend(self.patterned(&[FULL], &[(side, side)]));
        cases.extend(most_lines(problem, side));
        cases
    }

    fn most_telling_first(&self) -> impl Iterator<Item = Case> {
        let mut kinds = self
            .fixed_kinds()
            .map(|kind| kind.into_iter().filter(|case| case.side <= self.max_side));
        let mut drawn = self.drawn_cases();
        let rounds = iter::repeat_with(move || {
            let fixed = kinds.iter_mut().filter_map(Iterator::next);
            fixed.chain(drawn.by_ref().take(DRAWN_PER_ROUND)).collect::<Vec<_>>()
        });
        rounds.flatten()
    }

    /// The cases that are the same for every seed. Within a kind, the most telling come first.
    fn fixed_kinds(&self) -> [Vec<Case>; 7] {
        let (problem, largest) = (self.problem, self.max_side);
        // A table that is too short may run into its neighbor only at odd sizes, or at even ones.
        let [ends, other_ends] = [largest, largest - 1].map(|side| {
            let patterns = [every_line(problem.piece()), &TWO_CORNERS, &ONE_CORNER, &[EMPTY]];
            let mut shapes = blank_shapes(problem, side);
            shapes.retain(|&(rows, cols)| rows.max(cols) > 2);
            self.patterned(&patterns.concat(), &shapes)
        });
        let sample = vec![Case::of(SAMPLE, sample(problem))];
        [sample, self.heavy(), self.tiny(), traps(problem), ends, other_ends, self.small()]
    }

    /// Large boards on which a search is slow.
    fn heavy(&self) -> Vec<Case> {
        let (problem, side) = (self.problem, self.max_side);
        let defeats_bounds =
            side > SMALL_SIDE && problem.piece() == Piece::Bishop && problem.has_forbidden();
        let [first, second] = NO_EARLY_EXIT;
        let patterns = defeats_bounds.then_some(TWO_BOTTLENECKS).into_iter().chain([first, FULL]);
        let mut cases = self.patterned(&patterns.collect::<Vec<_>>(), &[(side, side)]);
        cases[0].is_hardest = true;
        cases.extend(most_lines(problem, side));
        cases.extend(self.patterned(&[FULL], &[(side - 1, side - 1)]));
        cases.extend(self.patterned(&[second], &[(side, side)]));
        if !problem.is_square() {
            cases.extend(self.patterned(&ONE_LINE_LOST, &[(side, side)]));
            cases.extend(self.patterned(&[FULL], &[(1, side), (side, 1)]));
        }
        cases
    }

    /// Every board of one or of four cells, the fuller ones first.
    fn tiny(&self) -> Vec<Case> {
        let of_side = |name, side: u32| {
            (0..1_u32 << (side * side)).rev().map(move |bits| {
                let is_set = |cell: Cell| bits >> (cell.row * side + cell.col) & 1 == 1;
                Case::of(name, allowing(self.problem, (side, side), is_set))
            })
        };
        of_side("size-one", 1).chain(of_side("size-two", 2)).collect()
    }

    fn small(&self) -> Vec<Case> {
        let mut cases = self.patterned(&[FULL], &[(4, 4), (3, 3)]);
        cases.extend(self.patterned(&ONE_COLOR, &[(3, 3), (4, 4), (7, 7)]));
        cases.extend(self.patterned(&NO_EARLY_EXIT, &[(4, 4), (5, 5)]));
        cases.extend(self.patterned(&[FULL], &[(5, 5), (6, 6)]));
        if !self.problem.is_square() {
            cases.extend(self.patterned(&[FULL], &[(2, 3), (3, 2)]));
            cases.extend(self.patterned(&ONE_LINE_LOST, &[(3, 3)]));
        }
        cases
    }

    /// Each pattern on each shape that has cells.
    fn patterned(&self, patterns: &[Pattern], shapes: &[Shape]) -> Vec<Case> {
        let shapes = shapes.iter().filter(|&&(rows, cols)| rows * cols > 0);
        let on_shapes = |&pattern: &Pattern| {
            shapes.clone().map(move |&shape| pattern.case(self.problem, shape))
        };
        patterns.iter().flat_map(on_shapes).collect()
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
