//! Random programs must print the same on the machine, with quick code and without, as on a plain
//! model, which copies everything.

mod model;
mod plain;
mod programs;

use std::rc::Rc;

use super::compiler::Program;
use super::problem::NoCatalog;
use super::{Capture, Host, Interpreter, Options, bytes_in_use};
use crate::random::Random;
use crate::source::{Source, SourceId};
use crate::syntax::{format, parse};

/// What it prints, in its tests too, and whether it reaches its end.
fn on_the_machine(text: &str, is_quick: bool) -> (String, bool) {
    let mut interpreter = Interpreter::new(Host::new(&NoCatalog), 0);
    let id = interpreter.host.sources.add(Source::new("random", text.to_owned()));
    let script = interpreter.prepare(id, &Options::default());
    let mut script = script.unwrap_or_else(|errors| panic!("{text}\n{errors:?}"));
    let Program { functions, integers, .. } = Rc::make_mut(&mut interpreter.state.program);
    let sections = script.sections.iter_mut().map(|section| &mut section.chunk);
    for chunk in sections.chain(functions.iter_mut().map(Rc::make_mut)) {
        if is_quick { chunk.quicken(integers) } else { chunk.quick.clear() }
    }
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
        for is_quick in [false, true] {
            assert_eq!(on_the_machine(&text, is_quick), expected, "{text}");
        }
        if round % 10 == 0 {
            assert_eq!(
                on_the_machine(&format(&text, SourceId::UNLISTED).unwrap(), true),
                expected,
                "{text}"
            );
        }
        assert_eq!(bytes_in_use(), 0, "{text}");
        ended += usize::from(expected.1);
    }
    assert!(ended > rounds / 3 && ended < rounds, "{ended} of {rounds} reached their end");
}
