//! What the operators mean. In their faults the two sides are arguments 0 and 1.

use std::mem::discriminant;
use std::rc::Rc;

use super::memory::unshared;
use super::{Text, Value};
use crate::engine::{Fault, Interrupt, Part};
use crate::syntax::ast::Operator;

/// `None` on overflow or division by zero. Division floors.
#[inline(always)]
pub fn on_integers(operator: Operator, left: i64, right: i64) -> Option<i64> {
    match operator {
        Operator::Add => left.checked_add(right),
        Operator::Subtract => left.checked_sub(right),
        Operator::Multiply => left.checked_mul(right),
        Operator::Divide => {
            let quotient = left.checked_div(right)?;
            Some(quotient - i64::from(left % right != 0 && (left < 0) != (right < 0)))
        }
        _ if right == 0 => None,
        _ => {
            let remainder = left.wrapping_rem(right);
            Some(if remainder != 0 && (remainder < 0) != (right < 0) {
                remainder + right
            } else {
                remainder
            })
        }
    }
}

/// `left = left OPERATOR right`, in place where nothing else holds `left`.
pub fn calculate(operator: Operator, left: &mut Value, right: &Value) -> Result<(), Fault> {
    match (operator, &mut *left, right) {
        (_, Value::Integer(left), &Value::Integer(right)) => {
            *left = on_integers(operator, *left, right)
                .ok_or_else(|| out_of_range(operator, *left, right))?;
            Ok(())
        }
        (Operator::Add, Value::Text(left), Value::Text(right)) => {
            unshared(left, Text::copy)?.push(right)
        }
        (Operator::Add, Value::List(_), Value::List(right)) => left.list_mut(0)?.append(right),
        _ => Err(mismatch(operator, left, right)),
    }
}

pub fn negate(value: &Value) -> Result<i64, Fault> {
    let number = value.integer(0)?;
    number.checked_neg().ok_or_else(|| overflow(&format!("-({number})")))
}

pub fn compare(
    operator: Operator,
    left: &Value,
    right: &Value,
    interrupt: &Interrupt,
) -> Result<bool, Fault> {
    let ordering = match (operator, left, right) {
        (Operator::In, _, Value::List(list)) => return Ok(find(list, left, interrupt)?.is_some()),
        (Operator::In, Value::Text(part), Value::Text(whole)) => {
            return Ok(whole.contains(&***part));
        }
        (Operator::Equal | Operator::NotEqual, ..) if discriminant(left) == discriminant(right) => {
            return Ok(are_equal(left, right, interrupt)? == (operator == Operator::Equal));
        }
        (Operator::In, ..) => return Err(mismatch(operator, left, right)),
        (_, Value::Integer(left), Value::Integer(right)) => left.cmp(right),
        (_, Value::Text(left), Value::Text(right)) => str::cmp(left, right),
        _ => return Err(mismatch(operator, left, right)),
    };
    Ok(Orderings::of(operator).contains(ordering))
}

/// The orderings for which a comparison holds, as a set that is tested without a branch.
#[derive(Clone, Copy, Debug)]
pub struct Orderings(u8);

impl Orderings {
    pub fn of(operator: Operator) -> Self {
        Self(match operator {
            Operator::Less => 0b001,
            Operator::Equal => 0b010,
            Operator::Greater => 0b100,
            Operator::LessOrEqual => 0b011,
            Operator::GreaterOrEqual => 0b110,
            _ => 0b101,
        })
    }

    #[inline(always)]
    pub fn contains(self, ordering: std::cmp::Ordering) -> bool {
        self.0 >> (ordering as i8 + 1) & 1 == 1
    }
}

/// The position of the first item that equals `wanted`. A list may mix types, but one with no
/// item of the right type was surely not meant.
pub fn find(
    items: &[Value],
    wanted: &Value,
    interrupt: &Interrupt,
) -> Result<Option<usize>, Fault> {
    let mut is_comparable = items.is_empty();
    for (position, item) in
        items.iter().enumerate().filter(|(_, item)| discriminant(*item) == discriminant(wanted))
    {
        if are_equal(item, wanted, interrupt)? {
            return Ok(Some(position));
        }
        is_comparable = true;
    }
    if is_comparable { Ok(None) } else { Err(incomparable_items(wanted, &items[0])) }
}

#[cold]
fn incomparable_items(one: &Value, other: &Value) -> Fault {
    Fault::error(
        "wrong-type",
        format!("cannot compare {} with {}", one.type_name(), other.type_name()),
    )
    .label(Part::Whole, format!("this compares {} with {}", one.preview(), other.preview()))
    .help(same_type_help(one, other))
}

fn same_type_help(one: &Value, other: &Value) -> &'static str {
    match (one, other) {
        (Value::Text(_), Value::Direction(_) | Value::Order(_))
        | (Value::Direction(_) | Value::Order(_), Value::Text(_)) => {
            "write a direction or an order without quotes, as in `N` or `F`"
        }
        _ => "values of different types cannot be compared: make both sides one type",
    }
}

/// By content.
fn are_equal(left: &Value, right: &Value, interrupt: &Interrupt) -> Result<bool, Fault> {
    Ok(match (left, right) {
        (Value::Integer(left), Value::Integer(right)) => left == right,
        (Value::Boolean(left), Value::Boolean(right)) => left == right,
        (Value::Direction(left), Value::Direction(right)) => left == right,
        (Value::Order(left), Value::Order(right)) => left == right,
        (Value::Record(left), Value::Record(right)) => left.contents == right.contents,
        (Value::Text(left), Value::Text(right)) => {
            interrupt.check()?;
            Rc::ptr_eq(left, right) || ***left == ***right
        }
        (Value::List(left), Value::List(right)) if left.len() == right.len() => {
            for (left, right) in left.iter().zip(right.iter()) {
                if !are_equal(left, right, interrupt)? {
                    return Ok(false);
                }
            }
            true
        }
        (Value::List(_), Value::List(_)) => false,
        _ => return Err(incomparable_items(left, right)),
    })
}

#[cold]
pub fn overflow(calculation: &str) -> Fault {
    Fault::error("overflow", format!("{calculation} does not fit in 64 bits"))
        .label(Part::Whole, "overflows")
        .help(format!("integers go from {} to {}", i64::MIN, i64::MAX))
}

#[cold]
fn out_of_range(operator: Operator, left: i64, right: i64) -> Fault {
    if right != 0 {
        return overflow(&format!("{left} {} {right}", operator.spelling()));
    }
    Fault::error("division-by-zero", format!("cannot divide {left} by zero"))
        .label(Part::Argument(1), "this is 0")
        .help("check the divisor with `if` first")
}

#[cold]
pub fn mismatch(operator: Operator, left: &Value, right: &Value) -> Fault {
    let help = match (operator, left, right) {
        (Operator::Add, Value::Text(_), _) | (Operator::Add, _, Value::Text(_)) => {
            "to put a value in a string, write it in braces: \"turn {turn}\""
        }
        (Operator::Add, Value::List(_), _) => "to add one item to a list, wrap it: `xs += [item]`",
        (Operator::Add, ..) => "`+` adds two integers, or joins two strings or two lists",
        (Operator::In, ..) => "`in` finds an item in a list, or a string in a string",
        (Operator::Equal | Operator::NotEqual, ..) => same_type_help(left, right),
        _ if operator.is_comparison() => "only two integers, or two strings, have an order",
        _ => "both sides must be integers",
    };
    let message = format!(
        "`{}` cannot take {} and {}",
        operator.spelling(),
        left.type_name(),
        right.type_name()
    );
    Fault::error("wrong-type", message)
        .label(Part::Argument(0), left.described())
        .label(Part::Argument(1), right.described())
        .help(help)
}
