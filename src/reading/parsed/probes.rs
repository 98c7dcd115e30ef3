//! A copy of a source in C, C++ or Java that calls its recorder before and after each statement.
//! A debugger could see the same, but takes a millisecond for each line, and is often not there.

use std::ops::Range;

use tree_sitter::Node;

use super::variables::{Role, resolve};
use super::{
    BLOCKS, DECLARATIONS, FUNCTIONS, Family, LOOPS, Parsed, Variable, ancestors, children,
    descendants, field, is, line, spliced,
};

const STATEMENTS: [&str; 7] = [
    "expression_statement",
    "if_statement",
    "switch_statement",
    "return_statement",
    "break_statement",
    "continue_statement",
    "labeled_statement",
];
/// What holds a list of statements, besides a block.
const CASES: [&str; 2] = ["case_statement", "switch_block_statement_group"];

struct Prober<'p> {
    parsed: &'p Parsed<'p>,
    variables: Vec<Variable<'p>>,
    is_java: bool,
}

impl Parsed<'_> {
    /// Every line keeps its number.
    pub fn with_probes(&self) -> String {
        let is_java = self.grammar.family == Family::Java;
        let prober = Prober { parsed: self, variables: self.variables(), is_java };
        let (mut before, mut after) = (Vec::new(), Vec::new());
        let at = |byte: usize, text: String| -> (Range<usize>, String) { (byte..byte, text) };
        for node in self.nodes().filter(|node| !node.has_error()) {
            let (opening, closing) = prober.around(node);
            before.push(at(node.start_byte(), opening));
            after.push(at(node.end_byte(), closing));
            before.extend(prober.list_of_fields(node).map(|it| at(node.end_byte() - 1, it)));
        }
        // Where several meet, an inner statement ends first, and the next one starts last.
        spliced(self.text, after.into_iter().rev().chain(before).collect())
    }
}

impl Prober<'_> {
    /// What goes before a node, and after it.
    fn around(&self, node: Node) -> (String, String) {
        let is_declaration = is(node, &DECLARATIONS);
        if !(is_declaration || is(node, &STATEMENTS) || is(node, &LOOPS)) {
            return Default::default();
        }
        let Some(parent) = node.parent() else { return Default::default() };
        let is_body = parent.kind() == "else_clause"
            || ["body", "consequence", "alternative"]
                .iter()
                .any(|it| field(parent, it) == Some(node));
        let is_constant =
            |it: Node| is(it, &FUNCTIONS) && self.parsed.text(it).starts_with("constexpr");
        let declared = if is_declaration { self.registrations(node) } else { String::new() };
        if parent.kind() == "translation_unit" || parent.kind() == "declaration_list" {
            return (String::new(), declared);
        } else if !(is_body || is(parent, &BLOCKS) || is(parent, &CASES))
            || ancestors(node).any(is_constant)
        {
            return Default::default();
        }
        let ran = if self.is_java { "TilesimRecorder.ran" } else { "tilesim_ran" };
        let looks = if node.kind() == "expression_statement" { self.looks(node) } else { declared };
        let (open, close) = if is_body { ("{", "}") } else { ("", "") };
        (format!("{open}{ran}({});", line(node)), format!("{looks}{close}"))
    }

    fn is_recorded(&self, variable: &Variable) -> bool {
        let Variable { role, declaration, declarator, .. } = *variable;
        if self.is_java {
            return matches!(role, Role::Global | Role::Local);
        }
        // A jump may not pass the making of an object, and a template takes no array of varying size.
        let is_jumped_over = declaration.parent().is_some_and(|parent| {
            is(parent, &CASES)
                || (role == Role::Local && self.parsed.text(parent).contains("goto "))
        });
        let is_varying = |name: Node| {
            let size = resolve(&self.variables, self.parsed.text(name), name.start_byte());
            size.is_some_and(|(_, it)| !self.parsed.text(it.declaration).contains("const"))
        };
        let mut sizes =
            descendants(declarator).filter_map(|it| field(it, "size")).flat_map(descendants);
        matches!(role, Role::Global | Role::Local)
            && !variable.is_alias
            && !is_jumped_over
            && !self.parsed.text(declaration).starts_with("extern")
            && !sizes.any(is_varying)
    }

    fn full_name(&self, variable: &Variable) -> String {
        let function = ancestors(variable.declaration).find(|it| is(*it, &FUNCTIONS));
        match function.and_then(|it| self.parsed.name_of_function(it)) {
            Some(function) => format!("{}:{}", function.replace([' ', '"'], ""), variable.name),
            None => variable.name.to_owned(),
        }
    }

    fn registrations(&self, declaration: Node) -> String {
        let own = self.variables.iter().enumerate().filter(|(_, it)| it.declaration == declaration);
        let register = |(number, variable @ Variable { name, role, .. }): (usize, &Variable)| {
            let has_value =
                ["value", "parameters"].iter().any(|it| field(variable.declarator, it).is_some());
            if self.is_java {
                return if has_value { self.look(declaration, number) } else { String::new() };
            }
            // What a local holds before it is given anything differs from run to run.
            let is_set = has_value || *role == Role::Global || variable.kind.contains('<');
            let (line, full) =
                (if is_set { line(declaration) } else { 0 }, self.full_name(variable));
            format!("tilesim::Watch tilesim_{number}({line}, {number}, \"{full}\", {name});")
        };
        own.filter(|(_, it)| self.is_recorded(it)).map(register).collect()
    }

    fn look(&self, statement: Node, number: usize) -> String {
        let (line, variable) = (line(statement), &self.variables[number]);
        match self.is_java {
            true => format!(
                "TilesimRecorder.look({line}, \"{}\", {});",
                self.full_name(variable),
                variable.name
            ),
            false => format!("tilesim_look({line}, {number});"),
        }
    }

    /// The probes that look at all that a statement may have changed, apart from what its calls did.
    fn looks(&self, statement: Node) -> String {
        let line = line(statement);
        let look = |(target, is_reached): (Node, bool)| {
            let name = self.parsed.text(target);
            let found = resolve(&self.variables, name, target.start_byte());
            Some(match found {
                _ if self.is_java && name == "this" => {
                    format!("TilesimRecorder.touch({line}, this);")
                }
                Some((number, it)) if self.is_recorded(it) && (self.is_java || !is_reached) => {
                    self.look(statement, number)
                }
                Some((_, it)) if self.is_java => {
                    let holder = if it.role == Role::Field { "this" } else { name };
                    format!("TilesimRecorder.touch({line}, {holder});")
                }
                Some((_, it)) if !(it.is_alias || it.role == Role::Field || is_reached) => {
                    return None;
                }
                None if self.is_java || !is_reached => return None,
                _ => format!("tilesim_look_at_all({line});"),
            })
        };
        let mut looks = Vec::from_iter(self.targets(statement).into_iter().filter_map(look));
        looks.dedup();
        looks.concat()
    }

    /// The names through which a statement may write, and whether each leads through a pointer.
    fn targets<'t>(&self, statement: Node<'t>) -> Vec<(Node<'t>, bool)> {
        let written = |node: Node<'t>| match node.kind() {
            "assignment_expression" => Vec::from_iter(field(node, "left")),
            "update_expression" => children(node),
            "binary_expression" if field(node, "operator").is_some_and(|it| it.kind() == ">>") => {
                Vec::from_iter(field(node, "right"))
            }
            "call_expression" | "method_invocation" => {
                let arguments = field(node, "arguments").map(children).unwrap_or_default();
                [arguments, Vec::from_iter(field(node, "function").or(field(node, "object")))]
                    .concat()
            }
            _ => Vec::new(),
        };
        let root = |mut node: Node<'t>| {
            let mut is_reached = false;
            while !is(node, &["identifier", "this"]) {
                let operator = field(node, "operator").map(|it| it.kind());
                is_reached |= operator == Some("->")
                    || (operator == Some("*") && node.kind() == "pointer_expression");
                node = *children(node).first().filter(|_| node.kind() != "lambda_expression")?;
            }
            Some((node, is_reached))
        };
        let is_direct = |node: &Node| {
            let mut within = ancestors(*node).take_while(|it| *it != statement);
            !within.any(|it| is(it, &BLOCKS) || it.kind() == "lambda_expression")
        };
        descendants(statement).flat_map(written).filter(is_direct).filter_map(root).collect()
    }

    /// C++ cannot list the fields of a struct, so each gets a method that does.
    fn list_of_fields(&self, body: Node) -> Option<String> {
        let is_struct = |it: Node| is(it, &["struct_specifier", "class_specifier"]);
        (body.kind() == "field_declaration_list" && body.parent().is_some_and(is_struct))
            .then_some(())?;
        let own = self
            .variables
            .iter()
            .filter(|it| it.role == Role::Field && it.scope == body.byte_range());
        let read =
            |Variable { name, .. }: &Variable| format!("tilesim::field(\"{name}\", this->{name});");
        let reads = String::from_iter(own.filter(|it| !it.is_alias).map(read));
        Some(format!(" public: void tilesim_fields() const {{{reads}}}"))
    }
}
