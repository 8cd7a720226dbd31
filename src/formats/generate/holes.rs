//! Where the forbidden cells of a nearly full board go. `count` is at most the area.

use super::Random;
use crate::board::Cell;

pub(super) fn anywhere(rows: u32, cols: u32, count: u64, random: &mut Random) -> Vec<Cell> {
    let indices = random.sample(u64::from(rows) * u64::from(cols), count);
    indices.into_iter().map(|index| super::cell_at(index, cols)).collect()
}

/// Whole frames from the outside in, and a random part of the last one.
pub(super) fn along_border(rows: u32, cols: u32, count: u64, random: &mut Random) -> Vec<Cell> {
    let mut holes = Vec::new();
    for depth in 0..rows.min(cols).div_ceil(2) {
        let (bottom, right) = (rows - 1 - depth, cols - 1 - depth);
        let across =
            (depth..=right).flat_map(|col| [Cell::new(depth, col), Cell::new(bottom, col)]);
        let down = (depth..=bottom).flat_map(|row| [Cell::new(row, depth), Cell::new(row, right)]);
        let mut frame: Vec<Cell> = across.chain(down).collect();
        frame.sort_unstable();
        frame.dedup();
        let missing = count - holes.len() as u64;
        if missing <= frame.len() as u64 {
            holes.extend(
                random
                    .sample(frame.len() as u64, missing)
                    .into_iter()
                    .map(|index| frame[index as usize]),
            );
            break;
        }
        holes.extend(frame);
    }
    holes
}

/// Diagonal by diagonal from all four corners.
pub(super) fn in_corners(rows: u32, cols: u32, count: u64) -> Vec<Cell> {
    let (half_rows, half_cols) = (rows.div_ceil(2), cols.div_ceil(2));
    let quarter = (0..half_rows + half_cols - 1).flat_map(|sum| {
        (sum.saturating_sub(half_cols - 1)..half_rows.min(sum + 1)).map(move |row| (row, sum - row))
    });
    let with_mirror = |at: u32, len: u32| {
        std::iter::once(at).chain(Some(len - 1 - at).filter(|&mirror| mirror != at))
    };
    let all_corners = quarter.flat_map(|(row, col)| {
        with_mirror(row, rows)
            .flat_map(move |row| with_mirror(col, cols).map(move |col| Cell { row, col }))
    });
    all_corners.take(count as usize).collect()
}
