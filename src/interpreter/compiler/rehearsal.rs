//! Tries literal arguments on a blank world, to find what is wrong whatever has run before.

use super::Compiler;
use super::expressions::site;
use crate::engine::{Fault, Palette, Part};
use crate::english::listed;
use crate::games::{Problem, Setting, World};
use crate::interpreter::builtins::wrong_world;
use crate::interpreter::code::Meaning;
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Expr, ExprKind, Literal, Word};

impl Compiler<'_> {
    pub(super) fn rehearse(&mut self, statement: &str, span: Span, arguments: &[Expr]) {
        self.doubt_world(arguments);
        match (statement, arguments, &self.body.world) {
            ("set", _, Some((field @ World::Field(_), _))) => {
                let fault = wrong_world("set", "board or a table", field);
                self.report_if_reached(self.located(fault, site(span, arguments)));
            }
            ("set", [_, _, Expr { kind: ExprKind::Literal(Literal::Integer(tile)), .. }], _) => {
                if let Err(fault) = self.check_tile(*tile) {
                    self.report(|compiler| compiler.located(fault, site(span, arguments)));
                }
            }
            ("field" | "board" | "pinball", ..) => {
                self.body.world = World::blank(statement).map(|world| (world, span))
            }
            ("load", [problem, path, ..], _) => {
                self.body.world = None;
                if let Some(Err(fault)) = problem.plain_text().map(Problem::named) {
                    self.report(|compiler| compiler.located(fault, site(span, arguments)));
                }
                if let Some(text) = path.plain_text() {
                    self.refer(path.span, Meaning::Path(text.to_owned()));
                }
            }
            _ => {}
        }
    }

    /// A function that an argument calls may make another world.
    pub(super) fn doubt_world<'e>(&mut self, arguments: impl IntoIterator<Item = &'e Expr>) {
        if arguments.into_iter().any(|argument| argument.has_call) {
            self.body.world = None;
        }
    }

    fn check_tile(&self, tile: i64) -> Result<(), Fault> {
        if let Some(palette) = self.palette() {
            return palette.tile(tile, Part::Argument(2)).map(drop);
        }
        if World::PALETTES.iter().any(|palette| palette.tiles.contains(&tile)) {
            return Ok(());
        }
        let legends = World::PALETTES.map(|it| format!("a {} has {}", it.world, it.legend));
        Err(Fault::error("bad-tile", format!("no world has a tile {tile}"))
            .label(Part::Argument(2), "not a tile")
            .help(listed(legends, "and")))
    }

    pub(super) fn rehearse_rule(&mut self, name: &Word, value: &Expr) {
        let setting = match (&value.kind, value.plain_text()) {
            (_, Some(text)) => Setting::Text(text),
            (ExprKind::Literal(Literal::Integer(number)), _) => Setting::Number(*number),
            (ExprKind::Literal(_), _) => Setting::Other,
            (ExprKind::Name(word), _) if &**word == "all" && !self.is_variable(word) => {
                return self.report(|compiler| compiler.unknown_variable(word, value.span));
            }
            _ => return,
        };
        let outcome = match self.body.world.clone() {
            Some((mut world, _)) => world.set_rule(&name.text, setting),
            None => World::check_rule(&name.text, setting),
        };
        if let Err(fault) = outcome {
            self.report_if_reached(self.located(fault, [name.span, name.span, value.span]));
        }
    }

    pub(super) fn palette(&self) -> Option<&'static Palette> {
        self.body.world.as_ref()?.0.palette()
    }

    /// `site` is a whole statement, and then each of its arguments.
    fn located(&self, fault: Fault, site: impl IntoIterator<Item = Span>) -> Diagnostic {
        let site = Vec::from_iter(site);
        fault.locate(|part| match part {
            Part::Whole => Some(site[0]),
            Part::Argument(index) => site.get(index + 1).copied(),
            Part::World => self.body.world.as_ref().map(|(_, made)| *made),
            _ => None,
        })
    }

    /// A block may never run, so there it is a warning.
    fn report_if_reached(&mut self, error: Diagnostic) {
        if self.body.depth == 0 { self.report(|_| error) } else { self.warn(error) }
    }
}
