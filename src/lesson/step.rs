//! One step of the lesson: what is said, and all that is shown. A step depends on no other.

use serde::Serialize;

use super::graph::{EdgeId, Graph, NodeId};
use super::tree::Branch;
use crate::board::Cell;
use crate::messages::{Say, Text};

/// The most nodes that a caption lists in a row.
const LISTED: usize = 6;

/// What a step is about, and so how it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Figure {
    Board,
    Attacks,
    /// A search tree.
    Tree,
    /// A search tree, under the two tables of lines in use.
    Search,
    Colors,
    /// The leaves of the whole tree, and of a tree for each color.
    Leaves,
    /// A path that the next step does not flip.
    Repair,
    LeftNumbers,
    RightNumbers,
    Turned,
    Edges,
    /// The graph, with nothing new on the board.
    #[default]
    Graph,
    Placement,
    Path,
    Picked,
    Cover,
    Costs,
    Growth,
    Wall,
}

#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Step {
    /// Its name in a link. Links are shared, so it never changes.
    pub(super) id: String,
    /// Its other name in a link: its place among the steps that have a number.
    pub(super) number: Option<usize>,
    /// Stored links rely on the numbers, so a new step must set this.
    #[serde(skip)]
    pub(super) is_unnumbered: bool,
    pub(super) text: Text,
    pub(super) named: Named,
    pub(super) figure: Figure,
    /// The line of the pseudocode, from 1.
    pub(super) code: Option<u8>,
    pub(super) placement: Vec<EdgeId>,
    /// The edge that the text speaks of.
    pub(super) focus: Option<EdgeId>,
    /// The nodes at each distance from the free left nodes.
    pub(super) layers: Vec<Vec<NodeId>>,
    /// The edges by which the search went right.
    pub(super) searched: Vec<EdgeId>,
    /// An edge to put, one to take, and so on.
    pub(super) path: Vec<EdgeId>,
    pub(super) dead_ends: Vec<NodeId>,
    pub(super) cover: Vec<NodeId>,
    /// Whether both colors of the graph stand in the same two columns.
    pub(super) two_columns: bool,
    pub(super) tree: Vec<Branch>,
    /// Another board, to which `tree` then refers.
    pub(super) aside: Option<Graph>,
    pub(super) question: Option<Question>,
}

/// All that a caption names, for the figure to mark. A caption gets its names only from here.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Named {
    pub(super) cells: Vec<[u32; 2]>,
    pub(super) nodes: Vec<NodeId>,
    pub(super) edges: Vec<EdgeId>,
}

/// Gives a caption the names of cells and nodes, and records them.
pub(super) struct Namer<'a> {
    graph: &'a Graph,
    named: Named,
}

impl Namer<'_> {
    pub(super) fn cell(&mut self, cell: Cell) -> Cell {
        self.named.cells.push([cell.row, cell.col]);
        cell
    }

    pub(super) fn cell_of(&mut self, edge: EdgeId) -> Cell {
        self.cell(self.graph.edges[edge].cell)
    }

    pub(super) fn node(&mut self, node: NodeId) -> String {
        self.nodes(&[node])
    }

    /// The first few names.
    pub(super) fn nodes(&mut self, nodes: &[NodeId]) -> String {
        let listed = &nodes[..nodes.len().min(LISTED)];
        self.named.nodes.extend(listed);
        let names = listed.iter().map(|&node| &*self.graph.nodes[node].name);
        names.chain((nodes.len() > LISTED).then_some("…")).collect::<Vec<_>>().join(", ")
    }

    /// For a caption that speaks of every edge.
    pub(super) fn all_edges(&mut self) {
        self.named.edges = (0..self.graph.edges.len()).collect();
    }
}

/// What the learner may answer before the next step tells, and one right answer.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Question {
    /// The cell that the search takes after `focus`.
    Next { edge: EdgeId },
    /// The edge of the cell that is named.
    Edge { edge: EdgeId },
    /// The piece that attacks `focus`.
    Mover { edge: EdgeId },
    /// The nodes that `cover` lacks.
    Cover { nodes: Vec<NodeId> },
}

#[derive(Debug, Serialize)]
pub(super) struct Chapter {
    pub(super) id: &'static str,
    pub(super) title: Text,
    pub(super) steps: Vec<Step>,
}

/// `placement` with the edges of `path` flipped.
pub(super) fn flipped(placement: &[EdgeId], path: &[EdgeId]) -> Vec<EdgeId> {
    let kept = placement.iter().filter(|edge| !path.contains(edge));
    let mut edges: Vec<_> = kept.chain(path.iter().step_by(2)).copied().collect();
    edges.sort_unstable();
    edges
}

/// Sentences, one after the other.
pub(super) fn joined(sentences: &[&dyn Say]) -> Text {
    Text::joined(sentences, " ")
}

impl Step {
    pub(super) fn saying(id: &str, figure: Figure, caption: &impl Say) -> Self {
        Self { id: id.into(), text: Text::of(caption), figure, ..Self::default() }
    }

    /// A step whose caption names cells or nodes of `graph`.
    pub(super) fn naming<C: Say>(
        id: &str,
        figure: Figure,
        graph: &Graph,
        caption: impl FnOnce(&mut Namer) -> C,
    ) -> Self {
        let mut namer = Namer { graph, named: Named::default() };
        let step = Self::saying(id, figure, &caption(&mut namer));
        Self { named: namer.named, ..step }
    }

    pub(super) fn placing(self, placement: &[EdgeId]) -> Self {
        Self { placement: placement.into(), ..self }
    }

    pub(super) fn asking(self, question: Question) -> Self {
        Self { question: Some(question), is_unnumbered: true, ..self }
    }
}
