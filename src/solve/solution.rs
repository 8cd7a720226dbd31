//! A checked answer.

use std::fmt;

use super::{Method, SolveError};
use crate::board::{Cell, Color, Line};

/// A maximum placement and its cover, not yet checked.
pub(super) struct Proof {
    pub(super) placement: Vec<Cell>,
    pub(super) cover: Vec<Line>,
}

/// A maximum placement that has been checked against its board. Every accessor is O(1) unless
/// it says otherwise.
///
/// With the feature `serde` it can be serialized. It can't be deserialized, since nothing would
/// have checked it: read its `placement` and `cover` back, and [`verify`](crate::verify()) them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Solution {
    pub(super) method: Method,
    pub(super) placement: Vec<Cell>,
    pub(super) cover: Option<Vec<Line>>,
    /// The nodes visited, if the method was a search.
    #[cfg_attr(feature = "serde", serde(skip))]
    pub(crate) nodes: Option<u64>,
    pub(super) checked_by: Vec<&'static str>,
}

impl Solution {
    pub(super) fn of(method: Method, placement: Vec<Cell>) -> Self {
        Self { method, placement, cover: None, nodes: None, checked_by: Vec::new() }
    }

    /// The most pieces that fit.
    #[must_use]
    pub fn count(&self) -> usize {
        self.placement.len()
    }

    /// How many of the pieces stand on one color. O(count).
    #[must_use]
    pub fn count_on(&self, color: Color) -> usize {
        self.placement.iter().filter(|cell| cell.color() == color).count()
    }

    /// Where the pieces stand, in reading order.
    #[must_use]
    pub fn placement(&self) -> &[Cell] {
        &self.placement
    }

    /// The proof that no more fit: [`count`](Self::count) lines that contain every allowed cell.
    /// Present exactly when the method was [`Method::Matching`] or [`Method::HopcroftKarp`].
    #[must_use]
    pub fn cover(&self) -> Option<&[Line]> {
        self.cover.as_deref()
    }

    /// The method that found the placement.
    #[must_use]
    pub fn method(&self) -> Method {
        self.method
    }

    /// The checks that ran to their end: `"certificate"` for the cover, and the name of each other
    /// [`Method`] that found the same count.
    #[must_use]
    pub fn checked_by(&self) -> &[&'static str] {
        &self.checked_by
    }

    /// Takes note of another method's result. One that did not finish says nothing either way.
    pub(crate) fn compare_with(
        &mut self,
        other: &Result<Self, SolveError>,
    ) -> Result<(), SolveError> {
        match other {
            Ok(other) if other.count() == self.count() => self.checked_by.push(other.method.name()),
            Ok(other) => {
                return Err(SolveError::Disagreement {
                    methods: [self.method, other.method],
                    counts: [self.count(), other.count()],
                });
            }
            Err(SolveError::Unfinished(..) | SolveError::OutOfMemory(_)) => {}
            Err(bug) => return Err(bug.clone()),
        }
        Ok(())
    }
}

/// The count, and then a line `row col` for each piece, as `bishops --format cells` prints it.
impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.count())?;
        self.placement.iter().try_for_each(|Cell { row, col }| write!(f, "\n{row} {col}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backtrack::Unfinished;
    use crate::certificate::Flaw;

    fn solution(method: Method, count: u32) -> Solution {
        Solution::of(method, (0..count).map(|col| Cell::new(0, col)).collect())
    }

    #[test]
    fn only_an_equal_count_confirms_and_any_other_is_an_error() {
        let mut ours = solution(Method::Matching, 2);
        let gave_up =
            SolveError::Unfinished(Method::BacktrackRays, Unfinished::GaveUp { nodes: None });
        let flawed = SolveError::Flawed(Method::Petgraph, Flaw::Repeated(Cell::new(0, 0)));

        assert_eq!(ours.compare_with(&Ok(solution(Method::Backtrack, 2))), Ok(()));
        assert_eq!(ours.compare_with(&Err(gave_up)), Ok(()));
        assert_eq!(ours.compare_with(&Err(flawed.clone())), Err(flawed));
        assert_eq!(
            ours.compare_with(&Ok(solution(Method::Petgraph, 3))),
            Err(SolveError::Disagreement {
                methods: [Method::Matching, Method::Petgraph],
                counts: [2, 3]
            })
        );
        assert_eq!(ours.checked_by(), ["backtrack"]);
    }
}
