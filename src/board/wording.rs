//! The parts of a board, and why one can't be built.

use super::{BoardError, Cell, Line, LineKind, Piece};
use crate::base::messages::{Language, Say, displayed_in_english, said_as_displayed, wording};

wording!(Piece {
    Self::Bishop => "bishop", "비숍";
    Self::Rook => "rook", "룩";
});

wording!(LineKind {
    Self::Anti => "anti-diagonal", "A 대각선";
    Self::Main => "main diagonal", "M 대각선";
    Self::Row => "row", "행";
    Self::Col => "column", "열";
});

wording!(BoardError {
    Self::Empty => "a board needs at least one row and one column",
        "판에는 행과 열이 하나 이상 있어야 합니다";
    Self::SideTooLong { side, limit } => (side, limit) "a side of {side} is past the limit of {limit}",
        "한 변의 길이 {side}{side:이|가} 한도 {limit}{limit:을|를} 넘습니다";
    Self::OffBoard(cell) => (cell) "cell {cell} is off the board", "{cell} 칸은 판 밖에 있습니다";
    Self::OutOfMemory(shortage) => (shortage) "{shortage}", "{shortage}";
    Self::ListTooLong => "a list may hold at most 100000000 cells",
        "목록에는 칸을 100000000개까지만 적을 수 있습니다";
    Self::TooLargeForWalls { .. } =>
        "walls need a board of at most 100000000 cells, since every stretch between two walls is \
         stored; this one has more",
        "벽 사이의 구간을 모두 저장해야 하므로, 벽이 있는 판은 100000000칸까지만 다룹니다. \
         이 판은 그보다 큽니다";
});

said_as_displayed!(Cell);
displayed_in_english!(Piece, LineKind, Line, BoardError);

impl Say for Line {
    fn say(&self, language: Language) -> String {
        format!("{} {}-{}", self.kind.say(language), self.start, self.end)
    }
}
