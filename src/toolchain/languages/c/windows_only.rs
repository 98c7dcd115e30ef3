//! What C and C++ have on Windows, and not on a judge that runs Linux.

use self::Remedy::{ReadStdin, Remove, Reverse, Use, Write};
use crate::message::Message;
use crate::reading::parsed::spliced;
use crate::reading::parsed::tokens::Token;
use crate::runner::{Hint, HintKind};
use crate::toolchain::launch::Launch;
use crate::toolchain::{BuildError, Builder, Code};

/// Visual Studio makes these in each project, so they are the user's own files.
const PROJECT_HEADERS: [&str; 2] = ["pch.h", "stdafx.h"];
const HEADERS: [&str; 7] =
    ["conio.h", "windows.h", "tchar.h", "crtdbg.h", "io.h", "direct.h", "process.h"];

#[derive(Clone, Copy)]
enum Remedy {
    Remove,
    Write(&'static str),
    Use(&'static str),
    ReadStdin,
    Reverse,
}

const NAMES: [(&str, Remedy); 19] = [
    ("scanf_s", Write("scanf")),
    ("sscanf_s", Write("sscanf")),
    ("fscanf_s", Write("fscanf")),
    ("printf_s", Write("printf")),
    ("sprintf_s", Write("snprintf")),
    ("gets_s", Write("fgets")),
    ("strcpy_s", Write("strcpy")),
    ("strcat_s", Write("strcat")),
    ("strtok_s", Write("strtok")),
    ("memcpy_s", Write("memcpy")),
    ("fopen_s", ReadStdin),
    ("freopen_s", ReadStdin),
    ("__int32", Write("int")),
    ("__int64", Write("long long")),
    ("_countof", Use("sizeof")),
    ("_tmain", Write("main")),
    ("itoa", Write("sprintf")),
    ("_itoa", Write("sprintf")),
    ("strrev", Reverse),
];

/// Solutions ask these which system they are on. A judge defines only the last ones.
const WINDOWS_MACROS: [&str; 6] =
    ["_WIN32", "WIN32", "_WIN64", "__WIN32__", "__MINGW32__", "__MINGW64__"];
const LINUX_MACROS: [&str; 3] = ["__linux__", "__linux", "__unix__"];

/// Added to a name, this makes one that no compiler knows.
const DISGUISE: &str = "_of_windows";

struct Occurrence {
    name: &'static str,
    remedy: Remedy,
    line: usize,
}

/// The first use of each name.
fn uses(code: &Code) -> Vec<Occurrence> {
    let tokens = code.tokens();
    let headers = PROJECT_HEADERS.into_iter().chain(HEADERS).filter_map(|name| {
        let line = tokens[(0..tokens.len()).find(|&at| is_header(&tokens, at, name))?].line;
        Some(Occurrence { name, remedy: Remove, line })
    });
    let names = NAMES.into_iter().filter_map(|(name, remedy)| {
        let [before, own] = tokens.array_windows().find(|[_, own]| own.text == name)?;
        (before.text != "define").then_some(Occurrence { name, remedy, line: own.line })
    });
    headers.chain(names).collect()
}

/// Whether a token names this header in an `#include`.
fn is_header(tokens: &[Token], at: usize, name: &str) -> bool {
    let [.., word, own] = &tokens[..=at] else { return false };
    word.text == "include" && own.text.trim_matches(['"', '<', '>']).eq_ignore_ascii_case(name)
}

/// Names all such names in the code, if the compiler tripped over any: it stops at a missing header.
pub fn explain(code: &Code, output: &str) -> Option<Hint> {
    let found = uses(code);
    let is_cause = |error: &str| found.iter().any(|it| error.to_lowercase().contains(it.name));
    errors(output).find(|error| is_cause(error))?;
    let remedy = |&Occurrence { name, remedy, .. }: &Occurrence| match remedy {
        Remove => message!(remedy_remove, name),
        Write(name) => message!(remedy_write, name),
        Use(name) => message!(remedy_use, name),
        ReadStdin => message!(remedy_read_stdin),
        Reverse => message!(remedy_reverse),
    };
    let names = Message::all_of(found.iter().map(|it| format!("`{}`", it.name)));
    let remedies = Message::all_of(found.iter().map(remedy));
    let message = message!(only_in_visual_studio, names, remedies);
    Some(HintKind::CompilerWarning.says(message).at(found.iter().map(|it| it.line)))
}

fn errors(output: &str) -> impl Iterator<Item = &str> {
    output.lines().filter(|line| line.contains("error") || line.contains("undefined"))
}

/// Refuses a source that has compiled only because MinGW has these names too. It is built once more
/// with each in disguise, which changes nothing if the source declares it, or keeps it from Linux.
pub fn check(builder: &Builder, command: impl Fn(&str) -> Launch) -> Result<(), BuildError> {
    let code = builder.code;
    if !builder.terms.restrictions().is_on_linux || uses(code).is_empty() {
        return Ok(());
    }
    let source = builder.save(&format!("spare/{}", builder.name), disguised(code).as_bytes())?;
    let run = builder.run(&command(&source).with("-w"))?;
    if run.succeeded() || !errors(&run.stderr).any(|error| error.contains(DISGUISE)) {
        return Ok(());
    }
    let output = run.stderr.replace(DISGUISE, "").replace(&source, &format!("./{}", code.name));
    Err(BuildError::rejected(output).explained(|output| Vec::from_iter(explain(code, output))))
}

fn disguised(code: &Code) -> String {
    let tokens = code.tokens();
    let disguise = |(at, &Token { text, start, .. }): (usize, &Token)| {
        let end = start + text.len();
        match () {
            () if LINUX_MACROS.contains(&text) => Some((start..end, "__GNUC__".to_owned())),
            () if HEADERS.iter().any(|name| is_header(&tokens, at, name)) => {
                Some((end - 1..end - 1, DISGUISE.to_owned()))
            }
            () if NAMES.iter().any(|(name, _)| *name == text) || WINDOWS_MACROS.contains(&text) => {
                Some((end..end, DISGUISE.to_owned()))
            }
            () => None,
        }
    };
    spliced(&code.text, tokens.iter().enumerate().filter_map(disguise).collect())
}
