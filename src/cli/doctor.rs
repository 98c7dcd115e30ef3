use super::{CommandResult, console, signals};
use crate::games::BUILT_IN;
use crate::message::Message;
use crate::parallel;
use crate::report::padded;
use crate::source::{Status, printable};
use crate::toolchain::{Checkup, LANGUAGES, check_up};

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn execute(self) -> CommandResult {
        console::note(message!(doctor_started));
        let (terms, interrupt) = (BUILT_IN[0].terms, signals::catch_ctrl_c());
        let check = |language| check_up(language, terms, &interrupt);
        let checkups: Vec<Checkup> =
            signals::postponing(|| parallel::map(LANGUAGES, check).flatten().collect());
        interrupt.check()?;
        console::tell(&String::from_iter(checkups.iter().map(lines)))?;
        let any_works = checkups.iter().any(|checkup| checkup.outcome.is_ok());
        let closing =
            if any_works { message!(doctor_one_is_enough) } else { message!(doctor_none_works) };
        console::tell(&format!("\n{}\n", console::say(closing)))?;
        Ok(if any_works { Status::Success } else { Status::Failed })
    }
}

fn lines(Checkup { subject, outcome }: &Checkup) -> String {
    let line = |subject: &Message, state: Message, words: &Message| {
        let [subject, state, words] = [subject, &state, words].map(console::say);
        format!("{}  {}  {}\n", padded(&subject, 10), padded(&state, 7), printable(&words))
    };
    match outcome {
        Ok(found) => line(subject, message!(doctor_found), found),
        Err(error) => {
            let (blank, help) = (Message::default, error.help.clone().unwrap_or_default());
            line(subject, message!(doctor_missing), &error.message)
                + &line(&blank(), blank(), &help)
        }
    }
}
