//! A whole input of a judge's: the count of its cases, and the text around them.

use std::sync::Arc;

use super::{BUILT_IN, Case, Framing, Problem, Strictness};
use crate::engine::{Fault, Part};
use crate::games::{LineFormat, Reader};
use crate::limits;
use crate::message::Message;
use crate::source::{Diagnostic, Source, SourceId, Span, Status, Words};

static CASE_COUNT: LineFormat = LineFormat::new(message!(cases_count_line), "CASES");

/// Reads the cases of one input, one at a time, so that memory does not grow with their number.
pub struct Cases<'t> {
    problem: &'t Arc<Problem>,
    framing: Framing,
    /// With where it stands.
    text: (&'t str, Span),
    reader: Reader<'t>,
    /// How many cases there are, and where the input says so. `None` before the first.
    promised: Option<(u64, Option<Span>)>,
    read: u64,
    /// Whether this reading only tries out another format.
    is_trial: bool,
    pub warnings: Vec<Diagnostic>,
}

fn starts_with_number(text: &str) -> bool {
    text.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
}

impl<'t> Cases<'t> {
    pub fn new(
        problem: &'t Arc<Problem>,
        source: &'t Source,
        id: SourceId,
        strictness: Strictness,
    ) -> Self {
        let text = (&*source.text, id.span(0..source.text.len()));
        Self::within(problem, problem.framing, text, strictness)
    }

    /// One case, without any count, that is written inside a script at `origin`.
    pub(super) fn given(
        problem: &Arc<Problem>,
        text: &str,
        origin: Span,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Case, Diagnostic> {
        let text = text.replace(';', "\n");
        let mut cases =
            Cases::within(problem, Framing::Single, (&text, origin), Strictness::Lenient);
        let first_line = text.trim_start().lines().next().unwrap_or_default();
        let may_be_count =
            problem.framing != Framing::Single && first_line.trim().parse::<u64>().is_ok();
        let case = cases.select(1).map_err(|mut error| {
            if may_be_count {
                let advice =
                    error.help.take().into_iter().chain([message!(cases_given_has_no_count)]);
                error = error.help(Message::joined(advice, "\n"));
            }
            if error.labels.is_empty() {
                error.label(origin, message!(problem_here))
            } else {
                error
            }
        })?;
        warnings.append(&mut cases.warnings);
        case.map_err(Diagnostic::unlabelled)
    }

    fn within(
        problem: &'t Arc<Problem>,
        framing: Framing,
        text: (&'t str, Span),
        strictness: Strictness,
    ) -> Self {
        Self {
            problem,
            framing,
            text,
            reader: Reader::new(text.0, text.1, strictness),
            promised: None,
            read: 0,
            is_trial: false,
            warnings: Vec::new(),
        }
    }

    pub fn problem(&self) -> &'t Arc<Problem> {
        self.problem
    }

    /// How many cases have been read.
    pub fn count(&self) -> u64 {
        self.read
    }

    pub fn bytes_read(&self) -> usize {
        self.reader.words.offset()
    }

    /// The next case, or `None` once the input has been checked to its end.
    pub fn next_case(&mut self) -> Result<Option<Case>, Diagnostic> {
        self.advance().map_err(|error| error.help(self.other_format()))
    }

    /// The cases that are still to be read. Stop at the first error.
    pub fn remaining(&mut self) -> impl Iterator<Item = Result<Case, Diagnostic>> {
        std::iter::from_fn(|| self.next_case().transpose())
    }

    /// Checks the whole input, and gives the case that a third argument numbers.
    pub fn select(&mut self, number: i64) -> Result<Result<Case, Fault>, Diagnostic> {
        let mut selected = None;
        while let Some(case) = self.next_case()? {
            if self.read as i64 == number {
                selected = Some(case);
            }
        }
        Ok(selected.ok_or_else(|| {
            Fault::error("no-such-case", message!(cases_no_such_case, number, count = self.read))
                .at(Part::Argument(2))
        }))
    }

    fn advance(&mut self) -> Result<Option<Case>, Diagnostic> {
        let (count, promise) = match self.promised {
            Some(promised) => promised,
            None => self.open()?,
        };
        self.promised = Some((count, promise));
        if self.read == count {
            return self.close().map(|()| None);
        }
        if let Some(promise) = promise.filter(|_| !self.reader.unread().seek()) {
            let message = message!(cases_cut_off, count = self.read, promised = count);
            return Err(Diagnostic::error("cut-off", message).at(promise));
        }
        self.reader.begin_case();
        let case =
            Case::read(self.problem, &mut self.reader).map_err(|fault| self.reader.blame(fault))?;
        self.read += 1;
        let room = limits::DIAGNOSTICS.saturating_sub(self.warnings.len());
        self.warnings.extend(self.reader.warnings.drain(..).take(room));
        Ok(Some(case))
    }

    fn open(&mut self) -> Result<(u64, Option<Span>), Diagnostic> {
        if self.framing != Framing::Single
            || self.problem.rules().is_none_or(|program| program.starts_with_number())
        {
            self.skip_title()?;
        }
        if self.framing == Framing::Single {
            return Ok((1, None));
        }
        let [count] = self.reader.header(&CASE_COUNT).map_err(|fault| self.reader.blame(fault))?;
        let promise = self.reader.record_span();
        if count == 0 {
            return Err(Diagnostic::error("bad-value", message!(cases_none))
                .label(promise, message!(game_at_least_one)));
        }
        if let Some(most) = self.problem.most_cases {
            let limited = self.reader.limit(0, count, 1..=most as i64);
            limited.map_err(|fault| self.reader.blame(fault))?;
        }
        Ok((count as u64, Some(promise)))
    }

    fn skip_title(&mut self) -> Result<(), Diagnostic> {
        let (mut first, mut lines) = (None, 0);
        while self.reader.words.seek() && !starts_with_number(self.reader.words.rest()) {
            let line = self.take_line();
            first.get_or_insert(line);
            lines += 1;
        }
        let Some(first) = first else { return Ok(()) };
        if self.reader.words.rest().is_empty() {
            return Err(Diagnostic::error("no-input", message!(cases_no_input)).at(first));
        }
        let message = message!(cases_leading_text, count = lines);
        self.tolerate(Diagnostic::error("leading-text", message).at(first))
    }

    fn close(&mut self) -> Result<(), Diagnostic> {
        if let Some(error) = self.reader.trailing_values() {
            return Err(error);
        }
        if !self.reader.words.seek() {
            return Ok(());
        }
        if let Some(error) = self.reader.long_line(false) {
            return Err(error);
        }
        if self.is_trial {
            return Ok(());
        }
        let is_another_format = self.leaves_records() && self.other_format().is_some();
        let finding =
            Diagnostic::error("trailing-text", message!(cases_trailing_text)).at(self.take_line());
        if is_another_format { Err(finding) } else { self.tolerate(finding) }
    }

    fn take_line(&mut self) -> Span {
        let start = self.reader.words.offset();
        self.reader.words.skip_line();
        self.reader.span(start..self.reader.words.offset())
    }

    /// A warning, or under `--strict` an error.
    fn tolerate(&mut self, mut finding: Diagnostic) -> Result<(), Diagnostic> {
        if self.reader.is_strict() {
            finding.help.get_or_insert_with(|| message!(cases_strict_help));
            return Err(finding);
        }
        finding.message = message!(cases_ignored, finding = finding.message);
        self.warnings.push(finding.with_status(Status::Success));
        Ok(())
    }

    /// Whether the input is just what this other reading expects. Almost any heap of small numbers
    /// can be read as something, so it must be all on one line or have a record a line.
    fn reads_tidily_as(&self, problem: &'t Arc<Problem>, framing: Framing) -> bool {
        let mut cases = Cases::within(problem, framing, self.text, Strictness::Lenient);
        cases.is_trial = true;
        loop {
            match cases.advance() {
                Ok(Some(_)) => {}
                Ok(None) => return cases.reader.has_one_layout() && !cases.leaves_records(),
                Err(_) => return false,
            }
        }
    }

    /// Whether a line after the last case looks like input, not like a pasted answer or title.
    fn leaves_records(&self) -> bool {
        let mut lines = self.reader.words.rest().lines();
        lines.any(|line| starts_with_number(line.trim_start()) && Words::new(line).nth(1).is_some())
    }

    /// Advice for an input that can be read in another way than was asked for.
    fn other_format(&self) -> Option<Message> {
        let reads = |problem, framing| self.reads_tidily_as(problem, framing);
        if self.reader.is_strict() && reads(self.problem, self.framing) {
            return None;
        }
        let others: Vec<&str> = BUILT_IN
            .iter()
            .filter(|other| other.name != self.problem.name && reads(other, other.framing))
            .map(|other| &*other.name)
            .collect();
        // An input that starts with a lone 1 has its count, however else it could be read.
        let counts_one =
            self.promised.is_some_and(|(count, _)| count == 1) && self.reader.has_one_layout();
        let lacks_count =
            self.framing != Framing::Single && !counts_one && reads(self.problem, Framing::Single);
        let problems = Message::choices(&others);
        match (lacks_count, others.is_empty()) {
            (false, true) => None,
            (false, false) => Some(message!(cases_of_other_problem, problems)),
            (true, true) => Some(message!(cases_count_missing)),
            (true, false) => Some(message!(cases_count_missing_or_other_problem, problems)),
        }
    }
}
