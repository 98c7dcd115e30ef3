//! Random programs must print the same on the machine as on a plain model, which copies everything.

mod model;
mod plain;
mod programs;

use super::problem::NoCatalog;
use super::{Capture, Host, Interpreter, Options, bytes_in_use};
use crate::random::Random;
use crate::source::{Source, SourceId};
use crate::syntax::{format, parse};

/// What it prints, in its tests too, and whether it reaches its end.
fn on_the_machine(text: &str) -> (String, bool) {
    let mut interpreter = Interpreter::new(Host::new(&NoCatalog), 0);
    let id = interpreter.host.sources.add(Source::new("random", text.to_owned()));
    let script = interpreter.prepare(id, &Options::default());
    let script = script.unwrap_or_else(|errors| panic!("{text}\n{errors:?}"));
    let output = &mut Capture::default();
    let ends = script.sections.iter().all(|section| match section.test {
        Some(_) => interpreter.apart(section, |it| it.execute(section, output)).is_ok(),
        None => interpreter.execute(section, output).is_ok(),
    });
    (output.text().into_owned(), ends)
}

#[test]
fn random_programs_agree_with_the_model() {
    let rounds = std::env::var("MODEL_ROUNDS").map_or(1500, |rounds| rounds.parse().unwrap());
    let (mut random, mut ended) = (Random::new(11), 0);
    for round in 0..rounds {
        let text = programs::program(&mut random);
        let statements =
            parse(&text, SourceId::UNLISTED).unwrap_or_else(|error| panic!("{text}\n{error:?}"));
        let expected = model::run(&statements);
        assert_eq!(on_the_machine(&text), expected, "{text}");
        if round % 10 == 0 {
            assert_eq!(
                on_the_machine(&format(&text, SourceId::UNLISTED).unwrap()),
                expected,
                "{text}"
            );
        }
        assert_eq!(bytes_in_use(), 0, "{text}");
        ended += usize::from(expected.1);
    }
    assert!(ended > rounds / 3 && ended < rounds, "{ended} of {rounds} reached their end");
}
