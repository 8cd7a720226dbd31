//! Many edits in one source file, since building costs far more than running.
//!
//! A function gets a copy of its body for each edit within it. A number in the environment chooses.

use std::fmt::Write;
use std::ops::RangeInclusive;

use tree_sitter::Node;

use super::Edit;
use super::layout::{Splice, spliced};
use super::syntax::{Dialect, Syntax, descendants, field, function_of, is_block, is_function};

/// The variable that holds the number of the edit.
pub(crate) const SWITCH: &str = "BISHOPS_EDIT";

/// It includes no header, whose names could clash with the program's.
const C_SWITCH: &str = r#"#ifdef __cplusplus
extern "C"
#endif
char *getenv(const char *);
static int bishops_edit(void) {
    static int number = -1;
    const char *digit;
    if (number < 0)
        for (number = 0, digit = getenv("BISHOPS_EDIT"); *digit; digit++) number = 10 * number + *digit - '0';
    return number;
}
"#;
/// A warm JVM can't change its environment, so there the number is a property.
const JAVA_SWITCH: &str = "\nclass BishopsEdit { static final int NUMBER = Integer.parseInt(\
    System.getProperty(\"BISHOPS_EDIT\", System.getenv(\"BISHOPS_EDIT\"))); }\n";

pub(crate) struct Switchboard {
    pub(crate) text: String,
    /// The lines of each copy, with the number of its edit.
    copies: Vec<(RangeInclusive<usize>, usize)>,
}

/// Which of the edits can share a build: those within functions, in a language that is built.
pub(crate) fn switchable(source: &Syntax, edits: &[Edit]) -> Vec<usize> {
    let bodies = bodies(source);
    let is_inside = |splice: &Splice| bodies.iter().any(|&body| holds(body, splice));
    let fits =
        |edit: &Edit| source.dialect != Dialect::Python && edit.splices.iter().all(is_inside);
    (0..edits.len()).filter(|&number| fits(&edits[number])).collect()
}

fn bodies(source: &Syntax) -> Vec<Node<'_>> {
    let functions = descendants(source.root()).into_iter().filter(|&node| is_function(node));
    let outermost = functions.filter(|&function| function_of(function).is_none());
    outermost.filter_map(|function| field(function, &["body"])).filter(|&it| is_block(it)).collect()
}

/// A label of C belongs to its whole function, unless GCC or Clang is told that it is a block's.
fn local_labels(source: &Syntax, body: Node<'_>) -> String {
    let labels = descendants(body).into_iter().filter(|node| node.kind() == "labeled_statement");
    let names = labels.filter_map(|node| field(node, &["label"]));
    let declare = |name| format!(" __label__ {};", source.text(name));
    names.filter(|_| source.dialect.is_c_family()).map(declare).collect::<Vec<_>>().concat()
}

fn holds(body: Node<'_>, Splice(range, _): &Splice) -> bool {
    body.start_byte() < range.start && range.end < body.end_byte()
}

impl Switchboard {
    /// With the edits of these numbers.
    pub(crate) fn new(source: &Syntax, edits: &[Edit], numbers: &[usize]) -> Self {
        let (start, switch, end) = match source.dialect {
            Dialect::Java => ("", "BishopsEdit.NUMBER", JAVA_SWITCH),
            _ => (C_SWITCH, "bishops_edit()", ""),
        };
        let (mut text, mut copies, mut at) = (String::from(start), Vec::new(), 0);
        for body in bodies(source) {
            text.extend([&source.text[at..body.start_byte()], "{\n"]);
            let labels = local_labels(source, body);
            for &number in numbers {
                let splices = &edits[number].splices;
                if splices.iter().any(|splice| holds(body, splice)) {
                    let first_line = text.lines().count() + 1;
                    let copy = spliced(&source.text, body.byte_range(), splices);
                    let _ = writeln!(text, "if ({switch} == {number}) {{{labels} {copy} }} else");
                    copies.push((first_line..=first_line + copy.matches('\n').count(), number));
                }
            }
            text.extend([source.text(body), "}"]);
            at = body.end_byte();
        }
        text.extend([&source.text[at..], end]);
        Self { text, copies }
    }

    /// The edits in whose copies the compiler found an error.
    pub(crate) fn refused(&self, compiler_output: &str) -> Vec<usize> {
        let errors = compiler_output
            .lines()
            .filter(|line| line.contains("error") || line.contains("from here"));
        // The user's file is named without a folder, and a library's header with one.
        let places = errors
            .filter_map(|line| line.split_once(':'))
            .filter(|(file, _)| !file.contains(['/', '\\']));
        let lines: Vec<usize> =
            places.filter_map(|(_, rest)| rest.split(':').next()?.parse().ok()).collect();
        let copies =
            self.copies.iter().filter(|(copy, _)| lines.iter().any(|line| copy.contains(line)));
        copies.map(|&(_, number)| number).collect()
    }
}
