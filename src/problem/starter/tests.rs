use std::sync::Arc;

use super::starter;
use crate::problem::{Cases, Problem, Size, Strictness};
use crate::random::Random;
use crate::search::Input;
use crate::source::{Source, SourceId};

/// The starter without its comments, once it is known to read the sample and to make up inputs.
fn checked(sample: &str) -> Result<String, &'static str> {
    let text = starter("x", sample, Default::default()).map_err(|error| error.code)?;
    let problem =
        Problem::open(&Source::new("x.sim", &*text), None, &Default::default(), &mut Vec::new());
    let problem = problem.unwrap_or_else(|errors| panic!("{text}{}", errors[0].message));
    read(&problem, sample, &text);
    let made = problem.generate(&mut Random::new(0), Size::Small).unwrap();
    read(&problem, &Input::of_one(made).text(), &text);
    let lines = text.lines().skip(2).filter_map(|line| line.split(" # ").next());
    let lines = lines.filter(|it| !["", "input {", "}"].contains(it) && !it.starts_with('#'));
    Ok(Vec::from_iter(lines.map(str::trim)).join("; "))
}

fn read(problem: &Arc<Problem>, input: &str, text: &str) {
    let source = Source::new("", input);
    let mut cases = Cases::new(problem, &source, SourceId::UNLISTED, Strictness::Judge);
    assert!(cases.remaining().all(|case| case.is_ok()), "{text}{input}");
}

#[test]
fn a_starter_has_the_usual_shape_of_its_sample() {
    for (sample, wanted) in [
        ("7 12", "n in 1..=10, m in 1..=100"),
        ("4\n3 -1 20 0", "n in 1..=10; items[n] in -100..=100"),
        ("3 9\n4\n5\n60", "n in 1..=10, m in 1..=10; lines[n] { a in 1..=100 }"),
        ("2 3\n0 1 0\n1 1 0", "n in 1..=10, m in 1..=10; area[n, m] in 0..=1"),
        ("3 2\n0 1 0\n1 1 0", "n in 1..=10, m in 1..=10; area[m, n] in 0..=1"),
        ("2 4\n0110\n1000", r#"n in 1..=10, m in 1..=10; area[n, m] in "01""#),
        ("2\n#.\n.{", r##"n in 1..=10; area[n, n] in "#.\{""##),
        (
            "5 2\n1 2 30\n4 5 7",
            "n in 1..=10, m in 1..=10; lines[m] { a in 1..=n, b in 1..=n, c in 1..=100 }",
        ),
        ("4\n1 2\n1 3\n3 4", "n in 2..=10; lines[n - 1] { a in 1..=n, b in 1..=n }"),
        ("(()\n", r#"word[1..=10] in "()""#),
        ("2\nab\nbca", r#"n in 1..=10; lines[n] { a[1..=10] in "abc" }"#),
        ("2\nup 3\ndown 4", r#"n in 1..=10; lines[n] { a in ["down", "up"], b in 1..=10 }"#),
        ("3\n1 2 3\n2\n9 8", "n in 1..=10; items[n] in 1..=10; m in 1..=10; items2[m] in 1..=10"),
        ("2\n3\n1 2 3\n4\n9 8 7 6", "cases 10; n in 1..=10; items[n] in 1..=10"),
        ("5 0 7\n0 0 9\n8 6 4\n3 3 3", "area[4, 3] in 0..=10"),
    ] {
        assert_eq!(checked(sample).as_deref(), Ok(wanted), "{sample}");
    }
}

#[test]
fn a_sample_without_a_shape_is_refused() {
    for sample in ["", " \n", "1.5 2", "3\npush 1\npop\npush 2", &"1 ".repeat(600_000)] {
        assert_eq!(checked(sample), Err("bad-sample"));
    }
}

#[test]
fn every_starter_of_a_random_sample_reads_it() {
    let words = ["0", "1", "2", "2", "3", "3", "-4", "01", "ab", "a\"", "\\}", "가", "100"];
    let (random, mut started) = (&mut Random::new(0), 0);
    for _ in 0..1500 {
        let lines = (0..=random.index(6)).map(|_| {
            let words = (0..=random.index(3)).map(|_| {
                let among = if random.percent(85) { 6 } else { words.len() };
                random.pick(&words[..among])
            });
            Vec::from_iter(words).join(" ")
        });
        started += usize::from(checked(&Vec::from_iter(lines).join("\n")).is_ok());
    }
    assert!(started > 500, "{started}");
}
