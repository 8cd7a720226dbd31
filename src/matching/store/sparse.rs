//! Adjacency lists, one after another in a single array.

use std::borrow::Cow;

use super::{Decomposable, Store};
use crate::base::bits;
use crate::matching::{Edge, Mates, Vertex, VertexMap, warm_start};

/// What a list holds: one vertex, or several whose numbers lie in one word of a bit set.
pub(crate) trait Entry: Copy {
    /// The number of that word, and the bits of the vertices in it.
    fn word(self) -> (u32, u64);

    fn vertices(self) -> impl Iterator<Item = Vertex>;
}

impl Entry for Vertex {
    #[inline]
    fn word(self) -> (u32, u64) {
        (self / 64, 1 << (self % 64))
    }

    #[inline]
    fn vertices(self) -> impl Iterator<Item = Vertex> {
        std::iter::once(self)
    }
}

/// A graph with its edges listed.
pub(crate) struct Sparse<'a, E: Entry = Vertex> {
    /// The neighbors of left vertex `u` are `rights[starts[u]..starts[u + 1]]`.
    starts: Cow<'a, [u32]>,
    rights: Cow<'a, [E]>,
    right_len: u32,
}

impl<'a> Sparse<'a> {
    /// The edges may come in any order, and may repeat. Each list is in rising order.
    pub(crate) fn new(left_len: u32, right_len: u32, mut edges: Vec<Edge>) -> Self {
        bits::radix_sort(&mut edges, |&(_, right)| right);
        bits::radix_sort(&mut edges, |&(left, _)| left);
        edges.dedup();
        Self::from_distinct(left_len, right_len, edges.iter().copied())
    }

    /// No edge repeats. Each list keeps the order of `edges`.
    pub(crate) fn from_distinct(
        left_len: u32,
        right_len: u32,
        edges: impl Iterator<Item = Edge> + Clone,
    ) -> Self {
        // `starts[u + 1]` is where the next neighbor of `u` goes, and so ends up at the next list.
        let mut starts = vec![0_u32; left_len as usize + 1];
        edges.clone().for_each(|(left, _)| starts[left as usize + 1] += 1);
        let mut total = 0;
        for start in &mut starts {
            total += std::mem::replace(start, total);
        }
        let mut rights = vec![0; total as usize];
        edges.for_each(|(left, right)| {
            let next = &mut starts[left as usize + 1];
            rights[*next as usize] = right;
            *next += 1;
        });
        Self { starts: starts.into(), rights: rights.into(), right_len }
    }

    /// Lists that are in this form already, or else the first left vertex whose list is not.
    pub(crate) fn borrowed(
        starts: &'a [u32],
        rights: &'a [Vertex],
        right_len: u32,
    ) -> Result<Self, usize> {
        let is_sound =
            |it: &[Vertex]| it.is_sorted_by(|a, b| a < b) && it.last() < Some(&right_len);
        let mut lists =
            starts.windows(2).map(|span| rights.get(span[0] as usize..span[1] as usize));
        let unsound = lists.position(|list| !list.is_some_and(is_sound));
        unsound.map_or(Ok(Self { starts: starts.into(), rights: rights.into(), right_len }), Err)
    }

    /// The same graph with its sides swapped. Each list is in rising order.
    pub(crate) fn mirrored(&self) -> Sparse<'static> {
        let swapped = self.edges().map(|(left, right)| (right, left));
        Sparse::from_distinct(self.right_len, self.left_len(), swapped)
    }

    pub(crate) fn edge_count(&self) -> usize {
        self.rights.len()
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> + Clone + '_ {
        (0..self.left_len())
            .flat_map(|left| self.neighbors(left).iter().map(move |&right| (left, right)))
    }
}

impl<E: Entry> Sparse<'_, E> {
    /// No vertex yet. [`push`](Self::push) adds the left ones, and
    /// [`with_right_len`](Self::with_right_len) the right ones.
    pub(crate) fn with_capacity(lefts: usize, entries: usize) -> Self {
        let mut starts = Vec::with_capacity(lefts + 1);
        starts.push(0);
        Self { starts: starts.into(), rights: Vec::with_capacity(entries).into(), right_len: 0 }
    }

    /// Adds a left vertex with the neighbors that `fill` appends.
    #[inline]
    pub(crate) fn push(&mut self, fill: impl FnOnce(&mut Vec<E>)) {
        fill(self.rights.to_mut());
        self.starts.to_mut().push(self.rights.len() as u32);
    }

    pub(crate) fn with_right_len(self, right_len: u32) -> Self {
        Self { right_len, ..self }
    }

    /// The number of left vertices and of right vertices.
    pub(crate) fn sides(&self) -> (u32, u32) {
        (self.starts.len() as u32 - 1, self.right_len)
    }

    #[inline]
    pub(crate) fn neighbors(&self, left: Vertex) -> &[E] {
        let left = left as usize;
        &self.rights[self.starts[left] as usize..self.starts[left + 1] as usize]
    }

    /// The number of edges from `lefts` to a vertex that `is_wanted`.
    pub(super) fn count_neighbors(
        &self,
        lefts: &[Vertex],
        is_wanted: impl Fn(Vertex) -> bool,
    ) -> u64 {
        let entries = lefts.iter().flat_map(|&left| self.neighbors(left));
        entries.flat_map(|entry| entry.vertices()).filter(|&right| is_wanted(right)).count() as u64
    }

    /// Starts to bring the lists of these vertices into the cache.
    #[inline]
    pub(crate) fn prefetch_lists(&self, lefts: &[Vertex]) {
        for &left in lefts {
            let (start, end) = (self.starts[left as usize], self.starts[left as usize + 1]);
            for entry in [start, start.midpoint(end), end] {
                bits::prefetch(&self.rights, entry as usize);
            }
        }
    }

    /// For a search that works through `queue` from its front. On a large graph it would mostly
    /// wait for memory, so this asks for the lists that it needs soon. Returns one that is near.
    #[inline]
    pub(crate) fn look_ahead(&self, queue: &[Vertex]) -> &[E] {
        let Some(&far) = queue.get(24) else { return &[] };
        bits::prefetch(&self.starts, far as usize);
        self.prefetch_lists(&queue[15..16]);
        self.neighbors(queue[6])
    }
}

pub(crate) struct Scan {
    pub(super) left: Vertex,
    pub(super) pool: u32,
    pub(super) seen: usize,
}

impl Store for Sparse<'_> {
    type Pools = VertexMap;
    type Scan = Scan;

    fn left_len(&self) -> u32 {
        self.sides().0
    }

    fn right_len(&self) -> u32 {
        self.right_len
    }

    fn pools(&self, pool_of: VertexMap) -> VertexMap {
        pool_of
    }

    fn scan(&self, left: Vertex, pool: u32, _: &VertexMap) -> Scan {
        Scan { left, pool, seen: 0 }
    }

    #[inline]
    fn take_next(&self, scan: &mut Scan, pool_of: &mut VertexMap) -> Option<Vertex> {
        let unseen = &self.neighbors(scan.left)[scan.seen..];
        let found = unseen.iter().position(|&right| pool_of.get(right) == Some(scan.pool))?;
        scan.seen += found + 1;
        pool_of.unset(unseen[found]);
        Some(unseen[found])
    }

    fn warm_start(&self) -> Mates {
        if let Some(mates) = warm_start::first_fit(self) {
            return mates;
        }
        let mirror = self.mirrored();
        let (mut mates, ends) = warm_start::karp_sipser(self, &mirror);
        warm_start::push_relabel(self, &mirror, &mut mates, ends);
        mates
    }
}

impl Decomposable for Sparse<'_> {
    fn mirror(&self) -> impl Store {
        self.mirrored()
    }

    fn count_edges(
        &self,
        lefts: &[Vertex],
        _: &[Vertex],
        is_right: impl Fn(Vertex) -> bool,
    ) -> u64 {
        self.count_neighbors(lefts, is_right)
    }
}
