//! What the student reads.

use std::sync::Arc;

use anstyle::{AnsiColor, Style};

use super::excerpts::{end_of_stderr, first_lines, labelled};
use crate::cli::console::{self, styled};
use crate::engine::{Fault, Interrupt, Playback};
use crate::english::counted;
use crate::games::{Case, Misreading};
use crate::source::{printable_line, same_lines};
use crate::stress::{Blame, Ending, FILE_MEGABYTES, Finding, Hint, Parting, Trial, Verdict};
use crate::view;

/// A finding, with the one game that shows it best.
pub struct Explained<'f> {
    pub finding: &'f Finding,
    pub game: Arc<dyn Case>,
    /// Which case of the input that is, from 0.
    case: usize,
    parting: Option<Parting>,
}

impl<'f> Explained<'f> {
    pub fn new(finding: &'f Finding) -> Result<Self, Fault> {
        let Trial { input, expected, run, .. } = &finding.trial;
        let case = same_lines(expected, &run.stdout).min(input.cases.len() - 1);
        let mut game = Arc::clone(&input.cases[case]);
        if let Some(mistake) = finding.mistake() {
            game = game.decisive(&[mistake], &Interrupt::default())?;
        }
        let parting = finding.mistake().map(|mistake| Parting::find(&game, mistake)).transpose()?;
        Ok(Self { finding, game, case, parting })
    }

    /// The move at which the right and the wrong rule part, or 0.
    pub fn decisive_move(&self) -> u64 {
        self.parting
            .as_ref()
            .filter(|parting| parting.differs)
            .map_or(0, |parting| parting.right.moves())
    }

    pub fn text(&self, hints: &[Hint], inputs_tried: usize, saved: &[String]) -> String {
        const MOST_INPUT_LINES: usize = 60;
        let trial = &self.finding.trial;
        let what = conduct(trial);
        let verdict = styled(AnsiColor::Red.on_default().bold(), trial.verdict().code());
        let mut text = format!(
            "{verdict}: the solution {what} on this input:\n\n{}\n",
            first_lines(&trial.input.text(), MOST_INPUT_LINES, 500)
        );
        text += &labelled("expected: ", &first_lines(&trial.expected, 10, 200));
        let printed =
            if trial.run.stdout.trim().is_empty() { "(nothing)" } else { &trial.run.stdout };
        text += &labelled("printed:  ", &first_lines(printed, 10, 200));
        text += &end_of_stderr(&trial.run.stderr);
        text += &match (&self.finding.blame, &self.parting) {
            (Blame::Mistake(mistake), Some(parting)) => {
                diagnosis(mistake, parting, inputs_tried) + &self::hints(hints)
            }
            (Blame::Unknown, _) => self::hints(hints) + &self.unnamed(),
            _ => self::hints(hints),
        };
        if let [input, others @ ..] = saved {
            let extensions: Vec<&str> =
                others.iter().filter_map(|path| Some(&path[path.rfind('.')?..])).collect();
            text += &format!(
                "\nSaved as {}, with its {} beside it.\n",
                printable_line(input),
                crate::english::listed(extensions, "and")
            );
            if others.iter().any(|path| path.ends_with(".html")) {
                text += "Open the .html in a browser to step through it.\n";
            }
        }
        text
    }

    fn unnamed(&self) -> String {
        let count = self.finding.trial.input.cases.len();
        let mut text =
            "\nNo listed mistake explains all that the solution does, so none is named.\n"
                .to_owned();
        let interrupt = &Interrupt::default();
        let played = self
            .game
            .watch(interrupt)
            .and_then(|mut world| world.play(None, interrupt).map(|()| world));
        if let Ok(world) = played {
            let subject =
                if count > 1 { format!("case {}", self.case + 1) } else { "it".to_owned() };
            text += &format!("\nBy the rules, {subject} ends like this:\n{}", scene(&*world));
        }
        text
    }
}

pub fn pass(inputs: usize, seed: i64, hints: &[Hint]) -> String {
    format!(
        "AC: right on the {} tried (seed {seed}).\nThat is no proof: another `--seed` or a larger `--runs` tries others.\n{}",
        counted(inputs, "input"),
        paragraph(hints, &styled(AnsiColor::Yellow.on_default().bold(), "warning: ")),
    )
}

pub fn hints(hints: &[Hint]) -> String {
    paragraph(hints, "")
}

fn paragraph(hints: &[Hint], label: &str) -> String {
    let lines = hints.iter().map(|hint| format!("{label}{}\n", printable_line(&hint.message)));
    let text: String = lines.collect();
    if text.is_empty() { text } else { format!("\n{text}") }
}

/// Follows "the solution" in a sentence.
fn conduct(trial: &Trial) -> String {
    let (allowed, megabytes) = (trial.conditions.time.as_secs_f64(), trial.conditions.megabytes);
    match (trial.verdict(), &trial.run.ending) {
        (Verdict::Accepted | Verdict::WrongAnswer, _) => "gives a wrong answer".to_owned(),
        (Verdict::TimeLimit, _) => format!("had not finished after {allowed:.1} s"),
        (Verdict::MemoryLimit, _) => format!("needs more than its {megabytes} MB of memory"),
        (Verdict::OutputLimit, Ending::PrintedTooMuch) => "printed far too much".to_owned(),
        (Verdict::OutputLimit, _) => format!("wrote more than {FILE_MEGABYTES} MB to files"),
        (Verdict::RuntimeError, Ending::Exited(code)) => format!("exited with code {code}"),
        (Verdict::RuntimeError, Ending::Crashed(how)) => format!("crashed ({how})"),
        (Verdict::RuntimeError, _) => "crashed".to_owned(),
    }
}

fn diagnosis(mistake: &Misreading, parting: &Parting, inputs_tried: usize) -> String {
    let bold = |text: &str| styled(Style::new().bold(), text);
    let text = format!(
        "\nYou seem to have made the mistake {}, which predicts your output on all {} tried.\n  your rule:  {}\n  right rule: {}\n",
        bold(mistake.name),
        counted(inputs_tried, "input"),
        mistake.wrong,
        mistake.right,
    );
    let (right, wrong) = (scene(&*parting.right), scene(&*parting.wrong));
    match (parting.differs, parting.right.moves()) {
        (false, _) => format!(
            "{text}\nNo single move goes wrong. This is the game that gives the right answer:\n{right}"
        ),
        (true, 0) => format!(
            "{text}\nThey part before the first move. By the right rule:\n{right}\nBy yours:\n{wrong}"
        ),
        (true, number) => format!(
            "{text}\nThey part at {}. By the right rule:\n{right}\nBy yours:\n{wrong}",
            bold(&format!("move {number}"))
        ),
    }
}

/// The last move in words, and the picture.
fn scene(world: &dyn Playback) -> String {
    let viewport = console::viewport();
    let picture = view::picture(
        world,
        view::Viewport { columns: viewport.columns.saturating_sub(2), ..viewport },
    );
    view::last_move(world)
        .iter()
        .map(String::as_str)
        .chain(picture.lines())
        .map(|line| format!("  {line}\n"))
        .collect()
}
