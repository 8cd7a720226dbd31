//! The names of the boards that `gen` makes.

/// Declares the families, each with its name and what `--help` says of it. N is the shorter side.
macro_rules! families {
    ($($family:ident $name:literal $about:literal;)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Family {
            $($family,)+
        }

        #[cfg(feature = "cli")]
        pub(crate) const FAMILIES: &[(Family, &str, &str)] = &[$((Family::$family, $name, $about)),+];
    };
}

families! {
    Random "random" "Each cell is allowed with probability --density (0.5)";
    Full "full" "Every cell is allowed";
    Half "half" "Random, with density 0.5";
    Thin "thin" "Random, with density 0.01";
    Critical "critical" "Random, with density 5.4/N, where matching gets hard";
    Triangle "triangle" "The lower left half, with density 0.9";
    Ring "ring" "The cells between 0.4 N and 0.5 N from the center";
    Band "band" "The rows less than 20 from the middle, with density 0.1";
    Staircase "staircase" "Graph: i ~ j if i <= j, shuffled, once on each color";
    Chains "chains" "Graph: i ~ i, and each block of 25 joined to the one before, shuffled, once on each color";
    Path "path" "Graph: one path through N/2 vertices a side";
    ShuffledPath "shuffled-path" "Graph: the same path, with its vertices shuffled";
    Ladder "ladder" "Graph: levels of two, each joined completely to the next";
    Butterfly "butterfly" "Graph: a butterfly network";
    Chords "chords" "Graph: a shuffled cycle with random chords";
    Unique "unique" "Graph: a unique perfect matching, hidden among random edges";
    OverlaidPaths "overlaid-paths" "Graph: eight random paths laid over each other";
    Holes "holes" "Full, except for --holes (N) random cells";
    BorderHoles "border-holes" "Full, except for --holes (N) cells along the border";
    CornerHoles "corner-holes" "Full, except for --holes (N) cells that wipe out the short diagonals";
}

impl Family {
    /// The probability that a cell is allowed, in the families that draw each cell by itself.
    pub(super) fn density(self, side: u32) -> Option<f64> {
        match self {
            Self::Full | Self::Ring => Some(1.0),
            Self::Random | Self::Half => Some(0.5),
            Self::Thin => Some(0.01),
            Self::Critical => Some((5.4 / f64::from(side)).min(1.0)),
            Self::Triangle => Some(0.9),
            Self::Band => Some(0.1),
            _ => None,
        }
    }

    pub(super) fn has_holes(self) -> bool {
        matches!(self, Self::Holes | Self::BorderHoles | Self::CornerHoles)
    }
}
