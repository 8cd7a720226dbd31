//! Karp and Sipser's greedy matching, in O(V + E).
//!
//! A vertex with one free neighbor left loses nothing by taking it. That rule alone solves paths,
//! trees and every graph with a unique perfect matching. Only when it is stuck do we guess.

use crate::base::bits;
use crate::matching::store::{Sparse, Store};
use crate::matching::{Mates, Vertex};

/// On a large graph, most of the time goes into waiting for memory. So we ask for the data of this
/// many vertices at once, and then work through them.
const BATCH: usize = 32;

/// A matching, and on each side the free vertices that still had a choice at the first guess.
/// Only these can be the ends of an augmenting path. `mirror` is `graph` with its sides swapped.
pub(crate) fn karp_sipser(graph: &Sparse, mirror: &Sparse) -> (Mates, [Vec<Vertex>; 2]) {
    let mut mates = Mates::new(graph.left_len(), graph.right_len());
    let (mut lefts, mut rights) = (Side::new(graph), Side::new(mirror));
    take_forced(&mut lefts, &mut rights, &mut mates);

    let (mut open_lefts, mut open_rights) = (lefts.undecided(), rights.undecided());
    for (index, &left) in open_lefts.iter().enumerate() {
        for &right in graph.look_ahead(&open_lefts[index..]) {
            bits::prefetch(&rights.choices, right as usize);
        }
        if let Some(right) = lefts.neediest_neighbor(left, &rights) {
            mates.pair_free(left, right);
            let (of_left, of_right) = (lefts.close(left), rights.close(right));
            lefts.withdraw(left, of_left, right, &mut rights);
            rights.withdraw(right, of_right, left, &mut lefts);
            take_forced(&mut lefts, &mut rights, &mut mates);
        }
    }
    open_lefts.retain(|&left| mates.of_left(left).is_none());
    open_rights.retain(|&right| mates.of_right(right).is_none());
    (mates, [open_lefts, open_rights])
}

#[inline]
fn take_forced(lefts: &mut Side, rights: &mut Side, mates: &mut Mates) {
    while lefts.head < lefts.tail || rights.head < rights.tail {
        lefts.take_batch(rights, |left, right| mates.pair_free(left, right));
        rights.take_batch(lefts, |right, left| mates.pair_free(left, right));
    }
}

/// The free neighbors of a free vertex. A matched vertex has none.
#[derive(Clone, Copy)]
struct Choices {
    count: u32,
    /// Their numbers combined by XOR, which is the last one's number when only one is left.
    xor: Vertex,
}

struct Side<'a> {
    graph: &'a Sparse<'a>,
    choices: Vec<Choices>,
    /// A queue of the vertices that came down to one choice, with room for all and one more.
    forced: Vec<Vertex>,
    head: usize,
    tail: usize,
}

impl<'a> Side<'a> {
    fn new(graph: &'a Sparse) -> Self {
        let lists = (0..graph.left_len()).map(|vertex| graph.neighbors(vertex));
        let xor = |list: &[Vertex]| list.iter().fold(0, |xor, neighbor| xor ^ neighbor);
        let choices: Vec<_> =
            lists.map(|list| Choices { count: list.len() as u32, xor: xor(list) }).collect();
        let (mut forced, mut tail) = (vec![0; choices.len() + 1], 0);
        for (vertex, choices) in (0..).zip(&choices) {
            forced[tail] = vertex;
            tail += usize::from(choices.count == 1);
        }
        Self { graph, choices, forced, head: 0, tail }
    }

    fn undecided(&self) -> Vec<Vertex> {
        (0..)
            .zip(&self.choices)
            .filter(|(_, choices)| choices.count > 0)
            .map(|(vertex, _)| vertex)
            .collect()
    }

    /// Gives each of the next few vertices in the queue its one choice, if it still has it.
    #[inline]
    fn take_batch(&mut self, other: &mut Side, mut pair: impl FnMut(Vertex, Vertex)) {
        let batch = self.head..self.tail.min(self.head + BATCH);
        self.head = batch.end;
        if batch.len() > 2 {
            self.prefetch(&self.forced[batch.clone()], other);
        }
        for index in batch {
            let vertex = self.forced[index];
            if let Choices { count: 1, xor: choice } = self.choices[vertex as usize] {
                pair(vertex, choice);
                self.close(vertex);
                let theirs = other.close(choice);
                other.withdraw(choice, theirs, vertex, self);
            }
        }
    }

    /// Fetches, one step at a time, all that `take_batch` will read.
    fn prefetch(&self, batch: &[Vertex], other: &Side) {
        let (mut wanted, mut len) = ([0; BATCH + 1], 0);
        for &vertex in batch {
            let Choices { count, xor } = self.choices[vertex as usize];
            wanted[len] = xor;
            len += usize::from(count == 1);
        }
        let mut listed = 0;
        for index in 0..len {
            wanted[listed] = wanted[index];
            listed += usize::from(other.choices[wanted[index] as usize].count > 1);
        }
        other.graph.prefetch_lists(&wanted[..listed]);
        for &choice in &wanted[..listed] {
            for &neighbor in other.graph.neighbors(choice) {
                bits::prefetch(&self.choices, neighbor as usize);
            }
        }
    }

    /// The free neighbor with the fewest choices of its own, unless `vertex` has no choice.
    #[inline]
    fn neediest_neighbor(&self, vertex: Vertex, other: &Side) -> Option<Vertex> {
        if self.choices[vertex as usize].count == 0 {
            return None;
        }
        let neighbors = self.graph.neighbors(vertex).iter().copied();
        // Wrapping puts the matched ones, with 0 choices, last.
        neighbors.min_by_key(|&neighbor| other.choices[neighbor as usize].count.wrapping_sub(1))
    }

    /// Leaves `vertex` no choice, and returns those that it had.
    #[inline]
    fn close(&mut self, vertex: Vertex) -> Choices {
        std::mem::replace(&mut self.choices[vertex as usize], Choices { count: 0, xor: 0 })
    }

    /// Tells the choices that `vertex` had that it is now matched with `mate`.
    #[inline]
    fn withdraw(
        &self,
        vertex: Vertex,
        Choices { count, xor }: Choices,
        mate: Vertex,
        other: &mut Side,
    ) {
        match count {
            1 => {}
            2 => other.lose(xor ^ mate, vertex),
            _ => self
                .graph
                .neighbors(vertex)
                .iter()
                .for_each(|&neighbor| other.lose(neighbor, vertex)),
        }
    }

    #[inline]
    fn lose(&mut self, vertex: Vertex, choice: Vertex) {
        let choices = &mut self.choices[vertex as usize];
        *choices = Choices { count: choices.count.saturating_sub(1), xor: choices.xor ^ choice };
        // Writing first and then deciding to keep it avoids a branch that can't be predicted.
        self.forced[self.tail] = vertex;
        self.tail += usize::from(choices.count == 1);
    }
}
