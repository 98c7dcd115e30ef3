//! What `--json` prints. Its keys stay the same in every release.

use serde_json::{Value, json};

use super::{Report, excerpts};
use crate::diagnosis::{Conclusion, Finding, Hypothesis, Region, Repair, Subject, WrongMove};
use crate::judge::Trial;
use crate::message::Message;
use crate::runner::{Hint, HintKind};

impl Report {
    /// Its messages are still in every language.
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
    for key in ["slip", "parting", "region", "edit"] {
        json[key] = Value::Null;
    }
    for Finding { subject, gist, lines, region, .. } in &conclusion.findings {
        if let Some(Region { function, lines }) = region {
            json["region"] = json!({ "function": function, "lines": [lines.start(), lines.end()] });
        }
        match subject {
            Subject::WrongMove(wrong @ WrongMove { at, told, variable, .. }) => {
                let expected = wrong.sheet().to_json(|entry| entry.right);
                let actual = wrong.sheet().to_json(|entry| Some(entry.yours));
                json["parting"] = json!({
                    "move": at, "told": told, "variable": variable,
                    "expected": expected, "actual": actual, "lines": lines,
                });
            }
            Subject::Repair(Repair { line, before, after, passes }) => {
                json["edit"] =
                    json!({ "line": line, "before": before, "after": after, "passes": passes });
            }
            Subject::Hypothesis(Hypothesis::Mistakes(_)) | Subject::Hint(_) => {}
            Subject::Hypothesis(Hypothesis::Input(_)) => json["slip"] = json!(gist),
        }
    }
    json["input"] = json!(failure.input.text());
    json["expected"] = json!(failure.expected);
    json["actual"] = json!(excerpts::bounded_output(failure));
    json["mistakes"] = conclusion.mistakes().iter().map(|it| &*it.name).collect();
    json["near"] = json!([]);
    json["when"] = json!([]);
}
