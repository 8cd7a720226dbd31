//! Hopcroft–Karp for plain pairs, without a graph type.

use std::borrow::Borrow;
use std::collections::HashMap;
use std::error::Error;
use std::hash::Hash;

use super::hopcroft_karp::{Cover, maximize};
use super::store::{Sparse, Store};
use super::{Edge, Mates, Vertex};
use crate::base::memory;

/// A maximum matching, with the vertex cover that proves it. Made by [`match_pairs`].
#[derive(Clone, Debug)]
pub struct PairMatching<L, R> {
    lefts: Numbered<L>,
    rights: Numbered<R>,
    mates: Mates,
    cover: Cover,
}

impl<L: Eq + Hash, R: Eq + Hash> PairMatching<L, R> {
    /// The number of matched pairs. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.cover.left.len() + self.cover.right.len()
    }

    /// Whether no pair is matched. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The matched pairs, in the order in which their left values first came. O(V) in all.
    pub fn pairs(&self) -> impl Iterator<Item = (&L, &R)> {
        self.mates.edges().map(|(left, right)| (self.lefts.value(left), self.rights.value(right)))
    }

    /// The right value that `left` is matched with, if any. O(1).
    pub fn right_of<Q: Eq + Hash + ?Sized>(&self, left: &Q) -> Option<&R>
    where
        L: Borrow<Q>,
    {
        Some(self.rights.value(self.mates.of_left(*self.lefts.vertices.get(left)?)?))
    }

    /// The left value that `right` is matched with, if any. O(1).
    pub fn left_of<Q: Eq + Hash + ?Sized>(&self, right: &Q) -> Option<&L>
    where
        R: Borrow<Q>,
    {
        Some(self.lefts.value(self.mates.of_right(*self.rights.vertices.get(right)?)?))
    }

    /// A minimum vertex cover, as its left values and its right values. There are
    /// [`len`](Self::len) in all, and every given pair has one of them. O(len).
    #[must_use]
    pub fn cover(&self) -> (Vec<&L>, Vec<&R>) {
        (
            self.cover.left.iter().map(|&left| self.lefts.value(left)).collect(),
            self.cover.right.iter().map(|&right| self.rights.value(right)).collect(),
        )
    }
}

/// Chooses as many of the `(left, right)` pairs as possible, so that no value is used twice.
///
/// The two sides are separate: left 1 and right 1 are different vertices. A repeated pair counts
/// once. O(E√V) time and O(E) memory, without recursion.
///
/// ```
/// let shifts = [("baker", 1), ("baker", 2), ("cook", 1), ("waiter", 1)];
/// let matching = bishops::match_pairs(shifts);
///
/// assert_eq!(matching.len(), 2);
/// assert_eq!(matching.right_of("baker"), Some(&2));
/// assert_eq!(matching.cover(), (vec![&"baker"], vec![&1]));
/// ```
///
/// # Panics
///
/// If there are 2³¹ or more pairs.
pub fn match_pairs<L, R>(pairs: impl IntoIterator<Item = (L, R)>) -> PairMatching<L, R>
where
    L: Clone + Eq + Hash,
    R: Clone + Eq + Hash,
{
    let (mut lefts, mut rights) = (Numbered::new(), Numbered::new());
    let edges: Vec<_> =
        pairs.into_iter().map(|(left, right)| (lefts.add(left), rights.add(right))).collect();
    assert!(edges.len() < 1 << 31, "there are too many pairs");
    let graph = Sparse::new(lefts.values.len() as u32, rights.values.len() as u32, edges);
    let mut mates = graph.warm_start();
    let cover = maximize(&graph, &mut mates, |_| {});
    PairMatching { lefts, rights, mates, cover }
}

/// Matches vertices that are numbered already: left `u` has `rights[starts[u]..starts[u + 1]]`, in
/// rising order. Returns the matched pairs, and each side of the cover.
#[expect(clippy::missing_errors_doc, clippy::type_complexity, reason = "no part of the API")]
pub fn match_lists(
    starts: &[u32],
    rights: &[Vertex],
    right_len: u32,
) -> Result<(impl Iterator<Item = Edge> + use<>, [Vec<Vertex>; 2]), Box<dyn Error + Send + Sync>> {
    // The graph's mirror, and each vertex's mate and its place in the searches.
    memory::ensure(4 * rights.len() as u64 + 40 * (starts.len() as u64 + u64::from(right_len)))?;
    let graph = Sparse::borrowed(starts, rights, right_len)
        .map_err(|row| format!("row {row} has indices out of range or order"))?;
    let mut mates = graph.warm_start();
    let Cover { left, right } = maximize(&graph, &mut mates, |_| {});
    let pairs = (0..graph.left_len()).filter_map(move |left| Some((left, mates.of_left(left)?)));
    Ok((pairs, [left, right]))
}

/// The values of one side, numbered as they first came.
#[derive(Clone, Debug)]
struct Numbered<T> {
    values: Vec<T>,
    vertices: HashMap<T, Vertex>,
}

impl<T: Eq + Hash> Numbered<T> {
    fn new() -> Self {
        Self { values: Vec::new(), vertices: HashMap::new() }
    }

    fn add(&mut self, value: T) -> Vertex
    where
        T: Clone,
    {
        *self.vertices.entry(value).or_insert_with_key(|value| {
            self.values.push(value.clone());
            self.values.len() as Vertex - 1
        })
    }

    fn value(&self, vertex: Vertex) -> &T {
        &self.values[vertex as usize]
    }
}
