//! Edits within one statement.

use tree_sitter::Node;

use super::Ways;
use super::layout::replace;
use super::syntax::{
    Syntax, ancestors, descendants, field, function_of, is_function, is_operation, parts,
};

const COMPARISONS: [&str; 6] = ["<", "<=", ">", ">=", "==", "!="];
const BOUNDARIES: [(&str, &str); 6] =
    [("<", "<="), ("<=", "<"), (">", ">="), (">=", ">"), ("==", ">="), ("==", ">")];

/// Each may have been meant for the other.
const OPPOSITES: [(&str, &str); 19] = [
    ("<", ">"),
    ("<=", ">="),
    ("==", "!="),
    ("in", "not in"),
    ("and", "or"),
    ("&&", "||"),
    ("&", "|"),
    ("+", "-"),
    ("/", "%"),
    ("//", "%"),
    ("<<", ">>"),
    ("++", "--"),
    ("+=", "-="),
    ("+=", "="),
    ("True", "False"),
    ("true", "false"),
    ("min", "max"),
    ("break", "continue"),
    ("return", "continue"),
];

fn each(node: Node<'_>, texts: impl IntoIterator<Item = impl Into<String>>) -> Ways {
    texts.into_iter().map(|text| vec![replace(node, text)]).collect()
}

pub(super) fn move_boundary(_: &Syntax, token: Node<'_>) -> Ways {
    let pairs = BOUNDARIES.iter().filter(|(old, _)| *old == token.kind());
    each(token, pairs.filter(|_| token.parent().is_some_and(is_operation)).map(|&(_, new)| new))
}

pub(super) fn take_opposite(source: &Syntax, token: Node<'_>) -> Ways {
    let text = source.text(token);
    let pairs = OPPOSITES.iter().flat_map(|&(one, other)| [(one, other), (other, one)]);
    let is_word = text != "in" && text.starts_with(char::is_alphabetic);
    let is_token = token.child_count() == 0 || !token.is_named();
    let fits = || is_token && (is_word || token.parent().is_some_and(is_operation));
    each(token, pairs.filter(|&(old, _)| old == text && fits()).map(|(_, new)| new))
}

fn operator(node: Node<'_>) -> &'static str {
    field(node, &["operator", "operators"]).map_or("", |token| token.kind())
}

fn number(source: &Syntax, node: Node<'_>) -> Option<i64> {
    // The body of a `#define` is not parsed.
    let kinds = ["integer", "number_literal", "decimal_integer_literal", "preproc_arg"];
    source
        .text(node)
        .trim()
        .parse::<i32>()
        .ok()
        .filter(|_| kinds.contains(&node.kind()))
        .map(i64::from)
}

pub(super) fn step_number(source: &Syntax, node: Node<'_>) -> Ways {
    let value = number(source, node).filter(|&value| value < 5 || !is_table_size(source, node));
    let others = value.into_iter().flat_map(|value| {
        [value - 1, value + 1].into_iter().chain((value.abs() == 1).then_some(-value))
    });
    let is_term = || node.parent().is_some_and(|parent| ["+", "-"].contains(&operator(parent)));
    each(node, others.filter(|&value| value > 0 || !is_term()).map(|value| value.to_string()))
}

/// The length in a declaration, in `new`, in `[0] * length`, or a large constant that may be one.
pub(super) fn is_table_size(source: &Syntax, node: Node<'_>) -> bool {
    let Some(parent) = node.parent().filter(|_| node.is_named()) else { return false };
    let repeats_list = field(parent, &["left"]).is_some_and(|left| left.kind() == "list");
    field(parent, &["size"]) == Some(node)
        || parent.kind() == "dimensions_expr"
        || repeats_list && field(parent, &["right"]) == Some(node)
        || number(source, node).is_some_and(|value| value >= 8) && function_of(node).is_none()
}

pub(super) fn enlarge_table(source: &Syntax, node: Node<'_>) -> Ways {
    if !is_table_size(source, node) {
        return Vec::new();
    }
    let text = source.text(node);
    let doubled = match number(source, node) {
        Some(length) => (2 * length).to_string(),
        None if is_operation(node) => format!("2 * ({text})"),
        None => format!("(2 * {text})"),
    };
    each(node, [doubled])
}

/// Leaves one operand of two, or what stands after a `not` or a sign, or within `abs`.
pub(super) fn drop_part(source: &Syntax, node: Node<'_>) -> Ways {
    let kinds = ["binary_", "boolean_operator", "unary_", "not_operator"];
    let kept = match source.callee(node) {
        Some("abs") => field(node, &["arguments"]).map(parts).unwrap_or_default(),
        _ if kinds.iter().any(|kind| node.kind().starts_with(kind)) => parts(node),
        _ => Vec::new(),
    };
    let is_comparison = COMPARISONS.contains(&operator(node));
    let is_worth = |&part: &Node<'_>| {
        !is_comparison && (number(source, part).is_none() || node.kind().starts_with("unary"))
    };
    each(node, kept.into_iter().filter(is_worth).map(|part| source.text(part)))
}

/// An argument, an index or a bound that is off by one, or a difference that can be negative.
pub(super) fn shift_index(source: &Syntax, node: Node<'_>) -> Ways {
    let text = source.text(node);
    let difference = match source.callee(node) {
        Some("abs") => field(node, &["arguments"]).and_then(|list| list.named_child(0)),
        _ => Some(node),
    };
    let difference = difference.filter(|&it| {
        operator(it) == "-" && parts(it).iter().all(|&part| number(source, part).is_none())
    });
    let shifted = difference
        .and_then(|it| Some(format!("{} + {} - 1", source.text(it), source.side_name()?)));

    let is_value = node.kind() == "identifier"
        || ["+", "-", "*"].contains(&operator(node))
        || matches!(source.callee(node), Some("len" | "size"));
    let is_used = |parent: Node<'_>| {
        let is_bound = COMPARISONS.contains(&operator(parent));
        (is_bound || is_lookup(parent)) && parent.named_child(0) != Some(node)
            || parent.kind().ends_with("argument_list")
    };
    let steps = (is_value && node.parent().is_some_and(is_used))
        .then(|| [format!("{text} + 1"), format!("{text} - 1")]);
    each(node, shifted.into_iter().chain(steps.into_iter().flatten()))
}

pub(super) fn exchange_operands(source: &Syntax, node: Node<'_>) -> Ways {
    if node.kind() != "argument_list"
        && !["-", "/", "//", "%", "<<", ">>"].contains(&operator(node))
    {
        return Vec::new();
    }
    let exchanged = |pair: &[Node<'_>]| {
        vec![replace(pair[0], source.text(pair[1])), replace(pair[1], source.text(pair[0]))]
    };
    parts(node).windows(2).map(exchanged).collect()
}

/// Code that the language reads otherwise than its writer does.
pub(super) fn avoid_pitfall(source: &Syntax, node: Node<'_>) -> Ways {
    let text = |node| source.text(node);
    let Some(parent) = node.parent() else { return Vec::new() };
    let meant = match (operator(node), &parts(node)[..]) {
        // `go(++count)` leaves the count raised for the next branch.
        (_, &[name]) if parent.kind() == "argument_list" && text(node).contains("++") => {
            format!("{} + 1", text(name))
        }
        // `[[]] * n` is one row n times.
        ("*", &[rows, count]) if rows.kind() == "list" && text(rows).starts_with("[[") => {
            format!(
                "{} for _ in range({})]",
                text(rows).strip_suffix(']').unwrap_or_default(),
                text(count)
            )
        }
        // `a & b == 0` compares first.
        ("&", &[mask, check]) if COMPARISONS.contains(&operator(check)) => {
            let bit = check.child(0).unwrap_or(check);
            format!("({} & {}){}", text(mask), text(bit), &text(check)[text(bit).len()..])
        }
        // `memset` counts bytes.
        (_, &[table, value, _]) if source.callee(parent) == Some("memset") => {
            format!("({0}, {1}, sizeof({0}))", text(table), text(value))
        }
        _ => return Vec::new(),
    };
    each(node, [meant])
}

/// Another function that takes as much, as when a copy still calls its original.
pub(super) fn other_function(source: &Syntax, call: Node<'_>) -> Ways {
    let name = source.callee(call).and(field(call, &["function", "name"]));
    let Some(name) = name else { return Vec::new() };
    let functions = descendants(source.root()).into_iter().filter(|&it| is_function(it));
    let (called, others): (Vec<_>, Vec<_>) =
        functions.partition(|&it| source.name_of(it) == source.text(name));
    let arity = |function| source.parameters(function).len();
    let alike = others.into_iter().filter(|&it| called.iter().any(|&own| arity(own) == arity(it)));
    each(name, alike.map(|function| source.name_of(function)).filter(|&name| name != "main"))
}

/// A search goes on with an index where it should with the entry there, such as a line's owner.
pub(super) fn look_up_argument(source: &Syntax, call: Node<'_>) -> Ways {
    let Some(function) = function_of(call).filter(|_| source.is_recursive_call(call)) else {
        return Vec::new();
    };
    let lookups: Vec<_> = descendants(function).into_iter().filter(|&it| is_lookup(it)).collect();
    let entries_at = |index| {
        let ending = format!("[{}]", source.text(index));
        let entries = lookups.iter().map(|&it| source.text(it)).filter(|it| it.ends_with(&ending));
        each(index, entries)
    };
    field(call, &["arguments"]).into_iter().flat_map(parts).flat_map(entries_at).collect()
}

/// Another name that the function uses in the same way. Names of one length are often a pair.
pub(super) fn other_variable(source: &Syntax, node: Node<'_>) -> Ways {
    let Some(usage) = indices_after(node) else { return Vec::new() };
    let text = source.text(node);
    let nearby = descendants(function_of(node).unwrap_or(source.root())).into_iter();
    let mut others: Vec<_> = nearby
        .filter(|&other| source.text(other) != text && indices_after(other) == Some(usage))
        .collect();
    others.sort_by_key(|other| {
        (other.byte_range().len() != text.len(), other.start_byte().abs_diff(node.start_byte()))
    });
    let mut names = Vec::new();
    for other in others.into_iter().map(|other| source.text(other)) {
        names.extend((!names.contains(&other)).then_some(other));
    }
    each(node, names)
}

/// How many indices follow this use of a variable: 2 for `board` in `board[r][c]`.
fn indices_after(node: Node<'_>) -> Option<usize> {
    let parent = Some(node).filter(|node| node.kind() == "identifier")?.parent()?;
    let is_no_use = ["function", "name", "declarator", "attribute", "field"]
        .iter()
        .any(|&name| field(parent, &[name]) == Some(node));
    let is_listed =
        ["parameter", "global", "dotted"].iter().any(|kind| parent.kind().contains(kind));
    let lookups =
        ancestors(node).take_while(|&it| is_lookup(it) && it.start_byte() == node.start_byte());
    (!is_no_use && !is_listed).then(|| lookups.count())
}

fn is_lookup(node: Node<'_>) -> bool {
    matches!(node.kind(), "subscript" | "subscript_expression" | "array_access")
}
