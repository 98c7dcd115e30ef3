//! Visits the parts of a syntax tree.

use super::ast::*;
use crate::source::Span;

/// What a block holds, however deep in its statements, short of going into an expression.
pub enum Piece<'t> {
    Statement(&'t Statement),
    Expr(&'t Expr),
    /// The word that starts a statement, which in a block's last line may be a variable.
    Word(&'t Word),
}

impl<'t> Piece<'t> {
    fn for_each_name(self, visit: &mut impl FnMut(&'t str, Span)) {
        match self {
            Piece::Expr(child) => child.for_each_name(visit),
            Piece::Word(word) => visit(&word.text, word.span),
            Piece::Statement(_) => {}
        }
    }
}

impl Expr {
    /// The expressions directly inside this one, or inside its blocks.
    pub fn for_each_child<'t>(&'t self, mut visit: impl FnMut(&'t Expr)) {
        self.for_each_piece(&mut |part| {
            if let Piece::Expr(child) = part {
                visit(child);
            }
        });
    }

    /// Every name in it that may mean a variable.
    pub fn for_each_name<'t>(&'t self, visit: &mut impl FnMut(&'t str, Span)) {
        match &self.kind {
            ExprKind::Name(name) => visit(name, self.span),
            ExprKind::Call(call) => visit(&call.name.text, call.name.span),
            _ => {}
        }
        self.for_each_piece(&mut |piece| piece.for_each_name(visit));
    }

    fn for_each_piece<'t>(&'t self, visit: &mut dyn FnMut(Piece<'t>)) {
        let mut each = |child| visit(Piece::Expr(child));
        match &self.kind {
            ExprKind::Literal(_) | ExprKind::Name(_) => {}
            ExprKind::Text(parts) => {
                for part in parts {
                    if let TextPart::Interpolation(inner) = part {
                        each(inner);
                    }
                }
            }
            ExprKind::List(items) | ExprKind::Tuple(items) => items.iter().for_each(each),
            ExprKind::Map(entries) => {
                entries.iter().flat_map(|(key, value)| [key, value]).for_each(each)
            }
            ExprKind::Record(members) => members.iter().map(|(_, value)| value).for_each(each),
            ExprKind::Range(range) => range.start.iter().chain(&range.end).for_each(each),
            ExprKind::Comprehension(inner) => {
                for (_, clause) in &inner.clauses {
                    let (Clause::For(Declaration { value, .. }) | Clause::If(value)) = clause;
                    each(value);
                }
                inner.key.iter().chain([&inner.value]).for_each(each);
            }
            ExprKind::Lambda(lambda) => match &lambda.body {
                LambdaBody::Value(value) => each(value),
                LambdaBody::Block(body) => block(body, visit),
            },
            ExprKind::If(inner) => conditional(inner, visit),
            ExprKind::Call(call) => call.arguments.items.iter().for_each(each),
            ExprKind::Index(index) => {
                [&index.holder].into_iter().chain(&index.subscripts.items).for_each(each)
            }
            ExprKind::Field(inner, _)
            | ExprKind::Group(inner)
            | ExprKind::Negate(inner)
            | ExprKind::Not(inner) => each(inner),
            ExprKind::Binary(binary) => [&binary.left, &binary.right].into_iter().for_each(each),
        }
    }
}

fn conditional<'t>(conditional: &'t Conditional, visit: &mut dyn FnMut(Piece<'t>)) {
    conditional.subject.iter().for_each(|subject| visit(Piece::Expr(&subject.value)));
    for (tests, body) in &conditional.branches {
        tests.iter().for_each(|test| visit(Piece::Expr(test)));
        block(body, visit);
    }
    conditional.otherwise.iter().for_each(|body| block(body, visit));
}

fn headed<'t>(header: &'t Expr, body: &'t Block, visit: &mut dyn FnMut(Piece<'t>)) {
    visit(Piece::Expr(header));
    block(body, visit);
}

fn block<'t>(body: &'t Block, visit: &mut dyn FnMut(Piece<'t>)) {
    body.items.iter().for_each(|statement| statement.for_each_piece(visit));
}

fn input<'t>(lines: &'t [InputLine], visit: &mut dyn FnMut(Piece<'t>)) {
    for line in lines {
        match &line.kind {
            InputLineKind::Statement(statement) => statement.for_each_piece(visit),
            other => other.fields().iter().for_each(|field| input_field(field, visit)),
        }
    }
}

fn input_field<'t>(field: &'t InputField, visit: &mut dyn FnMut(Piece<'t>)) {
    field.sizes.iter().flat_map(|sizes| &sizes.items).for_each(|size| visit(Piece::Expr(size)));
    match &field.content {
        Content::Domain(domain) => visit(Piece::Expr(domain)),
        Content::Members(members) => input(&members.items, visit),
    }
    for (_, clause) in &field.clauses {
        match clause {
            InputClause::Once(values) | InputClause::Reaching(values) => visit(Piece::Expr(values)),
            InputClause::Pinned { value, places } => {
                [value, places].into_iter().for_each(|code| visit(Piece::Expr(code)))
            }
            InputClause::Distinct(_) | InputClause::Rising(_) | InputClause::Inline => {}
        }
    }
}

impl Statement {
    /// It, and every statement and expression in it. `visit` says whether to go into an expression.
    pub fn walk<'t>(&'t self, visit: &mut dyn FnMut(&Piece<'t>) -> bool) {
        fn descend<'t>(part: Piece<'t>, visit: &mut dyn FnMut(&Piece<'t>) -> bool) {
            if let (true, Piece::Expr(expr)) = (visit(&part), part) {
                expr.for_each_piece(&mut |inner| descend(inner, visit));
            }
        }
        self.for_each_piece(&mut |part| descend(part, visit));
    }

    /// Every name in it that may mean a variable or a function.
    pub fn for_each_name<'t>(&'t self, visit: &mut impl FnMut(&'t str, Span)) {
        self.for_each_piece(&mut |piece| piece.for_each_name(visit));
    }

    fn for_each_piece<'t>(&'t self, visit: &mut dyn FnMut(Piece<'t>)) {
        use StatementKind::*;
        visit(Piece::Statement(self));
        let mut each = |child| visit(Piece::Expr(child));
        match &self.kind {
            Let(declaration) => each(&declaration.value),
            Assign(assignment) => {
                [&assignment.target, &assignment.value].into_iter().for_each(each)
            }
            Return(value) => value.iter().for_each(each),
            Expression(value) | PlayUntil(value) => each(value),
            If(inner) => conditional(inner, visit),
            While(header, body) | Repeat(header, body) | Test { name: header, body } => {
                headed(header, body, visit)
            }
            For(declaration, body) => headed(&declaration.value, body, visit),
            Function(function) => block(&function.body, visit),
            Loop(body) => block(body, visit),
            Rules { settings, .. } => settings.items.iter().map(|it| &it.value).for_each(each),
            Batch { lines, .. } => lines.items.iter().flatten().for_each(each),
            Action { word, arguments } => {
                arguments.iter().for_each(each);
                visit(Piece::Word(word));
            }
            Part(part) => match &**part {
                ProblemPart::Game(body) | ProblemPart::Mistake { body, .. } => block(body, visit),
                ProblemPart::Picture { size, body } => {
                    size.iter().for_each(each);
                    block(body, visit)
                }
                ProblemPart::Input(lines) => input(&lines.items, visit),
                ProblemPart::Observation { value, .. }
                | ProblemPart::Example { answer: value, .. } => each(value),
                ProblemPart::Aim { fields, .. } => {
                    fields.items.iter().map(|it| &it.value).for_each(each)
                }
                ProblemPart::Rule { function, .. } => block(&function.body, visit),
                ProblemPart::Limits(_) => {}
            },
            Break | Continue | Drawing { .. } | Given { .. } => {}
        }
    }
}
