//! The inputs that succeeded, and the script that `:save` makes of them.
//!
//! Three things differ between a session and a script. A script has no bare values. Its paths
//! start from its own folder. And it cannot define a function again, so each definition that a
//! saved statement still needs gets a name of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::interpreter::{Effect, Meaning, Reference};
use crate::source::{Sources, Span};
use crate::syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{string_literal, tokens};

#[derive(Default)]
pub struct Transcript {
    inputs: Vec<Vec<Entry>>,
    /// The first input since the last `:reset`.
    start: usize,
}

#[derive(Clone, Copy)]
pub struct Bookmark {
    start: usize,
    end: usize,
}

/// One top-level statement, with its comments.
#[derive(Default)]
struct Entry {
    text: String,
    /// The function's name and how many parameters it has.
    defines: Option<(String, usize)>,
    /// Each name that means a function of the user's, or would if there were one; and whether it does.
    names: Vec<(Range<usize>, bool)>,
    /// The path arguments of its `load`s, and the files that they mean.
    paths: Vec<(Range<usize>, PathBuf)>,
    /// Each `_`, and the value that it had.
    literals: Vec<(Range<usize>, String)>,
}

impl Transcript {
    pub fn mark(&self) -> Bookmark {
        Bookmark { start: self.start, end: self.inputs.len() }
    }

    pub fn return_to(&mut self, mark: Bookmark) {
        self.inputs.truncate(mark.end);
        self.start = mark.start;
    }

    pub fn reset(&mut self) {
        self.start = self.inputs.len();
    }

    /// Keeps the statements that a script needs, and says whether any of them changes the state.
    pub fn record(
        &mut self,
        statements: &[Statement],
        references: &[Reference],
        sources: &Sources,
    ) -> bool {
        let (mut entries, mut most) = (Vec::new(), Effect::None);
        for statement in statements {
            let references = within(references, statement.span);
            let effect = effect(statement, references);
            if effect > Effect::None {
                entries.push(Entry::new(statement, references, sources));
            }
            most = most.max(effect);
        }
        self.inputs.push(entries);
        most == Effect::Changes
    }

    /// For what no script can do, so that it is at least not lost.
    pub fn comment(&mut self, text: &str) {
        let text = text.lines().map(|line| format!("# {line}\n")).collect();
        self.inputs.push(vec![Entry { text, ..Entry::default() }]);
    }

    pub fn script(&self, relocate: &dyn Fn(&Path) -> PathBuf) -> String {
        let mut versions = Versions::default();
        for input in &self.inputs[self.start..] {
            versions.add_input(input);
        }
        versions.write(relocate)
    }
}

pub fn within(references: &[Reference], span: Span) -> &[Reference] {
    let before = |offset| {
        references.partition_point(|it| (it.span.source, it.span.start()) < (span.source, offset))
    };
    &references[before(span.start())..before(span.end())]
}

/// The most that a statement may do.
fn effect(statement: &Statement, references: &[Reference]) -> Effect {
    let of = |reference: &Reference| match reference.meaning {
        Meaning::Builtin { builtin, .. } => builtin.effect,
        Meaning::OwnFunction | Meaning::CalledVariable | Meaning::Change => Effect::Changes,
        Meaning::Path(_) | Meaning::LastValue(_) | Meaning::Choice => Effect::None,
    };
    let most = references.iter().map(of).fold(Effect::None, Effect::max);
    match statement.kind {
        StatementKind::Action { .. } | StatementKind::Expression(_) => most,
        _ if is_choice(references) => most,
        _ => Effect::Changes,
    }
}

fn is_choice(references: &[Reference]) -> bool {
    references.iter().any(|reference| matches!(reference.meaning, Meaning::Choice))
}

impl Entry {
    fn new(statement: &Statement, references: &[Reference], sources: &Sources) -> Self {
        let source = &sources[statement.span.source];
        let is_value = match &statement.kind {
            StatementKind::Expression(Expr { kind: ExprKind::Call(_), .. }) => {
                matches!(references[0].meaning, Meaning::Builtin { builtin, .. } if builtin.effect == Effect::None)
            }
            StatementKind::Expression(_) => true,
            _ => is_choice(references),
        };
        let (opening, span, closing) = match is_value {
            true => ("if true { let _ = ", statement.span, " }"),
            false => ("", with_comments(statement.span, &source.text), ""),
        };
        let mut entry =
            Self { text: [opening, sources.text(span), closing].concat(), ..Self::default() };
        for Reference { span: written, meaning } in references {
            let start = opening.len() + written.start() - span.start();
            let bytes = start..start + written.bytes().len();
            match meaning {
                Meaning::OwnFunction => entry.names.push((bytes, true)),
                Meaning::Builtin { can_be_hidden: true, .. } | Meaning::CalledVariable => {
                    entry.names.push((bytes, false))
                }
                Meaning::Builtin { .. } | Meaning::Change | Meaning::Choice => {}
                Meaning::LastValue(literal) => entry.literals.push((bytes, format!("({literal})"))),
                Meaning::Path(path) => entry.paths.push((bytes, source.resolve(path))),
            }
        }
        if let StatementKind::Function(function) = &statement.kind {
            entry.defines = Some((function.name.text.to_string(), function.parameters.items.len()));
        }
        entry
    }
}

/// The span widened by the comment lines just above it, and the comment after it.
fn with_comments(span: Span, text: &str) -> Span {
    let above = text[..span.start()].split_inclusive('\n').rev();
    let is_note = |line: &&str| {
        line.trim_start().starts_with('#') || (line.trim().is_empty() && !line.ends_with('\n'))
    };
    let start = span.start() - above.take_while(is_note).map(str::len).sum::<usize>();
    let after = text[span.end()..].lines().next().filter(|rest| rest.trim_start().starts_with('#'));
    span.source.span(start..span.end() + after.map_or(0, str::len))
}

/// The entries in order, each with the definitions that its calls meant when it ran.
#[derive(Default)]
struct Versions<'t> {
    lines: Vec<Line<'t>>,
    /// For each function's name, the index of its present definition.
    current: BTreeMap<&'t str, usize>,
    /// Names that were called while they still meant something built in.
    built_in: BTreeSet<&'t str>,
}

struct Line<'t> {
    entry: &'t Entry,
    /// The bytes of a name, and the index of the line that defines it.
    meanings: Vec<(Range<usize>, usize)>,
}

impl<'t> Versions<'t> {
    fn add_input(&mut self, input: &'t [Entry]) {
        let (changed, renewed) = self.callers_to_renew(input);
        let entries = renewed.iter().map(|&line| self.lines[line].entry).chain(input);
        for (line, entry) in (self.lines.len()..).zip(entries) {
            self.current.extend(entry.defines.as_ref().map(|(name, _)| (&**name, line)));
        }
        for line in renewed {
            let Line { entry, meanings } = &self.lines[line];
            let renew = |(name, callee): &(Range<usize>, usize)| match changed.contains(callee) {
                true => (name.clone(), self.current[&entry.text[name.clone()]]),
                false => (name.clone(), *callee),
            };
            self.lines.push(Line { entry, meanings: meanings.iter().map(renew).collect() });
        }
        for entry in input {
            let mut meanings = Vec::new();
            for (bytes, is_own) in &entry.names {
                let name = &entry.text[bytes.clone()];
                match self.current.get(name).filter(|_| *is_own) {
                    Some(&line) => meanings.push((bytes.clone(), line)),
                    None => drop(self.built_in.insert(name)),
                }
            }
            self.lines.push(Line { entry, meanings });
        }
    }

    /// A function that is defined again changes for its callers too, so they are written again.
    /// Gives the lines of all the functions that change, and of those callers.
    fn callers_to_renew(&self, input: &[Entry]) -> (BTreeSet<usize>, Vec<usize>) {
        let old_line = |entry: &Entry| self.current.get(&*entry.defines.as_ref()?.0).copied();
        let replaced: BTreeSet<usize> = input.iter().filter_map(old_line).collect();
        let keeps_parameters = |entry: &Entry| {
            old_line(entry).filter(|&line| self.lines[line].entry.defines == entry.defines)
        };
        let mut changed: BTreeSet<usize> = input.iter().filter_map(keeps_parameters).collect();
        while let Some(&caller) = self.current.values().find(|line| {
            !changed.contains(line)
                && self.lines[**line].meanings.iter().any(|(_, callee)| changed.contains(callee))
        }) {
            changed.insert(caller);
        }
        let callers = changed.difference(&replaced).copied().collect();
        (changed, callers)
    }

    /// The statements, the present functions, and the older ones that those statements called.
    fn needed(&self) -> BTreeSet<usize> {
        let statements =
            (0..self.lines.len()).filter(|&line| self.lines[line].entry.defines.is_none());
        let mut unvisited: Vec<usize> = statements.chain(self.current.values().copied()).collect();
        let mut needed = BTreeSet::new();
        while let Some(line) = unvisited.pop() {
            if needed.insert(line) {
                unvisited.extend(self.lines[line].meanings.iter().map(|(_, callee)| callee));
            }
        }
        needed
    }

    fn write(&self, relocate: &dyn Fn(&Path) -> PathBuf) -> String {
        let texts = self.lines.iter().map(|line| &*line.entry.text);
        let taken: BTreeSet<&str> =
            texts.flat_map(|text| tokens(text).map(move |(_, bytes)| &text[bytes])).collect();
        let mut script = String::new();
        for Line { entry, meanings } in self.needed().into_iter().map(|line| &self.lines[line]) {
            let names = meanings.iter().map(|(bytes, line)| {
                let name = &entry.text[bytes.clone()];
                let keeps_name = self.current[name] == *line && !self.built_in.contains(name);
                let mut spare = format!("{name}__{}", line + 1);
                while taken.contains(&*spare) {
                    spare.push('_');
                }
                (bytes, if keeps_name { name.to_owned() } else { spare })
            });
            let literal = |path: &Path| string_literal(&relocate(path).to_string_lossy());
            let paths = entry.paths.iter().map(|(bytes, path)| (bytes, literal(path)));
            let literals = entry.literals.iter().map(|(bytes, literal)| (bytes, literal.clone()));
            let mut edits: Vec<_> = names.chain(paths).chain(literals).collect();
            edits.sort_by_key(|(bytes, _)| bytes.start);
            let mut copied = 0;
            for (bytes, replacement) in edits {
                script.extend([&entry.text[copied..bytes.start], &replacement]);
                copied = bytes.end;
            }
            script.extend([&entry.text[copied..], "\n"]);
        }
        script
    }
}
