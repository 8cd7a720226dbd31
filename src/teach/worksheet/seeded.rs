//! Seeded boards on which greedy fails, from easy to hard.

use super::Exercise;
use super::wording::Unfit;
use crate::board::Board;
use crate::formats::generate::Random;

/// The boards to choose from. The more there are, the harder is the hardest.
const CANDIDATES: usize = 400;
const MAX_DRAWS: usize = 20_000;
/// Few enough cells that their edges can be drawn by hand, for each row of the board.
const CELLS_PER_ROW: [f64; 2] = [1.5, 3.2];

/// `count` different exercises. `dress` gives each board its piece and its walls.
pub(crate) fn seeded<E: From<Unfit>>(
    count: usize,
    side: u32,
    seed: u64,
    dress: impl Fn(Board) -> Result<Board, E>,
) -> Result<Vec<Exercise>, E> {
    let mut random = Random::new(seed);
    let mut candidates: Vec<Exercise> = Vec::new();
    for _ in 0..MAX_DRAWS {
        let [fewest, most] = CELLS_PER_ROW;
        let density = (fewest + (most - fewest) * random.fraction()) / f64::from(side);
        let board = Board::from_fn(side, side, |_| random.fraction() < density);
        let board = dress(board.expect("the side is within the limits"))?;
        if candidates.iter().all(|other| other.board != board) {
            candidates
                .extend(Exercise::in_reading_order(board).ok().filter(Exercise::greedy_fails));
        }
        if candidates.len() == CANDIDATES {
            break;
        }
    }
    if candidates.len() < count {
        return Err(Unfit::TooFewBoards { found: candidates.len(), side }.into());
    }
    Ok(spread(candidates, count))
}

/// Chooses exercises whose difficulty rises evenly, from the easiest to the hardest.
fn spread(mut candidates: Vec<Exercise>, count: usize) -> Vec<Exercise> {
    if candidates.iter().filter(|exercise| !exercise.has_obvious_cover()).count() >= 2 * count {
        candidates.retain(|exercise| !exercise.has_obvious_cover());
    }
    let rank = |exercise: &Exercise| (exercise.difficulty(), exercise.board.allowed_count());
    candidates.sort_by_key(rank);
    let [easiest, hardest] =
        [candidates.first(), candidates.last()].map(|end| end.map_or(0, Exercise::difficulty));
    let mut chosen = Vec::new();
    for index in 0..count {
        let wanted = easiest + (hardest - easiest) * index / (count - 1).max(1);
        let distance = |&other: &usize| candidates[other].difficulty().abs_diff(wanted);
        let nearest = (0..candidates.len()).min_by_key(distance);
        chosen.extend(nearest.map(|nearest| candidates.remove(nearest)));
    }
    chosen.sort_by_key(rank);
    chosen
}
