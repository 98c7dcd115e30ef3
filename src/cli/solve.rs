use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use super::arguments::{ProblemName, ProblemParser};
use super::{CommandResult, Failure, console, files, locale};
use crate::engine::{Interrupt, Playback};
use crate::interpreter::output_failure;
use crate::problem::{self, Cases, Mistake, Strictness};
use crate::source::{Kind, Sources, Status, printable};
use crate::system::Disk;
use crate::{export, view};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_parser = ProblemParser, hide_possible_values = true)]
    problem: ProblemName,
    #[arg(default_value = files::STDIN)]
    file: PathBuf,
    #[arg(long)]
    strict: bool,
    #[arg(long, value_name = "NAME")]
    mistake: Vec<String>,
    #[arg(long)]
    trace: bool,
    #[arg(long, requires = "trace")]
    pictures: bool,
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    #[arg(long, value_name = "K")]
    case: Option<i64>,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        let problem = &self.problem.open()?;
        let mistakes = &Mistake::named(&self.mistake, problem.mistakes())?;
        self.html.as_deref().map(files::check_page_path).transpose()?;
        let mut sources = Sources::default();
        let id = sources.add(files::open(&self.file, Kind::JudgeInput)?);
        let strictness = if self.strict { Strictness::Judge } else { Strictness::Lenient };
        let read = || Cases::new(problem, &sources[id], id, strictness);

        let mut cases = read();
        let output = problem::solve(&mut cases, mistakes, &Interrupt::default());
        console::report(&cases.warnings, &sources);
        let number = self.case.unwrap_or(1);
        let case = || {
            Ok::<_, Failure>(read().select(number).map_err(|error| Failure::new(error, &sources))??)
        };
        // The moves that lead up to a fault in a problem's code are what its author needs.
        if self.trace
            && let Ok(case) = case()
        {
            trace(
                case.under(mistakes).watch(&Interrupt::default())?,
                output.is_ok(),
                self.pictures,
            )?;
        }
        let output = output.map_err(|error| Failure::new(error, &sources))?;
        if self.trace || self.html.is_some() || self.case.is_some() {
            let case = case()?;
            if let Some(path) = &self.html {
                let file = &sources[id].name;
                let title = match cases.count() {
                    ..=1 => file.clone(),
                    _ => console::say(message!(solve_case_title, file, number)),
                };
                let page = export::replay_of_case(
                    problem,
                    &case,
                    mistakes,
                    &title,
                    locale::of_reader(),
                    Disk::shared(),
                )?;
                files::replace(path, page.as_bytes())?;
            }
        }
        console::print(&output)?;
        Ok(Status::Success)
    }
}

/// `is_sound` is whether solving has succeeded. If not, the game may never end, so only its start
/// is told.
fn trace(mut world: Box<dyn Playback>, is_sound: bool, has_pictures: bool) -> Result<(), Failure> {
    const MOST_UNSOUND_MOVES: u64 = 10_000;
    let interrupt = &Interrupt::default();
    // A table without an empty cell has no move to tell.
    if world.check().is_err() {
        return Ok(());
    }
    world.seek(0, interrupt)?;
    let mut stderr = BufWriter::new(io::stderr().lock());
    let mut say =
        |text: &str| stderr.write_all(text.as_bytes()).map_err(|error| output_failure(&error));
    let viewport = console::viewport_of_stderr();
    let picture = |world: &dyn Playback| match has_pictures {
        true => world.check_view().map(|()| view::picture(world, viewport) + "\n\n"),
        false => Ok(String::new()),
    };
    say(&(printable(&world.printed()) + &picture(&*world)?))?;
    while is_sound || world.moves() < MOST_UNSOUND_MOVES {
        let made = world.next_account(interrupt);
        if !matches!(made, Ok(None)) {
            say(&printable(&world.printed()))?;
        }
        match made {
            Ok(Some(account)) => {
                say(&printable(&(console::say(view::move_line(world.moves(), account)) + "\n")))?;
                say(&picture(&*world)?)?
            }
            Err(fault) if is_sound => return Err(fault.into()),
            _ => break,
        }
    }
    Ok(())
}
