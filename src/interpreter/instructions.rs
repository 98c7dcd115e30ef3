//! What each instruction that is not control flow does, for values of any type.

use std::rc::Rc;

use super::builtins::Arguments;
use super::code::{Chunk, Op, Operands, Register};
use super::context::{Context, Stop};
use super::expect::witness;
use super::registers::Registers;
use super::values::{FIELD_NAMES, List, Text, Value, operators};
use crate::engine::{Fault, Interrupt, Part};
use crate::english::shortened;
use crate::source::Diagnostic;
use crate::syntax::ast::Operator;

pub struct Performer<'p> {
    pub context: Context<'p>,
    /// The failure of an `expect` whose message is being worked out.
    witnessed: Option<Diagnostic>,
}

impl<'p> Performer<'p> {
    pub fn new(context: Context<'p>) -> Self {
        Self { context, witnessed: None }
    }

    /// Carries out the chunk's instruction with this index.
    #[inline(never)]
    pub fn perform(
        &mut self,
        mut registers: Registers,
        chunk: &Chunk,
        index: usize,
    ) -> Result<(), Stop> {
        let registers = &mut registers;
        let (to, value) = match chunk.ops[index] {
            Op::Copy { to, from } => (to, registers.take(from)),
            Op::Add(operands) => calculate(registers, Operator::Add, operands)?,
            Op::Subtract(operands) => calculate(registers, Operator::Subtract, operands)?,
            Op::Multiply(operands) => calculate(registers, Operator::Multiply, operands)?,
            Op::Divide(operands) => calculate(registers, Operator::Divide, operands)?,
            Op::Remainder(operands) => calculate(registers, Operator::Remainder, operands)?,
            Op::Negate { to, from } => (to, Value::Integer(operators::negate(&registers[from])?)),
            Op::Index(Operands { to, left, right }) => {
                let holder = registers.take(left);
                let list = holder.list(0)?;
                (to, list[list.position(&registers[right], 1)?].clone())
            }
            Op::Field { to, record, name } => {
                (to, field(&registers.take(record), FIELD_NAMES[usize::from(name)])?)
            }
            Op::MakeList { to, items } => {
                (to, List::of(registers.run(items).iter_mut().map(std::mem::take))?.into())
            }
            Op::MakeText { to, parts } => {
                let text = Text::joined(registers.run(parts), "")?;
                registers.clear(parts);
                (to, text.into())
            }
            Op::Builtin { to, builtin, arguments } => {
                let given = Arguments { values: registers.run(arguments), site: chunk.site(index) };
                let value = (builtin.run)(&mut self.context, given)?;
                registers.clear(arguments);
                (to, value)
            }
            _ => return self.perform_effect(registers, chunk, index),
        };
        registers.set(to, value);
        Ok(())
    }

    /// The instructions that give no value.
    fn perform_effect(
        &mut self,
        registers: &mut Registers,
        chunk: &Chunk,
        index: usize,
    ) -> Result<(), Stop> {
        match chunk.ops[index] {
            Op::Push { list, item } => {
                let item = registers.take(item);
                push(&mut registers[list], item)?;
            }
            Op::SetItem { list, index, value } => {
                let (index, value) = (registers.take(index), registers.take(value));
                update(&mut registers[list], &[index], None, value, 0)?;
            }
            Op::Update { variable, path, operator } => {
                let mut target = std::mem::take(&mut registers[variable]);
                let (value, indices) =
                    registers.run(path).split_last_mut().expect("a path ends in its value");
                update(&mut target, indices, operator, std::mem::take(value), 0)?;
                registers.set(variable, target);
            }
            Op::CheckDeclared { .. } => return Err(undeclared().into()),
            Op::StartRange { state, inclusive } => {
                let [start, end] = registers.pair(state);
                let (first, last) = (i128::from(start.integer(0)?), i128::from(end.integer(1)?));
                *end = Value::Integer(
                    (last - first + i128::from(inclusive)).clamp(0, i64::MAX.into()) as i64,
                );
            }
            Op::StartRepeat { state } => {
                let [start, count] = registers.pair(state);
                count.count(0)?;
                *start = Value::Integer(0);
            }
            Op::Draw { drawing } => {
                self.context.surroundings.stage = Some(Rc::clone(&chunk.drawings[drawing as usize]))
            }
            Op::Witness { sides, reads_crash } => {
                let Context { surroundings, host, .. } = &self.context;
                self.witnessed = Some(witness(
                    registers.run(sides),
                    chunk.site(index),
                    reads_crash,
                    surroundings,
                    &host.sources,
                ));
            }
            Op::Fail { message } => {
                let mut failure = self.witnessed.take().expect("`Witness` comes before `Fail`");
                if !matches!(registers[message], Value::Nothing) {
                    failure.message += &format!(
                        ": {}",
                        shortened(&Text::joined(&[registers.take(message)], "")?, 2000)
                    );
                }
                return Err(failure.into());
            }
            _ => unreachable!("the machine does control flow itself"),
        }
        Ok(())
    }
}

#[inline(never)]
pub fn compare(
    mut registers: Registers,
    operator: Operator,
    left: Register,
    right: Register,
    interrupt: &Interrupt,
) -> Result<bool, Fault> {
    let holds =
        operators::compare(operator, &registers.take(left), &registers.take(right), interrupt)?;
    interrupt.check().map(|()| holds)
}

/// Says whether the list had another item.
#[inline(never)]
pub fn next_in_list(
    mut registers: Registers,
    state: Register,
    variable: Register,
) -> Result<bool, Fault> {
    let [list, position] = registers.pair(state);
    let index = position.integer(0)?;
    let Some(item) = list.list(0)?.get(index as usize).cloned() else { return Ok(false) };
    *position = Value::Integer(index + 1);
    registers.set(variable, item);
    Ok(true)
}

fn calculate(
    registers: &mut Registers,
    operator: Operator,
    Operands { to, left, right }: Operands,
) -> Result<(Register, Value), Fault> {
    let right = registers.take(right);
    // In `xs = xs + ys` the list is moved out, so that it grows in place.
    let mut value =
        if to == left { std::mem::take(&mut registers[left]) } else { registers.take(left) };
    operators::calculate(operator, &mut value, &right)?;
    Ok((to, value))
}

fn push(list: &mut Value, item: Value) -> Result<(), Fault> {
    match list {
        Value::List(_) => list.list_mut(0)?.push(item),
        other => {
            Err(operators::mismatch(Operator::Add, other, &List::of([item].into_iter())?.into()))
        }
    }
}

/// In a fault, the arguments are the whole target, the value, and then each list and its index.
fn update(
    target: &mut Value,
    indices: &[Value],
    operator: Option<Operator>,
    value: Value,
    depth: usize,
) -> Result<(), Fault> {
    let list = target.list_mut(2 + 2 * depth)?;
    let position = list.position(&indices[0], 3 + 2 * depth)?;
    list.update(position, |item| match (&indices[1..], operator) {
        ([], None) => {
            *item = value;
            Ok(())
        }
        ([], Some(operator)) => operators::calculate(operator, item, &value),
        (deeper, _) => update(item, deeper, operator, value, depth + 1),
    })
}

fn field(record: &Value, name: &str) -> Result<Value, Fault> {
    match record {
        Value::Record(record) => record.field(name),
        other => Err(other
            .is_not("a record", 0)
            .help("records come from `robot(i)`, `piece(i)` and `ball`")),
    }
}

fn undeclared() -> Fault {
    Fault::error("not-yet-declared", "this variable is used before its `let` has run")
        .label(Part::Whole, "has no value yet")
        .label(Part::Argument(0), "declared here")
        .help("move the `let` above the first call of this function")
}
