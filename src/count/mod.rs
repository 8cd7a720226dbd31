//! Questions about all the best placements: how many there are, and which cells they share.

pub mod forced;
pub mod ways;
