//! What `--json` prints. Its keys stay the same in every release.

use serde_json::{Value, json};

use super::{Report, excerpts};
use crate::diagnosis::{Conclusion, Finding, Hypothesis, Subject};
use crate::judge::Trial;
use crate::message::Message;
use crate::runner::{Hint, HintKind};

impl Report {
    pub fn to_json(&self) -> Value {
        let mut json = json!({ "verdict": self.verdict(), "runs": 0, "seed": self.seed });
        if let Some(name) = self.reference.as_deref() {
            json["against"] = json!(name);
        }
        match &self.conclusion {
            Ok(conclusion) => add_conclusion(&mut json, conclusion),
            Err(error) => json["hints"] = error.hints.iter().map(note).collect(),
        }
        json
    }
}

fn hint(kind: HintKind, message: &Message, lines: &[usize]) -> Value {
    let mut hint = json!({ "kind": kind, "message": message });
    if !lines.is_empty() {
        hint["lines"] = json!(lines);
    }
    hint
}

fn note(note: &Hint) -> Value {
    hint(note.kind, &note.message(), &note.lines)
}

fn add_conclusion(json: &mut Value, conclusion @ Conclusion { usage, .. }: &Conclusion) {
    let found = conclusion.findings.iter().filter_map(|finding| match finding.subject {
        Subject::Hint(kind) => Some(hint(kind, &finding.passage.text, &finding.lines)),
        _ => None,
    });
    json["runs"] = json!(usage.runs);
    json["hints"] = found.chain(conclusion.notes.iter().map(note)).collect();
    json["seconds"] = json!(usage.longest.as_millis() as f64 / 1000.0);
    json["megabytes"] = json!(usage.most_megabytes);
    if !conclusion.skipped.is_empty() {
        json["skipped"] = conclusion.skipped.iter().map(|it| json!(it.with_reason())).collect();
    }
    if let Some(failure) = &conclusion.failure {
        add_failure(json, failure, conclusion);
    }
}

fn add_failure(json: &mut Value, failure: &Trial, conclusion: &Conclusion) {
    let (mut near, mut when, mut slip) = (Vec::new(), Vec::new(), None);
    for Finding { subject, gist, .. } in &conclusion.findings {
        match subject {
            Subject::NearMistake(mistake) => near.push(&*mistake.name),
            Subject::Pattern(summary) => when.push(summary),
            Subject::Neighbour { input, .. } => json["passing"] = json!(input),
            Subject::Hypothesis(Hypothesis::Input(_) | Hypothesis::Code(_)) => slip = Some(gist),
            Subject::Hypothesis(Hypothesis::Mistakes(_)) | Subject::Hint(_) => {}
        }
    }
    json["input"] = json!(failure.input.text());
    json["expected"] = json!(failure.expected);
    json["actual"] = json!(excerpts::bounded_output(failure));
    json["mistakes"] = conclusion.mistakes().iter().map(|it| &*it.name).collect();
    json["near"] = json!(near);
    json["slip"] = json!(slip);
    json["when"] = json!(when);
}
