//! Reads a folder of format 1. It has no journal, but its index holds all that it knows.

use std::path::{Path, PathBuf};

use super::gradebook::Gradebook;
use super::journal::is_page_name;
use super::place::Place;
use super::row::{Grade, Row, StoredMistake};
use crate::message::Message;
use crate::problem::Problem;

pub struct OldIndex {
    /// Of the sheet that was written with it.
    pub checksum: String,
    problem: String,
    title: Message,
    /// Only those that several solutions made.
    mistakes: Vec<StoredMistake>,
    /// Each with its file, and the name of its page.
    grades: Vec<(String, Option<String>, Grade)>,
}

fn between<'t>(text: &'t str, start: &str, end: &str) -> Option<&'t str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

/// The text that some HTML was made from.
fn plain(html: &str) -> String {
    let text = html.replace("<code>", "`").replace("</code>", "`");
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

fn words(html: &str) -> Message {
    Message::Verbatim(plain(html))
}

fn mistake(html: &str) -> Option<StoredMistake> {
    let rule = |label| between(html, &format!("{label} rule</dt><dd>"), "</dd>").map(words);
    let name = plain(html.split_once("</b>")?.0);
    Some(StoredMistake { name, wrong: rule("their")?, right: rule("right")? })
}

fn grade(html: &str) -> Option<(String, Option<String>, Grade)> {
    let cells = Vec::from_iter(html.split_once("</td></tr>")?.0.split("</td><td>"));
    let [file, verdict, finding, seconds] = cells[..] else { return None };
    let page = between(file, "<a href=\"", ".html\">").filter(|name| is_page_name(name));
    let grade = Grade {
        verdict: plain(between(verdict, ">", "</b>")?),
        finding: words(finding),
        seconds: seconds.parse().ok(),
        has_page: page.is_some(),
        ..Grade::default()
    };
    Some((plain(between(file, "\">", "</a>").unwrap_or(file)), page.map(str::to_owned), grade))
}

impl OldIndex {
    /// `None` if it is no such index, or cannot be read whole.
    pub fn parse(html: &str) -> Option<Self> {
        let mistakes = html.split(" solutions share the mistake <b>").skip(1).map(mistake);
        Some(Self {
            checksum: between(html, "<meta name=\"sheet\" content=\"", "\"")?.to_owned(),
            problem: plain(between(html, "<h1>", ": ")?),
            title: words(between(html, "</h1><p class=\"faint\">", "</p>")?),
            mistakes: mistakes.collect::<Option<_>>()?,
            grades: html.split("<tr><td>").skip(1).map(grade).collect::<Option<_>>()?,
        })
    }

    /// `current` is the problem at hand, which may know more of the mistakes.
    pub fn into_rows(mut self, book: &Gradebook, folder: &Path, current: &Problem) -> Vec<Row> {
        if current.name == self.problem {
            let shared = Vec::from_iter(self.mistakes.iter().map(|it| it.name.clone()));
            let others = current.mistakes().iter().filter(|it| !shared.contains(&it.name));
            self.mistakes.extend(others.map(StoredMistake::from));
        }
        let mut rows = Vec::<Row>::new();
        for (file, page, mut grade) in self.grades {
            let finding = grade.finding.english();
            let names = Vec::from_iter(finding.split("; ").flat_map(|gist| gist.split(" and ")));
            grade.mistakes =
                self.mistakes.iter().filter(|it| names.contains(&&*it.name)).cloned().collect();
            let mut path = locate(&file, folder);
            // Names that were garbled alike are still several students'.
            while rows.iter().any(|row| row.place == Place::of(&path)) {
                path.push("another");
            }
            let place = Place::of(&path);
            let row = book.new_row(&self.problem, &self.title, &file, place);
            rows.push(Row { name: page.unwrap_or(row.name), grade: Some(grade), ..row });
        }
        rows
    }
}

/// A file was written down from the working folder of its run, which is most likely this one or
/// the one above the grades. Bytes that were not UTF-8 were lost from its name.
fn locate(file: &str, folder: &Path) -> PathBuf {
    let step = |folder: PathBuf, name: &std::ffi::OsStr| {
        let entries = folder.read_dir().into_iter().flatten().flatten().map(|it| it.file_name());
        match &Vec::from_iter(entries.filter(|own| *own.to_string_lossy() == *name))[..] {
            [own] => folder.join(own),
            _ => folder.join(name),
        }
    };
    let starts =
        [Path::new("."), &folder.join("..")].map(|it| it.canonicalize().unwrap_or_default());
    let [here, above] = starts.map(|start| Path::new(file).iter().fold(start, step));
    here.canonicalize().or_else(|_| above.canonicalize()).unwrap_or(here)
}
