//! Variables: declaring them, finding them, and letting go of them.

use super::Compiler;
use super::copies::{Change, Copied};
use crate::interpreter::code::{Op, Register, Run};
use crate::interpreter::mentions::Sort;
use crate::interpreter::values::Value;
use crate::source::{Diagnostic, Span, quoted};
use crate::syntax::ast::{Declaration, Expr, ExprKind, Literal, Operator, Pattern, Word};

pub(super) struct Local {
    pub name: Word,
    pub register: Register,
    /// The first instruction that can see it.
    pub since: usize,
    pub copied: Option<Copied>,
    pub changes: Vec<Change>,
}

/// Whether its value is taken not to be on the heap. That is wrong for arithmetic on grids, whose
/// result is then let go of late.
pub(super) fn is_plain(expr: &Expr) -> bool {
    match &expr.ungrouped().kind {
        ExprKind::Literal(_) | ExprKind::Not(_) | ExprKind::Negate(_) => true,
        ExprKind::Binary(binary)
            if matches!(binary.operator, Operator::Add | Operator::Subtract) =>
        {
            is_plain(&binary.right) || is_plain(&binary.left)
        }
        ExprKind::Binary(_) => true,
        _ => false,
    }
}

impl Compiler<'_> {
    /// Gives a name to a register, until the end of the current block.
    pub(super) fn bind(&mut self, name: &Word, register: Register, copied: Option<Copied>) {
        self.check_free_in_problem(name);
        self.body.named.entry(name.text.clone()).or_default().push(self.body.locals.len());
        let (since, changes) = (self.here() as usize, Vec::new());
        self.body.locals.push(Local { name: name.clone(), register, since, copied, changes });
        if !matches!(copied, Some(Copied::Captured { .. })) {
            self.mention(name.span, name.span, Sort::Local);
        }
    }

    /// Forgets the names and frees the registers that `work` declares.
    pub(super) fn scoped(&mut self, work: impl FnOnce(&mut Self)) {
        let (declared, first_register) = (self.body.locals.len(), self.body.registers_in_use);
        self.body.depth += 1;
        self.body.world = None;
        self.briefly(|compiler| {
            work(compiler);
            compiler.let_go(first_register);
        });
        self.body.world = None;
        self.body.depth -= 1;
        for local in self.body.locals.split_off(declared) {
            self.warn_of_lost_change(&local);
            self.body.named.entry(local.name.text).or_default().pop();
        }
    }

    pub(super) fn may_share(&mut self, register: Register) {
        if !register.is_static() {
            self.body.sharing.insert(register.address(0));
        }
    }

    /// Empties the locals from this register on, so that changing what they shared takes no copy.
    pub(super) fn let_go(&mut self, first_register: usize) {
        let sharing = &self.body.sharing;
        if let Some((&first, &last)) = sharing.range(first_register..).next().zip(sharing.last()) {
            self.emit(Op::Clear(Run::of(Register::of_local(first), last + 1 - first)), []);
        }
    }

    pub(super) fn clear(&mut self, register: Register) {
        self.emit(Op::Clear(Run::of(register, 1)), []);
    }

    pub(super) fn is_variable(&self, name: &str) -> bool {
        self.local_named(name).is_some() || self.program.variables.contains_key(name)
    }

    /// Its position in `locals`.
    pub(super) fn local_named(&self, name: &str) -> Option<usize> {
        self.body.named.get(name)?.last().copied()
    }

    /// A variable's register, and its `let` if that may not have run yet.
    pub(super) fn unchecked_variable(&self, name: &str) -> Option<(Register, Option<Span>)> {
        match self.local_named(name).map(|position| &self.body.locals[position]) {
            Some(&Local { register, copied: Some(Copied::Captured { pending, .. }), .. }) => {
                Some((register, pending))
            }
            Some(local) => Some((local.register, None)),
            None => {
                let (register, declared) = *self.program.variables.get(name)?;
                let may_be_early = self.body.is_function
                    && !self.run_order.is_declared_before(name, self.body.first_call);
                Some((register, may_be_early.then_some(declared)))
            }
        }
    }

    /// Where a variable is declared. For one that a function has captured, that is outside it.
    pub(super) fn declaration(&self, name: &str) -> Option<(Span, Sort)> {
        match self.local_named(name).map(|position| &self.body.locals[position]) {
            Some(&Local { copied: Some(Copied::Captured { declared, .. }), .. }) => Some(declared),
            Some(local) => Some((local.name.span, Sort::Local)),
            None => self.program.variables.get(name).map(|&(_, span)| (span, Sort::TopLevel)),
        }
    }

    pub(super) fn mention_variable(&mut self, name: &str, span: Span) {
        if let Some((declared, sort)) =
            self.host.mentions.as_ref().and_then(|_| self.declaration(name))
        {
            self.mention(span, declared, sort);
        }
    }

    /// The register of one of the script's variables, ready to be used at `span`.
    pub(super) fn variable(&mut self, name: &str, span: Span) -> Option<Register> {
        let (variable, pending) = self.unchecked_variable(name)?;
        self.mention_variable(name, span);
        if let Some(declared) = pending {
            self.emit(Op::CheckDeclared { variable }, [span, declared]);
        }
        Some(variable)
    }

    pub(super) fn declare(&mut self, Declaration { pattern, value }: &Declaration) {
        match pattern {
            _ if self.body.depth > 0 => {
                let register = self.local();
                self.expression(value, register);
                for (name, register) in self.take_apart(pattern, register, value.span) {
                    let is_part = value.holder().is_some()
                        && value.is_path()
                        && matches!(pattern, Pattern::Name(_));
                    self.bind(name, register, is_part.then_some(Copied::Part(value.span)));
                    if !is_plain(value) {
                        self.may_share(register);
                    }
                }
            }
            Pattern::Name(name) => {
                self.declare_at_top_level(name, |compiler, to| compiler.expression(value, to))
            }
            _ => self.briefly(|compiler| {
                let whole = compiler.local();
                compiler.expression(value, whole);
                for (name, part) in compiler.take_apart(pattern, whole, value.span) {
                    compiler.declare_at_top_level(name, |compiler, to| {
                        compiler.emit(Op::Copy { to, from: part.given_up(true) }, [name.span]);
                    });
                }
            }),
        }
    }

    /// Declaring a name again keeps its register.
    pub(super) fn declare_at_top_level(
        &mut self,
        name: &Word,
        calculate: impl FnOnce(&mut Self, Register),
    ) {
        self.check_free_in_problem(name);
        let known = self.program.variables.get(&name.text).map(|(register, _)| *register);
        let to = known.unwrap_or_else(|| self.new_static(Value::Nothing));
        let replacement = self.overrides.extract_if(.., |(known, _)| *known == *name.text).last();
        // A value that is replaced is still checked, but never worked out.
        let skip = replacement.is_some().then(|| self.jump(name.span));
        calculate(self, to);
        if let Some((_, text)) = replacement {
            self.patch(skip, self.here());
            let from = match Literal::number(&text) {
                Some(number) => self.constant(Some(number)),
                None => self.text_constant(&text, name.span),
            };
            self.emit(Op::Copy { to, from }, [name.span]);
        }
        self.program.variables.entry(name.text.clone()).or_insert((to, name.span));
        self.mention_variable(&name.text, name.span);
    }

    /// Spreads the value in a local over more locals, and gives each name with its own.
    pub(super) fn take_apart<'p>(
        &mut self,
        pattern: &'p Pattern,
        whole: Register,
        source: Span,
    ) -> Vec<(&'p Word, Register)> {
        self.check_distinct("name", pattern.names());
        let mut names = Vec::new();
        self.spread(pattern, whole, source, &mut names);
        names
    }

    pub(super) fn spread<'p>(
        &mut self,
        pattern: &'p Pattern,
        whole: Register,
        source: Span,
        names: &mut Vec<(&'p Word, Register)>,
    ) {
        match pattern {
            Pattern::Name(name) => names.push((name, whole)),
            Pattern::Ignored(_) => self.clear(whole),
            Pattern::Several { items, span, .. } => {
                let to = self.locals(items.len());
                self.emit(Op::Unpack { from: whole.given_up(true), to }, [*span, source, *span]);
                for (position, item) in items.iter().enumerate() {
                    self.spread(item, to.at(position), source, names);
                }
            }
        }
    }

    pub(super) fn check_distinct<'w>(
        &mut self,
        kind: &str,
        names: impl IntoIterator<Item = &'w Word>,
    ) {
        let mut named = rustc_hash::FxHashMap::default();
        for name in names.into_iter().filter(|name| &*name.text != "_") {
            if let Some(first) = named.insert(&name.text, name.span) {
                self.report(defined_twice(kind, name, first));
            }
        }
    }
}

/// `kind` selects a variant of the message.
pub(super) fn defined_twice(kind: &str, name: &Word, first: Span) -> Diagnostic {
    Diagnostic::error("defined-twice", message!(defined_twice, kind, name = quoted(&name.text)))
        .at(name.span)
        .label(first, message!(defined_twice_first))
}
