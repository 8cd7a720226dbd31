//! Boards that a problem's input can express.

use crate::board::{Board, Cell, Square};
use crate::formats::Problem;
use crate::formats::generate::Random;

/// Rows and columns.
pub(crate) type Shape = (u32, u32);

/// The plainest cell of a problem that is not allowed.
pub(crate) fn blank(problem: Problem) -> Square {
    if problem.has_forbidden() { Square::Forbidden } else { Square::Wall }
}

/// A board for `problem`. Cells past the most that its input may list are allowed.
pub(crate) fn posed(
    problem: Problem,
    (rows, cols): Shape,
    mut square: impl FnMut(Cell) -> Square,
) -> Board {
    let mut room = problem.max_listed();
    let within_room = |cell| match square(cell) {
        square if square != Square::Allowed && room > 0 => {
            room -= 1;
            square
        }
        _ => Square::Allowed,
    };
    let board =
        Board::from_fn(rows, cols, within_room).expect("the judge's sizes are within the limits");
    board.with_piece(problem.piece())
}

/// A board whose other cells are [`blank`].
pub(crate) fn allowing(
    problem: Problem,
    shape: Shape,
    mut is_allowed: impl FnMut(Cell) -> bool,
) -> Board {
    posed(problem, shape, |cell| if is_allowed(cell) { Square::Allowed } else { blank(problem) })
}

/// A board on which each cell is allowed with the probability `density`. Where a problem has both
/// walls and forbidden cells, it has some of each.
pub(crate) fn scattered(
    problem: Problem,
    shape: Shape,
    density: f64,
    random: &mut Random,
) -> Board {
    let wall_share = if problem.has_walls() { random.fraction() } else { 0.0 };
    posed(problem, shape, |_| match random.fraction() {
        drawn if drawn < density => Square::Allowed,
        drawn if drawn < density + (1.0 - density) * wall_share => Square::Wall,
        _ => blank(problem),
    })
}

/// The largest shapes within `side` whose cells may all be blank. That is one square, unless the
/// problem limits how many cells an input lists.
pub(crate) fn blank_shapes(problem: Problem, side: u32) -> Vec<Shape> {
    match u32::try_from(problem.max_listed()) {
        Ok(cells) if side * side > cells => {
            let (long, square) = (side.min(cells), cells.isqrt());
            vec![(square, square), (long, cells / long), (cells / long, long)]
        }
        _ => vec![(side, side)],
    }
}
