//! A test case, which is a recipe until it is needed.

use std::sync::Arc;

use super::input::Input;
use crate::board::Board;
use crate::formats::Problem;
use crate::solve::SolveError;

/// A board with up to this many allowed cells is cheap for any search.
pub(crate) const CHEAP_WEIGHT: u64 = 25;
/// With up to this many, even trying every subset of the cells takes only a moment.
pub(crate) const TINY_WEIGHT: u64 = 12;

#[derive(Clone)]
pub(crate) struct Case {
    /// In kebab case, for file names; or the name of a user's file.
    pub(crate) name: String,
    pub(crate) side: u32,
    /// About how many cells are allowed, which is what makes a search slow.
    pub(crate) weight: u64,
    /// Whether it is the one most likely to catch a slow program.
    pub(crate) is_hardest: bool,
    recipe: Recipe,
}

#[derive(Clone)]
enum Recipe {
    Draw(Arc<dyn Fn() -> Board + Send + Sync>),
    Solved(Input),
}

impl Case {
    pub(crate) fn drawn(
        name: &str,
        side: u32,
        weight: u64,
        draw: impl Fn() -> Board + Send + Sync + 'static,
    ) -> Self {
        let recipe = Recipe::Draw(Arc::new(draw));
        Self { name: name.into(), side, weight, is_hardest: false, recipe }
    }

    pub(crate) fn of(name: &str, board: Board) -> Self {
        let side = board.longer_side();
        Self::drawn(name, side, board.allowed_count(), move || board.clone())
    }

    pub(super) fn solved(name: String, input: Input) -> Self {
        let (side, weight) = (input.side(), input.board.allowed_count());
        Self { name, side, weight, is_hardest: false, recipe: Recipe::Solved(input) }
    }

    pub(crate) fn input(&self, problem: Problem) -> Result<Input, SolveError> {
        match &self.recipe {
            Recipe::Draw(draw) => Input::new(problem, draw()),
            Recipe::Solved(input) => Ok(input.clone()),
        }
    }
}
