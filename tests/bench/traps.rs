//! Searches for boards on which shortcuts fail, and prints them as `src/verify/cases/traps.txt` holds them.

use crate::programs::shortcuts::{Graph, RULES};

const STEPS: u32 = 100_000;
/// Tries at each side, from the smallest, for a board on which a rule can't succeed.
const RESTARTS: u64 = 12;
const TEMPERATURE: f64 = 0.03;
const MAX_SIDE: usize = 10;

type Rows = Vec<Vec<u8>>;

#[derive(Clone, Copy)]
struct Puzzle {
    is_for_rooks: bool,
    blank: u8,
}

pub fn print() {
    for (is_for_rooks, blank) in [(false, b'x'), (true, b'x'), (true, b'#')] {
        let puzzle = Puzzle { is_for_rooks, blank };
        let chances = |rules: &'static [usize]| {
            move |graph: &Graph| rules.iter().map(|&rule| graph.chance(&RULES[rule], true)).sum()
        };
        puzzle.report("fewest-attacks-trap", 6, &chances(&[0, 1]));
        puzzle.report("shortest-line-trap", 8, &chances(&[2]));
        puzzle.report("shortest-line-trap", 6, &chances(&[4]));
        // Every line has a cell that is right, so these two can only be made unlikely to succeed.
        puzzle.report("shortest-line-trap", 8, &chances(&[3, 5]));
        puzzle.report("long-augmenting-path", MAX_SIDE, &|graph| {
            2.0 - graph.longest_chain() as f64 / 10.0
        });
    }
}

impl Puzzle {
    /// Prints the board of least cost, of the first side at which that is 0.
    fn report(self, name: &str, first_side: usize, cost: &dyn Fn(&Graph) -> f64) {
        let mut best = (f64::MAX, Rows::new());
        for side in (first_side..=MAX_SIDE).step_by(2) {
            for seed in 0..RESTARTS {
                let found = (best.0 > 0.0).then(|| self.anneal(side, seed, cost));
                best = found.filter(|found| found.0 < best.0).unwrap_or(best);
            }
        }
        let piece = if self.is_for_rooks { "rook" } else { "bishop" };
        println!("{piece} {name} {}", String::from_utf8(best.1.join(&b'/')).unwrap());
        eprintln!("cost {}", best.0);
    }

    fn anneal(self, side: usize, mut seed: u64, cost: &dyn Fn(&Graph) -> f64) -> (f64, Rows) {
        let mut fraction = || {
            seed = seed
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1_442_695_040_888_963_407);
            (seed >> 11) as f64 / (1_u64 << 53) as f64
        };
        let mut rows = vec![vec![self.blank; side]; side];
        let most_cells = if self.blank == b'x' { 4 * side } else { 6 * side };
        let (mut now, mut best) = (f64::MAX, (f64::MAX, Rows::new()));
        for step in 0..STEPS {
            #[expect(clippy::cast_sign_loss, reason = "the fraction is positive")]
            let mut below = |bound: usize| (fraction() * bound as f64) as usize;
            let mut changed = rows.clone();
            if step % 3 == 2 && !self.is_for_rooks {
                changed = with_lines_swapped(&rows, below(2), [(); 2].map(|()| 2 * below(side)));
            } else {
                for _ in 0..=step % 2 {
                    let (row, col) = (below(side), below(side));
                    // Bishops of two colors never meet, so one color is enough.
                    let col = if self.is_for_rooks { col } else { col & !1 | row & 1 };
                    changed[row][col] ^= b'.' ^ self.blank;
                }
            }
            if changed.concat().into_iter().filter(|&symbol| symbol == b'.').count() > most_cells {
                continue;
            }
            let found = cost(&Graph::new(&changed, self.is_for_rooks));
            if found <= now - TEMPERATURE * fraction().ln() {
                (now, rows) = (found, changed);
            }
            if now < best.0 {
                best = (now, rows.clone());
            }
            if now <= 0.0 {
                break;
            }
        }
        best
    }
}

/// Exchanges two parallel diagonals. The graph stays the same, but for cells that leave the board,
/// and a short line gets room to grow.
fn with_lines_swapped(rows: &Rows, kind: usize, [one, other]: [usize; 2]) -> Rows {
    let side = rows.len();
    let mut swapped = vec![vec![b'x'; side]; side];
    for (row, col) in (0..side * side).map(|at| (at / side, at % side)) {
        let mut lines = [row + col, row + side - col];
        if [one, other].contains(&lines[kind]) {
            lines[kind] ^= one ^ other;
        }
        let to = |twice: usize| twice.checked_sub(side).map(|at| at / 2).filter(|&at| at < side);
        let place = to(lines[0] + lines[1]).zip(to(lines[0] + 2 * side - lines[1]));
        if let Some((to_row, to_col)) = place.filter(|_| rows[row][col] == b'.') {
            swapped[to_row][to_col] = b'.';
        }
    }
    swapped
}
