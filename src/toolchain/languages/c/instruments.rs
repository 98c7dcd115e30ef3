//! Builds with the sanitizers, the recorder or edits, and reads what the sanitizers report.

use super::CPP;
use super::dialect::Dialect;
use crate::reading::parsed::{Parsed, spliced};
use crate::reading::reports::own_line;
use crate::runner::{Defect, Edit, Run};
use crate::source::{Diagnostic, shortened};
use crate::toolchain::builder::{Builder, tool_error, under_memory_cap};
use crate::toolchain::built::{Instrument, Instruments};
use crate::toolchain::launch::Launch;
use crate::toolchain::screening::{Driver, build_switched};

const SANITIZER_FLAGS: [&str; 6] = [
    "-g",
    "-fsanitize=address,undefined",
    "-fsanitize-recover=address",
    "-fno-omit-frame-pointer",
    "-D_GLIBCXX_ASSERTIONS",
    "instruments/sampler.c",
];
const ADDRESS_OPTIONS: &str =
    "halt_on_error=0:handle_abort=1:detect_leaks=0:print_legend=0:allocator_may_return_null=1";

/// These are no keywords in C, which may use them as names.
const WORDS_OF_CPP: [&str; 12] = [
    "catch",
    "class",
    "delete",
    "export",
    "friend",
    "namespace",
    "new",
    "operator",
    "private",
    "template",
    "throw",
    "try",
];

impl Instruments for Dialect {
    fn build(&self, builder: &Builder, wanted: Instrument) -> Result<Option<Launch>, Diagnostic> {
        Ok(Some(match wanted {
            Instrument::Sanitizers => self.sanitized(builder)?,
            Instrument::Sampler => self.sanitized(builder)?.with_variable("TILESIM_SAMPLE", "1"),
            Instrument::Recorder(_) => self.recorded(builder)?,
        }))
    }

    fn defects(&self, builder: &Builder, run: &Run) -> Vec<Defect> {
        defects(&run.stderr, builder.name)
    }

    fn driver(&self, builder: &Builder, edits: &[Edit]) -> Result<Driver, Diagnostic> {
        builder.save("instruments/screen.cpp", include_bytes!("screen.cpp"))?;
        builder.save("instruments/switch.h", b"extern int tilesim_edit;\n")?;
        let flags = ["-include", "instruments/switch.h", "instruments/screen.cpp"];
        let known = build_switched(builder, edits, |text| {
            self.compile_as_cpp(builder, text, "switched", &flags)
        })?;
        Ok((Launch::of([builder.executable("switched")]), known))
    }
}

impl Dialect {
    fn compile_quickly(
        self,
        builder: &Builder,
        source: &str,
        name: &str,
        flags: &[&str],
    ) -> Result<Run, Diagnostic> {
        builder.run(
            &self
                .command(builder, source, name)
                .with_all(["-O0", "-w", "-iquote", "."])
                .with_all(flags),
        )
    }

    /// Builds a text that was made from the source. C has no templates to read its variables with,
    /// and no switch may stand in the value of its globals, so it is built as C++ too.
    fn compile_as_cpp(
        self,
        builder: &Builder,
        text: &str,
        name: &str,
        flags: &[&str],
    ) -> Result<Run, Diagnostic> {
        let tokens =
            if self.is_c() { Parsed::new(text, super::C.grammar).tokens() } else { Vec::new() };
        let ends = tokens
            .iter()
            .filter(|it| WORDS_OF_CPP.contains(&it.text))
            .map(|it| it.start + it.text.len());
        let text = spliced(text, ends.map(|end| (end..end, "_of_c".to_owned())).collect());
        let source =
            builder.save_source(&format!("{name}-source/{}", builder.name), text.as_bytes())?;
        let of_c = if self.is_c() {
            &["-fpermissive", "-Wno-narrowing", "-D_Bool=bool", "-Drestrict=__restrict"][..]
        } else {
            &[]
        };
        let year = if self.is_c() { 2011 } else { self.year.max(2011) };
        Self { language: &CPP, year, ..self }.compile_quickly(
            builder,
            &source,
            name,
            &[of_c, flags].concat(),
        )
    }

    fn sanitized(self, builder: &Builder) -> Result<Launch, Diagnostic> {
        builder.save("instruments/sampler.c", include_bytes!("sampler.c"))?;
        let is_built = builder.executable("sanitized").is_file()
            || self
                .compile_quickly(builder, &builder.copy()?, "sanitized", &SANITIZER_FLAGS)?
                .succeeded();
        if !is_built {
            return Err(tool_error(message!(no_sanitizers)));
        }
        let launch = Launch::of([builder.executable("sanitized")])
            .with_variable("ASAN_OPTIONS", ADDRESS_OPTIONS)
            .with_variable("UBSAN_OPTIONS", "print_stacktrace=1");
        // Sanitizers that do not start would look like a solution in which they find nothing.
        if !builder.run(&launch.clone().with_variable("TILESIM_ONLY_START", "1"))?.succeeded() {
            return Err(under_memory_cap(tool_error(message!(sanitizers_do_not_start))));
        }
        Ok(launch)
    }

    fn recorded(self, builder: &Builder) -> Result<Launch, Diagnostic> {
        builder.save("instruments/recorder.h", include_bytes!("recorder.h"))?;
        builder.save("instruments/recorder.cpp", include_bytes!("recorder.cpp"))?;
        let flags =
            ["-Wno-narrowing", "-include", "instruments/recorder.h", "instruments/recorder.cpp"];
        if !self
            .compile_as_cpp(builder, &builder.code.parsed().with_probes(), "recorded", &flags)?
            .succeeded()
        {
            return Err(tool_error(message!(recorded_copy_is_not_built)));
        }
        Ok(Launch::of([builder.executable("recorded")]))
    }
}

/// The first on each line, in the order in which they came.
pub fn defects(stderr: &str, name: &str) -> Vec<Defect> {
    const UNDEFINED: &str = "runtime error: ";
    const ADDRESS: &str = "ERROR: AddressSanitizer: ";
    let lines = Vec::from_iter(stderr.lines());
    let starts_report = |line: &str| line.contains(UNDEFINED) || line.contains(ADDRESS);
    let mut defects: Vec<Defect> = Vec::new();
    for report in lines.chunk_by(|_, next| !starts_report(next)) {
        let Some(line) = report.iter().find_map(|frame| own_line(frame, name)) else { continue };
        let defect = match (report[0].split_once(UNDEFINED), report[0].split_once(ADDRESS)) {
            (Some((_, text)), _) => undefined_behaviour(line, text),
            (_, Some((_, kind))) => bad_address(line, kind, report, stderr),
            _ => continue,
        };
        match defects.iter_mut().find(|known| known.line == line) {
            Some(known) => known.is_fatal |= defect.is_fatal,
            None => defects.push(defect),
        }
    }
    defects
}

fn undefined_behaviour(line: usize, text: &str) -> Defect {
    let detail = shortened(text.trim(), 120);
    let action = match () {
        () if text.starts_with("index ") => message!(defect_index, detail),
        () if text.contains("end of a value-returning") => message!(defect_no_return),
        () => message!(defect_other, detail),
    };
    Defect { line, action, is_undefined: true, is_fatal: false }
}

fn bad_address(line: usize, kind: &str, report: &[&str], stderr: &str) -> Defect {
    let writes = report.iter().any(|it| it.starts_with("WRITE"));
    let assertion = stderr.lines().rfind(|it| it.contains("Assertion")).unwrap_or_default();
    let (action, is_undefined, is_fatal) = match kind.split([' ', ':']).next().unwrap_or_default() {
        kind if kind.contains("-buffer-") => (message!(defect_overflow, writes), true, false),
        "heap-use-after-free" => (message!(defect_freed, writes), true, false),
        "stack-overflow" => (message!(defect_stack), false, true),
        "SEGV" | "BUS" => (message!(defect_address), true, true),
        "ABRT" if assertion.contains("size()") => (message!(defect_container), true, true),
        "ABRT" if assertion.contains("empty()") => (message!(defect_empty), true, true),
        "ABRT" => (message!(defect_abort), false, true),
        other => (message!(defect_other, detail = shortened(other, 40)), true, true),
    };
    Defect { line, action, is_undefined, is_fatal }
}
