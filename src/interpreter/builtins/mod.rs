//! Every word that the language knows without being told.

mod functions;
mod queries;
mod statements;

use std::ops::RangeInclusive;

use self::Effect::{Changes, Looks};
use super::context::{Context, Stop};
use super::values::Value;
use crate::engine::{Cell, Direction, Fault, Part};
use crate::games::World;
use crate::games::board::{BLUE, RED, WHITE};
use crate::games::pinball::{EMPTY, HOLE};
use crate::source::Span;
use crate::syntax::ast::Literal;

pub struct Builtin {
    pub name: &'static str,
    /// How it is written, for messages.
    pub usage: &'static str,
    pub arity: RangeInclusive<usize>,
    pub effect: Effect,
    pub(super) run: fn(&mut Context, Arguments) -> Result<Value, Stop>,
}

/// What a word does besides giving a value, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effect {
    None,
    /// It prints or checks.
    Looks,
    /// It changes the world or the state of chance.
    Changes,
}

impl Builtin {
    const fn that(self, effect: Effect) -> Self {
        Self { effect, ..self }
    }
}

#[derive(Clone, Copy)]
pub(super) struct Arguments<'a> {
    pub values: &'a [Value],
    /// The whole call or statement, and then each argument.
    pub site: &'a [Span],
}

impl Arguments<'_> {
    fn integer(&self, index: usize) -> Result<i64, Fault> {
        self.values[index].integer(index)
    }

    /// The first two arguments, as a row and a column.
    fn cell(&self) -> Result<Cell, Fault> {
        Ok(Cell { row: self.integer(0)?, col: self.integer(1)? })
    }

    /// The one argument that may be left out.
    fn optional_count(&self) -> Result<Option<u64>, Fault> {
        self.values.first().map(|value| value.count(0)).transpose()
    }
}

const fn builtin(
    name: &'static str,
    usage: &'static str,
    arity: RangeInclusive<usize>,
    run: fn(&mut Context, Arguments) -> Result<Value, Stop>,
) -> Builtin {
    Builtin { name, usage, arity, effect: Effect::None, run }
}

const MANY: usize = usize::MAX;

pub const CONSTANTS: [(&str, Literal); 9] = [
    ("up", Literal::Direction(Direction::Up)),
    ("right", Literal::Direction(Direction::Right)),
    ("down", Literal::Direction(Direction::Down)),
    ("left", Literal::Direction(Direction::Left)),
    ("white", Literal::Integer(WHITE as i64)),
    ("red", Literal::Integer(RED as i64)),
    ("blue", Literal::Integer(BLUE as i64)),
    ("empty", Literal::Integer(EMPTY as i64)),
    ("hole", Literal::Integer(HOLE as i64)),
];

/// Read by their name alone.
pub static VALUES: [Builtin; 11] = [
    builtin("result", "result", 0..=0, queries::result),
    builtin("moves", "moves", 0..=0, queries::moves),
    builtin("over", "over", 0..=0, queries::over),
    builtin("crashed", "crashed", 0..=0, queries::crashed),
    builtin("turn", "turn", 0..=0, queries::turn),
    builtin("score", "score", 0..=0, queries::score),
    builtin("width", "width", 0..=0, queries::width),
    builtin("height", "height", 0..=0, queries::height),
    builtin("count", "count", 0..=0, queries::count),
    builtin("ball", "ball", 0..=0, queries::ball),
    builtin("input", "input", 0..=0, queries::input),
];

pub static FUNCTIONS: [Builtin; 15] = [
    builtin("robot", "robot(NUMBER)", 1..=1, queries::robot),
    builtin("piece", "piece(NUMBER)", 1..=1, queries::piece),
    builtin("tile", "tile(ROW, COL)", 2..=2, queries::tile),
    builtin("stack", "stack(ROW, COL)", 2..=2, queries::stack),
    builtin("len", "len(LIST)", 1..=1, functions::len),
    builtin("abs", "abs(NUMBER)", 1..=1, functions::abs),
    builtin("sum", "sum(LIST)", 1..=1, functions::sum),
    builtin("min", "min(A, B, …)` or `min(LIST)", 1..=MANY, functions::min),
    builtin("max", "max(A, B, …)` or `max(LIST)", 1..=MANY, functions::max),
    builtin("fill", "fill(COUNT, VALUE)", 2..=2, functions::fill),
    builtin("join", "join(LIST, SEPARATOR)", 2..=2, functions::join),
    builtin("index", "index(LIST, VALUE)", 2..=2, functions::index),
    builtin("random", "random(LOW, HIGH)", 2..=2, functions::random).that(Changes),
    builtin("pick", "pick(LIST)", 1..=1, functions::pick).that(Changes),
    builtin("shuffle", "shuffle(LIST)", 1..=1, functions::shuffle).that(Changes),
];

pub static STATEMENTS: [Builtin; 16] = [
    builtin("field", "field WIDTH HEIGHT", 2..=2, statements::field).that(Changes),
    builtin("board", "board ROWS COLS` or `board { rows }", 2..=2, statements::board).that(Changes),
    builtin("pinball", "pinball ROWS COLS` or `pinball { rows }", 2..=2, statements::pinball)
        .that(Changes),
    builtin("load", "load \"PROBLEM\" \"path\" [CASE]", 2..=3, statements::load).that(Changes),
    builtin("set", "set ROW COL TILE", 3..=3, statements::set).that(Changes),
    builtin(
        "deploy",
        "deploy X Y DIR` on a field, or `deploy ROW COL DIR",
        3..=3,
        statements::deploy,
    )
    .that(Changes),
    builtin("command", "command ROBOT ORDER [COUNT]", 2..=3, statements::command).that(Changes),
    builtin("best", "best", 0..=0, statements::best).that(Changes),
    builtin("step", "step [MOVES]", 0..=1, statements::step).that(Changes),
    builtin("play", "play [TURNS]", 0..=1, statements::play).that(Changes),
    builtin("back", "back [MOVES]", 0..=1, statements::back).that(Changes),
    builtin("rewind", "rewind", 0..=0, statements::rewind).that(Changes),
    builtin("show", "show", 0..=0, statements::show).that(Looks),
    builtin("trace", "trace [MOVES]", 0..=1, statements::trace).that(Looks),
    builtin("print", "print A, B, …", 0..=MANY, statements::print).that(Looks),
    builtin("seed", "seed NUMBER", 1..=1, statements::seed).that(Changes),
];

/// The statements that the compiler handles itself.
pub const SPECIAL_STATEMENTS: [&str; 4] = ["expect", "rules", "test", "include"];

/// Takes each rule's name and then its value.
pub(super) static RULES: Builtin =
    builtin("rules", "rules { NAME = VALUE }", 0..=MANY, statements::rules).that(Changes);
/// Marks that an `expect` has run.
pub(super) static CHECKING: Builtin =
    builtin("expect", "expect CONDITION [, \"message\"]", 1..=2, statements::checking).that(Looks);
/// Prints a bare expression's value in the REPL, if it has one.
pub(super) static ECHO: Builtin = builtin("echo", "", 1..=1, statements::echo);

pub fn find(table: &'static [Builtin], name: &str) -> Option<&'static Builtin> {
    table.iter().find(|builtin| builtin.name == name)
}

pub fn statement_names() -> impl Iterator<Item = &'static str> {
    STATEMENTS.iter().map(|builtin| builtin.name).chain(SPECIAL_STATEMENTS)
}

pub fn value_names() -> impl Iterator<Item = &'static str> {
    VALUES.iter().map(|builtin| builtin.name).chain(CONSTANTS.map(|(name, _)| name))
}

pub fn function_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|builtin| builtin.name)
}

pub fn is_statement(word: &str) -> bool {
    statement_names().any(|name| name == word)
}

pub fn is_value(word: &str) -> bool {
    value_names().any(|name| name == word)
}

/// The error for a word that belongs to another game.
pub(super) fn wrong_world(word: &str, belongs_to: &str, world: &World) -> Fault {
    let takes = match world {
        World::Field(_) => {
            "`deploy X Y DIR` and `command ROBOT ORDER COUNT`, and has `robot(i)`, `count` and `crashed`"
        }
        World::Board(_) => {
            "`deploy ROW COL DIR`, `set`, `step` and `play`, and has `piece(i)`, `stack(row, col)`, `count` and `turn`"
        }
        World::Table(_) => {
            "`best`, `deploy ROW COL DIR`, `set`, `step` and `play`, and has `ball` and `score`"
        }
    };
    let kind = world.playback().layout().world;
    Fault::error(
        "wrong-world",
        format!("`{word}` is for a {belongs_to}, but this world is a {kind}"),
    )
    .label(Part::Whole, format!("not for a {kind}"))
    .label(Part::World, format!("this made the {kind}"))
    .help(format!("a {kind} takes {takes}"))
}
