//! A program that uses every public item that the release 4b02727 added. It must compile and pass
//! unchanged for good.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::fs::File;
use std::num::NonZeroUsize;
use std::str::FromStr;

use bishops::backtrack::{self, Options};
use bishops::forced::{self, Forced};
use bishops::petgraph::graphmap::UnGraphMap;
use bishops::ways::{self, BigUint, Placements};
use bishops::{
    Board, BoardError, Boards, Cell, Color, Format, LineKind, Matching, Method, OutOfMemory,
    PairMatching, Piece, Problem, Reader, SolveError, Solver, Square, UnknownName, hopcroft_karp,
    match_pairs, solve,
};

const TRAP: &str = "010\n101\n000";

// These hold only if they compile.
const _: () = {
    const fn is_error<T: Error + Clone + Eq + Send + Sync + 'static>() {}
    const fn is_named<T: FromStr<Err = UnknownName> + Display + Copy>() {}
    const fn is_plain<T: Copy + Debug + Default + Eq + Send + Sync>() {}
    const fn is_result<T: Clone + Debug + Send + Sync>() {}
    const fn is_list<T: Iterator<Item = Vec<Cell>> + Send + Sync + 'static>() {}
    is_error::<OutOfMemory>();
    is_error::<UnknownName>();
    is_error::<ways::Error>();
    is_named::<Color>();
    is_named::<Format>();
    is_named::<LineKind>();
    is_named::<Method>();
    is_named::<Piece>();
    is_named::<Problem>();
    is_named::<Square>();
    is_plain::<Forced<u64>>();
    is_result::<(PairMatching<u8, String>, Matching<&UnGraphMap<u8, ()>>)>();
    is_list::<Placements>();
};

#[test]
fn boards_and_names_are_printed_and_parsed() -> Result<(), Box<dyn Error>> {
    let board = Board::from_forbidden(2, 3, [(0, 1)])?;
    assert_eq!(board.to_string(), "2 3\n.x.\n...");
    assert_eq!(board.allowed().map(<(u32, u32)>::from).nth(1), Some((0, 2)));
    let maze = board.with_piece(Piece::Rook).with_walls()?;
    assert!(maze.has_walls());
    assert_eq!(maze.to_string(), "--piece rook --walls='#'\n2 3\n.#.\n...");
    assert_eq!(maze.to_string().parse::<Board>()?, maze);
    assert_eq!(Board::from_allowed(999, 999, [(1, 2)])?.to_string(), "allowed 999 999\n1 2");
    assert_eq!(solve(&TRAP.parse()?)?.to_string(), "2\n1 0\n1 2");

    assert_eq!(("Rook".parse(), "odd".parse()), (Ok(Piece::Rook), Ok(Color::Odd)));
    assert_eq!(["anti", "anti-diagonal"].map(str::parse), [Ok(LineKind::Anti), Ok(LineKind::Anti)]);
    assert_eq!(["npy", "boj-1574"].map(|name| name.parse().ok()), {
        [Format::Npy, Format::Problem(Problem::Boj1574)].map(Some)
    });
    assert_eq!(format!("{:>5}|{}", Square::Wall, Format::MatrixMarket), " wall|mtx");
    assert!("queen".parse::<Piece>().is_err());

    let reader = Reader::new().threads(NonZeroUsize::MIN);
    let mut boards: Boards<'static> = reader.read_file(File::open("docs/examples/sample.txt")?);
    let solver = Solver::new().method("hopcroft-karp".parse()?);
    let solution = solver.solve(&boards.next().unwrap()?)?;
    assert_eq!((solution.count(), solution.method()), (7, Method::HopcroftKarp));
    Ok(())
}

#[test]
fn placements_are_counted_and_cells_are_grouped() -> Result<(), Box<dyn Error>> {
    let board: Board = TRAP.parse()?;
    let pair = vec![Cell::new(1, 0), Cell::new(1, 2)];
    assert_eq!([ways::best(&board)?, ways::exactly(&board, 1)?], [1_u8, 3].map(BigUint::from));
    assert_eq!(ways::all(&board)?, [1_u8, 3, 1].map(BigUint::from));
    assert_eq!(backtrack::count(&board, Options::new())?, [1_u128, 3, 1]);
    assert!(ways::placements(&board, 2)?.eq([pair.clone()]));

    let Forced::<u64> { count, always, sometimes, never, .. } = forced::count(&board);
    assert_eq!((count, always, sometimes, never), (2_usize, 2, 0, 1));
    let cells: Forced<Vec<Cell>> = forced::cells(&board)?;
    assert_eq!((cells.always, cells.never), (pair, vec![Cell::new(0, 1)]));
    Ok(())
}

#[test]
fn pairs_and_maps_are_matched() -> Result<(), Box<dyn Error>> {
    let matching: PairMatching<String, u8> =
        match_pairs([("a", 1), ("a", 2), ("b", 1), ("c", 1)].map(|(name, at)| (name.into(), at)));
    assert_eq!((matching.len(), matching.is_empty(), matching.pairs().count()), (2, false, 2));
    assert_eq!((matching.right_of("a"), matching.left_of(&2)), (Some(&2), Some(&"a".into())));
    assert_eq!(matching.cover(), (vec![&"a".into()], vec![&1]));

    let graph = UnGraphMap::<u8, ()>::from_edges([(1, 2)]);
    let matching = hopcroft_karp(&graph)?;
    assert_eq!([1, 3].map(|node| matching.mate(node)), [Some(2), None]);
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn serde_keeps_its_forms() -> Result<(), Box<dyn Error>> {
    use bishops::Line;

    type Stored = (Board, Cell, Line, Color, Format, Method, Piece, Problem, Square);
    let text = r#"["--piece rook\n1 2\n.x",[1,2],{"start":[0,1],"end":[1,0],"kind":"anti"},"odd","mtx","backtrack-rays","rook","boj-9525","wall"]"#;
    let stored: Stored = serde_json::from_str(text)?;
    assert_eq!((stored.0.piece(), stored.1, stored.2.kind), {
        (Piece::Rook, Cell::new(1, 2), LineKind::Anti)
    });
    assert_eq!(serde_json::to_string(&stored)?, text);
    assert_eq!(
        serde_json::to_string(&Solver::new().method(Method::Backtrack).solve(&TRAP.parse()?)?)?,
        r#"{"method":"backtrack","placement":[[1,0],[1,2]],"cover":null,"confirmed_by":["matching"]}"#
    );
    Ok(())
}

/// Variants that no small input brings about.
#[expect(dead_code, reason = "it only has to compile")]
fn rare_variants(board: &BoardError, solve: &SolveError, ways: &ways::Error) -> Option<u64> {
    match (board, solve, ways) {
        (BoardError::OutOfMemory(shortage), ..) | (_, SolveError::OutOfMemory(shortage), _) => {
            Some(shortage.bytes())
        }
        (.., ways::Error::TooManyCells { cells, limit, .. }) => Some(cells - limit),
        (.., ways::Error::TooWide { cell, .. }) => Some(cell.row.into()),
        (.., ways::Error::TooMuchWork { limit, .. }) => Some(*limit),
        (.., ways::Error::OutOfMemory { bytes, .. }) => Some(*bytes),
        (.., ways::Error::Disagreement { pieces, .. }) => Some(*pieces as u64),
        _ => None,
    }
}
