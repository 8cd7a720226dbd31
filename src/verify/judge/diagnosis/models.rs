//! Known mistakes, each as a function that predicts what a program with that mistake prints.

use std::collections::HashSet;

use crate::base::messages::messages;
use crate::board::{Board, Cell, Color, LineKind, Piece, Square};
use crate::matching::by_hand;
use crate::reduction::line_through;
use crate::solve::solve;

pub(in crate::verify::judge) struct Model {
    pub(in crate::verify::judge) id: &'static str,
    pub(super) mistake: fn(Piece) -> Mistake,
    pub(super) hint: Hint,
    /// The variants of one mistake. One of them must predict every output.
    pub(in crate::verify::judge) variants: &'static [Predict],
}

pub(in crate::verify::judge) type Predict = fn(&Board) -> usize;

/// A prediction that no program prints names no mistake.
const UNKNOWN: usize = usize::MAX / 4;

pub(in crate::verify::judge) static MODELS: [Model; 16] = [
    Model {
        id: "greedy",
        mistake: |piece| Mistake::Greedy { piece },
        hint: Hint::GiveWay,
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
        mistake: |_| Mistake::ForbiddenAsWalls,
        hint: Hint::PassOver,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Forbidden, Square::Wall))
        }],
    },
    Model {
        id: "walls-ignored",
        mistake: |_| Mistake::WallsIgnored,
        hint: Hint::CutAtWalls,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Wall, Square::Forbidden))
        }],
    },
    Model {
        id: "swapped-cells",
        mistake: |_| Mistake::SwappedCells,
        hint: Hint::ReadTheCells,
        variants: &[|board| {
            best_with(board, |_, square| {
                if square == Square::Wall { square } else { (square != Square::Allowed).into() }
            })
        }],
    },
    Model {
        id: "one-color",
        mistake: |_| Mistake::OneColor,
        hint: Hint::AddTheColors,
        variants: &[
            |board| best_on(board, Color::Even),
            |board| best_on(board, Color::Odd),
            |board| best_on(board, Color::Even).max(best_on(board, Color::Odd)),
            |board| 2 * best_on(board, Color::Even),
        ],
    },
    Model {
        id: "flat-index-color",
        mistake: |_| Mistake::FlatIndexColor,
        hint: Hint::ColorBySum,
        variants: &[|board| {
            let stripe = |parity| {
                best_among(board, |cell| (cell.row * board.cols() + cell.col) % 2 == parity)
            };
            stripe(0) + stripe(1)
        }],
    },
    Model {
        id: "last-cell-dropped",
        mistake: |piece| Mistake::LastCellDropped { piece },
        hint: Hint::CheckTheEnd,
        variants: &[
            |board| without_last(board, &board.cells().collect::<Vec<_>>(), &[None]),
            |board| without_last(board, &board.cells().collect::<Vec<_>>(), &Color::ALL.map(Some)),
            |board| without_last(board, &board.allowed_cells(), &[None]),
            |board| without_last(board, &board.allowed_cells(), &Color::ALL.map(Some)),
        ],
    },
    Model {
        id: "border-dropped",
        mistake: |_| Mistake::BorderDropped,
        hint: Hint::CheckTheBounds,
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
        mistake: |_| Mistake::HalfTheDiagonals,
        hint: Hint::NumberDiagonals,
        variants: &[
            |board| best_among(board, |cell| cell.row + cell.col < board.rows()),
            |board| best_among(board, |cell| cell.row <= cell.col),
            |board| best_among(board, |cell| cell.row >= cell.col),
        ],
    },
    Model {
        id: "abs-diagonal",
        mistake: |_| Mistake::AbsDiagonal,
        hint: Hint::NumberDiagonals,
        variants: &[|board| best_numbered(board, None, |cell| cell.row.abs_diff(cell.col))],
    },
    Model {
        id: "wrapped-diagonal",
        mistake: |_| Mistake::WrappedDiagonal,
        hint: Hint::NumberDiagonals,
        variants: &[
            |board| best_numbered(board, None, |cell| wrapped(board, cell)),
            |board| by_color(|color| best_numbered(board, color, |cell| wrapped(board, cell))),
        ],
    },
    Model {
        id: "one-direction",
        mistake: |piece| Mistake::OneDirection { piece },
        hint: Hint::BothDirections,
        variants: &[|board| line_counts(board, None)[0], |board| line_counts(board, None)[1]],
    },
    Model {
        id: "counts-lines",
        mistake: |_| Mistake::CountsLines,
        hint: Hint::OnlyABound,
        variants: &[
            |board| fewer_lines(board, None),
            |board| by_color(|color| fewer_lines(board, color)),
        ],
    },
    Model {
        id: "forbidden-ignored",
        mistake: |piece| Mistake::ForbiddenIgnored { piece },
        hint: Hint::ReadTheCells,
        variants: &[|board| {
            best_with(board, |_, square| replace(square, Square::Forbidden, Square::Allowed))
        }],
    },
    Model {
        id: "other-piece",
        mistake: |piece| Mistake::OtherPiece { piece },
        hint: Hint::WhichPiece,
        variants: &[|board| {
            let other = if board.piece() == Piece::Rook { Piece::Bishop } else { Piece::Rook };
            best(&board.clone().with_piece(other))
        }],
    },
    Model {
        id: "best-not-reset",
        mistake: |_| Mistake::BestNotReset,
        hint: Hint::AddTheColors,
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
    /// One for each model. It ends the sentence of a diagnosis.
    Mistake {
        Greedy { piece: Piece } => "putting a {piece} on every safe cell in turn, and never taking one back",
            "안전한 칸마다 차례로 {piece}{piece:을|를} 놓고 한 번도 무르지 않을 때";
        ForbiddenAsWalls => "letting a forbidden cell stop an attack",
            "금지 칸이 공격을 막는다고 볼 때";
        WallsIgnored => "letting attacks pass through walls",
            "공격이 벽을 통과한다고 볼 때";
        SwappedCells => "swapping the allowed and the forbidden cells",
            "놓을 수 있는 칸과 금지 칸을 거꾸로 읽을 때";
        OneColor => "counting one color only",
            "한 색만 셀 때";
        FlatIndexColor => "taking the color of a cell from `row * N + col`",
            "칸의 색을 `행 * N + 열`로 정할 때";
        LastCellDropped { piece: Piece } => "never counting a {piece} on the last cell",
            "마지막 칸의 {piece}{piece:을|를} 세지 않을 때";
        BorderDropped => "leaving out a first or last row or column",
            "첫 번째나 마지막 행 또는 열을 빼놓을 때";
        HalfTheDiagonals => "using only N diagonals of one direction",
            "한 방향의 대각선을 N개만 쓸 때";
        AbsDiagonal => "numbering the diagonals by `abs(row - col)`",
            "대각선 번호를 `abs(행 - 열)`로 매길 때";
        WrappedDiagonal => "letting `row - col` wrap around in a table of N entries",
            "`행 - 열`이 크기 N인 배열의 반대쪽 끝으로 넘어갈 때";
        OneDirection { piece: Piece } => "letting a {piece} attack in one direction only",
            "{piece}{piece:이|가} 한 방향으로만 공격한다고 볼 때";
        CountsLines => "counting the lines of each direction that have an allowed cell, and taking the smaller number",
            "놓을 수 있는 칸이 있는 대각선(룩이라면 행과 열)을 방향마다 세어 작은 쪽을 고를 때";
        ForbiddenIgnored { piece: Piece } => "letting a {piece} stand on a forbidden cell",
            "금지 칸에도 {piece}{piece:을|를} 놓을 때";
        OtherPiece { piece: Piece } => "placing another piece than the {piece}",
            "{piece} 대신 다른 기물을 놓을 때";
        BestNotReset => "starting the second color's best count from the first color's",
            "두 번째 색의 최댓값을 첫 번째 색의 값에서 시작할 때";
    }
);

messages!(
    /// What follows from a diagnosis, whatever method the program uses.
    Hint {
        GiveWay => "An early choice must be able to give way. Follow it on this board, and see why it never does.",
            "먼저 한 선택을 무를 수 있어야 합니다. 이 판에서 프로그램을 따라가며 왜 무르지 못하는지 찾아보세요.";
        PassOver => "Attacks pass over forbidden cells.",
            "공격은 금지 칸을 그대로 지나갑니다.";
        CutAtWalls => "A wall stops an attack, so each side of it has room of its own.",
            "벽은 공격을 막으므로, 벽의 양쪽에 하나씩 놓을 수 있습니다.";
        ReadTheCells => "Check which symbol means which, and that a cell is tested before it is used.",
            "입력의 기호가 각각 무슨 뜻인지, 놓기 전에 칸을 검사하는지 확인하세요.";
        AddTheColors => "Each color needs a best count of its own, from 0. The answer is their sum.",
            "색마다 최댓값을 0에서부터 따로 구해 더하세요.";
        ColorBySum => "That gives stripes when N is even. The color is `(row + col) % 2`.",
            "그러면 N이 짝수일 때 줄무늬가 됩니다. 색은 `(행 + 열) % 2`입니다.";
        CheckTheEnd => "Check where it stops, and that the best count is saved before that.",
            "어디에서 멈추는지, 멈추기 전에 최댓값을 갱신하는지 확인하세요.";
        CheckTheBounds => "Check the loops' bounds, and whether each index counts from 0 or from 1.",
            "반복문의 범위와, 인덱스가 0부터인지 1부터인지 확인하세요.";
        NumberDiagonals => "Each direction has 2N - 1 diagonals. `row + col` and `row - col + N - 1` number them from 0.",
            "대각선은 방향마다 2N - 1개입니다. `행 + 열`과 `행 - 열 + N - 1`이 0부터 매긴 번호입니다.";
        BothDirections => "Check that both directions are tested and marked.",
            "두 방향을 모두 검사하고 표시하는지 확인하세요.";
        OnlyABound => "That is only an upper bound.",
            "그 값은 상한일 뿐입니다.";
        WhichPiece => "Bishops attack along diagonals, and rooks along rows and columns.",
            "비숍은 대각선으로, 룩은 행과 열로 공격합니다.";
        PrintItAlone => "Print the count alone, and send debug output to standard error.",
            "답만 출력하고, 디버그 출력은 표준 에러로 보내세요.";
        TraceSizeOne => "With N=1 there is no second cell, and a bound such as 2N - 2 is 0.",
            "N=1에서는 두 번째 칸이 없고, 2N - 2 같은 상한은 0이 됩니다.";
    }
);
