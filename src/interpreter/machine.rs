//! Runs chunks. Calls keep their frames on the heap, so no script can overflow the native stack.

use std::rc::Rc;

use super::builtins::Arguments;
use super::code::{Chunk, Op, Operands, Register, Run};
use super::context::{Context, Stop};
use super::expect::witness;
use super::registers::Registers;
use super::values::operators::{self, on_integers};
use super::values::{Charge, FIELD_NAMES, List, Text, Value};
use crate::engine::{Fault, Part};
use crate::english::grouped;
use crate::limits;
use crate::source::Diagnostic;
use crate::syntax::ast::Operator;

/// Where a chunk is in its run.
#[derive(Clone, Copy)]
struct Frame<'m> {
    chunk: &'m Chunk,
    /// The index of the instruction after the current one.
    next: usize,
    base: usize,
}

pub struct Machine<'m> {
    context: Context<'m>,
    functions: &'m [Rc<Chunk>],
    values: &'m mut Vec<Value>,
    charge: Charge,
    /// The calls in progress, each stopped at its `Call`.
    callers: Vec<Frame<'m>>,
    /// The failure of an `expect` whose message is being worked out.
    witnessed: Option<Diagnostic>,
}

impl<'m> Machine<'m> {
    /// `statics` holds the static registers, before and after.
    pub fn run(
        chunk: &'m Chunk,
        functions: &'m [Rc<Chunk>],
        statics: &'m mut Vec<Value>,
        context: Context<'m>,
    ) -> Result<(), Diagnostic> {
        let base = statics.len();
        statics.resize(base + chunk.frame_size, Value::Nothing);
        let mut machine = Self {
            context,
            functions,
            values: statics,
            charge: Charge::default(),
            callers: Vec::new(),
            witnessed: None,
        };
        let mut frame = Frame { chunk, next: 0, base };
        let outcome = machine.execute(&mut frame).map_err(|stop| machine.explain(stop, frame));
        machine.values.truncate(base);
        outcome
    }

    /// Runs until the outermost chunk returns. On an error, `stopped` is where it happened.
    fn execute(&mut self, stopped: &mut Frame<'m>) -> Result<(), Stop> {
        let interrupt = self.context.host.interrupt.clone();
        let Frame { mut chunk, mut next, base } = *stopped;
        let mut registers = Registers { values: self.values, base };

        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(error) => {
                        *stopped = Frame { chunk, next, base: registers.base };
                        return Err(error.into());
                    }
                }
            };
        }
        // Every loop jumps, so polling here is enough.
        macro_rules! jump {
            ($target:expr) => {{
                attempt!(interrupt.check());
                next = $target as usize;
            }};
        }

        loop {
            let op = &chunk.ops[next];
            next += 1;
            match *op {
                Op::Copy { to, from } => registers.copy(to, from),
                Op::Add(operands) => attempt!(calculate(&mut registers, Operator::Add, operands)),
                Op::Subtract(operands) => {
                    attempt!(calculate(&mut registers, Operator::Subtract, operands))
                }
                Op::Multiply(operands) => {
                    attempt!(calculate(&mut registers, Operator::Multiply, operands))
                }
                Op::Divide(operands) => {
                    attempt!(calculate(&mut registers, Operator::Divide, operands))
                }
                Op::Remainder(operands) => {
                    attempt!(calculate(&mut registers, Operator::Remainder, operands))
                }
                Op::Negate { to, from } => {
                    let negated = attempt!(operators::negate(&registers[from]));
                    registers.set_integer(to, negated);
                }
                Op::Index(Operands { to, left, right }) => {
                    let list = attempt!(registers[left].list(0));
                    let item = list[attempt!(list.position(&registers[right], 1))].clone();
                    registers.release(left);
                    registers.set(to, item);
                }
                Op::Field { to, record, name } => {
                    let value =
                        attempt!(field(&registers.take(record), FIELD_NAMES[usize::from(name)]));
                    registers.set(to, value);
                }
                Op::MakeList { to, items } => {
                    let list =
                        attempt!(List::of(registers.run(items).iter_mut().map(std::mem::take)));
                    registers.set(to, list.into());
                }
                Op::MakeText { to, parts } => {
                    let text = attempt!(Text::joined(registers.run(parts), ""));
                    registers.clear(parts);
                    registers.set(to, text.into());
                }

                Op::Push { list, item } => attempt!(push(&mut registers, list, item)),
                Op::SetItem { list, index, value } => {
                    let (index, value) = (registers.take(index), registers.take(value));
                    attempt!(update(&mut registers[list], &[index], None, value, 0));
                }
                Op::Update { variable, path, operator } => {
                    attempt!(update_along(&mut registers, variable, path, operator))
                }
                Op::CheckDeclared { variable } => {
                    if let Value::Nothing = registers[variable] {
                        attempt!(Err(undeclared()));
                    }
                }

                Op::Jump { target } => jump!(target),
                Op::JumpIf { condition, is, target } => match registers[condition] {
                    Value::Boolean(truth) if truth == is => jump!(target),
                    Value::Boolean(_) => {}
                    ref other => attempt!(Err(not_a_condition(other))),
                },
                Op::JumpIfCompares { left, right, operator, orderings, is, target } => {
                    let holds = match (&registers[left], &registers[right]) {
                        (Value::Integer(left), Value::Integer(right))
                            if operator != Operator::In =>
                        {
                            orderings.contains(left.cmp(right))
                        }
                        _ => attempt!(operators::compare(
                            operator,
                            &registers.take(left),
                            &registers.take(right),
                            &interrupt
                        )),
                    };
                    if holds == is {
                        jump!(target);
                    }
                }
                Op::StartRange { state, inclusive } => {
                    let [start, end] = registers.pair(state);
                    let length = i128::from(attempt!(end.integer(1)))
                        - i128::from(attempt!(start.integer(0)))
                        + i128::from(inclusive);
                    *end = Value::Integer(length.clamp(0, i64::MAX.into()) as i64);
                }
                Op::StartRepeat { state } => {
                    let [start, count] = registers.pair(state);
                    attempt!(count.count(0));
                    *start = Value::Integer(0);
                }
                Op::NextInRange { state, variable, target } => {
                    if let [Value::Integer(upcoming), Value::Integer(left @ 1..)] =
                        registers.pair(state)
                    {
                        let current = *upcoming;
                        (*upcoming, *left) = (current.wrapping_add(1), *left - 1);
                        registers.set_integer(variable, current);
                        jump!(target);
                    }
                }
                Op::NextInList { state, variable, target } => {
                    let [list, position] = registers.pair(state);
                    let index = attempt!(position.integer(0));
                    if let Some(item) = attempt!(list.list(0)).get(index as usize).cloned() {
                        *position = Value::Integer(index + 1);
                        registers.set(variable, item);
                        jump!(target);
                    }
                }

                Op::Call { function, arguments, .. } => {
                    attempt!(interrupt.check());
                    if self.callers.len() == limits::CALL_DEPTH {
                        attempt!(Err(too_many_calls()));
                    }
                    let (callee, base) =
                        (&*self.functions[function as usize], arguments.address(registers.base));
                    if base + callee.frame_size > registers.values.len() {
                        let length = (base + callee.frame_size).next_power_of_two();
                        attempt!(self.charge.cover(length * size_of::<Value>()));
                        let base = registers.base;
                        self.values.resize(length, Value::Nothing);
                        registers = Registers { values: self.values, base };
                    }
                    self.callers.push(Frame { chunk, next, base: registers.base });
                    (chunk, next, registers.base) = (callee, 0, base);
                }
                Op::Return { from } => {
                    let Some(caller) = self.callers.pop() else { return Ok(()) };
                    let value = registers.take(from);
                    registers.clear_frame(chunk.frame_size);
                    Frame { chunk, next, base: registers.base } = caller;
                    if let Op::Call { to, needs_value, .. } = chunk.ops[next - 1] {
                        if needs_value && matches!(value, Value::Nothing) {
                            attempt!(Err(no_value()));
                        }
                        registers.set(to, value);
                    }
                }
                Op::Builtin { to, builtin, arguments } => {
                    attempt!(interrupt.check());
                    let given =
                        Arguments { values: registers.run(arguments), site: chunk.site(next - 1) };
                    let value = attempt!((builtin.run)(&mut self.context, given));
                    registers.clear(arguments);
                    registers.set(to, value);
                }
                Op::Draw { drawing } => {
                    self.context.surroundings.stage =
                        Some(Rc::clone(&chunk.drawings[drawing as usize]));
                }
                Op::Witness { sides, reads_crash } => {
                    let Context { surroundings, host, .. } = &self.context;
                    let site = chunk.site(next - 1);
                    self.witnessed = Some(witness(
                        registers.run(sides),
                        site,
                        reads_crash,
                        surroundings,
                        &host.sources,
                    ));
                }
                Op::Fail { message } => {
                    let mut failure = self.witnessed.take().expect("`Witness` comes before `Fail`");
                    if !matches!(registers[message], Value::Nothing) {
                        let message = attempt!(Text::joined(&[registers.take(message)], ""));
                        failure.message +=
                            &format!(": {}", crate::english::shortened(&message, 2000));
                    }
                    attempt!(Err(failure));
                }
            }
        }
    }

    /// Labels the place where the run stopped, and the calls that led there.
    fn explain(&self, stop: Stop, frame: Frame) -> Diagnostic {
        const MOST_CALLS: usize = 8;
        let site = |frame: &Frame<'m>| frame.chunk.site(frame.next - 1)[0];
        let mut diagnostic =
            self.context.surroundings.locate(stop, frame.chunk.site(frame.next - 1));
        // Each place is shown once, innermost first, however often recursion passed it.
        let mut calls: Vec<(_, usize)> = Vec::new();
        for span in self.callers.iter().rev().map(site) {
            match calls.iter_mut().find(|(known, _)| *known == span) {
                Some((_, times)) => *times += 1,
                None => calls.push((span, 1)),
            }
        }
        if calls.len() > MOST_CALLS {
            calls.drain(MOST_CALLS - 1..calls.len() - 1);
        }
        for (span, times) in calls {
            let times =
                if times == 1 { String::new() } else { format!(", {} times", grouped(times)) };
            diagnostic = diagnostic.label(span, format!("called from here{times}"));
        }
        diagnostic
    }
}

#[inline(always)]
fn calculate(
    registers: &mut Registers,
    operator: Operator,
    operands: Operands,
) -> Result<(), Fault> {
    if let (&Value::Integer(left), &Value::Integer(right)) =
        (&registers[operands.left], &registers[operands.right])
        && let Some(result) = on_integers(operator, left, right)
    {
        registers.set_integer(operands.to, result);
        return Ok(());
    }
    calculate_slowly(registers.reborrow(), operator, operands)
}

#[inline(never)]
fn calculate_slowly(
    mut registers: Registers,
    operator: Operator,
    Operands { to, left, right }: Operands,
) -> Result<(), Fault> {
    let right = registers.take(right);
    // In `xs = xs + ys` the list is moved out, so that it grows in place.
    let mut value =
        if to == left { std::mem::take(&mut registers[left]) } else { registers.take(left) };
    operators::calculate(operator, &mut value, &right)?;
    registers.set(to, value);
    Ok(())
}

#[inline]
fn push(registers: &mut Registers, list: Register, item: Register) -> Result<(), Fault> {
    let item = registers.take(item);
    match &mut registers[list] {
        list @ Value::List(_) => list.list_mut(0)?.push(item),
        other => {
            Err(operators::mismatch(Operator::Add, other, &List::of([item].into_iter())?.into()))
        }
    }
}

fn update_along(
    registers: &mut Registers,
    variable: Register,
    path: Run,
    operator: Option<Operator>,
) -> Result<(), Fault> {
    let mut target = std::mem::take(&mut registers[variable]);
    let (value, indices) = registers.run(path).split_last_mut().expect("a path ends in its value");
    let outcome = update(&mut target, indices, operator, std::mem::take(value), 0);
    registers[variable] = target;
    outcome
}

/// In a fault, the arguments are the whole target, the value, and then each list and its index.
#[inline]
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
        (deeper, _) => update_deeper(item, deeper, operator, value, depth + 1),
    })
}

/// Breaks the recursion, so that the common one-index case is inlined.
#[inline(never)]
fn update_deeper(
    target: &mut Value,
    indices: &[Value],
    operator: Option<Operator>,
    value: Value,
    depth: usize,
) -> Result<(), Fault> {
    update(target, indices, operator, value, depth)
}

fn field(record: &Value, name: &str) -> Result<Value, Fault> {
    match record {
        Value::Record(record) => record.field(name),
        other => Err(other
            .is_not("a record", 0)
            .help("records come from `robot(i)`, `piece(i)` and `ball`")),
    }
}

#[cold]
fn not_a_condition(value: &Value) -> Fault {
    value
        .is_not("a boolean", 0)
        .help("a condition is `true` or `false`: compare, as in `x != 0` or `len(xs) > 0`")
}

#[cold]
fn undeclared() -> Fault {
    Fault::error("not-yet-declared", "this variable is used before its `let` has run")
        .label(Part::Whole, "has no value yet")
        .label(Part::Argument(0), "declared here")
        .help("move the `let` above the first call of this function")
}

#[cold]
fn too_many_calls() -> Fault {
    Fault::error(
        "too-many-calls",
        format!("calls are nested more than {} deep", grouped(limits::CALL_DEPTH)),
    )
    .label(Part::Whole, "one call too many")
    .help("check that the recursion has a case in which it stops")
}

#[cold]
fn no_value() -> Fault {
    Fault::error("no-value", "this call gave no value")
        .label(Part::Whole, "a value is needed here")
        .help("end every path through the function with `return VALUE`")
}
