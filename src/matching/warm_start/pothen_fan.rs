//! A bounded run of Pothen and Fan's algorithm, which flips paths of any length in each round.
//!
//! A round is a depth-first search from each free left vertex, and visits no vertex twice. Each
//! step first looks for a free neighbor. Rounds take the lowest and the highest neighbor first by
//! turns. With at most √V of them, the O(E√V) bound of the whole holds.

use super::word_set::WordSet;
use crate::base::bits;
use crate::matching::store::WordRows;
use crate::matching::{Mates, Vertex};

/// Every round settles at least one waiting vertex, so this few are worth finishing.
const FEW: usize = 8;

/// Enlarges `mates` for `rounds` rounds, and up to [`FEW`] more. Returns whether no augmenting
/// path is left.
pub(crate) fn pothen_fan(graph: &impl WordRows, mates: &mut Mates, rounds: u32) -> bool {
    let (left_len, right_len) = graph.sides();
    let mut waiting: Vec<Vertex> = mates.free_left().collect();
    let mut search = Search {
        graph,
        free: WordSet::new(bits::set_of(right_len, mates.free_right())),
        has_no_free_neighbor: vec![false; left_len as usize],
        unvisited: WordSet::new(Vec::new()),
    };
    let mut round = 0;
    while round < rounds || waiting.len() <= FEW {
        search.unvisited = WordSet::new(bits::ones_below(right_len));
        let mut gained = false;
        // A search that fails before any has succeeded was not hindered, and would fail again.
        waiting.retain(|&start| {
            let succeeded = search.augment_from(start, round % 2 == 0, mates);
            gained |= succeeded;
            gained && !succeeded
        });
        if waiting.is_empty() {
            return true;
        }
        waiting.reverse();
        round += 1;
    }
    false
}

struct Search<'a, G> {
    graph: &'a G,
    free: WordSet,
    /// A matched right vertex never becomes free again, so this stays true.
    has_no_free_neighbor: Vec<bool>,
    unvisited: WordSet,
}

impl<G: WordRows> Search<'_, G> {
    fn augment_from(&mut self, start: Vertex, lowest_first: bool, mates: &mut Mates) -> bool {
        let graph = self.graph;
        let mut stack = vec![(start, graph.word_span(start))];
        while let Some((left, span)) = stack.last_mut() {
            let left = *left;
            if !self.has_no_free_neighbor[left as usize] {
                if let Some(mut right) = self.free.lowest(graph, left, &mut span.clone()) {
                    self.free.remove(right);
                    self.unvisited.remove(right);
                    // From the far end back, each vertex hands its mate to the one before it.
                    for &(left, _) in stack.iter().rev() {
                        let former = mates.of_left(left);
                        mates.pair(left, right);
                        right = former.unwrap_or(right);
                    }
                    return true;
                }
                self.has_no_free_neighbor[left as usize] = true;
            }
            let next = if lowest_first {
                self.unvisited.lowest(graph, left, span)
            } else {
                self.unvisited.highest(graph, left, span)
            };
            match next {
                Some(right) => {
                    self.unvisited.remove(right);
                    let mate = mates.of_right(right).expect("no neighbor is free");
                    stack.push((mate, graph.word_span(mate)));
                }
                None => drop(stack.pop()),
            }
        }
        false
    }
}
