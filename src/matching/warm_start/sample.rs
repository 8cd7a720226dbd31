//! Push-relabel on a sample of a dense graph's edges, which grows where it was too thin.
//!
//! A maximum matching of the sample comes with a cover. If that covers the whole graph, the
//! matching is maximum there too. If not, a few of the edges that it misses join the sample.

use super::{pothen_fan, push_relabel};
use crate::base::bits;
use crate::matching::hopcroft_karp::{Cover, maximize};
use crate::matching::store::{BitRows, Sparse, Store};
use crate::matching::{Mates, Vertex};

const MAX_ROUNDS: u32 = 12;
/// Evenly scattered edges seldom need more rounds than this.
const ROUNDS_ALONE: u32 = 2;
/// A left vertex adds this many neighbors from each end of its row, where a board is tightest,
const FROM_EACH_END: usize = 3;
/// this many from anywhere in it,
const FROM_ANYWHERE: usize = 2;
/// and this many free ones.
const FREE: usize = 2;

/// Enlarges `mates`.
pub(crate) fn match_samples(graph: &BitRows, mates: &mut Mates) {
    let mut sample = Sparse::new(graph.left_len(), graph.right_len(), Vec::new());
    let mut cover = Cover::default();
    for round in 0..MAX_ROUNDS {
        let edges_before = sample.edge_count();
        sample = grown(graph, &sample, mates, &cover);
        if sample.edge_count() == edges_before {
            return;
        }
        let ends = [mates.free_left().collect(), mates.free_right().collect()];
        push_relabel(&sample, &sample.mirrored(), mates, ends);
        cover = maximize(&sample, mates, |_| {});
        // Solid regions need more edges than a sample has, and are easy for this search.
        if round >= ROUNDS_ALONE && pothen_fan(graph, mates, 1) {
            return;
        }
    }
}

/// The sample with the matched edges, and with some of the edges that `cover` misses.
fn grown(graph: &BitRows, sample: &Sparse, mates: &Mates, cover: &Cover) -> Sparse<'static> {
    let mut uncovered = bits::ones_below(graph.right_len());
    cover.right.iter().for_each(|&right| bits::clear(&mut uncovered, right));
    let free = bits::set_of(graph.right_len(), mates.free_right());
    let covered_lefts = bits::set_of(graph.left_len(), cover.left.iter().copied());

    let mut grown = Sparse::with_capacity(graph.left_len() as usize, sample.edge_count());
    let mut missed = vec![(0, 0); uncovered.len()];
    let mut last_added_by = vec![Vertex::MAX; graph.right_len() as usize];
    for left in 0..graph.left_len() {
        let mut len = 0;
        if !bits::get(&covered_lefts, left) {
            let (span, words) = graph.row(left);
            for (index, word) in span.zip(words) {
                missed[len] = (index, word & uncovered[index as usize]);
                len += usize::from(missed[len].1 != 0);
            }
        }
        grown.push(|neighbors| {
            let mut add = |right: Vertex| {
                if std::mem::replace(&mut last_added_by[right as usize], left) != left {
                    neighbors.push(right);
                }
            };
            sample.neighbors(left).iter().copied().chain(mates.of_left(left)).for_each(&mut add);
            if len > 0 {
                pick(
                    &missed[..len],
                    &free,
                    u64::from(left) << 32 | sample.edge_count() as u64,
                    add,
                );
            }
        });
    }
    grown.with_right_len(graph.right_len())
}

/// Picks a few right vertices from numbered words, none of which is empty.
#[inline]
fn pick(words: &[(u32, u64)], free: &[u64], mut seed: u64, mut add: impl FnMut(Vertex)) {
    let rising = |&(index, word): &(u32, u64)| bits::ones(word).map(move |bit| index * 64 + bit);
    let falling = |&(index, word): &(u32, u64)| {
        bits::ones(word.reverse_bits()).map(move |bit| index * 64 + 63 - bit)
    };
    words.iter().flat_map(rising).take(FROM_EACH_END).for_each(&mut add);
    words.iter().rev().flat_map(falling).take(FROM_EACH_END).for_each(&mut add);

    // A word and a bit in it. They only have to be spread out, and the same in every run.
    let mut scattered = || {
        seed = (seed ^ seed >> 29).wrapping_add(1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((((seed >> 32) * words.len() as u64) >> 32) as usize, (seed >> 26) as u32 % 64)
    };
    for _ in 0..FROM_ANYWHERE {
        let (at, bit) = scattered();
        let (index, word) = words[at];
        add(index * 64 + (word.rotate_right(bit).trailing_zeros() + bit) % 64);
    }
    let (before, after) = words.split_at(scattered().0);
    let only_free = |&(index, word): &(u32, u64)| rising(&(index, word & free[index as usize]));
    after.iter().chain(before).flat_map(only_free).take(FREE).for_each(add);
}
