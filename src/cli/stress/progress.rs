//! The progress bar on stderr.

use std::sync::Mutex;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::cli::console;
use crate::judge::{Progress, Trial};
use crate::message::Message;
use crate::report::text;
use crate::runner::Verdict;

pub struct Bar {
    bar: ProgressBar,
    prints_failure: bool,
    /// The input of the last failure that was printed, and its verdict.
    announced: Mutex<Option<(String, Verdict)>>,
}

impl Bar {
    pub fn new(prints_failure: bool) -> Self {
        let bar = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        bar.set_message(console::say(message!(stage_compiling)));
        bar.enable_steady_tick(Duration::from_millis(120));
        Self { bar, prints_failure, announced: Mutex::default() }
    }

    pub fn rename(&self, stage: Message) {
        self.bar.set_message(console::say(stage));
    }
}

impl Progress for Bar {
    fn begin(&self, stage: Message, inputs: Option<usize>) {
        let template = match inputs {
            Some(_) => "{msg} {bar:30} {pos}/{len}".to_owned(),
            None => format!(
                "{{msg}} {{spinner}} {}",
                console::say(message!(stage_inputs_done, count = "{pos}"))
            ),
        };
        self.bar.set_style(ProgressStyle::with_template(&template).expect("the template is valid"));
        self.bar.set_length(inputs.unwrap_or(0) as u64);
        self.bar.set_position(0);
        self.rename(stage);
    }

    fn advance(&self) {
        self.bar.inc(1);
    }

    /// Like the bar, it is shown only on a terminal.
    fn remark(&self, news: Message) {
        self.bar.println(console::say(news));
    }

    fn announce(&self, failure: &Trial) {
        let new = (failure.input.text(), failure.verdict());
        let old = self.announced.lock().expect("nothing panics with it").replace(new.clone());
        if self.prints_failure && old != Some(new) {
            let lead_in =
                old.map(|_| format!("\n{}\n\n", console::say(message!(stress_other_input))));
            let words = lead_in.unwrap_or_default() + &text::failure(failure, console::viewport());
            // If stdout is broken, the rest of the report will say so.
            let _ = self.bar.suspend(|| console::tell(&words));
        }
    }
}
