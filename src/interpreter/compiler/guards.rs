//! Finds the earliest line of an `input` after which each `require` can be checked.

use rustc_hash::FxHashMap;

use super::Compiler;
use crate::interpreter::problem::schema::{Code, Line};
use crate::syntax::ast::{InputLine, InputLineKind, StatementKind};

impl Compiler<'_> {
    /// See `Schema::guards`.
    pub(super) fn guards(&self, written: &[InputLine], lines: &[Line]) -> Vec<Vec<Code>> {
        // For each name, the last line of fields on which it depends.
        let mut homes = FxHashMap::<&str, usize>::default();
        let (mut guards, mut lets) = (vec![Vec::new(); lines.len()], Vec::new());
        // For each line of fields, the first of `lets` that its guards have not yet considered.
        let mut unclaimed = vec![0; lines.len()];
        for (number, (written, line)) in written.iter().zip(lines).enumerate() {
            let (InputLineKind::Statement(statement), Line::Run(code)) = (&written.kind, line)
            else {
                let names = written.kind.fields().iter().map(|field| (&*field.name.text, number));
                homes.extend(names);
                unclaimed[number] = lets.len();
                continue;
            };
            let home = self
                .names_behind([statement])
                .iter()
                .filter_map(|name| homes.get(name))
                .max()
                .copied();
            if let StatementKind::Let(declaration) = &statement.kind {
                let names = declaration.pattern.names().into_iter();
                homes.extend(names.filter_map(|name| Some((&*name.text, home?))));
                lets.push((home, *code));
            } else if let Some(home) = home {
                let since = std::mem::replace(&mut unclaimed[home], lets.len());
                let possible = lets[since..].iter().filter(|(own, _)| *own <= Some(home));
                guards[home].extend(possible.map(|(_, code)| *code).chain([*code]));
            }
        }
        guards
    }
}
