//! Parts whose lines are nested: each line crosses all that a shorter one crosses.
//!
//! Take the lines from the shortest to the longest. Every piece placed so far then blocks exactly
//! one cell of the next line, so only the number of pieces matters, and not where they stand.
//! Each color of a full square board is like this.

use num_bigint::BigUint;

use crate::matching::store::{Sparse, Store};

/// The lengths of the left lines in rising order, if those lines are nested.
pub(super) fn lengths(graph: &Sparse) -> Option<Vec<usize>> {
    let mut lines: Vec<_> = (0..graph.left_len()).map(|left| graph.neighbors(left)).collect();
    lines.sort_by_key(|line| line.len());
    let is_nested = lines.windows(2).all(|pair| {
        let mut longer = pair[1].iter();
        pair[0].iter().all(|crossing| longer.any(|other| other == crossing))
    });
    is_nested.then(|| lines.iter().map(|line| line.len()).collect())
}

/// The number of placements of k pieces, for each k up to `most`.
pub(super) fn count(lengths: &[usize], most: usize) -> Vec<BigUint> {
    let mut ways = vec![BigUint::ZERO; most + 1];
    ways[0] = 1_u8.into();
    for (taken, &length) in lengths.iter().enumerate() {
        for pieces in (0..most.min(length).min(taken + 1)).rev() {
            let with_one_more = &ways[pieces] * (length - pieces);
            ways[pieces + 1] += with_one_more;
        }
    }
    ways
}
