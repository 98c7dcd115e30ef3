//! A solution's source as tree-sitter parses it, and the copies that are made from that.

mod edits;
mod probes;
mod switches;
#[cfg(test)]
mod tests;
pub mod tokens;
mod variables;

use std::ops::Range;

use tree_sitter::{Language, Node, Parser, Tree};
use variables::Variable;

use crate::runner::{Function, Loop};

/// Each language brings its own, so a browser downloads only Python's.
#[derive(Clone, Copy)]
pub struct Grammar {
    pub family: Family,
    pub tables: fn() -> Language,
}

/// The languages that have rules of their own for how a source is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Family {
    Python,
    C,
    Cpp,
    Java,
    JavaScript,
    Other,
}

impl Grammar {
    pub const PYTHON: Self =
        Self { family: Family::Python, tables: || tree_sitter_python::LANGUAGE.into() };
    #[cfg(feature = "native")]
    pub const CPP: Self = Self { family: Family::Cpp, tables: || tree_sitter_cpp::LANGUAGE.into() };
}

impl Family {
    pub fn is_c_or_cpp(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }
}

const FUNCTIONS: [&str; 3] =
    ["function_definition", "method_declaration", "constructor_declaration"];
const LOOPS: [&str; 5] = [
    "for_statement",
    "for_range_loop",
    "enhanced_for_statement",
    "while_statement",
    "do_statement",
];
/// All but the first are ways out.
const SIMPLE_STATEMENTS: [&str; 4] =
    ["expression_statement", "break_statement", "continue_statement", "return_statement"];
const BLOCKS: [&str; 3] = ["block", "compound_statement", "constructor_body"];
const DECLARATIONS: [&str; 2] = ["declaration", "local_variable_declaration"];

pub struct Parsed<'c> {
    text: &'c str,
    grammar: Grammar,
    tree: Tree,
}

impl<'c> Parsed<'c> {
    pub fn new(text: &'c str, grammar: Grammar) -> Self {
        let mut parser = Parser::new();
        parser
            .set_language(&(grammar.tables)())
            .expect("the grammars are of a version that it reads");
        // `x < n && y >= 0` would be read as an assignment to a template. Only the tree's shape matters.
        let plain =
            (grammar.family == Family::Cpp).then(|| text.replace(">=", "!=").replace(">!=", ">>="));
        Self {
            text,
            grammar,
            tree: parser.parse(plain.as_deref().unwrap_or(text), None).expect("nothing cancels it"),
        }
    }

    pub fn functions(&self) -> Vec<Function> {
        let named = |node: Node| {
            let name = self.name_of_function(node)?.to_owned();
            Some(Function { name, lines: line(node)..=last_line(node) })
        };
        self.nodes().filter(|node| is(*node, &FUNCTIONS)).filter_map(named).collect()
    }

    pub fn loops(&self) -> Vec<Loop> {
        let found = |node: Node| {
            let has_end =
                ["condition", "right", "value"].iter().any(|it| field(node, it).is_some());
            let is_counted = node.kind().contains("for") && has_end;
            Loop { lines: line(node)..=last_line(node), is_counted }
        };
        self.nodes().filter(|node| is(*node, &LOOPS)).map(found).collect()
    }

    /// All of them, each before its children.
    fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        descendants(self.tree.root_node())
    }

    fn text(&self, node: Node) -> &'c str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    fn name_of_function(&self, function: Node) -> Option<&'c str> {
        let name = field(function, "name").or_else(|| declared_name(function))?;
        self.text(name).rsplit("::").next()
    }
}

fn is(node: Node, kinds: &[&str]) -> bool {
    kinds.contains(&node.kind())
}

fn field<'t>(node: Node<'t>, name: &str) -> Option<Node<'t>> {
    node.child_by_field_name(name)
}

fn line(node: Node) -> usize {
    node.start_position().row + 1
}

fn last_line(node: Node) -> usize {
    node.end_position().row + 1
}

/// Without comments and punctuation.
fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).filter(|child| !child.is_extra()).collect()
}

/// The node itself comes first.
fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut waiting = vec![node];
    std::iter::from_fn(move || {
        let node = waiting.pop()?;
        waiting.extend(Vec::from_iter(node.children(&mut node.walk())).into_iter().rev());
        Some(node)
    })
}

/// The nearest first, and without the node itself.
fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    std::iter::successors(node.parent(), Node::parent)
}

/// The name in the middle of a declarator of C++, such as `a` in `*a[3] = {}`.
fn declared_name(declarator: Node) -> Option<Node> {
    let inner = |node: &Node<'_>| node.kind() == "reference_declarator";
    let chain = std::iter::successors(Some(declarator), |node| {
        field(*node, "declarator").or_else(|| node.named_child(0).filter(|_| inner(node)))
    });
    chain
        .last()
        .filter(|name| name.kind().ends_with("identifier") || name.kind() == "operator_name")
}

/// The text with other texts in these places, which do not overlap. Those that start at one place
/// keep their order.
pub fn spliced(text: &str, mut changes: Vec<(Range<usize>, String)>) -> String {
    changes.sort_by_key(|(bytes, _)| bytes.start);
    let (mut result, mut done) = (String::new(), 0);
    for (bytes, new) in changes {
        result += text.get(done..bytes.start).unwrap_or_default();
        result += &new;
        done = done.max(bytes.end);
    }
    result + &text[done..]
}
