//! One JSON object on one line, written as it is made.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::board::{Board, Cell, Color, Line, Piece};
use crate::solve::{Method, Solution};

/// The board's size and piece, and then the keys of `result`.
pub(crate) fn write(out: &mut impl Write, board: &Board, result: impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object<R> {
        rows: u32,
        cols: u32,
        piece: Piece,
        #[serde(flatten)]
        result: R,
    }
    let object = Object { rows: board.rows(), cols: board.cols(), piece: board.piece(), result };
    serde_json::to_writer(&mut *out, &object)?;
    writeln!(out)
}

pub(crate) fn write_solution(
    out: &mut impl Write,
    board: &Board,
    solution: &Solution,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Proved<'a> {
        method: Method,
        count: usize,
        by_color: Option<Value>,
        placement: &'a [Cell],
        cover: Option<Vec<Line>>,
        checked_by: &'a [&'static str],
    }
    // Each color's pieces and lines are found apart; a reader expects them from the top down.
    let mut cover = solution.cover().map(<[Line]>::to_vec);
    if let Some(cover) = &mut cover {
        cover.sort_by_key(|line| line.start.reading_order());
    }
    let [even, odd] = Color::ALL.map(|color| solution.count_on(color));
    let proved = Proved {
        method: solution.method(),
        count: solution.count(),
        by_color: (board.piece() == Piece::Bishop).then(|| json!({ "even": even, "odd": odd })),
        placement: solution.placement(),
        cover,
        checked_by: solution.checked_by(),
    };
    write(out, board, proved)
}
