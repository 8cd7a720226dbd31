//! The Baekjoon problems that this reduction solves.

use crate::base::names::named;
use crate::board::Piece;

/// A Baekjoon problem. Each has its own input format, and sets the piece and the walls itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// Bishops: `N`, then N rows of N spaced digits, `1` allowed and `0` forbidden.
    Boj1799,
    /// Bishops: `N`, `M`, then M walls `row col`, counted from 1.
    Boj2570,
    /// Rooks: `ROWS COLS M`, then M forbidden cells `row col`, counted from 1.
    Boj1574,
    /// Rooks: `ROWS COLS`, then rows of `0` (allowed), `1` (forbidden) and `2` (wall).
    Boj1760,
    /// Rooks: `N`, then N rows of `.` (allowed) and `X` (wall), repeated to the end of the file.
    Boj9525,
}

named!(Problem {
    Boj1799 => "boj-1799",
    Boj2570 => "boj-2570",
    Boj1574 => "boj-1574",
    Boj1760 => "boj-1760",
    Boj9525 => "boj-9525",
});

impl Problem {
    pub(crate) const fn piece(self) -> Piece {
        match self {
            Self::Boj1799 | Self::Boj2570 => Piece::Bishop,
            Self::Boj1574 | Self::Boj1760 | Self::Boj9525 => Piece::Rook,
        }
    }

    /// The longest side in the original problem. We read longer ones too.
    pub(crate) const fn max_side(self) -> u32 {
        match self {
            Self::Boj1799 => 10,
            Self::Boj1574 => 300,
            Self::Boj2570 | Self::Boj1760 | Self::Boj9525 => 100,
        }
    }
}

#[cfg(feature = "browser")]
impl Problem {
    /// The most cells that are not allowed in the original problem.
    pub(crate) const fn max_listed(self) -> u64 {
        if matches!(self, Self::Boj1574) { 600 } else { u64::MAX }
    }

    /// Whether its format has one number for both sides.
    pub(crate) const fn is_square(self) -> bool {
        matches!(self, Self::Boj1799 | Self::Boj2570 | Self::Boj9525)
    }

    /// Whether it has forbidden cells that attacks pass over.
    pub(crate) const fn has_forbidden(self) -> bool {
        matches!(self, Self::Boj1799 | Self::Boj1574 | Self::Boj1760)
    }

    pub(crate) const fn has_walls(self) -> bool {
        matches!(self, Self::Boj2570 | Self::Boj1760 | Self::Boj9525)
    }
}
