//! What an error tells a program.

use bishops::backtrack::Unfinished;
use bishops::{
    Board, BoardError, Cell, Method, ReadError, SolveError, Solver, TooManyEdges, diagonal_graph,
};

#[test]
fn errors_have_their_kinds_and_fields() {
    let error: ReadError = "2\n1 1\n1 O".parse::<Board>().unwrap_err();
    assert_eq!(
        (error.line(), error.column(), error.help().map(str::is_empty)),
        (Some(3), Some(3), Some(false))
    );
    let nothing: [Cell; 0] = [];
    assert_eq!(Board::from_allowed(0, 1, nothing), Err(BoardError::Empty));
    assert_eq!(Board::from_allowed(1, 1, [(0, 1)]), Err(BoardError::OffBoard(Cell::new(0, 1))));
    assert!(matches!(
        Board::from_fn(100_001, 1, |_| true),
        Err(BoardError::SideTooLong { side: 100_001, limit: 100_000.., .. })
    ));
    let huge = Board::from_forbidden(20_000, 20_000, [(0, 0)]).unwrap();
    assert!(matches!(
        huge.clone().with_walls(),
        Err(BoardError::TooLargeForWalls { cells: 400_000_000, .. })
    ));
    assert!(matches!(diagonal_graph(&huge), Err(TooManyEdges { .. })));
    let costly = Solver::new().method(Method::Backtrack).solve(&huge);
    assert!(
        matches!(costly, Err(SolveError::Unfinished(Method::Backtrack, Unfinished::TooCostly { limit: 1.., unit, .. })) if !unit.is_empty())
    );
}
