//! Text and JSON that the release 4b02727 wrote keep opening.

use std::error::Error;

use bishops::{Board, Piece};

#[test]
fn printed_boards_parse() -> Result<(), Box<dyn Error>> {
    let board = Board::from_forbidden(2, 3, [(0, 1)])?;
    assert_eq!("2 3\n.x.\n...".parse::<Board>()?, board);
    let maze = board.with_piece(Piece::Rook).with_walls()?;
    assert_eq!("--piece rook --walls='#'\n2 3\n.#.\n...".parse::<Board>()?, maze);
    assert_eq!("allowed 999 999\n1 2".parse::<Board>()?, Board::from_allowed(999, 999, [(1, 2)])?);
    Ok(())
}

#[cfg(feature = "serde")]
#[test]
fn serde_reads_its_forms() -> Result<(), Box<dyn Error>> {
    use bishops::{Cell, Color, Format, Line, LineKind, Method, Problem, Square};

    type Stored = (Board, Cell, Line, Color, Format, Method, Piece, Problem, Square);
    let text = r#"["--piece rook\n1 2\n.x",[1,2],{"start":[0,1],"end":[1,0],"kind":"anti"},"odd","mtx","backtrack-rays","rook","boj-9525","wall"]"#;
    let stored: Stored = serde_json::from_str(text)?;
    assert_eq!((stored.0.piece(), stored.1, stored.2.kind), {
        (Piece::Rook, Cell::new(1, 2), LineKind::Anti)
    });
    assert_eq!(serde_json::to_string(&stored)?, text);
    Ok(())
}
