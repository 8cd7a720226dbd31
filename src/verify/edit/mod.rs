//! The small edits that may repair a program, the likeliest first. It knows source code, and
//! nothing of running it.

mod expressions;
mod layout;
mod statements;
pub(crate) mod switchboard;
mod syntax;
#[cfg(test)]
mod tests;
pub(crate) mod traced;

use std::collections::{BTreeMap, HashSet};

use tree_sitter::Node;

use self::layout::Splice;
pub(crate) use self::syntax::{Dialect, Syntax};
use self::syntax::{descendants, function_of};

/// The ways to edit one node. Each way is one or more splices.
type Ways = Vec<Vec<Splice>>;
type Kind = fn(&Syntax, Node<'_>) -> Ways;

/// Every kind of edit, for all languages, after its cost. The cheapest edits are tried first.
const KINDS: [(u32, Kind); 20] = [
    (0, expressions::move_boundary),
    (0, statements::delete_output),
    (0, expressions::avoid_pitfall),
    (1, expressions::take_opposite),
    (1, expressions::other_function),
    (1, statements::add_undo),
    (1, statements::drop_else),
    (1, statements::prepare_search),
    (2, expressions::step_number),
    (2, expressions::enlarge_table),
    (2, expressions::look_up_argument),
    (2, statements::move_nearby),
    (2, statements::save_best_first),
    (3, statements::add_skipping_call),
    (3, statements::delete),
    (2, expressions::drop_part),
    (4, statements::add_missing_word),
    (4, expressions::shift_index),
    (5, expressions::exchange_operands),
    // There are many of these, and some pass by accident.
    (6, expressions::other_variable),
];

/// A line with one of these reads the board, where a fault would seldom let the sample pass.
const READING: [&str; 7] = ["input", "stdin", "scanf", "cin", "read", ".next", "System.in"];

#[derive(Clone)]
pub(crate) struct Edit {
    /// From 1.
    pub(crate) line: usize,
    cost: u32,
    splices: Vec<Splice>,
}

impl Edit {
    pub(crate) fn applied_to(&self, source: &Syntax) -> String {
        layout::spliced(&source.text, 0..source.text.len(), &self.splices)
    }
}

/// Edits that are the same mistake in several places.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Likeness<'a> {
    /// The same change in the same code, as in an index that is tested, set and cleared.
    Text { code: &'a str, offset: usize },
    /// The same node in functions of one shape, as when each color has its own.
    Twins { shape: String, node: usize },
    /// The lengths of all tables, as when each direction has one that is too short.
    Lengths,
}

pub(crate) fn edits(source: &Syntax) -> Vec<Edit> {
    let mut edits = Vec::new();
    let mut alike: BTreeMap<_, Vec<Edit>> = BTreeMap::new();
    for node in descendants(source.root()) {
        let mut own = Vec::new();
        for (kind, &(cost, ways)) in KINDS.iter().enumerate() {
            let ways = ways(source, node).into_iter().enumerate();
            own.extend(ways.map(|(way, splices)| ((kind, way), cost, splices)));
        }
        if own.is_empty() {
            continue;
        }
        let (remoteness, likenesses) = (remoteness(source, node), likenesses(source, node));
        for (way, cost, splices) in own {
            let edit =
                Edit { line: node.start_position().row + 1, cost: cost + remoteness, splices };
            for likeness in &likenesses {
                alike.entry((way, likeness.clone())).or_default().push(edit.clone());
            }
            edits.push(edit);
        }
    }
    let groups = alike.into_iter().filter(|(_, group)| group.len() > 1);
    edits.extend(groups.map(|((_, likeness), group)| Edit {
        line: group[0].line,
        // A twin is a copy, so a fault is as likely in both as in one.
        cost: group[0].cost + u32::from(!matches!(likeness, Likeness::Twins { .. })),
        splices: group.into_iter().flat_map(|edit| edit.splices).collect(),
    }));
    edits.sort_by_key(|edit| edit.cost);
    let mut seen = HashSet::from([source.text.clone()]);
    edits.retain_mut(|edit| {
        layout::put_in_order(&mut edit.splices) && seen.insert(edit.applied_to(source))
    });
    edits
}

/// Every edit of a C program, for the benchmark that measures the judge's cases.
#[must_use]
pub fn edited_c(text: &str) -> Vec<String> {
    let edited =
        |source: Syntax| edits(&source).iter().map(|edit| edit.applied_to(&source)).collect();
    Syntax::parse(Dialect::C, text.into()).map(edited).unwrap_or_default()
}

/// Most faults are in the recursive function, and most others in what it calls.
fn remoteness(source: &Syntax, node: Node<'_>) -> u32 {
    let line = source.text.lines().nth(node.start_position().row).unwrap_or_default();
    match function_of(node) {
        Some(function) if source.is_recursive(function) => 0,
        _ if READING.iter().any(|word| line.contains(word)) => 4,
        Some(function) if source.name_of(function) != "main" => 1,
        _ => 2,
    }
}

fn likenesses<'a>(source: &'a Syntax, node: Node<'_>) -> Vec<Likeness<'a>> {
    let around =
        node.parent().filter(|_| !expressions::is_table_size(source, node)).unwrap_or(node);
    let offset = node.start_byte() - around.start_byte();
    let twins = function_of(node).and_then(|function| {
        let node = descendants(function).iter().position(|&other| other == node)?;
        Some(Likeness::Twins { shape: function.to_sexp(), node })
    });
    let lengths = expressions::is_table_size(source, node).then_some(Likeness::Lengths);
    let text = Likeness::Text { code: source.text(around), offset };
    twins.into_iter().chain([text]).chain(lengths).collect()
}
