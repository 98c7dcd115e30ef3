//! Runs scripts: gathers their files, compiles them to register code, and executes that.

mod acts;
mod builtins;
mod capture;
mod catalog;
mod code;
mod compiler;
mod context;
mod debugger;
mod expect;
mod includes;
mod machine;
mod mentions;
mod meter;
mod options;
mod phrases;
pub mod problem;
mod stage;
#[cfg(test)]
mod tests;
pub mod values;
mod world;

use std::io::Write;
use std::rc::Rc;
use std::sync::Arc;

pub use builtins::{
    Effect, STOPPED, function_names, function_usages, is_statement, problem_statement_names,
    statement_names, statement_usages, value_names,
};
pub use capture::{Capture, last_lines};
pub use catalog::{Catalog, Loadable, Names, NoCatalog, WorldMaker};
pub use code::{Meaning, Reference, Script, Section};
use compiler::Program;
pub use compiler::{built_in_fields, compile_problem, mentions};
use context::{Context, Surroundings};
pub use context::{Host, no_world, output_failure};
use includes::Gatherer;
use machine::Machine;
pub use mentions::{Mention, Sort};
pub use meter::{Meter, Probes};
pub use options::Options;
pub use phrases::counted_key;
pub use stage::Stage;
pub use values::bytes_in_use;
use values::{Value, keeping_spares};
pub use world::{ScriptedWorld, World};

use crate::engine::{Fault, Part};
use crate::source::{Diagnostic, SourceId};
use crate::syntax::ast::{Statement, StatementKind};
use crate::view::{Replay, Viewer};

pub struct Interpreter {
    pub host: Host,
    state: State,
    /// The last world that a test made, where the top level had none.
    tested: Option<Rc<Stage>>,
}

/// All that scripts have done. A clone is a snapshot: it shares what neither side has changed.
#[derive(Clone)]
pub struct State {
    program: Rc<Program>,
    statics: Vec<Value>,
    surroundings: Surroundings,
}

impl Interpreter {
    pub fn new(host: Host, seed: i64) -> Self {
        let surroundings = Surroundings::new(seed);
        let state = State { program: Rc::default(), statics: Vec::new(), surroundings };
        Self { host, state, tested: None }
    }

    /// The page of the last world, played to its end, beside the text that made it.
    pub fn replay(&self, file: &str, mut replay: Replay) -> Result<String, Diagnostic> {
        let stage = self.stage().or(self.tested.as_ref()).ok_or_else(|| no_world().unlabelled())?;
        let Host { sources, interrupt, .. } = &self.host;
        replay.opening.get_or_insert(stage.world.playback().moves());
        let viewer = Viewer::Author { file, sources, origin: &|part| stage.find(part) };
        let world = stage.world.clone().into_watchable(interrupt);
        let page = world.and_then(|world| replay.page(&viewer, world, None, interrupt));
        page.map_err(|fault| self.locate(fault))
    }

    /// The statements of a script and of the files that it includes. Of a problem's file, the tests.
    pub fn gather(
        &mut self,
        script: SourceId,
        options: &Options,
    ) -> Result<Vec<Statement>, Vec<Diagnostic>> {
        let program = Rc::make_mut(&mut self.state.program);
        let mut statements = Gatherer::gather(script, options, &mut self.host, program)?;
        if statements.first().is_some_and(Statement::is_problem_header) && !options.interactive {
            let options = Options {
                is_wary: options.is_wary,
                recovers: options.recovers,

                ..Options::default()
            };
            let problem = self.host.open_problem(script, &options)?;
            self.host.meet(&problem);
            program.own_problem = Some(Arc::clone(&problem));
            program.problems.push(problem);
            statements.retain(|statement| matches!(statement.kind, StatementKind::Test { .. }));
        }
        Ok(statements)
    }

    /// The problem whose file was last gathered.
    pub fn own_problem(&self) -> Option<&Arc<dyn Loadable>> {
        self.state.program.own_problem.as_ref()
    }

    /// Refuses a problem's file, which is no script to run.
    pub fn check_is_script(&self) -> Result<(), Diagnostic> {
        let Some(problem) = self.own_problem() else { return Ok(()) };
        let (name, address) = (problem.name(), problem.address());
        Err(Diagnostic::error("is-a-problem", message!(problem_is_no_script, name, address)))
    }

    /// Those that are written in .sim, and that the code so far has named.
    pub fn problems(&self) -> &[Arc<dyn Loadable>] {
        &self.state.program.problems
    }

    /// Leaves its warnings with the host.
    pub fn compile(
        &mut self,
        statements: &[Statement],
        options: &Options,
    ) -> Result<Script, Vec<Diagnostic>> {
        let State { program, statics, surroundings } = &mut self.state;
        let program = Rc::make_mut(program);
        program.last_value.clone_from(&surroundings.last_value);
        let script = compiler::compile(statements, options, program, statics, &mut self.host);
        program.last_value = None;
        script
    }

    /// Gathers and compiles a script, which finds all that can be known without running it.
    pub fn prepare(
        &mut self,
        script: SourceId,
        options: &Options,
    ) -> Result<Script, Vec<Diagnostic>> {
        let statements = self.gather(script, options)?;
        self.compile(&statements, options)
    }

    /// All that is wrong with a script, or doubtful, short of running it.
    pub fn check(&mut self, script: SourceId, options: Options) -> Vec<Diagnostic> {
        let errors =
            self.prepare(script, &Options { is_wary: true, recovers: true, ..options }).err();
        let Host { warnings, damage, sources, .. } = &mut self.host;
        let mut found = [std::mem::take(warnings), errors.unwrap_or_default()].concat();
        if !damage.errors.is_empty() {
            found.retain(|diagnostic| damage.cannot_have_caused(diagnostic, sources));
            found.append(&mut damage.errors);
            found
                .sort_by_key(|it| it.span().map(|span| (&sources[span.source].name, span.start())));
        }
        found
    }

    /// Runs a script to its first failure, and leaves the world as it was then. What a test
    /// prints is shown only if it fails.
    pub fn run(&mut self, script: &Script, output: &mut dyn Write) -> Result<(), Diagnostic> {
        for section in &script.sections {
            let Some((_, name)) = section.test else {
                self.execute(section, output)?;
                continue;
            };
            let (before, mut printed) = (self.checkpoint(section), Capture::default());
            if let Err(failure) = self.execute(section, &mut printed) {
                let written = output.write_all(printed.text().as_bytes());
                written.map_err(|error| output_failure(&error))?;
                return Err(failure.label(name, message!(in_this_test)));
            }
            if before.surroundings.stage.is_none() && self.stage().is_some() {
                self.tested = self.stage().cloned();
            }
            self.end_test(before);
        }
        Ok(())
    }

    /// Does all that `tilesim run` does with a script.
    pub fn run_whole(
        &mut self,
        script: SourceId,
        output: &mut dyn Write,
    ) -> Result<(), Vec<Diagnostic>> {
        let script = self.prepare(script, &Options::default())?;
        self.check_is_script()?;
        self.run(&script, output)?;
        Ok(self.answer_question(output)?)
    }

    /// Does work that runs a test, and leaves no trace of it.
    pub fn apart<T>(&mut self, test: &Section, work: impl FnOnce(&mut Self) -> T) -> T {
        let before = self.checkpoint(test);
        let outcome = work(self);
        self.end_test(before);
        outcome
    }

    /// What a test may change: some top-level variables, the world and chance.
    fn checkpoint(&self, test: &Section) -> Checkpoint {
        let addresses = test.changed.iter().map(|register| register.address(0));
        let variables =
            addresses.map(|address| (address, self.state.statics[address].clone())).collect();
        Checkpoint { variables, surroundings: self.state.surroundings.clone() }
    }

    fn end_test(&mut self, before: Checkpoint) {
        for (address, value) in before.variables {
            self.state.statics[address] = value;
        }
        self.state.surroundings = Surroundings { has_spoken: true, ..before.surroundings };
    }

    pub fn execute(&mut self, section: &Section, output: &mut dyn Write) -> Result<(), Diagnostic> {
        let State { program, statics, surroundings } = &mut self.state;
        let meter =
            &mut Meter { shows_prints: section.shows_prints, ..Meter::of_script(self.host.budget) };
        let context = Context { meter, surroundings, host: &mut self.host, output };
        let run =
            || Machine::new(&program.functions, statics, context).run(&section.chunk, []).map(drop);
        if section.test.is_some() { keeping_spares(run) } else { run() }
    }

    /// Prints the last world's result, if the script was only a question.
    pub fn answer_question(&mut self, output: &mut dyn Write) -> Result<(), Diagnostic> {
        let Some(stage) = self.stage().filter(|_| !self.state.surroundings.has_spoken) else {
            return Ok(());
        };
        let answer = stage.world.playback().result(&self.host.interrupt);
        let answer = answer.map_err(|fault| self.locate(fault))?;
        writeln!(output, "{answer}").map_err(|error| output_failure(&error))
    }

    pub fn snapshot(&self) -> State {
        self.state.clone()
    }

    pub fn restore(&mut self, snapshot: State) {
        (self.state, self.tested) = (snapshot, None);
    }

    /// Whether any code so far holds an `expect`.
    pub fn has_checks(&self) -> bool {
        self.state.program.has_checks
    }

    /// The variables of the script and of its problem, and their functions with the `(` that calls them.
    pub fn own_names(&self) -> impl Iterator<Item = String> {
        let Program { variables, signatures, .. } = &*self.state.program;
        let played = self.played_problem().map(|problem| problem.names());
        let of_problem =
            |which: fn(&Names) -> &[String]| played.into_iter().flat_map(which).map(|it| &**it);
        let functions = signatures.keys().map(|name| &**name).chain(of_problem(|it| &it.functions));
        let variables = variables.keys().map(|name| &**name).chain(of_problem(|it| &it.variables));
        variables.map(str::to_owned).chain(functions.map(|name| format!("{name}(")))
    }

    pub fn field_names(&self) -> impl Iterator<Item = &str> {
        let of_state = self.played_problem().into_iter().flat_map(|it| &it.names().variables);
        self.state.program.field_names().chain(of_state.map(|name| &**name))
    }

    pub fn stage(&self) -> Option<&Rc<Stage>> {
        self.state.surroundings.stage.as_ref()
    }

    /// Labels a fault of the current world that no statement is to blame for.
    pub fn locate(&self, fault: Fault) -> Diagnostic {
        let world = self.stage().and_then(|stage| stage.find(Part::World));
        self.state.surroundings.locate(fault.into(), world.as_slice())
    }
}

/// The statements of a problem's file and of the files that it includes.
pub fn gather_problem(
    file: SourceId,
    options: &Options,
    host: &mut Host,
) -> Result<Vec<Statement>, Diagnostic> {
    Gatherer::gather(file, options, host, &mut Program::default())
}

struct Checkpoint {
    variables: Vec<(usize, Value)>,
    surroundings: Surroundings,
}
