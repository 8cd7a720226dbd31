//! Reads the boards of one file, with the notes and the errors that the command prints.

use std::path::Path;
use std::sync::Arc;

use super::failure::{Failure, UNFINISHED};
use super::input_file::InputFile;
use super::progress::ReadProgress;
use super::terminal;
use crate::board::{Board, BoardError};
use crate::input::{Audience, Boards, ReadError, Reader};
use crate::messages::catalog::input::Fault;

/// The boards of one file. What was skipped around them is noted on standard error.
pub(super) struct BoardFile {
    /// The file's name, safe to print.
    name: String,
    boards: Boards<'static>,
    progress: Arc<ReadProgress>,
}

impl BoardFile {
    /// Opens a file, or standard input for `-`.
    pub(super) fn open(path: &Path, reader: &Reader) -> Result<Self, Failure> {
        let input = InputFile::open(path)?;
        let progress = Arc::new(ReadProgress::new(input.len()));
        let boards = match input.file {
            Some(file) => {
                let progress = Arc::clone(&progress);
                reader.read_watched(file, Box::new(move |bytes| progress.add(bytes)))
            }
            None => reader.read(std::io::stdin()),
        };
        Ok(Self { name: input.name, boards, progress })
    }

    /// The only board, and its title if it has one.
    pub(super) fn only(mut self) -> Result<(Board, Option<String>), Failure> {
        let board = self.boards.only();
        let title = self.boards.title().map(str::to_owned);
        Ok((self.with_notes(board)?, title))
    }

    fn with_notes(&mut self, board: Result<Board, ReadError>) -> Result<Board, Failure> {
        self.progress.pause();
        for note in self.boards.take_notes_in(terminal::language()) {
            terminal::note(&format!("{}: {note}", self.name));
        }
        board.map_err(|error| refusal(&error, &self.name))
    }
}

impl Iterator for BoardFile {
    type Item = Result<Board, Failure>;

    fn next(&mut self) -> Option<Self::Item> {
        let board = self.boards.next()?;
        Some(self.with_notes(board))
    }
}

/// The failure for a fault in the file or the flag called `name`.
pub(super) fn refusal(error: &ReadError, name: &str) -> Failure {
    let language = terminal::language();
    let mut failure = Failure::new(error.report(name, language));
    if let Some(advice) = error.advice(Audience::Command, language) {
        failure = failure.help(advice);
    }
    match error.fault() {
        Fault::Unbuildable { error: BoardError::OutOfMemory(_) } => failure.with_code(UNFINISHED),
        _ => failure,
    }
}
