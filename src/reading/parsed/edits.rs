//! The small changes that may mend a source.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::variables::{Role, resolve};
use super::{
    BLOCKS, FUNCTIONS, Family, LOOPS, Parsed, SIMPLE_STATEMENTS, Variable, ancestors, children,
    descendants, field, is, line,
};
use crate::runner::Edit;

/// The bytes, their new text, and the rarity of such a change.
type Change = (Range<usize>, String, usize);

/// Signs and words that are written for one another.
const MIX_UPS: [(&str, &str, usize); 21] = [
    ("<", "<=", 1),
    (">", ">=", 1),
    ("<", ">", 2),
    ("<=", ">=", 2),
    ("==", "!=", 2),
    ("==", ">=", 2),
    ("==", "<=", 2),
    ("!=", ">", 2),
    ("&&", "||", 2),
    ("and", "or", 2),
    ("in", "not in", 3),
    ("+", "-", 2),
    ("+=", "-=", 3),
    ("+=", "=", 2),
    ("/", "%", 4),
    ("//", "%", 4),
    ("true", "false", 3),
    ("True", "False", 3),
    ("min", "max", 2),
    ("break", "continue", 1),
    ("elif", "if", 2),
];
const NUMBERS: [&str; 3] = ["integer", "number_literal", "decimal_integer_literal"];
const LISTS: [&str; 6] = [
    "argument_list",
    "tuple",
    "expression_list",
    "pattern_list",
    "tuple_pattern",
    "initializer_list",
];
const LIBRARY: [&str; 8] =
    ["fill", "memset", "memcpy", "sort", "copy", "scanf", "printf", "freopen"];
/// How many other variables are tried in the place of one.
const MOST_NAMES: usize = 6;
/// Listing the edits of a longer source would take longer than trying them.
const MOST_BYTES: usize = 1 << 17;

impl Parsed<'_> {
    pub fn edits(&self) -> Vec<Edit> {
        if self.text.len() > MOST_BYTES {
            return Vec::new();
        }
        let (variables, mut seen) = (self.variables(), HashSet::new());
        let changes = |node: Node| {
            let kinds =
                [Self::mix_ups, Self::bounds, Self::swaps, Self::conditions, Self::statements];
            let changes = kinds.iter().flat_map(|kind| kind(self, node));
            Vec::from_iter(changes.chain(self.other_names(node, &variables)))
        };
        let edit = |(bytes, text, rarity): Change| {
            let line = 1 + self.text[..bytes.start].matches('\n').count();
            Edit { line, bytes, text, rarity }
        };
        let is_new = |(bytes, text, _): &Change| {
            self.text[bytes.clone()] != *text && seen.insert((bytes.clone(), text.clone()))
        };
        self.nodes()
            .filter(|node| !node.has_error())
            .flat_map(changes)
            .filter(is_new)
            .map(edit)
            .collect()
    }

    fn mix_ups(&self, node: Node) -> Vec<Change> {
        let is_bracket =
            node.parent().is_some_and(|it| it.kind().ends_with("_list") && !node.is_named());
        let is_of_a_loop =
            node.kind() == "in" && node.parent().is_some_and(|it| it.kind().starts_with("for"));
        if (node.child_count() > 0 && node.kind() != "not in") || is_bracket || is_of_a_loop {
            return Vec::new();
        }
        let pairs = MIX_UPS
            .iter()
            .flat_map(|&(one, other, rarity)| [(one, other, rarity), (other, one, rarity + 1)]);
        let pairs =
            pairs.filter(|(own, other, _)| *own == self.text(node) && self.may_become(node, other));
        let is_declared = |it: Node| it.kind().ends_with("declarator");
        let pairs = pairs.filter(|_| !node.parent().is_some_and(is_declared));
        pairs.map(|(_, other, rarity)| (node.byte_range(), other.to_owned(), rarity)).collect()
    }

    /// One edit that a compiler refuses costs a second build of them all.
    fn may_become(&self, sign: Node, other: &str) -> bool {
        let is_python = self.grammar.family == Family::Python;
        match other {
            "elif" => false,
            "//" | "not in" => is_python,
            "/" => !is_python,
            "+=" if !is_python => sign
                .next_sibling()
                .is_some_and(|it| is(it, &NUMBERS) || it.kind() == "binary_expression"),
            _ => true,
        }
    }

    /// A number or a bound that is off by one, and a sign.
    fn bounds(&self, node: Node) -> Vec<Change> {
        let (text, Some(parent)) = (self.text(node), node.parent()) else { return Vec::new() };
        let at = |new: String, rarity| (node.byte_range(), new, rarity);
        let is_compared = parent.kind() == "comparison_operator"
            || field(parent, "operator")
                .is_some_and(|it| ["<", "<=", ">", ">="].contains(&self.text(it)));
        let is_in_range = parent
            .parent()
            .and_then(|call| field(call, "function"))
            .is_some_and(|it| self.text(it) == "range");
        match (text.parse::<i32>().map(i64::from), &children(node)[..]) {
            (Ok(_), _) if parent.parent().is_some_and(|call| self.text(call).contains(".tie(")) => {
                Vec::new()
            }
            (Ok(number), _) if is(node, &NUMBERS) => {
                // Two minus signs in a row would be one token.
                let is_after_minus = self.text[..node.start_byte()].ends_with('-');
                let others = [(number + 1, 2), (number - 1, 2), (-number, 4)].into_iter();
                others
                    .filter(|(it, _)| *it >= 0 || !is_after_minus)
                    .map(|(it, rarity)| at(it.to_string(), rarity))
                    .collect()
            }
            (_, [inner]) if node.kind().starts_with("unary") || node.kind() == "not_operator" => {
                vec![at(self.text(*inner).to_owned(), 2)]
            }
            (_, [left, right])
                if self.text(*right) == "1"
                    && field(node, "operator").is_some_and(|it| is(it, &["+", "-"])) =>
            {
                vec![at(self.text(*left).to_owned(), 2)]
            }
            _ if node.is_named()
                && (is_compared || is_in_range)
                && !text.contains(['<', '>', '=', '\n']) =>
            {
                let rarity = if is_in_range { 2 } else { 5 };
                vec![at(format!("{text} + 1"), rarity), at(format!("{text} - 1"), rarity)]
            }
            _ => Vec::new(),
        }
    }

    /// Of two neighbours in a list, and of two indices.
    fn swaps(&self, node: Node) -> Vec<Change> {
        fn index(node: Node) -> Option<Node> {
            let inner = field(node, "indices").and_then(|it| it.named_child(0));
            inner.or(field(node, "subscript")).or(field(node, "index"))
        }
        let inner = node.child(0).and_then(index);
        // The arguments of the library's functions are seldom of one type.
        let called = node
            .parent()
            .and_then(|call| field(call, "function"))
            .filter(|_| self.grammar.family.is_c_or_cpp());
        let is_foreign =
            called.is_some_and(|it| it.kind() != "identifier" || LIBRARY.contains(&self.text(it)));
        let items = if is(node, &LISTS) && !is_foreign {
            children(node)
        } else {
            Vec::from_iter(inner.into_iter().chain(index(node)))
        };
        let swap = |&[one, other]: &[Node; 2]| {
            let between = &self.text[one.end_byte()..other.start_byte()];
            let text = [self.text(other), between, self.text(one)].concat();
            (one.start_byte()..other.end_byte(), text, 3)
        };
        items.array_windows().filter(|[one, other]| line(*one) == line(*other)).map(swap).collect()
    }

    /// A part of a condition is dropped, or `if` and `while` change places.
    fn conditions(&self, node: Node) -> Vec<Change> {
        let word = |new: &str| {
            Vec::from_iter(node.child(0).map(|it| (it.byte_range(), new.to_owned(), 2)))
        };
        match node.kind() {
            "if_statement" if field(node, "alternative").is_none() => word("while"),
            "while_statement" if self.grammar.family == Family::Python => word("if"),
            _ if field(node, "operator").is_some_and(|it| is(it, &["and", "or", "&&", "||"])) => {
                children(node)
                    .iter()
                    .map(|kept| (node.byte_range(), self.text(*kept).to_owned(), 2))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// A statement is dropped, moved across an indent, or followed by a way out of its loop.
    fn statements(&self, node: Node) -> Vec<Change> {
        let Some(parent) = node.parent().filter(|_| node.kind().ends_with("_statement")) else {
            return Vec::new();
        };
        let (text, is_python) = (self.text(node), self.grammar.family == Family::Python);
        let (mut changes, margin) = (Vec::new(), self.margin(node));
        if is(node, &SIMPLE_STATEMENTS) && !text.contains('\n') {
            changes.push((node.byte_range(), if is_python { "pass" } else { ";" }.to_owned(), 2));
        }
        let is_last = is(parent, &BLOCKS) && children(parent).last() == Some(&node);
        let is_in_loop =
            ancestors(node).take_while(|it| !is(*it, &FUNCTIONS)).any(|it| is(it, &LOOPS));
        let is_way_out = is(node, &SIMPLE_STATEMENTS[1..]);
        if let Some(margin) = margin.filter(|_| is_last && is_in_loop && !is_way_out) {
            // At the end of a loop's own body, `continue` changes nothing.
            let words = if parent.parent().is_some_and(|it| is(it, &LOOPS)) {
                &["break"][..]
            } else {
                &["break", "continue"]
            };
            let (at, end) = (node.end_byte(), if is_python { "" } else { ";" });
            changes.extend(words.iter().map(|word| (at..at, format!("\n{margin}{word}{end}"), 2)));
        }
        let outer = parent.parent().filter(|it| is_last && !is(*it, &FUNCTIONS));
        let inner =
            node.prev_named_sibling().and_then(|it| field(it, "body").or(field(it, "consequence")));
        let inner = inner.filter(|it| !it.parent().is_some_and(|it| is(it, &FUNCTIONS)));
        for other in outer.into_iter().chain(inner).filter(|_| is_python) {
            if let Some((own, new)) = margin.zip(self.margin(other)) {
                let moved = text.replace(&format!("\n{own}"), &format!("\n{new}"));
                changes.push((
                    node.start_byte() - own.len()..node.end_byte(),
                    format!("{new}{moved}"),
                    2,
                ));
            }
        }
        changes
    }

    /// The spaces before a node that starts its line.
    fn margin(&self, node: Node) -> Option<&str> {
        let before = self.text[..node.start_byte()].rsplit('\n').next()?;
        before.trim().is_empty().then_some(before)
    }

    /// Another variable of the same type, whose name is like this one's or stands near it.
    fn other_names(&self, node: Node, variables: &[Variable]) -> Vec<Change> {
        let (name, at) = (self.text(node), node.start_byte());
        let own = (node.kind() == "identifier").then(|| resolve(variables, name, at)).flatten();
        let is_member =
            |it: Node| ["attribute", "field"].iter().any(|name| field(it, name) == Some(node));
        let Some((_, own)) = own.filter(|_| !node.parent().is_some_and(is_member)) else {
            return Vec::new();
        };
        let statement = ancestors(node)
            .find(|it| it.kind().ends_with("_statement") || it.kind().ends_with("declaration"));
        let nearby =
            statement.iter().flat_map(|it| descendants(*it)).filter(|it| line(*it) == line(node));
        let nearby = HashSet::<_>::from_iter(nearby.map(|it| self.text(it)));
        let distance = |other: &Variable| {
            let (short, long) =
                if name.len() < other.name.len() { (name, other.name) } else { (other.name, name) };
            let is_alike = strsim::levenshtein(name, other.name) <= 1 + short.len() / 3
                || long.starts_with(short)
                || long.ends_with(short);
            let is_twin = line(other.declarator) == line(own.declarator);
            let is_related = is_alike && (long.len() > 1 || is_twin || other.scope == own.scope);
            let signs = [is_related, is_related, is_twin, nearby.contains(other.name)];
            signs.iter().filter(|it| !**it).count()
        };
        let fits = |other: &&Variable| {
            let meant = resolve(variables, other.name, at).map(|(_, it)| it.declarator);
            let is_constant = |it: &Variable| {
                it.role != Role::Passing && self.text(it.declaration).contains("const")
            };
            let is_written = statement.is_some_and(|it| self.text(it).starts_with("cin"))
                || node.next_sibling().is_some_and(|it| is(it, &["=", "+=", "-=", "++", "--"]));
            !(is_written && self.grammar.family != Family::Python && is_constant(other))
                && (other.kind == own.kind || other.kind.is_empty())
                && other.name != name
                && meant == Some(other.declarator)
        };
        let mut others = Vec::from_iter(variables.iter().filter(fits).map(|it| (distance(it), it)));
        others.sort_by_key(|(distance, it)| (*distance, it.declarator.start_byte().abs_diff(at)));
        let change = |(distance, other): (usize, &Variable)| {
            (node.byte_range(), other.name.to_owned(), [1, 2, 3, 4, 8][distance])
        };
        others.into_iter().take(MOST_NAMES).map(change).collect()
    }
}
