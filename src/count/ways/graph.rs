//! The graph of a board, as counting and listing need it: searchable from both sides, and cut
//! into connected parts.

use std::collections::BTreeMap;

use super::{Error, MAX_ALLOWED_CELLS};
use crate::board::{Board, Cell};
use crate::matching::decomposition::Decomposition;
use crate::matching::hopcroft_karp::maximize;
use crate::matching::store::{Sparse, Store};
use crate::matching::{Edge, Mates, Vertex, VertexMap};
use crate::reduction::{Lines, numbered_graph};

/// The adjacency lists of the left side, and those of the right side.
pub(super) type Sides = [Sparse<'static>; 2];

fn both_sides(graph: Sparse<'static>) -> Sides {
    let mirror = graph.mirrored();
    [graph, mirror]
}

/// On each side the lines are numbered in the order in which they lie on the board.
pub(super) struct Graph {
    pub(super) sides: Sides,
    /// A maximum matching.
    pub(super) mates: Mates,
    pub(super) lines: Lines,
}

/// A connected part of the graph, and how often the board has one of exactly this shape.
pub(super) struct Component {
    /// The edges in order, with the vertices numbered from 0.
    edges: Vec<Edge>,
    pub(super) copies: u32,
    /// A cell of its first copy.
    pub(super) cell: Cell,
}

impl Component {
    pub(super) fn sides(&self) -> Sides {
        let len = |end: fn(&Edge) -> Vertex| self.edges.iter().map(end).max().map_or(0, |v| v + 1);
        both_sides(Sparse::new(len(|edge| edge.0), len(|edge| edge.1), self.edges.clone()))
    }
}

impl Graph {
    pub(super) fn of(board: &Board) -> Result<Self, Error> {
        let cells = board.allowed_count();
        if cells > MAX_ALLOWED_CELLS {
            return Err(Error::TooManyCells { cells, limit: MAX_ALLOWED_CELLS });
        }
        let (lines, edges) = numbered_graph(board).map_err(|error| error.memory)?;
        let graph = lines.joined_by(edges);
        let mut mates = graph.warm_start();
        maximize(&graph, &mut mates, |_| {});
        Ok(Self { sides: both_sides(graph), mates, lines })
    }

    pub(super) fn most_pieces(&self) -> usize {
        self.mates.edges().count()
    }

    /// Drops the cells that no best placement uses. In each connected part that remains, a
    /// placement is best exactly when it uses every line of the part's smaller side.
    pub(super) fn without_unusable_cells(self) -> Self {
        let [graph, _] = &self.sides;
        let blocks = Decomposition::new(graph, &self.mates);
        let usable = graph.edges().filter(|&edge| blocks.is_usable(edge)).collect();
        Self { sides: both_sides(self.lines.joined_by(usable)), ..self }
    }

    /// The connected parts that have an edge.
    pub(super) fn components(&self) -> Vec<Component> {
        let graph = &self.sides[0];
        let mut numbers = self.sides.each_ref().map(|side| VertexMap::empty(side.left_len()));
        let mut shapes: BTreeMap<Vec<Edge>, (u32, Cell)> = BTreeMap::new();
        for root in 0..graph.left_len() {
            let (None, &[first, ..]) = (numbers[0].get(root), graph.neighbors(root)) else {
                continue;
            };
            let lefts = self.number_component(root, &mut numbers);
            let number = |right| numbers[1].get(right).expect("it is in the component");
            let edges = (0..).zip(lefts).flat_map(|(index, left)| {
                graph.neighbors(left).iter().map(move |&right| (index, number(right)))
            });
            shapes.entry(edges.collect()).or_insert((0, self.lines.cell((root, first)))).0 += 1;
        }
        shapes
            .into_iter()
            .map(|(edges, (copies, cell))| Component { edges, copies, cell })
            .collect()
    }

    /// Numbers each side of the component of `root` from 0, and returns its left vertices in order.
    fn number_component(&self, root: Vertex, numbers: &mut [VertexMap; 2]) -> Vec<Vertex> {
        let mut members = [Vec::new(), Vec::new()];
        let mut stack = vec![(0, root)];
        numbers[0].set(root, 0);
        while let Some((side, vertex)) = stack.pop() {
            members[side].push(vertex);
            for &neighbor in self.sides[side].neighbors(vertex) {
                if numbers[1 - side].get(neighbor).is_none() {
                    numbers[1 - side].set(neighbor, 0);
                    stack.push((1 - side, neighbor));
                }
            }
        }
        for (members, numbers) in members.iter_mut().zip(numbers) {
            members.sort_unstable();
            (0..).zip(members).for_each(|(number, vertex)| numbers.set(*vertex, number));
        }
        let [lefts, _] = members;
        lefts
    }
}
