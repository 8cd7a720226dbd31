//! Why a method has no answer.

use crate::base::messages::{displayed_in_english, wording};

/// Why a method has no answer. The best placement so far is not one, so it is not given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unfinished {
    /// The budget ran out.
    #[non_exhaustive]
    GaveUp {
        /// The nodes visited until then, if the method is a search.
        nodes: Option<u64>,
    },
    /// The board is past a limit of the method.
    #[non_exhaustive]
    TooCostly {
        /// The most that the method takes.
        limit: u64,
        /// What the limit counts, in words for a message. They may change.
        unit: &'static str,
    },
    /// The system refused the thread, or the stack, that the method needs.
    NoStack,
    /// The method keeps one flag for each whole line, and walls cut lines apart.
    Walls,
}

impl std::error::Error for Unfinished {}

impl Unfinished {
    // The units of `TooCostly`.
    pub(crate) const ALLOWED_CELLS: &str = "allowed cells";
    pub(crate) const CELLS: &str = "cells";
    pub(crate) const PARALLEL_LINES: &str = "parallel lines";

    pub(crate) fn unless_within(amount: u64, limit: u64, unit: &'static str) -> Result<(), Self> {
        if amount <= limit { Ok(()) } else { Err(Self::TooCostly { limit, unit }) }
    }
}

displayed_in_english!(Unfinished);

wording!(Unfinished {
    Self::GaveUp { .. } => "gave up when its budget ran out", "주어진 시간을 다 써서 중단했습니다";
    Self::TooCostly { limit, unit: Self::CELLS } => (limit)
        "is too costly to start: its limit is {limit} cells",
        "판이 한도인 {limit}칸을 넘어 시작하지 않았습니다";
    Self::TooCostly { limit, unit: Self::PARALLEL_LINES } => (limit)
        "is too costly to start: its limit is {limit} parallel lines",
        "평행한 선이 한도인 {limit}개를 넘어 시작하지 않았습니다";
    Self::TooCostly { limit, .. } => (limit)
        "is too costly to start: its limit is {limit} allowed cells",
        "놓을 수 있는 칸이 한도인 {limit}개를 넘어 시작하지 않았습니다";
    Self::NoStack => "is too costly to start: the system refused its stack",
        "필요한 스택을 할당받지 못해 시작하지 않았습니다";
    Self::Walls => "can't handle walls", "벽이 있는 판은 풀 수 없습니다";
});
