//! Takes a case's values from its draft, and writes them as the judge does.

use std::ops::Range;
use std::rc::Rc;

use super::Node;
use super::dissecting::Dissecting;
use super::walk::{Origin, Request, Supplier, Walk, hint_at};
use crate::engine::{Fault, Interrupt};
use crate::games::Anatomy;
use crate::interpreter::Meter;
use crate::interpreter::problem::schema::Field;
use crate::interpreter::problem::{Rulebook, Run};

#[derive(Default)]
struct Recalling {
    text: String,
    is_line_open: bool,
    has_begun: bool,
    /// Where the values of the latest request stand.
    places: Vec<Range<usize>>,
    dissecting: Option<(Rc<Rulebook>, Dissecting)>,
}

/// The input's variables, and its text without a final line end.
pub fn recall(
    book: &Rc<Rulebook>,
    draft: &[Node],
    interrupt: &Interrupt,
) -> Result<(Run, String), Fault> {
    let (recalling, meter) = (&mut Recalling::default(), &mut Meter::new(u64::MAX));
    let mut walk = Walk::new(book, recalling, meter, interrupt);
    walk.go(draft)?;
    Ok((walk.run, std::mem::take(&mut recalling.text)))
}

pub fn dissect(book: &Rc<Rulebook>, draft: &[Node]) -> Result<Anatomy, Fault> {
    let dissecting = Some((Rc::clone(book), Dissecting::default()));
    let mut recalling = Recalling { dissecting, ..Recalling::default() };
    Walk::new(book, &mut recalling, &mut Meter::new(u64::MAX), &Interrupt::default()).go(draft)?;
    let columns = recalling.dissecting.map_or(Vec::new(), |(_, columns)| columns.finish());
    Ok(Anatomy { text: recalling.text, columns })
}

impl Supplier for Recalling {
    const ORIGIN: Origin = Origin::Recalled;

    fn break_line(&mut self, _: &Field, _: usize) {
        self.is_line_open = false;
    }

    fn values(&mut self, request: Request) -> Result<Vec<Node>, Fault> {
        let Request { field, count, width, hint, is_implied, .. } = request;
        self.places.clear();
        let nodes = Vec::from_iter(
            (0..count).map(|position| hint_at(hint, field, width, position).clone()),
        );
        match width {
            _ if is_implied => {}
            Some(width) => nodes.chunks(width).for_each(|row| self.write(row, true)),
            // An empty list still has its line.
            None => self.write(&nodes, false),
        }
        if let Some((book, columns)) = self.dissecting.as_mut().filter(|_| !is_implied) {
            columns.add(&book.schema, &request, &self.text, &self.places);
        }
        Ok(nodes)
    }
}

impl Recalling {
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
            self.text += &node.written();
            self.places.push(start..self.text.len());
        }
    }
}
