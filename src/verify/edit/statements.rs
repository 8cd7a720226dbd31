//! Edits that delete, move or add whole statements.

use tree_sitter::Node;

use super::Ways;
use super::layout::{Splice, replace, spliced};
use super::syntax::{
    Dialect, Syntax, ancestors, body, descendants, field, function_of, is_block, is_function,
    is_statement, parts,
};

/// The most statements that move, or are undone, together.
const MAX_RUN: usize = 3;
const SIMPLE: &str = "expression_statement";

/// A token of a statement, and what stands for it in the undo. The first that is found is used.
const UNDOING: [(&str, &str); 16] = [
    ("append", "pop()"),
    ("push_back", "pop_back()"),
    ("add", "remove"),
    ("insert", "erase"),
    ("+=", "-="),
    ("-=", "+="),
    ("++", "--"),
    ("--", "++"),
    ("|=", "^="),
    ("^=", "^="),
    ("True", "False"),
    ("False", "True"),
    ("true", "false"),
    ("false", "true"),
    ("0", "1"),
    ("1", "0"),
];

/// What a language writes for the statements that are added. `@` is a variable.
struct Phrases {
    resets: &'static [&'static str],
    unless_size_one: &'static str,
    leave: &'static str,
    max: &'static str,
}

fn phrases(source: &Syntax) -> Phrases {
    const C: Phrases = Phrases {
        resets: &["@ = 0;", "memset(@, 0, sizeof @);", "for (auto &&it : @) it = 0;"],
        unless_size_one: "if (@ > 1) ",
        leave: "return;",
        max: "max",
    };
    match source.dialect {
        Dialect::C | Dialect::Cpp => C,
        Dialect::Java => Phrases {
            resets: &["@ = 0;", "java.util.Arrays.fill(@, false);"],
            max: "Math.max",
            ..C
        },
        Dialect::Python => Phrases {
            resets: &["@ = 0", "@ = [False] * len(@)"],
            unless_size_one: "if @ > 1: ",
            leave: "return",
            ..C
        },
    }
}

/// A function that has lost its last `return` would not build, or worse.
fn is_movable(node: Node<'_>) -> bool {
    let gives_result = || {
        let last = function_of(node).and_then(|function| body(function).pop());
        node.kind() == "return_statement" && node.named_child_count() > 0 && last == Some(node)
    };
    is_statement(node) && !gives_result()
}

/// The statements of its block before it, and those from it on.
fn neighbors(statement: Node<'_>) -> (Vec<Node<'_>>, Vec<Node<'_>>) {
    let block = statement.parent().filter(|&parent| is_block(parent));
    let statements =
        block.map_or(vec![statement], parts).into_iter().filter(|&it| is_statement(it));
    statements.partition(|other| other.start_byte() < statement.start_byte())
}

/// The statements that it stands in, from the innermost, up to its function.
fn enclosing(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ancestors(node).take_while(|&it| !is_function(it)).filter(|&it| is_statement(it))
}

pub(super) fn delete(source: &Syntax, node: Node<'_>) -> Ways {
    let is_wanted = is_movable(node) && !node.kind().ends_with("declaration");
    Ways::from_iter(is_wanted.then(|| vec![source.removal(node, node)]))
}

pub(super) fn delete_output(source: &Syntax, node: Node<'_>) -> Ways {
    let prints = || ["print", "cout", "puts"].iter().any(|word| source.text(node).contains(word));
    if node.kind() == SIMPLE && prints() { delete(source, node) } else { Vec::new() }
}

/// Past a neighbor, into a neighbor's block, or out of its own. Those after it may go along.
pub(super) fn move_nearby(source: &Syntax, first: Node<'_>) -> Ways {
    if !is_movable(first) {
        return Vec::new();
    }
    let ((earlier, rest), mut ways) = (neighbors(first), Vec::new());
    let simple = rest.iter().take(MAX_RUN).take_while(|it| it.kind() == SIMPLE).count();
    for (index, &last) in rest.iter().enumerate().take(simple.max(1)) {
        let (previous, next) = (earlier.last().copied(), rest.get(index + 1).copied());
        let owner = enclosing(first).next();
        let befores = [previous.or(owner), next.and_then(|next| body(next).first().copied())];
        let afters = [next.or(owner), previous.and_then(|previous| body(previous).pop())];
        let copy = |place| source.copied(first, last, place);
        let befores = befores.into_iter().flatten().map(|place| source.before(place, &copy(place)));
        let afters = afters.into_iter().flatten().map(|place| source.after(place, &copy(place)));
        ways.extend(afters.chain(befores).map(|added| vec![source.removal(first, last), added]));
    }
    ways
}

/// What only the `else` did is always done, such as leaving a cell empty.
pub(super) fn drop_else(source: &Syntax, node: Node<'_>) -> Ways {
    let splice = match (source.dialect, node.kind(), &body(node)[..]) {
        (Dialect::Python, "else_clause", statements @ [first, ..]) => {
            replace(node, source.copied(*first, statements[statements.len() - 1], node))
        }
        (Dialect::Python, "elif", _) => replace(node, "if"),
        (Dialect::C | Dialect::Cpp | Dialect::Java, "else", _) => replace(node, ""),
        _ => return Vec::new(),
    };
    vec![vec![splice]]
}

/// Every call saves the best count, and not only some.
pub(super) fn save_best_first(source: &Syntax, node: Node<'_>) -> Ways {
    let saves = || {
        let compares = node.kind() == "if_statement" || source.text(node).contains("max");
        compares && source.assigned(node).len() == 1 && source.recursive_calls(node).is_empty()
    };
    let function =
        function_of(node).filter(|&it| is_statement(node) && source.is_recursive(it) && saves());
    let top = function.and_then(|function| body(function).first().copied());
    let Some(top) = top else { return Vec::new() };
    let code = source.copied(node, node, top);
    // A save that stood beside the placing of a piece counted that piece itself.
    let uncounted = code.replace(" + 1", "").replace("+1", "");
    [code, uncounted].map(|code| vec![source.before(top, &code)]).into()
}

/// After a recursive call, the opposite of what stands before it.
pub(super) fn add_undo(source: &Syntax, node: Node<'_>) -> Ways {
    if !is_statement(node) || source.recursive_calls(node).is_empty() {
        return Vec::new();
    }
    let marks = neighbors(node).0.into_iter().rev().take(MAX_RUN);
    let undos: Vec<_> = marks.map_while(|mark| undone(source, mark)).collect();
    let runs = (1..=undos.len()).flat_map(|length| undos.windows(length));
    runs.map(|run| vec![source.after(node, &run.join(&source.separator(node)))]).collect()
}

fn undone(source: &Syntax, mark: Node<'_>) -> Option<String> {
    let tokens = descendants(Some(mark).filter(|mark| mark.kind() == SIMPLE)?);
    // Of a plain assignment, only the value is undone.
    let value = tokens.iter().rposition(|token| token.kind() == "=").unwrap_or(0);
    let (token, undo) = UNDOING.into_iter().find_map(|(old, new)| {
        Some((tokens[value..].iter().rfind(|&&token| source.text(token) == old)?, new))
    })?;
    let end = if undo.ends_with(')') { mark.named_child(0)?.end_byte() } else { token.end_byte() };
    Some(spliced(&source.text, mark.byte_range(), &[Splice(token.start_byte()..end, undo.into())]))
}

/// The recursive call once more, for the case that no piece is put down.
pub(super) fn add_skipping_call(source: &Syntax, call: Node<'_>) -> Ways {
    let (true, Some(statement), Some(list)) =
        (source.is_recursive_call(call), enclosing(call).next(), field(call, &["arguments"]))
    else {
        return Vec::new();
    };
    let is_counting = |sum: &Node<'_>| {
        sum.kind().starts_with("binary") && parts(*sum).iter().any(|&it| source.text(it) == "1")
    };
    let counted = call.parent().filter(is_counting).unwrap_or(call);
    let name = &source.text[call.start_byte()..list.start_byte()];
    let mut ways = Vec::new();
    for arguments in skipping_arguments(source, list) {
        let skipping = format!("{name}({arguments})");
        if statement.kind() == SIMPLE {
            let code = spliced(&source.text, statement.byte_range(), &[replace(counted, skipping)]);
            let places = neighbors(statement).1.pop().into_iter().chain(enclosing(statement));
            ways.extend(places.map(|place| vec![source.after(place, &code)]));
        } else {
            let both = format!("{}({}, {skipping})", phrases(source).max, source.text(counted));
            ways.push(vec![replace(counted, both)]);
        }
    }
    ways
}

/// The arguments with one, or all but one, left as the function got them. A lone argument may be
/// any variable.
fn skipping_arguments(source: &Syntax, list: Node<'_>) -> Vec<String> {
    let Some(function) = function_of(list) else { return Vec::new() };
    let (passed, got) = (parts(list), source.parameters(function));
    // Python's `self` is not passed.
    let got = &got[got.len().saturating_sub(passed.len())..];
    let with = |is_kept: &dyn Fn(usize) -> bool| {
        let pairs = passed.iter().zip(got).enumerate();
        let chosen =
            pairs.map(|(at, (&new, &old))| if is_kept(at) { source.text(new) } else { old });
        chosen.collect::<Vec<_>>().join(", ")
    };
    let mut lists: Vec<_> =
        (0..passed.len()).flat_map(|one| [with(&|at| at == one), with(&|at| at != one)]).collect();
    if let [lone] = passed[..] {
        lists.extend(
            super::expressions::other_variable(source, lone)
                .concat()
                .into_iter()
                .map(|Splice(_, name)| name),
        );
    }
    lists
}

/// What the search assigns to is cleared before it starts again, or it does not start on a second
/// color that is not there.
pub(super) fn prepare_search(source: &Syntax, call: Node<'_>) -> Ways {
    let Some(name) = source.callee(call) else { return Vec::new() };
    let is_search =
        |&it: &Node<'_>| is_function(it) && source.name_of(it) == name && source.is_recursive(it);
    let search = descendants(source.root()).into_iter().find(is_search);
    let search = search.filter(|&search| function_of(call) != Some(search));
    let Some((search, statement)) = search.zip(enclosing(call).next()) else { return Vec::new() };
    let resets = |name| phrases(source).resets.iter().map(move |reset| reset.replace('@', name));
    let resets = source.assigned(search).into_iter().flat_map(resets);
    let guard = source.side_name().filter(|_| statement.kind() == SIMPLE).map(|side| {
        replace(
            statement,
            phrases(source).unless_size_one.replace('@', side) + source.text(statement),
        )
    });
    resets.map(|reset| source.before(statement, &reset)).chain(guard).map(|it| vec![it]).collect()
}

/// A `return` at the end of a base case, or Python's `global`.
pub(super) fn add_missing_word(source: &Syntax, node: Node<'_>) -> Ways {
    match body(node)[..] {
        [.., last]
            if node.kind() == "if_statement"
                && last.kind() != "return_statement"
                && function_of(node).is_some_and(|it| source.is_recursive(it)) =>
        {
            vec![vec![source.after(last, phrases(source).leave)]]
        }
        [first, ..] if is_function(node) && source.dialect == Dialect::Python => {
            let names = source.assigned(node).into_iter();
            names.map(|name| vec![source.before(first, &format!("global {name}"))]).collect()
        }
        _ => Vec::new(),
    }
}
