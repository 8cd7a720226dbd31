//! A program that follows `docs/library.md` of the release 8a9c53e keeps working.

use std::error::Error;
use std::fs::File;
use std::num::NonZeroUsize;

use bishops::backtrack::{self, Options};
use bishops::petgraph::graph::UnGraph;
use bishops::ways::{self, BigUint};
use bishops::{
    Board, Cell, Color, Format, Line, LineKind, Method, Piece, Problem, Reader, SolveError, Solver,
    Square, diagonal_graph, forced, hopcroft_karp, match_pairs, solve, verify,
};

const TRAP: &str = "010\n101\n000";

#[test]
fn boards_are_built_read_and_looked_at() -> Result<(), Box<dyn Error>> {
    let board = Board::from_allowed(2, 3, [(0, 1), (1, 1)])?;
    assert_eq!(board, Board::from_fn(2, 3, |cell| cell.col == 1)?);
    assert_eq!(board, Board::from_rows(2, 3, |_, bytes| bytes.copy_from_slice(&[0, 1, 0]))?);
    assert_eq!(board, Reader::new().read(&b"010\n010"[..]).next().unwrap()?);
    assert_eq!(board.to_string(), "2 3\nx.x\nx.x");
    assert_eq!(board.allowed().last(), Some(Cell::new(1, 1)));

    let rooks = board.with_piece(Piece::Rook).with_walls()?;
    assert!(rooks.has_walls() && rooks.square(Cell::new(0, 0)) == Some(Square::Wall));
    assert_eq!(rooks.to_string().parse::<Board>()?, rooks);

    let sample =
        Reader::new().read_file(File::open("docs/examples/sample.txt")?).next().unwrap()?;
    assert_eq!(solve(&sample)?.count(), 7);
    Ok(())
}

#[test]
fn names_parse() {
    assert_eq!(("rook".parse(), "odd".parse()), (Ok(Piece::Rook), Ok(Color::Odd)));
    assert_eq!(("anti".parse(), "wall".parse()), (Ok(LineKind::Anti), Ok(Square::Wall)));
    assert_eq!(("npy".parse(), "boj-1574".parse()), (Ok(Format::Npy), Ok(Problem::Boj1574)));
}

#[test]
fn a_board_is_solved_and_its_proof_is_checked() -> Result<(), Box<dyn Error>> {
    let board: Board = TRAP.parse()?;
    let method: Method = "hopcroft-karp".parse()?;
    let solution = match Solver::new().method(method).threads(NonZeroUsize::MIN).solve(&board) {
        Err(SolveError::OutOfMemory(shortage)) => return Err(shortage.into()),
        result => result?,
    };
    assert_eq!(solution.to_string(), "2\n1 0\n1 2");
    verify(&board, solution.placement(), solution.cover().unwrap())?;
    assert!(verify(&board, &[], solution.cover().unwrap()).is_err());
    assert!(backtrack::pruned(&board, Options::new())?.nodes() > 0);
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn a_serialized_solution_is_read_back_and_checked() -> Result<(), Box<dyn Error>> {
    let board: Board = TRAP.parse()?;
    let mut json = serde_json::to_value(solve(&board)?)?;
    let placement: Vec<Cell> = serde_json::from_value(json["placement"].take())?;
    let cover: Vec<Line> = serde_json::from_value(json["cover"].take())?;
    Ok(verify(&board, &placement, &cover)?)
}

#[test]
fn placements_are_counted_and_cells_are_grouped() -> Result<(), Box<dyn Error>> {
    let board: Board = TRAP.parse()?;
    assert_eq!([ways::best(&board)?, ways::exactly(&board, 1)?], [1_u8, 3].map(BigUint::from));
    assert_eq!(forced::count(&board).always, 2);
    assert_eq!(forced::cells(&board)?.never, [Cell::new(0, 1)]);
    Ok(())
}

#[test]
fn pairs_and_graphs_are_matched() -> Result<(), Box<dyn Error>> {
    let pairs = match_pairs([("baker", "morning"), ("baker", "night"), ("cook", "morning")]);
    assert_eq!((pairs.len(), pairs.right_of("baker")), (2, Some(&"night")));

    let graph = UnGraph::<(), ()>::from_edges([(0, 3), (1, 3), (2, 3), (2, 4)]);
    let matching = hopcroft_karp(&graph)?;
    assert_eq!((matching.len(), matching.mate(4.into())), (2, Some(2.into())));
    assert!(matching.cover().contains(&3.into()));
    assert!(hopcroft_karp(&UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 0)])).is_err());

    let lines: UnGraph<Line, Cell> = diagonal_graph(&TRAP.parse()?)?;
    assert_eq!(lines.edge_count(), 3);
    Ok(())
}
