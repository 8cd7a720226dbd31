//! The obvious rule, which is often wrong. The lesson, the worksheet and the judge all show it.

use std::hash::Hash;

use foldhash::HashSet;

/// Goes through `cells`, and takes each whose two lines are still free.
pub(crate) fn greedy<C: Copy, L: Eq + Hash>(
    cells: impl IntoIterator<Item = C>,
    lines_of: impl Fn(C) -> [L; 2],
) -> Vec<C> {
    let (mut used, mut placement) = (HashSet::default(), Vec::new());
    for cell in cells {
        let lines = lines_of(cell);
        if !lines.iter().any(|line| used.contains(line)) {
            used.extend(lines);
            placement.push(cell);
        }
    }
    placement
}
