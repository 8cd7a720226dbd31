//! Boards with up to two allowed cells. They test the bounds and the attack rule, and leave the
//! search nothing to decide.

use super::program::JudgeError;
use super::subject::Subject;
use super::trial::Trial;
use crate::board::{Board, Cell, Square};
use crate::formats::Problem;
use crate::verify::cases::posing::{Shape, allowing, blank_shapes, posed};

const SECONDS: u64 = 30;
/// Every pair of cells is tried on a board of this side.
const PAIRS_SIDE: u32 = 4;
/// Up to this side, every cell is tried alone.
const ALL_CELLS_SIDE: u32 = 10;
/// Hundreds of larger boards would take too long to write.
const MAX_SIDE: u32 = 1000;
/// Of a counterexample with up to this many allowed cells, every cell and pair is tried.
const MAX_PARTS: u64 = 8;

/// Runs single cells and then pairs, each at a small size and at the largest. Stops once a stage
/// makes the later ones meaningless, and says whether there was time for all that it wanted.
pub(super) fn run_probes(subject: &mut Subject<'_>) -> Result<bool, JudgeError> {
    if subject.finished().next().is_none() {
        return Ok(false);
    }
    let plan = subject.settings.plan;
    let (problem, side) = (plan.problem, plan.max_side.min(PAIRS_SIDE));
    let (small, largest) = ((side, side), blank_shapes(problem, plan.max_side.min(MAX_SIDE)));
    let is_single = |trial: &&Trial| trial.board().allowed_count() <= 1;
    subject.follow_up(SECONDS);

    let sides = (1..=plan.max_side.min(PAIRS_SIDE + 1)).map(|side| (side, side));
    subject.try_boards(sides.flat_map(|shape| singles(problem, shape)).collect())?;
    if subject.finished().filter(is_single).any(Trial::has_passed) {
        subject.try_boards(largest.iter().flat_map(|&shape| singles(problem, shape)).collect())?;
    }
    if !subject.trials.iter().filter(is_single).any(Trial::is_wrong) {
        subject.try_boards(boards_of(problem, small, all_pairs(&landmarks(small))))?;
        for shape in largest {
            subject.try_boards(boards_of(problem, shape, telling_pairs(problem, shape)))?;
        }
    }
    Ok(subject.has_patience())
}

/// Runs the cells and pairs of each counterexample by themselves, where they stand.
pub(super) fn run_parts<'a>(
    subject: &mut Subject<'_>,
    examples: impl Iterator<Item = &'a Trial>,
) -> Result<(), JudgeError> {
    let problem = subject.settings.plan.problem;
    subject.follow_up(SECONDS / 3);
    for example in examples.filter(|example| example.is_wrong()) {
        let board = example.board();
        if board.allowed_count() <= MAX_PARTS && board.area() <= problem.max_listed() {
            let (shape, cells) = ((board.rows(), board.cols()), board.allowed_cells());
            let alone = cells.iter().map(|&cell| allowing(problem, shape, |other| other == cell));
            subject
                .try_boards(alone.chain(boards_of(problem, shape, all_pairs(&cells))).collect())?;
        }
    }
    Ok(())
}

/// The empty board, and each of the [`landmarks`] alone.
fn singles(problem: Problem, shape: Shape) -> impl Iterator<Item = Board> {
    let cells = std::iter::once(None).chain(landmarks(shape).into_iter().map(Some));
    cells.map(move |cell| allowing(problem, shape, |other| Some(other) == cell))
}

/// Every cell of a small board. On a large one, those in the outer two and the middle lines.
fn landmarks((rows, cols): Shape) -> Vec<Cell> {
    let chosen = |len: u32| match len {
        ..=ALL_CELLS_SIDE => (0..len).collect(),
        _ => vec![0, 1, len / 2, len - 2, len - 1],
    };
    let in_row = |row| chosen(cols).into_iter().map(move |col| Cell { row, col });
    chosen(rows).into_iter().flat_map(in_row).collect()
}

fn all_pairs(cells: &[Cell]) -> Vec<[Cell; 2]> {
    let with_later =
        |(at, &one): (usize, _)| cells[at + 1..].iter().map(move |&other| [one, other]);
    cells.iter().enumerate().flat_map(with_later).collect()
}

/// From each landmark on the border: the nearest and the farthest cell of its lines, and its mirror
/// images, which wrong numberings confuse with it. From a corner, the cells between as well.
fn telling_pairs(problem: Problem, shape @ (rows, cols): Shape) -> Vec<[Cell; 2]> {
    let full = allowing(problem, shape, |_| true);
    let landmarks = landmarks(shape);
    let mut pairs = Vec::new();
    for &cell @ Cell { row, col } in &landmarks {
        let edges = [[0, rows - 1].contains(&row), [0, cols - 1].contains(&col)];
        if !edges.contains(&true) {
            continue;
        }
        for kind in problem.piece().line_kinds() {
            let next = |&cell: &Cell| full.open_neighbor(cell, kind.step());
            let line: Vec<_> = std::iter::successors(next(&cell), next).collect();
            let between = line.iter().filter(|far| edges == [true; 2] && landmarks.contains(far));
            let partners = line.first().into_iter().chain(line.last()).chain(between);
            pairs.extend(partners.map(|&partner| [cell, partner]));
        }
        let images = [(col, row), (rows - 1 - row, col), (row, cols - 1 - col)].map(Cell::from);
        let images = images.into_iter().filter(|&image| image != cell && full.contains(image));
        pairs.extend(images.map(|image| [cell, image]));
    }
    pairs
}

/// Where a problem has forbidden cells and walls, a pair on one line is tried with each between.
fn boards_of(problem: Problem, shape: Shape, pairs: Vec<[Cell; 2]>) -> Vec<Board> {
    let mut boards = Vec::new();
    for pair @ [one, other] in pairs {
        boards.push(allowing(problem, shape, |cell| pair.contains(&cell)));
        let mut kinds = problem.piece().line_kinds().into_iter();
        if problem.has_forbidden()
            && problem.has_walls()
            && kinds.any(|kind| kind.number(one) == kind.number(other))
        {
            let square = |cell| if pair.contains(&cell) { Square::Allowed } else { Square::Wall };
            boards.push(posed(problem, shape, square));
        }
    }
    boards
}
