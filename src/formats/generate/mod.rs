//! Seeded boards. The same recipe gives the same bytes on every platform.

mod family;
mod graphs;
mod holes;
mod marks;
mod random;
mod write;

use std::io::{self, Write};

#[cfg(feature = "cli")]
pub(crate) use family::FAMILIES;
pub(crate) use family::Family;
pub(crate) use random::Random;

use super::Problem;
use super::write::board_file;
use crate::base::messages::messages;
use crate::board::limits::{
    MAX_ALLOWED_LIST_SIDE, MAX_FORBIDDEN_LIST_SIDE, MAX_GRID_SIDE, MAX_LISTED_CELLS, check_sides,
};
use crate::board::{BoardError, Cell};

/// The file format of a generated board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Grid,
    List,
    Problem(Problem),
}

/// All that decides a generated file. `None` stands for the family's or the format's default.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Recipe {
    pub(crate) family: Family,
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) density: Option<f64>,
    pub(crate) holes: Option<u64>,
    /// The share of walls among the cells that are not allowed.
    pub(crate) wall_share: Option<f64>,
    pub(crate) seed: u64,
    pub(crate) format: FileFormat,
}

impl Recipe {
    /// Whether the recipe makes sense and gives a file that can be read back, and why not.
    pub(crate) fn check(&self) -> Result<(), BadRecipe> {
        let area = u64::from(self.rows) * u64::from(self.cols);
        let takes_wall_share =
            matches!(self.format, FileFormat::Grid | FileFormat::Problem(Problem::Boj1760));
        let max_side = match self.format {
            FileFormat::List if self.marks_allowed() => MAX_ALLOWED_LIST_SIDE,
            FileFormat::List => MAX_FORBIDDEN_LIST_SIDE,
            _ => MAX_GRID_SIDE,
        };
        check_sides(self.rows, self.cols, max_side).map_err(|error| BadRecipe::Sides { error })?;

        Err(match self.format {
            _ if self.density.is_some() && self.family.density(1).is_none() => BadRecipe::NoDensity,
            _ if self.holes.is_some() && !self.family.has_holes() => BadRecipe::NoHoles,
            _ if self.hole_count() > area.min(MAX_LISTED_CELLS) => {
                BadRecipe::TooManyHoles { limit: area.min(MAX_LISTED_CELLS) }
            }
            _ if self.wall_share.is_some() && !takes_wall_share => BadRecipe::NoWallShare,
            FileFormat::Problem(problem) if problem.is_square() && self.rows != self.cols => {
                BadRecipe::NotSquare { problem }
            }
            FileFormat::List if self.expected_marks() > MAX_LISTED_CELLS as f64 => {
                BadRecipe::ListTooLong { limit: MAX_LISTED_CELLS }
            }
            _ if !self.is_streamed() && area > MAX_LISTED_CELLS => {
                BadRecipe::TooManyCells { limit: MAX_LISTED_CELLS }
            }
            _ => return Ok(()),
        })
    }

    /// Writes the board of a recipe that has passed [`check`](Self::check).
    pub(crate) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        match self.format {
            FileFormat::List => self.write_list(out),
            _ if self.is_streamed() => self.write_digits(out),
            FileFormat::Grid => {
                board_file::write_grid(out, &self.board(self.wall_share.unwrap_or(0.0))?)
            }
            FileFormat::Problem(problem) => board_file::write_problem(
                out,
                &self.board(self.wall_share.unwrap_or(0.5))?,
                problem,
            ),
        }
    }

    fn is_streamed(&self) -> bool {
        match self.format {
            FileFormat::List | FileFormat::Problem(Problem::Boj1799) => true,
            FileFormat::Grid => self.wall_share.is_none(),
            FileFormat::Problem(_) => false,
        }
    }

    fn side(&self) -> u32 {
        self.rows.min(self.cols)
    }

    fn density(&self) -> Option<f64> {
        self.density.or(self.family.density(self.side()))
    }

    fn hole_count(&self) -> u64 {
        if self.family.has_holes() { self.holes.unwrap_or(self.side().into()) } else { 0 }
    }
}

/// The cell at a position in reading order.
fn cell_at(index: u64, cols: u32) -> Cell {
    Cell::new((index / u64::from(cols)) as u32, (index % u64::from(cols)) as u32)
}

messages!(
    /// Why `gen` can't write a board.
    BadRecipe {
        Sides { error: BoardError } => "{error} for this format", "이 형식에서는 {error}";
        NoDensity => "this family does not draw each cell by itself, so it has no --density",
            "이 종류는 칸마다 따로 뽑지 않으므로 --density를 쓸 수 없습니다";
        NoHoles => "only `holes`, `border-holes` and `corner-holes` take --holes",
            "--holes는 `holes`, `border-holes`, `corner-holes`에만 쓸 수 있습니다";
        TooManyHoles { limit: u64 } => "--holes can be at most {limit} on this board",
            "이 판에서 --holes는 최대 {limit}입니다";
        NoWallShare =>
            "only the formats `grid` and `boj-1760` tell walls from forbidden cells, so only they \
             take --wall-share",
            "벽과 금지 칸을 구별하는 형식은 `grid`와 `boj-1760`뿐이므로, --wall-share도 이 두 \
             형식에만 쓸 수 있습니다";
        NotSquare { problem: Problem } => "{problem} has square boards only; leave out --cols",
            "{problem}의 판은 정사각형뿐입니다. --cols를 빼세요";
        ListTooLong { limit: u64 } =>
            "this list would be past the limit of {limit} cells; lower --size or --density",
            "목록이 한도인 {limit}칸을 넘게 됩니다. --size나 --density를 줄이세요";
        TooManyCells { limit: u64 } =>
            "with walls or in a judge's format, a board has at most {limit} cells",
            "벽이 있거나 채점 사이트 형식인 판은 최대 {limit}칸입니다";
    }
);
