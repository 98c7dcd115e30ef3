//! Feeds mutated scripts and inputs to each stage. Nothing may panic, and what is accepted must
//! mean the same when it is written out and read again.
//!
//! The tests run a quick seeded round. With `FUZZ_SECONDS` set, each runs that long from a new seed.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use crate::catalog;
use crate::cli::{OldIndex, parse_journal};
use crate::engine::Interrupt;
use crate::interpreter::{
    Capture, Interpreter, Options, function_names, statement_names, value_names,
};
use crate::message::Locale;
use crate::problem::{BUILT_IN, Cases, Problem, Size, Strictness};
use crate::random::Random;
use crate::search::{Input, Plan};
use crate::source::{Diagnostic, Kind, Source, SourceId, Sources, render};
use crate::syntax::tests::{comments_of, shape};
use crate::syntax::{Damage, KEYWORDS, Piece, Token, format, parse, parse_past_errors, tokens};
use crate::system::{Disk, with_deep_stack};
use crate::view::{Replay, Viewport, picture};

const QUICK_ROUNDS: usize = 3000;

const NUMBERS: [&[&str]; 2] = [
    &["0", "1", "2", "3", "4", "5", "6", "10", "-1", "-2", "100", "1000"],
    &["4294967296", "1000000000000", "9223372036854775807", "-9223372036854775808"],
];
/// Punctuation, operators, spaces, odd characters, values, and pieces of syntax.
const SCRAPS: [&[&str]; 9] = [
    &["{", "}", "(", ")", "[", "]", "\"", "\\", "#", ";", ",", "."],
    &["..", "..=", "=", "+=", "==", "<", "+", "-", "*", "/", "%"],
    &[" ", "\n", "\n\n", "\t", "\r", "\u{a0}", "\u{feff}", "\u{200b}", "\u{2028}"],
    &["\u{b}", "\u{85}", "\u{301}", "\x1b", "\0", "크", "😀"],
    &["N", "F", "true", "[]", "\"\""],
    &["|", "|x| ", ":", "[:]", "_", "(1, 2)", "{x}"],
    &[" for x in ", " if ", " not in ", ".row", "/="],
    &["match ", "case ", " until ", "example ", " gives ", "observe ", "output "],
    &[" before ", " after ", " inline", " reaching ", "mistake \"m\" \"wrong\" "],
];

pub fn corpus(extension: &str) -> Vec<String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["docs", "examples", "problems", "tests/_diagnostics", "tests/solutions"];
    let walks = folders.map(|folder| walkdir::WalkDir::new(root.join(folder)).sort_by_file_name());
    let paths = walks.into_iter().flatten().flatten().map(|file| file.into_path());
    let wanted = paths.filter(|path| path.extension().is_some_and(|own| own == extension));
    wanted.map(|path| String::from_utf8_lossy(&std::fs::read(path).unwrap()).into_owned()).collect()
}

/// The examples, the broken scripts and the manual's scripts.
fn scripts() -> Vec<String> {
    let blocks = corpus("md").into_iter().flat_map(|page| crate::manual::code_blocks(&page));
    let of_manual = blocks.filter(|block| block.language == "sim").map(|block| block.code);
    corpus("sim").into_iter().chain(of_manual).collect()
}

/// `wildness` is the percentage of changes that pay no heed to the syntax.
fn mutated(random: &mut Random, corpus: &[String], wildness: i64) -> String {
    let words: Vec<&str> =
        statement_names().chain(value_names()).chain(function_names()).chain(KEYWORDS).collect();
    let (numbers, scraps) = (NUMBERS.concat(), SCRAPS.concat());
    let mut text = random.pick(corpus) + "\n";
    for _ in 0..random.within(1..=5) {
        let all: Vec<_> = tokens(&text).collect();
        let (token, bytes) = random.pick(&all);
        let donor = random.pick(corpus) + "\n";
        let donated = random.pick(&donor.split_inclusive('\n').collect::<Vec<_>>());
        let line_start = text[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
        let (bytes, replacement) = match (random.percent(wildness), random.index(4), token) {
            (true, 0, _) => (bytes, String::new()),
            (true, 1, _) => {
                let (scrap, times) = (random.pick(&scraps), random.pick(&[1, 1, 1, 2, 170]));
                (bytes.start..bytes.start, scrap.repeat(times))
            }
            (true, 2, _) => (bytes, random.pick(&scraps).to_owned()),
            (true, _, _) => {
                (bytes.start..random.pick(&all).1.end.max(bytes.start), donated.to_owned())
            }
            (_, _, Token::Number) => (bytes, random.pick(&numbers).to_owned()),
            (_, 0, Token::Word) => (bytes, random.pick(&words).to_owned()),
            (_, 1, _) => (text.len()..text.len(), donor.clone()),
            (_, 2, _) => {
                let motion = random.pick(&["step", "back", "play", "trace"]);
                (text.len()..text.len(), format!("{motion} {}\n", random.pick(&numbers)))
            }
            _ => (line_start..line_start, donated.to_owned()),
        };
        text.replace_range(bytes, &replacement);
        text.push('\n');
    }
    if random.percent(50) {
        text.truncate(text.trim_end().len());
    }
    text
}

/// `check` says whether the text was accepted; a fuzzer that gets none through proves little.
#[expect(clippy::print_stdout, reason = "the test harness shows it on request")]
pub fn fuzz(corpus: &[String], wildness: i64, check: impl Fn(&str, &mut Random) -> bool + Sync) {
    let seconds = std::env::var("FUZZ_SECONDS").ok();
    let duration = seconds.map(|seconds| Duration::from_secs(seconds.parse().unwrap()));
    let seed = duration.map_or(0, |_| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_nanos() as i64);
    with_deep_stack(|| {
        let (random, started) = (&mut Random::new(seed), Instant::now());
        let (mut rounds, mut accepted) = (0, 0);
        while duration.map_or(rounds < QUICK_ROUNDS, |duration| started.elapsed() < duration) {
            let text = mutated(random, corpus, wildness);
            let outcome = catch_unwind(AssertUnwindSafe(|| check(&text, random)));
            accepted += usize::from(outcome.unwrap_or_else(|_| panic!("on this text:\n{text:?}")));
            rounds += 1;
        }
        assert!(accepted > rounds / 50, "only {accepted} of {rounds} were accepted");
        println!("{rounds} texts, {accepted} accepted");
    });
}

fn read(text: &str, kind: Kind) -> Option<Source> {
    Source::read("fuzz", text.as_bytes(), kind).ok()
}

fn assert_shows(diagnostic: &Diagnostic, sources: &Sources) {
    let shown = render(diagnostic, sources, false, Locale::Korean);
    let is_sound = !shown.contains("Failed to read") && !shown.contains('\x1b');
    assert!(is_sound && shown.len() < 20_000, "{shown}");
}

/// Checks that the errors can be shown, if there are any.
fn accepted<T>(outcome: Result<T, Vec<Diagnostic>>, sources: &Sources) -> Option<T> {
    outcome.map_err(|errors| errors.iter().for_each(|error| assert_shows(error, sources))).ok()
}

#[test]
fn the_parser() {
    fuzz(&scripts(), 70, |text, _| {
        let mut sources = Sources::default();
        let id = sources.add(read(text, Kind::Script).unwrap());
        let damage = &mut Damage::default();
        for statement in parse_past_errors(&sources[id].text, id, damage) {
            statement.walk(&mut |piece| {
                let Piece::Expr(expr) = piece else { return true };
                assert!(sources[id].text.get(expr.span.bytes()).is_some(), "{:?}", expr.span);
                true
            });
        }
        damage.errors.iter().for_each(|error| assert_shows(error, &sources));
        let first = parse(&sources[id].text, id).err();
        first.iter().for_each(|error| assert_shows(&error.diagnostic, &sources));
        assert_eq!(damage.errors.is_empty(), first.is_none());
        first.is_none()
    });
}

#[test]
fn the_formatter() {
    fuzz(&scripts(), 40, |text, _| {
        let text = read(text, Kind::Script).unwrap().text;
        let Ok(formatted) = format(&text, SourceId::UNLISTED) else { return false };
        assert_eq!(shape(&formatted), shape(&text));
        assert_eq!(comments_of(&formatted), comments_of(&text));
        assert_eq!(format(&formatted, SourceId::UNLISTED).unwrap(), formatted);
        true
    });
}

#[test]
fn the_interpreter() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples");
    fuzz(&scripts(), 4, |text, random| {
        let mut interpreter = Interpreter::new(catalog::host(Disk::shared()), 0);
        let source =
            Source { path: Some(folder.join("fuzz.sim")), ..read(text, Kind::Script).unwrap() };
        let id = interpreter.host.sources.add(source);
        let options = Options { interactive: random.percent(30), ..Options::default() };
        let prepared = interpreter.prepare(id, &options);
        let Some(script) = accepted(prepared, &interpreter.host.sources) else { return false };
        let (interrupt, output) = (interpreter.host.interrupt.clone(), &mut Capture::default());
        interrupt.within(Some(Duration::from_millis(20)), || {
            let ran = interpreter.run(&script, output);
            if let Err(error) = ran.and_then(|()| interpreter.answer_question(output)) {
                assert_shows(&error, &interpreter.host.sources);
            }
            let Some(stage) = interpreter.stage() else { return };
            let (columns, lines) = (random.index(130), random.index(30));
            picture(
                stage.world.playback(),
                Viewport { columns, lines, colour: true, locale: Locale::Korean },
            );
            if random.percent(10) {
                let _timed_out = interpreter.replay("", Replay::default().at(0));
            }
        });
        true
    });
}

fn read_input(problem: &Arc<Problem>, text: &str, strictness: Strictness) -> Option<Input> {
    let mut sources = Sources::default();
    let id = sources.add(read(text, Kind::JudgeInput)?);
    let mut reader = Cases::new(problem, &sources[id], id, strictness);
    let cases = reader.remaining().collect::<Result<_, _>>();
    reader.warnings.iter().chain(cases.as_ref().err()).for_each(|it| assert_shows(it, &sources));
    Some(Input { problem: Arc::clone(problem), cases: cases.ok()? })
}

#[test]
fn the_judge_readers() {
    let generated = BUILT_IN.iter().flat_map(|problem| {
        (0..40).map(move |seed| Plan::any_input(problem, seed).unwrap().text())
    });
    let corpus: Vec<String> =
        corpus("in").into_iter().chain(generated.filter(|text| text.len() < 700)).collect();
    fuzz(&corpus, 40, |text, random| {
        let accepted = BUILT_IN.iter().filter_map(|problem| {
            let input = read_input(problem, text, Strictness::Lenient)?;
            let again = read_input(problem, &input.text(), Strictness::Lenient).unwrap();
            assert_eq!(again.output(None), input.output(None));
            let mistake = random.pick(problem.mistakes());
            let _refused_or_answered =
                input.cases[0].under(&[mistake]).solve(&Interrupt::default());
            // Shrinking must keep a legal input legal.
            if read_input(problem, text, Strictness::Judge).is_some() {
                let simpler = input.simpler().nth(random.index(30));
                assert!(simpler.is_none_or(|simpler| {
                    read_input(problem, &simpler.text(), Strictness::Judge).is_some()
                }));
            }
            Some(())
        });
        accepted.count() > 0
    });
}

fn open_problem(text: &str) -> Result<Arc<Problem>, Vec<Diagnostic>> {
    Problem::open(&read(text, Kind::Script).unwrap(), None, &Options::default(), &mut Vec::new())
}

#[test]
fn the_reader_of_scripted_problems() {
    // With the usual budget, a number far beyond its limit may keep a `require` busy for seconds.
    let files = catalog::Listing::all().filter_map(|listing| listing.file);
    let files = files.map(|file| file.replace("\nlimits {", "\nlimits { steps = 2_000_000;"));
    let problems = Vec::from_iter(files.map(|file| open_problem(&file).unwrap()));
    let (problems, random) = (Vec::from_iter(&problems), &mut Random::new(0));
    let cases = problems.repeat(4).into_iter().map(|it| it.generate(random, Size::Tiny).unwrap());
    let corpus = Vec::from_iter(cases.map(|case| Input::of_one(case).text()));
    fuzz(&corpus, 40, |text, random| {
        let read = |problem| {
            let input = read_input(problem, text, Strictness::Lenient)?;
            let again = read_input(problem, &input.text(), Strictness::Lenient).unwrap();
            assert_eq!(again.text(), input.text());
            for case in &input.cases {
                let _refused_or_answered = case.try_within(50_000, &Interrupt::default());
            }
            Some(())
        };
        (0..4).filter_map(|_| read(random.pick(&problems))).count() > 0
    });
}

#[test]
fn the_files_of_problems() {
    let mut files = scripts();
    files.retain(|text| text.contains("\ninput {") && open_problem(text).is_ok());
    fuzz(&files, 4, |text, random| {
        let sources = &Sources::default();
        let Some(problem) = accepted(open_problem(text), sources) else { return false };
        let interrupt = &Interrupt::default();
        let watched = problem.generate(random, Size::Tiny).and_then(|case| {
            interrupt.within(Some(Duration::from_millis(20)), || {
                let mut world = case.watch(interrupt)?;
                world.step(3, interrupt)?;
                picture(&*world, Viewport { columns: 80, lines: 24, ..Viewport::default() });
                Ok(())
            })
        });
        watched.map_err(|fault| assert_shows(&fault.unlabelled(), sources)).is_ok()
    });
}

#[test]
fn the_readers_of_a_folder_of_grades() {
    let index = include_str!("../tests/_released/d090c24/graded/grades/index.html");
    let (head, rest) = index.split_once("<style>").unwrap();
    let without_style = format!("{head}{}", rest.split_once("</style>").unwrap().1);
    let place = r#""place":"/a""#;
    let journal = format!(
        r#"{{"format":2}}
{{"rows":[{{"name":"a","problem":"p","title":"","file":"a",{place},"is_due":false,"grade":null}}]}}
{{"due":["a"]}}"#
    );
    fuzz(&[without_style, journal], 90, |text, _| {
        let whole_lines = parse_journal(text.as_bytes()).map(|(_, length)| &text[..length]);
        assert!(whole_lines.iter().all(|lines| lines.is_empty() || lines.ends_with('\n')));
        OldIndex::parse(text).is_some() || whole_lines.is_ok()
    });
}
