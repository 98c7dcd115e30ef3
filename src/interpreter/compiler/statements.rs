//! Variables and control flow.

use super::expressions::arithmetic;
use super::{Compiler, LoopExits};
use crate::interpreter::code::{Op, Operands, Register, Target};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::*;

impl Compiler<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        self.scoped(|compiler| {
            block.items.iter().for_each(|statement| compiler.statement(statement))
        });
    }

    pub(super) fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        if self.host.interrupt.check().is_err() {
            return;
        }
        if let Let(definition) = &statement.kind {
            return self.declare(definition);
        }
        let span = statement.span;
        self.briefly(|compiler| match &statement.kind {
            Let(_) => {}
            Assign(assignment) => compiler.assign(assignment, span),
            Function(function) => {
                compiler.misplaced("fn", "at the top level", span.through(function.name.span))
            }
            Test { name, .. } => {
                compiler.misplaced("test", "at the top level", span.through(name.span))
            }
            Return(value) => compiler.leave_function(value.as_ref(), span),
            Break => compiler.leave_loop("break", span, |exits| &mut exits.breaks),
            Continue => compiler.leave_loop("continue", span, |exits| &mut exits.continues),
            If { branches, otherwise } => compiler.conditional(branches, otherwise.as_ref()),
            While(condition, body) => compiler.while_loop(condition, body),
            For(for_loop) => compiler.scoped(|compiler| compiler.for_loop(for_loop)),
            Repeat(count, body) => compiler.repeat_loop(count, body),
            Drawing { word, rows } => compiler.drawing(word, rows),
            Rules { word, settings } => compiler.rules(word, settings),
            Action { word, arguments } => compiler.action(word, arguments, span, false),
            Batch { word, lines } => compiler.batch(word, lines),
            Expression(expr) => compiler.bare(expr),
        });
    }

    pub(super) fn misplaced(&mut self, word: &str, place: &str, span: Span) {
        self.report(|_| {
            Diagnostic::error("misplaced", format!("`{word}` can stand only {place}"))
                .label(span, "not allowed here")
                .help(format!("put it {place}, or remove it"))
        });
    }

    fn declare(&mut self, Definition { name, value }: &Definition) {
        if self.body.depth > 0 {
            let register = self.local();
            self.expression(value, register);
            return self.bind(name, register);
        }
        let to = self.top_level_register(name);
        let replacement = self.overrides.extract_if(.., |(known, _)| *known == *name.text).last();
        // A value that is replaced is still checked, but never worked out.
        let skip = replacement.is_some().then(|| self.jump(value.span));
        self.expression(value, to);
        if let Some((_, text)) = replacement {
            self.aim(skip, self.here());
            let from = match Literal::number(&text) {
                Some(number) => self.constant(Some(number)),
                None => self.text_constant(&text, value.span),
            };
            self.emit(Op::Copy { to, from }, [value.span]);
        }
        self.program.variables.entry(name.text.clone()).or_insert((to, name.span));
    }

    fn assign(&mut self, assignment: &Assignment, span: Span) {
        let Assignment { name, indices, operator, value, .. } = assignment;
        let variable = self.variable(&name.text, name.span).unwrap_or_else(|| {
            self.report(|compiler| compiler.unassignable(name));
            self.temporary()
        });
        // The whole, the target, the value, and then each list with its index.
        let mut site = vec![span, name.span, value.span];
        for (index, brackets) in indices {
            site.extend([site[1], index.span]);
            site[1] = name.span.through(*brackets);
        }
        let op = match (&indices[..], operator.and_then(arithmetic), &value.kind) {
            ([], None, _) => return self.expression(value, variable),
            ([], _, ExprKind::List(items))
                if *operator == Some(Operator::Add) && items.len() == 1 =>
            {
                Op::Push { list: variable, item: self.operand(&items[0]) }
            }
            ([], Some(op), _) => {
                op(Operands { to: variable, left: variable, right: self.operand(value) })
            }
            ([(index, _)], None, _) => {
                let (index, value) = self.operands(index, value);
                Op::SetItem { list: variable, index, value }
            }
            _ => {
                let path = self.run_of(indices.iter().map(|(index, _)| index).chain([value]));
                Op::Update { variable, path, operator: *operator }
            }
        };
        self.emit(op, site);
    }

    fn leave_function(&mut self, value: Option<&Expr>, span: Span) {
        if !self.body.is_function {
            self.misplaced("return", "inside a function", span);
        }
        let from = match value {
            Some(value) => self.operand(value),
            None => self.constant(None),
        };
        self.emit(Op::Return { from }, [span]);
    }

    fn leave_loop(&mut self, word: &str, span: Span, jumps: fn(&mut LoopExits) -> &mut Vec<usize>) {
        let jump = self.jump(span);
        match self.body.loops.last_mut() {
            Some(exits) => jumps(exits).push(jump),
            None => self.misplaced(word, "inside a loop", span),
        }
    }

    fn conditional(&mut self, branches: &[(Expr, Block)], otherwise: Option<&Block>) {
        let mut to_end = Vec::new();
        for (index, (condition, body)) in branches.iter().enumerate() {
            let to_next = self.jump_if(condition, false);
            self.block(body);
            if index + 1 < branches.len() || otherwise.is_some() {
                to_end.push(self.jump(condition.span));
            }
            self.aim(to_next, self.here());
        }
        if let Some(body) = otherwise {
            self.block(body);
        }
        self.aim(to_end, self.here());
    }

    /// Every loop has its test at the bottom, where `test` jumps back to the body if it goes on.
    fn repeating(&mut self, header: Span, body: &Block, test: impl FnOnce(&mut Self, Target)) {
        let entry = self.jump(header);
        let (start, reported) = (self.here(), self.errors.len());
        self.body.loops.push(LoopExits::default());
        self.block(body);
        let exits = self.body.loops.pop().unwrap_or_default();
        self.aim(exits.continues.into_iter().chain([entry]), self.here());
        let in_body = self.errors.len() - reported;
        test(self, start);
        // The test is written above the body, so its errors come first.
        self.errors[reported..].rotate_left(in_body);
        self.aim(exits.breaks, self.here());
    }

    fn while_loop(&mut self, condition: &Expr, body: &Block) {
        self.repeating(condition.span, body, |compiler, start| {
            let again = compiler.jump_if(condition, true);
            compiler.aim(again, start);
        });
    }

    fn repeat_loop(&mut self, count: &Expr, body: &Block) {
        let [state, remaining, variable] = [(); 3].map(|()| self.local());
        self.expression(count, remaining);
        self.emit(Op::StartRepeat { state }, [count.span]);
        self.repeating(count.span, body, |compiler, target| {
            compiler.emit(Op::NextInRange { state, variable, target }, [count.span]);
        });
    }

    fn for_loop(&mut self, ForLoop { name, first, range, body }: &ForLoop) {
        let [state, second, variable]: [Register; 3] = [(); 3].map(|()| self.local());
        let header = first.span.through(range.as_ref().map_or(first.span, |range| range.end.span));
        self.expression(first, state);
        if let Some(RangeEnd { end, inclusive }) = range {
            self.expression(end, second);
            self.emit(
                Op::StartRange { state, inclusive: *inclusive },
                [header, first.span, end.span],
            );
        } else {
            let from = self.constant(Some(Literal::Integer(0)));
            self.emit(Op::Copy { to: second, from }, [header]);
        }
        self.bind(name, variable);
        self.repeating(header, body, |compiler, target| {
            let next = match range {
                Some(_) => Op::NextInRange { state, variable, target },
                None => Op::NextInList { state, variable, target },
            };
            compiler.emit(next, [header]);
        });
        // Letting go of the list spares its next change a copy.
        let from = self.constant(None);
        self.emit(Op::Copy { to: state, from }, [header]);
    }
}
