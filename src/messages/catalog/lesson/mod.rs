//! The lesson, its page and its server.
//!
//! A term is explained in the caption that first uses it. `lesson::tests` holds both languages to
//! that, and lists the terms.

mod backtracking;
mod cost;
mod greedy;
pub(crate) mod page;
mod phases;
mod puzzle;
mod reduction;
mod serving;
mod terminal;
mod walls;

pub(crate) use backtracking::Backtracking;
pub(crate) use cost::{CostedMethod, Costs};
pub(crate) use greedy::Greedy;
pub(crate) use phases::{Phases, Proof, Summary};
pub(crate) use puzzle::Puzzle;
pub(crate) use reduction::Reduction;
pub(crate) use serving::Serving;
pub(crate) use terminal::Key;
pub(crate) use walls::Walls;

use crate::messages::messages;

messages!(
    /// What the lesson calls a line of the board.
    #[derive(Copy)]
    LineNoun {
        Diagonal => "diagonal", "대각선";
        RowOrColumn => "line", "줄";
        Segment => "segment", "구간";
    }
);

messages!(
    /// The cells that form a graph of their own.
    #[derive(Copy)]
    PartName {
        Even => "Even cells", "짝수 칸";
        Odd => "Odd cells", "홀수 칸";
        Whole => "Whole board", "판 전체";
    }
);

messages!(
    /// The title of a chapter.
    Title {
        Puzzle => "The puzzle", "문제";
        Backtracking => "Backtracking", "백트래킹";
        Diagonals => "Diagonals", "대각선";
        RowsAndColumns => "Rows and columns", "행과 열";
        Graph => "The graph", "그래프";
        Greedy => "Greedy", "그리디";
        Phases => "Hopcroft–Karp", "호프크로프트–카프";
        Proof => "The proof", "증명";
        Cost => "The cost", "계산량";
        Walls => "Walls", "벽";
    }
);
