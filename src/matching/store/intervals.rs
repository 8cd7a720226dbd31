//! A graph too large to list: the neighbors of a vertex are an interval, minus a few holes.
//!
//! A scan leaves a word only after a hole stopped it there or the interval ended, so a phase
//! costs O((V + holes) log V), however many edges there are.

use std::ops::Range;

use super::{Decomposable, Sparse, Store, WordRows};
use crate::base::bits;
use crate::matching::{Mates, Vertex, VertexMap, warm_start};

/// Left vertex `u` is joined to the right vertices `span(u)`, except along the edges of `holes`.
pub(crate) struct Intervals<F> {
    span: F,
    holes: Sparse<'static>,
}

impl<F: Fn(Vertex) -> Range<Vertex>> Intervals<F> {
    /// Every hole lies within the span of its left vertex, and each list of holes rises.
    pub(crate) fn new(span: F, holes: Sparse<'static>) -> Self {
        Self { span, holes }
    }

    /// For each right vertex, the first of `lefts` whose span holds it.
    fn first_to_span(&self, lefts: impl Iterator<Item = Vertex>) -> VertexMap {
        let (left_len, right_len) = self.sides();
        let unholed = Intervals::new(&self.span, Sparse::new(left_len, right_len, Vec::new()));
        let mut unseen = unholed.pools(VertexMap::filled(right_len, 0));
        let mut first = VertexMap::empty(right_len);
        for left in lefts {
            let mut scan = unholed.scan(left, 0, &unseen);
            while let Some(right) = unholed.take_next(&mut scan, &mut unseen) {
                first.set(right, left);
            }
        }
        first
    }
}

impl<F: Fn(Vertex) -> Range<Vertex>> WordRows for Intervals<F> {
    fn sides(&self) -> (u32, u32) {
        (self.holes.left_len(), self.holes.right_len())
    }

    fn word_span(&self, left: Vertex) -> Range<u32> {
        bits::words_of(&(self.span)(left))
    }

    #[inline]
    fn word(&self, left: Vertex, word: u32) -> u64 {
        let holes = self.holes.neighbors(left);
        let from_here = &holes[holes.partition_point(|&hole| hole / 64 < word)..];
        let in_word = from_here.iter().take_while(|&&hole| hole / 64 == word);
        in_word.fold(bits::range_mask(&(self.span)(left), word), |mask, hole| {
            mask & !(1 << (hole % 64))
        })
    }

    fn first_matching(&self) -> Mates {
        let degree = |left| ((self.span)(left).len() - self.holes.neighbors(left).len()) as u32;
        let mut mates = warm_start::outermost_first(self, degree);
        warm_start::pothen_fan(self, &mut mates, (self.left_len() + self.right_len()).isqrt());
        mates
    }
}

impl<F: Fn(Vertex) -> Range<Vertex>> Decomposable for Intervals<F> {
    /// The left vertices whose spans hold one right vertex must be consecutive, as on a board.
    fn mirror(&self) -> impl Store {
        let lefts = 0..self.left_len();
        let (first, last) = (self.first_to_span(lefts.clone()), self.first_to_span(lefts.rev()));
        let span = move |right| {
            first.get(right).zip(last.get(right)).map_or(0..0, |(first, last)| first..last + 1)
        };
        Intervals::new(span, self.holes.mirrored())
    }

    fn count_edges(
        &self,
        lefts: &[Vertex],
        rights: &[Vertex],
        is_right: impl Fn(Vertex) -> bool,
    ) -> u64 {
        let below = |bound| rights.partition_point(|&right| right < bound) as u64;
        let spans = lefts.iter().map(|&left| (self.span)(left));
        let spanned: u64 = spans.map(|span| below(span.end) - below(span.start)).sum();
        spanned - self.holes.count_edges(lefts, rights, is_right)
    }
}
