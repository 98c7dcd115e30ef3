//! Answers one JSON request at a time. JavaScript writes it at `buffer(length)`, calls `answer`, and
//! reads the reply from the same buffer.

use std::cell::RefCell;
use std::io;
use std::sync::Arc;

use serde_json::{Value, json};
use tilesim::internals::engine::Interrupt;
use tilesim::internals::interpreter::{Interpreter, Options};
use tilesim::internals::judge::Trials;
use tilesim::internals::message::Locale;
use tilesim::internals::problem::{self, Cases, Problem, Strictness};
use tilesim::internals::report::Report;
use tilesim::internals::runner::InMemory;
use tilesim::internals::search::{Depth, Plan};
use tilesim::internals::session::{Audience, Session};
use tilesim::internals::source::{Diagnostic, Files, Overlay, Source, SourceId};
use tilesim::internals::{catalog, diagnosis, ide};

thread_local!(static BUFFER: RefCell<Vec<u8>> = RefCell::default());

#[unsafe(no_mangle)]
extern "C" fn buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Of the reply, or of a panic's message.
#[unsafe(no_mangle)]
extern "C" fn length() -> usize {
    BUFFER.with_borrow(Vec::len)
}

#[unsafe(no_mangle)]
extern "C" fn answer() {
    std::panic::set_hook(Box::new(|panic| BUFFER.set(panic.to_string().into())));
    let request: Value = serde_json::from_slice(&BUFFER.take()).unwrap();
    let text = |key: &str| request[key].as_str().unwrap();
    let files = request["files"].as_object().into_iter().flatten().map(|(path, text)| {
        Arc::new(Source { path: Some(path.into()), ..Source::new(path, text.as_str().unwrap()) })
    });
    let files: Arc<dyn Files> = Arc::new(Overlay::new(files.collect(), None));
    let problem = || catalog::find(text("problem"), &files, &mut Vec::new()).unwrap();
    let seed = request["seed"].as_i64().unwrap_or(0);
    let reply = match text("job") {
        "run" => run(text("script"), files),
        "repl" => repl(text("lines"), files),
        "edit" => edit(text("script"), files),
        "search" => search(&problem(), seed),
        "diagnose" => diagnose(&problem(), text("mistake"), seed),
        other => panic!("there is no job `{other}`"),
    };
    BUFFER.set(reply.to_string().into());
}

fn codes(diagnostics: &[Diagnostic]) -> Value {
    diagnostics.iter().map(|diagnostic| diagnostic.code).collect()
}

fn run(script: &str, files: Arc<dyn Files>) -> Value {
    let (mut interpreter, mut output) = (Interpreter::new(catalog::host(files), 0), Vec::new());
    let id = interpreter.host.sources.add(Source::new("main.sim", script));
    let script = interpreter.prepare(id, &Options::default());
    let ran = script.and_then(|script| Ok(interpreter.run(&script, &mut output)?));
    let errors = ran.err().unwrap_or_default();
    json!({ "output": String::from_utf8(output).unwrap(), "errors": codes(&errors) })
}

fn repl(lines: &str, files: Arc<dyn Files>) -> Value {
    let mut session =
        Session::new(catalog::host(files), Audience::Person, Box::new(|_| Box::new(io::sink())));
    let replies = lines.split_inclusive('\n').map(|line| session.input(line));
    replies
        .map(|reply| json!({ "text": reply.text, "errors": codes(&reply.diagnostics) }))
        .collect()
}

/// The script's diagnostics, and the completions at its end.
fn edit(script: &str, files: Arc<dyn Files>) -> Value {
    let workspace =
        ide::Workspace { files, interrupt: Interrupt::default(), locale: Locale::English };
    let source = Source::new("main.sim", script);
    let (annotations, _) = ide::check(&workspace, source.clone());
    let annotations = annotations.into_iter().map(|annotation| {
        let message = Locale::English.say(&annotation.message);
        json!({ "message": message, "fix": annotation.fix.map(|fix| fix.text) })
    });
    let cursor = ide::Cursor { workspace, source, offset: script.len() };
    let (_, completions) = ide::complete(&cursor).unwrap();
    let labels = completions.into_iter().map(|completion| completion.label);
    json!({ "annotations": Value::from_iter(annotations), "completions": Value::from_iter(labels) })
}

fn plan(problem: &Arc<Problem>, seed: i64) -> Plan {
    Plan::new(problem, seed, Depth::Quick, &Interrupt::default()).unwrap()
}

/// The inputs that `tilesim gen --out` writes, each with its answer.
fn search(problem: &Arc<Problem>, seed: i64) -> Value {
    let inputs = plan(problem, seed).essential().map(|(_, input)| input);
    inputs.flat_map(|it| [it.text(), it.expected(&Interrupt::default()).unwrap()]).collect()
}

/// The report on a solution that makes one of the problem's mistakes.
fn diagnose(problem: &Arc<Problem>, mistake: &str, seed: i64) -> Value {
    let mistakes =
        Vec::from_iter(problem.mistakes().iter().filter(|it| it.name == mistake).cloned());
    let interrupt = &Interrupt::default();
    let runner = InMemory::new(|input| {
        let source = Source::new("", input);
        let cases = &mut Cases::new(problem, &source, SourceId::UNLISTED, Strictness::Lenient);
        problem::solve(cases, &mistakes, interrupt).ok()
    });
    let trials = Trials::new(&runner, problem.terms, &(), interrupt);
    let conclusion = diagnosis::investigate(trials, plan(problem, seed), Vec::new(), None).unwrap();
    let report = Report {
        problem: problem.clone(),
        seed,
        reference: None,
        source: None,
        conclusion: Ok(conclusion),
    };
    let page = report.page("solution", Locale::Korean).unwrap().unwrap();
    json!({ "json": Locale::English.pick(report.to_json()), "page": page })
}
