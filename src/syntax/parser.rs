//! Builds statements from pest's pairs.

use pest::Parser as _;
use pest::error::InputLocation;

use super::ast::*;
use super::atoms::atom;
use super::dead_ends::{check_not_misspelt_keyword, dead_end, expectation};
use super::errors::{self, SyntaxError};
use super::grammar::{Grammar, KEYWORDS, Rule};
use super::habits::Scene;
use super::tokens::{Token, tokens};
use crate::limits;
use crate::source::{SourceId, Span, Words};

pub(super) type Pair<'t> = pest::iterators::Pair<'t, Rule>;
pub(super) type Pairs<'t> = pest::iterators::Pairs<'t, Rule>;
pub(super) type Parsed<T> = Result<T, SyntaxError>;

/// Parses one top-level statement at a time, which keeps pest's memory to that of the largest.
pub fn parse(text: &str, source: SourceId) -> Parsed<Vec<Statement>> {
    parse_from(text, 0, source)
}

/// The statements from an offset on.
pub fn parse_from(text: &str, offset: usize, source: SourceId) -> Parsed<Vec<Statement>> {
    let mut statements = Vec::new();
    parse_into(text, &mut { offset }, source, &mut statements).map(|()| statements)
}

/// Leaves the offset before the top-level statement that has an error.
pub(super) fn parse_into(
    text: &str,
    offset: &mut usize,
    source: SourceId,
    statements: &mut Vec<Statement>,
) -> Parsed<()> {
    if cfg!(target_family = "wasm") {
        check_brackets(text, source)?;
    }
    let mut parser =
        Parser { text, source, offset: *offset, blocks: 0, nesting: 0, openers: Vec::new() };
    while parser.offset < text.len() {
        // The grammar accepts everything, so pest can only have run out of stack.
        let mut pairs =
            Grammar::parse(Rule::next_statement, &text[parser.offset..]).map_err(|error| {
                let (InputLocation::Pos(at) | InputLocation::Span((at, _))) = error.location;
                errors::too_deep(source.span(parser.offset + at..parser.offset + at))
            })?;
        let pair = parser.take(&mut pairs)?;
        let length = pair.as_str().len();
        statements.extend(parser.each(pair.into_inner(), Parser::statement)?);
        parser.offset += length;
        *offset = parser.offset;
    }
    Ok(())
}

/// In WebAssembly pest cannot see the stack run out, so it is not given what is far too deep.
fn check_brackets(text: &str, source: SourceId) -> Parsed<()> {
    // An expression of the greatest depth may stand in a block of the greatest depth.
    const DEEPEST: usize = 2 * limits::DEPTH + 1;
    let mut depth = 0_usize;
    let too_deep = tokens(text).find(|(token, _)| {
        depth += usize::from(matches!(token, Token::Symbol('(' | '[' | '{')));
        depth = depth.saturating_sub(matches!(token, Token::Symbol(')' | ']' | '}')).into());
        depth > DEEPEST
    });
    too_deep.map_or(Ok(()), |(_, bytes)| Err(errors::too_deep(source.span(bytes))))
}

/// The next pair, if it is of this rule.
pub(super) fn next_if<'t>(pairs: &mut Pairs<'t>, rule: Rule) -> Option<Pair<'t>> {
    pairs.peek().filter(|next| next.as_rule() == rule).and_then(|_| pairs.next())
}

pub(super) struct Parser<'t> {
    pub(super) text: &'t str,
    source: SourceId,
    /// Where in `text` pest was started.
    offset: usize,
    blocks: usize,
    /// How many expressions enclose the current one.
    pub(super) nesting: usize,
    /// The brackets and quotes that are open, outermost first.
    pub(super) openers: Vec<Span>,
}

impl<'t> Parser<'t> {
    pub(super) fn span(&self, pair: &Pair) -> Span {
        let span = pair.as_span();
        self.source.span(self.offset + span.start()..self.offset + span.end())
    }

    /// The pair itself, unless it is one of the grammar's dead ends.
    pub(super) fn accept(&self, pair: Pair<'t>) -> Parsed<Pair<'t>> {
        let rule = pair.as_rule();
        let Some(expectation) = expectation(rule) else { return Ok(pair) };
        let scene = Scene { text: self.text, rest: self.span(&pair), rule, openers: &self.openers };
        Err(dead_end(&scene, expectation))
    }

    pub(super) fn take(&self, pairs: &mut Pairs<'t>) -> Parsed<Pair<'t>> {
        self.accept(pairs.next().expect("the grammar puts a pair here"))
    }

    pub(super) fn each<T>(
        &mut self,
        pairs: Pairs<'t>,
        mut build: impl FnMut(&mut Self, Pair<'t>) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::with_capacity(pairs.len());
        for pair in pairs.filter(|pair| pair.as_rule() != Rule::EOI) {
            let pair = self.accept(pair)?;
            items.push(build(self, pair)?);
        }
        Ok(items)
    }

    /// Builds each item of a pair that starts with a bracket or a quote.
    pub(super) fn bracketed<T>(
        &mut self,
        pair: Pair<'t>,
        build: impl FnMut(&mut Self, Pair<'t>) -> Parsed<T>,
    ) -> Parsed<Bracketed<T>> {
        let span = self.span(&pair);
        self.openers.push(span.part(0..1));
        let items = self.each(pair.into_inner(), build)?;
        self.openers.pop();
        Ok(Bracketed { items, span })
    }

    pub(super) fn word(&self, pair: &Pair) -> Word {
        Word { text: pair.as_str().into(), span: self.span(pair) }
    }

    /// A word that the script gives a meaning of its own.
    pub(super) fn name(&mut self, pair: Pair<'t>) -> Parsed<Word> {
        let word = self.word(&pair);
        if KEYWORDS.contains(&&*word.text) || Literal::spelt(&word.text).is_some() {
            return Err(errors::reserved_name(&word));
        }
        Ok(word)
    }

    pub(super) fn next_name(&mut self, pairs: &mut Pairs<'t>) -> Parsed<Word> {
        self.name(self.take(pairs)?)
    }

    pub(super) fn next_expression(&mut self, pairs: &mut Pairs<'t>) -> Parsed<Expr> {
        self.expression(self.take(pairs)?)
    }

    pub(super) fn next_block(&mut self, pairs: &mut Pairs<'t>) -> Parsed<Block> {
        self.block(self.take(pairs)?)
    }

    pub(super) fn block(&mut self, pair: Pair<'t>) -> Parsed<Block> {
        if self.blocks == limits::DEPTH {
            return Err(errors::too_deep(self.span(&pair).part(0..1)));
        }
        self.blocks += 1;
        let block = self.bracketed(pair, Self::statement)?;
        self.blocks -= 1;
        Ok(block)
    }

    pub(super) fn statement(&mut self, pair: Pair<'t>) -> Parsed<Statement> {
        use StatementKind::*;
        let span = self.span(&pair);
        let inner = &mut pair.clone().into_inner();
        let kind = match pair.as_rule() {
            Rule::assignment => {
                let Word { text, span } = self.next_name(inner)?;
                self.assignment(Expr::new(ExprKind::Name(text), span), inner)?
            }
            Rule::declaration => Let(Box::new(self.declaration(inner)?)),
            Rule::function => {
                let name = self.next_name(inner)?;
                let parameters = self.bracketed(self.take(inner)?, Self::pattern)?;
                let body = self.next_block(inner)?;
                Function(Box::new(super::ast::Function { name, parameters, body }))
            }
            Rule::conditional => If(self.conditional(inner)?),
            Rule::matching => If(self.matching(inner)?),
            Rule::play_until => PlayUntil(self.next_expression(inner)?),
            Rule::endless_loop => Loop(self.next_block(inner)?),
            Rule::while_loop => While(self.next_expression(inner)?, self.next_block(inner)?),
            Rule::repeat_loop => Repeat(self.next_expression(inner)?, self.next_block(inner)?),
            Rule::for_loop => For(Box::new(self.declaration(inner)?), self.next_block(inner)?),
            Rule::return_statement => {
                Return(inner.next().map(|value| self.expression(value)).transpose()?)
            }
            Rule::test => {
                Test { name: self.primary(self.take(inner)?)?, body: self.next_block(inner)? }
            }
            Rule::drawing => {
                Drawing { word: self.word(&self.take(inner)?), rows: self.rows(self.take(inner)?)? }
            }
            Rule::rules => Rules {
                word: self.word(&self.take(inner)?),
                settings: self.bracketed(self.take(inner)?, Self::definition)?,
            },
            Rule::given => Given {
                word: self.word(&self.take(inner)?),
                problem: next_if(inner, Rule::string).map(|name| self.primary(name)).transpose()?,
                lines: self.rows(self.take(inner)?)?,
            },
            Rule::input
            | Rule::limits
            | Rule::game
            | Rule::picture
            | Rule::right_rule
            | Rule::observation
            | Rule::mistake
            | Rule::example
            | Rule::aim => Part(Box::new(self.problem_part(pair)?)),
            Rule::batch => Batch {
                word: self.next_unreserved(inner)?,
                lines: self.bracketed(self.take(inner)?, Self::line)?,
            },
            Rule::output => Action {
                word: self.word(&self.take(inner)?),
                arguments: self.each(inner.clone(), Self::expression)?,
            },
            Rule::action => {
                check_not_misspelt_keyword(self.text, span)?;
                self.action(inner)?
            }
            _ => match self.next_expression(inner)? {
                target if inner.peek().is_some() => self.assignment(target, inner)?,
                value => Expression(value),
            },
        };
        Ok(Statement { kind, span })
    }

    pub(super) fn definition(&mut self, pair: Pair<'t>) -> Parsed<Definition> {
        let inner = &mut pair.into_inner();
        Ok(Definition { name: self.next_name(inner)?, value: self.next_expression(inner)? })
    }

    fn assignment(&mut self, target: Expr, pairs: &mut Pairs<'t>) -> Parsed<StatementKind> {
        let assigner = self.take(pairs)?;
        let operator = Operator::spelt(assigner.as_str().trim_end_matches('='));
        check_target(&target, operator.is_none())?;
        let (operator_span, value) = (self.span(&assigner), self.next_expression(pairs)?);
        Ok(StatementKind::Assign(Box::new(Assignment { target, operator, operator_span, value })))
    }

    pub(super) fn conditional(&mut self, pairs: &mut Pairs<'t>) -> Parsed<Conditional> {
        let (mut branches, mut otherwise) = (Vec::new(), None);
        for pair in pairs {
            if !matches!(pair.as_rule(), Rule::branch | Rule::case) {
                otherwise = Some(self.block(self.accept(pair)?)?);
                continue;
            }
            let (inner, mut tests) = (&mut pair.into_inner(), Vec::new());
            while let Some(test) = next_if(inner, Rule::expression) {
                tests.push(self.expression(test)?);
            }
            branches.push((tests, self.next_block(inner)?));
        }
        Ok(Conditional { subject: None, branches, otherwise })
    }

    pub(super) fn matching(&mut self, pairs: &mut Pairs<'t>) -> Parsed<Conditional> {
        let (value, pair) = (self.next_expression(pairs)?, self.take(pairs)?);
        let cases = self.span(&pair);
        self.openers.push(cases.part(0..1));
        let conditional = self.conditional(&mut pair.into_inner())?;
        self.openers.pop();
        Ok(Conditional { subject: Some(Box::new(Subject { value, cases })), ..conditional })
    }

    /// Lines that stay raw.
    pub(super) fn rows(&mut self, pair: Pair<'t>) -> Parsed<Bracketed<Word>> {
        self.bracketed(pair, |parser, row| {
            let text = row.as_str().trim_end();
            Ok(Word { text: text.into(), span: parser.span(&row).part(0..text.len()) })
        })
    }

    /// The word that starts a statement or a call.
    pub(super) fn next_unreserved(&self, pairs: &mut Pairs<'t>) -> Parsed<Word> {
        let word = self.word(&self.take(pairs)?);
        if KEYWORDS.contains(&&*word.text) {
            return Err(errors::misplaced_keyword(&word.text, word.span));
        }
        Ok(word)
    }

    fn action(&mut self, pairs: &mut Pairs<'t>) -> Parsed<StatementKind> {
        if let (1, Some(word)) = (pairs.len(), pairs.peek()) {
            match word.as_str() {
                "break" => return Ok(StatementKind::Break),
                "continue" => return Ok(StatementKind::Continue),
                text if Literal::spelt(text).is_some() => {
                    return Ok(StatementKind::Expression(self.primary(word)?));
                }
                _ => {}
            }
        }
        Ok(StatementKind::Action {
            word: self.next_unreserved(pairs)?,
            arguments: self.arguments(pairs.clone())?,
        })
    }

    fn line(&mut self, pair: Pair<'t>) -> Parsed<Vec<Expr>> {
        if pair.as_rule() == Rule::argument_line {
            return self.arguments(pair.into_inner());
        }
        let (text, span) = (pair.as_str(), self.span(&pair));
        let mut values = Vec::with_capacity(3);
        for word in Words::new(text) {
            values.push(atom(&text[word.clone()], span.part(word))?);
        }
        Ok(values)
    }

    fn arguments(&mut self, pairs: Pairs<'t>) -> Parsed<Vec<Expr>> {
        let mut pairs = pairs.peekable();
        let mut arguments: Vec<Expr> = Vec::new();
        while let Some(pair) = pairs.next() {
            let start = match (pair.as_rule(), arguments.last()) {
                (Rule::calculation, Some(first)) => first.span,
                (Rule::unbracketed, _) => self.span(&pair),
                _ => {
                    arguments.push(self.operand(pair, &mut pairs)?);
                    continue;
                }
            };
            let rest = pair.into_inner().next_back().expect("it ends in an expression");
            let span = start.through(self.expression(rest)?.span);
            return Err(errors::unbracketed(&self.text[span.bytes()], span));
        }
        Ok(arguments)
    }
}

fn check_target(target: &Expr, may_be_several: bool) -> Parsed<()> {
    match &target.kind {
        ExprKind::Tuple(targets) if may_be_several => {
            targets.iter().try_for_each(|target| check_target(target, true))
        }
        _ if target.variable().is_some() => Ok(()),
        _ => Err(errors::unassignable(target)),
    }
}
