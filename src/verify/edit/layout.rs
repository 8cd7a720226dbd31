//! Changes to the text that keep its indentation and its line endings.

use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{Dialect, Syntax, is_block, parts};

/// These bytes become this text.
#[derive(Clone)]
pub(super) struct Splice(pub(super) Range<usize>, pub(super) String);

pub(super) fn replace(node: Node<'_>, text: impl Into<String>) -> Splice {
    Splice(node.byte_range(), text.into())
}

/// Says whether they leave each other alone.
pub(super) fn put_in_order(splices: &mut [Splice]) -> bool {
    splices.sort_by_key(|Splice(range, _)| (range.start, range.end));
    splices.is_sorted_by(|one, next| one.0.end <= next.0.start)
}

/// A part of the text, with those of the ordered splices that lie in it.
pub(super) fn spliced(text: &str, part: Range<usize>, splices: &[Splice]) -> String {
    let (mut result, mut at) = (String::new(), part.start);
    for Splice(range, new) in splices {
        if part.start <= range.start && range.end <= part.end {
            result.extend([&text[at..range.start], new]);
            at = range.end;
        }
    }
    result + &text[at..part.end]
}

impl Syntax {
    /// The text from `first` to `last`, indented to stand beside `neighbor`.
    pub(super) fn copied(&self, first: Node<'_>, last: Node<'_>, neighbor: Node<'_>) -> String {
        let [old, new] = [first, neighbor].map(|node| format!("\n{}", self.indent(node)));
        self.text[first.start_byte()..last.end_byte()].replace(&old, &new)
    }

    pub(super) fn before(&self, statement: Node<'_>, code: &str) -> Splice {
        let (start, separator) = (statement.start_byte(), self.separator(statement));
        if statement.parent().is_some_and(is_block) {
            Splice(start..start, format!("{code}{separator}"))
        } else {
            replace(statement, format!("{{ {code} {} }}", self.text(statement)))
        }
    }

    pub(super) fn after(&self, statement: Node<'_>, code: &str) -> Splice {
        let line_end = self.line_end(statement).filter(|_| self.starts_line(statement));
        let end = line_end.unwrap_or(statement.end_byte());
        if statement.parent().is_some_and(is_block) {
            Splice(end..end, format!("{}{code}", self.separator(statement)))
        } else {
            replace(statement, format!("{{ {} {code} }}", self.text(statement)))
        }
    }

    /// Takes out the statements from `first` to `last`, and their lines if they have those alone.
    pub(super) fn removal(&self, first: Node<'_>, last: Node<'_>) -> Splice {
        let block = first.parent().filter(|&parent| is_block(parent)).map(parts);
        let is_all = |block: Vec<_>| block.first() == Some(&first) && block.last() == Some(&last);
        let filler = match self.dialect {
            Dialect::Python if block.clone().is_some_and(is_all) => "pass",
            _ if block.is_none() => "{}",
            _ => "",
        };
        let line_start = first.start_byte().checked_sub(self.separator(first).len());
        match line_start.zip(self.line_end(last)) {
            Some((start, end)) if filler.is_empty() && self.starts_line(first) => {
                Splice(start..end, String::new())
            }
            _ => Splice(first.start_byte()..last.end_byte(), filler.into()),
        }
    }

    /// What stands between this statement and a new neighbor.
    pub(super) fn separator(&self, statement: Node<'_>) -> String {
        let before = &self.text[..statement.start_byte() - statement.start_position().column];
        match self.dialect {
            _ if self.starts_line(statement) => {
                let ending = if before.ends_with("\r\n") { "\r\n" } else { "\n" };
                format!("{ending}{}", self.indent(statement))
            }
            Dialect::Python => "; ".into(),
            _ => " ".into(),
        }
    }

    fn indent(&self, node: Node<'_>) -> &str {
        let line = &self.text[node.start_byte() - node.start_position().column..node.start_byte()];
        &line[..line.len() - line.trim_start().len()]
    }

    fn starts_line(&self, node: Node<'_>) -> bool {
        self.indent(node).len() == node.start_position().column
    }

    /// The end of the node's last line, if at most a comment follows it there.
    fn line_end(&self, node: Node<'_>) -> Option<usize> {
        let rest = self.text[node.end_byte()..].lines().next().unwrap_or_default();
        let code = rest.trim_start();
        (code.is_empty() || code.starts_with('#') || code.starts_with("//"))
            .then(|| node.end_byte() + rest.len())
    }
}
