//! Whole investigations, of solutions that live in memory.

use std::slice;
use std::sync::Arc;
use std::time::Duration;

use rayon::{ThreadPool, ThreadPoolBuilder};
use serde_json::{Value, json};

use super::{investigate, shrink};
use crate::catalog::Listing;
use crate::engine::Interrupt;
use crate::judge::{Trial, Trials};
use crate::message::Locale;
use crate::problem::{BUILT_IN, Cases, Mistake, Problem, Strictness, solve};
use crate::report::Report;
use crate::runner::{InMemory, Job, Run, Runner, Solution};
use crate::search::{Depth, Input, Plan};
use crate::source::{Diagnostic, Source, SourceId};

fn problem(name: &str) -> Arc<Problem> {
    Listing::named(name).unwrap().problem().clone()
}

fn plan(problem: &Arc<Problem>) -> Plan {
    Plan::new(problem, 0, Depth::Quick, &Interrupt::default()).unwrap()
}

fn threads(count: usize) -> ThreadPool {
    ThreadPoolBuilder::new().num_threads(count).build().unwrap()
}

/// `None` if the game never ends.
fn answer(problem: &Arc<Problem>, mistakes: &[Mistake], input: &str) -> Option<String> {
    let source = Source::new("", input);
    let cases = &mut Cases::new(problem, &source, SourceId::UNLISTED, Strictness::Lenient);
    solve(cases, mistakes, &Interrupt::default()).ok()
}

fn report(problem: &Arc<Problem>, plan: &Plan, runner: &dyn Runner) -> Value {
    let interrupt = &Interrupt::default();
    let trials = Trials::new(runner, problem.terms, &(), interrupt);
    let conclusion = Ok(investigate(trials, plan.clone(), Default::default()).unwrap());
    let report =
        Report { problem: problem.clone(), seed: 0, reference: None, source: None, conclusion };
    Locale::English.pick(report.to_json())
}

/// A solution of `board` that is one too high wherever the game takes more than two turns.
fn late_games_one_too_long(problem: &Arc<Problem>) -> impl Runner {
    InMemory::new(|input| {
        let turns: i64 = answer(problem, &[], input)?.trim().parse().unwrap();
        Some(format!("{}\n", turns + i64::from(turns > 2)))
    })
}

#[test]
fn every_mistake_of_a_built_in_problem_is_named() {
    for problem in BUILT_IN.iter() {
        let plan = plan(problem);
        for mistake in problem.mistakes() {
            let runner = InMemory::new(|input| answer(problem, slice::from_ref(mistake), input));
            let report = report(problem, &plan, &runner);
            assert_eq!(report["mistakes"], json!([mistake.name]), "{}: {report}", problem.name);
        }
    }
}

/// Reports each run as if a busy machine had taken this much longer over it.
struct Delayed<R>(R, Duration);

impl<R: Runner> Runner for Delayed<R> {
    fn solution(&self) -> &Solution {
        self.0.solution()
    }

    fn run(&self, job: &Job) -> Result<Run, Diagnostic> {
        self.0.run(job).map(|run| Run { time: run.time + self.1, ..run })
    }
}

#[test]
fn a_report_depends_neither_on_the_threads_nor_on_the_speed_of_the_machine() {
    let problem = &problem("board");
    let [quiet, busy] = [(1, 0), (7, 50)].map(|(count, milliseconds)| {
        let runner = Delayed(late_games_one_too_long(problem), Duration::from_millis(milliseconds));
        let mut report = threads(count).install(|| report(problem, &plan(problem), &runner));
        report["seconds"].take();
        report
    });
    assert_eq!(quiet, busy);
    assert_eq!((&quiet["verdict"], &quiet["mistakes"]), (&json!("WA"), &json!([])));
}

#[test]
fn a_slow_solution_gets_fewer_random_inputs() {
    let (problem, mut inputs) = (&problem("robots"), Vec::new());
    let plan = plan(problem);
    for seconds in [0, 1] {
        let right = InMemory::new(|input| answer(problem, &[], input));
        let (runner, pool) = (Delayed(right, Duration::from_secs(seconds)), threads(1));
        let report = pool.install(|| report(problem, &plan, &runner));
        assert_eq!(report["verdict"], "AC");
        inputs.push(report["runs"].as_u64().unwrap());
    }
    assert!(inputs[0] > 500 && inputs[1] < inputs[0] / 2, "{inputs:?}");
}

#[test]
fn a_solution_that_never_answers_is_run_only_a_few_times() {
    let problem = &problem("robots");
    let plan = plan(problem);
    let silent = report(problem, &plan, &InMemory::new(|_| Some(String::new())));
    assert!(silent["verdict"] == "WA" && silent["runs"].as_u64() < Some(50), "{silent}");

    let is_wide = |input: &str| input.split(' ').next().unwrap().parse::<u8>().unwrap() > 3;
    let runner = InMemory::new(|input| match is_wide(input) {
        true => answer(problem, &[], input),
        false => Some(String::new()),
    });
    let sometimes = report(problem, &plan, &runner);
    assert!(sometimes["runs"].as_u64() > Some(50), "{sometimes}");
}

#[test]
fn a_mistake_is_named_behind_debug_output() {
    let problem = &problem("robots");
    let mistake = &problem.mistakes()[..1];
    let runner =
        InMemory::new(|input| Some(format!("debug\n{}", answer(problem, mistake, input)?)));
    let report = report(problem, &plan(problem), &runner);
    assert_eq!(report["hints"][0]["kind"], "extra-output", "{report}");
    assert_eq!(report["mistakes"], json!([mistake[0].name]), "{report}");
}

fn own_problem(code: &str) -> Arc<Problem> {
    let file = Source::new("own.sim", format!("problem \"own\"\n{code}"));
    Problem::open(&file, None, &Default::default(), &mut Vec::new()).ok().unwrap()
}

/// What shrinking makes of an input, for a solution that is wrong wherever its numbers are such.
fn shrunk(problem: &Arc<Problem>, input: &str, is_wrong: fn(&[i64]) -> bool) -> String {
    let runner = InMemory::new(|input: &str| {
        let numbers = Vec::from_iter(input.split_whitespace().map(|it| it.parse().unwrap()));
        if is_wrong(&numbers) { Some("wrong".into()) } else { answer(problem, &[], input) }
    });
    let interrupt = &Interrupt::default();
    let mut trials = Trials::new(&runner, problem.terms, &(), interrupt);
    let input = Input::read(problem, input, Strictness::Judge).unwrap();
    let mut failure = trials.find([input], Trial::fails).unwrap().unwrap();
    shrink::by_running(&mut trials, &mut plan(problem), &mut failure).unwrap();
    failure.input.text()
}

#[test]
fn large_values_that_fail_only_together_are_lowered_together() {
    let problem =
        own_problem("input { xs[3] in 1..=1_000_000; y in 1..=1_000_000 }\ngame { answer y }");
    let is_wrong = |it: &[i64]| it[0] < it[1] && it[1] < it[2] && it[2] == it[3];
    assert_eq!(shrunk(&problem, "700001 800002 900003\n900003\n", is_wrong), "1 2 3\n3\n");
}

#[test]
fn shrinking_starts_again_where_no_edit_of_the_first_failure_fails() {
    let problem = own_problem("input { n in 1..=20; xs[n] in 1..=5000 }\ngame { answer n }");
    let is_wrong = |it: &[i64]| {
        it == [5, 1828, 1828, 1828, 1828, 1828] || ((2..=4).contains(&it[0]) && !it.contains(&1828))
    };
    assert_eq!(
        shrunk(&problem, "5\n1828 1828 1828 1828 1828\n", is_wrong).lines().next(),
        Some("2")
    );
}

#[test]
fn of_two_mistakes_that_no_input_has_told_apart_neither_is_named() {
    const CODE: &str = r#"input { n in 1..=1_000_000 }
        game { answer twice() }
        rule twice() "it is doubled" {
          2 * n
          mistake "one" "1 is added" { 2 * n + 1 }
          mistake "other" "1 is added, but for a rare number" { 2 * n + int(n * n % 999_983 != RARE) }
        }"#;
    let named = |code: &str| {
        let problem = own_problem(code);
        let runner = InMemory::new(|input| answer(&problem, &problem.mistakes()[1..], input));
        report(&problem, &plan(&problem), &runner)["mistakes"].clone()
    };
    let rare = CODE.replace("RARE", &(654_321_i64.pow(2) % 999_983).to_string());
    assert_eq!(named(&rare), json!([]));
    let example =
        format!("{rare}\ntest \"rare\" {{ given {{ 654321 }}; expect result == 1308642 }}");
    assert_eq!(named(&example), json!(["other"]));
}
