//! Which top-level variables a function is sure to find declared, so that it need not check.

use rustc_hash::FxHashMap;

use crate::syntax::ast::{InputLineKind, ProblemPart, Statement, StatementKind};

/// A *moment* is a top-level statement's place in the order in which they run, from 1.
#[derive(Default)]
pub(super) struct RunOrder<'c> {
    /// The first at which each function may be called. Empty if that cannot be known.
    first_calls: FxHashMap<&'c str, usize>,
    /// That of each variable's first `let`.
    declarations: FxHashMap<&'c str, usize>,
}

/// The function that a statement gives a body to.
fn defined(statement: &Statement) -> Option<&str> {
    match statement.part() {
        Some(ProblemPart::Mistake { rule: Some(rule), .. }) => Some(&rule.text),
        _ => statement.function().map(|function| &*function.name.text),
    }
}

fn declared(statement: &Statement) -> Vec<&str> {
    match (&statement.kind, statement.part()) {
        (StatementKind::Let(declaration), _) => {
            Vec::from_iter(declaration.pattern.names().into_iter().map(|name| &*name.text))
        }
        (_, Some(ProblemPart::Input(lines))) => {
            Vec::from_iter(lines.items.iter().flat_map(|line| match &line.kind {
                InputLineKind::Statement(statement) => declared(statement),
                other => Vec::from_iter(other.fields().iter().map(|field| &*field.name.text)),
            }))
        }
        _ => Vec::new(),
    }
}

impl<'c> RunOrder<'c> {
    /// For code that no earlier function can call into.
    pub fn of(script: &[&'c Statement]) -> Self {
        let (mut bodies, mut roots) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for &statement in script {
            match defined(statement) {
                Some(name) => bodies.entry(name).or_default().push(statement),
                None => roots.push(statement),
            }
        }
        roots.sort_by_key(|statement| match statement.part() {
            Some(ProblemPart::Aim { .. }) => 0,
            Some(ProblemPart::Input(_)) => 1,
            None => 2,
            Some(_) => 3,
        });
        let mut run_order = Self::default();
        for (moment, root) in (1..).zip(roots) {
            if bodies.is_empty() {
                break;
            }
            for name in declared(root) {
                run_order.declarations.entry(name).or_insert(moment);
            }
            let mut reached = vec![root];
            while let Some(statement) = reached.pop() {
                statement.for_each_name(&mut |name, _| {
                    if let Some(found) = bodies.remove(name) {
                        run_order.first_calls.insert(name, moment);
                        reached.extend(found);
                    }
                });
            }
        }
        run_order
    }

    /// 0 if it may be called at any moment.
    pub fn first_call(&self, function: &str) -> usize {
        self.first_calls.get(function).copied().unwrap_or(0)
    }

    pub fn is_declared_before(&self, variable: &str, moment: usize) -> bool {
        self.declarations.get(variable).is_some_and(|declared| *declared < moment)
    }
}
