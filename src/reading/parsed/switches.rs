//! One copy of a source in C, C++ or Java that holds many edits, each behind a switch. So a
//! thousand can be tried for the price of one build.

use std::collections::BTreeMap;
use std::ops::Range;

use tree_sitter::Node;

use super::{
    DECLARATIONS, Family, Parsed, SIMPLE_STATEMENTS, ancestors, descendants, field, is, spliced,
};
use crate::runner::Edit;

const START: &str = "/*tilesim edit ";
const END: &str = "/*tilesim end*/";

pub struct Switched {
    pub text: String,
}

/// The smallest part of the source that can be chosen while it runs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Host {
    /// The place between two statements.
    Gap,
    Statement,
    Condition,
    Value,
    /// The word of an `if` that may become a `while`, with the byte at which its condition ends.
    Keyword(usize),
}

impl Parsed<'_> {
    /// With those of the numbered edits that can be put behind a switch.
    pub fn with_switches<'e>(
        &self,
        edits: impl IntoIterator<Item = (usize, &'e Edit)>,
    ) -> Switched {
        let switch =
            if self.grammar.family == Family::Java { "TilesimScreen.edit" } else { "tilesim_edit" };
        let mut hosted = BTreeMap::<_, Vec<_>>::new();
        for (number, edit) in edits {
            if let Some((bytes, host)) = self.host_of(edit) {
                hosted.entry((bytes.start, bytes.end, host)).or_default().push((number, edit));
            }
        }
        let (mut changes, mut done) = (Vec::<(Range<usize>, String)>::new(), 0);
        for ((start, end, host), edits) in hosted {
            if start < done {
                continue;
            }
            done = end;
            let choice = |(number, Edit { bytes, text, .. }): &(usize, &Edit)| {
                let code =
                    [&self.text[start..bytes.start], text, &self.text[bytes.end..end]].concat();
                let choice = match host {
                    Host::Gap | Host::Statement => {
                        format!("if ({switch} == {number}) {{ {code}\n}} else")
                    }
                    Host::Condition => format!("{switch} == {number} ? !!({code}) :"),
                    Host::Value => format!("{switch} == {number} ? ({code}) :"),
                    Host::Keyword(_) => format!("{switch} == {number} ||"),
                };
                format!("\n{START}{number}*/ {choice} {END}\n")
            };
            let (choices, own) =
                (String::from_iter(edits.iter().map(choice)), &self.text[start..end]);
            changes.push((
                start..end,
                match host {
                    Host::Gap | Host::Statement => format!("{{{choices}{{ {own}\n}}}}"),
                    Host::Condition => format!("({choices}!!({own}))"),
                    Host::Value => format!("({choices}({own}))"),
                    Host::Keyword(_) => format!(
                        "for (int tilesim_{start} = 0; ({choices} tilesim_{start}++ == 0) && "
                    ),
                },
            ));
            if let Host::Keyword(after) = host {
                changes.push((after..after, ";)".to_owned()));
            }
        }
        // The end of a condition comes before a statement that starts right there.
        changes.sort_by_key(|(bytes, _)| bytes.end);
        Switched { text: spliced(self.text, changes) }
    }

    fn host_of(&self, edit: &Edit) -> Option<(Range<usize>, Host)> {
        if edit.bytes.is_empty() {
            return Some((edit.bytes.clone(), Host::Gap));
        }
        let own =
            self.tree.root_node().descendant_for_byte_range(edit.bytes.start, edit.bytes.end)?;
        if own.kind() == "if" {
            let statement = own.parent()?;
            let leaves = descendants(statement).any(|it| is(it, &["break", "continue"]));
            let end = field(statement, "condition")?.end_byte();
            return (!leaves).then_some((own.byte_range(), Host::Keyword(end)));
        }
        [own]
            .into_iter()
            .chain(ancestors(own))
            .find_map(|node| Some((node.byte_range(), self.as_host(node)?)))
    }

    fn as_host(&self, node: Node) -> Option<Host> {
        let parent = node.parent()?;
        let is_field = |of: Node, name: &str, node: Node| field(of, name) == Some(node);
        let is_tested = |it: Node| {
            let owner = it.parent().filter(|owner| owner.kind().ends_with("_statement"));
            owner.is_some_and(|owner| {
                owner.kind() != "switch_statement" && is_field(owner, "condition", it)
            })
        };
        let is_bracketed = |it: Node| is(it, &["condition_clause", "parenthesized_expression"]);
        let is_item = is(parent, &["initializer_list", "array_initializer"]);
        let is_list = is(node, &["initializer_list", "array_initializer", "argument_list"]);
        let is_value = parent.kind().ends_with("declarator") && is_field(parent, "value", node);
        let declaration = || {
            ancestors(node).find(|it| {
                is(*it, &DECLARATIONS)
                    || it.kind().ends_with("_statement")
                    || it.kind() == "field_declaration"
            })
        };
        match () {
            () if !node.is_named() => None,
            () if is(node, &SIMPLE_STATEMENTS) => Some(Host::Statement),
            () if is_bracketed(parent) && is_tested(parent) => Some(Host::Condition),
            () if is_tested(node) && !is_bracketed(node) => Some(Host::Condition),
            () if (is_item || is_value) && !is_list => {
                // A constant may be the size of an array, and C wants a global's value as it compiles.
                let declaration = declaration().filter(|it| !it.kind().ends_with("_statement"))?;
                let head = &self.text[declaration.start_byte()..parent.start_byte()];
                let is_constant = is_value && (head.contains("const") || head.contains("final"));
                (!is_constant && !head.contains("constexpr")).then_some(Host::Value)
            }
            () => None,
        }
    }
}

impl Switched {
    /// Those that it holds, in no particular order.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.text.lines().filter_map(number_at_start)
    }

    /// The edits that stand on these lines of it, which a compiler has refused.
    pub fn edits_on(&self, lines: impl IntoIterator<Item = usize>) -> Vec<usize> {
        let mut open = None;
        let owners = Vec::from_iter(self.text.lines().map(|line| {
            let owner = number_at_start(line).or(open);
            open = owner.filter(|_| !line.ends_with(END));
            owner
        }));
        lines.into_iter().filter_map(|line| *owners.get(line.checked_sub(1)?)?).collect()
    }
}

fn number_at_start(line: &str) -> Option<usize> {
    line.strip_prefix(START)?.split_once('*')?.0.parse().ok()
}
