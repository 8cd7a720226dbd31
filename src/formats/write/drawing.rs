//! A board as text. Symbols carry the meaning; color, which only a terminal gets, repeats it.

use std::fmt::Write as _;
use std::io::{self, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};

use super::Pieces;
use crate::base::messages::{Language, Say};
use crate::board::{Board, Cell, Piece, Square};
use crate::solve::Solution;

/// What is drawn in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    pub(crate) symbol: char,
    pub(crate) style: Style,
}

impl Mark {
    /// `B` or `R`.
    pub(crate) fn piece(piece: Piece) -> Self {
        let symbol = match piece {
            Piece::Bishop => 'B',
            Piece::Rook => 'R',
        };
        Self { symbol, style: AnsiColor::Cyan.on_default().bold() }
    }

    /// `.` allowed, `x` forbidden, `#` wall.
    pub(crate) fn square(square: Square) -> Self {
        let style = if square == Square::Forbidden { Style::new().dimmed() } else { Style::new() };
        Self { symbol: square.symbol(), style }
    }
}

/// The lines of a picture of some rows and columns of the board, under a ruler. Each cell takes
/// two columns, and shows its `mark` if it has one.
pub(crate) fn draw(
    board: &Board,
    rows: Range<u32>,
    cols: Range<u32>,
    mark: impl Fn(Cell) -> Option<Mark>,
) -> impl Iterator<Item = String> {
    let dim = Style::new().dimmed();
    let margin = rows.end.saturating_sub(1).to_string().len();
    let ruler = format!("{dim}{:margin$}  {}{dim:#}", "", ruler(cols.clone()));
    std::iter::once(ruler).chain(rows.map(move |row| {
        let mut line = format!("{dim}{row:margin$}{dim:#} ");
        for cell in cols.clone().map(|col| Cell { row, col }) {
            if let Some(Mark { symbol, style }) =
                mark(cell).or_else(|| board.square(cell).map(Mark::square))
            {
                write!(line, " {style}{symbol}{style:#}").expect("a string takes any text");
            }
        }
        line
    }))
}

/// Every column's number while those have one digit, and otherwise every fifth.
fn ruler(cols: Range<u32>) -> String {
    let step = if cols.end <= 10 { 1 } else { 5 };
    let mut ruler = String::new();
    for col in cols.step_by(step) {
        write!(ruler, "{col:<width$}", width = 2 * step).expect("a string takes any text");
    }
    ruler.trim_end().to_owned()
}

pub(crate) fn write(
    out: &mut impl Write,
    board: &Board,
    solution: &Solution,
    language: Language,
) -> io::Result<()> {
    let piece = Mark::piece(board.piece());
    let mark = |cell| solution.placement().binary_search(&cell).is_ok().then_some(piece);
    draw(board, 0..board.rows(), 0..board.cols(), mark)
        .try_for_each(|line| writeln!(out, "{line}"))?;
    writeln!(out, "{}", Pieces::new(solution.count(), board.piece()).say(language))
}
