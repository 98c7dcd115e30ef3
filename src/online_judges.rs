//! How the judges build and limit a solution. `docs/accuracy.md` says where each figure is from.

use std::time::Duration;

use crate::message::Message;

/// What runs a solution. The judges allow the slower ones more time and memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    Native,
    Jvm,
    CPython,
    PyPy,
    Node,
}

impl Runtime {
    pub fn is_python(self) -> bool {
        matches!(self, Self::CPython | Self::PyPy)
    }

    pub fn is_interpreted(self) -> bool {
        self.is_python() || self == Self::Node
    }
}

/// The least memory of a command whose runtime is not known.
pub const UNKNOWN_RUNTIME_MEGABYTES: u64 = 1024;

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
    restrictions: Restrictions,
    allowance: fn(Runtime) -> Allowance,
}

/// What a judge refuses, though the user's own tools may take it.
pub struct Restrictions {
    /// The releases of Java that it offers, the usual choice first. With none, any will do.
    pub java_releases: &'static [u32],
    /// The minor version of its Python 3, where that is old.
    pub python_minor: Option<u32>,
    pub python_modules: &'static [&'static str],
    pub python_functions: &'static [&'static str],
    /// Whether its C and C++ lack what only Windows has.
    pub is_on_linux: bool,
}

const UNRESTRICTED: Restrictions = Restrictions {
    java_releases: &[],
    python_minor: None,
    python_modules: &[],
    python_functions: &[],
    is_on_linux: false,
};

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
    restrictions: Restrictions { java_releases: &[11, 15], is_on_linux: true, ..UNRESTRICTED },
    allowance: |runtime| match runtime {
        Runtime::Native => NONE,
        Runtime::Jvm => Allowance { seconds: (2.0, 1.0), megabytes: (2, 16) },
        Runtime::CPython => Allowance { seconds: (3.0, 2.0), megabytes: (2, 32) },
        Runtime::PyPy => Allowance { seconds: (3.0, 2.0), megabytes: (2, 128) },
        Runtime::Node => Allowance { seconds: (3.0, 2.0), megabytes: (2, 0) },
    },
};

pub static SWEA: Judge = Judge {
    name: "SWEA",
    symbols: &["ONLINE_JUDGE"],
    cpp_standards: &[2014],
    main_class: "Solution",
    java_stack_megabytes: 64,
    stack_megabytes: Some(1),
    restrictions: Restrictions {
        java_releases: &[8],
        python_minor: Some(7),
        python_modules: &["sys", "os"],
        python_functions: &["open", "eval"],
        is_on_linux: true,
    },
    // Its problems state each language's time. For a file that does not, these are the most seen.
    allowance: |runtime| match runtime {
        Runtime::Native => NONE,
        Runtime::Jvm => Allowance { seconds: (2.0, 0.0), ..NONE },
        Runtime::CPython | Runtime::PyPy | Runtime::Node => {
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
    // Its Java is older still, and today's compilers go back no further.
    restrictions: Restrictions { java_releases: &[8], ..UNRESTRICTED },
    allowance: |runtime| match runtime {
        Runtime::Jvm => Allowance { seconds: (3.0, 0.0), ..(BOJ.allowance)(runtime) },
        // It takes no other slow language, so those get what is usual.
        _ => (BOJ.allowance)(runtime),
    },
};

pub static CODETREE: Judge = Judge {
    name: "Codetree",
    symbols: &[],
    cpp_standards: &[2017, 2020, 2023, 2014],
    main_class: "Main",
    java_stack_megabytes: 512,
    stack_megabytes: None,
    restrictions: UNRESTRICTED,
    // Only Python's time is known. The rest is meant to be more than the judge gives.
    allowance: |runtime| match runtime {
        Runtime::Native => NONE,
        _ => Allowance { seconds: (3.0, 2.0), megabytes: (2, 256) },
    },
};

/// Those that a problem's name may start with.
pub static JUDGES: [&Judge; 4] = [&POJ, &SWEA, &BOJ, &CODETREE];

/// A judge, and the limits that it sets for one problem.
#[derive(Clone, Copy)]
pub struct Terms {
    pub judge: &'static Judge,
    /// If not, the problem only borrows that judge's ways, and no solution is submitted there.
    pub names_judge: bool,
    pub seconds: f64,
    /// If not, those seconds are only tilesim's guess.
    pub states_time: bool,
    /// Whether slow languages get the judge's usual allowance of time.
    pub has_extra_time: bool,
    /// Where the problem states them, for Java and Kotlin, and for Python and PyPy.
    pub java_seconds: Option<f64>,
    pub python_seconds: Option<f64>,
    pub megabytes: u64,
    /// What the user has set in place of the usual limits of a run.
    pub chosen_time: Option<Duration>,
    pub chosen_megabytes: Option<u64>,
}

impl Terms {
    pub const fn new(judge: &'static Judge, seconds: f64, megabytes: u64) -> Self {
        Self {
            judge,
            names_judge: true,
            seconds,
            states_time: true,
            has_extra_time: true,
            java_seconds: None,
            python_seconds: None,
            megabytes,
            chosen_time: None,
            chosen_megabytes: None,
        }
    }

    /// The judge to which solutions are submitted, if there is one.
    pub fn named_judge(&self) -> Option<&'static Judge> {
        self.names_judge.then_some(self.judge)
    }

    pub fn restrictions(&self) -> &'static Restrictions {
        self.named_judge().map_or(&UNRESTRICTED, |judge| &judge.restrictions)
    }

    /// Who it is that allows the time.
    pub fn timekeeper(&self) -> Message {
        match self.named_judge() {
            _ if !self.states_time => Message::verbatim("tilesim"),
            Some(judge) => Message::verbatim(judge.name),
            None => message!(the_problem),
        }
    }

    /// An unknown runtime is taken to be a slow one.
    pub fn time_for(&self, runtime: Option<Runtime>) -> Duration {
        let runtime = runtime.unwrap_or(Runtime::CPython);
        let stated = match runtime {
            Runtime::Jvm => self.java_seconds,
            Runtime::CPython | Runtime::PyPy => self.python_seconds,
            Runtime::Native | Runtime::Node => None,
        };
        let allowance = if self.has_extra_time { (self.judge.allowance)(runtime) } else { NONE };
        let (factor, sum) = allowance.seconds;
        Duration::from_secs_f64(stated.unwrap_or(self.seconds * factor + sum))
    }

    pub fn megabytes_for(&self, runtime: Option<Runtime>) -> u64 {
        let (factor, sum) = (self.judge.allowance)(runtime.unwrap_or(Runtime::PyPy)).megabytes;
        let least = if runtime.is_none() { UNKNOWN_RUNTIME_MEGABYTES } else { 0 };
        self.chosen_megabytes.unwrap_or(least.max(self.megabytes * factor + sum))
    }
}
