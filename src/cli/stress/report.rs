//! What the student reads.

use std::sync::Arc;

use anstyle::{AnsiColor, Style};

use crate::cli::console::{self, styled};
use crate::engine::{Fault, Interrupt, Playback};
use crate::english::{counted, shortened};
use crate::games::{Case, Misreading};
use crate::source::{printable, printable_line, same_lines, significant_lines};
use crate::stress::{Finding, Parting, Trial, Verdict};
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
        if let Some(mistake) = finding.mistake {
            game = game.decisive(mistake, &Interrupt::default())?;
        }
        let parting = finding.mistake.map(|mistake| Parting::find(&game, mistake)).transpose()?;
        Ok(Self { finding, game, case, parting })
    }

    /// The move at which the right and the wrong rule part, or 0.
    pub fn decisive_move(&self) -> u64 {
        self.parting
            .as_ref()
            .filter(|parting| parting.differs)
            .map_or(0, |parting| parting.right.moves())
    }

    pub fn text(&self, inputs_tried: usize, saved: &[String]) -> String {
        const MOST_INPUT_LINES: usize = 60;
        let trial = &self.finding.trial;
        let what = match trial.verdict {
            Verdict::WrongAnswer => "gives a wrong answer".to_owned(),
            _ => trial.run.ending.to_string(),
        };
        let verdict = styled(AnsiColor::Red.on_default().bold(), trial.verdict.code());
        let mut text = format!(
            "{verdict}: the solution {what} on this input:\n\n{}\n",
            first_lines(&trial.input.text(), MOST_INPUT_LINES, 500)
        );
        text += &labelled("expected: ", &first_lines(&trial.expected, 10, 200));
        let printed =
            if trial.run.stdout.trim().is_empty() { "(nothing)" } else { &trial.run.stdout };
        text += &labelled("printed:  ", &first_lines(printed, 10, 200));
        text += &end_of_stderr(trial);
        text += &match self.finding.mistake.zip(self.parting.as_ref()) {
            Some((mistake, parting)) => diagnosis(mistake, parting, inputs_tried),
            None => self.unnamed(),
        };
        if let [input, others @ ..] = saved {
            let extensions: Vec<&str> =
                others.iter().filter_map(|path| Some(&path[path.rfind('.')?..])).collect();
            text += &format!(
                "\nSaved as {}, with its {} beside it.\n",
                printable_line(input),
                crate::english::listed(extensions, "and")
            );
            text += "Open the .html in a browser to step through it.\n";
        }
        text
    }

    fn unnamed(&self) -> String {
        let count = self.finding.trial.input.cases.len();
        let mut text =
            "\nNo listed mistake explains all that the solution does, so none is named.\n"
                .to_owned();
        let Trial { expected, run, verdict, .. } = &self.finding.trial;
        // The last number of each line: all that is left of an answer without its wording.
        let numbers = |output| {
            significant_lines(output)
                .map(|line| {
                    line.rsplit(|c: char| !c.is_ascii_digit()).find(|part| !part.is_empty())
                })
                .collect::<Vec<_>>()
        };
        if *verdict == Verdict::WrongAnswer
            && expected.starts_with('#')
            && numbers(expected) == numbers(&run.stdout)
        {
            return text
                + "The scores are right, but not their form: each line is `#CASE SCORE`, with cases from 1.\n";
        }
        if count > 1 {
            text += &format!(
                "It took {count} cases together: look for state that is left over from the case before.\n"
            );
        }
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

fn first_lines(text: &str, lines: usize, width: usize) -> String {
    let mut shown: String = significant_lines(text)
        .take(lines)
        .map(|line| printable(&shortened(line, width)) + "\n")
        .collect();
    if let more @ 1.. = significant_lines(text).skip(lines).count() {
        shown += &format!("… and {} more\n", counted(more, "line"));
    }
    shown
}

fn labelled(label: &str, lines: &str) -> String {
    let margin = " ".repeat(label.len());
    lines
        .lines()
        .enumerate()
        .map(|(index, line)| format!("{}{line}\n", if index == 0 { label } else { &margin }))
        .collect()
}

pub fn end_of_stderr(trial: &Trial) -> String {
    const LINES: usize = 12;
    let lines: Vec<&str> = significant_lines(&trial.run.stderr).collect();
    labelled(
        "stderr:   ",
        &first_lines(&lines[lines.len().saturating_sub(LINES)..].join("\n"), LINES, 200),
    )
}

/// All that the solution printed, unless that was a flood.
pub fn bounded_output(trial: &Trial) -> String {
    shortened(&trial.run.stdout, trial.expected.len() + 4096)
}

/// The first errors are the ones to mend.
pub fn compiler_messages(messages: &str) -> String {
    first_lines(messages, 40, 300)
}
