//! The values that describe the current world. Reading one moves nothing.

use super::{Arguments, Outcome, wrong_world};
use crate::engine::Axes;
use crate::games::Puzzle;
use crate::interpreter::context::Context;
use crate::interpreter::values::{List, Record, Value};
use crate::interpreter::world::World;

pub fn result(context: &mut Context, _: Arguments) -> Outcome {
    Ok(match &context.stage()?.world {
        World::Scripted(world) => world.outcome()?,
        other => Value::answer(other.playback().result(&context.host.interrupt)?)?,
    })
}

pub fn moves(context: &mut Context, _: Arguments) -> Outcome {
    Ok(Value::Integer(context.stage()?.world.playback().moves() as i64))
}

pub fn over(context: &mut Context, _: Arguments) -> Outcome {
    let world = context.stage()?.world.playback();
    world.check()?;
    Ok(Value::Boolean(world.is_over()))
}

pub fn width(context: &mut Context, _: Arguments) -> Outcome {
    Ok(Value::Integer(context.stage()?.world.playback().layout().width))
}

pub fn height(context: &mut Context, _: Arguments) -> Outcome {
    Ok(Value::Integer(context.stage()?.world.playback().layout().height))
}

pub fn crashed(context: &mut Context, _: Arguments) -> Outcome {
    match &context.stage()?.world {
        World::Field(field) => Ok(Value::Boolean(field.state().crash().is_some())),
        other => Err(wrong_world("crashed", message!(only_field), other).into()),
    }
}

pub fn turn(context: &mut Context, _: Arguments) -> Outcome {
    match &context.stage()?.world {
        World::Board(board) => Ok(Value::Integer(board.turn() as i64)),
        other => Err(wrong_world("turn", message!(only_board), other).into()),
    }
}

pub fn score(context: &mut Context, _: Arguments) -> Outcome {
    match &context.stage()?.world {
        World::Table(table) => Ok(Value::Integer(table.score())),
        other => Err(wrong_world("score", message!(only_table), other).into()),
    }
}

pub fn count(context: &mut Context, _: Arguments) -> Outcome {
    match &context.stage()?.world {
        World::Field(field) => Ok(Value::Integer(field.game().robot_count() as i64)),
        World::Board(board) => Ok(Value::Integer(board.game().piece_count() as i64)),
        other => Err(wrong_world("count", message!(only_field_or_board), other).into()),
    }
}

pub fn robot(context: &mut Context, arguments: Arguments) -> Outcome {
    let robot = match &context.stage()?.world {
        World::Field(field) => field.robot(arguments.integer(0)?)?,
        other => return Err(wrong_world("robot", message!(only_field), other).into()),
    };
    Ok(Record::of_actor(Axes::Cartesian, robot.cell, robot.heading)?)
}

pub fn piece(context: &mut Context, arguments: Arguments) -> Outcome {
    let piece = match &context.stage()?.world {
        World::Board(board) => board.piece(arguments.integer(0)?)?,
        other => return Err(wrong_world("piece", message!(only_board), other).into()),
    };
    Ok(Record::of_actor(Axes::Matrix, piece.cell, piece.heading)?)
}

pub fn ball(context: &mut Context, _: Arguments) -> Outcome {
    let (cell, heading) = match &context.stage()?.world {
        World::Table(table) => table.ball()?,
        other => return Err(wrong_world("ball", message!(only_table), other).into()),
    };
    Ok(Record::of_actor(Axes::Matrix, cell, heading)?)
}

pub fn tile(context: &mut Context, arguments: Arguments) -> Outcome {
    let grid = match &context.stage()?.world {
        World::Board(board) => board.game().grid(),
        World::Table(table) => table.game().grid(),
        other => return Err(wrong_world("tile", message!(only_board_or_table), other).into()),
    };
    Ok(Value::Integer(grid[grid.find(arguments.cell()?)?].into()))
}

pub fn stack(context: &mut Context, arguments: Arguments) -> Outcome {
    let numbers = match &context.stage()?.world {
        World::Board(board) => board.stack(arguments.cell()?)?,
        other => return Err(wrong_world("stack", message!(only_board), other).into()),
    };
    Ok(List::of(numbers.into_iter().map(|number| Value::Integer(number as i64)))?.into())
}

pub fn input(context: &mut Context, _: Arguments) -> Outcome {
    let input = match &context.stage()?.world {
        World::Field(field) => field.so_far().write_input(),
        World::Board(board) => board.game().write_input(),
        World::Table(table) => table.game().write_input(),
        World::Scripted(world) => Ok(world.input().to_owned()),
    };
    Ok(Value::text(&input?)?)
}
