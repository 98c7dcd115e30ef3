//! The program under test: built once in a temporary folder, and started once for each input.

use std::ffi::OsString;
use std::fs;
use std::path::PathBuf;
use std::sync::OnceLock;
use std::time::{Duration, SystemTime};

use super::builder::{Builder, STDIN_ON_WINDOWS};
use super::built::{BuildError, Built, Instrument, Instruments};
use super::code::Code;
use super::languages::{c, language_of, open_source};
use super::launch::Launch;
use super::run_folder::RunFolder;
use super::{Language, command};
use crate::engine::Interrupt;
use crate::online_judges::{Runtime, Terms};
use crate::reading::{file_names, reports};
use crate::runner::{
    Edit, FILE_MEGABYTES, FileName, INSTRUMENT_MEGABYTES, Job, Run, Solution, WrittenFile,
    is_relative,
};
use crate::sandbox::{Keeps, Quota, Task, TempFolder, megabytes, unusable_temp_folder};
use crate::source::{Diagnostic, shown};

#[derive(Clone)]
pub enum Program {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

/// What the user asks for.
#[derive(Clone)]
pub struct Request {
    pub program: Program,
    pub terms: Terms,
    pub language: Option<&'static Language>,
    /// The file that the solution opens instead of stdin.
    pub reads: Option<PathBuf>,
}

pub struct Executable {
    pub(super) request: Request,
    pub(super) solution: Solution,
    /// Its text, and the folder that it lies in. `None` for a command.
    source: Option<(Code, PathBuf)>,
    pub(super) built: Built,
    /// The build for each `Instrument`, made when it is first needed.
    instrumented: [OnceLock<Result<Option<Launch>, Diagnostic>>; 3],
    pub(super) interrupt: Interrupt,
    pub(super) prepared: SystemTime,
    temp_folder: TempFolder,
}

/// A judge lets the stack grow as far as all memory, so that limit is to be met first.
fn stack_megabytes(memory: u64) -> u64 {
    (memory + 16).clamp(256, 2000)
}

pub fn is_changed_since(file: &fs::Metadata, moment: SystemTime) -> bool {
    // A file's time lags the clock by up to a tick.
    const TICK: Duration = Duration::from_millis(20);
    file.modified().is_ok_and(|changed| changed + TICK >= moment)
}

impl Executable {
    pub(super) fn prepare(request: Request, interrupt: &Interrupt) -> Result<Self, BuildError> {
        let (source, language) = match &request.program {
            Program::Source(path) => {
                let code = open_source(path, request.language)?;
                let mut home = std::path::absolute(path).map_err(unusable_temp_folder)?;
                home.pop();
                let language = code.language;
                (Some((code, home)), Some(language))
            }
            Program::Command(words) => (None, request.language.or(command::language(words))),
        };
        Self::of(request, source, language, interrupt)
    }

    pub(super) fn with_edit(&self, edit: &Edit) -> Option<Result<Self, BuildError>> {
        let (code, home) = self.source.as_ref()?;
        let source = Some((code.edited(edit), home.clone()));
        Some(Self::of(self.request.clone(), source, Some(code.language), &self.interrupt))
    }

    fn of(
        request: Request,
        source: Option<(Code, PathBuf)>,
        language: Option<&'static Language>,
        interrupt: &Interrupt,
    ) -> Result<Self, BuildError> {
        if let Some(name) = request.reads.as_ref().filter(|name| !is_relative(name)) {
            let message = message!(reads_needs_relative_path, file = shown(name));
            let help = message!(reads_needs_relative_path_help);
            return Err(Diagnostic::error("bad-solution", message).help(help).into());
        }
        let solution = Solution {
            runtime: language.map(|language| language.runtime),
            is_c: language.is_some_and(|language| language.grammar.family.is_c_or_cpp()),
            input_files: Vec::from_iter(request.reads.clone()),
            ..Solution::default()
        };
        let mut executable = Self {
            request,
            solution,
            source,
            built: Built::default(),
            instrumented: Default::default(),
            interrupt: interrupt.clone(),
            prepared: SystemTime::now(),
            temp_folder: TempFolder::new()?,
        };
        executable.built = executable.build()?;
        executable.describe();
        Ok(executable)
    }

    fn build(&self) -> Result<Built, BuildError> {
        if let Program::Command(words) = &self.request.program {
            let file_names = command::file_names(words);
            return Ok(Built { file_names, ..Launch::as_given(words).into() });
        }
        let builder = self.builder().expect("it has a source");
        let code = builder.code;
        (code.language.build)(&builder).map_err(|error| match (error, code.encoding_error()) {
            (BuildError::DoesNotCompile(_), Some(error)) => error.into(),
            (BuildError::DoesNotCompile(error), None) => {
                BuildError::DoesNotCompile(reports::placed(*error, code.to_source_file()).into())
            }
            (other, _) => other,
        })
    }

    /// Adds to `solution` what its text and its build have shown.
    fn describe(&mut self) {
        let Self { solution, built, source, .. } = self;
        if let Some((code, _)) = source {
            solution.source = Some(code.to_source_file());
            solution.encoding_error = code.encoding_error();
            solution.opens_files_silently = code.has_word(&c::SILENT_OPENERS);
            solution.file_names = file_names::in_source(&code.text, code.language.grammar);
        }
        solution.file_names.append(&mut built.file_names);
        if cfg!(windows) && source.is_some() && solution.file_names.iter().any(FileName::is_stdin) {
            solution.input_files.push(STDIN_ON_WINDOWS.into());
        }
        solution.can_be_recorded = built.instruments.is_some();
        solution.notes.append(&mut built.notes);
        solution.warnings.append(&mut built.warnings);
        // Elsewhere the linker has fixed the size of a native stack.
        let is_set_at_start =
            solution.runtime == Some(Runtime::Native) && cfg!(target_os = "linux");
        solution.can_shrink_stack = built.on_small_stack.is_some() || is_set_at_start;
    }

    /// `None` for a command.
    pub(super) fn builder(&self) -> Option<Builder<'_>> {
        let terms = self.request.terms;
        self.source.as_ref().map(|(code, home)| Builder {
            code,
            name: &code.name_of_copy,
            home,
            terms,
            stack: stack_megabytes(terms.megabytes_for(self.solution.runtime)),
            temp_folder: &self.temp_folder,
            interrupt: &self.interrupt,
        })
    }

    /// Runs it as the judge would.
    pub(super) fn run_plainly(&self, job: &Job) -> Result<Run, Diagnostic> {
        let launch = match (&self.request.program, &self.built.on_small_stack) {
            (Program::Command(words), _) if !self.solution.shares_folder(job.input_files) => {
                &command::from_elsewhere(words, job.input_files)
            }
            (_, Some(launch)) if job.limits.has_small_stack => launch,
            _ => &self.built.launch,
        };
        let started = SystemTime::now();
        let (mut run, folder) = self.start(launch, job, 0)?;
        if run.stdout.trim().is_empty() {
            run.answer_file = self.written_file(&folder, job, started);
        }
        reports::read_stderr(&mut run, |stderr| {
            let (code, _) = self.source.as_ref()?;
            (code.language.exception)(stderr, &code.name_of_copy)
        });
        Ok(run)
    }

    /// Runs it with an instrument, if its language has that, and reads the run.
    pub(super) fn run_with<Seen>(
        &self,
        instrument: Instrument,
        job: &Job,
        read: impl FnOnce(&dyn Instruments, &Builder, &Run, &RunFolder) -> Seen,
    ) -> Result<Option<(Run, Seen)>, Diagnostic> {
        let (Some(instruments), Some(builder)) = (&self.built.instruments, &self.builder()) else {
            return Ok(None);
        };
        let built = self.instrumented[instrument.build_number()]
            .get_or_init(|| instruments.build(builder, instrument));
        let Some(launch) = built.as_ref().map_err(Clone::clone)? else { return Ok(None) };
        let (run, folder) = self.run_instrumented(&instrument.set_up(launch.clone()), job)?;
        let seen = read(&**instruments, builder, &run, &folder);
        Ok(Some((run, seen)))
    }

    pub(super) fn run_instrumented(
        &self,
        launch: &Launch,
        job: &Job,
    ) -> Result<(Run, RunFolder), Diagnostic> {
        self.start(launch, job, INSTRUMENT_MEGABYTES)
    }

    fn start(
        &self,
        launch: &Launch,
        job: &Job,
        spare_megabytes: u64,
    ) -> Result<(Run, RunFolder), Diagnostic> {
        let own = RunFolder::new(self.temp_folder.path(), job.input, job.input_files)
            .and_then(|own| launch.copy_scripts_into(&own.folder).map(|()| own))
            .map_err(unusable_temp_folder)?;
        let is_shared = self.solution.shares_folder(job.input_files);
        let task = Task {
            folder: (!is_shared).then(|| own.folder.clone().into()),
            stdin: Some(own.stdin().into()),
            ..launch.task(own.scratch(), self.quota(job, spare_megabytes))
        };
        let mut run = self.temp_folder.run(&task, &self.interrupt).map_err(|error| {
            let message =
                message!(cannot_start, program = launch.program(), reason = error.reason());
            let spelling = error.may_be_misspelt.then(|| message!(cannot_start_help));
            Diagnostic::error("bad-solution", message).help(error.remedy().or(spelling))
        })?;
        self.interrupt.check().map_err(Diagnostic::unlabelled)?;
        if !run.stderr.is_empty() {
            run.stderr = own.relative(&run.stderr);
        }
        Ok((run, own))
    }

    fn quota(&self, job @ Job { limits, .. }: &Job, spare_megabytes: u64) -> Quota {
        let is_native = self.solution.runtime == Some(Runtime::Native);
        let judge = self.request.terms.judge;
        let small_stack = judge.stack_megabytes.filter(|_| limits.has_small_stack && is_native);
        let input_bytes = (1 + job.input_files.len()) * job.input.len();
        Quota {
            time: limits.time + limits.overtime,
            memory: megabytes(limits.megabytes + spare_megabytes),
            stack: megabytes(small_stack.unwrap_or(stack_megabytes(limits.megabytes))),
            stdout: job.most_output(),
            files: megabytes(FILE_MEGABYTES) + input_bytes as u64,
            keeps: Keeps::End,
        }
    }

    /// A file that the run has filled with something other than its input or its own source.
    fn written_file(&self, own: &RunFolder, job: &Job, started: SystemTime) -> Option<WrittenFile> {
        let read = |path: PathBuf| {
            fs::metadata(&path)
                .ok()
                .filter(|file| file.is_file() && is_changed_since(file, started))?;
            let text = fs::read_to_string(&path).ok()?;
            let is_new = !text.is_empty() && text != job.input && language_of(&path).is_none();
            let path = path.strip_prefix(&own.folder).unwrap_or(&path).to_owned();
            is_new.then_some(WrittenFile { path, text })
        };
        match self.solution.shares_folder(job.input_files) {
            true => self.solution.file_names.iter().map(|name| name.path.clone()).find_map(read),
            false => own.files().find_map(read),
        }
    }
}
