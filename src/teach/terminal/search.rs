//! A backtracker's tables and its tree, as text.

use super::key::Key;
use crate::base::messages::{Language, Say};
use crate::formats::write::text::wrapped;
use crate::teach::graph::{EdgeId, Graph};
use crate::teach::lesson::tree::{Branch, Choice};

pub(super) fn tables(graph: &Graph, placement: &[EdgeId], language: Language) -> String {
    let used: Vec<_> = placement.iter().flat_map(|&edge| graph.edges[edge].ends()).collect();
    let entry = |id: usize| match &graph.nodes[id].name {
        name if used.contains(&id) => format!("[{name}]"),
        name => name.clone(),
    };
    let [lefts, rights] = [0..graph.left_len(), graph.left_len()..graph.nodes.len()]
        .map(|side| wrapped(&side.map(entry).collect::<Vec<_>>().join(" "), "  "));
    format!("{lefts}\n{rights}\n  {}", Key::InUse.say(language))
}

/// A line for each call, indented under its parent.
pub(super) fn tree(graph: &Graph, branches: &[Branch], language: Language) -> String {
    let mut lines = Vec::new();
    let mut stack = vec![(0, String::from("  "))];
    while let Some((index, mut indent)) = stack.pop() {
        let branch = &branches[index];
        if branch.folded > 0 {
            lines.push(format!("{indent}{}", Key::Folded { calls: branch.folded }.say(language)));
            indent += "  ";
        }
        let words: Vec<_> = label(graph, branch).map(|key| key.say(language)).collect();
        lines.push(format!("{indent}{}", words.join("   ")));
        let children = (0..branches.len()).filter(|&child| branches[child].parent == Some(index));
        stack.extend(children.rev().map(|child| (child, format!("{indent}  "))));
    }
    lines.join("\n")
}

fn label(graph: &Graph, branch: &Branch) -> impl Iterator<Item = Key> {
    let choice = match (branch.choice, branch.edge.map(|edge| graph.edges[edge].cell)) {
        (Choice::Take, Some(cell)) => Key::Take { cell },
        (Choice::Skip, Some(cell)) => Key::Skip { cell },
        (Choice::Untried, Some(cell)) => Key::Untried { cell },
        (Choice::Start, _) => Key::Start,
        _ => Key::Pass,
    };
    let placed = branch.is_leaf.then_some(Key::Placed { count: branch.placement.len() });
    let cut = branch.cut.clone().map(|sum| Key::Cut { sum });
    [Some(choice), placed, cut, branch.is_current.then_some(Key::Now)].into_iter().flatten()
}
