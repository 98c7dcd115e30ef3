//! Builds a solution in Java with the sampler, the recorder or edits.

use super::{PLAIN_JOINS, class_path, compiler};
use crate::runner::{Edit, Run};
use crate::source::Diagnostic;
use crate::toolchain::builder::{Builder, tool_error};
use crate::toolchain::built::{Instrument, Instruments};
use crate::toolchain::launch::Launch;
use crate::toolchain::screening::{Driver, build_switched};

pub struct Watcher {
    /// Still without a class path.
    pub runtime: Launch,
    pub main: String,
}

impl Instruments for Watcher {
    fn build(&self, builder: &Builder, wanted: Instrument) -> Result<Option<Launch>, Diagnostic> {
        Ok(Some(match wanted {
            Instrument::Sanitizers => return Ok(None),
            Instrument::Sampler => {
                let sampler = save(builder, "TilesimSampler", include_str!("TilesimSampler.java"))?;
                if !compile(builder, "classes", &[&sampler])?.succeeded() {
                    return Err(tool_error(message!(sampler_is_not_built)));
                }
                self.launch(builder, "classes").with_all(["TilesimSampler", &self.main])
            }
            Instrument::Recorder(_) => {
                let recorder =
                    self.beside(builder, "TilesimRecorder", include_str!("TilesimRecorder.java"))?;
                let probed = builder.code.parsed().with_probes();
                let source = builder
                    .save_source(&format!("with-probes/{}", builder.name), probed.as_bytes())?;
                if !compile(builder, "with-probes", &[&recorder, &source])?.succeeded() {
                    return Err(tool_error(message!(recorded_copy_is_not_built)));
                }
                self.launch(builder, "with-probes").with(&self.main)
            }
        }))
    }

    fn driver(&self, builder: &Builder, edits: &[Edit]) -> Result<Driver, Diagnostic> {
        // The solution's classes must not be on the class path, as they are loaded anew for each edit.
        let screen = self.beside(builder, "TilesimScreen", include_str!("TilesimScreen.java"))?;
        compile(builder, "instruments", &[&screen])?;
        let known = build_switched(builder, edits, |text| {
            let source =
                builder.save_source(&format!("with-edits/{}", builder.name), text.as_bytes())?;
            compile(builder, "with-edits", &["-cp", "instruments", &source])
        })?;
        let class = self.package().map_or(String::new(), |it| format!("{it}.")) + "TilesimScreen";
        let launch = self.launch(builder, "instruments").with(class);
        Ok((launch.with(builder.folder().join("with-edits")).with(&self.main), known))
    }
}

impl Watcher {
    fn package(&self) -> Option<&str> {
        Some(self.main.rsplit_once('.')?.0)
    }

    /// Saves a class in the solution's package, which could not name it otherwise.
    fn beside(&self, builder: &Builder, class: &str, text: &str) -> Result<String, Diagnostic> {
        let package = self.package().map_or(String::new(), |it| format!("package {it};"));
        save(builder, class, &(package + text))
    }

    fn launch(&self, builder: &Builder, classes: &str) -> Launch {
        self.runtime.clone().with("-cp").with(class_path(builder.folder().join(classes)))
    }
}

fn save(builder: &Builder, class: &str, text: &str) -> Result<String, Diagnostic> {
    builder.save(&format!("instruments/{class}.java"), text.as_bytes())
}

fn compile(builder: &Builder, classes: &str, arguments: &[&str]) -> Result<Run, Diagnostic> {
    let flags = ["-encoding", "UTF-8", "-nowarn", "-Xmaxerrs", "5000", PLAIN_JOINS, "-d", classes];
    builder.run(&compiler("javac").with_all(flags).with_all(arguments))
}
