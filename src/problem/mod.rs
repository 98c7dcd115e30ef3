//! A problem and its cases: reading them, making them up, playing them and observing them.
//!
//! Every problem states its input in .sim. Its rules are in the same file, or else in `games`.

mod best_line;
mod case;
mod cases;
mod generate;
mod header;
pub mod input;
mod loadable;
mod program;
mod slips;
mod solve;
pub mod starter;
mod strings;
#[cfg(test)]
mod tests;
mod usage;

use std::fmt::Write;
use std::sync::{Arc, LazyLock, OnceLock};

pub use case::{Case, Side, patience, utmost_patience};
pub use cases::Cases;
pub use input::{AnnotatedText, Choices, Column, Role, Size, ValueName};
use program::Origin;
pub use program::Program;
pub use slips::Slip;
pub use solve::solve;
pub use strings::TRANSLATION_EXTENSION;

use crate::engine::{Answer, Fault};
use crate::games::{self, BuiltIn, MistakeInfo};
pub use crate::games::{Framing, Mistake, Strictness};
use crate::interpreter::Options;
use crate::message::Message;
use crate::online_judges::Terms;
use crate::source::{Diagnostic, Files, Source, Sources};

/// A game in one judge's format.
pub struct Problem {
    pub name: String,
    pub aliases: Vec<String>,
    /// Empty if its file gives none.
    pub title: Message,
    /// What a script writes to mean it: its name, or the path of its file.
    pub address: String,
    pub framing: Framing,
    /// The most that the judge puts in one input, where that is known.
    pub most_cases: Option<u64>,
    pub terms: Terms,
    mistakes: Vec<Mistake>,
    built_in: Option<&'static BuiltIn>,
    /// A built-in problem's is compiled only when it is needed, which `solve` never does.
    program: OnceLock<Arc<Program>>,
}

pub static BUILT_IN: LazyLock<Vec<Arc<Problem>>> = LazyLock::new(|| {
    let problem = |built_in: &'static BuiltIn| Problem {
        name: built_in.name.to_owned(),
        aliases: vec![built_in.alias.to_owned()],
        title: built_in.title.clone(),
        address: built_in.name.to_owned(),
        framing: built_in.framing,
        most_cases: None,
        terms: built_in.terms,
        mistakes: (built_in.mistakes)(),
        built_in: Some(built_in),
        program: OnceLock::new(),
    };
    games::BUILT_IN.iter().map(problem).map(Arc::new).collect()
});

impl Problem {
    /// The problem that a file states. One that lies among `files` may include them, and a script
    /// names it by its path. One of the library goes by its name.
    pub fn open(
        file: &Source,
        files: Option<&Arc<dyn Files>>,
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        Self::compile(Origin::new(file, files), options, warnings)
    }

    pub fn of_library(file: &Source, translation: Source) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let origin = Origin { translation: Some(translation), ..Origin::new(file, None) };
        Self::compile(origin, &Options::default(), &mut Vec::new())
    }

    fn compile(
        origin: Origin,
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<Self>, Vec<Diagnostic>> {
        let program = Program::open(origin, &[], options, warnings)?;
        let (header, book, Origin { file, files, .. }) =
            (&program.header, program.book(), &program.origin);
        let address = if files.is_some() { &file.name } else { &header.names[0] }.clone();
        let mistakes = book.mistakes().iter().map(|it| {
            let (wrong, right) =
                (book.translation.plain(&it.wrong), book.translation.plain(&it.right));
            MistakeInfo::new(&it.name.text, wrong, right).of_rule(it.rule).stated_at(it.name.span)
        });
        Ok(Arc::new(Self {
            name: header.names[0].clone(),
            aliases: header.names[1..].to_vec(),
            title: book.translation.plain(&header.title),
            framing: if header.most_cases.is_some() { Framing::Numbered } else { Framing::Single },
            most_cases: header.most_cases,
            terms: header.terms,
            mistakes: Mistake::list(&address, mistakes),
            address,
            built_in: None,
            program: program.into(),
        }))
    }

    /// Whether its rules are written in Rust.
    pub fn is_built_in(&self) -> bool {
        self.built_in.is_some()
    }

    /// Without a game, only a reference can give its answers.
    pub fn has_game(&self) -> bool {
        self.rules().is_none_or(|program| program.book().has_game())
    }

    /// For work that needs its answers.
    pub fn check_has_game(&self) -> Result<(), Fault> {
        if self.has_game() { Ok(()) } else { Err(crate::interpreter::problem::no_game()) }
    }

    pub fn program(&self) -> &Arc<Program> {
        self.program.get_or_init(|| {
            Program::of(self.built_in.expect("a file is compiled when it is opened"))
        })
    }

    /// The code of its rules, if they are written in .sim.
    fn rules(&self) -> Option<&Arc<Program>> {
        self.program.get().filter(|_| !self.is_built_in())
    }

    /// Its title, or its name if its file gives none.
    pub fn heading(&self) -> Message {
        match self.title.is_empty() {
            true => Message::verbatim(&self.name),
            false => self.title.clone(),
        }
    }

    /// Those that can change an answer.
    pub fn mistakes(&self) -> &[Mistake] {
        &self.mistakes
    }

    /// The legal cases of its file's examples and tests.
    pub fn examples(self: &Arc<Self>) -> Vec<Case> {
        let drafts = self.rules().map(Program::tested_cases).unwrap_or_default();
        drafts.into_iter().map(|draft| Case::made_up(self, draft)).collect()
    }

    /// The small changes that a hand might make to the code of its rules.
    pub fn slips(&self) -> &[Slip] {
        self.rules().map_or(&[], |program| program.slips())
    }

    /// Its files, into which the spans of its mistakes and slips point.
    pub fn sources(&self) -> &Sources {
        static NONE: LazyLock<Sources> = LazyLock::new(Sources::default);
        self.rules().map_or(&NONE, |program| &program.sources)
    }

    /// What is missing, stale or broken in its translation, if it has one.
    pub fn check_translation(&self) -> Vec<Diagnostic> {
        self.rules().map(|program| program.check_translation()).unwrap_or_default()
    }

    /// All of its code, if its rules are written in .sim.
    pub fn text(&self) -> String {
        self.rules().map(|program| program.text()).unwrap_or_default()
    }

    /// Appends what the judge expects for the case with this number.
    pub fn write_answer(&self, output: &mut String, case: u64, answer: &Answer) {
        let is_empty = matches!(answer, Answer::Other { lines, .. } if lines.is_empty());
        match self.framing {
            Framing::Single if is_empty => Ok(()),
            Framing::Numbered => writeln!(output, "#{case} {answer}"),
            Framing::Single | Framing::Counted => writeln!(output, "{answer}"),
        }
        .expect("writing to a String cannot fail");
    }
}
