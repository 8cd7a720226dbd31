//! Boards for the benchmarks that `gen` has no family for. All are seeded.

use tempfile::NamedTempFile;

use super::files::{generated, written};

/// Boards that are clustered, graded or mixed in density.
pub const UNEVEN: [&str; 7] =
    ["blocks", "small-blocks", "noisy-blocks", "graded", "halves", "patches", "hubs"];

/// Sebastiano Vigna's `SplitMix64`, as a function of its counter.
fn hash(counter: u64) -> u64 {
    let mixed = counter.wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    mixed ^ mixed >> 31
}

/// A number from 0 to 1 that depends on all three.
fn fraction(stream: u32, a: u32, b: u32) -> f64 {
    (hash(u64::from(stream) << 60 | u64::from(a) << 30 | u64::from(b)) >> 11) as f64
        / 2_f64.powi(53)
}

fn below(bound: u32, stream: u32, index: u32) -> u32 {
    (hash(u64::from(stream) << 60 | u64::from(index)) % u64::from(bound)) as u32
}

/// A square grid as `gen` writes it: spaced digits, or `.` and `#` if it has `walls`.
fn grid(side: u32, walls: bool, is_allowed: impl Fn(u32, u32) -> bool) -> NamedTempFile {
    let (symbols, step) = if walls { (b"#.", 1) } else { (b"01", 2) };
    written(|out| {
        writeln!(out, "{side}").unwrap();
        let mut line = vec![b' '; (side as usize - 1) * step + 1];
        for row in 0..side {
            for (col, byte) in (0..).zip(line.iter_mut().step_by(step)) {
                *byte = symbols[usize::from(is_allowed(row, col))];
            }
            out.write_all(&line).and_then(|()| out.write_all(b"\n")).unwrap();
        }
    })
}

fn list(kind: &str, [rows, cols]: [u32; 2], mut cells: Vec<(u32, u32)>) -> NamedTempFile {
    cells.sort_unstable();
    cells.dedup();
    written(|out| {
        writeln!(out, "{kind} {rows} {cols}").unwrap();
        for (row, col) in cells {
            writeln!(out, "{row} {col}").unwrap();
        }
    })
}

/// A grid of one of the [`UNEVEN`] families, or of one of `gen`'s.
pub fn family(name: &str, side: u32) -> NamedTempFile {
    let drawn = |density: &dyn Fn(u32, u32) -> f64| {
        grid(side, false, |row, col| fraction(0, row, col) < density(row, col))
    };
    let blocks = |count: u32, longest: u32, noise: f64| {
        let mut solid = vec![vec![false; side as usize]; side as usize];
        for block in 0..count {
            let [rows, cols] = [1, 3].map(|stream| {
                let len = longest / 5 + below(longest - longest / 5, stream, block);
                let start = below(side - len, stream + 1, block);
                start as usize..(start + len) as usize
            });
            for row in &mut solid[rows] {
                row[cols.clone()].fill(true);
            }
        }
        drawn(&|row, col| if solid[row as usize][col as usize] { 1.0 } else { noise })
    };
    // A power of ten from 10⁻⁵ to 1, or a weight with a long tail, for each index.
    let table = |len: u32, value: fn(f64) -> f64| -> Vec<f64> {
        (0..len).map(|index| value(fraction(1, index, 0))).collect()
    };
    match name {
        "blocks" => blocks(6, side / 4, 0.0),
        "small-blocks" => blocks(1000, side / 100, 0.0),
        "noisy-blocks" => blocks(6, side / 4, 2.0 / f64::from(side)),
        "graded" => {
            let of_row: Vec<_> =
                (0..side).map(|row| (-12.0 * f64::from(row) / f64::from(side)).exp()).collect();
            drawn(&|row, _| of_row[row as usize])
        }
        "halves" => drawn(&|_, col| if col < side / 2 { 0.9 } else { 5.0 / f64::from(side) }),
        "patches" => {
            let of_patch = table(64, |draw| 10_f64.powf(-5.0 * draw));
            drawn(&|row, col| of_patch[(row * 8 / side * 8 + col * 8 / side) as usize])
        }
        "hubs" => {
            let of_diagonal = table(4 * side, |draw| (1.0 - draw).powf(-1.0 / 1.2) - 1.0);
            let weight = |diagonal: u32| of_diagonal[diagonal as usize];
            drawn(&|row, col| {
                weight(row + col) * weight(3 * side + row - col) * 20.0 / f64::from(side)
            })
        }
        _ => generated(&format!("{name} --size {side}")),
    }
}

/// The list of a graph with `len` vertices a side: `permutation`, `degree-K` with K random edges
/// for each vertex, `near-diagonal` with three short ones, or one of `gen`'s graphs.
pub fn graph(name: &str, len: u32) -> NamedTempFile {
    let edges: Vec<(u32, u32)> = if name == "permutation" {
        let mut rights: Vec<u32> = (0..len).collect();
        rights.sort_by_cached_key(|&right| hash(right.into()));
        (0..len).zip(rights).collect()
    } else if let Some(degree) = name.strip_prefix("degree-") {
        let edges = 0..len * degree.parse::<u32>().unwrap();
        edges.map(|edge| (below(len, 0, edge), below(len, 1, edge))).collect()
    } else if name == "near-diagonal" {
        (0..3 * len).map(|edge| (edge / 3, (edge / 3 + below(16, 0, edge)).min(len - 1))).collect()
    } else {
        return generated(&format!("{name} --size {} --format list", 2 * len));
    };
    let cells = edges.into_iter().map(|(left, right)| (left + right, left + len - 1 - right));
    list("allowed", [2 * len; 2], cells.collect())
}

/// A narrow board on which one in 333 diagonals of each kind is wholly forbidden.
pub fn strip(rows: u32, cols: u32) -> NamedTempFile {
    let cells_of = |wiped| {
        let [anti, main] = [0, 1].map(|stream| rows + below(cols - 2 * rows, stream, wiped));
        (0..rows).flat_map(move |row| [(row, anti - row), (row, main + row)])
    };
    list("forbidden", [rows, cols], (0..cols / 333).flat_map(cells_of).collect())
}

/// Walls where `(col + 3 row) % 5 == 0`, with one cell in 10,000 flipped.
pub fn lattice(side: u32) -> NamedTempFile {
    grid(side, true, |row, col| (col + 3 * row).is_multiple_of(5) == (fraction(0, row, col) < 1e-4))
}
