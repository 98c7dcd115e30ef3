//! Whatever is drawn, varied or shrunk is legal, and reads back as itself.

use std::rc::Rc;
use std::sync::Arc;

use super::input::{Format, Generator, Strategy, line_formats, read, read_with, text_of};
use super::{BUILT_IN, Case, Problem, Size};
use crate::catalog::Listing;
use crate::engine::Interrupt;
use crate::games::Reader;
use crate::interpreter::Options;
use crate::limits;
use crate::random::Random;
use crate::source::{Source, Sources, render};
use crate::system::with_deep_stack;

/// What the library's inputs leave out.
const OTHER_INPUTS: [&str; 6] = [
    "n in 1..=4\n names[n] { name[2..=7] in \"ab\", age in 1..=9 } distinct\n last[1..=n] in \"()\"",
    "n in -5..=5, word in [\"up\", \"down\"]\n xs[abs(n)] in -9..=9 rising",
    "n in 0..=4\n teams[n] { size in 0..=3, members[size] in 1..=5 distinct } \n last in [N, S]",
    "n in 1..=9\n some gap in 0..n\n row[n] in \"ab\" with \"_\" on gap",
    "n in 2..=6\n pairs[n] { a in 1..=n, b in 1..=n, require a < b, \"a is less\" } distinct",
    "n in 3..=20\n xs[n] in 0..=60\n require sum(xs) == 100, \"they add up to 100\"",
];

fn open(code: &str) -> Arc<Problem> {
    let file = Source::new("p.sim", format!("problem \"p\"\n{code}"));
    Problem::open(&file, None, &Options::default(), &mut Vec::new())
        .unwrap_or_else(|errors| panic!("{}", errors[0].message))
}

fn assert_reads_back(problem: &Arc<Problem>, case: &Case) {
    let (name, text) = (&problem.name, case.input().unwrap());
    let reader = &mut Reader::of_own_text(&text);
    let read = Case::read(problem, reader);
    let read = read.unwrap_or_else(|error| panic!("{name}: {}\n{text}", error.message));
    assert!(reader.warnings.is_empty() && !reader.words.seek(), "{name}\n{text}");
    assert_eq!(read.input().unwrap(), text);
}

#[test]
fn a_dropped_problem_frees_its_files_and_its_code_but_its_fault_can_be_shown() {
    let problem = open("input { n in 1..=9 }\ngame { answer n / (n - n) }");
    let case = problem.generate(&mut Random::new(0), Size::Tiny).unwrap();
    let fault = case.solve(&Interrupt::default()).unwrap_err().unlabelled();
    let (program, book) =
        (Arc::downgrade(problem.program()), Rc::downgrade(&problem.program().book()));
    let file = Arc::downgrade(&problem.sources().share(fault.span().unwrap().source));
    drop((problem, case));
    assert!(program.upgrade().is_none() && book.upgrade().is_none());
    assert!(
        render(&fault, &Sources::default(), false, Default::default())
            .contains("answer n / (n - n)")
    );
    drop(fault);
    assert!(file.upgrade().is_none());
}

#[test]
fn a_quick_reader_takes_just_what_its_schema_does() {
    let random = &mut Random::new(2);
    for problem in BUILT_IN.iter() {
        let mut outcomes = [0; 2];
        for draft in problem.seeds() {
            assert_reads_back(problem, &Case::made_up(problem, draft));
        }
        for _ in 0..500 {
            let size = random.pick(&[Size::Tiny, Size::Small, Size::Medium]);
            let annotated = problem.generate(random, size).unwrap().annotated().unwrap();
            let column = &annotated.columns[random.index(annotated.columns.len())];
            let place = random.pick(&column.places);
            let word = random.pick(&[
                "-2", "-1", "0", "1", "2", "3", "4", "5", "6", "11", "13", "101", "N", "F",
            ]);
            let text = annotated.edited([(place, word.to_owned())]);
            let quick = Case::read(problem, &mut Reader::of_own_text(&text)).ok();
            let quick = quick.map(|case| case.input().unwrap());
            let plain = problem
                .program()
                .read_legal(&text)
                .map(|draft| text_of(&problem.program().book(), &draft).unwrap());
            // A table without an empty cell has an answer, though no judge gives one.
            let is_full = problem.name == "pinball" && !text.split_whitespace().any(|it| it == "0");
            assert!(quick == plain || is_full, "{}\n{text}", problem.name);
            outcomes[usize::from(plain.is_some())] += 1;
        }
        assert!(outcomes.iter().all(|count| *count > 50), "{outcomes:?}");
    }
}

#[test]
fn made_up_cases_are_legal() {
    with_deep_stack(|| {
        let others =
            OTHER_INPUTS.map(|lines| open(&format!("input {{ {lines} }}\ngame {{ answer 0 }}")));
        let library = Listing::all().map(|listing| listing.problem());
        let (random, mut shrunk) = (&mut Random::new(1), 0);
        for problem in library.chain(&others) {
            for size in [Size::Tiny, Size::Tiny, Size::Small].repeat(4) {
                let case = problem.generate(random, size).unwrap();
                assert_reads_back(problem, &case);
                case.varied(random).inspect(|varied| assert_reads_back(problem, varied));
                for simpler in case.simpler().take(30).step_by(5) {
                    assert!(simpler.weight() < case.weight());
                    assert_reads_back(problem, &simpler);
                    shrunk += 1;
                }
            }
        }
        assert!(shrunk > 200, "{shrunk}");
    });
}

/// No `some` has more than 9 values.
const IMPLYING_INPUTS: [&str; 12] = [
    "some k in 1..=9\n a in [2 * k], b in 0..=k",
    "some p in 1..=4\n some q in p..=5\n b in [q], a in p..=p + 1",
    "n in 1..=3\n some at in cells(n, n)\n g[n, n] in 0..=1 with 2 on border(n, n) with 3 on at",
    "some s in 0..4\n some e in 0..4\n xs[4] in 0..=1 with 3 on e with 2 on s",
    "some s in 0..4\n some e in 0..4\n xs[4] in 0..=2 with 1 on s with 1 on [e]",
    "some v in 1..=4\n some at in 0..5\n xs[4] in 0..=1 with 3 on 1 with v on at",
    "some m in 1..=4\n xs[4] in 0..=1 with one 2..=m",
    "some k in 1..=5\n n in 0..=3\n rs[n] { a in 1..=k, b in a..=k + 1, require a + b > k, \"so\" }",
    "some k in 0..=3\n rs[2] { a in 0..=1, xs[3] in 0..=a with 4 on (k + a) % 3 }",
    "some k in 0..=5\n let half = 6 / k\n a in 0..=6\n some j in half..=a\n b in [twice(j)]\n require a != k, \"so\"",
    "some k in 1..=3\n d in [1: k, 2: 4 - k]\n a in [d], b in [k, 3]",
    "some k in 0..=3\n at in [(i, k) for i in 0..k]\n w in [\"x{k}\", \"{k}\"], xs[2] in 1..=3 with \"x\" on k % 2",
];

#[test]
fn the_search_for_implied_values_finds_what_trying_each_in_turn_does() {
    with_deep_stack(|| {
        let (random, mut outcomes) = (&mut Random::new(1), [0; 2]);
        for lines in IMPLYING_INPUTS {
            let code = format!("input {{ {lines} }}\nfn twice(x) {{ x * 2 }}\ngame {{ answer 0 }}");
            let book = &open(&code).program().book();
            let formats = line_formats(&book.schema);
            let format = &Format { lines: &formats, budget: limits::STEPS, is_alone: true };
            for _ in 0..150 {
                let drawn = Generator::new(book, random, Strategy::Even).generate(limits::STEPS);
                // A guess may divide by zero.
                let Ok(drawn) = drawn else { continue };
                let mut text = text_of(book, &drawn.draft).unwrap();
                for _ in 0..random.index(3) {
                    let digits =
                        Vec::from_iter(text.match_indices(char::is_numeric).map(|(at, _)| at));
                    let at = random.pick(&digits);
                    text.replace_range(at..=at, &random.index(5).to_string());
                }
                let plainly = (0..81).find_map(|guess| {
                    read_with(
                        book,
                        format,
                        &[guess / 9, guess % 9],
                        &mut Reader::of_own_text(&text),
                    )
                    .ok()
                });
                let found =
                    read(book, format, limits::GUESSING_STEPS, &mut Reader::of_own_text(&text))
                        .ok();
                assert_eq!(found, plainly, "{lines}\n{text}");
                outcomes[usize::from(found.is_some())] += 1;
            }
        }
        assert!(outcomes.iter().all(|count| *count > 300), "{outcomes:?}");
    });
}
