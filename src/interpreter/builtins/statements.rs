//! The statements that build, change and show the world.

use std::rc::Rc;
use std::sync::Arc;

use super::{Arguments, Outcome, wrong_world};
use crate::engine::{Direction, Fault, Grid, Interrupt, Part, Playback, Tile, Timeline};
use crate::games::board::{Board, Piece, numbered_heading};
use crate::games::pinball::Table;
use crate::games::robots::{Field, Robot};
use crate::games::{Mistake, Setting};
use crate::interpreter::context::Context;
use crate::interpreter::stage::Stage;
use crate::interpreter::values::{Sequence, Text, Type, Value};
use crate::interpreter::world::World;
use crate::random::Random;
use crate::source::{Diagnostic, Kind};
use crate::view;

const DONE: Outcome = Ok(Value::Nothing);

fn begin(context: &mut Context, arguments: Arguments, world: World) -> Outcome {
    context.begin(Rc::new(Stage::new(world, arguments.site[0])))?;
    DONE
}

pub fn field(context: &mut Context, arguments: Arguments) -> Outcome {
    let field = Field::new(arguments.integer(0)?, arguments.integer(1)?)?;
    begin(context, arguments, World::Field(Timeline::new(field)))
}

pub fn board(context: &mut Context, arguments: Arguments) -> Outcome {
    let grid = Grid::blank(arguments.integer(0)?, arguments.integer(1)?)?;
    begin(context, arguments, World::Board(Timeline::new(Board::new(grid))))
}

pub fn pinball(context: &mut Context, arguments: Arguments) -> Outcome {
    let grid = Grid::blank(arguments.integer(0)?, arguments.integer(1)?)?;
    begin(context, arguments, World::Table(Timeline::new(Table::new(grid))))
}

pub fn load(context: &mut Context, arguments: Arguments) -> Outcome {
    let Arguments { values, site } = arguments;
    let problem = context.host.find_problem(values[0].string(0)?, site[0].source)?;
    let number = arguments.integer_or_one(2)?;
    let host = &mut *context.host;
    host.files_read += 1;
    let path = host.sources[site[0].source].resolve(values[1].string(1)?);
    let source = host
        .files
        .open(&path, Kind::JudgeInput)
        .map_err(|error| error.label(site[2], message!(this_file_label)))?;

    // A loop over one file's cases keeps one copy of it, and warns once.
    let known = host.sources.find(&source);
    let id = known.unwrap_or_else(|| host.sources.add(source));
    let mut warnings = Vec::new();
    let case = Arc::clone(&problem).load((&host.sources[id], id), number, &mut warnings);
    let case = case.map_err(|error: Diagnostic| error.label(site[0], message!(loaded_here)))??;
    if known.is_none() {
        host.warnings.append(&mut warnings);
    }
    context.begin_case(&problem, &case, site[0])?;
    DONE
}

pub fn set(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, _) = context.stage_mut()?;
    let (cell, tile) = (arguments.cell()?, arguments.integer(2)?);
    match &mut stage.world {
        World::Board(board) => board.paint(cell, tile)?,
        World::Table(table) => table.paint(cell, tile)?,
        other => return Err(wrong_world("set", message!(only_board_or_table), other).into()),
    }
    stage.note_tile(cell, tile as Tile, arguments.site[0]);
    DONE
}

pub fn deploy(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, _) = context.stage_mut()?;
    if let World::Scripted(_) = stage.world {
        return Err(wrong_world("deploy", message!(only_built_in), &stage.world).into());
    }
    let cell = arguments.cell()?;
    let heading: Direction = match (&arguments.values[2], &stage.world) {
        (Value::Direction(direction), world) => direction.side().ok_or_else(|| {
            let kind = world.playback().kind();
            Fault::error("bad-direction", message!(diagonal_heading, kind))
                .label(Part::Argument(2), arguments.values[2].pointed_out())
        })?,
        (Value::Integer(number), World::Board(_)) => numbered_heading(*number)?,
        (other, _) => {
            let help = message!(heading_help);
            return Err(other.is_not(Type::Direction, 2).help(help).into());
        }
    };
    let number = match &mut stage.world {
        World::Field(field) => field.deploy(Robot::new(cell.row, cell.col, heading))?,
        World::Board(board) => board.deploy(Piece { cell, heading })?,
        World::Table(table) => table.deploy(cell, heading).map(|()| 1)?,
        World::Scripted(_) => unreachable!("it has been refused"),
    };
    stage.note_actor(number, arguments.site[0]);
    DONE
}

pub fn command(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, interrupt) = context.stage_mut()?;
    let World::Field(field) = &mut stage.world else {
        return Err(wrong_world("command", message!(only_field), &stage.world).into());
    };
    let robot = arguments.integer(0)?;
    let Value::Order(order) = arguments.values[1] else {
        let help = message!(order_argument_help);
        return Err(arguments.values[1].is_not(Type::Order, 1).help(help).into());
    };
    let count = arguments.integer_or_one(2)?;
    let before = field.moves();
    field.command(robot, order, count, interrupt)?;
    stage.note_moves(before, arguments.site[0]);
    DONE
}

pub fn rules(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, interrupt) = context.stage_mut()?;
    // A field's commands are carried out again by the new rules.
    let replayed = if let World::Field(field) = &stage.world { field.moves() } else { 0 };
    stage.world.playback_mut().seek(0, interrupt)?;
    for (index, setting) in arguments.values.chunks(2).enumerate() {
        let names: Option<Vec<&str>> = match &setting[1] {
            Value::List(items) => items.iter().map(|item| item.string(0).ok()).collect(),
            _ => None,
        };
        let value = match &setting[1] {
            Value::Integer(number) => Setting::Number(*number),
            Value::Text(text) => Setting::Text(text),
            Value::None => Setting::Text(Mistake::NONE),
            _ => names.as_deref().map_or(Setting::Other, Setting::Texts),
        };
        stage.world.set_rule(setting[0].string(0)?, value, interrupt).map_err(|fault| {
            fault.locate(|part| match part {
                Part::Argument(offset) => Some(Part::Argument(2 * index + offset)),
                other => Some(other),
            })
        })?;
    }
    stage.world.playback_mut().seek(replayed, interrupt)?;
    DONE
}

pub fn best(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, interrupt) = context.stage_mut()?;
    match &mut stage.world {
        World::Table(table) => table.deploy_best(interrupt)?,
        other => return Err(wrong_world("best", message!(only_table), other).into()),
    }
    stage.note_actor(1, arguments.site[0]);
    DONE
}

fn advance(
    context: &mut Context,
    arguments: Arguments,
    make_moves: fn(&mut dyn Playback, Option<u64>, &Interrupt) -> Result<(), Fault>,
) -> Outcome {
    let world = context.stage()?.world.playback();
    let (before, count) = (world.moves(), arguments.optional_count());
    world.check()?;
    let start = (context.meter.shows_prints && world.has_prints()).then(|| world.fork());
    let (stage, interrupt) = context.stage_mut()?;
    let made = make_moves(stage.world.playback_mut(), count?, interrupt);
    let last = stage.world.playback().moves() + u64::from(made.is_err());
    start.map(|start| show_prints(context, start, last)).transpose()?;
    made?;
    let (stage, _) = context.stage_mut()?;
    // A field's moves are the doing of its commands, even when they are made again.
    if !matches!(stage.world, World::Field(_)) {
        stage.note_moves(before, arguments.site[0]);
    }
    DONE
}

/// What a problem's own code prints from here through the move `last`, which may be one that fails.
fn show_prints(context: &mut Context, mut world: Box<dyn Playback>, last: u64) -> Outcome {
    for _ in world.moves()..last {
        let _is_made = world.step(1, &context.host.interrupt);
        context.host.interrupt.check()?;
        world.printed().lines().try_for_each(|line| context.print(line))?;
    }
    DONE
}

pub fn play_on(context: &mut Context, arguments: Arguments) -> Outcome {
    let world = context.stage()?.world.playback();
    if world.check().is_ok() && world.is_over() {
        let message = message!(never_holds, moves = world.moves());
        return Err(Fault::error("never-holds", message).at(Part::Whole).into());
    }
    step(context, arguments)
}

pub fn unmatched(_: &mut Context, arguments: Arguments) -> Outcome {
    let value = &arguments.values[0];
    let message = message!(no_case_fits, value = value.preview());
    Err(Fault::error("no-case", message).label(Part::Argument(0), value.pointed_out()).into())
}

pub fn step(context: &mut Context, arguments: Arguments) -> Outcome {
    advance(context, arguments, |world, count, interrupt| world.step(count.unwrap_or(1), interrupt))
}

pub fn play(context: &mut Context, arguments: Arguments) -> Outcome {
    advance(context, arguments, |world, turns, interrupt| world.play(turns, interrupt))
}

pub fn back(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, interrupt) = context.stage_mut()?;
    stage.world.playback_mut().back(arguments.optional_count()?.unwrap_or(1), interrupt)?;
    DONE
}

pub fn rewind(context: &mut Context, _: Arguments) -> Outcome {
    let (stage, interrupt) = context.stage_mut()?;
    stage.world.playback_mut().seek(0, interrupt)?;
    DONE
}

pub fn show(context: &mut Context, _: Arguments) -> Outcome {
    context.stage()?.world.playback().check_view()?;
    let picture =
        view::picture_showing(context.stage()?.world.playback(), context.host.viewport, None);
    context.say(&picture)?;
    DONE
}

pub fn trace(context: &mut Context, arguments: Arguments) -> Outcome {
    let (stage, interrupt) = (Rc::clone(context.stage()?), context.host.interrupt.clone());
    let world = stage.world.playback();
    context.surroundings.has_spoken = true;
    view::trace(world, arguments.optional_count()?.unwrap_or(u64::MAX), &interrupt, |line| {
        context.say(&context.host.viewport.locale.say(line))
    })?;
    DONE
}

pub fn print(context: &mut Context, arguments: Arguments) -> Outcome {
    context.print(&Text::joined(Sequence::Stored(arguments.values), " ")?)?;
    DONE
}

pub fn echo(context: &mut Context, arguments: Arguments) -> Outcome {
    match &arguments.values[0] {
        Value::Nothing => return DONE,
        value if value.holds_function() => {}
        value => context.surroundings.last_value = Some(value.clone()),
    }
    print(context, arguments)
}

pub fn checking(context: &mut Context, _: Arguments) -> Outcome {
    context.surroundings.has_spoken = true;
    DONE
}

pub fn seed(context: &mut Context, arguments: Arguments) -> Outcome {
    context.surroundings.random = Random::new(arguments.integer(0)?);
    DONE
}
