//! The phase loop on every store, held against Kuhn's algorithm.

use std::collections::BTreeSet;

use proptest::collection::btree_set;
use proptest::prelude::*;

use super::hopcroft_karp::{Event, maximize};
use super::store::{BitRows, Group, Groups, Intervals, Sparse, Store};
use super::{Edge, Mates, Vertex};
use crate::base::bits;
use crate::testing::seeded;

#[derive(Clone, Debug)]
struct Graph {
    left_len: u32,
    right_len: u32,
    edges: BTreeSet<Edge>,
}

impl Graph {
    fn sparse(&self) -> Sparse<'static> {
        Sparse::new(self.left_len, self.right_len, self.edges.iter().rev().copied().collect())
    }

    /// The lists of both sides.
    fn groups(&self) -> [Sparse<'static, Group>; 2] {
        [self.sparse(), self.sparse().mirrored()].map(|side| {
            let mut groups = Sparse::with_capacity(0, 0);
            for vertex in 0..side.left_len() {
                let words = bits::set_of(side.right_len(), side.neighbors(vertex).iter().copied());
                let all = (0..).zip(words).map(|(word, members)| Group { word, members });
                groups.push(|list| list.extend(all.filter(|group| group.members != 0)));
            }
            groups.with_right_len(side.right_len())
        })
    }

    fn neighbors(&self, left: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        self.edges.range((left, 0)..(left + 1, 0)).map(|&(_, right)| right)
    }

    fn bit_rows(&self) -> BitRows {
        let mut rows = BitRows::with_capacity(self.right_len, 0);
        for left in 0..self.left_len {
            let mut words = bits::zeros(self.right_len);
            self.neighbors(left).for_each(|right| bits::set(&mut words, right));
            rows.push(0..words.len() as u32, |row| row.copy_from_slice(&words));
        }
        rows
    }

    fn intervals(&self) -> impl Store {
        let span = |left| {
            self.neighbors(left).next().unwrap_or(0)
                ..self.neighbors(left).last().map_or(0, |last| last + 1)
        };
        let spanned =
            (0..self.left_len).flat_map(|left| span(left).map(move |right| (left, right)));
        let holes = spanned.filter(|edge| !self.edges.contains(edge)).collect();
        Intervals::new(span, Sparse::new(self.left_len, self.right_len, holes))
    }

    fn size_by_kuhn(&self) -> usize {
        fn augment(
            graph: &Graph,
            left: Vertex,
            seen: &mut [bool],
            mate: &mut [Option<Vertex>],
        ) -> bool {
            for right in graph.neighbors(left).map(|right| right as usize) {
                if !std::mem::replace(&mut seen[right], true)
                    && mate[right].is_none_or(|other| augment(graph, other, seen, mate))
                {
                    mate[right] = Some(left);
                    return true;
                }
            }
            false
        }
        let len = self.right_len as usize;
        let mut mate = vec![None; len];
        (0..self.left_len)
            .filter(|&left| augment(self, left, &mut vec![false; len], &mut mate))
            .count()
    }

    /// Runs the loop from `mates`, checks all that the theory promises, and counts the phases.
    fn check(&self, store: &impl Store, mut mates: Mates) -> usize {
        let mut phases: Vec<Vec<Vec<Edge>>> = Vec::new();
        let cover = maximize(store, &mut mates, |event| match event {
            Event::SearchStarted { .. } => phases.push(Vec::new()),
            Event::Flipped { path } => phases.last_mut().unwrap().push(path.to_vec()),
            _ => {}
        });
        assert_eq!(phases.pop(), Some(Vec::new()), "the last search finds nothing");

        let size = mates.edges().count();
        assert!(
            mates
                .edges()
                .all(|edge| self.edges.contains(&edge) && mates.of_right(edge.1) == Some(edge.0))
        );
        assert_eq!(size, self.size_by_kuhn());
        assert_eq!(size, cover.left.len() + cover.right.len());
        assert!(
            self.edges
                .iter()
                .all(|(left, right)| cover.left.contains(left) || cover.right.contains(right))
        );

        for paths in &phases {
            assert!(paths.iter().all(|path| path.len() == paths[0].len()), "one length a phase");
            let rights: BTreeSet<Vertex> = paths.iter().flatten().map(|edge| edge.1).collect();
            assert_eq!(rights.len(), paths.len() * paths[0].len(), "disjoint paths");
        }
        assert!(phases.is_sorted_by(|a, b| a[0].len() < b[0].len()), "ever longer paths");
        assert!(phases.len() * phases.len() <= 4 * size, "at most 2√size phases");
        phases.len()
    }

    fn check_cold_and_warm(&self, store: &impl Store) {
        self.check(store, Mates::new(self.left_len, self.right_len));
        self.check(store, store.warm_start());
    }
}

fn graphs() -> impl Strategy<Value = Graph> {
    (1..150_u32, 1..150_u32, 1..5_u32).prop_flat_map(|(left_len, right_len, degree)| {
        let most = (left_len * degree).min(left_len * right_len / 2) as usize;
        btree_set((0..left_len, 0..right_len), 0..=most).prop_map(move |edges| Graph {
            left_len,
            right_len,
            edges,
        })
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_store_gives_a_maximum_matching_and_its_cover(graph in graphs()) {
        graph.check_cold_and_warm(&graph.sparse());
        graph.check_cold_and_warm(&Groups(graph.groups().each_ref()));
        graph.check_cold_and_warm(&graph.bit_rows());
        graph.check_cold_and_warm(&graph.intervals());
    }
}

/// Paths of 1, 2, … `count` left vertices, numbered so that the first phase leaves each of them
/// one augmenting path through all of it.
fn paths_of_every_length(count: u32) -> Graph {
    let mut graph = Graph { left_len: 0, right_len: 0, edges: BTreeSet::new() };
    for len in 1..=count {
        let first = graph.left_len;
        let last = first + len - 1;
        graph.edges.extend((first..last).flat_map(|left| [(left, left), (left, left + 1)]));
        graph.edges.insert((last, first));
        (graph.left_len, graph.right_len) = (last + 1, last + 1);
    }
    graph
}

#[test]
fn the_worst_case_takes_one_phase_for_each_path_length() {
    let graph = paths_of_every_length(30);
    let cold = || Mates::new(graph.left_len, graph.right_len);
    assert_eq!(graph.check(&graph.sparse(), cold()), 30);
    assert_eq!(graph.check(&graph.bit_rows(), cold()), 30);
    assert_eq!(graph.check(&graph.intervals(), cold()), 30);
}

#[test]
fn the_warm_start_alone_solves_paths() {
    let graph = paths_of_every_length(30);
    assert_eq!(graph.check(&graph.sparse(), graph.sparse().warm_start()), 0);
}

#[test]
fn a_path_through_half_a_million_vertices_needs_no_deep_stack() {
    let len = 250_000;
    let mut edges: Vec<Edge> =
        (0..len - 1).flat_map(|left| [(left, left), (left, left + 1)]).collect();
    edges.push((len - 1, 0));
    let mut longest = 0;
    maximize(&Sparse::new(len, len, edges), &mut Mates::new(len, len), |event| {
        if let Event::Flipped { path } = event {
            longest = longest.max(path.len());
        }
    });
    assert_eq!(longest, len as usize);
}

#[test]
fn a_ladder_of_dead_ends_is_explored_once() {
    // Levels of two, each joined completely to the next; only the very last edge leads out.
    let levels = 40;
    let len = 2 * levels;
    let mut edges: Vec<Edge> = (0..len).map(|rung| (rung, rung)).collect();
    edges
        .extend((0..len - 2).flat_map(|left| [(left, left / 2 * 2 + 2), (left, left / 2 * 2 + 3)]));
    edges.extend([(len, 0), (len + 1, 1), (len + 2, 0), (len - 1, len)]);
    let mut mates = Mates::new(len + 3, len + 1);
    (0..len).for_each(|rung| mates.pair(rung, rung));
    let mut steps = 0;
    maximize(&Sparse::new(len + 3, len + 1, edges), &mut mates, |event| {
        steps += u32::from(matches!(event, Event::Advanced { .. }));
    });
    assert_eq!(mates.edges().count() as u32, len + 1);
    assert!(steps <= len + 1, "{steps} steps");
}
