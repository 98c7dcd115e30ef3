//! Changing a variable, or a part of one.

use super::Compiler;
use super::body::push_indexed;
use super::copies::ChangeKind;
use super::expressions::arithmetic;
use super::scopes::is_plain;
use crate::interpreter::builtins::{self, FUNCTIONS, TAKE};
use crate::interpreter::code::{Meaning, Op, Operands, Place, Product, Register, Run};
use crate::interpreter::values::paths::Leg;
use crate::source::Span;
use crate::syntax::ast::*;

/// What is assigned.
#[derive(Clone, Copy)]
enum Source<'s> {
    Written(&'s Expr),
    /// A temporary, and the text that it came from.
    Ready(Register, Span),
}

impl Source<'_> {
    fn span(self) -> Span {
        match self {
            Source::Written(&Expr { span, .. }) | Source::Ready(_, span) => span,
        }
    }
}

/// The paths that a path is made of, shortest first: `xs[i]`, `xs[i].at`.
fn steps(path: &Expr) -> Vec<&Expr> {
    let mut steps = Vec::from_iter(std::iter::successors(Some(path), |step| step.whole()));
    steps.pop();
    steps.reverse();
    steps
}

/// The whole, the target, the value, and then each holder with its step.
fn site(whole: Span, target: &Expr, value: Span) -> Vec<Span> {
    let mut site = vec![whole, target.span, value];
    for step in steps(target) {
        match &step.kind {
            ExprKind::Index(index) => site.extend([index.holder.span, index.span()]),
            ExprKind::Field(holder, name) => site.extend([holder.span, name.span]),
            ExprKind::Call(call) => site.extend([call.arguments.items[0].span, step.span]),
            _ => {}
        }
    }
    site
}

impl Compiler<'_> {
    pub(super) fn assign(&mut self, assignment: &Assignment, span: Span) {
        let Assignment { target, operator, value, .. } = assignment;
        self.refer(target.span, Meaning::Change);
        match (&target.kind, &value.kind) {
            (ExprKind::Tuple(targets), ExprKind::Tuple(values))
                if targets.len() == values.len() =>
            {
                let run = self.run_of(values);
                for (position, (target, value)) in targets.iter().zip(values).enumerate() {
                    self.assign_one_of_several(target, run.at(position), value.span, span);
                }
            }
            (ExprKind::Tuple(_), _) => {
                let whole = self.run_of([value]).first;
                self.assign_one_of_several(target, whole, value.span, span);
            }
            _ => self.store(target, *operator, Source::Written(value), span),
        }
    }

    fn assign_one_of_several(&mut self, target: &Expr, from: Register, source: Span, span: Span) {
        match &target.kind {
            ExprKind::Tuple(targets) => {
                let to = self.locals(targets.len());
                self.emit(Op::Unpack { from, to }, [span, source, target.span]);
                for (position, target) in targets.iter().enumerate() {
                    let part = to.at(position).given_up(true);
                    self.assign_one_of_several(target, part, source, span);
                }
            }
            ExprKind::Name(name) if &**name == "_" => self.clear(from),
            _ => self.store(target, None, Source::Ready(from, source), span),
        }
    }

    fn store(&mut self, target: &Expr, operator: Option<Operator>, source: Source, span: Span) {
        let (name, variable) = self.root_variable(target);
        let site = site(span, target, source.span());
        let added = match source {
            Source::Written(Expr { kind: ExprKind::List(items), .. }) => operator.and(Some(items)),
            _ => None,
        };
        let is_add = operator == Some(Operator::Add);
        let pushed = added.filter(|items| is_add && items.len() == 1).map(|items| &items[0]);
        match (&target.kind, operator.and_then(arithmetic), source) {
            (ExprKind::Name(_), None, Source::Written(value)) => self.expression(value, variable),
            (ExprKind::Name(_), None, Source::Ready(from, _)) => {
                self.emit(Op::Copy { to: variable, from }, site);
            }
            (ExprKind::Name(_), ..) if let Some(item) = pushed => {
                let item = self.operand(item);
                self.emit(Op::Push { list: variable, item }, site);
            }
            (ExprKind::Name(_), Some(calculation), _) => {
                let right = self.source(source);
                self.emit(calculation(Operands { to: variable, left: variable, right }), site);
            }
            (ExprKind::Index(index), None, _)
                if index.holder.name().is_some() && !self.remakes(target, source) =>
            {
                let mut at = self.subscript(&index.subscripts.items);
                if let (Source::Written(value), [only]) = (source, &index.subscripts.items[..]) {
                    at = self.kept_from(at, only, [value]);
                }
                let value = self.source(source);
                self.emit(Op::SetItem { holder: variable, index: at, value }, site);
            }
            _ if let Some(item) = pushed => {
                let (place, value) = (self.place(variable, target), self.operand(item));
                self.emit(Op::PushAt { place, value }, site);
            }
            _ => {
                let (place, value) = (self.place(variable, target), self.source(source));
                let takes_over = matches!(
                    self.body.chunk.ops.last(),
                    Some(
                        Op::Add(_)
                            | Op::Index(_)
                            | Op::Call { .. }
                            | Op::CallValue { .. }
                            | Op::Make { product: Product::Text, .. }
                    )
                );
                if operator.is_none() && self.remakes(target, source) && takes_over {
                    self.body.chunk.push_before_last(Op::Release(place));
                }
                self.emit(Op::Update { place, value, operator }, site);
            }
        }
        if !matches!(source, Source::Written(value) if is_plain(value)) && operator.is_none() {
            self.may_share(variable);
        }

        let kind = match source {
            _ if target.whole().is_some() || added.is_some() => ChangeKind::InPart,
            Source::Ready(..) => ChangeKind::InPassing,
            Source::Written(_) => ChangeKind::Whole,
        };
        self.note_change(name, span, kind);
    }

    fn source(&mut self, source: Source) -> Register {
        match source {
            Source::Written(value) => self.operand(value),
            Source::Ready(register, _) => register,
        }
    }

    /// Whether a part is made anew from itself, as in `m[k] = get(m, k, []) + [x]`.
    fn remakes(&self, target: &Expr, source: Source) -> bool {
        let Source::Written(value) = source else { return false };
        let is_same = |one: &Expr, other: &Expr| {
            let code = |expr: &Expr| {
                self.text(expr.ungrouped().span).chars().filter(|it| !it.is_whitespace())
            };
            code(one).eq(code(other))
        };
        let mut reads_target = false;
        value.for_each_child(|operand| {
            reads_target |= match (&operand.kind, target.holder()) {
                (ExprKind::Call(call), Some(holder)) if &*call.name.text == "get" => {
                    call.arguments.items.first().is_some_and(|first| is_same(first, holder))
                }
                _ => is_same(operand, target),
            }
        });
        let is_one_step = matches!(
            value.kind,
            ExprKind::Binary(_) | ExprKind::Call(_) | ExprKind::Text(_) | ExprKind::Index(_)
        );
        reads_target && is_one_step && !is_plain(value)
    }

    fn root_variable<'e>(&mut self, path: &'e Expr) -> (&'e str, Register) {
        let root = path.variable().expect("the parser has checked it");
        let name = root.name().expect("a variable is a name");
        let variable = self.variable(name, root.span).unwrap_or_else(|| {
            self.report_lazily(|compiler| compiler.unassignable(name, root.span));
            self.temporary()
        });
        (name, variable)
    }

    /// Works out a path's indices.
    fn place(&mut self, variable: Register, path: &Expr) -> Place {
        let (mut indices, mut route) = (self.start_run(), Vec::new());
        for step in steps(path) {
            route.push(match &step.kind {
                ExprKind::Index(index) => {
                    let to = self.extend_run(&mut indices);
                    match &index.subscripts.items[..] {
                        [only] => self.expression(only, to),
                        both => self.briefly(|compiler| compiler.tuple(both, index.span(), to)),
                    }
                    Leg::Index
                }
                ExprKind::Field(_, name) => Leg::Field(self.field_name(name)),
                ExprKind::Call(call) => self.called_leg(call, &mut indices),
                _ => unreachable!("nothing else is a part of a value"),
            });
        }
        Place { variable, indices, route: push_indexed(&mut self.body.chunk.routes, route.into()) }
    }

    fn called_leg(&mut self, Call { name, arguments }: &Call, indices: &mut Run) -> Leg {
        if self.program.signatures.contains_key(&name.text) {
            self.report_at(
                "read-only",
                message!(own_function_as_place, name = name.text),
                name.span,
            );
        }
        let builtin = builtins::find(&FUNCTIONS, &name.text).expect("each such word is a function");
        self.refer(name.span, Meaning::Builtin { builtin, can_be_hidden: true });
        for index in &arguments.items[1..] {
            let to = self.extend_run(indices);
            self.expression(index, to);
        }
        match builtin.name {
            "first" => Leg::First,
            "last" => Leg::Last,
            "row" => Leg::Row,
            _ => Leg::Column,
        }
    }

    pub(super) fn take(&mut self, call: &Call, span: Span, to: Register) {
        self.refer(call.name.span, Meaning::Builtin { builtin: &TAKE, can_be_hidden: true });
        if !self.check_arity(&TAKE, span, &call.arguments.items) {
            return;
        }
        let path = call.arguments.items[0].ungrouped();
        if !matches!(path.kind, ExprKind::Index(_) | ExprKind::Call(_)) || path.variable().is_none()
        {
            return self.report_at("read-only", message!(bad_take), path.span);
        }
        let (name, variable) = self.root_variable(path);
        let place = self.place(variable, path);
        self.emit(Op::Take { to, place }, site(span, path, path.span));
        self.note_change(name, span, ChangeKind::Taking);
    }
}
