//! Known mistakes, each as a function that predicts what a program with that mistake prints.

use std::collections::HashSet;

use crate::board::{Board, Cell, Color, LineKind, Piece, Square};
use crate::messages::catalog::judge::Mistake;
use crate::reduction::line_through;
use crate::solve::solve;

pub(super) struct Model {
    pub(super) id: &'static str,
    pub(super) mistake: Mistake,
    /// The variants of one mistake. One of them must predict every output.
    pub(super) variants: &'static [Predict],
}

pub(super) type Predict = fn(&Board) -> usize;

/// A prediction that no program prints names no mistake.
const UNKNOWN: usize = usize::MAX / 4;

pub(super) static MODELS: [Model; 16] = [
    Model {
        id: "greedy",
        mistake: Mistake::Greedy,
        variants: &[
            |board| greedy(board, |row, col| (row, col)),
            |board| greedy(board, |row, col| (-row, -col)),
            |board| greedy(board, |row, col| (col, row)),
            |board| greedy(board, |row, col| (row + col, row)),
            |board| greedy(board, |row, col| (row + col, col)),
            |board| greedy(board, |row, col| (row - col, row)),
            |board| greedy(board, |row, col| (col - row, row)),
        ],
    },
    Model {
        id: "forbidden-as-walls",
        mistake: Mistake::ForbiddenAsWalls,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Forbidden, Square::Wall))
        }],
    },
    Model {
        id: "walls-ignored",
        mistake: Mistake::WallsIgnored,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Wall, Square::Forbidden))
        }],
    },
    Model {
        id: "swapped-cells",
        mistake: Mistake::SwappedCells,
        variants: &[|board| {
            best_with(board, |_, square| {
                if square == Square::Wall { square } else { (square != Square::Allowed).into() }
            })
        }],
    },
    Model {
        id: "one-color",
        mistake: Mistake::OneColor,
        variants: &[
            |board| best_on(board, Color::Even),
            |board| best_on(board, Color::Odd),
            |board| best_on(board, Color::Even).max(best_on(board, Color::Odd)),
            |board| 2 * best_on(board, Color::Even),
        ],
    },
    Model {
        id: "flat-index-color",
        mistake: Mistake::FlatIndexColor,
        variants: &[|board| {
            let stripe = |parity| {
                best_among(board, |cell| (cell.row * board.cols() + cell.col) % 2 == parity)
            };
            stripe(0) + stripe(1)
        }],
    },
    Model {
        id: "last-cell-dropped",
        mistake: Mistake::LastCellDropped,
        variants: &[
            |board| without_last(board, &board.cells().collect::<Vec<_>>(), &[None]),
            |board| without_last(board, &board.cells().collect::<Vec<_>>(), &Color::BOTH.map(Some)),
            |board| without_last(board, &board.allowed_cells(), &[None]),
            |board| without_last(board, &board.allowed_cells(), &Color::BOTH.map(Some)),
        ],
    },
    Model {
        id: "border-dropped",
        mistake: Mistake::BorderDropped,
        variants: &[
            |board| best_among(board, |cell| cell.row + 1 < board.rows()),
            |board| best_among(board, |cell| cell.col + 1 < board.cols()),
            |board| {
                best_among(board, |cell| cell.row + 1 < board.rows() && cell.col + 1 < board.cols())
            },
            |board| best_among(board, |cell| cell.row > 0),
            |board| best_among(board, |cell| cell.col > 0),
            |board| best_among(board, |cell| cell.row > 0 && cell.col > 0),
        ],
    },
    Model {
        id: "half-the-diagonals",
        mistake: Mistake::HalfTheDiagonals,
        variants: &[
            |board| best_among(board, |cell| cell.row + cell.col < board.rows()),
            |board| best_among(board, |cell| cell.row <= cell.col),
            |board| best_among(board, |cell| cell.row >= cell.col),
        ],
    },
    Model {
        id: "abs-diagonal",
        mistake: Mistake::AbsDiagonal,
        variants: &[|board| best_numbered(board, None, |cell| cell.row.abs_diff(cell.col))],
    },
    Model {
        id: "wrapped-diagonal",
        mistake: Mistake::WrappedDiagonal,
        variants: &[
            |board| best_numbered(board, None, |cell| wrapped(board, cell)),
            |board| by_color(|color| best_numbered(board, color, |cell| wrapped(board, cell))),
        ],
    },
    Model {
        id: "one-direction",
        mistake: Mistake::OneDirection,
        variants: &[|board| line_counts(board, None)[0], |board| line_counts(board, None)[1]],
    },
    Model {
        id: "counts-lines",
        mistake: Mistake::CountsLines,
        variants: &[
            |board| fewer_lines(board, None),
            |board| by_color(|color| fewer_lines(board, color)),
        ],
    },
    Model {
        id: "forbidden-ignored",
        mistake: Mistake::ForbiddenIgnored,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Forbidden, Square::Allowed))
        }],
    },
    Model {
        id: "other-piece",
        mistake: Mistake::OtherPiece,
        variants: &[|board| {
            let other = if board.piece() == Piece::Rook { Piece::Bishop } else { Piece::Rook };
            best(&board.clone().with_piece(other))
        }],
    },
    Model {
        id: "best-not-reset",
        mistake: Mistake::BestNotReset,
        variants: &[
            |board| carried_over(board, Color::Even),
            |board| carried_over(board, Color::Odd),
        ],
    },
];

/// Takes every safe cell, in the order of `key`.
fn greedy(board: &Board, key: fn(i64, i64) -> (i64, i64)) -> usize {
    let mut cells = board.allowed_cells();
    cells.sort_by_key(|cell| key(cell.row.into(), cell.col.into()));
    let lines = |cell| board.piece().line_kinds().map(|kind| line_through(board, cell, kind));
    crate::solve::greedy(cells, lines).len()
}

fn replace(square: Square, old: Square, new: Square) -> Square {
    if square == old { new } else { square }
}

fn best(board: &Board) -> usize {
    solve(board).map_or(UNKNOWN, |solution| solution.count())
}

/// The right answer to a board that was misread.
fn best_with(board: &Board, misread: impl Fn(Cell, Square) -> Square) -> usize {
    best(&board.mapped(misread))
}

fn best_among(board: &Board, is_used: impl Fn(Cell) -> bool) -> usize {
    best_with(board, |cell, square| {
        if is_used(cell) { square } else { replace(square, Square::Allowed, Square::Forbidden) }
    })
}

fn best_on(board: &Board, color: Color) -> usize {
    best_among(board, |cell| cell.color() == color)
}

/// The answer without the last of `cells` in each group: a color, or `None` for all.
fn without_last(board: &Board, cells: &[Cell], groups: &[Option<Color>]) -> usize {
    let last = |group: &Option<Color>| {
        cells.iter().rfind(|cell| group.is_none_or(|color| cell.color() == color))
    };
    let dropped: Vec<_> = groups.iter().filter_map(last).collect();
    best_among(board, |cell| !dropped.contains(&&cell))
}

/// The second color's best count starts from the first one's.
fn carried_over(board: &Board, first: Color) -> usize {
    best_on(board, first) + best_on(board, Color::Even).max(best_on(board, Color::Odd))
}

fn by_color(count: impl Fn(Option<Color>) -> usize) -> usize {
    Color::BOTH.map(Some).map(count).iter().sum()
}

/// The allowed cells of one color, or of both.
fn cells_of(board: &Board, color: Option<Color>) -> impl Iterator<Item = Cell> {
    board.allowed().filter(move |cell| color.is_none_or(|color| cell.color() == color))
}

/// The answer for bishops if `main_diagonal` gave the main diagonals their numbers. Rooks on a
/// board whose rows and columns are the two kinds of diagonal pose the same puzzle.
fn best_numbered(
    board: &Board,
    color: Option<Color>,
    main_diagonal: impl Fn(Cell) -> u32,
) -> usize {
    let side = board.rows() + board.cols();
    let cells = cells_of(board, color).map(|cell| (cell.row + cell.col, main_diagonal(cell)));
    Board::from_allowed(side, side, cells)
        .map_or(UNKNOWN, |board| best(&board.with_piece(Piece::Rook)))
}

/// Where `row - col` lands in a Python list of N entries.
fn wrapped(board: &Board, cell: Cell) -> u32 {
    LineKind::Main.number(cell).rem_euclid(board.rows().into()) as u32
}

/// For each direction, the lines that hold an allowed cell.
fn line_counts(board: &Board, color: Option<Color>) -> [usize; 2] {
    board.piece().line_kinds().map(|kind| {
        cells_of(board, color)
            .map(|cell| line_through(board, cell, kind))
            .collect::<HashSet<_>>()
            .len()
    })
}

fn fewer_lines(board: &Board, color: Option<Color>) -> usize {
    let [one, other] = line_counts(board, color);
    one.min(other)
}
