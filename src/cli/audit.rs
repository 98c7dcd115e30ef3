use indicatif::{ProgressBar, ProgressFinish};
use serde_json::{Value, json};

use super::against::Against;
use super::arguments::{self, ProblemName, ProblemParser};
use super::{CommandResult, console, signals};
use crate::diagnosis::compare_rules;
use crate::message::Message;
use crate::problem::Slip;
use crate::search;
use crate::source::{Diagnostic, Sources, Status, printable_line, shortened};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
    #[arg(long, value_name = "S", default_value_t = 0, allow_negative_numbers = true)]
    seed: i64,
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    against: Against,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let (problem, interrupt) = (&self.problem.open()?, signals::catch_ctrl_c());
        let progress = ProgressBar::new_spinner()
            .with_message(console::say(message!(audit_searching)))
            .with_finish(ProgressFinish::AndClear);
        progress.enable_steady_tick(std::time::Duration::from_millis(120));
        let threads = arguments::thread_pool(None, usize::MAX)?;
        let mut audit = threads.install(|| search::audit(problem, self.seed, &interrupt))?;
        // Rules that fail by themselves have no answers to compare.
        if self.against.against.is_some() && audit.findings.iter().all(|it| it.exhibit.is_none()) {
            problem.check_has_game()?;
            self.against.with_reference(problem, problem.terms, |reference| {
                let compare =
                    || compare_rules(problem, reference, self.seed, &interrupt, &mut audit);
                Ok(threads.install(compare)?)
            })?;
        }
        drop(progress);
        let sources = problem.sources();
        console::report(&audit.warnings, sources);
        if self.json {
            console::print_json(object(&audit, sources))?;
        } else {
            console::report(&audit.findings, sources);
            console::tell(&summary(&audit, sources))?;
        }
        Ok(if audit.findings.is_empty() { Status::Success } else { Status::Failed })
    }
}

fn in_words(Slip { span, replacement, .. }: &Slip, sources: &Sources) -> Message {
    const LONGEST: usize = 50;
    let written = shortened(sources.text(*span), LONGEST);
    let slip = if replacement.is_empty() {
        message!(audit_slip_left_out, written)
    } else {
        message!(audit_slip_replaced, written, replacement = shortened(replacement, LONGEST))
    };
    slip.map(printable_line)
}

fn object(audit: &search::Audit, sources: &Sources) -> Value {
    let finding = |finding: &Diagnostic| {
        let line = finding.span().map(|span| sources.place(span).1.line);
        let (code, message) = (finding.code, &finding.message);
        json!({ "code": code, "message": message, "line": line, "input": finding.exhibit })
    };
    let slip = |slip: &Slip| {
        let (_, at) = sources.place(slip.span);
        json!({ "line": at.line, "column": at.column, "slip": in_words(slip, sources) })
    };
    json!({
        "ok": audit.findings.is_empty(),
        "mistakes": { "total": audit.mistakes, "exposed": audit.exposed },
        "slips": { "total": audit.slips, "exposed": audit.slips - audit.hidden_slips.len() },
        "findings": Value::from_iter(audit.findings.iter().map(finding)),
        "hidden_slips": Value::from_iter(audit.hidden_slips.iter().map(slip)),
    })
}

fn summary(audit: &search::Audit, sources: &Sources) -> String {
    let mut text = String::new();
    for slip in &audit.hidden_slips {
        let (file, at) = sources.place(slip.span);
        let (file, slip) = (printable_line(file), console::say(in_words(slip, sources)));
        text += &format!("  {file}:{}:{}  {slip}\n", at.line, at.column);
    }
    if !text.is_empty() {
        text = format!("{}\n{text}\n", console::say(message!(audit_hidden_slips)));
    }
    let (findings, slips) = (audit.findings.len(), audit.slips);
    let (mistakes, exposed) = (audit.mistakes, audit.exposed);
    let exposed_slips = slips - audit.hidden_slips.len();
    let coverage = match slips {
        0 => message!(audit_exposed_mistakes, exposed, mistakes),
        _ => message!(audit_exposed_both, exposed, mistakes, exposed_slips, slips),
    };
    text + &console::say(Message::joined([message!(audit_verdict, findings), coverage], " ")) + "\n"
}
