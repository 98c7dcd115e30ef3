//! The inputs that succeeded, and the script that `:save` makes of them.
//!
//! Three things differ between a session and a script. A script has no bare values. Its paths
//! start from its own folder. And it cannot define a function again, so each definition that a
//! saved statement still needs gets a name of its own.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::interpreter::{function_names, is_statement};
use crate::source::{Sources, Span};
use crate::syntax::ast::{Expr, ExprKind, Statement, StatementKind};
use crate::syntax::{Token, string_literal, tokens};

/// The built-in functions that change something: the state of chance.
const DRAWS: [&str; 3] = ["random", "pick", "shuffle"];

/// The statements that change nothing, and so are no step for `:undo`.
const LOOKS: [&str; 4] = ["print", "show", "trace", "expect"];

#[derive(Default)]
pub struct Transcript {
    inputs: Vec<Vec<Entry>>,
    /// The first input since the last `:reset`.
    start: usize,
}

#[derive(Clone, Copy)]
pub struct Mark {
    start: usize,
    end: usize,
}

/// One top-level statement, with its comments.
struct Entry {
    text: String,
    /// The function's name and how many parameters it has.
    defines: Option<(String, usize)>,
    /// The path arguments of its `load`s, and the files that they mean.
    paths: Vec<(Range<usize>, PathBuf)>,
}

impl Transcript {
    pub fn mark(&self) -> Mark {
        Mark { start: self.start, end: self.inputs.len() }
    }

    pub fn return_to(&mut self, mark: Mark) {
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
        sources: &Sources,
        is_own_function: impl Fn(&str) -> bool,
    ) -> bool {
        let mut changes_state = false;
        let mut entries = Vec::new();
        for statement in statements {
            let Some(entry) = Entry::new(statement, sources, &is_own_function) else { continue };
            let text = sources.text(statement.span);
            let (word, arguments) =
                text.split_at(tokens(text).next().map_or(0, |(_, bytes)| bytes.end));
            let is_plain = matches!(
                statement.kind,
                StatementKind::Action { .. } | StatementKind::Expression(_)
            );
            let only_looks = is_plain && LOOKS.contains(&word) && !is_own_function(word);
            changes_state |= !(only_looks && is_pure(arguments, &is_own_function));
            entries.push(entry);
        }
        self.inputs.push(entries);
        changes_state
    }

    /// The script, for a file in this folder.
    pub fn script(&self, folder: &Path) -> String {
        let mut versions = Versions::default();
        for input in &self.inputs[self.start..] {
            versions.add_input(input);
        }
        versions.write(folder)
    }
}

/// The bytes of each name that is called or defined in a text.
fn calls(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut follows_fn = false;
    tokens(text).filter(|(token, _)| *token == Token::Word).map(|(_, bytes)| bytes).filter(
        move |bytes| {
            std::mem::replace(&mut follows_fn, &text[bytes.clone()] == "fn")
                || text[bytes.end..].starts_with('(')
        },
    )
}

/// Whether nothing that the text calls can change the state.
fn is_pure(text: &str, is_own_function: impl Fn(&str) -> bool) -> bool {
    let is_harmless =
        |name: &str| !DRAWS.contains(&name) && function_names().any(|known| known == name);
    calls(text).map(|name| &text[name]).all(|name| !is_own_function(name) && is_harmless(name))
}

impl Entry {
    /// `None` for a bare value that changes nothing.
    fn new(
        statement: &Statement,
        sources: &Sources,
        is_own_function: impl Fn(&str) -> bool,
    ) -> Option<Self> {
        let written = sources.text(statement.span);
        match &statement.kind {
            StatementKind::Action { word, .. } if !is_statement(&word.text) => {
                return None;
            }
            StatementKind::Expression(_) if is_pure(written, is_own_function) => return None,
            StatementKind::Expression(expr) if !matches!(expr.kind, ExprKind::Call(_)) => {
                return Some(Self {
                    text: format!("if true {{ let _ = {written} }}"),
                    defines: None,
                    paths: Vec::new(),
                });
            }
            _ => {}
        }
        let span = with_comments(statement.span, &sources[statement.span.source].text);
        let mut paths = Vec::new();
        for_each_loaded_path(statement, &mut |argument, path| {
            let path = sources[span.source].resolve(path);
            paths.push((
                argument.start() - span.start()..argument.end() - span.start(),
                std::path::absolute(&path).unwrap_or(path),
            ));
        });
        let defines = match &statement.kind {
            StatementKind::Function(function) => {
                Some((function.name.text.to_string(), function.parameters.items.len()))
            }
            _ => None,
        };
        Some(Self { text: sources.text(span).to_owned(), defines, paths })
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

fn for_each_loaded_path(statement: &Statement, visit: &mut impl FnMut(Span, &str)) {
    let arguments: &[Expr] = match &statement.kind {
        StatementKind::Action { word, arguments } if &*word.text == "load" => arguments,
        StatementKind::Expression(Expr { kind: ExprKind::Call(call), .. })
            if &*call.name.text == "load" =>
        {
            &call.arguments.items
        }
        _ => &[],
    };
    if let Some((argument, Some(path))) =
        arguments.get(1).map(|argument| (argument, argument.plain_text()))
    {
        visit(argument.span, path);
    }
    statement
        .blocks()
        .flat_map(|block| &block.items)
        .for_each(|inner| for_each_loaded_path(inner, visit));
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
            let renew = |(name, callee): &(Range<usize>, usize)| {
                (
                    name.clone(),
                    if changed.contains(callee) {
                        self.current[&entry.text[name.clone()]]
                    } else {
                        *callee
                    },
                )
            };
            self.lines.push(Line { entry, meanings: meanings.iter().map(renew).collect() });
        }
        for entry in input {
            let mut meanings = Vec::new();
            for name in calls(&entry.text) {
                match self.current.get(&entry.text[name.clone()]) {
                    Some(&line) => meanings.push((name, line)),
                    None => drop(self.built_in.insert(&entry.text[name])),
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

    fn write(&self, folder: &Path) -> String {
        let mut script = String::new();
        for Line { entry, meanings } in self.needed().into_iter().map(|line| &self.lines[line]) {
            let names = meanings.iter().map(|(bytes, line)| {
                let name = &entry.text[bytes.clone()];
                let keeps_name = self.current[name] == *line && !self.built_in.contains(name);
                (bytes, if keeps_name { name.to_owned() } else { format!("{name}__{}", line + 1) })
            });
            let paths = entry.paths.iter().map(|(bytes, path)| {
                (
                    bytes,
                    string_literal(&path.strip_prefix(folder).unwrap_or(path).to_string_lossy()),
                )
            });
            let mut edits: Vec<_> = names.chain(paths).collect();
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
