//! The chapters of the lesson, written for one board.

mod backtracking;
mod cost;
mod greedy;
mod hopcroft_karp;
mod proof;
mod puzzle;
mod reduction;

pub(crate) use self::cost::cost;
pub(crate) use self::proof::conclusion;
pub(crate) use self::puzzle::overview;
use super::step::{Figure, Namer, Step};
use crate::base::messages::{Say, messages};
use crate::board::{Board, Piece};
use crate::teach::graph::Graph;

pub(crate) struct Script<'a> {
    board: &'a Board,
    graph: &'a Graph,
    piece: Piece,
    line: LineNoun,
}

impl<'a> Script<'a> {
    pub(crate) fn new(board: &'a Board, graph: &'a Graph) -> Self {
        Self { board, graph, piece: board.piece(), line: line_noun(board) }
    }

    /// Whether the graph has both an even and an odd part.
    fn has_two_colors(&self) -> bool {
        self.graph.crossings_by_part().iter().all(|cells| !cells.is_empty())
    }

    fn step<C: Say>(&self, id: &str, figure: Figure, say: impl FnOnce(&mut Namer) -> C) -> Step {
        Step::naming(id, figure, self.graph, say)
    }
}

/// What a node of this board's graph is called.
pub(crate) fn line_noun(board: &Board) -> LineNoun {
    if board.has_walls() { LineNoun::Segment } else { whole_line(board.piece()) }
}

fn whole_line(piece: Piece) -> LineNoun {
    match piece {
        Piece::Bishop => LineNoun::Diagonal,
        Piece::Rook => LineNoun::RowOrColumn,
    }
}

pub(crate) fn part_name(piece: Piece, part: usize) -> PartName {
    match piece {
        Piece::Bishop => [PartName::Even, PartName::Odd][part],
        Piece::Rook => PartName::Whole,
    }
}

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
