//! A program that uses every public item of the release 93a5f0a. It must compile and pass unchanged
//! for good. A later release gets a file of its own.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::FusedIterator;
use std::num::NonZeroUsize;
use std::time::Duration;

use bishops::backtrack::{self, Found, Options, Unfinished};
use bishops::petgraph::graph::{NodeIndex, UnGraph};
use bishops::{
    Board, BoardError, Boards, Cell, Color, Flaw, Format, Line, LineKind, Matching, Method,
    NotBipartite, Piece, Problem, ReadError, Reader, Solution, SolveError, Solver, Square,
    TooManyEdges, diagonal_graph, hopcroft_karp, solve, verify,
};

type Search = fn(&Board, Options) -> Result<Found, Unfinished>;

const CORNER: Cell = Cell::new(0, 0);
const COLOR: Color = CORNER.color();
const OPTIONS: Options = Options::new().budget(Duration::from_secs(60)).color_split(false);

// These hold only if they compile.
const _: () = {
    const fn is_error<T: Error + Send + Sync + 'static>() {}
    const fn is_value<T: Clone + Debug + Eq + Send + Sync>() {}
    const fn is_key<T: Copy + Debug + Eq + Hash>() {}
    const fn is_ordered<T: Ord>() {}
    const fn is_shown<T: Display>() {}
    const fn is_settings<T: Clone + Debug + Default + Send + Sync>() {}
    const fn is_stream<T: FusedIterator<Item = Result<Board, ReadError>> + Debug>() {}
    is_error::<ReadError>();
    is_error::<BoardError>();
    is_error::<SolveError>();
    is_error::<Flaw>();
    is_error::<Unfinished>();
    is_error::<NotBipartite>();
    is_error::<TooManyEdges>();
    is_value::<(Board, Solution, Found, Format, BoardError, SolveError, Flaw, NotBipartite)>();
    is_key::<(Cell, Color, Square, Line, LineKind, Piece, Problem, Method)>();
    is_ordered::<(Cell, Color, Line, LineKind)>();
    is_shown::<Cell>();
    is_shown::<Line>();
    is_shown::<LineKind>();
    is_shown::<Piece>();
    is_shown::<Problem>();
    is_shown::<Method>();
    is_settings::<(Reader, Solver, Options, Piece, Method)>();
    is_stream::<Boards<'_>>();
};

#[test]
fn boards_are_built_and_read() -> Result<(), Box<dyn Error>> {
    let board = Board::from_fn(2, 3, |Cell { row, col }| row == 0 || col > 0)?;
    assert_eq!(board, Board::from_forbidden(2, 3, [(1, 0)])?);
    assert_eq!(
        board,
        Board::from_allowed(2, 3, [(0, 0), (0, 1), (0, 2), (1, 1), (1, 2)].map(Cell::from))?
    );
    assert_eq!(board, "111\n011".parse()?);
    assert_eq!(
        (board.rows(), board.cols(), board.piece(), board.allowed_count()),
        (2, 3, Piece::Bishop, 5)
    );
    assert!(
        board.is_allowed(CORNER)
            && COLOR == Color::Even
            && board.square(CORNER) == Some(Square::from(true))
    );

    let walled = board.with_piece(Piece::Rook).with_walls()?;
    assert_eq!(walled.square(Cell::new(1, 0)), Some(Square::Wall));
    let reader = Reader::new().piece(Piece::Rook);
    for (reader, text) in [
        (reader.clone().format(Format::Grid).wall_symbols("#")?, "title\n...\n#.."),
        (reader.clone().format(Format::List).walls(), "title\nforbidden 2 3\n1 0"),
    ] {
        let mut boards: Boards<'_> = reader.read(text.as_bytes());
        assert_eq!(boards.next().transpose()?.as_ref(), Some(&walled));
        let notes: Vec<String> = boards.take_notes();
        assert_eq!(notes.len(), 1);
    }
    let problems =
        [Problem::Boj1799, Problem::Boj2570, Problem::Boj1574, Problem::Boj1760, Problem::Boj9525];
    assert_eq!(
        problems.map(|problem| problem.to_string()).concat(),
        "boj-1799boj-2570boj-1574boj-1760boj-9525"
    );
    let reader = reader.format(Format::Problem(Problem::Boj9525));
    assert_eq!(reader.read(&b"1\n.\n1\nX\n"[..]).flatten().count(), 2);
    assert!(
        Reader::new().format(Format::MatrixMarket).read(&b"1\n1"[..]).all(|board| board.is_err())
    );
    Ok(())
}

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
    let huge = Board::from_forbidden(20_000, 20_000, [CORNER]).unwrap();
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

#[test]
fn every_method_solves_and_a_proof_is_checked() -> Result<(), Box<dyn Error>> {
    let board: Board = "010\n101\n000".parse()?;
    let solution: Solution = solve(&board)?;
    let (placement, cover): (&[Cell], &[Line]) = (solution.placement(), solution.cover().unwrap());
    assert_eq!(placement, [Cell::new(1, 0), Cell::new(1, 2)]);
    assert_eq!(
        (solution.count(), solution.count_on(Color::Odd), solution.method()),
        (2, 2, Method::Matching)
    );
    assert!(solution.confirmed_by().contains(&Method::Backtrack));
    verify(&board, placement, cover)?;
    let no_line = Line { start: CORNER, end: CORNER, kind: LineKind::Main };
    assert_eq!(verify(&board, placement, &[no_line]), Err(Flaw::NotALine(no_line)));
    assert_eq!(verify(&board, &[], cover), Err(Flaw::SizesDiffer { pieces: 0, lines: 2 }));
    assert_eq!(verify(&board, &[CORNER], cover), Err(Flaw::Forbidden(CORNER)));

    let solver =
        Solver::new().budget(Duration::from_secs(60)).color_split(true).threads(NonZeroUsize::MIN);
    for method in
        [Method::Backtrack, Method::BacktrackCells, Method::BacktrackRays, Method::Petgraph]
    {
        assert_eq!(solver.method(method).solve(&board)?.count(), 2);
    }
    let searches: [Search; 3] = [backtrack::pruned, backtrack::cells, backtrack::rays];
    for search in searches {
        let found = search(&board, OPTIONS)?;
        assert!(found.placement() == placement && found.nodes() > 0);
    }
    Ok(())
}

#[test]
fn petgraph_graphs_are_made_and_matched() -> Result<(), Box<dyn Error>> {
    let graph: UnGraph<Line, Cell> = diagonal_graph(&"010\n101\n000".parse()?)?;
    let matching: Matching<&UnGraph<Line, Cell>> = hopcroft_karp(&graph)?;
    let cover: &[NodeIndex] = matching.cover();
    assert_eq!(
        (graph.edge_count(), matching.len(), cover.len(), matching.is_empty()),
        (3, 2, 2, false)
    );
    assert!(matching.edges().all(|(one, other)| matching.mate(one) == Some(other)));

    let triangle = UnGraph::<(), ()>::from_edges([(0, 1), (1, 2), (2, 0)]);
    let (one, other): (usize, usize) = hopcroft_karp(&triangle).unwrap_err().edge();
    assert!(one != other && one.max(other) < 3);
    Ok(())
}

/// Variants that no small input brings about.
#[expect(dead_code, reason = "it only has to compile")]
fn rare_variants(board: &BoardError, solve: &SolveError) -> bool {
    matches!(board, BoardError::ListTooLong)
        || matches!(
            solve,
            SolveError::Disagreement { methods: [_, _], counts: [_, _], .. }
                | SolveError::Unfinished(
                    _,
                    Unfinished::GaveUp { nodes: Some(_), .. }
                        | Unfinished::NoStack
                        | Unfinished::Walls
                )
                | SolveError::Flawed(
                    _,
                    Flaw::OffBoard(_) | Flaw::Repeated(_) | Flaw::Attack(_, _) | Flaw::Uncovered(_)
                )
        )
}
