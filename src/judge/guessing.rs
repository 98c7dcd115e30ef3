//! Works out which problem of the library a solution is for. A wrong guess would give a false
//! verdict, so it is sure only on good evidence.

use std::cmp::Reverse;
use std::path::Path;
use std::time::Duration;

use super::Trials;
use crate::catalog::{Listing, folded};
use crate::engine::Interrupt;
use crate::parallel;
use crate::problem::Size;
use crate::random::Random;
use crate::runner::{Ending, Runner};
use crate::search::Input;
use crate::source::{Diagnostic, is_same_output};

/// Each problem is tried on so many small inputs, unless the solution fails to end well on the first few.
const INPUTS: usize = 24;
const FIRST_FEW: usize = 2;
const TIME: Duration = Duration::from_secs(1);
/// So many right answers, the commonest answer aside, are no luck.
const LEAST_TELLING: usize = 4;

pub enum Guess {
    Sure(&'static Listing),
    /// The likeliest first. There may be none.
    Among(Vec<&'static Listing>),
}

/// The one problem that the file's name, its folder's or else its comments name beyond doubt.
pub fn guess_by_name(path: &Path, text: &str) -> Option<&'static Listing> {
    /// Further down, a comment such as "주사위 굴리기" is about a step of any solution.
    const HEAD_LINES: usize = 5;
    let names = [path.file_stem(), path.parent().and_then(Path::file_name)];
    let [file, folder] = names.map(|name| name.unwrap_or_default().to_string_lossy());
    let head = text.lines().take(HEAD_LINES).map(str::trim_start);
    let comments = Vec::from_iter(head.filter(|it| it.starts_with(['#', '/', '*', '"', '\''])));
    let by = |texts: &[&str]| only(|listing| texts.iter().any(|text| names_it(text, listing)));
    // `board` may as well be `board-bottom`.
    let is_called = |it: &Listing| it.names.iter().any(|name| folded(name) == folded(&file));
    let is_start = |it: &Listing| folded(it.names[0]).starts_with(&folded(&file));
    let called = || only(is_start).filter(|it| is_called(it));
    by(&[&file]).or_else(|| by(&[&folder])).or_else(|| by(&comments)).or_else(called)
}

/// By its judge's number, or by its Korean title with only a number or a judge's name before that.
fn names_it(text: &str, listing: &Listing) -> bool {
    const BEFORE_A_TITLE: [&str; 4] = ["백준", "코드트리", "문제", "번"];
    let mut numbers = text.split(|it: char| !it.is_ascii_digit());
    let is_title =
        folded(text).strip_suffix(&folded(&listing.korean_name())).is_some_and(|before| {
            BEFORE_A_TITLE
                .iter()
                .fold(before.to_owned(), |rest, word| rest.replace(word, ""))
                .is_ascii()
        });
    is_title || numbers.any(|number| listing.numbers().any(|own| own == number))
}

fn only(is_meant: impl Fn(&Listing) -> bool) -> Option<&'static Listing> {
    let mut meant = Listing::all().filter(|listing| is_meant(listing));
    meant.next().filter(|_| meant.next().is_none())
}

/// By the problem on whose inputs it is often right.
pub fn guess_by_answers(runner: &dyn Runner, interrupt: &Interrupt) -> Result<Guess, Diagnostic> {
    let scores = parallel::map(Listing::all(), |it| Ok((it, score(it, runner, interrupt)?)));
    let mut scores = scores.collect::<Result<Vec<_>, Diagnostic>>()?;
    scores.retain(|(_, score)| score.telling > 0);
    scores.sort_by_key(|(_, score)| Reverse(score.telling));
    let is_clear = |best: &Score, other: &Score| {
        best.telling >= 2 * other.telling || (best.right == INPUTS && other.right < INPUTS)
    };
    Ok(match &scores[..] {
        [(listing, best), others @ ..]
            if best.telling >= LEAST_TELLING && others.iter().all(|(_, it)| is_clear(best, it)) =>
        {
            Guess::Sure(listing)
        }
        _ => Guess::Among(scores.into_iter().map(|(listing, _)| listing).take(5).collect()),
    })
}

struct Score {
    right: usize,
    /// Those of them that a solution does not get by printing the same each time.
    telling: usize,
}

fn score(
    listing: &Listing,
    runner: &dyn Runner,
    interrupt: &Interrupt,
) -> Result<Score, Diagnostic> {
    let (problem, random) = (listing.problem(), &mut Random::new(0));
    let trials = Trials::new(runner, problem.terms, &(), interrupt);
    let (mut right, mut has_ended_well) = (Vec::new(), false);
    for number in 1..=INPUTS {
        let case = problem.generate(random, Size::Small).map_err(Diagnostic::unlabelled)?;
        let input = Input::of_one(case);
        let (expected, run) =
            (input.expected(interrupt)?, runner.run(&trials.job(&input.text(), TIME))?);
        interrupt.check().map_err(Diagnostic::unlabelled)?;
        has_ended_well |= run.succeeded();
        right.extend(is_same_output(&expected, &run.stdout).then_some(expected));
        let is_hopeless =
            (number >= FIRST_FEW && !has_ended_well) || (2 * number >= INPUTS && right.is_empty());
        if is_hopeless || (run.ending == Ending::TimedOut && right.is_empty()) {
            break;
        }
    }
    let commonest = right.iter().map(|one| right.iter().filter(|it| *it == one).count()).max();
    Ok(Score { right: right.len(), telling: right.len() - commonest.unwrap_or(0) })
}

#[test]
fn a_name_or_a_comment_counts_only_if_it_says_one_thing() {
    let cases = [
        ("a/BOJ_17144_미세먼지안녕.java", "", Some("dust")),
        ("3190. 뱀/main.py", "", Some("snake")),
        ("a/baby_shark.py", "", Some("baby-shark")),
        ("a/주사위 굴리기 2.py", "", Some("die-2")),
        ("포탑 부수기/destroy.py", "", Some("turrets")),
        ("a/b.py", "# [코드트리] 싸움땅\n", Some("battleground")),
        ("a/b.cpp", "// https://www.acmicpc.net/problem/16236\n", Some("baby-shark")),
        ("a/board.py", "", None),
        ("a/뱀과 사다리 게임.py", "", None),
        ("a/큰 뱀.py", "", None),
        ("a/아기 상어 2.py", "", None),
        ("a/3190_17144.py", "", None),
        ("a/b.py", "size = 3190\n", None),
        ("a/b.py", "\n\n\n\n\n# 주사위 굴리기\n", None),
    ];
    for (path, text, name) in cases {
        assert_eq!(
            guess_by_name(Path::new(path), text).map(|it| it.names[0]),
            name,
            "{path} {text}"
        );
    }
}
