use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use super::{CommandResult, console};
use crate::catalog::{self, Listing};
use crate::source::{Diagnostic, Status};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "WORD")]
    words: Vec<String>,
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let words = self.words.join(" ");
        let found = match Listing::named(&words) {
            // A title is searched for, since it may be a part of other titles.
            Ok(listing) if !self.json && words.is_ascii() => {
                console::print(file(listing)?)?;
                return Ok(Status::Success);
            }
            _ => Listing::search(&words),
        };
        if found.is_empty() {
            return Err(catalog::unknown(&words).into());
        }
        match self.json {
            true => found.into_iter().map(object).try_for_each(console::print_json)?,
            false => console::tell(&table(&found))?,
        }
        Ok(Status::Success)
    }
}

fn file(listing: &Listing) -> Result<&'static str, Diagnostic> {
    listing.file.ok_or_else(|| {
        Diagnostic::error("unknown-problem", message!(problems_no_file, name = listing.names[0]))
    })
}

fn object(listing: &Listing) -> Value {
    let problem = listing.problem();
    json!({
        "name": problem.name,
        "aliases": problem.aliases,
        "title": problem.title,
        "mistakes": problem.mistakes().len(),
    })
}

fn table(listings: &[&Listing]) -> String {
    let problems = listings.iter().map(|listing| listing.problem());
    let names = problems.clone().map(|it| it.name.width()).max().unwrap_or(0);
    let aliases = problems.clone().map(|it| it.aliases.join(" ").width()).max().unwrap_or(0);
    let lines = problems.map(|problem| {
        let (name, alias, title) =
            (&problem.name, problem.aliases.join(" "), console::say(&problem.title));
        let mistakes = console::say(message!(problems_mistakes, count = problem.mistakes().len()));
        format!("{name:names$}  {alias:aliases$}  {title} ({mistakes})\n")
    });
    lines.collect()
}
