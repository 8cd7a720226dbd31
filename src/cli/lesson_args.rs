//! The flags that `explain` and `serve` share.

use std::path::{Path, PathBuf};

use super::board_args::BoardArgs;
use super::failure::Failure;
use super::{progress, terminal};
use crate::base::messages::messages;
use crate::board::Board;
use crate::teach::lesson::Lesson;
use crate::teach::lesson::outline::Outline;
use crate::teach::squares::tour_board;

/// Without a warm start, the phases on a larger board could take minutes.
const MAX_SIDE: u32 = 10_000;
const MAX_ALLOWED_OTHERWISE: u64 = 4_000_000;

#[derive(clap::Args)]
pub(super) struct LessonArgs {
    /// The board; `-` is standard input [default: what is piped in, or on a terminal a built-in board]
    file: Option<PathBuf>,

    #[command(flatten)]
    board: BoardArgs,
}

impl LessonArgs {
    /// The board and its title: from the file, or else from a pipe, or else the built-in one.
    pub(super) fn board(&self, is_piped: fn() -> bool) -> Result<(Board, Option<String>), Failure> {
        match self.file.as_deref().or_else(|| is_piped().then_some(Path::new("-"))) {
            Some(path) => self.board.open(path, None)?.only(),
            None => Ok((self.board.apply_to(tour_board())?, None)),
        }
    }
}

pub(super) fn lesson_on((board, title): (Board, Option<String>)) -> Result<Lesson, Failure> {
    let is_wide = board.has_walls() || board.longer_side() > MAX_SIDE;
    if is_wide && board.allowed_count() > MAX_ALLOWED_OTHERWISE {
        let cause = Explaining::TooLarge { side: MAX_SIDE, cells: MAX_ALLOWED_OTHERWISE };
        return Err(Failure::new(cause).help(Explaining::SolveTakesAny));
    }
    let outline = || Outline::new(board, title, terminal::language());
    Ok(progress::showing(&Explaining::Working, |_| Lesson::new(outline()?))?)
}

messages!(
    Explaining {
        TooLarge { side: u32, cells: u64 } =>
            "the lesson takes boards up to {side} a side without walls, and otherwise up to {cells} \
             allowed cells",
            "설명할 수 있는 판은 벽이 없으면 한 변 {side}칸까지, 그 밖에는 놓을 수 있는 칸 {cells}개까지입니다";
        SolveTakesAny => "`bishops solve` takes any board", "`bishops solve`로는 어떤 판이든 풀 수 있습니다";
        StepNeedsTerminal => "--step waits only when the text goes to a terminal",
            "--step은 터미널에 텍스트로 출력할 때만 입력을 기다립니다";
        Working => "working out the lesson", "설명을 만드는 중";
    }
);
