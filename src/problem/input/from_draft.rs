//! Takes a case's values from its draft, and writes them as the judge does.

use std::ops::Range;
use std::rc::Rc;

use super::Node;
use super::annotated::AnnotatedText;
use super::columns::Columns;
use super::walk::{Origin, Request, Supplier, Walk};
use crate::engine::{Fault, Interrupt};
use crate::interpreter::Meter;
use crate::interpreter::problem::schema::Field;
use crate::interpreter::problem::{Instance, Rulebook};

/// The input's variables.
pub fn instantiate(
    book: &Rc<Rulebook>,
    draft: &[Node],
    interrupt: &Interrupt,
) -> Result<Instance, Fault> {
    let (supplier, meter) = (&mut FromDraft, &mut Meter::new(u64::MAX));
    let mut walk = Walk::new(book, supplier, meter, interrupt);
    walk.go(draft).map(|()| walk.instance)
}

/// Without a final line end.
pub fn text_of(book: &Rc<Rulebook>, draft: &[Node]) -> Result<String, Fault> {
    Ok(Writer::default().through(book, draft)?.text)
}

pub fn annotate(book: &Rc<Rulebook>, draft: &[Node]) -> Result<AnnotatedText, Fault> {
    let columns = Some((Rc::clone(book), Columns::default()));
    let writer = Writer { columns, ..Writer::default() }.through(book, draft)?;
    let columns = writer.columns.map_or(Vec::new(), |(_, columns)| columns.finish());
    Ok(AnnotatedText { text: writer.text, columns })
}

struct FromDraft;

impl Supplier for FromDraft {
    const ORIGIN: Origin = Origin::Draft;

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        Ok(request.hints())
    }
}

#[derive(Default)]
struct Writer {
    text: String,
    is_line_open: bool,
    has_begun: bool,
    /// Where the values of the latest request stand.
    places: Vec<Range<usize>>,
    columns: Option<(Rc<Rulebook>, Columns)>,
}

impl Supplier for Writer {
    const ORIGIN: Origin = Origin::Draft;

    fn break_line(&mut self, _: &Field, _: usize) {
        self.is_line_open = false;
    }

    fn skip_line(&mut self) {
        if !self.is_line_open {
            self.write(&[], false);
        }
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        let Request { width, is_implied, .. } = request;
        self.places.clear();
        let nodes = request.hints();
        match width {
            _ if is_implied => {}
            Some(width) => nodes.chunks(width).for_each(|row| self.write(row, true)),
            // An empty list still has its line.
            None => self.write(&nodes, false),
        }
        if let Some((book, columns)) = self.columns.as_mut().filter(|_| !is_implied) {
            columns.add(&book.schema, &request, &self.text, &self.places);
        }
        Ok(nodes)
    }
}

impl Writer {
    fn through(mut self, book: &Rc<Rulebook>, draft: &[Node]) -> Result<Self, Fault> {
        Walk::new(book, &mut self, &mut Meter::new(u64::MAX), &Interrupt::default()).go(draft)?;
        Ok(self)
    }

    fn write(&mut self, nodes: &[Node], starts_line: bool) {
        let continues = std::mem::replace(&mut self.is_line_open, true) && !starts_line;
        if !continues && std::mem::replace(&mut self.has_begun, true) {
            self.text.push('\n');
        }
        for (position, node) in nodes.iter().enumerate() {
            let is_apart =
                if position == 0 { continues } else { !matches!(node, Node::Character(_)) };
            if is_apart {
                self.text.push(' ');
            }
            let start = self.text.len();
            node.write(&mut self.text);
            self.places.push(start..self.text.len());
        }
    }
}
