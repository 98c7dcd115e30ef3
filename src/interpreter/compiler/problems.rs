//! A problem's file as a whole.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::block_values::Goal;
use super::body::{Body, push_indexed};
use super::expressions::site;
use super::{Compiler, Options, Program, defined_twice};
use crate::interpreter::builtins::{PICTURE, UNANSWERED};
use crate::interpreter::code::Op;
use crate::interpreter::context::Host;
use crate::interpreter::problem::{Entries, FunctionCode, Rulebook};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Block, Expr, ProblemPart, Statement, Word};

/// `code` is the file without its header and its tests. Warnings are left with the host.
pub fn compile_problem(
    code: &[&Statement],
    header: Span,
    options: &Options,
    host: &mut Host,
) -> Result<Rulebook, Vec<Diagnostic>> {
    let (mut program, mut statics) = (Program::default(), Vec::new());
    let mut compiler = Compiler::new(code, options, &mut program, &mut statics, host);
    compiler.is_problem = true;
    compiler.declare_functions();

    for example in code.iter().filter(|it| matches!(it.part(), Some(ProblemPart::Example { .. }))) {
        compiler.misplaced_part("example", example.span);
    }
    let lines = match compiler.only_part("input", Some(header)) {
        Some(ProblemPart::Input(lines)) => &lines.items[..],
        _ => &[],
    };
    let schema = compiler.schema(lines);
    let inputs = compiler.program.variables.len();
    let set_up = compiler.part("", |compiler| {
        let plain = code.iter().filter(|it| it.part().is_none() && it.function().is_none());
        plain.for_each(|statement| compiler.statement(statement));
    });
    compiler.problem_functions();
    let (rules, mistakes) = compiler.rules_and_mistakes();
    let game = match compiler.only_part("game", None) {
        Some(ProblemPart::Game(body)) => Some(compiler.game(body)),
        _ => None,
    };
    let picture = match compiler.only_part("picture", None) {
        Some(ProblemPart::Picture { size, body }) => Some(compiler.picture(size, body)),
        _ => None,
    };
    let observations = compiler.observations();
    compiler.check_answers(header);
    compiler.errors.sort_by_key(Diagnostic::span);
    compiler.conclude(0, &mut [])?;

    let addresses = program.variables.into_iter().map(|(name, (at, _))| (name, at.address(0)));
    let mut variables = Vec::from_iter(addresses);
    variables.sort_by_key(|(_, address)| *address);
    let signatures = program.signatures.into_iter();
    let mut functions = Vec::from_iter(signatures.map(|(name, it)| FunctionCode {
        name,
        index: it.index,
        parameters: it.parameters,
    }));
    functions.sort_by_key(|function| function.index);
    let entries =
        Entries { inputs, set_up, game, picture, observations, functions, rules, mistakes };
    Ok(Rulebook::new(program.functions, statics, variables, schema, host, entries))
}

impl<'c> Compiler<'c> {
    /// `needed_by` is the header, if a problem must have this part.
    fn only_part(&mut self, keyword: &str, needed_by: Option<Span>) -> Option<&'c ProblemPart> {
        let mut found = self.script.iter().filter_map(|statement| {
            let part = statement.part().filter(|part| part.keyword() == keyword)?;
            Some((part, statement.span.part(0..keyword.len())))
        });
        let (first, again) = (found.next(), found.next());
        if let (Some((_, first)), Some((_, span))) = (first, again) {
            let error = defined_twice("part", &Word { text: keyword.into(), span }, first);
            self.report(error.help(message!(part_twice_help)));
        }
        if let (None, Some(header)) = (first, needed_by) {
            self.report_at("bad-problem", message!(missing_input), header);
        }
        first.map(|(part, _)| part)
    }

    /// Compiles code that is no function's, and gives its index among the functions.
    pub(super) fn part(&mut self, part: &'static str, write: impl FnOnce(&mut Self)) -> u32 {
        let outer = std::mem::replace(&mut self.body, Body { part, ..Body::default() });
        write(self);
        let chunk = self.finish(outer);
        push_indexed(&mut self.program.functions, Rc::new(chunk))
    }

    /// The names in some code, and all that are `reached_from` them.
    pub(super) fn names_behind<'n>(
        &self,
        code: impl IntoIterator<Item = &'n Statement>,
    ) -> FxHashSet<&'n str>
    where
        'c: 'n,
    {
        let mut names = Vec::new();
        code.into_iter()
            .for_each(|statement| statement.for_each_name(&mut |name, _| names.push(name)));
        self.reached_from(names)
    }

    /// These names, and all that the functions among them name, at any depth.
    pub(super) fn reached_from<'n>(&self, mut names: Vec<&'n str>) -> FxHashSet<&'n str>
    where
        'c: 'n,
    {
        let (script, mut reached) = (self.script, FxHashSet::default());
        while let Some(name) = names.pop() {
            if reached.insert(name) && self.program.signatures.contains_key(name) {
                let is_it =
                    |it: &&&Statement| it.function().is_some_and(|own| *own.name.text == *name);
                for function in script.iter().filter(is_it) {
                    function.for_each_name(&mut |name, _| names.push(name));
                }
            }
        }
        reached
    }

    /// Those that only the `aim`s use may use chance.
    fn problem_functions(&mut self) {
        let roots = self.script.iter().copied().filter(|statement| statement.function().is_none());
        let (aims, others): (Vec<_>, Vec<_>) =
            roots.partition(|statement| matches!(statement.part(), Some(ProblemPart::Aim { .. })));
        let mut of_aims = self.names_behind(aims);
        if !of_aims.is_empty() {
            of_aims = &of_aims - &self.names_behind(others);
        }
        for function in self.script.iter().filter_map(|statement| statement.function()) {
            self.may_use_chance = of_aims.contains(&*function.name.text);
            self.function(function);
        }
        self.may_use_chance = false;
    }

    fn observations(&mut self) -> Vec<(String, u32)> {
        let (mut observations, mut named) = (Vec::new(), FxHashMap::default());
        for part in self.script.iter().filter_map(|statement| statement.part()) {
            let ProblemPart::Observation { words, value } = part else { continue };
            let (sentence, span) = (self.sentence(words), words.span);
            if let Some(first) = named.insert(sentence.clone(), span) {
                self.report(defined_twice(
                    "observation",
                    &Word { text: sentence.as_str().into(), span },
                    first,
                ));
            }
            observations.push((sentence, self.part("observe", |it| it.give(value, Goal::Return))));
        }
        observations
    }

    fn check_answers(&mut self, header: Span) {
        let mut answers = self.output.is_used;
        self.script
            .iter()
            .for_each(|it| it.for_each_name(&mut |name, _| answers |= name == "answer"));
        let part = |wanted: &[&str]| {
            let mut parts =
                self.script.iter().filter_map(|it| Some((it.span, it.part()?.keyword())));
            parts
                .find(|(_, keyword)| wanted.contains(keyword))
                .map(|(span, it)| span.part(0..it.len()))
        };
        match (part(&["game"]), part(&["rule", "mistake"])) {
            (Some(game), _) if !answers => {
                let error = Diagnostic::error("no-answer", message!(never_answers)).at(game);
                self.report(error.help(message!(answer_everywhere_help)))
            }
            (None, Some(_)) => self.report_at("bad-problem", message!(missing_game), header),
            _ => {}
        }
        for span in std::mem::take(&mut self.output.bare_answers) {
            if !self.output.is_used {
                self.report_at("no-answer", message!(bare_answer), span);
            }
        }
    }

    fn game(&mut self, body: &Block) -> u32 {
        self.part("game", |compiler| {
            compiler.block(body);
            let (length, to) = (body.span.bytes().len(), compiler.temporary());
            let end = body.span.part(length - 1..length);
            match compiler.output.is_used {
                true => compiler.answer_with_output(end),
                false => compiler.builtin(&UNANSWERED, end, &[], to),
            }
        })
    }

    fn picture(&mut self, size: &[Expr; 2], body: &Block) -> u32 {
        self.part("picture", |compiler| {
            let (to, arguments) = (compiler.temporary(), compiler.run_of(size));
            let site = site(size[0].span.through(size[1].span), size);
            compiler.emit(Op::Builtin { to, builtin: &PICTURE, arguments }, site);
            compiler.block(body);
        })
    }
}
