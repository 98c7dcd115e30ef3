//! Runs the code blocks of the README and the manual, and compares the output that they show.
//!
//! Each page has a scratch folder that starts with some of `examples/`. A `sim` block is run, and
//! an `output` block after it is what it prints. A second word after the backticks saves a block
//! under that name, and a third adds it to that file. A problem's file is only checked. In a
//! `console` block, each `$ tilesim …` line is run.

use std::fs;
use std::path::{Path, PathBuf};

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TextMergeStream};

use crate::harness::*;

pub struct Block {
    pub kind: String,
    pub name: Option<String>,
    pub is_continued: bool,
    pub text: String,
}

pub fn pages() -> Vec<PathBuf> {
    [
        files_in(&project("docs"), "md"),
        files_in(&project("docs/ko"), "md"),
        ["README.md", "README.ko.md", "CHANGELOG.md"].map(project).into(),
    ]
    .concat()
}

pub fn blocks(page: &str) -> Vec<Block> {
    let (mut events, mut blocks) = (TextMergeStream::new(Parser::new(page)), Vec::new());
    while let Some(event) = events.next() {
        if let Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) = event {
            let mut words = info.split(' ').map(str::to_owned);
            let (kind, name) = (words.next().unwrap(), words.next());
            let text = if let Some(Event::Text(text)) = events.next() { text } else { "".into() };
            let is_continued = words.next().is_some();
            blocks.push(Block { kind, name, is_continued, text: text.into_string() });
        }
    }
    blocks
}

fn is_korean(page: &str) -> bool {
    page.contains("니다.")
}

/// Times differ from run to run, and the count of inputs with the number of cores.
fn timeless(output: &str) -> String {
    let steady = |line: &str| {
        ["; finished in", " on all ", "걸린 시간", "시도한 입력"]
            .iter()
            .find_map(|mark| line.find(mark))
            .unwrap_or(line.len())
    };
    output.lines().map(|line| line[..steady(line)].trim_end().to_owned() + "\n").collect()
}

/// Runs those `console` blocks of a page that `is_wanted`, and all its scripts.
pub fn check_page(page: &str, examples: &Path, is_wanted: fn(&str) -> bool) {
    let folder = Folder::new();
    for name in ["_helpers.sim", "data/board.in", "crash.sim", "wrong_board.py"] {
        let example = fs::read(examples.join(name)).unwrap();
        folder.write(name, &example);
        folder.write(&format!("examples/{name}"), &example);
    }
    let (blocks, language) = (blocks(page), if is_korean(page) { "ko" } else { "en" });
    let run = |arguments: &str| finish(folder.command(arguments).env("TILESIM_LANG", language), "");
    for (index, Block { kind, name, is_continued, text }) in blocks.iter().enumerate() {
        let name = name.as_deref().unwrap_or("scenario.sim");
        let text = &if *is_continued { folder.read(name) + "\n" + text } else { text.clone() };
        folder.write(name, text);
        let next = blocks.get(index + 1);
        if kind == "sim" && text.contains("\nproblem \"") {
            folder.run(&format!("fmt --check {name}")).prints("");
            if text.contains("\ngame {") {
                folder.run(&format!("check {name}")).exits(0);
            }
        } else if kind == "sim" {
            assert_eq!(folder.run(&format!("fmt --check {name}")).stdout, "", "{text}");
            let ran = run(name);
            match next.filter(|next| next.kind == "output") {
                Some(shown) => assert_eq!(ran.stdout + &ran.stderr, shown.text, "{text}"),
                None => drop(
                    ran.exits(
                        next.is_some_and(|it| {
                            ["FAILED", "... 실패"].iter().any(|word| it.text.contains(word))
                        })
                        .into(),
                    ),
                ),
            }
        } else if kind == "console" && is_wanted(text) {
            for session in text.split("$ tilesim ").skip(1) {
                let (arguments, shown) = session.split_once('\n').unwrap();
                let ran = run(arguments);
                assert_eq!(
                    ran.code == Some(2),
                    ["error[", "오류["].iter().any(|word| shown.starts_with(word)),
                    "{arguments}: {ran:?}"
                );
                assert_eq!(timeless(&(ran.stderr + &ran.stdout)), timeless(shown), "{arguments}");
            }
        }
    }
}

#[test]
fn the_manual_shows_what_its_scripts_and_commands_print() {
    for page in pages() {
        check_page(&fs::read_to_string(page).unwrap(), &project("examples"), |commands| {
            !commands.contains(".py")
        });
    }
}

#[test]
#[ignore = "needs Python"]
fn the_manual_shows_the_real_stress_report() {
    let pages = pages().into_iter().map(|page| fs::read_to_string(page).unwrap());
    let shown =
        Vec::from_iter(pages.filter(|page| page.contains("$ tilesim") && page.contains(".py")));
    assert!(shown.iter().any(|page| page.contains("$ tilesim stress")));
    // A report takes Wine minutes, and the Korean pages show the same one again.
    for page in shown.iter().filter(|page| !(cfg!(windows) && is_korean(page))) {
        check_page(page, &project("examples"), |commands| commands.contains(".py"));
    }
}

#[test]
fn the_manual_shows_the_workflow_that_the_project_uses() {
    let workflow = project_text(".github/workflows/scenarios.yml");
    assert_has(&project_text("docs/ci.md"), &workflow);
}

/// The names that GitHub gives to a page's headings.
fn anchors(page: &str) -> Vec<String> {
    let headings = Parser::new(page).into_offset_iter().filter_map(|(event, place)| {
        matches!(event, Event::Start(Tag::Heading { .. })).then(|| page[place].to_lowercase())
    });
    let is_dropped = |it: char| !it.is_alphanumeric() && !" -_".contains(it);
    headings.map(|it| it.replace(is_dropped, "").trim().replace(' ', "-")).collect()
}

#[test]
fn links_lead_to_files_and_headings() {
    for page in pages() {
        for event in Parser::new(&fs::read_to_string(&page).unwrap()) {
            if let Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) = event
                && !dest_url.starts_with("https:")
            {
                let (file, anchor) = dest_url.split_once('#').unwrap_or((&dest_url, ""));
                let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
                let has_anchor =
                    || anchors(&fs::read_to_string(&target).unwrap()).contains(&anchor.to_owned());
                let is_there = target.exists() && (anchor.is_empty() || has_anchor());
                assert!(is_there, "{page:?} links to {dest_url}");
            }
        }
    }
}

#[test]
fn the_manual_lists_every_code_that_a_snapshot_shows() {
    let manual = project_text("docs/commands.md");
    for snapshot in files_in(&project("tests/_diagnostics"), "snap") {
        for line in
            fs::read_to_string(snapshot).unwrap().lines().filter(|line| !line.starts_with(' '))
        {
            if let Some((_, code)) =
                line.strip_suffix(']').and_then(|heading| heading.split_once('['))
            {
                assert_has(&manual, &format!("`{code}`"));
            }
        }
    }
}

#[test]
fn the_readme_quotes_the_report_that_the_manual_shows() {
    let [readme, page] = ["README.md", "docs/why-wrong.md"].map(project_text);
    let (excerpt, report) = (&blocks(&readme)[0].text, &blocks(&page)[0].text);
    excerpt.lines().filter(|line| *line != "…").for_each(|line| assert_has(report, line));
}
