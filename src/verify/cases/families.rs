//! The kinds of board that a seed draws.

use foldhash::{HashMap, HashSet};

use super::case::Case;
use super::posing::{Shape, allowing, posed, scattered};
use crate::board::{Board, Cell, Piece, Square};
use crate::formats::Problem;
use crate::formats::generate::Random;

#[derive(Clone, Copy)]
pub(super) enum CaseFamily {
    /// One to three cells a line, where a wrong choice is most likely to cost a piece.
    Sparse,
    HalfAllowed,
    Dense,
    Random,
    /// A few lines hold every cell, so counting lines gives too much.
    Bottleneck,
    OneBestPlacement,
    /// But for a few, each cell attacks the one before it and the one after it.
    LongChain,
    /// A nearly full board, on which a few lines compete for a few cells.
    ScarceLines,
    FewWalls,
    ManyWalls,
    MostlyWalls,
}

impl CaseFamily {
    /// Those that `problem` can pose on a board of this shape, the most telling ones twice.
    pub(super) fn fitting(problem: Problem, (rows, cols): Shape) -> Vec<Self> {
        if u64::from(rows) * u64::from(cols) > problem.max_listed() {
            return vec![Self::ScarceLines];
        }
        let mut families = Vec::new();
        if problem.has_forbidden() {
            families.extend([Self::Sparse, Self::Sparse, Self::HalfAllowed, Self::Dense]);
            families.extend([Self::Bottleneck, Self::OneBestPlacement, Self::LongChain]);
        }
        if problem.has_walls() {
            let walled = [Self::FewWalls, Self::ManyWalls, Self::ManyWalls, Self::MostlyWalls];
            families.extend(walled.repeat(2));
        }
        families
    }

    /// Those with few allowed cells, each as often as it shows a rare fault.
    pub(super) fn light(problem: Problem) -> &'static [Self] {
        if problem.has_forbidden() {
            &[
                Self::LongChain,
                Self::LongChain,
                Self::LongChain,
                Self::OneBestPlacement,
                Self::Sparse,
            ]
        } else {
            &[Self::MostlyWalls]
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Sparse => "sparse",
            Self::HalfAllowed => "half-allowed",
            Self::Dense => "dense",
            Self::Random => "random",
            Self::Bottleneck => "bottleneck",
            Self::OneBestPlacement => "one-best-placement",
            Self::LongChain => "long-chain",
            Self::ScarceLines => "scarce-lines",
            Self::FewWalls => "few-walls",
            Self::ManyWalls => "many-walls",
            Self::MostlyWalls => "mostly-walls",
        }
    }

    /// The least and the most of the cells that it allows, roughly.
    fn densities(self, problem: Problem, (rows, cols): Shape) -> (f64, f64) {
        let lines = if problem.piece() == Piece::Rook { rows.max(cols) } else { rows + cols };
        let one_a_line = f64::from(lines) / f64::from(rows * cols);
        match self {
            Self::Sparse => ((0.8 * one_a_line).min(0.3), (2.2 * one_a_line).min(0.6)),
            Self::LongChain => ((1.5 * one_a_line).min(0.5), (1.5 * one_a_line).min(0.5)),
            Self::Random => (0.25, 0.9),
            Self::HalfAllowed => (0.35, 0.65),
            Self::Dense | Self::FewWalls => (0.75, 0.95),
            Self::Bottleneck | Self::OneBestPlacement => (0.2, 0.4),
            Self::ScarceLines => (1.0, 1.0),
            Self::ManyWalls => (0.55, 0.75),
            Self::MostlyWalls => (0.3, 0.55),
        }
    }

    pub(super) fn case(self, problem: Problem, shape: Shape, random: &mut Random) -> Case {
        let (least, most) = self.densities(problem, shape);
        let (density, seed) = (least + (most - least) * random.fraction(), random.below(u64::MAX));
        #[expect(clippy::cast_sign_loss, reason = "a density is positive")]
        let weight = (density * f64::from(shape.0 * shape.1)) as u64;
        Case::drawn(self.name(), shape.0.max(shape.1), weight, move || {
            let mut canvas = Canvas { problem, shape, random: Random::new(seed) };
            match self {
                Self::Sparse | Self::HalfAllowed | Self::Dense => {
                    canvas.sprinkle(density, |_| true)
                }
                Self::Random => scattered(problem, shape, density, &mut canvas.random),
                Self::Bottleneck => canvas.bottleneck(2.0 * density),
                Self::OneBestPlacement => canvas.one_best_placement(2.5 * density),
                Self::LongChain => canvas.long_chain(),
                Self::ScarceLines => canvas.scarce_lines(),
                Self::FewWalls | Self::ManyWalls | Self::MostlyWalls => canvas.walls(density),
            }
        })
    }
}

/// A line of a board without walls: which of the piece's two directions, and its number.
type LineKey = (usize, i64);

fn lines_at(problem: Problem, cell: Cell) -> [LineKey; 2] {
    [0, 1].map(|side| (side, problem.piece().line_kinds()[side].number(cell)))
}

struct Canvas {
    problem: Problem,
    shape: Shape,
    random: Random,
}

impl Canvas {
    fn below(&mut self, bound: u32) -> u32 {
        self.random.below(bound.into()) as u32
    }

    fn any_cell(&mut self) -> Cell {
        Cell::new(self.below(self.shape.0), self.below(self.shape.1))
    }

    /// Of so many cells, the nearest to a corner. Its lines are at the ends of a program's tables.
    fn outer_cell(&mut self, draws: u32) -> Cell {
        let (rows, cols) = self.shape;
        let to_corner = |at: &Cell| at.row.min(rows - 1 - at.row) + at.col.min(cols - 1 - at.col);
        (0..draws).map(|_| self.any_cell()).min_by_key(to_corner).expect("there is a draw")
    }

    /// Allows each cell whose lines are `wanted` with the given probability.
    fn sprinkle(&mut self, probability: f64, wanted: impl Fn([LineKey; 2]) -> bool) -> Board {
        let Self { problem, shape, random } = self;
        allowing(*problem, *shape, |cell| {
            random.fraction() < probability && wanted(lines_at(*problem, cell))
        })
    }

    fn bottleneck(&mut self, probability: f64) -> Board {
        let count = 2 + self.shape.0.min(self.shape.1) * 2 / 3;
        let chosen: HashSet<_> = (0..count as usize)
            .map(|turn| lines_at(self.problem, self.any_cell())[turn % 2])
            .collect();
        self.sprinkle(probability, |lines| lines.iter().any(|line| chosen.contains(line)))
    }

    /// Plants pieces in some order. Every other cell joins a line of one piece to the crossing line
    /// of a later one, so no cycle of moves leads to a second placement as large.
    fn one_best_placement(&mut self, probability: f64) -> Board {
        let (mut turn_of, draws) = (HashMap::default(), 1 + self.below(4));
        for _ in 0..10 * (self.shape.0 + self.shape.1) {
            let (lines, turn) =
                (lines_at(self.problem, self.outer_cell(draws)), self.below(u32::MAX));
            if !lines.iter().any(|line| turn_of.contains_key(line)) {
                turn_of.extend(lines.map(|line| (line, turn)));
            }
        }
        let Self { problem, shape, random } = self;
        allowing(*problem, *shape, |cell| {
            match lines_at(*problem, cell).map(|line| turn_of.get(&line)) {
                [Some(one), Some(other)] => {
                    one == other || one < other && random.fraction() < probability
                }
                _ => false,
            }
        })
    }

    /// Two chains, so that both colors get one. The longest of a few reaches the outer lines.
    fn long_chain(&mut self) -> Board {
        let (mut cells, mut used) = (HashSet::default(), HashSet::default());
        let walks = if self.shape.0 > 100 { 2 } else { 8 };
        for _ in 0..2 {
            let chain = (0..walks).map(|_| self.walk(used.clone())).max_by_key(Vec::len);
            for cell in chain.unwrap_or_default() {
                used.extend(lines_at(self.problem, cell));
                cells.insert(cell);
            }
        }
        for _ in 0..self.below(3) {
            cells.insert(self.any_cell());
        }
        allowing(self.problem, self.shape, |cell| cells.contains(&cell))
    }

    /// From line to crossing line, and never to one that is `used` or that it has been on.
    fn walk(&mut self, mut used: HashSet<LineKey>) -> Vec<Cell> {
        let ((rows, cols), mut chain) = (self.shape, Vec::new());
        let (mut at, mut side) = (self.any_cell(), self.below(2) as usize);
        while used.insert(lines_at(self.problem, at)[side]) {
            let (down, across) = self.problem.piece().line_kinds()[side].step();
            let reach = rows.max(cols).cast_signed();
            let line = (-reach..reach).filter_map(|steps| {
                let row = at.row.checked_add_signed(steps * down).filter(|&row| row < rows)?;
                let col = at.col.checked_add_signed(steps * across).filter(|&col| col < cols)?;
                Some(Cell { row, col })
            });
            side = 1 - side;
            let fresh: Vec<_> =
                line.filter(|&cell| !used.contains(&lines_at(self.problem, cell)[side])).collect();
            if fresh.is_empty() {
                break;
            }
            at = fresh[self.below(fresh.len() as u32) as usize];
            chain.push(at);
        }
        chain
    }

    /// For rooks. Spends the cells that may be listed on as many long lines as they can empty, and
    /// leaves each of those one or two cells, among as many crossing lines or one fewer.
    fn scarce_lines(&mut self) -> Board {
        let (rows, cols) = self.shape;
        let (count, len) = (rows.min(cols), rows.max(cols));
        let scarce = (self.problem.max_listed() / u64::from(len)).clamp(1, count.into()) as u32;
        let pool_size = (scarce - self.below(2)).max(1);
        let pool: Vec<_> = match self.below(3) {
            0 => (0..pool_size).collect(),
            1 => (len - pool_size..len).collect(),
            _ => self.random.permutation(len),
        };
        let lines = self.random.permutation(count).into_iter().take(scarce as usize);
        let kept: HashMap<_, _> = lines
            .map(|line| (line, [(); 2].map(|()| pool[self.below(pool_size) as usize])))
            .collect();
        let lines_are_rows = rows < cols || rows == cols && self.below(2) == 0;
        allowing(self.problem, self.shape, |Cell { row, col }| {
            let (line, at) = if lines_are_rows { (row, col) } else { (col, row) };
            kept.get(&line).is_none_or(|kept| kept.contains(&at))
        })
    }

    /// `open` is the share of cells that are no walls. Where a problem has forbidden cells too,
    /// some of those are forbidden.
    fn walls(&mut self, open: f64) -> Board {
        let Self { problem, shape, random } = self;
        let forbidden = if problem.has_forbidden() { 0.6 * open * random.fraction() } else { 0.0 };
        posed(*problem, *shape, |_| match random.fraction() {
            drawn if drawn < forbidden => Square::Forbidden,
            drawn if drawn < open => Square::Allowed,
            _ => Square::Wall,
        })
    }
}
