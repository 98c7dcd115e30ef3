//! Builds a source as its judge would.

use std::fs;
use std::path::{Component, Path};

use super::dialect::Dialect;
use super::{C, CPP, is_cpp, may_be_cpp, windows_only};
use crate::online_judges::BOJ;
use crate::parallel;
use crate::runner::{Hint, HintKind, Run, Warning};
use crate::source::Diagnostic;
use crate::toolchain::imports::{Import, imports};
use crate::toolchain::launch::Launch;
use crate::toolchain::{BuildError, Builder, Built, Code, Language};

const C_STANDARDS: [u32; 2] = [2011, 2023];

/// The warnings that tell of undefined behaviour.
const GRAVE: [&str; 10] = [
    "return-type",
    "uninitialized",
    "array-bounds",
    "aggressive-loop-optimizations",
    "stringop-overflow",
    "return-local-addr",
    "return-stack-address",
    "infinite-recursion",
    "div-by-zero",
    "format",
];

/// One go at compiling.
struct Attempt {
    dialect: Dialect,
    run: Run,
}

/// The judge lets its user choose a standard, so a source is refused only if none takes it.
pub fn build(builder: &Builder) -> Result<Built, BuildError> {
    let (code, source, headers) = (builder.code, builder.copy()?, builder.imports());
    builder.save("spare/bits/stdc++.h", include_bytes!("stdc++.h"))?;
    copy_headers(builder, &headers)?;
    let dialects = dialects(builder);
    let mut attempts = vec![attempt(builder, &source, dialects[0])?];
    if !attempts[0].run.succeeded() {
        let others = parallel::map(&dialects[1..], |&dialect| attempt(builder, &source, dialect));
        attempts.extend(others.collect::<Result<Vec<_>, _>>()?);
    }
    let Attempt { dialect, run } =
        attempts.into_iter().min_by_key(Attempt::errors).expect("one was made");
    if !run.succeeded() {
        let rejection = builder.rejection(dialect.tool(), run);
        return Err(rejection.explained(|output| explanations(builder, &headers, output)));
    }
    windows_only::check(builder, |source| dialect.command(builder, source, "disguised"))?;

    let used = fs::read_to_string(builder.folder().join(format!("{}.d", dialect.name())));
    let headers =
        headers.iter().filter(|header| used.as_ref().is_ok_and(|used| used.contains(&header.name)));
    let mut notes = Vec::from_iter(headers.clone().map(|header| builder.single_file_note(header)));
    let codes = headers.flat_map(|header| Code::open(&header.path, code.language));
    let file_names = codes.flat_map(|header| header.file_names_as_neighbour()).collect();
    notes.extend(standard_note(builder, dialect));
    let launch = Launch::of([builder.executable(&dialect.name())]);
    let warnings = warnings(builder.name, dialect, &run.stderr);
    let instruments = Some(Box::new(dialect) as _);
    Ok(Built { notes, file_names, warnings, instruments, ..launch.into() })
}

fn offered(builder: &Builder, language: &Language) -> &'static [u32] {
    if *language == C { &C_STANDARDS } else { builder.judge().cpp_standards }
}

/// The usual one first, then the judge's others, and then those that it does not offer.
fn dialects(builder: &Builder) -> Vec<Dialect> {
    let (own, mut dialects) = (builder.code.language, Vec::new());
    for language in [own].into_iter().chain(may_be_cpp(builder.code).then_some(&CPP)) {
        let known = if *language == C { &[] } else { BOJ.cpp_standards };
        for &year in offered(builder, language).iter().chain(known) {
            let dialect = Dialect { language, year, skips_filesystem: false };
            dialects.extend((!dialects.contains(&dialect)).then_some(dialect));
        }
    }
    dialects
}

fn attempt(builder: &Builder, source: &str, dialect: Dialect) -> Result<Attempt, Diagnostic> {
    let name = dialect.name();
    let flags = ["-O2", "-Wall", "-MMD", "-MF", &format!("{name}.d")];
    let run = builder.run(&dialect.command(builder, source, &name).with_all(flags))?;
    let first_error = run.stderr.lines().find(|line| line.contains("error: "));
    if !dialect.skips_filesystem && first_error.is_some_and(|it| it.contains("bits/fs_path.h:")) {
        return attempt(builder, source, Dialect { skips_filesystem: true, ..dialect });
    }
    Ok(Attempt { dialect, run })
}

impl Attempt {
    /// The standard with the fewest errors is likely the one that the source was written for. One
    /// that the compiler does not know comes last.
    fn errors(&self) -> usize {
        let first_line = self.run.stderr.lines().next().unwrap_or_default();
        match () {
            () if self.run.succeeded() => 0,
            () if first_line.contains("-std=gnu") => usize::MAX,
            () => 1 + self.run.stderr.matches("error: ").count(),
        }
    }
}

fn explanations(builder: &Builder, headers: &[Import], output: &str) -> Vec<Hint> {
    let code = builder.code;
    let mut hints = Vec::from_iter(windows_only::explain(code, output));
    if *code.language == C && is_cpp(&code.text) {
        hints.push(HintKind::CompilerWarning.says(message!(looks_like_cpp)));
    }
    let has_own_source = |header: &&Import| {
        ["c", "cc", "cpp"].iter().any(|extension| header.path.with_extension(extension).is_file())
    };
    let parts = headers.iter().filter(has_own_source).filter(|_| output.contains("ndefined"));
    hints.extend(parts.map(|header| builder.single_file_note(header)));
    hints
}

fn standard_note(builder: &Builder, Dialect { language, year, .. }: Dialect) -> Option<Hint> {
    let (offered, judge) = (offered(builder, language), builder.terms.named_judge()?.name);
    let [works, usual] =
        [year, offered[0]].map(|year| format!("{}{:02}", language.title, year % 100));
    let message = match offered.contains(&year) {
        true => message!(choose_other_standard, works, usual, judge),
        false => message!(standard_not_offered, works, usual, judge),
    };
    (year != offered[0]).then(|| HintKind::CompilerWarning.says(message))
}

/// The headers may be UTF-16, or lie on a path that MinGW cannot open. So may those that they include.
fn copy_headers(builder: &Builder, headers: &[Import]) -> Result<(), Diagnostic> {
    let mut names = Vec::from_iter(headers.iter().map(|header| Path::new(&header.name).to_owned()));
    while let Some(name) = names.pop() {
        let is_inside = name.components().all(|part| matches!(part, Component::Normal(_)));
        let is_new = is_inside && !builder.folder().join(&name).exists();
        if is_new && let Ok(header) = Code::open(&builder.home.join(&name), builder.code.language) {
            builder.save(&name.to_string_lossy(), header.bytes())?;
            let folder = name.parent().unwrap_or(Path::new(""));
            let further = imports(&header, &builder.home.join(folder));
            names.extend(further.iter().map(|further| folder.join(&further.name)));
        }
    }
    Ok(())
}

/// Reads lines such as `./a.cpp:4:68: warning: no return statement… [-Wreturn-type]`.
fn warnings(name: &str, dialect: Dialect, output: &str) -> Vec<Warning> {
    let read = |message: &str| {
        let (place, rest) = message.split_once(": warning: ")?;
        let line: usize =
            place.split_once(&format!("{name}:"))?.1.split(':').next()?.parse().ok()?;
        let (words, flag) = rest.rsplit_once(" [-W")?;
        let flag = flag.split([']', '=']).next()?;
        // In C a function may end without a value, as long as nobody uses it.
        let is_harmless = flag == "return-type" && dialect.is_c();
        let hint = HintKind::CompilerWarning.says(message!(compiler_warns, line, warning = words));
        let is_weak = words.contains("control reaches") || words.contains("all control paths");
        (GRAVE.contains(&flag) && !is_harmless).then(|| Warning { hint: hint.at([line]), is_weak })
    };
    output.lines().filter_map(read).collect()
}
