//! What [`BitRows`](super::BitRows) and [`Intervals`](super::Intervals) share: both give their
//! neighbors 64 at a time, so one AND with a word of a pool tests 64 edges.

use std::ops::Range;

use super::{Decomposable, Store};
use crate::base::bits::BitTree;
use crate::matching::{Mates, Vertex, VertexMap};

/// A graph in which word `w` of a left vertex tells which of `64w..64w + 64` are its neighbors.
pub(crate) trait WordRows: Decomposable {
    /// The number of left vertices and of right vertices.
    fn sides(&self) -> (u32, u32);

    /// The words outside of which `left` has no neighbor.
    fn word_span(&self, left: Vertex) -> Range<u32>;

    /// One word within the span.
    fn word(&self, left: Vertex, word: u32) -> u64;

    /// The store's [`Store::warm_start`].
    fn first_matching(&self) -> Mates;
}

/// Every pool as a bit set with its empty words left out, so that all of them fit in O(V).
pub(crate) struct WordPools {
    /// Pool `p` owns the slots `starts[p]..starts[p + 1]`.
    starts: Vec<usize>,
    /// Which word each slot stands for, rising within a pool.
    word_of_slot: Vec<u32>,
    /// The vertices that remain in each slot.
    members: BitTree,
}

impl WordPools {
    fn new(pool_of: &VertexMap) -> Self {
        // `(pool, word, members)`; the vertices rise, so a pool's newest slot is the only open one.
        let mut slots: Vec<(u32, u32, u64)> = Vec::new();
        let mut newest_slot: Vec<Option<usize>> = vec![None];
        for (vertex, pool) in pool_of.entries() {
            if newest_slot.len() <= pool as usize {
                newest_slot.resize(pool as usize + 1, None);
            }
            let (word, bit) = (vertex / 64, 1 << (vertex % 64));
            match &mut newest_slot[pool as usize] {
                Some(slot) if slots[*slot].1 == word => slots[*slot].2 |= bit,
                newest => {
                    *newest = Some(slots.len());
                    slots.push((pool, word, bit));
                }
            }
        }
        slots.sort_by_key(|&(pool, ..)| pool);
        let start_of = |pool| slots.partition_point(|slot| (slot.0 as usize) < pool);
        Self {
            starts: (0..=newest_slot.len()).map(start_of).collect(),
            word_of_slot: slots.iter().map(|&(_, word, _)| word).collect(),
            members: BitTree::new(slots.iter().map(|&(.., members)| members).collect()),
        }
    }
}

pub(crate) struct WordScan {
    left: Vertex,
    slots: Range<usize>,
}

impl<G: WordRows> Store for G {
    type Pools = WordPools;
    type Scan = WordScan;

    fn left_len(&self) -> u32 {
        self.sides().0
    }

    fn right_len(&self) -> u32 {
        self.sides().1
    }

    fn pools(&self, pool_of: VertexMap) -> WordPools {
        WordPools::new(&pool_of)
    }

    fn scan(&self, left: Vertex, pool: u32, pools: &WordPools) -> WordScan {
        let start = pools.starts[pool as usize];
        let words = &pools.word_of_slot[start..pools.starts[pool as usize + 1]];
        let slot_of = |bound: u32| match words.get(bound as usize) {
            // A breadth-first search has one pool, with every word in it.
            Some(&word) if word == bound => start + bound as usize,
            _ => start + words.partition_point(|&word| word < bound),
        };
        let span = self.word_span(left);
        WordScan { left, slots: slot_of(span.start)..slot_of(span.end) }
    }

    #[inline]
    fn take_next(&self, scan: &mut WordScan, pools: &mut WordPools) -> Option<Vertex> {
        loop {
            let slot = pools
                .members
                .next_occupied(scan.slots.start)
                .filter(|&slot| slot < scan.slots.end)?;
            let word = pools.word_of_slot[slot];
            let found = pools.members.word(slot) & self.word(scan.left, word);
            if found != 0 {
                scan.slots.start = slot;
                pools.members.remove(slot, found.trailing_zeros());
                return Some(word * 64 + found.trailing_zeros());
            }
            scan.slots.start = slot + 1;
        }
    }

    fn warm_start(&self) -> Mates {
        self.first_matching()
    }
}
