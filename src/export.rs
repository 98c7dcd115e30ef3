//! A problem's cases, written out as a script or as a replay page.

use std::io;
use std::sync::Arc;

use crate::catalog;
use crate::engine::{Answer, Interrupt};
use crate::interpreter::{Interpreter, Options};
use crate::message::Locale;
use crate::problem::{Case, Mistake, Problem};
use crate::source::{Diagnostic, Files, Kind, Source, SourceId, is_script};
use crate::syntax::{self, string_literal};
use crate::view::{Replay, Viewer};

/// A formatted script that builds each case and expects its answer, in a test each if there are several.
pub fn pinned_script(
    address: &str,
    cases: impl Iterator<Item = Result<Case, Diagnostic>>,
) -> Result<String, Diagnostic> {
    let mut bodies = Vec::new();
    let mut bytes = 0;
    for case in cases {
        let case = case?;
        let body = case.script(address).map_err(Diagnostic::unlabelled)?;
        bytes += body.len();
        check_size(bytes)?;
        let answer = match case.solve(&Interrupt::default()).map_err(|fault| fault.unlabelled())? {
            Answer::Number(number) => number.to_string(),
            Answer::Text(text) => string_literal(&text),
            Answer::Other { literal, .. } => literal,
        };
        bodies.push(format!("{body}expect result == {answer}\n"));
    }
    if bodies.len() > 1 {
        for (number, body) in (1..).zip(&mut bodies) {
            *body = format!("test \"case {number}\" {{\n{body}}}\n");
        }
    }
    formatted(bodies.join("\n"))
}

pub fn formatted(script: String) -> Result<String, Diagnostic> {
    check_size(script.len())?;
    let script = syntax::format(&script, SourceId::UNLISTED).map_err(Diagnostic::unlabelled)?;
    check_size(script.len())?;
    Ok(script)
}

fn check_size(bytes: usize) -> Result<(), Diagnostic> {
    Kind::Script.check_size(message!(input_as_script), bytes)
}

/// A case of a judge's input, beside the script that would make it.
pub fn replay_of_case(
    problem: &Problem,
    case: &Case,
    mistakes: &[Mistake],
    title: &str,
    locale: Locale,
    files: Arc<dyn Files>,
) -> Result<String, Diagnostic> {
    const LONGEST_SCRIPT: usize = 1 << 20;
    let replay = Replay { heading: Some(problem.heading()), ..Replay::new(locale).at(0) };
    // A file that could be read once, such as a pipe, is not read again.
    let is_at_hand = !is_script(&problem.address) || files.exists(problem.address.as_ref());
    let script = case.script(&problem.address).ok();
    let Some(mut script) = script.filter(|it| it.len() <= LONGEST_SCRIPT && is_at_hand) else {
        let interrupt = &Interrupt::default();
        let page = case.under(mistakes).watch(interrupt).and_then(|world| {
            let viewer =
                Viewer::Author { file: title, sources: problem.sources(), origin: &|_| None };
            replay.page(&viewer, world, None, interrupt)
        });
        return page.map_err(|fault| fault.unlabelled());
    };
    script += &match &Vec::from_iter(mistakes.iter().map(|it| string_literal(&it.name)))[..] {
        [] => String::new(),
        [name] => format!("rules {{ mistake = {name} }}\n"),
        names => format!("rules {{ mistake = [{}] }}\n", names.join(", ")),
    };
    let page = || {
        let mut interpreter = Interpreter::new(catalog::host(files), 0);
        let source = Source::new(say!(locale, case_as_script), formatted(script)?);
        let id = interpreter.host.sources.add(source);
        let script =
            interpreter.prepare(id, &Options::default()).map_err(|mut errors| errors.remove(0))?;
        interpreter.run(&script, &mut io::sink())?;
        interpreter.replay(title, replay)
    };
    page().map_err(Diagnostic::unlabelled)
}
