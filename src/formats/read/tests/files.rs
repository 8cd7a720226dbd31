//! Files on disk that are large enough for threads.

use std::fmt::Write as _;
use std::fs::File;
use std::io::{Seek, Write};
use std::num::NonZeroUsize;

use crate::board::Board;
use crate::formats::read::{Boards, Reader};

fn on_disk(text: &str) -> File {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(text.as_bytes()).and_then(|()| file.rewind()).unwrap();
    file
}

fn outcome(boards: Boards<'_>) -> Vec<Result<Board, String>> {
    boards.map(|board| board.map_err(|error| error.to_string())).collect()
}

/// Reads `text` as a stream and as a file on one thread and on three, which must all agree.
fn read_every_way(reader: &Reader, text: &str) -> Vec<Result<Board, String>> {
    let streamed = outcome(reader.read(text.as_bytes()));
    for threads in [1, 3].map(|threads| NonZeroUsize::new(threads).unwrap()) {
        let found = outcome(reader.clone().threads(threads).read_file(on_disk(text)));
        assert!(found == streamed, "{threads} threads: {:?}", found.last().unwrap().as_ref().err());
    }
    streamed
}

fn is_allowed(row: u32, col: u32) -> bool {
    (row * row + 7 * col + row * col) % 11 < 5
}

const SIDE: u32 = 1300;

fn rows(separator: &str) -> Vec<String> {
    let cell = |row, col| if is_allowed(row, col) { "1" } else { "0" };
    (0..SIDE)
        .map(|row| (0..SIDE).map(|col| cell(row, col)).collect::<Vec<_>>().join(separator))
        .collect()
}

#[test]
fn a_grid_is_the_same_on_any_number_of_threads() {
    let board = Board::from_fn(SIDE, SIDE, |cell| is_allowed(cell.row, cell.col)).unwrap();
    let mut uneven = rows(" ");
    for row in [40, 500, 501, 1299] {
        uneven[row].push_str("  // checked");
    }
    let numbered: Vec<_> =
        (0..).zip(rows(",")).map(|(index, row)| format!("{index},{row}")).collect();
    for text in [
        format!("\u{feff}{SIDE}\n{}\n", rows(" ").join("\n")),
        rows(",").join("\r\n\r\n"),
        rows("\t").join("\r"),
        uneven.join("\n"),
        numbered.join("\n"),
        format!("[[{}]]", rows(", ").join("], [")),
        format!("[{}]\nans: 1", rows(" ").join("]\n[")),
    ] {
        assert!(read_every_way(&Reader::new(), &text) == [Ok(board.clone())], "{}", &text[..20]);
    }
    let walled = read_every_way(&Reader::new().walls(), &rows(" ").join("\n"));
    assert!(walled == [Ok(board.with_walls().unwrap())]);
}

#[test]
fn the_first_fault_is_reported_on_any_number_of_threads() {
    let mut rows = rows(" ");
    for row in [700, 800, 1200] {
        rows[row].replace_range(6..7, "O");
    }
    let error = |text: &str| read_every_way(&Reader::new(), text).remove(0).unwrap_err();
    assert_eq!(error(&rows.join("\n")), "line 701, column 7: `O` is not a cell");
    let column = 700 * (rows[0].len() + 2) + 9;
    assert_eq!(
        error(&format!("[[{}]]", rows.join("]["))),
        format!("line 1, column {column}: `O` is not a cell")
    );
}

#[test]
fn a_list_is_the_same_on_any_number_of_threads() {
    let cells: Vec<_> = (0..250_000_u32)
        .map(|i| (i * 3989, i.wrapping_mul(2_654_435_761) % 10_u32.pow(i % 10)))
        .collect();
    let side = 1_000_000_000;
    let board = Board::from_allowed(side, side, cells.iter().copied()).unwrap();
    let (mut list, mut matrix) = (format!("allowed {side} {side}\n"), String::new());
    for (index, (row, col)) in cells.iter().enumerate() {
        writeln!(list, "{row} {col}{}", if index == 100_000 { " # halfway" } else { "" }).unwrap();
        writeln!(matrix, "{} {} -{index}.5e-3", row + 1, col + 1).unwrap();
    }
    let matrix = |entries| {
        format!(
            "%%MatrixMarket matrix coordinate real general\n{side} {side} {entries}\n7 7 0.0\n{matrix}"
        )
    };
    assert!(read_every_way(&Reader::new(), &list) == [Ok(board.clone())]);
    assert!(read_every_way(&Reader::new(), &matrix(250_001)) == [Ok(board)]);
    let error = read_every_way(&Reader::new(), &matrix(150_000)).remove(0).unwrap_err();
    assert!(error.starts_with("line 150003, column 1: "), "{error}");
}

#[test]
fn a_file_that_ends_early_or_grows_is_an_error() {
    let text = rows(" ").join("\n") + "\n";
    for len in [text.len() / 2, text.len() / 2 + 7, text.len() + 1] {
        let file = on_disk(&text);
        let boards = Reader::new().read_file(file.try_clone().unwrap());
        file.set_len(len as u64).unwrap();
        assert_eq!(outcome(boards), [Err("the file changed while it was being read".to_owned())]);
    }
}
