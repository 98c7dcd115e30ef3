//! The warning for a change to a copy that nothing reads afterwards.

use super::Compiler;
use super::scopes::Local;
use crate::english::{quoted, shortened};
use crate::interpreter::code::{Access, Op, Sighting, may_reach};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Declaration, ExprKind, Pattern, Word};
use crate::syntax::{Token, tokens};

/// Where a variable that the script did not make with `let` has its value from.
#[derive(Clone, Copy)]
pub(super) enum Copied {
    /// With the header of its `fn`, if it is a whole parameter of one.
    Argument {
        header: Option<Span>,
    },
    /// `pending` is the top-level `let`, if that may not have run.
    Captured {
        pending: Option<Span>,
    },
    Counter,
    /// Of a loop over a variable or a part of one, which may name the key too.
    ItemOf {
        holder: Span,
        key: Option<Span>,
    },
    Item,
}

pub(super) struct Change {
    /// The instruction after it.
    next: usize,
    statement: Span,
}

impl Copied {
    /// For one of a loop's variables.
    pub(super) fn in_loop(Declaration { pattern, value }: &Declaration, name: &Word) -> Self {
        let holder = match &value.kind {
            ExprKind::Range(_) => return Self::Counter,
            ExprKind::Call(call) if &*call.name.text == "enumerate" => call.arguments.items.first(),
            _ => Some(value),
        };
        let Some(holder) =
            holder.filter(|holder| holder.root().name().is_some()).map(|holder| holder.span)
        else {
            return Self::Item;
        };
        match pattern {
            Pattern::Name(_) => Self::ItemOf { holder, key: None },
            Pattern::Several { items, .. }
                if let [Pattern::Name(key), Pattern::Name(own)] = &items[..]
                    && own.span == name.span =>
            {
                Self::ItemOf { holder, key: Some(key.span) }
            }
            _ => Self::Item,
        }
    }
}

impl Compiler<'_> {
    /// To be called after the instructions of a statement that changes this variable.
    pub(super) fn note_change(&mut self, name: &str, statement: Span) {
        let next = self.here() as usize;
        if let Some(local) = self.local_named(name).map(|position| &mut self.body.locals[position])
            && local.copied.is_some()
        {
            local.changes.push(Change { next, statement });
        }
    }

    /// To be called where the variable's block ends.
    pub(super) fn warn_of_lost_change(&mut self, local: &Local) {
        let is_read_after = |change: &&Change| {
            may_reach(&self.body.chunk.ops, [change.next], |index, op| {
                let times = |access| op.times(access, local.register);
                match op {
                    _ if index < local.since => Sighting::DeadEnd,
                    Op::CheckDeclared { .. } => Sighting::Nothing,
                    // What `x += 1` reads is of use only if `x` is read again.
                    _ if times(Access::Reads) > 0 && times(Access::Replaces) == 0 => {
                        Sighting::Found
                    }
                    _ => Sighting::Nothing,
                }
            })
        };
        let lost = local.changes.iter().find(|change| !is_read_after(change));
        if let Some((copied, change)) = local.copied.zip(lost) {
            let name = &local.name;
            let warning = Diagnostic::error(
                "lost-change",
                format!("this change to {} is lost", quoted(&name.text)),
            )
            .label(change.statement, "nothing reads it afterwards")
            .label(name.span, "this is a copy")
            .help(self.advice(copied, &name.text, change.statement));
            self.warn(warning);
        }
    }

    fn advice(&self, copied: Copied, name: &str, statement: Span) -> String {
        let brief =
            |span| shortened(&Vec::from_iter(self.text(span).lines().map(str::trim)).join(" "), 80);
        let line = |place: String| with_name_replaced(&brief(statement), name, &place);
        let name = shortened(name, 40);
        match copied {
            Copied::Argument { header: Some(header) } => {
                format!(
                    "end the function with `return {name}`, and call it as `{name} = {}`",
                    brief(header)
                )
            }
            Copied::Argument { .. } => {
                format!("give `{name}` back in the function's value, and assign that")
            }
            Copied::Captured { .. } => {
                format!(
                    "`|…|` copies the variables around it; only a `fn` can change a top-level `{name}`"
                )
            }
            Copied::Counter => format!(
                "each round sets `{name}` anew; to choose the next one yourself, use `while`"
            ),
            Copied::ItemOf { holder, key: Some(key) } => {
                format!(
                    "change it where it lies: `{}`",
                    line(format!("{}[{}]", brief(holder), brief(key)))
                )
            }
            Copied::ItemOf { holder, key: None } => {
                let is_free = |index: &&str| !self.is_variable(index);
                let (index, list) = (
                    ["i", "j", "k"].into_iter().find(is_free).unwrap_or("position"),
                    brief(holder),
                );
                let line = line(format!("{list}[{index}]"));
                format!("change it where it lies: `for {index} in 0..len({list}) {{ {line} }}`")
            }
            Copied::Item => {
                format!("assign it to the place that it came from, as in `xs[i] = {name}`")
            }
        }
    }
}

/// A field of that name stays.
fn with_name_replaced(code: &str, name: &str, replacement: &str) -> String {
    let pieces = tokens(code).map(|(token, bytes)| {
        let before = &code[..bytes.start];
        let is_field = before.ends_with('.') && !before.ends_with("..");
        if token == Token::Word && code[bytes.clone()] == *name && !is_field {
            replacement
        } else {
            &code[bytes]
        }
    });
    pieces.collect()
}
