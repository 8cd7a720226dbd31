//! The public API, against oracles that share no code with it.

mod certificates;
mod errors;
mod files;
mod forced;
mod graphs;
mod oracle;
mod properties;
mod released;
mod small_boards;
mod text;
mod ways;

use bishops::{Board, Cell, Piece, Square};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1799), failure_persistence: None, ..Config::default() }
}

fn count(board: &Board) -> usize {
    bishops::solve(board).unwrap().count()
}

fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let cols = board.cols();
    (0..board.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
}

/// Boards for both pieces, from nearly empty to nearly full, a third of them with walls.
fn boards(sides: impl Strategy<Value = (u32, u32)>) -> impl Strategy<Value = Board> {
    let density = prop_oneof![0.0..0.05, 0.0..1.0, 0.995..1.0];
    let wall_share = prop_oneof![2 => Just(0.0), 1 => 0.0..1.0];
    let piece = prop_oneof![3 => Just(Piece::Bishop), 1 => Just(Piece::Rook)];
    (sides, density, wall_share, piece).prop_perturb(
        |((rows, cols), density, wall_share, piece), mut rng| {
            let square = |_| match (rng.random_bool(density), rng.random_bool(wall_share)) {
                (false, true) => Square::Wall,
                (allowed, _) => allowed.into(),
            };
            Board::from_fn(rows, cols, square).unwrap().with_piece(piece)
        },
    )
}
