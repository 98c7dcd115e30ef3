//! Builds expressions from pest's flat lists of operands and operators.

use std::iter::Peekable;

use super::ast::*;
use super::atoms::atom;
use super::grammar::Rule;
use super::parser::{Pair, Pairs, Parsed, Parser};
use super::{errors, habits};
use crate::limits;
use crate::source::{Diagnostic, Span};

type Tokens<'t> = Peekable<Pairs<'t>>;

/// How tightly operators bind.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Level {
    Loosest,
    Or,
    And,
    Comparison,
    Range,
    Sum,
    Product,
}

fn level(operator: Operator) -> Level {
    match operator {
        Operator::Or => Level::Or,
        Operator::And => Level::And,
        Operator::Add | Operator::Subtract => Level::Sum,
        Operator::Multiply | Operator::Divide | Operator::Remainder => Level::Product,
        _ => Level::Comparison,
    }
}

/// `blamed` is the token that added the level, should that be one too many.
pub(super) fn node(kind: ExprKind, span: Span, blamed: Span) -> Parsed<Expr> {
    let expr = Expr::new(kind, span);
    if usize::from(expr.depth) > limits::DEPTH {
        return Err(errors::too_deep(blamed));
    }
    Ok(expr)
}

impl<'t> Parser<'t> {
    pub(super) fn expression(&mut self, pair: Pair<'t>) -> Parsed<Expr> {
        let start = self.span(&pair).part(0..0);
        self.nested(start, |parser| {
            parser.tighter_than(Level::Loosest, &mut pair.into_inner().peekable())
        })
    }

    /// Refuses on the way down what `node` would refuse on the way up, to spare the stack.
    pub(super) fn nested<T>(
        &mut self,
        at: Span,
        build: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if self.nesting > limits::DEPTH + 1 {
            return Err(errors::too_deep(at));
        }
        self.nesting += 1;
        let built = build(self)?;
        self.nesting -= 1;
        Ok(built)
    }

    fn tighter_than(&mut self, floor: Level, tokens: &mut Tokens<'t>) -> Parsed<Expr> {
        let mut left = self.prefixed(tokens)?;
        let mut comparison = None;
        while let Some(token) = tokens.peek() {
            let operator_span = self.span(token);
            let Some(operator) = Operator::spelt(token.as_str()) else {
                if Level::Range <= floor {
                    break;
                }
                tokens.next();
                let end = self.tighter_than(Level::Range, tokens)?;
                left = self.range(Some(left), operator_span, Some(end))?;
                continue;
            };
            if level(operator) <= floor {
                break;
            }
            if let Some(first) = comparison.filter(|_| operator.is_comparison()) {
                let error = Diagnostic::error("chained-comparison", message!(chained_comparison))
                    .at(operator_span);
                return Err(error.label(first, message!(chained_comparison_first)).into());
            }
            comparison = operator.is_comparison().then_some(operator_span);
            tokens.next();
            let right = self.tighter_than(level(operator), tokens)?;
            let span = left.span.through(right.span);
            let binary = Binary { left, operator, operator_span, right };
            left = node(ExprKind::Binary(Box::new(binary)), span, operator_span)?;
        }
        Ok(left)
    }

    fn prefixed(&mut self, tokens: &mut Tokens<'t>) -> Parsed<Expr> {
        let token = tokens.next().expect("an operand follows an operator");
        if token.as_rule() != Rule::prefix {
            return self.operand(token, tokens);
        }
        let (is_not, prefix) = (token.as_str() == "not", self.span(&token));
        // A sign joins the digits on its line, so that the lowest integer can be written.
        let is_signed = |next: &Pair| {
            next.as_rule() == Rule::integer
                && !self.text[prefix.end()..self.span(next).start()].contains('\n')
        };
        if let Some(digits) = tokens.next_if(|next| !is_not && is_signed(next)) {
            let number =
                atom(&format!("-{}", digits.as_str()), prefix.through(self.span(&digits)))?;
            return self.suffixed(number, tokens);
        }
        let floor = if is_not { Level::And } else { Level::Product };
        let inner = Box::new(self.nested(prefix, |parser| parser.tighter_than(floor, tokens))?);
        let span = prefix.through(inner.span);
        node(if is_not { ExprKind::Not(inner) } else { ExprKind::Negate(inner) }, span, prefix)
    }

    /// A value, with the indices and fields that follow it in `tokens`.
    pub(super) fn operand(&mut self, first: Pair<'t>, tokens: &mut Tokens<'t>) -> Parsed<Expr> {
        let value = self.primary(self.accept(first)?)?;
        self.suffixed(value, tokens)
    }

    fn suffixed(&mut self, mut value: Expr, tokens: &mut Tokens<'t>) -> Parsed<Expr> {
        while let Some(suffix) =
            tokens.next_if(|next| matches!(next.as_rule(), Rule::index | Rule::field))
        {
            let (span, blamed) = (value.span.through(self.span(&suffix)), self.span(&suffix));
            let kind = match suffix.as_rule() {
                Rule::index => {
                    let subscripts = self.bracketed(suffix, Self::subscript)?;
                    ExprKind::Index(Box::new(Index { holder: value, subscripts }))
                }
                _ => {
                    let inner = &mut suffix.into_inner();
                    let name = self.word(&self.take(inner)?);
                    if let Some(inputs) = inner.next().map(|inputs| self.span(&inputs)) {
                        let error = habits::method(self.text, &self.openers, &value, &name, inputs);
                        return Err(error.into());
                    }
                    ExprKind::Field(Box::new(value), Box::new(name))
                }
            };
            value = node(kind, span, blamed)?;
        }
        Ok(value)
    }

    pub(super) fn primary(&mut self, pair: Pair<'t>) -> Parsed<Expr> {
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::string => ExprKind::Text(self.string(pair)?),
            Rule::list => self.list(pair)?,
            Rule::group => self.group(pair)?,
            Rule::record => ExprKind::Record(self.bracketed(pair, Self::member)?.items),
            Rule::lambda | Rule::enclosed_lambda => self.lambda(pair)?,
            Rule::conditional => self.choice(pair)?,
            Rule::matching => ExprKind::If(Box::new(self.matching(&mut pair.into_inner())?)),
            Rule::call => {
                let inner = &mut pair.into_inner();
                let name = self.next_unreserved(inner)?;
                let arguments = self.bracketed(self.take(inner)?, Self::expression)?;
                ExprKind::Call(Box::new(Call { name, arguments }))
            }
            _ => return atom(pair.as_str(), span),
        };
        node(kind, span, span.part(0..0))
    }
}
