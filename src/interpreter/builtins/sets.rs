//! Making sets, and what they have in common with lists.

use super::{Arguments, Outcome, lists};
use crate::interpreter::context::Context;
use crate::interpreter::values::arithmetic::{offset, on_cells, sifted};
use crate::interpreter::values::{List, Set, Value};
use crate::syntax::ast::Operator;

pub fn set(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(match arguments.values {
        [] => Set::of(std::iter::empty(), 0)?.into(),
        [cell @ Value::Cell(..)] => {
            let help = message!(set_of_one_help);
            return Err(cell.is_not(message!(type_list), 0).help(help).into());
        }
        _ => Set::of(lists::listed(arguments, 0)?.sequence(0)?.iter(), 0)?.into(),
    })
}

/// A set of these items if the first argument is one, and else their list.
fn of_the_same_kind(arguments: Arguments, items: List) -> Outcome {
    Ok(match arguments.values[0] {
        Value::Set(_) => Set::of(items.iter().cloned(), 0)?.into(),
        _ => items.into(),
    })
}

pub fn common(context: &mut Context, arguments: Arguments) -> Outcome {
    let shared = sifted(arguments.list(0)?, &arguments.values[1], true, &context.host.interrupt)?;
    of_the_same_kind(arguments, shared)
}

pub fn shifted(_: &mut Context, arguments: Arguments) -> Outcome {
    let (shape, by) = (&arguments.values[0], &arguments.values[1]);
    let (down, across) = offset(by).map_or_else(|| by.cell(1), Ok)?;
    if let Value::Cells(area) = shape {
        let (top, left) = area.first();
        let first = (top.saturating_add(down), left.saturating_add(across));
        return Ok(area.starting_at(first, 1)?.into_value()?);
    }
    let moved = arguments.list(0)?.iter().map(|cell| match cell.as_pair() {
        Some(_) => on_cells(Operator::Add, &cell, by),
        None => Err(cell.is_stray(message!(type_cell_list), 0)),
    });
    of_the_same_kind(arguments, List::try_of(moved)?)
}
