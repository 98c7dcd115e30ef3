//! The variables that a source declares, and where each can be seen.

use std::collections::HashMap;
use std::ops::Range;

use tree_sitter::Node;

use super::{
    DECLARATIONS, FUNCTIONS, Family, LOOPS, Parsed, ancestors, children, declared_name,
    descendants, field, is,
};

pub struct Variable<'t> {
    pub name: &'t str,
    /// Two variables of one type can stand for each other. In Python it says how the name is used,
    /// and is empty if it never is.
    pub kind: String,
    pub role: Role,
    /// Whether writing to it may change another variable.
    pub is_alias: bool,
    /// The bytes in which its name means it.
    pub scope: Range<usize>,
    pub declaration: Node<'t>,
    pub declarator: Node<'t>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Global,
    Local,
    /// A parameter, or the variable of a loop.
    Passing,
    /// Of an object.
    Field,
}

/// The variable that a name means at this byte, with its position among all.
pub fn resolve<'v, 't>(
    variables: &'v [Variable<'t>],
    name: &str,
    at: usize,
) -> Option<(usize, &'v Variable<'t>)> {
    let seen =
        variables.iter().enumerate().filter(|(_, it)| it.name == name && it.scope.contains(&at));
    seen.min_by_key(|(_, it)| it.scope.len())
}

impl Parsed<'_> {
    pub(super) fn variables(&self) -> Vec<Variable<'_>> {
        if self.grammar.family == Family::Python {
            return self.python_variables();
        }
        let others = ["field_declaration", "parameter_declaration", "formal_parameter"];
        let ranges = ["for_range_loop", "enhanced_for_statement"];
        let declarations = self
            .nodes()
            .filter(|it| is(*it, &DECLARATIONS) || is(*it, &others) || is(*it, &ranges));
        declarations.flat_map(|declaration| self.declared_by(declaration)).collect()
    }

    fn declared_by<'t>(&'t self, declaration: Node<'t>) -> Vec<Variable<'t>> {
        let mut declarators = Vec::from_iter(
            declaration.children_by_field_name("declarator", &mut declaration.walk()),
        );
        declarators.extend(field(declaration, "name"));
        let Some((role, scope)) = self.scope_of(declaration) else { return Vec::new() };
        let base = field(declaration, "type").map_or("", |it| self.text(it));
        let variables = |declarator: Node<'t>| {
            let bare =
                field(declarator, "declarator").filter(|_| declarator.kind() == "init_declarator");
            let bare = bare.unwrap_or(declarator);
            let name = field(bare, "name").or_else(|| declared_name(bare));
            let before_value = field(bare, "value").map_or(bare.end_byte(), |it| it.start_byte());
            let form = &self.text[bare.start_byte()..before_value];
            let ranks = form.matches('[').count();
            let is_array_parameter = role == Role::Passing && ranks > 0;
            let bound = descendants(bare).find(|it| it.kind() == "structured_binding_declarator");
            let names = bound.map_or_else(|| Vec::from_iter(name), children);
            let is_pointer = form.starts_with('*');
            let kind = format!("{base}{}{}", if is_pointer { "*" } else { "" }, "[]".repeat(ranks));
            let start = if role == Role::Local { declarator.end_byte() } else { scope.start };
            Vec::from_iter(names.into_iter().map(|name| Variable {
                name: self.text(name),
                kind: if bound.is_some() { "int".to_owned() } else { kind.clone() },
                role: if bound.is_some() { Role::Passing } else { role },
                is_alias: is_pointer || form.starts_with('&') || is_array_parameter,
                scope: start..scope.end,
                declaration,
                declarator,
            }))
        };
        declarators.into_iter().filter(|it| !is_prototype(*it, role)).flat_map(variables).collect()
    }

    fn scope_of(&self, declaration: Node) -> Option<(Role, Range<usize>)> {
        let parent = declaration.parent()?;
        let has_word = |word: &str| {
            let head = field(declaration, "type").map_or(0, |it| it.start_byte());
            self.text.get(declaration.start_byte()..head).is_some_and(|it| it.contains(word))
        };
        Some(match declaration.kind() {
            "for_range_loop" | "enhanced_for_statement" => {
                (Role::Passing, declaration.byte_range())
            }
            "parameter_declaration" | "formal_parameter" => {
                let is_owner = |it: &Node| field(*it, "body").is_some() || is(*it, &DECLARATIONS);
                (Role::Passing, ancestors(declaration).find(is_owner)?.byte_range())
            }
            "field_declaration" if self.grammar.family == Family::Java && has_word("static") => {
                (Role::Global, parent.byte_range())
            }
            "field_declaration" => (Role::Field, parent.byte_range()),
            _ if is(parent, &LOOPS) => (Role::Passing, parent.byte_range()),
            _ if ancestors(declaration)
                .any(|it| is(it, &FUNCTIONS) || it.kind() == "lambda_expression") =>
            {
                (Role::Local, parent.byte_range())
            }
            _ => (Role::Global, declaration.end_byte()..parent.end_byte()),
        })
    }

    fn python_variables(&self) -> Vec<Variable<'_>> {
        let bound = |node: Node<'_>| match node.kind() {
            "assignment" | "for_statement" | "for_in_clause" => Some("left"),
            "function_definition" | "lambda" => Some("parameters"),
            _ => None,
        };
        let (mut variables, mut uses) = (Vec::<Variable>::new(), HashMap::<_, Vec<_>>::new());
        for name in self.nodes().filter(|it| it.kind() == "identifier") {
            uses.entry(self.text(name)).or_default().push(name);
        }
        for declaration in self.nodes() {
            let Some(targets) = bound(declaration).and_then(|it| field(declaration, it)) else {
                continue;
            };
            let is_scope = |it: &Node| is(*it, &FUNCTIONS) || it.kind().ends_with("comprehension");
            let scope = ancestors(targets).find(is_scope).unwrap_or(self.tree.root_node());
            let is_bound = |it: &Node| {
                let mut within = ancestors(*it).take_while(|above| *above != declaration);
                it.kind() == "identifier"
                    && !within.any(|above| is(above, &["subscript", "attribute"]))
            };
            for declarator in descendants(targets).filter(is_bound) {
                let name = self.text(declarator);
                if variables.iter().any(|it| it.name == name && it.scope == scope.byte_range()) {
                    continue;
                }
                let uses = uses[name]
                    .iter()
                    .copied()
                    .filter(|it| scope.byte_range().contains(&it.start_byte()));
                let depth = |it: Node| {
                    let chain = std::iter::successors(Some(it), |inner| {
                        let is_holder = |outer: &Node| outer.child(0) == Some(*inner);
                        inner
                            .parent()
                            .filter(|it| is(*it, &["subscript", "attribute"]) && is_holder(it))
                    });
                    chain.count().min(3)
                };
                variables.push(Variable {
                    name,
                    kind: uses
                        .filter(|it| *it != declarator)
                        .map(depth)
                        .max()
                        .map_or(String::new(), |it| it.to_string()),
                    role: if scope.parent().is_some() { Role::Local } else { Role::Global },
                    is_alias: false,
                    scope: scope.byte_range(),
                    declaration,
                    declarator,
                });
            }
        }
        variables
    }
}

/// `vector<int> sizes(n);` is parsed as one too, and differs in that its parameters are bare names.
fn is_prototype(declarator: Node, role: Role) -> bool {
    let Some(function) = descendants(declarator).find(|it| it.kind() == "function_declarator")
    else {
        return false;
    };
    let parameters = field(function, "parameters").map(children).unwrap_or_default();
    let is_bare_name =
        |it: &Node| matches!(children(*it)[..], [only] if only.kind() == "type_identifier");
    declarator.kind() != "init_declarator"
        && (role != Role::Local || parameters.is_empty())
        && (role == Role::Field || parameters.is_empty() || !parameters.iter().all(is_bare_name))
}
