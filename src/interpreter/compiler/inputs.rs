//! Turns a problem's `input` and its `aim`s into a schema.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::block_values::Goal;
use super::body::push_indexed;
use super::{Compiler, defined_twice};
use crate::interpreter::problem::schema::{
    self, Aim, Code, Field, Line, OrderClause, Schema, Size, Somes,
};
use crate::message::Message;
use crate::source::{Diagnostic, Span, quoted};
use crate::syntax::ast::*;

/// What is known while the lines are compiled.
#[derive(Default)]
struct Known {
    /// Each field's name, by its number.
    names: Vec<Box<str>>,
    /// The top-level fields that are one value, by name.
    singles: FxHashMap<Box<str>, usize>,
    /// For any other name, those of the single fields that it depends on.
    derived: FxHashMap<Box<str>, Vec<usize>>,
    /// The earlier fields of the records that are open.
    members: Vec<Word>,
    /// For a `some` or a `let`, the `some`s that decide its value.
    somes: FxHashMap<Box<str>, Somes>,
    some_count: usize,
    /// The list of records that is open, and where those have named it.
    open_list: Option<(Box<str>, Option<Span>)>,
}

impl Known {
    fn is_open_list(&self, name: &str) -> bool {
        let is_member = self.members.iter().any(|member| *member.text == *name);
        !is_member && self.open_list.as_ref().is_some_and(|(list, _)| **list == *name)
    }

    fn note_name(&mut self, name: &str, span: Span) {
        if self.is_open_list(name) {
            self.open_list = Some((name.into(), Some(span)));
        }
    }

    /// The single fields on which some code depends, in the order in which it names them.
    fn mentioned<'e>(&self, code: impl IntoIterator<Item = &'e Expr>) -> Vec<usize> {
        const MOST: usize = 16;
        let mut found = Vec::new();
        for expr in code {
            expr.for_each_name(&mut |name, _| {
                found.extend(self.singles.get(name));
                found.extend(self.derived.get(name).into_iter().flatten());
                found.dedup();
                found.truncate(MOST);
            });
        }
        found
    }
}

impl Compiler<'_> {
    fn misuse(&mut self, span: Span, message: Message) {
        let error = Diagnostic::error("bad-input", message);
        self.report(error.label(span, message!(input_misuse_label)));
    }

    pub(super) fn schema(&mut self, lines: &[InputLine]) -> Schema {
        let (mut known, mut schema) = (Known::default(), Schema::default());
        for InputLine { kind, span } in lines {
            schema.lines.push(match kind {
                InputLineKind::Fields(fields) => Line::Fields(
                    fields.iter().map(|field| self.top_field(field, &mut known)).collect(),
                ),
                InputLineKind::Implied(field) => {
                    if field.sizes.is_some() || matches!(field.content, Content::Members(_)) {
                        self.misuse(field.span, message!(some_of_several));
                    }
                    let field = self.top_field(field, &mut known);
                    let somes = field.somes() | Somes::one(known.some_count);
                    known.somes.insert(field.name.text.clone(), somes);
                    known.some_count += 1;
                    Line::Implied(Box::new(field))
                }
                InputLineKind::Statement(statement) => {
                    let somes = self.somes_in(statement, &known);
                    if let StatementKind::Let(declaration) = &statement.kind {
                        let mentioned = known.mentioned([&declaration.value]);
                        for name in declaration.pattern.names() {
                            known.somes.insert(name.text.clone(), somes);
                            known.derived.insert(name.text.clone(), mentioned.clone());
                        }
                    }
                    let function = self.part("", |compiler| compiler.statement(statement));
                    Line::Run(Code { function, span: *span, takes_members: false, somes })
                }
            });
        }
        if schema.fields().next().is_none()
            && let Some(input) =
                self.script.iter().find(|it| matches!(it.part(), Some(ProblemPart::Input(_))))
        {
            self.misuse(input.span.part(0..5), message!(input_reads_nothing));
        }
        for part in self.script.iter().filter_map(|statement| statement.part()) {
            if let ProblemPart::Aim { name, fields } = part {
                self.sentence(name);
                self.may_use_chance = true;
                let aim = self.aim_of(&fields.items, &schema, &mut known);
                self.may_use_chance = false;
                schema.aims.push(aim);
            }
        }
        schema.guards = self.guards(lines, &schema.lines);
        Schema { field_count: known.names.len(), ..schema }
    }

    fn top_field(&mut self, written: &InputField, known: &mut Known) -> Field {
        let field = self.input_field(written, true, known);
        let name = &written.name;
        if let Some((_, Some(span))) = known.open_list.take() {
            let family = field.family();
            let is_sought =
                |it: &&Field| !(it.somes() | it.sizing() | Somes::of(it.requirements())).is_empty();
            if field.orders.iter().any(|order| order.is_rising) {
                self.misuse(span, message!(earlier_items_rising));
            } else if family.iter().any(is_sought) {
                self.misuse(span, message!(earlier_items_implied));
            }
        }
        match (&written.sizes, &written.content) {
            (None, Content::Domain(_)) => {
                known.singles.insert(name.text.clone(), field.number);
            }
            (sizes, _) => {
                let mentioned = known.mentioned(sizes.iter().flat_map(|sizes| &sizes.items));
                known.derived.insert(name.text.clone(), mentioned);
            }
        }
        field
    }

    /// Gives the address of its variable.
    fn declare_field(&mut self, name: &Word) -> usize {
        if let Some(&(_, first)) = self.program.variables.get(&name.text) {
            self.report(defined_twice("name", name, first));
        }
        let mut address = 0;
        self.declare_at_top_level(name, |_, to| address = to.address(0));
        address
    }

    fn input_field(&mut self, written: &InputField, is_top: bool, known: &mut Known) -> Field {
        let InputField { name, sizes, content, clauses, span } = written;
        let number = push_indexed(&mut known.names, name.text.clone()) as usize;
        let written_sizes = sizes.as_ref().map_or(&[][..], |sizes| &sizes.items);
        let mut size = |compiler: &mut Self, size: &Expr| Size {
            code: compiler.input_code(size, known),
            field: counted_by(size).and_then(|name| known.singles.get(name).copied()),
            mentions: known.mentioned([size]),
        };
        let sizes = Vec::from_iter(written_sizes.iter().map(|written| size(self, written)));
        let is_word = matches!(written_sizes, [only] if matches!(only.kind, ExprKind::Range(_)))
            && matches!(content, Content::Domain(domain) if domain.plain_text().is_some())
            && sizes[0].code.somes.is_empty();
        // A list's records may look at those before them.
        let is_open = is_top && written_sizes.len() == 1 && matches!(content, Content::Members(_));
        let address = is_open.then(|| self.declare_field(name));
        known.open_list = is_open.then(|| (name.text.clone(), None)).or(known.open_list.take());
        let (content, mentions) = match content {
            Content::Domain(domain) => {
                let mut is_cell = false;
                domain.for_each_name(&mut |name, _| {
                    is_cell |= matches!(name, "cells" | "border" | "neighbours")
                });
                let code = self.input_code(domain, known);
                (schema::Content::Domain { code, is_cell }, known.mentioned([domain]))
            }
            Content::Members(members) => (self.members(members, known), Vec::new()),
        };
        let (name, span) = (name.clone(), *span);
        let mut field = Field {
            number,
            name,
            span,
            address: 0,
            is_word,
            is_inline: false,
            sees_earlier: is_open && matches!(known.open_list, Some((_, Some(_)))),
            reaching: None,
            sizes,
            content,
            mentions,
            orders: Vec::new(),
            once: Vec::new(),
            pins: Vec::new(),
        };
        for (span, clause) in clauses {
            self.clause(&mut field, *span, clause, known);
        }
        if is_top {
            field.address = address.unwrap_or_else(|| self.declare_field(&field.name));
        }
        field
    }

    fn members(&mut self, members: &Bracketed<InputLine>, known: &mut Known) -> schema::Content {
        let (outer, mut fields, mut requirements) = (known.members.len(), Vec::new(), Vec::new());
        for member in &members.items {
            if let InputLineKind::Fields(written) = &member.kind {
                fields.push(self.input_field(&written[0], false, known));
                known.members.push(written[0].name.clone());
            }
        }
        for member in &members.items {
            if let InputLineKind::Statement(requirement) = &member.kind {
                let function =
                    self.function_of(&known.members, |compiler| compiler.statement(requirement));
                let somes = self.somes_in(requirement, known);
                requirement.for_each_name(&mut |name, span| known.note_name(name, span));
                requirements.push(Code { function, span: member.span, takes_members: true, somes });
            }
        }
        if fields.is_empty() {
            self.misuse(members.span, message!(fieldless_record));
        }
        let names = known.members.split_off(outer);
        self.check_distinct("field", &names);
        let shape = Rc::from_iter(names.into_iter().map(|name| name.text));
        self.program.fields.extend(shape.iter().cloned());
        schema::Content::Members { fields, shape, requirements }
    }

    fn clause(&mut self, field: &mut Field, span: Span, clause: &InputClause, known: &mut Known) {
        match clause {
            InputClause::Reaching(_) if field.domain().is_none() => {
                self.misuse(span, message!(reaching_on_records))
            }
            InputClause::Reaching(range) => field.reaching = Some(self.input_code(range, known)),
            _ if field.sizes.is_empty() => self.misuse(span, message!(clause_on_single)),
            InputClause::Inline => {
                field.is_inline = true;
                if field.sizes.len() != 1 || field.family()[1..].iter().any(|it| it.takes_lines()) {
                    self.misuse(span, message!(inline_of_lines));
                }
            }
            InputClause::Once(_) | InputClause::Pinned { .. } if !field.members().is_empty() => {
                self.misuse(span, message!(with_on_records))
            }
            InputClause::Once(values) => {
                field.mentions.extend(known.mentioned([values]));
                field.once.push(self.input_code(values, known));
            }
            InputClause::Pinned { value, places } => {
                field.pins.push([value, places].map(|code| self.input_code(code, known)))
            }
            InputClause::Distinct(names) | InputClause::Rising(names) => {
                let is_rising = matches!(clause, InputClause::Rising(_));
                let whole = names.is_empty().then_some((field.members().len() == 1).then_some(0));
                let named = names.iter().filter_map(|name| self.member_named(name, field));
                let members = Vec::from_iter(named.map(Some).chain(whole));
                let orders =
                    members.into_iter().map(|member| OrderClause { member, is_rising, span });
                field.orders.extend(orders);
            }
        }
    }

    fn member_named(&mut self, name: &Word, field: &Field) -> Option<usize> {
        let names = Vec::from_iter(field.members().iter().map(|member| &*member.name.text));
        let position = names.iter().position(|known| *known == &*name.text);
        if position.is_none() {
            self.report_lazily(|_| unknown_input(name, &names));
        }
        position
    }

    fn aim_of(&mut self, fields: &[Narrowing], schema: &Schema, known: &mut Known) -> Aim {
        let mut aim = Aim::default();
        for Narrowing { name, value, is_built } in fields {
            let top = schema.fields().find(|field| field.name.text == name.text);
            if !known.names.contains(&name.text) {
                let names = known.names.iter().map(|name| &**name);
                self.report_lazily(|_| unknown_input(name, &Vec::from_iter(names)));
            } else if *is_built && top.is_none() {
                self.misuse(name.span, message!(built_member));
            }
            let code = self.input_code(value, known);
            let numbers = (0..known.names.len()).filter(|&at| known.names[at] == name.text);
            match is_built {
                true => aim.built.extend(top.map(|field| (field.number, code))),
                false => aim.narrowed.extend(numbers.map(|number| (number, code))),
            }
        }
        aim
    }

    /// A function that works out a domain or a size.
    fn input_code(&mut self, expr: &Expr, known: &mut Known) -> Code {
        let mut names = Vec::new();
        expr.for_each_name(&mut |name, span| {
            known.note_name(name, span);
            names.push(name)
        });
        let takes_members = known.members.iter().any(|member| names.contains(&&*member.text))
            || names.iter().any(|name| known.is_open_list(name));
        let parameters = if takes_members { &known.members[..] } else { &[] };
        let function = self.function_of(parameters, |compiler| compiler.give(expr, Goal::Return));
        Code { function, span: expr.span, takes_members, somes: self.somes_behind(names, known) }
    }

    fn somes_in(&self, statement: &Statement, known: &Known) -> Somes {
        let mut names = Vec::new();
        statement.for_each_name(&mut |name, _| names.push(name));
        self.somes_behind(names, known)
    }

    /// Those that these names depend on, also by way of the file's functions.
    fn somes_behind(&self, names: Vec<&str>, known: &Known) -> Somes {
        let names = self.reached_from(if known.some_count > 0 { names } else { Vec::new() });
        names
            .iter()
            .filter_map(|name| known.somes.get(*name))
            .fold(Somes::NONE, |all, own| all | *own)
    }

    fn function_of(&mut self, parameters: &[Word], write_body: impl FnOnce(&mut Self)) -> u32 {
        let (chunk, _) = self.function_chunk(&[], None, Vec::new(), |compiler| {
            for name in parameters {
                let register = compiler.local();
                compiler.bind(name, register, None);
            }
            write_body(compiler);
        });
        push_indexed(&mut self.program.functions, Rc::new(chunk))
    }
}

/// The name that says how many there are: `n` in `n` and in `0..n`.
fn counted_by(size: &Expr) -> Option<&str> {
    let ExprKind::Range(range) = &size.kind else { return size.name() };
    let ExprKind::Literal(Literal::Integer(start)) = range.start.as_ref()?.kind else {
        return None;
    };
    range.end.as_ref()?.name().filter(|_| start == i64::from(range.inclusive))
}

fn unknown_input(Word { text: name, span }: &Word, known: &[&str]) -> Diagnostic {
    let error =
        Diagnostic::error("unknown-field", message!(unknown_input_field, name = quoted(name)))
            .at(*span);
    match known {
        [] => error.help(message!(fieldless_clause_help)),
        _ => error.choose_from(name, known),
    }
}
