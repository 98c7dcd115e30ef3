//! The parent of one run at a time. It keeps the limits, and ends all that the program started.

use std::fs::File;
use std::io::{self, Seek};
use std::process::Stdio;
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;
use walkdir::WalkDir;

use super::capture::Capture;
use super::helper::send;
use super::{Keeps, StartError, Task, system};
use crate::runner::{Ending, Run};

/// Enough for the longest stack trace that Java prints.
const MOST_STDERR: usize = 128 << 10;
const POLL: Duration = Duration::from_millis(10);
/// How often the program's files and its children are looked for, which costs more than a poll.
const SCAN: Duration = Duration::from_millis(100);
/// How long a pipe is waited for after its process has gone. Only an escaped child holds one open,
/// but on a busy machine its reader may be seconds behind, and to give up then would cut the output.
const PIPE_WAIT: Duration = Duration::from_secs(3);

/// Answers each line of stdin, which is a task, with a line.
pub(super) fn serve() -> io::Result<()> {
    system::hold_descendants();
    let (sender, tasks) = mpsc::channel();
    thread::spawn(move || io::stdin().lines().try_for_each(|line| sender.send(line)));
    // No task is sent while another runs, so none is lost here.
    let is_abandoned = || matches!(tasks.try_recv(), Err(mpsc::TryRecvError::Disconnected));
    for task in &tasks {
        let report = watch(&serde_json::from_str(&task?)?, is_abandoned).map_err(StartError::from);
        send(io::stdout(), &report)?;
    }
    Ok(())
}

fn watch(task: &Task, is_abandoned: impl Fn() -> bool) -> io::Result<Run> {
    let quota = task.quota;
    // A file, so that a program that does not read it blocks nobody.
    let mut stdin = task.stdin.as_ref().map(File::open).transpose()?;
    let mut command = task.command();
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    command
        .stdin(stdin.as_ref().map_or(Ok(Stdio::null()), |file| file.try_clone().map(Stdio::from))?);
    let mut command = CommandWrap::from(command);
    system::confine(&mut command, &quota);
    let (mut child, started) = (command.spawn()?, Instant::now());

    // Each reader holds a sender, so the channel closes when both pipes have.
    let (open, closed) = mpsc::channel::<()>();
    let stdout =
        Capture::start(child.stdout().take(), open.clone(), Keeps::Start, quota.stdout + 1);
    let stderr = Capture::start(child.stderr().take(), open, quota.keeps, MOST_STDERR);
    let has_flooded = || stdout.bytes().len() > quota.stdout;

    let (mut tree, mut scanned) = (system::ProcessTree::of(child.id()), started);
    let mut memory = 0;
    let ending = loop {
        memory = memory.max(system::peak_memory(&*child));
        if let Some(status) = child.inner_mut().try_wait().transpose() {
            break status.map(system::ending_of);
        } else if has_flooded() {
            break Ok(Ending::PrintedTooMuch);
        } else if memory.max(tree.memory()) > quota.memory {
            break Ok(Ending::OutOfMemory);
        } else if started.elapsed() >= quota.time || is_abandoned() {
            break Ok(Ending::TimedOut);
        } else if scanned.elapsed() >= SCAN {
            tree.scan();
            if tree.holds_file_of(quota.files) || has_filled_scratch(task) {
                break Ok(Ending::WroteTooMuch);
            }
            scanned = Instant::now();
        }
        // Closed pipes usually mean that the process is about to be gone.
        if closed.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep((started.elapsed() / 50).min(POLL));
        }
    };
    let time = started.elapsed();
    // These fail only where there is nothing left to end.
    let _ = child.start_kill();
    let _ = child.wait();
    system::end_orphans();
    let _ = closed.recv_timeout(PIPE_WAIT);

    let memory = memory.max(system::peak_memory(&*child));
    // A limit may have been passed between two polls.
    let ending = match () {
        () if has_flooded() => Ending::PrintedTooMuch,
        () if has_filled_scratch(task) => Ending::WroteTooMuch,
        () if memory > quota.memory => Ending::OutOfMemory,
        () => ending?,
    };
    let has_read_stdin =
        stdin.as_mut().is_some_and(|file| file.stream_position().is_ok_and(|read| read > 0));
    let (stdout, stderr) = (stdout.text(), stderr.text());
    Ok(Run { ending, stdout, stderr, time, memory, has_read_stdin, ..Run::default() })
}

fn has_filled_scratch(task: &Task) -> bool {
    /// What even an empty file takes of a disk.
    const BLOCK: u64 = 4096;
    let mut files =
        WalkDir::new(&task.scratch).into_iter().flatten().flat_map(|file| file.metadata());
    let mut total = 0;
    files.any(|metadata| {
        total += metadata.len().max(BLOCK);
        total >= task.quota.files
    })
}
