//! The two requests that run a script, each only when the user asks.

use std::ops::Range;

use super::workspace::{Cursor, Location};
use crate::interpreter::{Capture, Host, Interpreter, Options, STOPPED, last_lines};
use crate::message::Message;
use crate::source::{
    Diagnostic, SourceId, Span, line_around, printable, printable_line, quoted, render,
};
use crate::syntax::ast::{Statement, StatementKind, span_of};
use crate::syntax::{Damage, Piece, lifted, parse_past_errors};
use crate::view::{self, Replay};

/// Enough for any test that ends, and a few seconds of one that does not.
const MOST_STEPS: u64 = 200_000_000;

/// What can be run from a place in a script.
pub struct Runnable {
    /// The test that it is in.
    pub test: Option<Span>,
    /// The last statement, or line of a block of arguments, that its line completes.
    pub statement: Option<Span>,
}

impl Runnable {
    pub fn at(text: &str, id: SourceId, offset: usize) -> Self {
        let statements = lifted(parse_past_errors(text, id, &mut Damage::default()));
        let line = line_around(text, offset);
        let is_test = |it: &Statement| matches!(it.kind, StatementKind::Test { .. });
        let holder =
            statements.iter().rfind(|it| it.span.start() <= line.end && line.start < it.span.end());
        let test = holder.filter(|it| is_test(it));
        let is_code = |it: &&Statement| match test {
            Some(test) => it.span == test.span,
            None if statements.first().is_some_and(Statement::is_problem_header) => false,
            None => {
                !is_test(it)
                    && (it.function().is_none() || holder.is_some_and(|own| own.span == it.span))
            }
        };
        let mut spans = Vec::new();
        for statement in statements.iter().filter(is_code) {
            statement.walk(&mut |piece| {
                if let Piece::Statement(inner) = piece {
                    if !is_test(inner) && inner.function().is_none() {
                        spans.push(inner.span);
                    }
                    if let StatementKind::Batch { lines, .. } = &inner.kind {
                        spans.extend(lines.items.iter().filter_map(|line| span_of(line)));
                    }
                }
                true
            });
        }
        // The game of an example is to be seen even if that fails.
        let is_example = test.is_some_and(|test| text[test.span.bytes()].starts_with("example"));
        let statement = if is_example { spans.first().copied() } else { last_on(&line, &spans) };
        Self { test: test.map(|test| test.span), statement }
    }
}

/// The span that ends last by the end of a line. If that ends above the line, and is no part of the
/// span that is open on the line, then the open one.
fn last_on(line: &Range<usize>, spans: &[Span]) -> Option<Span> {
    let done = spans.iter().filter(|span| span.end() <= line.end).max_by_key(|span| span.end());
    let open = spans.iter().filter(|span| span.start() <= line.end && span.end() > line.end);
    let open = open.max_by_key(|span| span.start());
    match (done, open) {
        (Some(done), Some(open)) if done.end() < line.start && !open.holds(*done) => Some(*open),
        _ => done.or(open).copied(),
    }
}

pub struct TestReport {
    pub has_passed: bool,
    /// One line.
    pub summary: String,
    /// The end of what it printed, and how it ended.
    pub text: String,
    /// Of the labels of its failure.
    pub locations: Vec<Location>,
}

/// Runs the test at the cursor, after the code above it.
pub fn run_test(cursor: &Cursor) -> Result<TestReport, Message> {
    let mut script = Script::new(cursor);
    let locale = cursor.workspace.locale;
    script.runnable.test.ok_or_else(|| message!(ide_not_in_test))?;
    let (outcome, sources) = (script.run(None), &script.interpreter.host.sources);
    let (summary, ending, labels) = match &outcome {
        Ok(()) => (message!(ide_passed), say!(locale, ide_test_passed), &[][..]),
        Err(failure) => {
            let labels = failure.labels.iter().map(|(span, label)| {
                message!(ide_label, code = quoted(sources.text(*span)), label)
            });
            let summary =
                Message::joined([failure.message.clone()].into_iter().chain(labels), "; ");
            (summary, render(failure, sources, false, locale), &failure.labels[..])
        }
    };
    Ok(TestReport {
        has_passed: outcome.is_ok(),
        summary: printable_line(&locale.say(summary)),
        text: printable(&last_lines(&script.output.text())) + &ending,
        locations: labels.iter().map(|(span, _)| Location::of(*span, sources)).collect(),
    })
}

/// The picture of the world once the line at the cursor has run, and its replay page.
pub fn world_after(cursor: &Cursor) -> Result<(String, Option<String>), Message> {
    let mut script = Script::new(cursor);
    let last = script.runnable.statement.ok_or_else(|| message!(ide_not_below_world))?;
    match script.run(Some(last)) {
        Err(stop) if stop.code == STOPPED => {}
        Err(error) => return Err(script.describe(&error)),
        Ok(()) => return Err(message!(ide_line_not_reached)),
    }
    let (Script { interpreter, id, .. }, locale) = (&script, cursor.workspace.locale);
    let world = interpreter.stage().ok_or_else(|| message!(ide_no_world))?.world.playback();
    world.check_view().map_err(|fault| script.describe(&interpreter.locate(fault)))?;
    let page = interpreter.replay(&interpreter.host.sources[*id].name, Replay::new(locale));
    let acts = interpreter.acts().ok().filter(|_| world.moves() > 0);
    let lines = [view::picture(world, interpreter.host.viewport)]
        .into_iter()
        .chain(acts.map(|it| locale.say(it)));
    Ok((lines.map(|line| line + "\n").collect(), page.ok()))
}

struct Script {
    interpreter: Interpreter,
    id: SourceId,
    runnable: Runnable,
    output: Capture,
}

impl Script {
    fn new(Cursor { workspace, source, offset }: &Cursor) -> Self {
        let mut interpreter = Interpreter::new(Host { budget: MOST_STEPS, ..workspace.host() }, 0);
        let id = interpreter.host.sources.add(source.clone());
        let runnable = Runnable::at(&interpreter.host.sources[id].text, id, *offset);
        Self { interpreter, id, runnable, output: Capture::default() }
    }

    /// Runs the top level, and no test but the cursor's, at whose end it stops.
    fn run(&mut self, stop_after: Option<Span>) -> Result<(), Diagnostic> {
        let options = Options { stop_after, ..Options::default() };
        let script =
            self.interpreter.prepare(self.id, &options).map_err(|mut errors| errors.remove(0))?;
        for section in &script.sections {
            match (&section.test, self.runnable.test) {
                (None, _) => self.interpreter.execute(section, &mut self.output)?,
                (Some((_, name)), Some(test)) if test.holds(*name) => {
                    self.output = Capture::default();
                    return self.interpreter.execute(section, &mut self.output);
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// An error with its place, on one line.
    fn describe(&self, error: &Diagnostic) -> Message {
        let words = error.message.map(printable_line);
        match error.span().map(|span| self.interpreter.host.sources.place(span)) {
            Some((file, at)) => message!(ide_error_at, error = words, line = at.line, file),
            None => words,
        }
    }
}
