//! Builds the parts of a problem's file.

use super::ast::*;
use super::grammar::Rule;
use super::parser::{Pair, Parsed, Parser, next_if};

impl<'t> Parser<'t> {
    pub(super) fn problem_part(&mut self, pair: Pair<'t>) -> Parsed<ProblemPart> {
        let (rule, inner) = (pair.as_rule(), &mut pair.into_inner());
        Ok(match rule {
            Rule::input => ProblemPart::Input(self.bracketed(self.take(inner)?, Self::input_line)?),
            Rule::limits => {
                ProblemPart::Limits(self.bracketed(self.take(inner)?, Self::definition)?)
            }
            Rule::game => ProblemPart::Game(self.next_block(inner)?),
            Rule::picture => ProblemPart::Picture {
                size: [self.next_expression(inner)?, self.next_expression(inner)?],
                body: self.next_block(inner)?,
            },
            Rule::right_rule => {
                let name = self.next_name(inner)?;
                let parameters = self.bracketed(self.take(inner)?, Self::pattern)?;
                let (sentence, body) = (self.primary(self.take(inner)?)?, self.next_block(inner)?);
                ProblemPart::Rule { function: Function { name, parameters, body }, sentence }
            }
            Rule::observation => ProblemPart::Observation {
                words: self.primary(self.take(inner)?)?,
                value: self.next_expression(inner)?,
            },
            Rule::mistake => {
                let name = self.primary(self.take(inner)?)?;
                let rule = next_if(inner, Rule::word).map(|rule| self.name(rule)).transpose()?;
                let sentence = self.primary(self.take(inner)?)?;
                let timing = next_if(inner, Rule::timing).map(|word| {
                    if word.as_str() == "after" { Timing::After } else { Timing::Before }
                });
                ProblemPart::Mistake { name, rule, sentence, timing, body: self.next_block(inner)? }
            }
            Rule::example => ProblemPart::Example {
                lines: self.rows(self.take(inner)?)?,
                answer: self.next_expression(inner)?,
            },
            _ => ProblemPart::Aim {
                name: self.primary(self.take(inner)?)?,
                fields: self.bracketed(self.take(inner)?, Self::narrowing)?,
            },
        })
    }

    fn narrowing(&mut self, pair: Pair<'t>) -> Parsed<Narrowing> {
        let inner = &mut pair.into_inner();
        let name = self.next_name(inner)?;
        let mut built = next_if(inner, Rule::built).map(Pair::into_inner);
        let value = self.next_expression(built.as_mut().unwrap_or(inner))?;
        Ok(Narrowing { name, value, is_built: built.is_some() })
    }

    fn input_line(&mut self, pair: Pair<'t>) -> Parsed<InputLine> {
        let span = self.span(&pair);
        let kind = match pair.as_rule() {
            Rule::input_fields => {
                InputLineKind::Fields(self.each(pair.into_inner(), Self::input_field)?)
            }
            Rule::input_field => InputLineKind::Fields(vec![self.input_field(pair)?]),
            Rule::implied => InputLineKind::Implied(Box::new(
                self.input_field(self.take(&mut pair.into_inner())?)?,
            )),
            _ => InputLineKind::Statement(self.statement(pair)?),
        };
        Ok(InputLine { kind, span })
    }

    fn input_field(&mut self, pair: Pair<'t>) -> Parsed<InputField> {
        let span = self.span(&pair);
        let inner = &mut pair.into_inner();
        let (name, mut next, mut sizes) = (self.next_name(inner)?, self.take(inner)?, None);
        if next.as_rule() == Rule::sizes {
            sizes = Some(self.bracketed(next, Self::expression)?);
            next = self.take(inner)?;
        }
        let content = match next.as_rule() {
            Rule::members => Content::Members(
                self.nested(name.span, |parser| parser.bracketed(next, Self::input_line))?,
            ),
            _ => Content::Domain(self.expression(next)?),
        };
        let clauses = self.each(inner.clone(), |parser, clause| {
            Ok((parser.span(&clause), parser.input_clause(clause)?))
        })?;
        Ok(InputField { name, sizes, content, clauses, span })
    }

    fn input_clause(&mut self, pair: Pair<'t>) -> Parsed<InputClause> {
        let (rule, mut inner) = (pair.as_rule(), pair.into_inner());
        Ok(match rule {
            Rule::distinct => InputClause::Distinct(self.each(inner, Self::name)?),
            Rule::rising => InputClause::Rising(self.each(inner, Self::name)?),
            Rule::once => InputClause::Once(self.next_expression(&mut inner)?),
            Rule::inline => InputClause::Inline,
            Rule::reaching => InputClause::Reaching(self.next_expression(&mut inner)?),
            _ => InputClause::Pinned {
                value: self.next_expression(&mut inner)?,
                places: self.next_expression(&mut inner)?,
            },
        })
    }
}
