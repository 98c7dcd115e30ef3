//! What the student reads in a terminal.

use std::borrow::Borrow;
use std::path::Path;
use std::slice;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::counterexample::{Counterexample, preface};
use super::excerpts::{end_of_stderr, first_lines, labelled, padded};
use super::sheets::side_by_side;
use super::{Report, quoted_lines};
use crate::diagnosis::{
    Conclusion, Divergence, FEW_MOVES, Finding, Manner, Passage, Skipped, Subject,
};
use crate::engine::{Cell, Fault, Interrupt, Playback};
use crate::judge::{Trial, Usage};
use crate::message::{Locale, Message};
use crate::runner::{CompileError, Hint};
use crate::source::{printable_line, shortened, significant_lines};
use crate::view::{self, Viewport};

/// More would push the input off the screen.
const MOST_FINDINGS: usize = 4;
const BOLD: Style = Style::new().bold();

/// The verdict and its input, which are printed as soon as they are known.
pub fn failure(trial: &Trial, viewport: Viewport) -> String {
    const MOST_INPUT_LINES: usize = 60;
    let locale = viewport.locale;
    let verdict = viewport.styled(AnsiColor::Red.on_default().bold(), trial.verdict().code());
    let heading = say!(locale, report_failure, verdict, conduct = trial.conduct());
    let input = first_lines(&trial.input.text(), MOST_INPUT_LINES, 500, locale);
    let excerpt = |output: &str| match output.trim().is_empty() {
        true => format!("{}\n", say!(locale, report_nothing)),
        false => first_lines(output, 10, 200, locale),
    };
    let (all, answer) = (&trial.run.stdout, &trial.answer());
    let printed =
        match significant_lines(all).count().saturating_sub(significant_lines(answer).count()) {
            0 => excerpt(all),
            count => format!("{}{}\n", excerpt(answer), say!(locale, report_extra_lines, count)),
        };
    let whose = if trial.reference.is_some() {
        message!(label_reference)
    } else {
        message!(label_expected)
    };
    format!("{heading}\n\n{input}\n")
        + &labelled(whose, &excerpt(&trial.expected), locale)
        + &labelled(message!(label_printed), &printed, locale)
        + &end_of_stderr(&trial.run.stderr, locale)
}

/// All that follows the failure. `saved` has the paths of its files, that of the input first.
pub fn findings(counterexample: &Counterexample, saved: &[String], viewport: Viewport) -> String {
    let Counterexample { report, conclusion, divergence, .. } = counterexample;
    let (findings, locale) = (&conclusion.findings, viewport.locale);
    let mut text = String::new();
    for finding in findings.iter().take(MOST_FINDINGS) {
        text += &passage(finding, report, viewport);
        if let (Subject::Hypothesis(_), Some(divergence)) = (&finding.subject, divergence) {
            text += &both_games(divergence, viewport);
        }
    }
    let is_open = conclusion.hypothesis().is_none()
        && !conclusion.is_beside_the_rules
        && conclusion.wrong_move().is_none();
    if counterexample.trial.reference.is_some() {
        let is_undecided = is_open && findings.is_empty() && counterexample.trial.is_wrong_answer();
        text += &paragraph(is_undecided.then(|| message!(report_either)), locale);
    } else if is_open && !conclusion.is_cut_short && findings.is_empty() {
        text += &paragraph([message!(report_none_named)], locale);
    }
    let is_mended =
        findings.iter().any(|it| matches!(&it.subject, Subject::Repair(repair) if repair.passes));
    if is_open && !is_mended && report.problem.has_game() {
        text += &right_game(counterexample, viewport).unwrap_or_default();
    }
    let untold = findings.len().saturating_sub(MOST_FINDINGS);
    let notes = conclusion.notes.iter().map(Hint::message);
    let skipped = conclusion.skipped.iter().map(Skipped::with_reason);
    let cut_short = conclusion.is_cut_short.then(|| message!(report_cut_short));
    text + &paragraph(notes.chain(skipped).chain(cut_short), locale)
        + &where_saved(saved, untold, locale)
}

pub fn pass(report: &Report, conclusion: &Conclusion, viewport: Viewport) -> String {
    let Usage { inputs, longest, most_megabytes, allowed_time, allowed_megabytes, .. } =
        conclusion.usage;
    let locale = viewport.locale;
    let time = message!(
        report_time,
        seconds = format!("{:.2}", longest.as_secs_f64()),
        allowed = allowed_time.as_secs_f64().to_string(),
        judge = report.problem.terms.timekeeper(),
    );
    let usage = match most_megabytes {
        Some(megabytes) => say!(locale, report_time_and_memory, time, megabytes, allowed_megabytes),
        None => say!(locale, report_time_alone, time),
    };
    let label = format!("{} ", say!(locale, report_warning_label));
    let label = viewport.styled(AnsiColor::Yellow.on_default().bold(), &label);
    let warnings =
        conclusion.notes.iter().map(|it| format!("{label}{}\n", line(it.message(), locale)));
    let verdict = locale.say(report.pass(inputs));
    format!("{verdict}\n{}\n{usage}\n", say!(locale, report_no_proof))
        + &set_off(warnings.collect())
        + &paragraph(conclusion.skipped.iter().map(Skipped::with_reason), locale)
}

pub fn compile_error(error: &CompileError, locale: Locale) -> String {
    format!(
        "{}\n{}",
        say!(locale, report_compile_error),
        paragraph(error.hints.iter().map(Hint::message), locale)
    )
}

fn where_saved(saved: &[String], untold: usize, locale: Locale) -> String {
    let [input, others @ ..] = saved else { return String::new() };
    let extensions = others.iter().filter_map(|path| Path::new(path).extension());
    let extensions = Vec::from_iter(extensions.map(|it| format!(".{}", it.display())));
    let files = message!(report_saved, input, others = Message::all_of(&extensions));
    let page =
        extensions.iter().any(|it| it == ".html").then(|| message!(report_open_page, untold));
    paragraph([files].into_iter().chain(page), locale)
}

fn line(text: impl Borrow<Message>, locale: Locale) -> String {
    printable_line(&locale.say(text))
}

/// A blank line and then a line for each sentence, if there are any.
fn paragraph(sentences: impl IntoIterator<Item = Message>, locale: Locale) -> String {
    set_off(sentences.into_iter().map(|it| line(it, locale) + "\n").collect())
}

fn set_off(text: String) -> String {
    if text.is_empty() { text } else { format!("\n{text}") }
}

fn passage(finding: &Finding, report: &Report, viewport: Viewport) -> String {
    let (Passage { text, details }, locale) = (&finding.passage, viewport.locale);
    let gist = line(finding.gist(), locale);
    let mut text =
        format!("\n{}\n", line(text, locale).replacen(&gist, &viewport.styled(BOLD, &gist), 1));
    let labels = Vec::from_iter(details.iter().map(|(label, _)| locale.say(label) + ":"));
    let width = labels.iter().map(|label| label.width()).max().unwrap_or(0);
    for (label, (_, words)) in labels.iter().zip(details) {
        text += &format!("  {} {}\n", padded(label, width), line(words, locale));
    }
    let quoted = |margin: &str, code: &str| {
        format!("  {margin:>6} │ {}\n", printable_line(&shortened(code, 110)))
    };
    let listed = |numbers| {
        String::from_iter(
            quoted_lines(report.source.as_ref(), numbers)
                .map(|(number, code)| quoted(&number.to_string(), code)),
        )
    };
    match &finding.subject {
        Subject::WrongMove(wrong) => {
            let rows = side_by_side(wrong.sheet(), viewport);
            text.push('\n');
            text.extend(rows.iter().map(|row| format!("    {row}").trim_end().to_owned() + "\n"));
            text += if wrong.reasons.is_empty() { "" } else { "\n" };
            for (reason, number) in &wrong.reasons {
                text += &(indented([line(reason, locale)]) + &listed(slice::from_ref(number)));
            }
        }
        Subject::Repair(repair) => {
            for (sign, code) in repair.signed_lines() {
                let colour = if sign == '-' { AnsiColor::Red } else { AnsiColor::Green };
                text += &(viewport
                    .styled(colour.on_default(), quoted(&sign.to_string(), code).trim_end())
                    + "\n");
            }
        }
        _ => text += &listed(&finding.lines),
    }
    text + &indented(finding.region.iter().map(|region| line(finding.words_for(region), locale)))
}

fn both_games(divergence: &Divergence, viewport: Viewport) -> String {
    let (at, [right, wrong]) = (divergence.at(), both_scenes(divergence, viewport));
    let locale = viewport.locale;
    let preface =
        preface(divergence.manner).map_or(String::new(), |it| format!("\n{}", locale.say(it)));
    let place = match (divergence.manner, at) {
        (Manner::Nowhere, _) => return format!("{preface}\n{right}"),
        (Manner::AtTheEnd, _) => say!(locale, games_end_differently),
        (_, 0) => say!(locale, games_part_at_once),
        _ => {
            let at = viewport.styled(BOLD, &say!(locale, games_move, at));
            say!(locale, games_part, at)
        }
    };
    let [by_right, by_wrong] =
        [say!(locale, games_by_right_rule), say!(locale, games_by_your_rule)];
    format!("{preface}\n{place} {by_right}\n{right}\n{by_wrong}\n{wrong}")
}

pub(super) fn both_scenes(divergence: &Divergence, viewport: Viewport) -> [String; 2] {
    let (at, cell, locale) = (divergence.at(), divergence.cell(), viewport.locale);
    let worlds = [&*divergence.right, &*divergence.wrong];
    let observations = worlds.map(|world| world.observations());
    [0, 1].map(|side| {
        let (world, both) = (worlds[side], observations[side].iter().zip(&observations[1 - side]));
        let differing = both.filter(|(own, other)| own.shown() != other.shown());
        let observed = view::observation_lines(differing.map(|(own, _)| own), locale);
        let is_behind = world.moves() < at && divergence.manner != Manner::AtTheEnd;
        indented(is_behind.then(|| say!(locale, games_no_such_move, at)))
            + &scene(world, cell, viewport)
            + &indented(observed.lines().skip(1))
    })
}

/// Its start, its first moves and its end.
fn right_game(counterexample: &Counterexample, viewport: Viewport) -> Result<String, Fault> {
    let (interrupt, case) = (&Interrupt::default(), counterexample.case_number.unwrap_or(0));
    let mut world = counterexample.game.watch(interrupt)?;
    world.seek(0, interrupt)?;
    let locale = viewport.locale;
    let introduction = told(world.introduction(interrupt), locale);
    let mut text = format!(
        "\n{}\n{}{introduction}",
        say!(locale, game_goes_so, case),
        scene(&*world, None, viewport)
    );
    let mut early = world.fork();
    world.play(None, interrupt)?;
    // The last move is told with the picture of the end.
    for _ in 0..world.moves().saturating_sub(1).min(FEW_MOVES) {
        early.step(1, interrupt)?;
        text += &told(view::last_move(&*early), locale);
    }
    if let count @ 1.. = world.moves().saturating_sub(FEW_MOVES + 1) {
        text += &indented([say!(locale, game_more_moves, count)]);
    }
    if world.moves() > 0 {
        text += &scene(&*world, None, viewport);
    }
    Ok(text + &told(counterexample.remark.clone(), locale))
}

/// The last move in words, and the picture, with a cell in view if one is given.
fn scene(world: &dyn Playback, cell: Option<Cell>, viewport: Viewport) -> String {
    let columns = viewport.columns.saturating_sub(2);
    let picture = view::picture_showing(world, Viewport { columns, ..viewport }, cell);
    told(view::last_move(world), viewport.locale) + &indented(picture.lines())
}

fn told(words: Option<Message>, locale: Locale) -> String {
    indented(words.map(|it| locale.say(it)))
}

fn indented(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    lines.into_iter().map(|line| format!("  {}\n", line.as_ref())).collect()
}
