//! One submission's line in the gradebook, and in every table made from it.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::Path;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::place::Place;
use crate::message::Message;
use crate::problem;
use crate::report::Report;
use crate::runner::Verdict;
use crate::source::shown;

/// In place of a verdict, for a submission that could not be run.
pub const UNJUDGED: &str = "??";

#[derive(Clone, Serialize, Deserialize)]
pub struct Row {
    /// Unique, and never changed. Its page is named after it.
    pub name: String,
    pub problem: String,
    /// Of the problem.
    pub title: Message,
    pub file: String,
    pub place: Place,
    /// Whether a run was going to judge it, and stopped before that.
    pub is_due: bool,
    pub grade: Option<Grade>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Grade {
    pub verdict: String,
    /// The strongest one.
    pub finding: Message,
    /// Of its slowest run.
    pub seconds: Option<f64>,
    pub mistakes: Vec<StoredMistake>,
    /// The rule or the kind of move at which it first goes wrong.
    #[serde(default)]
    pub parts_at: Option<Message>,
    pub has_page: bool,
    /// `None` if it was not judged, or was judged before there was a gradebook.
    pub basis: Option<Basis>,
    /// As `stress --json` prints it, but in every language.
    pub report: Value,
}

/// Hashes of all that a verdict rests on.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Basis {
    pub solution: u64,
    pub examination: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredMistake {
    pub name: String,
    pub wrong: Message,
    pub right: Message,
}

impl From<&problem::Mistake> for StoredMistake {
    fn from(mistake: &problem::Mistake) -> Self {
        let (wrong, right) = (mistake.wrong.clone(), mistake.right.clone());
        Self { name: mistake.name.clone(), wrong, right }
    }
}

impl Grade {
    pub fn of(report: &Report, basis: Basis) -> Self {
        let conclusion = report.conclusion.as_ref().ok();
        Self {
            verdict: report.verdict().to_owned(),
            finding: report.gist(),
            seconds: conclusion.map(|it| it.usage.longest.as_secs_f64()),
            mistakes: conclusion.iter().flat_map(|it| it.mistakes()).map(Into::into).collect(),
            parts_at: conclusion.and_then(|it| Some(it.wrong_move()?.kind())),
            has_page: false,
            basis: Some(basis),
            report: report.to_json(),
        }
    }

    pub fn unjudged(reason: Message) -> Self {
        let report = json!({ "verdict": null, "error": reason });
        let (verdict, finding) = (UNJUDGED.to_owned(), reason);
        Self { verdict, finding, report, ..Self::default() }
    }

    pub fn is_judged(&self) -> bool {
        self.verdict != UNJUDGED
    }

    pub fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted.code()
    }

    pub fn has_failed(&self) -> bool {
        self.is_judged() && !self.has_passed()
    }

    pub fn seconds(&self) -> String {
        self.seconds.map_or(String::new(), |seconds| format!("{seconds:.2}"))
    }
}

impl Row {
    /// The name of its page's file, whether or not it has one.
    pub fn page_name(&self) -> String {
        format!("{}.html", self.name)
    }

    pub fn page(&self) -> Option<String> {
        self.grade.as_ref().is_some_and(|grade| grade.has_page).then(|| self.page_name())
    }

    pub fn to_json(&self, folder: &Path) -> Value {
        let mut json = self.grade.as_ref().map_or(json!({}), |grade| grade.report.clone());
        json["file"] = json!(self.file);
        if self.grade.as_ref().is_some_and(Grade::has_failed) {
            json["saved"] = self.page().iter().map(|page| shown(folder.join(page))).collect();
        }
        json
    }
}

/// The rows that have a grade.
pub fn graded<'r>(rows: &[&'r Row]) -> Vec<(&'r Row, &'r Grade)> {
    rows.iter().filter_map(|&row| Some((row, row.grade.as_ref()?))).collect()
}

/// Each mistake that several solutions make, with their files; the commonest first.
pub fn shared_mistakes<'r>(rows: &[&'r Row]) -> Vec<(&'r StoredMistake, Vec<&'r str>)> {
    let all = Vec::from_iter(graded(rows).into_iter().flat_map(|(_, grade)| &grade.mistakes));
    let with_words = |(name, files)| Some((*all.iter().find(|it| it.name == name)?, files));
    let by_name = shared(rows, |grade| grade.mistakes.iter().map(|it| &*it.name).collect());
    by_name.into_iter().filter_map(with_words).collect()
}

/// The same for each rule at which several first go wrong, unless a mistake has said as much.
pub fn shared_partings<'r>(rows: &[&'r Row]) -> Vec<(&'r Message, Vec<&'r str>)> {
    let mistakes = shared_mistakes(rows);
    let mut partings = shared(rows, |grade| grade.parts_at.iter().map(Message::english).collect());
    partings.retain(|(_, files)| mistakes.iter().all(|(_, others)| others != files));
    let all = Vec::from_iter(graded(rows).into_iter().flat_map(|(_, grade)| &grade.parts_at));
    let with_words = |(key, files)| Some((*all.iter().find(|it| it.english() == key)?, files));
    partings.into_iter().filter_map(with_words).collect()
}

fn shared<'r, T: Ord>(rows: &[&'r Row], traits: fn(&'r Grade) -> Vec<T>) -> Vec<(T, Vec<&'r str>)> {
    let mut files = BTreeMap::<T, Vec<&str>>::new();
    for (row, grade) in graded(rows) {
        traits(grade).into_iter().for_each(|it| files.entry(it).or_default().push(&row.file));
    }
    let mut shared = Vec::from_iter(files.into_iter().filter(|(_, files)| files.len() > 1));
    shared.sort_by_key(|(_, files)| Reverse(files.len()));
    shared
}

/// How many passed.
pub fn score(rows: &[&Row]) -> Message {
    let grades = graded(rows);
    let passed = grades.iter().filter(|(_, grade)| grade.has_passed()).count();
    let unjudged = grades.iter().filter(|(_, grade)| !grade.is_judged()).count();
    message!(grade_score, passed, total = grades.len(), unjudged)
}
