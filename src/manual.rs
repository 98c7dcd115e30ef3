//! The manual's sections about the words of the language, for the REPL and for editors.

const PAGES: [&str; 5] = [
    include_str!("../docs/language.md"),
    include_str!("../docs/values.md"),
    include_str!("../docs/functions.md"),
    include_str!("../docs/worlds.md"),
    include_str!("../docs/problems.md"),
];

/// Each as its heading and its body.
fn sections() -> impl Iterator<Item = (&'static str, &'static str)> {
    PAGES
        .into_iter()
        .flat_map(|page| page.split("\n### ").skip(1))
        .filter_map(|section| section.split("\n## ").next()?.split_once('\n'))
}

fn words_of(heading: &str) -> impl Iterator<Item = &str> {
    heading.split('`').skip(1).step_by(2)
}

pub fn words() -> impl Iterator<Item = &'static str> {
    sections().flat_map(|(heading, _)| words_of(heading))
}

/// All that it says of a word, in Markdown.
pub fn about(word: &str) -> Option<String> {
    let found = sections().filter(|(heading, _)| words_of(heading).any(|known| known == word));
    let bodies = Vec::from_iter(found.map(|(_, body)| body.trim()));
    (!bodies.is_empty()).then(|| bodies.join("\n\n"))
}
