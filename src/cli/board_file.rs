//! Reads the boards of one file, with the notes and the errors that the command prints.

use std::error::Error;
use std::io::{IsTerminal, stdin};
use std::path::Path;

use super::failure::{Failure, UNFINISHED};
use super::input_file::InputFile;
use super::{progress, terminal};
use crate::base::memory::OutOfMemory;
use crate::base::messages::messages;
use crate::board::Board;
use crate::formats::read::{Boards, ReadError, Reader};

/// The boards of one file. What was skipped around them is noted on standard error.
pub(super) struct BoardFile {
    /// The file's name, safe to print.
    name: String,
    boards: Boards<'static>,
    is_typed: bool,
}

impl BoardFile {
    /// Opens a file, or standard input for `-`.
    pub(super) fn open(path: &Path, reader: &Reader) -> Result<Self, Failure> {
        let input = InputFile::open(path)?;
        let is_typed = input.file.is_none() && stdin().is_terminal();
        let boards = input.file.map_or_else(|| reader.read(stdin()), |file| reader.read_file(file));
        Ok(Self { name: input.name, boards, is_typed })
    }

    /// The only board, and its title if it has one.
    pub(super) fn only(mut self) -> Result<(Board, Option<String>), Failure> {
        let board = self.reading(Boards::only);
        let title = self.boards.title().map(str::to_owned);
        Ok((self.with_notes(board)?, title))
    }

    fn reading<T>(&mut self, read: impl FnOnce(&mut Boards<'static>) -> T) -> T {
        if self.is_typed {
            return read(&mut self.boards);
        }
        progress::showing(&Reading::File { name: self.name.clone() }, |_| read(&mut self.boards))
    }

    fn with_notes(&mut self, board: Result<Board, ReadError>) -> Result<Board, Failure> {
        for note in self.boards.take_notes_in(terminal::language()) {
            terminal::note(&format!("{}: {note}", self.name));
        }
        board.map_err(|error| refusal(&error, &self.name))
    }
}

impl Iterator for BoardFile {
    type Item = Result<Board, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.reading(Boards::next)?;
        Some(self.with_notes(board))
    }
}

/// The failure for a fault in the file or the flag called `name`.
pub(super) fn refusal(error: &ReadError, name: &str) -> Failure {
    let language = terminal::language();
    let mut failure = Failure::new(error.report(name, language));
    if let Some(advice) = error.advice(language) {
        failure = failure.help(advice);
    }
    if error.may_be_other_alphabet() {
        failure = failure.help(Reading::NameAllowed);
    }
    let is_short_of_memory = error.source().is_some_and(<dyn Error>::is::<OutOfMemory>);
    if is_short_of_memory { failure.with_code(UNFINISHED) } else { failure }
}

messages!(
    Reading {
        NameAllowed => "if the board has two other symbols, name the allowed one, as in --allowed=255",
            "다른 기호 두 개로 적은 판이라면 --allowed=255처럼 놓을 수 있는 칸의 기호를 지정하세요";
        File { name: String } => "reading {name}", "{name} 읽는 중";
    }
);
