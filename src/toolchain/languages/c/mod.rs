//! C and C++, with GCC or with what answers to its name.

mod build;
mod dialect;
pub mod instruments;
mod windows_only;

use super::{SYSTEM, has_any};
use crate::online_judges::Runtime;
use crate::reading::parsed::tokens::quoted_after;
use crate::reading::parsed::{Family, Grammar};
use crate::toolchain::{Code, Language, Tool};

pub static C: Language = Language {
    name: "c",
    title: "C",
    runtime: Runtime::Native,
    extensions: &["c"],
    is_recognised_in: |text| text.contains("#include") && text.contains("main") && !is_cpp(text),
    grammar: Grammar { family: Family::C, tables: || tree_sitter_c::LANGUAGE.into() },
    tool: Tool {
        names: &["gcc"],
        version_flag: "--version",
        advice: || message!(install_gcc, system = SYSTEM),
    },
    interpreters: &[],
    sample: "#include <stdio.h>\nint main() { puts(\"OK\"); }\n",
    imports: |tokens| quoted_after(tokens, &["include"]),
    import_endings: &[""],
    // MinGW's tools cannot open every name.
    rename: |code| (!code.name.is_ascii()).then(|| format!("Main.{}", code.language.extensions[0])),
    build: build::build,
    exception: |_, _| None,
};

pub static CPP: Language = Language {
    name: "cpp",
    title: "C++",
    extensions: &["cpp", "cc", "cxx", "c++"],
    is_recognised_in: is_cpp,
    grammar: Grammar::CPP,
    tool: Tool { names: &["g++"], ..C.tool },
    sample: "#include <iostream>\nint main() { std::cout << \"OK\"; }\n",
    ..C
};

/// The ways to open a file that go on in silence if it is not there.
pub const SILENT_OPENERS: [&str; 4] = ["freopen", "fopen", "ifstream", "fstream"];

fn is_cpp(text: &str) -> bool {
    text.contains("#include")
        && has_any(text, &["<iostream>", "<bits/", "<cstdio>", "namespace std", "std::"])
}

/// To GCC a name that ends in `.C` is C++, and to Windows it is the same as `.c`.
pub fn may_be_cpp(code: &Code) -> bool {
    code.name.ends_with(".C")
}
