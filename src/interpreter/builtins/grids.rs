//! The functions of grids, and those that read a grid as the map from cells that it is.

use super::{Arguments, Outcome, lists, wrong_count};
use crate::engine::{Fault, Part};
use crate::interpreter::context::Context;
use crate::interpreter::values::arithmetic::{checked, offset, overflow};
use crate::interpreter::values::compare::matches;
use crate::interpreter::values::paths::{self, Step, nothing_to_choose_from};
use crate::interpreter::values::{Area, Grid, List, Type, Value, key};
use crate::syntax::ast::Operator;

pub fn keys(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(match &arguments.values[0] {
        Value::Map(map) => List::try_of(map.iter().map(|(key, _)| Ok(key.clone())))?.into(),
        Value::Grid(grid) => grid.area.into_value()?,
        other => return Err(other.is_not(message!(type_map_or_grid), 0).into()),
    })
}

pub fn values(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(match &arguments.values[0] {
        map @ Value::Map(_) => searched(map)?,
        Value::Grid(grid) => List::of(grid.values().iter().cloned())?.into(),
        other => return Err(other.is_not(message!(type_map_or_grid), 0).into()),
    })
}

pub fn get(_: &mut Context, arguments: Arguments) -> Outcome {
    let (holder, key) = (&arguments.values[0], &arguments.values[1]);
    let found = match (holder, holder.as_sequence()) {
        (Value::Map(map), _) => key::check(key, 1).and_then(|()| map.get(key))?.cloned(),
        (Value::Grid(grid), _) => grid.get(key.cell(1)?).cloned(),
        (_, Some(items)) => {
            let position = usize::try_from(key.integer(1)?).ok();
            position.filter(|&position| position < items.len()).map(|position| items.at(position))
        }
        _ => return Err(holder.is_not(message!(type_with_keys), 0).into()),
    };
    Ok(found.unwrap_or_else(|| arguments.values[2].clone()))
}

/// What `where` looks at: the items of a list, or the values of a grid or a map.
pub fn searched(whole: &Value) -> Result<Value, Fault> {
    match whole {
        Value::Map(map) => Ok(List::try_of(map.iter().map(|(_, value)| Ok(value.clone())))?.into()),
        Value::Grid(_) => Ok(whole.clone()),
        _ if whole.of_type() == Type::List => Ok(whole.clone()),
        _ => Err(whole.is_not(message!(type_with_keys), 0)),
    }
}

/// The cells, keys or indices at these positions among what `where` looks at.
pub fn places(
    whole: &Value,
    positions: impl Iterator<Item = Result<usize, Fault>>,
) -> Result<Value, Fault> {
    let keys = match whole {
        Value::Map(map) => Vec::from_iter(map.iter().map(|(key, _)| key)),
        _ => Vec::new(),
    };
    let place = |position: usize| match whole {
        Value::Map(_) => keys[position].clone(),
        Value::Grid(grid) => grid.area.cell(position),
        _ => Value::Integer(position as i64),
    };
    Ok(List::try_of(positions.map(|position| position.map(place)))?.into())
}

pub fn places_of_value(context: &mut Context, arguments: Arguments) -> Outcome {
    let (whole, wanted) = (&arguments.values[0], &arguments.values[1]);
    let searched = searched(whole)?;
    Ok(places(whole, matches(searched.uncounted_items(0)?, wanted, &context.host.interrupt)?)?)
}

pub fn grid(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(match arguments.values {
        [rows] => Grid::of_rows(rows)?.into(),
        [rows, first] if let Some(first) = first.as_pair() => {
            let mut grid = Grid::of_rows(rows)?;
            grid.area = grid.area.starting_at(first, 1)?;
            grid.into()
        }
        [rows, cols, value] => Grid::filled(rows, cols, value)?.into(),
        _ => {
            let wanted = message!(either_argument_count, least = 1_u8, most = 3_u8);
            let help = message!(grid_arguments_help);
            return Err(wrong_count("grid", wanted, 3, 2).help(help).into());
        }
    })
}

pub fn height(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(Value::Integer(arguments.values[0].area(0)?.height as i64))
}

pub fn width(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(Value::Integer(arguments.values[0].area(0)?.width as i64))
}

pub fn rows(_: &mut Context, arguments: Arguments) -> Outcome {
    let rows = arguments.values[0].grid(0)?.rows();
    Ok(List::try_of(rows.map(|row| List::of(row.iter().cloned()).map(Value::from)))?.into())
}

pub fn columns(_: &mut Context, arguments: Arguments) -> Outcome {
    let grid = arguments.values[0].grid(0)?;
    Ok(List::try_of((0..grid.area.width).map(|col| List::of(grid.column(col)).map(Value::from)))?
        .into())
}

pub fn row(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(paths::read(arguments.values[0].clone(), Step::Row(&arguments.values[1]))?)
}

pub fn column(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(paths::read(arguments.values[0].clone(), Step::Column(&arguments.values[1]))?)
}

/// A grid's, or that of some rows and columns.
fn area(arguments: Arguments) -> Result<Area, Fault> {
    match arguments.values {
        sizes @ [_, _] => Area::spanning(sizes, 0),
        _ => arguments.values[0].area(0),
    }
}

pub fn cells(_: &mut Context, arguments: Arguments) -> Outcome {
    Ok(area(arguments)?.into_value()?)
}

/// Row by row.
pub fn border(_: &mut Context, arguments: Arguments) -> Outcome {
    let area @ Area { height, width, .. } = area(arguments)?;
    let mut cells =
        List::with_room(area.len() - height.saturating_sub(2) * width.saturating_sub(2))?;
    for row in (0..height).take_while(|_| width > 0) {
        let stride = if row == 0 || row == height - 1 { 1 } else { width.max(2) - 1 };
        cells.extend((0..width).step_by(stride).map(|col| area.cell(row * width + col)))?;
    }
    Ok(cells.into())
}

pub fn neighbours(_: &mut Context, arguments: Arguments) -> Outcome {
    let (area, cell) = (arguments.values[0].area(0)?, arguments.values[1].cell(1)?);
    if arguments.values.len() == 2 {
        return Ok(List::try_of(area.beside(cell).map(|position| Ok(area.cell(position))))?.into());
    }
    let mut found = List::with_room(0)?;
    for step in arguments.list(2)?.iter() {
        let (down, across) =
            offset(&step).ok_or_else(|| step.is_stray(message!(type_step_list), 2))?;
        if let Some(position) =
            area.position((cell.0.saturating_add(down), cell.1.saturating_add(across)))
        {
            found.push(area.cell(position))?;
        }
    }
    Ok(found.into())
}

pub fn manhattan(_: &mut Context, arguments: Arguments) -> Outcome {
    let (one, other) = (arguments.values[0].cell(0)?, arguments.values[1].cell(1)?);
    let steps = one.0.abs_diff(other.0).saturating_add(one.1.abs_diff(other.1));
    Ok(Value::Integer(steps.try_into().map_err(|_| overflow(message!(overflowing_distance)))?))
}

pub fn way(context: &mut Context, arguments: Arguments) -> Outcome {
    match &arguments.values[0] {
        Value::Direction(direction) => {
            context.meter.phrases.iter_mut().for_each(|phrases| phrases.note(&direction.way()));
            Ok(Value::text(&direction.way().english())?)
        }
        other => Err(other.is_not(Type::Direction, 0).into()),
    }
}

/// Turns a direction, or a cell about (0, 0).
pub fn turned(_: &mut Context, arguments: Arguments) -> Outcome {
    let (thing, degrees) = (&arguments.values[0], arguments.integer(1)?);
    let turns_of = |least: i64| match degrees % least {
        0 => Ok(degrees.rem_euclid(360) / least),
        _ => Err(Fault::error("bad-angle", message!(bad_angle, kind = thing.type_name(), least))
            .label(Part::Argument(1), arguments.values[1].pointed_out())),
    };
    if let Value::Direction(direction) = thing {
        return Ok(Value::Direction(direction.turned(turns_of(45)? as u8)));
    }
    let mut cell = thing.as_pair().ok_or_else(|| thing.is_not(message!(type_turnable), 0))?;
    for _ in 0..turns_of(90)? {
        cell = (cell.1, checked(Operator::Subtract, 0, cell.0)?);
    }
    Ok(Value::of_pair(cell)?)
}

pub fn wrap(_: &mut Context, arguments: Arguments) -> Outcome {
    let (area, (row, col)) = (arguments.values[0].area(0)?, arguments.values[1].cell(1)?);
    if area.len() == 0 {
        return Err(nothing_to_choose_from().into());
    }
    let wrapped = |at: i64, first: i32, length: usize| {
        let (first, length) = (i64::from(first), length as i64);
        // Only a place near the end of the integers needs two divisions.
        first + at.checked_sub(first).unwrap_or_else(|| at % length - first).rem_euclid(length)
    };
    Ok(Value::of_pair((wrapped(row, area.top, area.height), wrapped(col, area.left, area.width)))?)
}

pub fn rotated(_: &mut Context, arguments: Arguments) -> Outcome {
    let times = arguments.integer_or_one(1)?;
    Ok(match &arguments.values[0] {
        list if list.of_type() == Type::List => lists::rotated(list.items(0)?, times)?.into(),
        other => other.grid(0)?.rotated(times)?.into(),
    })
}

pub fn around(_: &mut Context, arguments: Arguments) -> Outcome {
    let grid = arguments.values[0].grid(0)?;
    let (numbers, width) = (grid.integers(0)?, grid.area.width);
    let mut sums = vec![0; numbers.len()];
    let add = |sums: &mut [i64], numbers: &[i64]| {
        sums.iter_mut().zip(numbers).try_for_each(|(sum, number)| {
            checked(Operator::Add, *sum, *number).map(|total| *sum = total)
        })
    };
    add(&mut sums, &numbers[width..])?;
    add(&mut sums[width..], &numbers)?;
    for (sums, row) in sums.chunks_mut(width).zip(numbers.chunks(width)) {
        add(sums, &row[1..])?;
        add(&mut sums[1..], row)?;
    }
    Ok(Grid::over(grid.area, List::of_integers(&sums)?).into())
}
