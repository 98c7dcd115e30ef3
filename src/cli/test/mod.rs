//! `tilesim test`. One list of results feeds every report.

mod github;
mod junit;
mod mistakes;
mod replays;
mod repository;

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::{CommandResult, Failure, arguments, console, files, locale};
use crate::catalog;
use crate::interpreter::Host;
use crate::message::Locale;
use crate::problem::Mistake;
use crate::source::{Diagnostic, Kind, quoted};
use crate::system::Disk;
use crate::testing::{FileRunner, TestResult, summary};
use crate::view::Viewport;

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "PATH", default_value = ".")]
    paths: Vec<PathBuf>,
    #[arg(long, value_name = "TEXT")]
    filter: Option<String>,
    #[arg(long, value_name = "SECS", default_value = "10", value_parser = arguments::seconds)]
    timeout: Duration,
    #[arg(long, value_name = "N", value_parser = arguments::jobs)]
    jobs: Option<NonZeroUsize>,
    #[arg(long, value_name = "OUT")]
    junit: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    html: Option<PathBuf>,
    #[arg(long)]
    mistakes: bool,
    #[arg(long)]
    github: bool,
}

impl Args {
    pub fn execute(self) -> CommandResult {
        if let Some(path) = &self.junit {
            files::check_report_path(path, "xml", junit::MARK)?;
        }
        let started = Instant::now();
        let scripts = files::find_scripts(&self.paths, &['.', '_'])?;
        let results = self.run(&scripts)?;
        if let Some(filter) = &self.filter
            && results.iter().all(TestResult::is_filtered_out)
        {
            let filter = quoted(filter);
            return Err(Failure::plain("no-tests", message!(test_none_chosen, filter)));
        }
        console::tell(&summary::failures_and_counts(
            &results,
            Some(started.elapsed()),
            console::viewport(),
        ))?;
        if self.github || std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true") {
            console::print(&github::annotations(&results))?;
        }
        if let Some(path) = &self.junit {
            files::replace(path, junit::report(&results).as_bytes())?;
        }
        if let Some(folder) = &self.html {
            replays::write(&results, folder)?;
        }
        Ok(results.iter().map(TestResult::status).max().unwrap_or_default())
    }

    /// Runs the files side by side, and prints their lines in the files' order.
    fn run(&self, scripts: &[PathBuf]) -> Result<Vec<TestResult>, Diagnostic> {
        let runner = &FileRunner {
            filter: self.filter.as_deref().unwrap_or_default(),
            timeout: self.timeout,
            replays: self.html.as_ref().map(|_| locale::of_reader()),
        };
        console::tell(&(console::say(message!(test_running, files = scripts.len())) + "\n"))?;
        let tasks = if self.mistakes { usize::MAX } else { scripts.len() };
        let threads = arguments::thread_pool(self.jobs, tasks)?;
        let (mut results, mut played, viewport) = (Vec::new(), Vec::new(), console::viewport());
        let mut tell = |new: Vec<TestResult>| {
            let lines = new.iter().filter_map(|result| summary::line(result, viewport));
            console::tell(&String::from_iter(lines)).map(|()| results.extend(new))
        };
        threads.in_place_scope_fifo(|scope| {
            let pending = scripts.iter().map(|script| {
                let (sender, receiver) = mpsc::channel();
                scope.spawn_fifo(move |_| {
                    let (results, host) = run_file(runner, script, None);
                    console::report(&host.warnings, &host.sources);
                    drop(sender.send((script, (results, host.met))));
                });
                receiver
            });
            for (script, (of_file, problems)) in pending.collect::<Vec<_>>().into_iter().flatten() {
                // A test that fails anyway would seem to notice everything.
                if of_file.iter().all(|result| result.failure().is_none()) {
                    played.push((script, problems));
                }
                tell(of_file)?;
            }
            Ok::<_, Diagnostic>(())
        })?;
        if self.mistakes {
            tell(threads.install(|| mistakes::try_each(runner, &played)))?;
        }
        Ok(results)
    }
}

/// `imposed` is a mistake to play every world by.
fn run_file(
    runner: &FileRunner,
    path: &Path,
    imposed: Option<&Mistake>,
) -> (Vec<TestResult>, Host) {
    let run_in = |locale| {
        let viewport = Viewport { locale, ..Viewport::default() };
        let host = Host { imposed: imposed.cloned(), viewport, ..catalog::host(Disk::shared()) };
        runner.run(path, files::open(path, Kind::Script), host)
    };
    // A `.stdout` file has `show` and `trace` in the language of whoever made it.
    let differs =
        |(results, _): &(Vec<TestResult>, Host)| results.iter().any(TestResult::output_differs);
    let usual = run_in(locale::for_programs());
    let others =
        Locale::ALL.into_iter().filter(|&it| it != locale::for_programs() && differs(&usual));
    let matching = others.map(run_in).find(|run| !differs(run));
    matching.unwrap_or(usual)
}
