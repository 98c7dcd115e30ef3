//! What to say when a name means nothing.

use rustc_hash::FxHashMap;

use super::Compiler;
use crate::games::BUILT_IN;
use crate::interpreter::builtins::{self, FUNCTIONS, PROBLEM_STATEMENTS, TAKE};
use crate::message::Message;
use crate::source::{Diagnostic, Span, closest, quoted, shortened};
use crate::syntax::ast::{Call, StatementKind, Word};
use crate::syntax::{KEYWORDS, foreign_function, foreign_value, string_literal};

const LITERALS: [&str; 9] = ["N", "E", "S", "W", "L", "R", "F", "true", "false"];

/// Words that people bring along, and the word to use instead.
const SYNONYMS: [(&str, &str); 23] = [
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
    ("intersection", "common"),
    ("cols", "columns"),
    ("distinct", "unique"),
    ("power", "pow"),
    ("parseInt", "int"),
];

fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<&'k str> {
    let known: Vec<&str> = known.into_iter().collect();
    let synonym = SYNONYMS
        .iter()
        .find(|(foreign, own)| foreign.eq_ignore_ascii_case(word) && known.contains(own));
    closest(synonym.map_or(word, |(_, own)| own), known)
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
        let locals = self.body.locals.iter().map(|local| &local.name.text);
        let own = locals.chain(self.program.variables.keys()).map(|name| &**name);
        own.chain(self.played_names(|names| &names.variables))
    }

    fn function_names(&self) -> impl Iterator<Item = &str> {
        let own = self.program.signatures.keys().map(|name| &**name);
        own.chain(self.played_names(|names| &names.functions)).chain(builtins::function_names())
    }

    /// Advice for a word that exists, but not as what it was used for.
    fn other_use(&self, name: &str) -> Option<Message> {
        if self.is_variable(name) || builtins::is_value(name) || self.is_played_value(name) {
            Some(message!(is_a_value_help, name))
        } else if self.program.signatures.contains_key(name) || self.is_played_function(name) {
            Some(message!(is_a_function_help, name))
        } else if let Some(builtin) =
            builtins::find(&FUNCTIONS, name).or((name == TAKE.name).then_some(&TAKE))
        {
            Some(message!(is_a_builtin_help, name, usage = builtin.usage()))
        } else if builtins::find(&PROBLEM_STATEMENTS, name).is_some()
            || matches!(name, "problem" | "cases")
        {
            Some(message!(is_a_problem_statement_help, name))
        } else if builtins::is_statement(name) {
            Some(message!(is_a_statement_help, name))
        } else {
            None
        }
    }

    pub(super) fn unknown_variable(&self, name: &str, span: Span) -> Diagnostic {
        let error =
            Diagnostic::error("unknown-name", message!(unknown_name, name = quoted(name))).at(span);
        if let Some(later) = self.top_level_let(name) {
            return error
                .label(later, message!(declared_later_label))
                .help(message!(declared_later_help));
        }
        if let Some(help) = foreign_value(name) {
            return error.help(help);
        }
        if matches!(name, "all" | "bottom") || BUILT_IN.iter().any(|problem| problem.name == name) {
            return error
                .help(message!(bare_word_help, name))
                .fix(span, Some(string_literal(name)));
        }
        let known = self.variable_names().chain(builtins::value_names().chain(LITERALS));
        match self.other_use(name) {
            Some(help) => error.help(help),
            None => error
                .help(message!(unknown_name_help, name = shortened(name, 40)))
                .suggest(suggestion(name, known)),
        }
    }

    pub(super) fn unassignable(&self, name: &str, span: Span) -> Diagnostic {
        if self.is_played_variable(name) {
            return Diagnostic::error("read-only", message!(read_only_of_problem, name)).at(span);
        }
        if !builtins::is_value(name) {
            return self.unknown_variable(name, span);
        }
        Diagnostic::error("read-only", message!(read_only_value, name)).at(span)
    }

    pub(super) fn unknown_function(&self, call: &Call, is_statement: bool) -> Diagnostic {
        let name = &call.name;
        let statements = builtins::statement_names().filter(|_| is_statement);
        let arguments = call.arguments.items.iter().map(|argument| self.text(argument.span));
        let message = message!(unknown_function, name = quoted(&name.text));
        let error = Diagnostic::error("unknown-function", message).at(name.span);
        if let Some((help, code)) =
            foreign_function(&name.text, &Vec::from_iter(arguments), is_statement)
        {
            return error.help(help).fix(name.span.through(call.arguments.span), code);
        }
        match self.other_use(&name.text) {
            Some(help) => error.help(help),
            None => error
                .help(message!(unknown_function_help))
                .suggest(suggestion(&name.text, self.function_names().chain(statements))),
        }
    }

    /// `lone` is for a word that the REPL would also have taken as a value.
    pub(super) fn unknown_statement(&self, word: &Word, lone: bool) -> Diagnostic {
        let values = self.variable_names().chain(builtins::value_names()).filter(|_| lone);
        let of_problems = builtins::problem_statement_names().filter(|_| self.is_problem);
        let known = builtins::statement_names().chain(KEYWORDS).chain(of_problems).chain(values);
        let help = match &*word.text {
            "undo" | "vars" | "reload" if self.options.interactive => {
                Some(message!(repl_command_help))
            }
            text => self.other_use(text),
        };
        let name = quoted(&word.text);
        let (message, label) = match lone {
            true => (message!(unknown_word, name), message!(unknown_word_label)),
            false => (message!(unknown_statement, name), message!(unknown_statement_label)),
        };
        let error = Diagnostic::error("unknown-statement", message).label(word.span, label);
        let statements = Message::all_of(builtins::statement_names());
        match help {
            Some(help) => error.help(help),
            None => error
                .help(message!(unknown_statement_help, statements))
                .suggest(suggestion(&word.text, known)),
        }
    }
}
