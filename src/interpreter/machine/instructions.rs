//! What each instruction that is not control flow does, for values of any type.

use std::mem::take;
use std::rc::Rc;

use super::calls::{Call, Calls, Entry};
use super::items;
use super::registers::Registers;
use crate::engine::{Fault, Part};
use crate::interpreter::code::{Chunk, Op, Operands, Place, Product, Purpose, Register};
use crate::interpreter::context::{Context, Stop};
use crate::interpreter::expect::witness;
use crate::interpreter::values::compare::compare;
use crate::interpreter::values::paths::{self, Leg, Path, Step};
use crate::interpreter::values::{
    Function, List, Map, Range, Record, Sequence, Text, Value, arithmetic, key,
};
use crate::source::{Diagnostic, shortened};
use crate::syntax::ast::Operator;

pub struct Performer<'p> {
    pub context: Context<'p>,
    pub(super) calls: Calls,
    /// The failure of an `expect` whose message is being worked out.
    witnessed: Option<Diagnostic>,
}

impl<'p> Performer<'p> {
    pub fn new(context: Context<'p>) -> Self {
        Self { context, calls: Calls::default(), witnessed: None }
    }

    /// Carries out the chunk's instruction with this index, short of entering a function. The
    /// frequent ones come first, since the others need a large frame.
    #[inline(never)]
    pub fn perform(
        &mut self,
        mut registers: Registers,
        chunk: &Chunk,
        index: usize,
    ) -> Result<Option<Entry>, Stop> {
        let registers = &mut registers;
        match chunk.ops[index] {
            Op::Builtin { to, builtin, arguments } => {
                let call = Call { to, arguments, site: chunk.site(index) };
                return self.call_builtin(registers, builtin, call);
            }
            Op::Push { list, item } => {
                let item = registers.take(item);
                arithmetic::push(&mut registers[list], item)?;
            }
            Op::SetItem { holder, index, value } => {
                let (index, value) = (registers.take(index), registers.take(value));
                Path::new(&[Leg::Index], std::slice::from_ref(&index))
                    .assign(&mut registers[holder], value)?;
                index.discard();
            }
            _ => return self.perform_other(registers, chunk, index),
        }
        Ok(None)
    }

    #[inline(never)]
    fn perform_other(
        &mut self,
        registers: &mut Registers,
        chunk: &Chunk,
        index: usize,
    ) -> Result<Option<Entry>, Stop> {
        let interrupt = &self.context.host.interrupt;
        let mut calculate = |operator, Operands { to, left, right }| {
            let (right, mut value) = (registers.take(right), registers.take(left));
            // In `xs = xs + ys` the list must have one holder, to grow in place.
            registers.release(to.given_up(true));
            arithmetic::calculate(operator, &mut value, right, interrupt).map(|()| (to, value))
        };
        let (to, value) = match chunk.ops[index] {
            Op::Add(operands) => calculate(Operator::Add, operands)?,
            Op::Subtract(operands) => calculate(Operator::Subtract, operands)?,
            Op::Multiply(operands) => calculate(Operator::Multiply, operands)?,
            Op::Divide(operands) => calculate(Operator::Divide, operands)?,
            Op::Remainder(operands) => calculate(Operator::Remainder, operands)?,
            Op::Copy { to, from } => (to, registers.take(from)),
            Op::Negate { to, from } => (to, arithmetic::negate(&registers[from])?),
            Op::Index(Operands { to, left, right }) => {
                let (index, holder) = (registers.take(right), registers.take(left));
                registers.release(to.given_up(true));
                (to, paths::read(holder, Step::Index(&index))?)
            }
            Op::Field { to, holder, name } => {
                let name = &chunk.field_names[name as usize];
                (to, paths::read(registers.take(holder), Step::Field(name))?)
            }
            Op::Make { to, parts, product: Product::Text }
                if let Some(phrases) = &mut self.context.meter.phrases =>
            {
                let values = Sequence::Stored(registers.run(parts));
                let written = self.context.host.sources.text(chunk.site(index)[0]);
                let text = Text::joined(values, "")?;
                phrases.note_filled(
                    &text,
                    &written[1..written.len() - 1],
                    phrases.of_values(values)?,
                );
                registers.clear(parts);
                (to, text.into())
            }
            Op::Make { to, parts, product } => {
                registers.release(to.given_up(true));
                let value = make(product, registers.run(parts), chunk)?;
                registers.clear(parts);
                (to, value)
            }
            Op::MakePair(Operands { to, left, right }) => {
                (to, Value::tuple(&mut [registers.take(left), registers.take(right)])?)
            }
            Op::MakeRange { ends: Operands { to, left, right }, inclusive, is_open } => {
                let (start, end) = (registers[left].integer(0)?, registers[right].integer(1)?);
                (to, Range { start, end, inclusive, is_open }.into_value()?)
            }
            Op::Take { to, place } => {
                let taken = at_place(registers, chunk, place, Path::remove)?;
                registers.clear(place.indices);
                (to, taken)
            }

            Op::CallValue { to, callee, arguments, hidden, needs_value } => {
                let call = Call { to, arguments, site: chunk.site(index) };
                return self.call_value(registers, callee, hidden, needs_value, call);
            }
            _ => return self.perform_effect(registers, chunk, index).map(|()| None),
        };
        registers.set(to, value);
        Ok(None)
    }

    pub fn compare(
        &self,
        mut registers: Registers,
        operator: Operator,
        left: Register,
        right: Register,
    ) -> Result<bool, Fault> {
        let interrupt = &self.context.host.interrupt;
        let holds = compare(operator, &registers[left], &registers[right], interrupt)?;
        registers.release(left);
        registers.release(right);
        interrupt.check().map(|()| holds)
    }

    #[inline]
    pub fn is_run_for(&mut self, purpose: Purpose) -> Result<bool, Fault> {
        match purpose {
            Purpose::ChecksGuarantees => Ok(self.context.meter.checks_guarantees),
            Purpose::IsWatched => {
                self.check_is_game("tell")?;
                self.context.meter.moves += 1;
                Ok(self.context.meter.is_watched)
            }
        }
    }

    fn check_is_game(&self, word: &str) -> Result<(), Fault> {
        if self.context.meter.is_game {
            return Ok(());
        }
        Err(Fault::error("misplaced", message!(outside_game, word)).at(Part::Whole))
    }

    /// The instructions that give no value.
    fn perform_effect(
        &mut self,
        registers: &mut Registers,
        chunk: &Chunk,
        index: usize,
    ) -> Result<(), Stop> {
        match chunk.ops[index] {
            Op::Unpack { from, to } => items::unpack(&registers.take(from), registers.run(to))?,

            Op::Update { place, value, operator } => {
                let (mut value, interrupt) = (registers.take(value), &self.context.host.interrupt);
                at_place(registers, chunk, place, |path, root| match operator {
                    None => path.assign(root, value),
                    Some(operator) => path.change(root, &mut |old| {
                        arithmetic::calculate(operator, old, take(&mut value), interrupt)
                    }),
                })?;
                registers.clear(place.indices);
            }
            Op::PushAt { place, value } => {
                let mut item = registers.take(value);
                at_place(registers, chunk, place, |path, root| {
                    path.change(root, &mut |list| arithmetic::push(list, take(&mut item)))
                })?;
                registers.clear(place.indices);
            }
            Op::Release(place) if place.variable.is_temporary() => {
                at_place(registers, chunk, place, Path::release)?
            }
            Op::Release(_) => {}
            Op::Clear(run) => registers.clear(run),
            Op::CheckDeclared { variable } => {
                if let Value::Nothing = registers[variable] {
                    return Err(undeclared().into());
                }
            }
            Op::StartRange { state, inclusive } => {
                let [start, end] = registers.pair(state);
                let length = Range::new(start.integer(0)?, end.integer(1)?, inclusive).len();
                *end = Value::Integer(length.try_into().unwrap_or(i64::MAX));
            }
            Op::StartRepeat { state } => {
                let [start, count] = registers.pair(state);
                count.count(0)?;
                *start = Value::Integer(0);
            }
            Op::Tell { words } => return Err(Stop::Told(registers.take(words))),
            Op::Answer { value } => {
                self.check_is_game("answer")?;
                return Err(Stop::Answered(registers.take(value)));
            }
            Op::Given { case } => {
                let (problem, case) = &chunk.cases[case as usize];
                self.context.begin_case(problem, case, chunk.site(index)[0])?
            }
            Op::Draw { drawing } => {
                self.context.begin(Rc::clone(&chunk.drawings[drawing as usize]))?
            }
            Op::Witness { sides, reads_crash } => {
                let Context { surroundings, host, .. } = &self.context;
                let (sides, site) = (registers.run(sides), chunk.site(index));
                self.witnessed =
                    Some(witness(sides, site, reads_crash, surroundings, &host.sources));
            }
            Op::Fail { message } => {
                let mut failure = self.witnessed.take().expect("`Witness` comes before `Fail`");
                if !matches!(registers[message], Value::Nothing) {
                    let mut text = Text::default();
                    text.push_value(&registers[message])?;
                    failure.message =
                        message!(expect_failed_because, reason = shortened(&text, 2000));
                }
                return Err(failure.into());
            }
            _ => unreachable!("the machine does control flow itself"),
        }
        Ok(())
    }
}

fn make(product: Product, parts: &mut [Value], chunk: &Chunk) -> Result<Value, Fault> {
    Ok(match product {
        Product::List => Value::List(List::shared(parts)?),
        Product::Tuple => Value::tuple(parts)?,
        Product::Text => Text::interpolated(parts)?,
        Product::Map => {
            let mut map = Map::new()?;
            for (number, [key, value]) in parts.as_chunks_mut().0.iter_mut().enumerate() {
                key::check(key, number)?;
                map.insert(key, take(value))?;
            }
            map.into()
        }
        Product::Record { shape } => {
            Record::new(Rc::clone(&chunk.shapes[shape as usize]), List::taking(parts)?).into()
        }
        Product::Function { prototype } => {
            let prototype = Rc::clone(&chunk.prototypes[prototype as usize]);
            Function { prototype, captured: List::taking(parts)? }.into()
        }
    })
}

#[inline]
fn at_place<'r, T>(
    registers: &'r mut Registers,
    chunk: &'r Chunk,
    Place { variable, indices, route }: Place,
    work: impl FnOnce(&Path<'r>, &mut Value) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let (root, indices) = registers.variable_and_run(variable, indices);
    work(&Path::new(&chunk.routes[route as usize], indices), root)
}

fn undeclared() -> Fault {
    Fault::error("not-yet-declared", message!(not_yet_declared))
        .at(Part::Whole)
        .label(Part::Argument(0), message!(not_yet_declared_origin))
}
