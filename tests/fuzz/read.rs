//! Any bytes give the same boards, notes and error by the fast paths as by the plain reader. Taken
//! as choices, they also write a board with one row changed, which must not be misread.

#![no_main]

#[path = "../../src/formats/read/tests/forms.rs"]
mod forms;

use std::io::{self, Read};

use bishops::{Board, Cell, Format, Problem, Reader};

/// Hands out a few bytes at a time.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

fn reader(choice: u8) -> Reader {
    let problems = [Problem::Boj1799, Problem::Boj1574, Problem::Boj1760, Problem::Boj9525];
    match choice % 12 {
        index @ 0..4 => Reader::new().format(Format::Problem(problems[usize::from(index)])),
        4 => Reader::new().wall_symbols("2W").unwrap(),
        5 => Reader::new().wall_symbols("#").unwrap(),
        _ => Reader::new(),
    }
}

fn outcome(reader: &Reader, source: impl Read) -> (Vec<Result<Board, String>>, Vec<String>) {
    let mut boards = reader.read(source);
    let items = boards.by_ref().map(|board| board.map_err(|error| error.to_string())).collect();
    (items, boards.take_notes())
}

fn check_the_rule(choices: &mut forms::Choices<'_>) {
    let written = forms::Written::new(choices);
    let cells = |board: Board| -> Vec<Vec<bool>> {
        let row =
            |row| (0..board.cols()).map(|col| board.is_allowed(Cell::new(row, col))).collect();
        (0..board.rows()).map(row).collect()
    };
    let (whole, changed) = (written.whole(), written.changed(choices));
    assert_eq!(whole.parse().map(cells).ok().as_ref(), Some(&written.cells), "{whole}");
    for found in Reader::new().read(changed.as_bytes()).flatten().map(cells) {
        assert!(found == written.cells || written.may_become(&found), "{changed}");
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [choice, text @ ..] = data else { return };
    if *choice >= 192 {
        return check_the_rule(&mut forms::Choices(text));
    }
    let reader = reader(*choice);
    let (boards, notes) = outcome(&reader, Trickle(text, usize::from(*choice) + 1));
    let plain = outcome(&reader.plain(), text);
    assert!(!boards.is_empty() && boards == plain.0 && notes == plain.1);
    let errors = boards.iter().filter_map(|board| board.as_ref().err());
    assert!(errors.chain(&notes).all(|text| text.len() < 2000 && !text.contains(char::is_control)));
    for board in boards.iter().flatten().filter(|board| board.rows().max(board.cols()) <= 100) {
        bishops::solve(board).unwrap();
    }
});
