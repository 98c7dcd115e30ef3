//! Stdout for a script. A reader that leaves early, as `head` does, must not hide a failure, so
//! the script runs on unheard for a while.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// How long a script may go on printing to nobody, if it checks nothing and if it does.
const GRACE: Duration = Duration::from_secs(1);
const GRACE_FOR_CHECKS: Duration = Duration::from_secs(10);

static CLOSED: OnceLock<Instant> = OnceLock::new();

/// Line by line on a terminal, and in large writes elsewhere.
pub fn script_output(has_checks: bool) -> Box<dyn Write> {
    match io::stdout().is_terminal() {
        true => Box::new(io::stdout()),
        false => Box::new(BufWriter::with_capacity(1 << 16, Pipe { has_checks })),
    }
}

struct Pipe {
    has_checks: bool,
}

impl Write for Pipe {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut stdout = io::stdout().lock();
        let closed = match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => error,
            other => return other.map(|()| bytes.len()),
        };
        let unheard = CLOSED.get_or_init(Instant::now).elapsed();
        match self.has_checks {
            false if unheard > GRACE => Err(closed),
            true if unheard > GRACE_FOR_CHECKS => {
                Err(io::Error::from(message!(output_reader_left)))
            }
            _ => Ok(bytes.len()),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
