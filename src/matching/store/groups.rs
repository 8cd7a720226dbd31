//! Adjacency lists whose entries hold up to 64 neighbors each. They are short if vertices with
//! common neighbors have close numbers, and a search tests a whole entry with one AND.

use super::sparse::Scan;
use super::{Decomposable, Entry, Sparse, Store};
use crate::base::bits;
use crate::matching::{Mates, Vertex, VertexMap, warm_start};

/// Some of the vertices `64 * word..64 * word + 64`.
#[derive(Clone, Copy)]
#[repr(C, packed(4))]
pub(crate) struct Group {
    pub(crate) word: u32,
    pub(crate) members: u64,
}

impl Entry for Group {
    #[inline]
    fn word(self) -> (u32, u64) {
        (self.word, self.members)
    }

    #[inline]
    fn vertices(self) -> impl Iterator<Item = Vertex> {
        bits::ones(self.members).map(move |bit| self.word * 64 + bit)
    }
}

/// The lists of the left side, and those of the right side.
pub(crate) struct Groups<'a>(pub(crate) [&'a Sparse<'a, Group>; 2]);

impl Store for Groups<'_> {
    /// Each vertex's pool, and the set of those that have not been taken.
    type Pools = (VertexMap, Vec<u64>);
    type Scan = Scan;

    fn left_len(&self) -> u32 {
        self.0[0].sides().0
    }

    fn right_len(&self) -> u32 {
        self.0[0].sides().1
    }

    fn pools(&self, pool_of: VertexMap) -> Self::Pools {
        (pool_of, bits::ones_below(self.right_len()))
    }

    fn scan(&self, left: Vertex, pool: u32, _: &Self::Pools) -> Scan {
        Scan { left, pool, seen: 0 }
    }

    #[inline]
    fn take_next(&self, scan: &mut Scan, (pool_of, untaken): &mut Self::Pools) -> Option<Vertex> {
        loop {
            let Group { word, members } = *self.0[0].neighbors(scan.left).get(scan.seen)?;
            let mut rights = Group { word, members: members & untaken[word as usize] }.vertices();
            if let Some(right) = rights.find(|&right| pool_of.get(right) == Some(scan.pool)) {
                bits::clear(untaken, right);
                return Some(right);
            }
            scan.seen += 1;
        }
    }

    fn warm_start(&self) -> Mates {
        let mut mates = warm_start::in_order(self.0[0]);
        let ends = [mates.free_left().collect(), mates.free_right().collect()];
        warm_start::push_relabel(self.0[0], self.0[1], &mut mates, ends);
        mates
    }
}

impl Decomposable for Groups<'_> {
    fn mirror(&self) -> impl Store {
        Self([self.0[1], self.0[0]])
    }

    fn count_edges(
        &self,
        lefts: &[Vertex],
        _: &[Vertex],
        is_right: impl Fn(Vertex) -> bool,
    ) -> u64 {
        self.0[0].count_neighbors(lefts, is_right)
    }
}
