//! Tries literal arguments on a blank world, to find what is wrong whatever has run before.
//! Problems that are named, and inputs that are given, are looked at here too.

use std::sync::Arc;

use super::Compiler;
use super::body::push_indexed;
use super::expressions::site;
use crate::engine::{Fault, Palette, Part};
use crate::games::{BUILT_IN, Setting};
use crate::interpreter::builtins::wrong_world;
use crate::interpreter::catalog::Loadable;
use crate::interpreter::code::{Meaning, Op};
use crate::interpreter::world::World;
use crate::message::Message;
use crate::source::{Diagnostic, Span, is_script};
use crate::syntax::ast::{Expr, ExprKind, Literal, Word};

impl Compiler<'_> {
    pub(super) fn precheck(&mut self, statement: &str, span: Span, arguments: &[Expr]) {
        self.forget_world_after_calls(arguments);
        match (statement, arguments, &self.body.world) {
            ("set", _, Some((field @ World::Field(_), _))) => {
                let fault = wrong_world("set", message!(only_board_or_table), field);
                self.report_if_reached(self.located(fault, site(span, arguments)));
            }
            ("set", [_, _, Expr { kind: ExprKind::Literal(Literal::Integer(tile)), .. }], _) => {
                if let Err(fault) = self.check_tile(*tile) {
                    self.report_lazily(|compiler| compiler.located(fault, site(span, arguments)));
                }
            }
            ("field" | "board" | "pinball", ..) => {
                self.body.world = World::blank(statement).map(|world| (world, span))
            }
            ("load", [problem, path, ..], _) => {
                self.body.world = None;
                match problem.plain_text() {
                    // The file may be made only later.
                    Some(name) if is_script(name) => {
                        self.program.loads_unknown_problem = true;
                        let found = self.host.find_problem(name, problem.span.source);
                        found.iter().for_each(|problem| self.note_played(problem));
                        self.refer(problem.span, Meaning::Path(name.to_owned()));
                    }
                    Some(name) => drop(self.problem_named(name, problem.span)),
                    None => self.program.loads_unknown_problem = true,
                }
                if let Some(text) = path.plain_text() {
                    self.refer(path.span, Meaning::Path(text.to_owned()));
                }
            }
            _ => {}
        }
    }

    fn problem_named(&mut self, name: &str, span: Span) -> Option<Arc<dyn Loadable>> {
        let found = self.host.find_problem(name, span.source);
        let problem = found
            .map_err(|fault| self.report_lazily(|compiler| compiler.located(fault, [span, span])))
            .ok()?;
        self.note_played(&problem);
        Some(problem)
    }

    fn note_played(&mut self, problem: &Arc<dyn Loadable>) {
        let is_built_in = BUILT_IN.iter().any(|built_in| built_in.name == problem.address());
        if !is_built_in && self.program.problems.iter().all(|it| !Arc::ptr_eq(it, problem)) {
            self.program.problems.push(Arc::clone(problem));
        }
    }

    /// The input is read before anything runs. `block` has its braces.
    pub(super) fn given(&mut self, word: &Word, named: Option<&Expr>, block: Span) {
        if self.is_problem {
            return self.refuse_in_problem(&word.text, word.span);
        }
        self.body.world = None;
        let written = named.map_or(block.part(0..0), |named| named.span);
        let problem = match (named.map(Expr::plain_text), self.program.own_problem.clone()) {
            (Some(Some(name)), _) => self.problem_named(name, written),
            (None, Some(own)) => Some(own),
            _ => {
                let span = named.map_or(word.span, |named| named.span);
                let error = Diagnostic::error("unknown-problem", message!(unnamed_given)).at(span);
                return self.report(error);
            }
        };
        let Some(problem) = problem else { return };
        match named.and_then(Expr::plain_text) {
            Some(name) if !is_script(name) => {}
            name => {
                self.host.files_read += 1;
                self.refer(written, Meaning::Path(name.unwrap_or(problem.address()).to_owned()))
            }
        }
        let (origin, mut warnings) = (block.part(1..block.bytes().len() - 1), Vec::new());
        match Arc::clone(&problem).given(self.text(origin), origin, &mut warnings) {
            Ok(case) => {
                let case = push_indexed(&mut self.body.chunk.cases, (problem, case));
                self.emit(Op::Given { case }, [word.span]);
            }
            Err(error) => self.report(error),
        }
        warnings.into_iter().for_each(|warning| self.warn(warning));
    }

    /// To be called once it is known which problems the script may play.
    pub(super) fn check_mistakes_named(&mut self) {
        let known =
            Vec::from_iter(self.program.problems.iter().flat_map(|it| it.mistakes()).cloned());
        for (name, is_reached) in std::mem::take(&mut self.mistakes_named) {
            match World::check_rule("mistake", Setting::Text(&name.text), &known) {
                Err(fault) if !self.program.loads_unknown_problem => {
                    let error = fault.locate(|_| Some(name.span));
                    if is_reached { self.report(error) } else { self.warn(error) }
                }
                _ => {}
            }
        }
    }

    /// A function that an argument calls may make another world.
    pub(super) fn forget_world_after_calls<'e>(
        &mut self,
        arguments: impl IntoIterator<Item = &'e Expr>,
    ) {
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
        let legends = World::PALETTES
            .map(|it| message!(tiles_of_world, world = it.world, legend = it.legend));
        Err(Fault::error("bad-tile", message!(tile_of_no_world, tile))
            .at(Part::Argument(2))
            .help(Message::all_of(legends)))
    }

    pub(super) fn precheck_rule(&mut self, name: &Word, value: &Expr) {
        if let (ExprKind::List(list), "mistake") = (&value.kind, &*name.text) {
            let names = list.iter().filter(|item| item.plain_text().is_some());
            return names.for_each(|item| self.precheck_rule(name, item));
        }
        let setting = match (&value.kind, value.plain_text()) {
            (_, Some(text)) => Setting::Text(text),
            (ExprKind::Literal(Literal::Integer(number)), _) => Setting::Number(*number),
            (ExprKind::Literal(_), _) => Setting::Other,
            (ExprKind::Name(word), _) if &**word == "all" && !self.is_variable(word) => {
                return self.report_lazily(|compiler| compiler.unknown_variable(word, value.span));
            }
            _ => return,
        };
        let outcome = match (self.body.world.clone(), setting) {
            (Some((mut world, _)), _) => world.set_rule(&name.text, setting, &self.host.interrupt),
            (None, Setting::Text(text)) if &*name.text == "mistake" => {
                let name = Word { text: text.into(), span: value.span };
                return self.mistakes_named.push((name, self.body.depth == 0));
            }
            (None, _) => World::check_rule(&name.text, setting, &[]),
        };
        if let Err(fault) = outcome {
            self.report_if_reached(self.located(fault, [name.span, name.span, value.span]));
        }
    }

    pub(super) fn palette(&self) -> Option<&'static Palette> {
        self.body.world.as_ref()?.0.palette()
    }

    /// `site` is a whole statement, and then each of its arguments.
    pub(super) fn located(&self, fault: Fault, site: impl IntoIterator<Item = Span>) -> Diagnostic {
        let site = Vec::from_iter(site);
        fault.locate(|part| match part {
            Part::Whole => Some(site[0]),
            Part::Argument(index) => site.get(index + 1).copied(),
            Part::Text(span) => Some(span),
            Part::World => self.body.world.as_ref().map(|(_, made)| *made),
            _ => None,
        })
    }

    /// A block may never run, so there it is a warning.
    fn report_if_reached(&mut self, error: Diagnostic) {
        if self.body.depth == 0 { self.report(error) } else { self.warn(error) }
    }
}
