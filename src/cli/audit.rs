use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use super::arguments::{self, PROBLEM_HELP, ProblemName, ProblemParser};
use super::{Outcome, console, signals};
use crate::english::{counted, shortened};
use crate::games::Slip;
use crate::source::{Diagnostic, Sources, Status, printable_line};
use crate::stress;

#[derive(clap::Args)]
pub struct Audit {
    #[arg(value_parser = ProblemParser, help = PROBLEM_HELP, hide_possible_values = true)]
    problem: ProblemName,
    /// The same seed gives the same search
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    /// Print one JSON object instead of the report
    #[arg(long)]
    json: bool,
}

impl Audit {
    pub fn execute(self) -> Outcome {
        let (problem, interrupt) = (self.problem.open()?, signals::catch_ctrl_c());
        let progress = ProgressBar::new_spinner()
            .with_message("searching")
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(std::time::Duration::from_millis(120));
        let audit = arguments::thread_pool(None, usize::MAX)?
            .install(|| stress::audit(problem, self.seed, &interrupt));
        drop(progress);
        let (audit, sources) = (audit?, &Sources::default());
        console::report(&audit.warnings, sources);
        if self.json {
            console::print(&format!("{}\n", object(&audit, sources)))?;
        } else {
            console::report(&audit.findings, sources);
            console::tell(&summary(&audit, sources))?;
        }
        Ok(if audit.findings.is_empty() { Status::Success } else { Status::Failed })
    }
}

fn hidden(audit: &stress::Audit) -> impl Iterator<Item = &Slip> {
    audit.slips.iter().filter(|slip| !slip.is_exposed)
}

fn in_words(Slip { span, replacement, .. }: &Slip, sources: &Sources) -> String {
    let written = shortened(sources.text(*span), 50);
    printable_line(&if replacement.is_empty() {
        format!("`{written}` left out")
    } else {
        format!("`{}` for `{written}`", shortened(replacement, 50))
    })
}

fn object(audit: &stress::Audit, sources: &Sources) -> Value {
    let finding = |finding: &Diagnostic| {
        let line = finding.span().map(|span| sources.place(span).1.line);
        json!({ "code": finding.code, "message": finding.message, "line": line, "input": finding.exhibit })
    };
    let slip = |slip: &Slip| {
        let (_, at) = sources.place(slip.span);
        json!({ "line": at.line, "column": at.column, "slip": in_words(slip, sources) })
    };
    json!({
        "ok": audit.findings.is_empty(),
        "mistakes": { "total": audit.mistakes, "exposed": audit.exposed },
        "slips": { "total": audit.slips.len(), "exposed": audit.slips.len() - hidden(audit).count() },
        "findings": Value::from_iter(audit.findings.iter().map(finding)),
        "hidden_slips": Value::from_iter(hidden(audit).map(slip)),
    })
}

fn summary(audit: &stress::Audit, sources: &Sources) -> String {
    let mut text = String::new();
    for slip in hidden(audit) {
        let (file, at) = sources.place(slip.span);
        text += &format!(
            "  {}:{}:{}  {}\n",
            printable_line(file),
            at.line,
            at.column,
            in_words(slip, sources)
        );
    }
    if !text.is_empty() {
        text = format!(
            "No input exposed these slips. Each may change no answer, or need an input that was not found:\n{text}\n"
        );
    }
    let verdict = match audit.findings.len() {
        0 => "ok".to_owned(),
        count => format!("FAILED, with {}", counted(count, "finding")),
    };
    let (slips, mistakes) = (audit.slips.len(), counted(audit.mistakes, "mistake"));
    let slips = if slips == 0 {
        String::new()
    } else {
        format!(", and {} of {}", slips - hidden(audit).count(), counted(slips, "slip"))
    };
    format!("{text}audit: {verdict}. Inputs exposed {} of {mistakes}{slips}.\n", audit.exposed)
}
