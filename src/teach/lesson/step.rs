//! One step of the lesson: what is said, and all that is shown. A step depends on no other.

use serde::Serialize;

use super::tree::Branch;
use crate::base::messages::{Say, Text};
use crate::board::Cell;
use crate::teach::graph::{EdgeId, Graph, NodeId};

/// The most nodes that a caption lists in a row.
const LISTED: usize = 6;

/// What a step is about, and so how it is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Figure {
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
pub(crate) struct Step {
    /// Its name in a link. Links are shared, so it never changes.
    pub(crate) id: String,
    /// Its other name in a link: its place among the steps that have a number.
    pub(crate) number: Option<usize>,
    /// Stored links rely on the numbers, so a new step must set this.
    #[serde(skip)]
    pub(crate) is_unnumbered: bool,
    pub(crate) text: Text,
    pub(crate) named: Named,
    pub(crate) figure: Figure,
    /// The line of the pseudocode, from 1.
    pub(crate) code: Option<u8>,
    pub(crate) placement: Vec<EdgeId>,
    /// The edge that the text speaks of.
    pub(crate) focus: Option<EdgeId>,
    /// The nodes at each distance from the free left nodes.
    pub(crate) layers: Vec<Vec<NodeId>>,
    /// The edges by which the search went right.
    pub(crate) searched: Vec<EdgeId>,
    /// An edge to put, one to take, and so on.
    pub(crate) path: Vec<EdgeId>,
    pub(crate) dead_ends: Vec<NodeId>,
    pub(crate) cover: Vec<NodeId>,
    /// Whether both colors of the graph stand in the same two columns.
    pub(crate) two_columns: bool,
    pub(crate) tree: Vec<Branch>,
    /// Another board, to which `tree` then refers.
    pub(crate) aside: Option<Graph>,
    pub(crate) question: Option<Question>,
}

/// All that a caption names, for the figure to mark. A caption gets its names only from here.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Named {
    pub(crate) cells: Vec<Cell>,
    pub(crate) nodes: Vec<NodeId>,
    pub(crate) edges: Vec<EdgeId>,
}

/// Gives a caption the names of cells and nodes, and records them.
pub(crate) struct Namer<'a> {
    graph: &'a Graph,
    named: Named,
}

impl Namer<'_> {
    pub(crate) fn cell(&mut self, cell: Cell) -> Cell {
        self.named.cells.push(cell);
        cell
    }

    pub(crate) fn cell_of(&mut self, edge: EdgeId) -> Cell {
        self.cell(self.graph.edges[edge].cell)
    }

    pub(crate) fn node(&mut self, node: NodeId) -> String {
        self.nodes(&[node])
    }

    /// The first few names.
    pub(crate) fn nodes(&mut self, nodes: &[NodeId]) -> String {
        let listed = &nodes[..nodes.len().min(LISTED)];
        self.named.nodes.extend(listed);
        let names = listed.iter().map(|&node| &*self.graph.nodes[node].name);
        names.chain((nodes.len() > LISTED).then_some("…")).collect::<Vec<_>>().join(", ")
    }

    /// For a caption that speaks of every edge.
    pub(crate) fn all_edges(&mut self) {
        self.named.edges = (0..self.graph.edges.len()).collect();
    }
}

/// What the learner may answer before the next step tells, and one right answer.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Question {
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
pub(crate) struct Chapter {
    pub(crate) id: &'static str,
    pub(crate) title: Text,
    pub(crate) steps: Vec<Step>,
}

/// Sentences, one after the other.
pub(crate) fn joined(sentences: &[&dyn Say]) -> Text {
    Text::joined(sentences, " ")
}

impl Step {
    pub(crate) fn saying(id: &str, figure: Figure, caption: &impl Say) -> Self {
        Self { id: id.into(), text: Text::of(caption), figure, ..Self::default() }
    }

    /// A step whose caption names cells or nodes of `graph`.
    pub(crate) fn naming<C: Say>(
        id: &str,
        figure: Figure,
        graph: &Graph,
        caption: impl FnOnce(&mut Namer) -> C,
    ) -> Self {
        let mut namer = Namer { graph, named: Named::default() };
        let step = Self::saying(id, figure, &caption(&mut namer));
        Self { named: namer.named, ..step }
    }

    pub(crate) fn placing(self, placement: &[EdgeId]) -> Self {
        Self { placement: placement.into(), ..self }
    }

    pub(crate) fn asking(self, question: Question) -> Self {
        Self { question: Some(question), is_unnumbered: true, ..self }
    }
}
