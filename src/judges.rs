//! How the judges build and limit a solution. `docs/judges.md` says where each figure is from.

use std::time::Duration;

/// What a solution is written in, and run by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cpp,
    Rust,
    Java,
    Kotlin,
    Python,
    PyPy,
    JavaScript,
}

impl Language {
    /// Each with its name on the command line, and the extensions of its files.
    pub const ALL: [(Self, &str, &[&str]); 8] = [
        (Self::C, "c", &["c"]),
        (Self::Cpp, "cpp", &["cpp", "cc", "cxx", "c++"]),
        (Self::Rust, "rust", &["rs"]),
        (Self::Java, "java", &["java"]),
        (Self::Kotlin, "kotlin", &["kt"]),
        (Self::Python, "python", &["py"]),
        (Self::PyPy, "pypy", &["pypy"]),
        (Self::JavaScript, "javascript", &["js", "mjs", "cjs"]),
    ];

    pub fn of_extension(extension: &str) -> Option<Self> {
        let is_it = |known: &&str| known.eq_ignore_ascii_case(extension);
        Self::ALL.iter().find(|(.., known)| known.iter().any(is_it)).map(|(language, ..)| *language)
    }
}

pub struct Judge {
    pub name: &'static str,
    /// The macros of C and C++, and the system properties of Java and Kotlin.
    pub symbols: &'static [&'static str],
    /// The years of the C++ standards that it offers, the usual choice first.
    pub cpp_standards: &'static [u32],
    /// The Java class that it starts.
    pub main_class: &'static str,
    pub java_stack_megabytes: u64,
    /// Where it states less for the stack than for all memory.
    pub stack_megabytes: Option<u64>,
    allowance: fn(Language) -> Allowance,
}

/// What a language gets on top of a problem's limits: for each a factor, and then a sum.
struct Allowance {
    seconds: (f64, f64),
    megabytes: (u64, u64),
}

const NONE: Allowance = Allowance { seconds: (1.0, 0.0), megabytes: (1, 0) };

pub static BOJ: Judge = Judge {
    name: "BOJ",
    symbols: &["ONLINE_JUDGE", "BOJ"],
    cpp_standards: &[2017, 2020, 2023, 2026, 2014],
    main_class: "Main",
    java_stack_megabytes: 512,
    stack_megabytes: None,
    allowance: |language| match language {
        Language::C | Language::Cpp | Language::Rust => NONE,
        Language::Java | Language::Kotlin => Allowance { seconds: (2.0, 1.0), megabytes: (2, 16) },
        Language::Python => Allowance { seconds: (3.0, 2.0), megabytes: (2, 32) },
        Language::PyPy => Allowance { seconds: (3.0, 2.0), megabytes: (2, 128) },
        Language::JavaScript => Allowance { seconds: (3.0, 2.0), megabytes: (2, 0) },
    },
};

pub static SWEA: Judge = Judge {
    name: "SWEA",
    symbols: &["ONLINE_JUDGE"],
    cpp_standards: &[2014, 2017],
    main_class: "Solution",
    java_stack_megabytes: 64,
    stack_megabytes: Some(1),
    allowance: |language| match language {
        Language::C | Language::Cpp | Language::Rust => NONE,
        Language::Java | Language::Kotlin => Allowance { seconds: (2.0, 0.0), ..NONE },
        Language::Python | Language::PyPy | Language::JavaScript => {
            Allowance { seconds: (5.0, 0.0), ..NONE }
        }
    },
};

pub static POJ: Judge = Judge {
    name: "POJ",
    symbols: &["ONLINE_JUDGE"],
    cpp_standards: &[1998],
    main_class: "Main",
    java_stack_megabytes: 64,
    stack_megabytes: None,
    allowance: |language| match language {
        Language::Java => Allowance { seconds: (3.0, 0.0), ..(BOJ.allowance)(language) },
        // It takes no other slow language, so those get what is usual.
        _ => (BOJ.allowance)(language),
    },
};

/// A judge, and the limits that it sets for one problem.
#[derive(Clone, Copy)]
pub struct Terms {
    pub judge: &'static Judge,
    pub seconds: f64,
    pub megabytes: u64,
}

impl Terms {
    pub const fn new(judge: &'static Judge, seconds: f64, megabytes: u64) -> Self {
        Self { judge, seconds, megabytes }
    }

    pub fn time_for(&self, language: Language) -> Duration {
        let (factor, sum) = (self.judge.allowance)(language).seconds;
        Duration::from_secs_f64(self.seconds * factor + sum)
    }

    pub fn megabytes_for(&self, language: Language) -> u64 {
        let (factor, sum) = (self.judge.allowance)(language).megabytes;
        self.megabytes * factor + sum
    }
}
