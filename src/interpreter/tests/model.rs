//! Walks the tree of a random program. It shares only the parser with the interpreter.

use std::collections::BTreeMap;

use super::plain::Plain::{self, *};
use super::plain::builtin;
use crate::syntax::ast::{
    self, Block, Clause, Conditional, Expr, ExprKind, LambdaBody, Literal, Operator, Pattern,
    Statement, StatementKind, TextPart,
};

type Scope = BTreeMap<String, Plain>;

enum Exit {
    Error,
    Break,
    Continue,
    Return(Plain),
}

type Outcome<T = Plain> = Result<T, Exit>;

fn or_error<T>(found: Option<T>) -> Outcome<T> {
    found.ok_or(Exit::Error)
}

struct Model<'m> {
    script: &'m [Statement],
    /// The top level's, and then those of the open blocks.
    scopes: Vec<Scope>,
    lambdas: Vec<&'m ast::Lambda>,
    output: String,
}

/// What it prints, and whether it reaches its end.
pub fn run(script: &[Statement]) -> (String, bool) {
    let mut model =
        Model { script, scopes: vec![Scope::new()], lambdas: Vec::new(), output: String::new() };
    let ends = script.iter().all(|statement| model.statement(statement).is_ok());
    (model.output, ends)
}

impl<'m> Model<'m> {
    fn scoped<T>(&mut self, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        self.scopes.push(Scope::new());
        let outcome = work(self);
        self.scopes.pop();
        outcome
    }

    fn variable(&mut self, name: &str) -> Option<&mut Plain> {
        self.scopes.iter_mut().rev().find_map(|scope| scope.get_mut(name))
    }

    fn bind(&mut self, pattern: &Pattern, value: Plain) {
        match pattern {
            Pattern::Name(name) => {
                drop(self.scopes.last_mut().unwrap().insert(name.text.to_string(), value))
            }
            Pattern::Ignored(_) => {}
            Pattern::Several { items, .. } => {
                items.iter().zip(value.items()).for_each(|(item, part)| self.bind(item, part))
            }
        }
    }

    fn block(&mut self, block: &'m Block) -> Outcome {
        self.scoped(|model| {
            block.items.iter().try_fold(Boolean(false), |_, statement| model.statement(statement))
        })
    }

    fn conditional(&mut self, conditional: &'m Conditional) -> Outcome {
        let Conditional { subject, branches, otherwise } = conditional;
        let wanted = subject.as_ref().map_or(Ok(Boolean(true)), |it| self.value(&it.value))?;
        for (choices, block) in branches {
            for choice in choices {
                let named = self.value(choice)?;
                let is_range = matches!(choice.kind, ExprKind::Range(_));
                if named == wanted || (is_range && named.items().contains(&wanted)) {
                    return self.block(block);
                }
            }
        }
        otherwise.as_ref().map_or(Ok(Boolean(false)), |block| self.block(block))
    }

    fn each(
        &mut self,
        each: &'m ast::Declaration,
        round: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome<()> {
        let items = match self.value(&each.value)? {
            List(items) | Set(items) => items,
            keyed => {
                keyed.entries().into_iter().map(|(key, value)| Tuple(vec![key, value])).collect()
            }
        };
        self.rounds(items, &mut |model, item| {
            model.bind(&each.pattern, item);
            round(model)
        })
    }

    fn rounds(
        &mut self,
        items: impl IntoIterator<Item = Plain>,
        round: &mut dyn FnMut(&mut Self, Plain) -> Outcome,
    ) -> Outcome<()> {
        for item in items {
            match self.scoped(|model| round(model, item)) {
                Err(Exit::Break) => break,
                Ok(_) | Err(Exit::Continue) => {}
                Err(exit) => return Err(exit),
            }
        }
        Ok(())
    }

    /// Its value, should it be a block's last.
    fn statement(&mut self, statement: &'m Statement) -> Outcome {
        use StatementKind::*;
        match &statement.kind {
            Let(declaration) => self
                .value(&declaration.value)
                .map(|value| self.bind(&declaration.pattern, value))?,
            Assign(assignment) if matches!(assignment.target.kind, ExprKind::Tuple(_)) => {
                let value = self.value(&assignment.value)?;
                self.assign(&assignment.target, None, &mut |_| Ok(value.clone()))?
            }
            Assign(assignment) => {
                self.assign(&assignment.target, assignment.operator, &mut |model| {
                    model.value(&assignment.value)
                })?
            }
            If(conditional) => return self.conditional(conditional),
            For(each, body) => self.each(each, &mut |model| model.block(body))?,
            Repeat(_, body) | Loop(body) => {
                self.rounds((0..2).map(Integer), &mut |model, _| model.block(body))?
            }
            Break => return Err(Exit::Break),
            Continue => return Err(Exit::Continue),
            Return(value) => return Err(Exit::Return(self.value(value.as_ref().unwrap())?)),
            Test { body, .. } => {
                let before = self.scopes.clone();
                self.block(body)?;
                self.scopes = before;
            }
            Action { word, arguments } => match (&*word.text, self.values(arguments)?) {
                ("print", values) => {
                    self.output +=
                        &(Vec::from_iter(values.iter().map(Plain::printed)).join(" ") + "\n")
                }
                ("expect", values) => or_error((values[0] == Boolean(true)).then_some(()))?,
                (name, _) => return Ok(self.variable(name).unwrap().clone()),
            },
            Expression(value) => return self.value(value),
            _ => {}
        }
        Ok(Boolean(false))
    }

    /// A path's variable and its keys.
    fn path(&mut self, path: &'m Expr) -> Outcome<(&'m str, Vec<Plain>)> {
        let Some(holder) = path.holder() else { return Ok((path.name().unwrap(), Vec::new())) };
        let (name, mut keys) = self.path(holder)?;
        keys.push(self.key(path)?);
        Ok((name, keys))
    }

    /// A slice's is the list of its ends, with -1 for an open one.
    fn key(&mut self, step: &'m Expr) -> Outcome {
        let mut subscript = |subscript: &'m Expr| match &subscript.kind {
            ExprKind::Range(range) => {
                let start =
                    range.start.as_ref().map_or(Ok(Integer(0)), |start| self.value(start))?;
                let end = range.end.as_ref().map_or(Ok(Integer(-1)), |end| self.value(end))?;
                Ok(List(vec![start, Integer(end.integer() + i64::from(range.inclusive))]))
            }
            _ => self.value(subscript),
        };
        match &step.kind {
            ExprKind::Field(_, name) => Ok(Text(name.text.to_string())),
            ExprKind::Index(index) if let [row, col] = &index.subscripts.items[..] => {
                Ok(Tuple(vec![subscript(row)?, subscript(col)?]))
            }
            ExprKind::Index(index) => subscript(&index.subscripts.items[0]),
            _ => unreachable!(),
        }
    }

    fn holder(&mut self, name: &str, keys: &[Plain]) -> Outcome<&mut Plain> {
        or_error(keys.iter().try_fold(self.variable(name).unwrap(), |holder, key| holder.part(key)))
    }

    fn assign(
        &mut self,
        target: &'m Expr,
        operator: Option<Operator>,
        value: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome<()> {
        if let ExprKind::Tuple(targets) = &target.kind {
            for (target, part) in targets.iter().zip(value(self)?.items()) {
                if target.name() != Some("_") {
                    self.assign(target, None, &mut |_| Ok(part.clone()))?;
                }
            }
            return Ok(());
        }
        if let ExprKind::Call(call) = &target.kind {
            return self.assign_line(call, operator, value);
        }
        let ((name, keys), mut value) = (self.path(target)?, value(self)?);
        if let Some(operator) = operator {
            value = or_error(self.holder(name, &keys)?.clone().operate(operator, value))?;
        }
        let Some((key, keys)) = keys.split_last() else {
            return self.holder(name, &[]).map(|variable| *variable = value);
        };
        match (self.holder(name, keys)?, key, value) {
            (List(items), List(_), value) => {
                drop(items.splice(slice(key, items.len())?, value.items()))
            }
            (Grid(rows), Tuple(sides), part @ Grid(_)) => {
                let (top, left) = (sides[0].step().0 - 1, sides[1].step().0 - 1);
                for (at, item) in part.entries() {
                    rows[(top + at.step().0) as usize - 1][(left + at.step().1) as usize - 1] =
                        item;
                }
            }
            (holder, _, value) => or_error(holder.set(key, value))?,
        }
        Ok(())
    }

    /// To `first`, `last`, `row` or `column` of a variable.
    fn assign_line(
        &mut self,
        call: &'m ast::Call,
        operator: Option<Operator>,
        value: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome<()> {
        let (word, arguments) = (&*call.name.text, &call.arguments.items);
        let (line, value) = (self.values(&arguments[1..])?, value(self)?);
        match self.variable(arguments[0].name().unwrap()).unwrap() {
            List(items) => {
                let item =
                    or_error(if word == "last" { items.last_mut() } else { items.first_mut() })?;
                let combined =
                    operator.map(|operator| item.clone().operate(operator, value.clone()));
                *item = or_error(combined.unwrap_or(Some(value)))?;
            }
            Grid(rows) if word == "row" => rows[line[0].integer() as usize - 1] = value.items(),
            Grid(rows) => {
                let column = line[0].integer() as usize - 1;
                rows.iter_mut().zip(value.items()).for_each(|(row, item)| row[column] = item);
            }
            _ => unreachable!(),
        }
        Ok(())
    }

    fn values(&mut self, exprs: &'m [Expr]) -> Outcome<Vec<Plain>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn value(&mut self, expr: &'m Expr) -> Outcome {
        Ok(match &expr.kind {
            ExprKind::Literal(Literal::Integer(number)) => Integer(*number),
            ExprKind::Literal(Literal::Boolean(truth)) => Boolean(*truth),
            ExprKind::Literal(Literal::Direction(direction)) => Direction(2 * *direction as i64),
            ExprKind::Literal(Literal::Order(order)) => {
                Order(if order.letter() == "R" { 2 } else { 6 })
            }
            ExprKind::Name(name) => self.variable(name).cloned().unwrap_or(match &**name {
                "SE" => Direction(3),
                "NW" => Direction(7),
                "none" => Absent,
                _ => Named(name.to_string()),
            }),
            ExprKind::Text(parts) => {
                let printed = |part: &'m TextPart| match part {
                    TextPart::Characters(text) => Ok(text.clone()),
                    TextPart::Interpolation(inner) => Ok(self.value(inner)?.printed()),
                };
                Text(parts.iter().map(printed).collect::<Outcome<_>>()?)
            }
            ExprKind::List(items) => List(self.values(items)?),
            ExprKind::Tuple(items) => Tuple(self.values(items)?),
            ExprKind::Map(entries) => {
                entries.iter().try_fold(Map(Vec::new()), |mut map, (key, value)| {
                    or_error(map.set(&self.value(key)?, self.value(value)?)).map(|()| map)
                })?
            }
            ExprKind::Record(members) => {
                let fields = members
                    .iter()
                    .map(|(name, value)| Ok((Text(name.text.to_string()), self.value(value)?)));
                Record(fields.collect::<Outcome<_>>()?)
            }
            ExprKind::Range(range) => {
                let start = self.value(range.start.as_ref().unwrap())?.integer();
                let end = self.value(range.end.as_ref().unwrap())?.integer();
                List((start..end + i64::from(range.inclusive)).map(Integer).collect())
            }
            ExprKind::Comprehension(whole) => {
                let mut result =
                    if whole.key.is_some() { Map(Vec::new()) } else { List(Vec::new()) };
                self.gather(whole, 0, &mut result).map(|_| result)?
            }
            ExprKind::Lambda(lambda) => {
                self.lambdas.push(lambda);
                let mut captured = Scope::new();
                expr.for_each_name(&mut |name, _| {
                    captured
                        .extend(self.variable(name).map(|value| (name.to_owned(), value.clone())))
                });
                Lambda(self.lambdas.len() - 1, captured)
            }
            ExprKind::If(conditional) => self.conditional(conditional)?,
            ExprKind::Call(call) if &*call.name.text == "take" => {
                let (name, keys) = self.path(&call.arguments.items[0])?;
                let holder = self.holder(name, &[])?;
                let position =
                    or_error(holder.entries().iter().position(|(key, _)| *key == keys[0]))?;
                match holder {
                    Map(entries) => entries.remove(position).1,
                    List(items) => items.remove(position),
                    _ => unreachable!(),
                }
            }
            ExprKind::Call(call) => {
                let arguments = self.values(&call.arguments.items)?;
                let name = &*call.name.text;
                let function = self.variable(name).cloned().unwrap_or(Named(name.to_owned()));
                or_error(self.call(&function, arguments))?
            }
            ExprKind::Index(_) | ExprKind::Field(..) => {
                match (self.value(expr.holder().unwrap())?, self.key(expr)?) {
                    (whole, key @ List(_)) => {
                        let items = whole.items()[slice(&key, whole.items().len())?].to_vec();
                        match whole {
                            Text(_) => Text(items.iter().map(Plain::printed).collect()),
                            _ => List(items),
                        }
                    }
                    (holder, key) => or_error(holder.get(&key))?,
                }
            }
            ExprKind::Group(inner) => self.value(inner)?,
            ExprKind::Negate(inner) => match self.value(inner)? {
                Integer(number) => Integer(or_error(number.checked_neg())?),
                direction => or_error(direction.operate(Operator::Add, Order(4)))?,
            },
            ExprKind::Not(inner) => Boolean(self.value(inner)? == Boolean(false)),
            ExprKind::Binary(binary) => match (self.value(&binary.left)?, binary.operator) {
                (settled @ Boolean(true), Operator::Or)
                | (settled @ Boolean(false), Operator::And) => settled,
                (_, Operator::Or | Operator::And) => self.value(&binary.right)?,
                (left, operator) => or_error(left.operate(operator, self.value(&binary.right)?))?,
            },
        })
    }

    fn gather(
        &mut self,
        whole: &'m ast::Comprehension,
        clause: usize,
        result: &mut Plain,
    ) -> Outcome {
        match (whole.clauses.get(clause), &whole.key, result) {
            (Some((_, Clause::For(each))), _, result) => {
                self.each(each, &mut |model| model.gather(whole, clause + 1, result))?
            }
            (Some((_, Clause::If(condition))), _, result) => {
                if self.value(condition)? == Boolean(true) {
                    self.gather(whole, clause + 1, result)?;
                }
            }
            (None, None, List(items)) => items.push(self.value(&whole.value)?),
            (None, key, map) => {
                or_error(map.set(&self.value(key.as_ref().unwrap())?, self.value(&whole.value)?))?
            }
        }
        Ok(Boolean(false))
    }

    fn call(&mut self, function: &Plain, arguments: Vec<Plain>) -> Option<Plain> {
        let defined = self.script.iter().find_map(|statement| match &statement.kind {
            StatementKind::Function(own) if *function == Named(own.name.text.to_string()) => {
                Some(own)
            }
            _ => None,
        });
        let (parameters, captured) = match (function, defined) {
            (Named(name), None) => {
                return builtin(name, &arguments, &mut |function, arguments| {
                    self.call(function, arguments)
                });
            }
            (Lambda(number, captured), _) => (&self.lambdas[*number].parameters, captured.clone()),
            (_, defined) => (&defined?.parameters, Scope::new()),
        };
        let callers = self.scopes.split_off(1);
        self.scopes.push(captured);
        for (parameter, argument) in parameters.items.iter().zip(arguments) {
            self.bind(parameter, argument);
        }
        let outcome = match function {
            Lambda(number, _) => match &self.lambdas[*number].body {
                LambdaBody::Value(value) => self.value(value),
                LambdaBody::Block(block) => self.block(block),
            },
            _ => self.block(&defined?.body),
        };
        self.scopes.splice(1.., callers);
        if let Ok(value) | Err(Exit::Return(value)) = outcome { Some(value) } else { None }
    }
}

fn slice(ends: &Plain, length: usize) -> Outcome<std::ops::Range<usize>> {
    let (start, end) = ends.step();
    let (start, end) = (start as usize, usize::try_from(end).unwrap_or(length));
    or_error((start <= end && end <= length).then_some(start..end))
}
