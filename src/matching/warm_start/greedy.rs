//! Greedy matchings: each left vertex chooses once, and keeps its choice.

use super::word_set::WordSet;
use crate::base::bits;
use crate::matching::store::{Group, Sparse, Store, WordRows};
use crate::matching::{Mates, Vertex};

/// Each left vertex takes its first free neighbor. That is maximum if all that have a neighbor get
/// one. Otherwise it gives up at the first that does not, which on most graphs comes early.
pub(crate) fn first_fit(graph: &Sparse) -> Option<Mates> {
    let mut mates = Mates::new(graph.left_len(), graph.right_len());
    for left in 0..graph.left_len() {
        let neighbors = graph.neighbors(left);
        match neighbors.iter().find(|&&right| mates.of_right(right).is_none()) {
            Some(&right) => mates.pair_free(left, right),
            None if neighbors.is_empty() => {}
            None => return None,
        }
    }
    Some(mates)
}

/// Each left vertex takes its lowest free neighbor, which those after it are least likely to need.
pub(crate) fn in_order(graph: &Sparse<Group>) -> Mates {
    let (left_len, right_len) = graph.sides();
    let (mut mates, mut free) = (Mates::new(left_len, right_len), bits::ones_below(right_len));
    for left in 0..left_len {
        let lowest = |&Group { word, members }| {
            bits::ones(members & free[word as usize]).next().map(|bit| word * 64 + bit)
        };
        if let Some(right) = graph.neighbors(left).iter().filter_map(lowest).min() {
            bits::clear(&mut free, right);
            mates.pair_free(left, right);
        }
    }
    mates
}

/// The left vertices choose in order of fewest neighbors. Each takes the free neighbor nearest
/// to either end of the right side, which on a board is the one that the fewest others can use.
pub(crate) fn outermost_first(graph: &impl WordRows, degree: impl Fn(Vertex) -> u32) -> Mates {
    let (left_len, right_len) = graph.sides();
    let from_both_ends =
        (0..left_len).map(|turn| if turn % 2 == 0 { turn / 2 } else { left_len - 1 - turn / 2 });
    let mut order: Vec<(u32, Vertex)> = from_both_ends.map(|left| (degree(left), left)).collect();
    bits::radix_sort(&mut order, |&(degree, _)| degree);

    let mut mates = Mates::new(left_len, right_len);
    let mut free = WordSet::new(bits::ones_below(right_len));
    for (_, left) in order {
        let mut span = graph.word_span(left);
        let Some(lowest) = free.lowest(graph, left, &mut span) else { continue };
        let highest = free.highest(graph, left, &mut span).unwrap_or(lowest);
        let right = if lowest < right_len - highest { lowest } else { highest };
        free.remove(right);
        mates.pair_free(left, right);
    }
    mates
}
