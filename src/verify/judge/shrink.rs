//! Makes a failing board smaller until no step keeps the failure.

use super::program::JudgeError;
use super::redraw::redrawn;
use super::run::Run;
use super::runner::{Budget, Runner};
use super::verdict::Verdict;
use crate::board::{Board, Cell, Color, Square};
use crate::formats::Problem;
use crate::solve::solve;
use crate::verify::cases::posing::{allowing, blank, posed};
use crate::verify::cases::{Input, SMALL_SIDE};

const SECONDS: u64 = 15;
/// Bounds the work on a failure that needs a large board.
const MAX_ATTEMPTS: usize = 3000;
/// The same in cells, since a step costs as much as its board.
const MAX_CELLS_TRIED: u64 = 20_000_000;

type Candidates<'a> = Box<dyn Iterator<Item = Board> + 'a>;

pub(crate) struct Counterexample {
    /// A cold one.
    pub(crate) run: Run,
    pub(crate) placement: Vec<Cell>,
    /// Whether every step of shrinking was tried on it.
    pub(crate) is_smallest: bool,
}

pub(super) fn shrink(runner: &Runner<'_>, failure: Run) -> Result<Counterexample, JudgeError> {
    let (mut run, mut is_smallest) = (failure, false);
    // Each try at a timeout could take the whole limit.
    if run.verdict != Verdict::TimeLimit {
        let (smallest, is_finished) = descend(runner, run.clone())?;
        let confirmed = if smallest.output.was_warm {
            runner.run_cold(&smallest.input, runner.time_limit())?
        } else {
            smallest
        };
        if confirmed.verdict == run.verdict {
            (run, is_smallest) = (confirmed, is_finished);
        }
    }
    Ok(Counterexample { placement: solve(run.board())?.placement().to_vec(), run, is_smallest })
}

/// The smallest run with the same verdict that was found, and whether no step was left untried.
fn descend(runner: &Runner<'_>, mut failure: Run) -> Result<(Run, bool), JudgeError> {
    let (problem, time) = (runner.settings.plan.problem, failure.patient_time());
    let (mut tried, mut cells_tried, mut budget) = (Vec::new(), 0, Budget::seconds(SECONDS));
    'shrinking: loop {
        let board = failure.board().clone();
        let steps = [
            tiny(problem),
            cropped(&board, problem),
            thinned(&board, problem),
            redrawn_smaller(&board, problem),
        ];
        let size_now = size(&board);
        for candidate in steps.into_iter().flatten().filter(|other| size(other) < size_now) {
            if tried.contains(&candidate) {
                continue;
            }
            if tried.len() == MAX_ATTEMPTS || cells_tried > MAX_CELLS_TRIED || budget.0.is_zero() {
                return Ok((failure, false));
            }
            cells_tried += candidate.area();
            tried.push(candidate.clone());
            let run = runner.run(&Input::new(problem, candidate)?, time)?;
            budget.spend(run.cost());
            if run.verdict == failure.verdict {
                failure = run;
                continue 'shrinking;
            }
        }
        return Ok((failure, true));
    }
}

fn size(board: &Board) -> (u64, u64, usize) {
    let walls = if board.has_walls() {
        board.cells().filter(|&cell| board.is_wall(cell)).count()
    } else {
        0
    };
    (board.area(), board.allowed_count(), walls)
}

fn square_at(board: &Board, cell: Cell) -> Square {
    board.square(cell).expect("the cell is on the board")
}

/// Every board up to 2 × 2, and every 3 × 3 board that uses one color: most mistakes show there.
fn tiny<'a>(problem: Problem) -> Candidates<'a> {
    let mut boards = Vec::new();
    for (side, color) in [(1, None), (2, None), (3, Some(Color::Odd)), (3, Some(Color::Even))] {
        let cells = (0..side * side).map(|index| Cell::new(index / side, index % side));
        let cells: Vec<_> =
            cells.filter(|cell| color.is_none_or(|color| cell.color() == color)).collect();
        boards.extend((0..1 << cells.len()).map(|bits: u32| {
            let is_chosen = |cell| {
                cells.iter().position(|&other| other == cell).is_some_and(|at| bits >> at & 1 == 1)
            };
            allowing(problem, (side, side), is_chosen)
        }));
    }
    boards.sort_by_key(size);
    Box::new(boards.into_iter())
}

/// `len / 2`, `len / 4`, … 1.
fn halvings(len: u32) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(len.div_ceil(2)), |&part| (part > 1).then(|| part.div_ceil(2)))
        .filter(|&part| part > 0)
}

/// The board without a band of rows and a band of columns: at its edges, or in its middle.
fn cropped(board: &Board, problem: Problem) -> Candidates<'_> {
    let (rows, cols) = (board.rows(), board.cols());
    let bands = halvings(rows.max(cols)).flat_map(move |width| {
        let shapes =
            if problem.is_square() { vec![(width, width)] } else { vec![(width, 0), (0, width)] };
        shapes.into_iter().filter(move |&(height, width)| height < rows && width < cols)
    });
    Box::new(bands.flat_map(move |(height, width)| {
        let (rows, cols) = (rows - height, cols - width);
        let places = [(rows, cols), (0, 0), (0, cols), (rows, 0), (rows / 2, cols / 2)];
        places.into_iter().map(move |(top, left)| {
            posed(problem, (rows, cols), |Cell { row, col }| {
                let skip = |at, start, len| if at < start { at } else { at + len };
                square_at(board, Cell::new(skip(row, top, height), skip(col, left, width)))
            })
        })
    }))
}

/// The board with a run of its cells made blank: long runs first, and then single cells.
fn thinned(board: &Board, problem: Problem) -> Candidates<'_> {
    let blank = blank(problem);
    let cells: Vec<_> = board.cells().filter(|&cell| square_at(board, cell) != blank).collect();
    let len = cells.len();
    let runs = halvings(len as u32).flat_map(move |run| {
        (0..len).step_by(run as usize).map(move |start| (start, run as usize))
    });
    Box::new(runs.map(move |(start, run)| {
        let removed = cells[start]..=cells[(start + run).min(len) - 1];
        posed(problem, (board.rows(), board.cols()), |cell| {
            if removed.contains(&cell) { blank } else { square_at(board, cell) }
        })
    }))
}

/// The same attacks between the same number of cells, on smaller boards.
fn redrawn_smaller(board: &Board, problem: Problem) -> Candidates<'_> {
    let sides = 2..board.longer_side().min(SMALL_SIDE + 1);
    Box::new(sides.filter(move |_| problem.has_forbidden() && !board.has_walls()).flat_map(
        move |side| {
            redrawn(board, side)
                .into_iter()
                .map(move |cells| allowing(problem, (side, side), |cell| cells.contains(&cell)))
        },
    ))
}
