//! A parsed source file, in words that fit Python, C, C++ and Java alike.

use std::iter::successors;

use tree_sitter::{Node, Parser, Tree};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Python,
    C,
    Cpp,
    Java,
}

impl Dialect {
    pub(crate) fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

pub(crate) struct Syntax {
    pub(crate) dialect: Dialect,
    pub(crate) text: String,
    tree: Tree,
    /// The names of the functions that call themselves.
    recursive: Vec<String>,
}

impl Syntax {
    pub(crate) fn parse(dialect: Dialect, text: String) -> Option<Self> {
        let grammar = match dialect {
            Dialect::Python => tree_sitter_python::LANGUAGE,
            Dialect::C => tree_sitter_c::LANGUAGE,
            Dialect::Cpp => tree_sitter_cpp::LANGUAGE,
            Dialect::Java => tree_sitter_java::LANGUAGE,
        };
        let mut parser = Parser::new();
        parser.set_language(&grammar.into()).ok()?;
        let tree = parser.parse(&text, None)?;
        let source = Self { dialect, text, tree, recursive: Vec::new() };
        let calls = source.recursive_calls(source.root()).into_iter();
        let recursive = calls.filter_map(|call| source.callee(call)).map(Into::into).collect();
        Some(Self { recursive, ..source })
    }

    /// For Python: `a` and `a.b` for `from a import b`, and the names given to `import_module`.
    #[cfg(feature = "cli")]
    pub(crate) fn imports(&self) -> Vec<String> {
        let mut modules = Vec::new();
        for node in descendants(self.root()) {
            if matches!(self.callee(node), Some("import_module" | "__import__")) {
                let name = field(node, &["arguments"]).and_then(|list| list.named_child(0));
                modules.extend(name.map(|it| self.text(it).trim_matches(['"', '\'']).to_owned()));
            } else if node.kind().starts_with("import_") {
                let package = field(node, &["module_name"]).map_or("", |name| self.text(name));
                let dot = if package.is_empty() || package.ends_with('.') { "" } else { "." };
                modules.extend((!dot.is_empty()).then(|| package.to_owned()));
                for name in node.children_by_field_name("name", &mut node.walk()) {
                    let name = self.text(field(name, &["name"]).unwrap_or(name));
                    modules.push(format!("{package}{dot}{name}"));
                }
            }
        }
        modules
    }

    /// For C and C++: whether a type or a macro has `long` alone, which differs between systems.
    pub(crate) fn has_plain_long(&self) -> bool {
        let types = descendants(self.root()).into_iter();
        let types = types.filter(|it| matches!(it.kind(), "sized_type_specifier" | "preproc_arg"));
        types.filter_map(|node| self.text(node).split("//").next()).any(|text| {
            let words: Vec<_> = text.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
            words.iter().filter(|&&word| word == "long").count() == 1 && !words.contains(&"double")
        })
    }

    pub(super) fn root(&self) -> Node<'_> {
        self.tree.root_node()
    }

    pub(super) fn text(&self, node: Node<'_>) -> &str {
        &self.text[node.byte_range()]
    }

    pub(super) fn name_of(&self, function: Node<'_>) -> &str {
        // A C++ lambda goes by the name of the variable that holds it.
        let named = function.parent().filter(|_| function.kind() == LAMBDA).unwrap_or(function);
        let declared = || successors(Some(named), |&node| field(node, &["declarator"])).last();
        field(named, &["name"]).or_else(declared).map_or("", |name| self.text(name))
    }

    /// The name of the function, if this is a call.
    pub(super) fn callee(&self, node: Node<'_>) -> Option<&str> {
        field(node, &["arguments"])?;
        self.text(field(node, &["function", "name"])?).rsplit(['.', ':']).next()
    }

    pub(super) fn is_recursive(&self, function: Node<'_>) -> bool {
        self.recursive.iter().any(|name| name == self.name_of(function))
    }

    /// Whether it is a call of the function that it stands in.
    pub(super) fn is_recursive_call(&self, node: Node<'_>) -> bool {
        self.callee(node)
            .is_some_and(|name| function_of(node).is_some_and(|own| self.name_of(own) == name))
    }

    pub(super) fn recursive_calls<'t>(&self, node: Node<'t>) -> Vec<Node<'t>> {
        descendants(node).into_iter().filter(|&call| self.is_recursive_call(call)).collect()
    }

    pub(super) fn parameters(&self, function: Node<'_>) -> Vec<&str> {
        let mut declarators = successors(Some(function), |&node| field(node, &["declarator"]));
        let list = declarators.find_map(|node| field(node, &["parameters"]));
        let names = list.map(parts).unwrap_or_default().into_iter().filter_map(first_name);
        names.map(|name| self.text(name)).collect()
    }

    /// What the program calls the side of the board, if that is one of the usual names.
    pub(super) fn side_name(&self) -> Option<&str> {
        let mut words = descendants(self.root()).into_iter().map(|node| self.text(node));
        words.find(|word| ["n", "N", "size"].contains(word))
    }

    /// The names to which something within `node` assigns, or to whose entries it does.
    pub(super) fn assigned(&self, node: Node<'_>) -> Vec<&str> {
        let assignments =
            descendants(node).into_iter().filter(|node| node.kind().contains("assignment"));
        let targets = assignments.filter_map(|node| first_name(field(node, &["left"])?));
        targets.map(|name| self.text(name)).collect()
    }
}

const LAMBDA: &str = "lambda_expression";

/// The node and all within it, in the order of the text.
pub(super) fn descendants(node: Node<'_>) -> Vec<Node<'_>> {
    let (mut found, mut waiting) = (Vec::new(), vec![node]);
    while let Some(node) = waiting.pop() {
        found.push(node);
        waiting.extend(node.children(&mut node.walk()).collect::<Vec<_>>().into_iter().rev());
    }
    found
}

pub(super) fn ancestors(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    successors(node.parent(), Node::parent)
}

/// The children, without punctuation and comments.
pub(super) fn parts(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|part| !part.is_extra()).collect()
}

/// The grammars differ in what they call a child.
pub(super) fn field<'t>(node: Node<'t>, names: &[&str]) -> Option<Node<'t>> {
    names.iter().find_map(|name| node.child_by_field_name(name))
}

fn first_name(node: Node<'_>) -> Option<Node<'_>> {
    descendants(node).into_iter().find(|node| node.kind() == "identifier")
}

pub(super) fn is_function(node: Node<'_>) -> bool {
    matches!(node.kind(), "function_definition" | "method_declaration" | LAMBDA)
}

pub(super) fn function_of(node: Node<'_>) -> Option<Node<'_>> {
    ancestors(node).find(|&node| is_function(node))
}

pub(super) fn is_block(node: Node<'_>) -> bool {
    matches!(node.kind(), "block" | "compound_statement" | "module")
}

/// Whether it is a step of the program, and not a block, an import or the like.
pub(super) fn is_statement(node: Node<'_>) -> bool {
    let kind = node.kind();
    let is_declared = kind.ends_with("declaration") && node.parent().is_some_and(is_block);
    let is_no_step =
        ["compound", "import", "global", "nonlocal"].iter().any(|it| kind.starts_with(it));
    is_declared || kind == "for_range_loop" || kind.ends_with("_statement") && !is_no_step
}

/// The statements that an `if`, a loop or a function governs.
pub(super) fn body(node: Node<'_>) -> Vec<Node<'_>> {
    let body = field(node, &["body", "consequence"]).into_iter();
    let statements = body.flat_map(|body| if is_block(body) { parts(body) } else { vec![body] });
    statements.filter(|&node| is_statement(node)).collect()
}

pub(super) fn is_operation(node: Node<'_>) -> bool {
    let kinds =
        ["binary_", "boolean_operator", "comparison_", "update_", "assignment", "augmented"];
    kinds.iter().any(|kind| node.kind().starts_with(kind))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_type_that_is_plain_long_counts_as_one() {
        for (text, is_plain) in [
            ("long n;", true),
            ("int f() { return (unsigned long int) 1 << 40; }", true),
            ("#define mask long\n", true),
            ("#define mask long long // long enough\nunsigned long long n; long double x;", false),
            ("/* a long diagonal */ int too_long; const char *s = \"long\";", false),
        ] {
            for dialect in [Dialect::C, Dialect::Cpp] {
                let source = Syntax::parse(dialect, text.into()).unwrap();
                assert_eq!(source.has_plain_long(), is_plain, "{text}");
            }
        }
    }
}
