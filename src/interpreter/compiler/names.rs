//! What to say when a name means nothing.

use rustc_hash::FxHashMap;

use super::Compiler;
use crate::english::{quoted, shortened};
use crate::games::BUILT_IN;
use crate::interpreter::builtins::{self, FUNCTIONS, PROBLEM_STATEMENTS, TAKE};
use crate::source::{Diagnostic, Span, did_you_mean};
use crate::syntax::ast::{Call, StatementKind, Word};
use crate::syntax::{KEYWORDS, foreign_function, foreign_value};

const LITERALS: [&str; 9] = ["N", "E", "S", "W", "L", "R", "F", "true", "false"];

/// Words that people bring along, and the word to use instead.
const SYNONYMS: [(&str, &str); 22] = [
    ("north", "N"),
    ("east", "E"),
    ("south", "S"),
    ("west", "W"),
    ("forward", "F"),
    ("answer", "result"),
    ("assert", "expect"),
    ("println", "print"),
    ("echo", "print"),
    ("table", "pinball"),
    ("robots", "field"),
    ("run", "play"),
    ("length", "len"),
    ("size", "len"),
    ("sort", "sorted"),
    ("reverse", "reversed"),
    ("rotate", "rotated"),
    ("bfs", "distances"),
    ("cols", "columns"),
    ("distinct", "unique"),
    ("power", "pow"),
    ("parseInt", "int"),
];

fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    let known: Vec<&str> = known.into_iter().collect();
    let synonym = SYNONYMS
        .iter()
        .find(|(foreign, own)| foreign.eq_ignore_ascii_case(word) && known.contains(own));
    did_you_mean(synonym.map_or(word, |(_, own)| own), known)
}

impl Compiler<'_> {
    /// Where a name has its first `let` at the top level of this script.
    pub(super) fn top_level_let(&self, name: &str) -> Option<Span> {
        let lets = self.top_level_lets.get_or_init(|| {
            let names = self.script.iter().rev().flat_map(|statement| match &statement.kind {
                StatementKind::Let(declaration) => declaration.pattern.names(),
                _ => Vec::new(),
            });
            FxHashMap::from_iter(names.map(|name| (&*name.text, name.span)))
        });
        lets.get(name).copied()
    }

    fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.body
            .locals
            .iter()
            .map(|local| &local.name.text)
            .chain(self.program.variables.keys())
            .map(|name| &**name)
    }

    fn function_names(&self) -> impl Iterator<Item = &str> {
        self.program
            .signatures
            .keys()
            .map(|name| &**name)
            .chain(builtins::function_names().map(|name| -> &str { name }))
    }

    /// Advice for a word that exists, but not as what it was used for.
    fn other_use(&self, name: &str) -> Option<String> {
        if self.is_variable(name) || builtins::is_value(name) {
            Some(format!("`{name}` is a value: use it as in `print {name}`"))
        } else if self.program.signatures.contains_key(name) {
            Some(format!(
                "`{name}` is a function: call it as `{name}(…)`, with no space before the `(`"
            ))
        } else if let Some(builtin) =
            builtins::find(&FUNCTIONS, name).or((name == TAKE.name).then_some(&TAKE))
        {
            Some(format!(
                "`{name}` is a function: write `{}`, with no space before the `(`",
                builtin.usage
            ))
        } else if builtins::find(&PROBLEM_STATEMENTS, name).is_some()
            || matches!(name, "problem" | "cases")
        {
            Some(format!(
                "`{name}` is a statement of a problem's file, whose first statement is `problem \"NAME\"`"
            ))
        } else if builtins::is_statement(name) {
            Some(format!(
                "`{name}` is a statement: it stands on a line of its own, and has no value"
            ))
        } else {
            None
        }
    }

    /// Advice for a name that is a variable of a problem that is played here.
    fn through_state(&self, name: &str) -> Option<String> {
        let mut problems = self.program.own_problem.iter().chain(&self.program.problems);
        problems.any(|problem| problem.variant.has_variable(name)).then(|| {
            format!(
                "a problem's variables are seen through `state`, after a `given`: `state.{name}`"
            )
        })
    }

    pub(super) fn unknown_variable(&self, name: &str, span: Span) -> Diagnostic {
        let error =
            Diagnostic::error("unknown-name", format!("nothing is called {} here", quoted(name)))
                .label(span, "unknown name");
        if let Some(later) = self.top_level_let(name) {
            return error.label(later, "declared only here").help("move the `let` above this use");
        }
        if let Some(help) = self.through_state(name) {
            return error.help(help);
        }
        if let Some(help) = foreign_value(name) {
            return error.help(help);
        }
        if matches!(name, "all" | "bottom" | "none")
            || BUILT_IN.iter().any(|problem| problem.name == name)
        {
            return error.help(format!("for the word itself, use quotes: `\"{name}\"`"));
        }
        let known = self
            .variable_names()
            .chain(builtins::value_names().chain(LITERALS).map(|name| -> &str { name }));
        let help = self.other_use(name).or_else(|| suggestion(name, known));
        error.help(
            help.unwrap_or_else(|| format!("declare it first: `let {} = …`", shortened(name, 40))),
        )
    }

    pub(super) fn unassignable(&self, name: &str, span: Span) -> Diagnostic {
        if !builtins::is_value(name) {
            return self.unknown_variable(name, span);
        }
        Diagnostic::error("read-only", format!("the built-in value `{name}` cannot be assigned"))
            .label(span, "can only be read")
            .help(format!("for a variable of your own by this name, write `let {name} = …`"))
    }

    pub(super) fn unknown_function(&self, call: &Call, is_statement: bool) -> Diagnostic {
        let name = &call.name;
        let statements =
            builtins::statement_names().filter(|_| is_statement).map(|name| -> &str { name });
        let arguments = call.arguments.items.iter().map(|argument| self.text(argument.span));
        let help = foreign_function(&name.text, &Vec::from_iter(arguments))
            .or_else(|| self.other_use(&name.text))
            .or_else(|| suggestion(&name.text, self.function_names().chain(statements)));
        Diagnostic::error(
            "unknown-function",
            format!("there is no function {}", quoted(&name.text)),
        )
        .label(name.span, "unknown function")
        .help(help.unwrap_or_else(|| "define it with `fn name(a, b) { }`".to_owned()))
    }

    /// `lone` is for a word that the REPL would also have taken as a value.
    pub(super) fn unknown_statement(&self, word: &Word, lone: bool) -> Diagnostic {
        let values = self
            .variable_names()
            .chain(builtins::value_names().map(|name| -> &str { name }))
            .filter(|_| lone);
        let of_problems =
            PROBLEM_STATEMENTS.iter().map(|builtin| builtin.name).filter(|_| self.is_problem);
        let known = builtins::statement_names()
            .chain(KEYWORDS)
            .chain(of_problems)
            .map(|name| -> &str { name })
            .chain(values);
        let help = match &*word.text {
            "help" | "quit" | "exit" | "undo" if self.options.interactive => {
                Some("the REPL's commands start with a colon: `:help`, `:undo`, `:quit`".to_owned())
            }
            text => self
                .through_state(text)
                .filter(|_| lone)
                .or_else(|| self.other_use(text))
                .or_else(|| suggestion(text, known)),
        };
        let noun = if lone { "statement or value" } else { "statement" };
        Diagnostic::error("unknown-statement", format!("there is no {noun} {}", quoted(&word.text)))
            .label(word.span, format!("unknown {noun}"))
            .help(help.unwrap_or_else(|| {
                format!(
                    "the statements are {}",
                    crate::english::listed(builtins::statement_names(), "and")
                )
            }))
    }
}
