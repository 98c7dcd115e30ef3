//! Replay pages for `--html`, `:html` and `stress`.

use std::io;
use std::path::Path;
use std::sync::Arc;

use super::files;
use super::import::formatted;
use crate::catalog;
use crate::engine::{Interrupt, Part};
use crate::games::{Case, Misreading, Problem};
use crate::interpreter::{Host, Interpreter, Options, no_world, with_deep_stack};
use crate::source::{Diagnostic, Source, Sources};
use crate::syntax::string_literal;
use crate::view::{PAGE_MARK, Replay};

/// The move on which a page opens, unless its address names one.
#[derive(Clone, Copy)]
pub enum Opening {
    At(u64),
    AsItStands,
}

pub fn check_path(path: &Path) -> Result<(), Diagnostic> {
    files::check_report_path(path, "html", PAGE_MARK)
}

/// The last world, played to its end, beside the text that made it.
pub fn of_script(
    interpreter: &Interpreter,
    title: &str,
    opening: Opening,
) -> Result<String, Diagnostic> {
    let stage = interpreter.last_stage().ok_or_else(|| no_world().unlabelled())?;
    let Host { sources, interrupt, .. } = &interpreter.host;
    let replay = Replay {
        title,
        opening: match opening {
            Opening::At(number) => number,
            Opening::AsItStands => stage.world.playback().moves(),
        },
        sources,
        origin: &|part: Part| stage.find(part),
    };
    let page = stage
        .world
        .clone()
        .into_watchable(interrupt)
        .and_then(|world| replay.page(world, interrupt));
    page.map_err(|fault| interpreter.locate(fault))
}

/// A case of a judge's input, beside the script that would make it.
pub fn of_case(
    problem: &Problem,
    case: &Arc<dyn Case>,
    mistakes: &[&Misreading],
    title: &str,
    opening: u64,
) -> Result<String, Diagnostic> {
    const LONGEST_SCRIPT: usize = 1 << 20;
    // A file that could be read once, such as a pipe, is not read again.
    let is_at_hand = !catalog::is_path(problem.address) || Path::new(problem.address).is_file();
    let script = case
        .script(problem.address)
        .ok()
        .filter(|script| script.len() <= LONGEST_SCRIPT && is_at_hand);
    let Some(mut script) = script else {
        let interrupt = &Interrupt::default();
        let replay = Replay { title, opening, sources: &Sources::default(), origin: &|_| None };
        let page = || replay.page(case.under(mistakes).watch(interrupt)?, interrupt);
        return page().map_err(|fault| fault.unlabelled());
    };
    script += &match &Vec::from_iter(mistakes.iter().map(|it| string_literal(it.name)))[..] {
        [] => String::new(),
        [name] => format!("rules {{ mistake = {name} }}\n"),
        names => format!("rules {{ mistake = [{}] }}\n", names.join(", ")),
    };
    let page = with_deep_stack(|| {
        let mut interpreter = Interpreter::new(catalog::host(), 0);
        let id = interpreter.host.sources.add(Source::new("as a script", formatted(script)?));
        let script =
            interpreter.prepare(id, &Options::default()).map_err(|mut errors| errors.remove(0))?;
        interpreter.run(&script, &mut io::sink())?;
        of_script(&interpreter, title, Opening::At(opening))
    });
    page.map_err(Diagnostic::unlabelled)
}
