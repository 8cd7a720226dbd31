//! Known mistakes, each as a function that predicts what a program with that mistake prints.

use std::collections::HashSet;

use crate::base::messages::messages;
use crate::board::{Board, Cell, Color, LineKind, Piece, Square};
use crate::matching::by_hand;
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
            |board| without_last(board, &board.cells().collect::<Vec<_>>(), &Color::ALL.map(Some)),
            |board| without_last(board, &board.allowed_cells(), &[None]),
            |board| without_last(board, &board.allowed_cells(), &Color::ALL.map(Some)),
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
    by_hand::greedy(cells, lines).len()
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
    Color::ALL.map(Some).map(count).iter().sum()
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

messages!(
    /// One for each model, and two that need none.
    Mistake {
        ExtraOutput =>
            "The count is right, but other output stands beside it. Print the count alone, and send \
             debug output to standard error.",
            "답은 맞지만 다른 내용이 함께 출력됩니다. 답만 출력하고, 디버그 출력은 표준 에러로 보내세요.";
        SizeOne =>
            "Every wrong count or crash came with N=1. Look for a start on a second cell, which is not \
             there, or for an early exit at a bound such as 2N - 2, which is 0.",
            "오답과 비정상 종료가 모두 N=1에서만 나왔습니다. 있지도 않은 두 번째 칸에서 탐색을 시작하거나, \
             0이 되는 2N - 2 같은 상한에서 일찍 끝내지 않는지 확인하세요.";
        Greedy =>
            "The program acts as if it put a piece on every safe cell that it meets, and never took one \
             back. A search does that when it never tries leaving a cell empty, or does not clear both \
             marks after the recursive call. A matching does that when `visited` is not cleared for \
             each new line, or when no piece is ever moved.",
            "안전한 칸을 만날 때마다 말을 놓고 한 번도 무르지 않는 것처럼 동작합니다. 탐색이라면 칸을 비워 \
             두는 경우를 시도하지 않거나 재귀 호출 뒤에 두 표시를 모두 지우지 않을 때, 매칭이라면 새 선마다 \
             `visited`를 초기화하지 않거나 이미 놓은 말을 옮기지 않을 때 이렇게 됩니다.";
        ForbiddenAsWalls =>
            "The program acts as if a forbidden cell stopped an attack. Attacks pass over forbidden \
             cells, so a line must go on past them.",
            "금지 칸이 공격을 막는 것처럼 동작합니다. 공격은 금지 칸을 지나가므로 선은 그 너머까지 이어져야 \
             합니다.";
        WallsIgnored =>
            "The program acts as if attacks passed through walls. A wall cuts its line in two, and each \
             part can hold a piece.",
            "공격이 벽을 통과하는 것처럼 동작합니다. 벽은 선을 둘로 나누고, 각 부분에 말을 하나씩 놓을 수 \
             있습니다.";
        SwappedCells =>
            "The program acts as if allowed and forbidden cells were swapped. Check which symbol of the \
             input means which.",
            "놓을 수 있는 칸과 금지 칸을 거꾸로 읽는 것처럼 동작합니다. 입력의 기호가 각각 무슨 뜻인지 \
             확인하세요.";
        OneColor =>
            "The program acts as if it searched one color only. Search each color with a best count of \
             its own, and add the two.",
            "한 색만 탐색하는 것처럼 동작합니다. 색마다 최댓값을 따로 구해 더하세요.";
        FlatIndexColor =>
            "The program acts as if it took a cell's color from `row * N + col`. That gives stripes when \
             N is even; the color is `(row + col) % 2`.",
            "칸의 색을 `row * N + col`로 정하는 것처럼 동작합니다. 그러면 N이 짝수일 때 줄무늬가 됩니다. \
             색은 `(row + col) % 2`입니다.";
        LastCellDropped =>
            "A piece on the last cell that the search visits never counts. Save the best count before \
             returning at the end, and check the loop's upper bound.",
            "탐색이 마지막으로 방문하는 칸의 말을 세지 않습니다. 끝에서 반환하기 전에 최댓값을 갱신하고, \
             반복문의 상한을 확인하세요.";
        BorderDropped =>
            "The program acts as if a first or last row or column were not there. Check the loops' \
             bounds, and whether each index counts from 0 or from 1.",
            "첫 번째나 마지막 행 또는 열이 없는 것처럼 동작합니다. 반복문의 범위와, 인덱스가 0부터인지 \
             1부터인지 확인하세요.";
        HalfTheDiagonals =>
            "The program acts as if it used only N diagonals of one direction. There are 2N - 1, and \
             `row - col` can be negative.",
            "한 방향의 대각선을 N개만 쓰는 것처럼 동작합니다. 대각선은 2N - 1개이고 `row - col`은 음수일 \
             수 있습니다.";
        AbsDiagonal =>
            "The program acts as if it numbered diagonals by `abs(row - col)`. That gives two diagonals \
             one number; use `row - col + N - 1`.",
            "대각선 번호를 `abs(row - col)`로 매기는 것처럼 동작합니다. 그러면 서로 다른 두 대각선의 번호가 \
             같아집니다. `row - col + N - 1`을 쓰세요.";
        WrappedDiagonal =>
            "The program acts as if `row - col` wrapped around in a table of N entries. Use \
             `row - col + N - 1`, in a table of 2N - 1.",
            "`row - col`이 크기 N인 배열에서 반대쪽 끝으로 넘어가는 것처럼 동작합니다. 크기가 2N - 1인 \
             배열에 `row - col + N - 1`을 쓰세요.";
        OneDirection =>
            "The program acts as if pieces attacked in one direction only. Check that the lines of both \
             directions are tested and marked.",
            "말이 한 방향으로만 공격하는 것처럼 동작합니다. 두 방향의 선을 모두 검사하고 표시하는지 \
             확인하세요.";
        CountsLines =>
            "The program acts as if it counted the lines of each direction that have an allowed cell, and \
             took the smaller number. That is only an upper bound.",
            "놓을 수 있는 칸이 있는 선을 방향마다 세어 작은 쪽을 답하는 것처럼 동작합니다. 그 값은 상한일 \
             뿐입니다.";
        ForbiddenIgnored =>
            "The program acts as if pieces could stand on forbidden cells. Check how it reads the cells, \
             and that it tests a cell before it uses it.",
            "금지 칸에도 말을 놓을 수 있는 것처럼 동작합니다. 칸을 제대로 읽는지, 놓기 전에 칸을 검사하는지 \
             확인하세요.";
        OtherPiece =>
            "The program counts the other piece. Bishops attack along diagonals, and rooks along rows \
             and columns.",
            "다른 말의 답을 구합니다. 비숍은 대각선으로, 룩은 행과 열로 공격합니다.";
        BestNotReset =>
            "The program acts as if the second color's best count started from the first color's. Set it \
             back to 0 between the two searches.",
            "두 번째 색의 최댓값이 첫 번째 색의 값에서 시작하는 것처럼 동작합니다. 두 탐색 사이에 0으로 \
             초기화하세요.";
    }
);
