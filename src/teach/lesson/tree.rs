//! The search tree of a real backtracker, and the part of it that is small enough to read.

use serde::Serialize;

use crate::backtrack::{Budget, Crossing, Event, Options, cells, pruned};
use crate::teach::graph::{EdgeId, Graph};

/// The calls that are recorded: more than the first way down and back takes on any drawn board.
const RECORDED_CALLS: u64 = 1000;
/// A tree with no more leaves and levels than this is shown whole.
const WHOLE_UP_TO: usize = 6;
/// Of a larger tree, this many calls are shown on the way to the current one.
const SHOWN_LEVELS: usize = 4;

pub(crate) struct Tree {
    /// In the order in which they were made.
    pub(crate) calls: Vec<Call>,
    /// The cell that is decided at each depth, if the search takes or skips cells.
    decided: Option<Vec<EdgeId>>,
}

pub(crate) struct Call {
    parent: Option<usize>,
    depth: usize,
    pub(crate) is_leaf: bool,
    /// In the order in which they were taken.
    pub(crate) placement: Vec<EdgeId>,
    /// Where the bound cut a branch off: the most to gain, and the best so far.
    pub(crate) cut: Option<(usize, usize)>,
}

/// How the search came to a call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Choice {
    Start,
    Take,
    Skip,
    /// A line that has no safe cell is left empty.
    Pass,
    /// A skip that the search will try later.
    Untried,
}

/// A call as it is shown. Each comes after its parent.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Branch {
    pub(crate) parent: Option<usize>,
    /// The calls that are made just before it, and left out.
    pub(crate) folded: usize,
    pub(crate) choice: Choice,
    pub(crate) edge: Option<EdgeId>,
    pub(crate) placement: Vec<EdgeId>,
    pub(crate) is_leaf: bool,
    pub(crate) is_current: bool,
    /// Why the bound cut it off, such as `1 + 2 ≤ 3`.
    pub(crate) cut: Option<String>,
}

impl Tree {
    /// The start of the search that takes or skips each cell of the board.
    pub(crate) fn take_or_skip(graph: &Graph) -> Self {
        let mut tree = Self { calls: Vec::new(), decided: Some((0..graph.edges.len()).collect()) };
        let mut budget = Budget::new(Options::new().node_budget(RECORDED_CALLS));
        // Running out of the budget is expected: the start is all that is shown.
        let _ = cells::search(&graph.crossings(), &mut budget, tree.recorder(graph));
        tree
    }

    /// The start of the search with pruning.
    pub(crate) fn pruned(graph: &Graph, cells: &[Crossing]) -> Self {
        let mut tree = Self { calls: Vec::new(), decided: None };
        let mut budget = Budget::new(Options::new().node_budget(RECORDED_CALLS));
        let _ = pruned::search(cells, &mut budget, tree.recorder(graph));
        tree
    }

    fn recorder(&mut self, graph: &Graph) -> impl FnMut(Event) {
        let (mut levels, mut stack) = (None, Vec::new());
        move |event| match event {
            Event::Called { to_come, placed } => {
                let depth = *levels.get_or_insert(to_come) - to_come;
                stack.truncate(depth);
                let (parent, placement) = (stack.last().copied(), graph.edges_at(placed));
                stack.push(self.calls.len());
                self.calls.push(Call {
                    parent,
                    depth,
                    is_leaf: to_come == 0,
                    placement,
                    cut: None,
                });
            }
            Event::Cut { gain, best } => {
                // At a leaf there is nothing left to cut off.
                if let Some(call) = self.calls.last_mut().filter(|call| !call.is_leaf) {
                    call.cut = Some((gain, best));
                }
            }
        }
    }

    /// The tree as it stands when the search makes the call `current`, folded to a few branches.
    pub(crate) fn until(&self, current: usize) -> Vec<Branch> {
        let way: Vec<_> =
            std::iter::successors(Some(current), |&call| self.calls[call].parent).collect();
        let mut branches: Vec<Branch> = Vec::new();
        let shown = self.shown(&way);
        for (index, &call) in shown.iter().enumerate() {
            let mut ancestors =
                std::iter::successors(self.calls[call].parent, |&up| self.calls[up].parent);
            let parent = ancestors.find_map(|up| shown.iter().position(|&other| other == up));
            let folded = index.checked_sub(1).map_or(0, |before| call - shown[before] - 1);
            let is_current = call == current;
            branches.push(Branch { parent, folded, is_current, ..self.branch(call) });
        }
        let untried = way.iter().filter_map(|call| {
            let taken = &branches[shown.iter().position(|other| other == call)?];
            let mut placement = taken.placement.clone();
            placement.pop();
            (self.decided.is_some() && taken.choice == Choice::Take && taken.folded == 0).then(
                || {
                    let (choice, is_leaf, is_current) = (Choice::Untried, false, false);
                    Branch { choice, placement, is_leaf, is_current, ..taken.clone() }
                },
            )
        });
        let untried: Vec<_> = untried.collect();
        [branches, untried].concat()
    }

    /// The calls to show, in order. `way` leads from the current call up to the first.
    fn shown(&self, way: &[usize]) -> Vec<usize> {
        let made = &self.calls[..=way[0]];
        let ends = made.windows(2).filter(|pair| pair[1].depth <= pair[0].depth).count() + 1;
        let levels = made.iter().map(|call| call.depth + 1).max().unwrap_or(0);
        if self.decided.is_none() && ends.max(levels) <= WHOLE_UP_TO {
            return (0..made.len()).collect();
        }
        let mut shown = vec![0];
        shown.extend(way.iter().take(SHOWN_LEVELS));
        // The branch that the search has just left, and the best placement that it led to.
        let fork = way.iter().take(SHOWN_LEVELS - 1).find_map(|&call| {
            let parent = made[call].parent?;
            Some((0..call).rfind(|&other| made[other].parent == Some(parent))?..call)
        });
        if let Some(left) = fork {
            let rank = |&call: &usize| (made[call].is_leaf, made[call].placement.len());
            shown.push(left.start);
            shown.extend(left.max_by_key(rank));
        }
        shown.sort_unstable();
        shown.dedup();
        shown
    }

    fn branch(&self, call: usize) -> Branch {
        let Call { parent, depth, is_leaf, placement, cut } = &self.calls[call];
        let (choice, edge) = match (parent, &self.decided) {
            (None, _) => (Choice::Start, None),
            (Some(parent), _) if placement.len() > self.calls[*parent].placement.len() => {
                (Choice::Take, placement.last().copied())
            }
            (Some(_), Some(decided)) => (Choice::Skip, Some(decided[depth - 1])),
            (Some(_), None) => (Choice::Pass, None),
        };
        Branch {
            parent: None,
            folded: 0,
            choice,
            edge,
            placement: placement.clone(),
            is_leaf: *is_leaf,
            is_current: false,
            cut: cut.map(|(gain, best)| format!("{} + {gain} ≤ {best}", placement.len())),
        }
    }
}
