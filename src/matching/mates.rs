//! A matching under construction.

use std::num::NonZeroU32;

use super::{Edge, Vertex};
use crate::base::bits;

/// An optional number for each vertex of one side, in four bytes.
#[derive(Clone, Debug)]
pub(crate) struct VertexMap(Vec<Option<NonZeroU32>>);

impl VertexMap {
    pub(crate) fn empty(len: u32) -> Self {
        Self(vec![None; len as usize])
    }

    pub(crate) fn filled(len: u32, value: u32) -> Self {
        Self(vec![NonZeroU32::new(value + 1); len as usize])
    }

    #[inline]
    pub(crate) fn get(&self, vertex: Vertex) -> Option<u32> {
        self.0[vertex as usize].map(|stored| stored.get() - 1)
    }

    #[inline]
    pub(crate) fn set(&mut self, vertex: Vertex, value: u32) {
        self.0[vertex as usize] = NonZeroU32::new(value + 1);
    }

    #[inline]
    pub(crate) fn unset(&mut self, vertex: Vertex) {
        self.0[vertex as usize] = None;
    }

    /// Each vertex that has a number, with that number.
    pub(crate) fn entries(&self) -> impl Iterator<Item = (Vertex, u32)> + '_ {
        (0..).zip(&self.0).filter_map(|(vertex, stored)| Some((vertex, (*stored)?.get() - 1)))
    }

    /// Each vertex that has no number.
    pub(crate) fn absent(&self) -> impl Iterator<Item = Vertex> + '_ {
        (0..).zip(&self.0).filter(|(_, stored)| stored.is_none()).map(|(vertex, _)| vertex)
    }
}

/// Who is matched with whom. The two maps are always each other's inverse.
#[derive(Clone, Debug)]
pub(crate) struct Mates {
    of_left: VertexMap,
    of_right: VertexMap,
}

impl Mates {
    /// The empty matching.
    pub(crate) fn new(left_len: u32, right_len: u32) -> Self {
        Self { of_left: VertexMap::empty(left_len), of_right: VertexMap::empty(right_len) }
    }

    #[inline]
    pub(crate) fn of_left(&self, left: Vertex) -> Option<Vertex> {
        self.of_left.get(left)
    }

    #[inline]
    pub(crate) fn of_right(&self, right: Vertex) -> Option<Vertex> {
        self.of_right.get(right)
    }

    /// Starts to bring the mate of a vertex into the cache: of a left one for side 0.
    #[inline]
    pub(crate) fn prefetch(&self, side: usize, vertex: Vertex) {
        bits::prefetch(&[&self.of_left, &self.of_right][side].0, vertex as usize);
    }

    /// Matches the two, and frees the mates that they had.
    #[inline]
    pub(crate) fn pair(&mut self, left: Vertex, right: Vertex) {
        if let Some(former) = self.of_left(left) {
            self.of_right.unset(former);
        }
        if let Some(former) = self.of_right(right) {
            self.of_left.unset(former);
        }
        self.of_left.set(left, right);
        self.of_right.set(right, left);
    }

    /// Matches two free vertices.
    #[inline]
    pub(crate) fn pair_free(&mut self, left: Vertex, right: Vertex) {
        debug_assert!(self.of_left(left).is_none() && self.of_right(right).is_none());
        self.of_left.set(left, right);
        self.of_right.set(right, left);
    }

    /// Gives `right` to the free vertex `left`, and returns the vertex that had it.
    #[inline]
    pub(crate) fn take(&mut self, left: Vertex, right: Vertex) -> Option<Vertex> {
        let former = self.of_right(right).inspect(|&former| self.of_left.unset(former));
        self.of_left.set(left, right);
        self.of_right.set(right, left);
        former
    }

    pub(crate) fn edges(&self) -> impl Iterator<Item = Edge> + '_ {
        self.of_left.entries()
    }

    pub(crate) fn free_left(&self) -> impl Iterator<Item = Vertex> + '_ {
        self.of_left.absent()
    }

    pub(crate) fn free_right(&self) -> impl Iterator<Item = Vertex> + '_ {
        self.of_right.absent()
    }
}
