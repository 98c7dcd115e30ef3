//! What a name means, and what to say when it means nothing.

use super::Compiler;
use crate::english::{counted, quoted};
use crate::games::Problem;
use crate::interpreter::builtins::{self, Builtin, FUNCTIONS};
use crate::interpreter::code::{Op, Register};
use crate::interpreter::values::Value;
use crate::source::{Diagnostic, Span, did_you_mean};
use crate::syntax::KEYWORDS;
use crate::syntax::ast::{Expr, StatementKind, Word, span_of};

const LITERALS: [&str; 9] = ["N", "E", "S", "W", "L", "R", "F", "true", "false"];

/// Words that people bring along, and the word to use instead.
const SYNONYMS: [(&str, &str); 14] = [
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
];

fn suggestion<'k>(word: &str, known: impl IntoIterator<Item = &'k str>) -> Option<String> {
    let known: Vec<&str> = known.into_iter().collect();
    let synonym = SYNONYMS
        .iter()
        .find(|(foreign, own)| foreign.eq_ignore_ascii_case(word) && known.contains(own));
    did_you_mean(synonym.map_or(word, |(_, own)| own), known)
}

impl Compiler<'_> {
    /// Gives a name to a register, until the end of the current block.
    pub(super) fn bind(&mut self, name: &Word, register: Register) {
        self.body.locals.entry(name.text.clone()).or_default().push(register);
        self.body.declared.push(name.text.clone());
    }

    /// Forgets the names and frees the registers that `work` declares.
    pub(super) fn scoped(&mut self, work: impl FnOnce(&mut Self)) {
        let declared = self.body.declared.len();
        self.body.depth += 1;
        self.body.world = None;
        self.briefly(work);
        self.body.world = None;
        self.body.depth -= 1;
        for name in self.body.declared.split_off(declared) {
            self.body.locals.entry(name).or_default().pop();
        }
    }

    /// The register of a top-level `let`. Declaring a name again keeps its register.
    pub(super) fn top_level_register(&mut self, name: &Word) -> Register {
        match self.program.variables.get(&name.text) {
            Some((register, _)) => *register,
            None => self.new_static(Value::Nothing),
        }
    }

    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.local_named(name).is_some() || self.program.variables.contains_key(name)
    }

    fn local_named(&self, name: &str) -> Option<Register> {
        self.body.locals.get(name)?.last().copied()
    }

    /// The register of one of the script's variables, ready to be used at `span`.
    pub(super) fn variable(&mut self, name: &str, span: Span) -> Option<Register> {
        if let Some(register) = self.local_named(name) {
            return Some(register);
        }
        let (variable, declared) = *self.program.variables.get(name)?;
        if self.body.is_function {
            self.emit(Op::CheckDeclared { variable }, [span, declared]);
        }
        Some(variable)
    }

    fn variable_names(&self) -> impl Iterator<Item = &str> {
        self.body.declared.iter().chain(self.program.variables.keys()).map(|name| &**name)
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
        } else if let Some(builtin) = builtins::find(&FUNCTIONS, name) {
            Some(format!(
                "`{name}` is a function: write `{}`, with no space before the `(`",
                builtin.usage
            ))
        } else if builtins::is_statement(name) {
            Some(format!(
                "`{name}` is a statement: it stands on a line of its own, and has no value"
            ))
        } else {
            None
        }
    }

    pub(super) fn unknown_variable(&self, name: &str, span: Span) -> Diagnostic {
        let error =
            Diagnostic::error("unknown-name", format!("nothing is called {} here", quoted(name)))
                .label(span, "unknown name");
        let later = self.script.iter().find_map(|statement| match &statement.kind {
            StatementKind::Let(definition) if &*definition.name.text == name => {
                Some(definition.name.span)
            }
            _ => None,
        });
        if let Some(later) = later {
            return error.label(later, "declared only here").help("move the `let` above this use");
        }
        if matches!(name, "all" | "bottom" | "none") || Problem::named(name).is_ok() {
            return error.help(format!("for the word itself, use quotes: `\"{name}\"`"));
        }
        let known = self
            .variable_names()
            .chain(builtins::value_names().chain(LITERALS).map(|name| -> &str { name }));
        let help = self.other_use(name).or_else(|| suggestion(name, known));
        error.help(help.unwrap_or_else(|| {
            format!("declare it first: `let {} = …`", crate::english::shortened(name, 40))
        }))
    }

    pub(super) fn unassignable(&self, name: &Word) -> Diagnostic {
        if !builtins::is_value(&name.text) {
            return self.unknown_variable(&name.text, name.span);
        }
        Diagnostic::error(
            "read-only",
            format!("the built-in value `{}` cannot be assigned", name.text),
        )
        .label(name.span, "can only be read")
        .help(format!("for a variable of your own by this name, write `let {} = …`", name.text))
    }

    pub(super) fn unknown_function(&self, name: &Word, is_statement: bool) -> Diagnostic {
        let statements =
            builtins::statement_names().filter(|_| is_statement).map(|name| -> &str { name });
        let help = self
            .other_use(&name.text)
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
        let known =
            builtins::statement_names().chain(KEYWORDS).map(|name| -> &str { name }).chain(values);
        let help = match &*word.text {
            "help" | "quit" | "exit" | "undo" if self.interactive => {
                Some("the REPL's commands start with a colon: `:help`, `:undo`, `:quit`".to_owned())
            }
            text => self.other_use(text).or_else(|| suggestion(text, known)),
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

    /// Reports a wrong number of arguments to a built-in word. Says whether the number is right.
    pub(super) fn check_arity(
        &mut self,
        builtin: &Builtin,
        whole: Span,
        arguments: &[Expr],
    ) -> bool {
        let (least, most) = (*builtin.arity.start(), *builtin.arity.end());
        let is_right = builtin.arity.contains(&arguments.len());
        if !is_right {
            let wanted = match most - least {
                0 => counted(most, "argument"),
                1 => format!("{least} or {most} arguments"),
                _ => format!("at least {}", counted(least, "argument")),
            };
            let help = format!("write `{}`", builtin.usage);
            self.report(|_| wrong_count(builtin.name, &wanted, most, whole, arguments).help(help));
        }
        is_right
    }
}

pub(super) fn wrong_count(
    name: &str,
    wanted: &str,
    most: usize,
    whole: Span,
    arguments: &[Expr],
) -> Diagnostic {
    let error = Diagnostic::error(
        "argument-count",
        format!("{} takes {wanted}, but has {}", quoted(name), arguments.len()),
    );
    match arguments.get(most..).and_then(span_of) {
        Some(extra) => error.label(extra, "too many"),
        None => error.label(whole, "too few arguments"),
    }
}
