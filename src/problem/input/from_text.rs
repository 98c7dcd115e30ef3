//! Takes a case's values from a judge's input.

use std::rc::Rc;

use super::clauses::{broken, is_unmet};
use super::domain::Kind;
use super::walk::{Origin, Request, Supplier, Walk};
use super::{Domain, Draft, Node};
use crate::engine::{Fault, Interrupt, Part};
use crate::games::{LineFormat, Reader};
use crate::interpreter::Meter;
use crate::interpreter::problem::Rulebook;
use crate::interpreter::problem::schema::{Content, Field, Schema};
use crate::message::Message;
use crate::source::{Span, Status, quoted};

/// What is known of a problem's inputs besides their schema.
pub struct Format<'t> {
    /// By the number of the field that starts the line.
    pub lines: &'t [LineFormat],
    /// The steps that the code of its `input` may take.
    pub budget: u64,
    /// Whether an input is one case.
    pub is_alone: bool,
}

/// The code with which a tidy reading ends at a line that has values left. Nobody is shown it.
pub const CROWDED: &str = "crowded";

pub struct FromText<'r, 't> {
    reader: &'r mut Reader<'t>,
    lines: &'t [LineFormat],
    /// The line that the next value starts.
    line: Option<(usize, usize)>,
    spans: Vec<Span>,
    /// For each `some` that is still to come, the position of its value in its domain.
    guesses: std::slice::Iter<'r, u64>,
    is_tidy: bool,
    /// The fields that have had their warning.
    warned: Vec<usize>,
}

/// Reads one case, whose `some`s have the values at these positions.
pub fn read_with<'t>(
    book: &Rc<Rulebook>,
    format: &Format<'t>,
    guesses: &[u64],
    reader: &mut Reader<'t>,
) -> Result<Draft, Fault> {
    let reading = &mut FromText::new(reader, format, guesses);
    let (meter, interrupt) = (&mut Meter::new(format.budget), &Interrupt::default());
    let mut walk = Walk::new(book, reading, meter, interrupt);
    walk.go(&[]).map(|()| walk.draft).map_err(|fault| reading.blame(fault))
}

impl Supplier for FromText<'_, '_> {
    const ORIGIN: Origin = Origin::Read;

    fn break_line(&mut self, field: &Field, number: usize) {
        self.line = Some((field.number, number));
    }

    fn length(&mut self, field: &Field, lengths: &Domain, _: &Node) -> Result<usize, Fault> {
        // Where the input ends here, reading one character says so.
        let Some((word, span)) = self.reader.peek_word() else { return Ok(1) };
        let length = word.chars().count();
        if !lengths.has(&Node::Integer(length as i64)) {
            let what = message!(input_length_of, name = *field.name.text);
            self.out_of_range(field, what, lengths, &length.to_string(), span)?;
        }
        Ok(length)
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        if request.is_implied {
            return self.guess(&request);
        }
        let mut nodes = Vec::new();
        self.fill(&request, &mut nodes, true).map(|()| nodes)
    }
}

impl<'r, 't> FromText<'r, 't> {
    pub fn new(reader: &'r mut Reader<'t>, format: &Format<'t>, guesses: &'r [u64]) -> Self {
        Self {
            reader,
            lines: format.lines,
            line: None,
            spans: Vec::new(),
            guesses: guesses.iter(),
            is_tidy: false,
            warned: Vec::new(),
        }
    }

    /// Whether each line of the `input` must start a line of the text.
    pub fn tidy(self, is_tidy: bool) -> Self {
        Self { is_tidy, ..self }
    }

    pub fn values_read(&self) -> usize {
        self.spans.len()
    }

    /// Reads the values of a request, and holds them to its domain if `checks`.
    pub fn fill(
        &mut self,
        request: &Request,
        nodes: &mut Vec<Node>,
        checks: bool,
    ) -> Result<(), Fault> {
        let length = request.width.unwrap_or(request.count);
        while nodes.len() < request.count {
            if request.width.is_some() {
                self.break_line(request.field, 1 + nodes.len() / length);
            }
            if let Some((field, number)) = self.line.take() {
                if self.is_tidy && !self.spans.is_empty() && self.reader.unread().seek_in_line() {
                    return Err(Fault::error(CROWDED, Message::default()));
                }
                self.reader.open_record(&self.lines[field], number as i64, length)?;
            }
            let start = nodes.len();
            while nodes.len() < start + length {
                let before = nodes.len();
                self.read_word(request, nodes, start, length, checks)?;
                for (position, node) in nodes.iter().enumerate().skip(before).filter(|_| checks) {
                    let span = self.spans[self.spans.len() + position - nodes.len()];
                    self.check(request, position, node, span)?;
                }
            }
        }
        Ok(())
    }

    fn guess(&mut self, Request { field, domain, .. }: &Request) -> Result<Vec<Node>, Fault> {
        let position = *self.guesses.next().expect("each `some` has a guess");
        domain.guess(position).map(|node| vec![node]).ok_or_else(|| {
            broken(message!(input_no_value_fits, name = *field.name.text))
                .label(Part::Text(domain.span), message!(input_no_value_fits_label))
        })
    }

    /// Adds the next word's values to the row that begins at `start` of `nodes`.
    fn read_word(
        &mut self,
        request: &Request,
        nodes: &mut Vec<Node>,
        start: usize,
        length: usize,
        checks: bool,
    ) -> Result<(), Fault> {
        let (name, count, needed) = (&*request.field.name.text, nodes.len() - start, length);
        let too_short = |record: Message| match (request.field.sizes.len(), request.width) {
            (0, _) => message!(input_ends_in_value, record, name),
            (_, Some(_)) => message!(reader_miscounted, record, count, needed),
            _ => message!(input_ends_in_list, record, count, name, needed),
        };
        let word = |reader: &mut Reader<'t>| {
            reader.next_word().ok_or_else(|| reader.ends_early(too_short, length))
        };
        let help = || message!(input_not_a_number_help, name, wanted = request.domain.described());
        let integer = |reader: &Reader, word: &str| reader.parse_integer(word, help);
        let (text, span) = word(self.reader)?;
        if let Kind::Characters(_) = request.domain.kind {
            let count = count + text.chars().count();
            if count > length {
                let message = message!(input_long_line, name, count, needed);
                return Err(Fault::error("long-line", message).at(Part::Text(span)));
            }
            nodes.extend(text.chars().map(Node::Character));
            let parts = text.char_indices().map(|(at, it)| span.part(at..at + it.len_utf8()));
            self.spans.extend(parts);
            return Ok(());
        }
        let (node, span) = if request.domain.has_cells() {
            let row = integer(self.reader, text)?;
            let (col, end) = word(self.reader)?;
            (Node::Cell(row, integer(self.reader, col)?), span.through(end))
        } else {
            let word = Node::Word(text.into());
            let Request { field, domain, .. } = request;
            let takes_words = !(field.pins.is_empty()
                && field.once.is_empty()
                && matches!(domain.kind, Kind::Numbers(..)));
            // Another guess may allow a word that this one does not.
            let is_word = (!checks && takes_words && text.parse::<i64>().is_err())
                || request.domain.has(&word)
                || request.clauses.wants_once(&word)
                || request.clauses.pinned.get(&nodes.len()).is_some_and(|(own, _)| *own == word);
            let has_numbers = request.domain.len() == 0
                || request.domain.nearest(&Node::Integer(0)).is_some()
                || text.parse::<i64>().is_ok();
            let is_number = has_numbers && !is_word;
            (if is_number { Node::Integer(integer(self.reader, text)?) } else { word }, span)
        };
        nodes.push(node);
        self.spans.push(span);
        Ok(())
    }

    fn check(
        &mut self,
        request: &Request,
        position: usize,
        node: &Node,
        span: Span,
    ) -> Result<(), Fault> {
        let Request { field, domain, clauses, .. } = request;
        if domain.has(node) || clauses.excuses(position, node) {
            return Ok(());
        }
        let (name, wanted, found) =
            (&*field.name.text, domain.described(), quoted(&node.written()));
        if !matches!(domain.kind, Kind::Numbers(..)) {
            return Err(Fault::error("bad-value", message!(input_bad_value, name, found, wanted))
                .label(Part::Text(span), message!(game_not_allowed_here))
                .label(Part::Text(domain.span), message!(input_bad_value_domain_label)));
        }
        let what = Message::verbatim(format!("`{name}`"));
        self.out_of_range(field, what, domain, &node.written(), span)
    }

    /// Only a strict reading refuses a number past the end of its range.
    fn out_of_range(
        &mut self,
        field: &Field,
        what: Message,
        domain: &Domain,
        found: &str,
        span: Span,
    ) -> Result<(), Fault> {
        let fault = Reader::out_of_range(what, domain.described(), found, Part::Text(span));
        if self.reader.is_strict() {
            return Err(fault);
        }
        if !self.warned.contains(&field.number) {
            self.warned.push(field.number);
            let warning =
                fault.with_status(Status::Success).help(message!(input_beyond_limits_help));
            self.reader.warnings.push(warning.locate(|_| Some(span)));
        }
        Ok(())
    }

    /// Puts a fault on the input's own line, first of all if the input is to blame.
    fn blame(&self, fault: Fault) -> Fault {
        let is_placed = fault.labels.iter().any(|(part, _)| !matches!(part, Part::Text(_)));
        if !is_unmet(&fault) {
            return fault;
        }
        let mut fault = fault.locate(|part| match part {
            Part::Argument(number) => self.spans.get(number).copied().map(Part::Text),
            other => Some(other),
        });
        if !is_placed && !self.spans.is_empty() {
            fault.labels.insert(0, (Part::Whole, message!(input_found_on_line)));
        }
        fault
    }
}

/// For each field, by its number, what to call a line that it starts.
pub fn line_formats(schema: &Schema) -> Vec<LineFormat> {
    fn form(fields: &[Field]) -> String {
        let words = |field: &Field| match (&field.content, field.name.text.to_uppercase()) {
            (Content::Members { fields, .. }, _) if field.is_inline => form(fields) + "…",
            (Content::Members { fields, .. }, _) => form(fields),
            (_, name) if !field.sizes.is_empty() => name + "…",
            (Content::Domain { is_cell: true, .. }, _) => "ROW COL".to_owned(),
            (_, name) => name,
        };
        Vec::from_iter(fields.iter().map(words)).join(" ")
    }
    fn add(line: &[Field], formats: &mut Vec<LineFormat>) {
        for (position, field) in line.iter().enumerate() {
            let (name, rest) = (&*field.name.text, &line[position..]);
            let names = Message::all_of(rest.iter().map(|field| quoted(&field.name.text)));
            formats.push(match (field.sizes.len(), field.members()) {
                (2, _) => LineFormat::open(message!(input_row_of, name), String::new()),
                (1, members @ [_, ..]) if !field.is_inline => {
                    LineFormat::open(message!(input_item_of, name), form(members))
                }
                _ => LineFormat::open(message!(input_line_of, names), form(rest)),
            });
            add(field.members(), formats);
        }
    }
    let mut formats = Vec::new();
    schema.lines.iter().for_each(|line| add(line.fields(), &mut formats));
    formats
}
