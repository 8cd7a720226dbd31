//! Whether the program slows down on large, nearly full boards, as every search does.

use std::time::Duration;

use super::program::JudgeError;
use super::subject::Subject;
use super::trial::Trial;

const SECONDS: u64 = 8;
/// No search over placements gets through this many allowed cells.
const BEYOND_SEARCH: u64 = 200;
/// A run is quick if it takes at most three times as long as starting does, and this much more.
const NOISE: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    Fast,
    Slow,
}

/// The board of `failure` is left out: a fast program may still hang on one board.
pub(super) fn measure(subject: &mut Subject<'_>, failure: &Trial) -> Result<Pace, JudgeError> {
    if subject.finished().any(|trial| trial.board().allowed_count() > BEYOND_SEARCH) {
        return Ok(Pace::Fast);
    }
    let plan = subject.settings.plan;
    let mut boards = Vec::new();
    for case in plan.heavy_cases() {
        boards.push(case.input(plan.problem)?.board);
    }
    boards.retain(|board| board != failure.board());
    subject.follow_up(SECONDS);
    let quick = 3 * subject.quickest().unwrap_or_default() + NOISE;
    for board in boards {
        let trial = subject.try_board(board)?;
        let is_searchable = trial.board().allowed_count() <= BEYOND_SEARCH;
        if trial.was_stopped() || is_searchable && trial.run.time > quick {
            return Ok(Pace::Slow);
        }
    }
    Ok(Pace::Fast)
}
