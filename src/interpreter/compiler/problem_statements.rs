//! The statements of a problem's own code, and what that code may not use.

use super::Compiler;
use super::body::UNPATCHED;
use super::expressions::site;
use crate::interpreter::builtins::{self, Builtin, LAST_LINES, PROBLEM_STATEMENTS};
use crate::interpreter::code::{Op, Purpose, Register};
use crate::interpreter::values::{List, Value};
use crate::source::{Diagnostic, Span};
use crate::syntax::ast::{Bracketed, Expr, Word};

/// What is known of a problem's `output` statements.
#[derive(Default)]
pub(super) struct Output {
    /// A hidden variable that holds the lines so far.
    lines: Option<Register>,
    pub is_used: bool,
    /// Each `answer` that has no value, and so needs them.
    pub bare_answers: Vec<Span>,
}

impl Compiler<'_> {
    pub(super) fn problem_statement(&self, word: &str) -> Option<&'static Builtin> {
        builtins::find(&PROBLEM_STATEMENTS, word).filter(|_| self.is_problem)
    }

    pub(super) fn act_in_problem(
        &mut self,
        builtin: &'static Builtin,
        arguments: &[Expr],
        span: Span,
    ) {
        if !self.check_arity(builtin, span, arguments) {
            return;
        }
        let home =
            if matches!(builtin.name, "tell" | "answer" | "output") { "game" } else { "picture" };
        if builtin.name != "require" && !self.body.is_function && self.body.part != home {
            return self.misplaced(builtin.name, message!(place_part, part = home), span);
        }
        match builtin.name {
            "tell" => self.tell(builtin, arguments, span),
            "answer" => self.answer(builtin, arguments, span),
            "output" => {
                let (list, item) = (self.output_lines(span), self.temporary());
                self.output.is_used = true;
                self.briefly(|compiler| compiler.builtin(builtin, span, arguments, item));
                self.emit(Op::Push { list, item }, [span]);
            }
            "require" => {
                let skip = self.skip_unless(Purpose::ChecksGuarantees, span);
                let holds = self.jump_if(&arguments[0], true);
                let (to, words) = (self.temporary(), self.run_of(&arguments[1..]));
                self.emit(Op::Builtin { to, builtin, arguments: words }, [arguments[0].span]);
                self.patch(holds.into_iter().chain([skip]), self.here());
            }
            name => {
                if matches!(name, "paint" | "outline" | "fence" | "arrows") {
                    self.check_colour(arguments, span);
                }
                let to = self.temporary();
                self.builtin(builtin, span, arguments, to);
            }
        }
    }

    fn output_lines(&mut self, span: Span) -> Register {
        let known = self.output.lines;
        let lines =
            known.unwrap_or_else(|| self.made_constant(List::with_room(0).map(Value::from), span));
        *self.output.lines.insert(lines)
    }

    pub(super) fn answer_with_output(&mut self, span: Span) {
        let value = self.output_lines(span);
        self.emit(Op::Answer { value }, [span]);
    }

    fn answer(&mut self, line: &'static Builtin, written: &[Expr], span: Span) {
        if written.is_empty() {
            self.output.bare_answers.push(span);
            return self.answer_with_output(span);
        }
        let (value, mut arguments) = (self.temporary(), self.start_run());
        let (to, from) = (self.extend_run(&mut arguments), self.output_lines(span));
        self.emit(Op::Copy { to, from }, [span]);
        let to = self.extend_run(&mut arguments);
        match written {
            [only] => self.expression(only, to),
            several => self.briefly(|compiler| compiler.builtin(line, span, several, to)),
        }
        self.emit(Op::Builtin { to: value, builtin: &LAST_LINES, arguments }, [span]);
        self.emit(Op::Answer { value }, [span]);
    }

    fn skip_unless(&mut self, run: Purpose, span: Span) -> usize {
        self.emit_jump(Op::JumpUnless { run, target: UNPATCHED }, [span])
    }

    fn check_colour(&mut self, arguments: &[Expr], span: Span) {
        let written = arguments[1].plain_text().map(Value::text);
        if let Some(Err(fault)) = written.map(|colour| builtins::colour_named(&colour?)) {
            self.report_lazily(|compiler| compiler.located(fault, site(span, arguments)));
        }
    }

    /// The words are a function, which is called only for a move that somebody asks about.
    fn tell(&mut self, builtin: &'static Builtin, arguments: &[Expr], span: Span) {
        let mut takes = None;
        let mut look = |name, span| takes = takes.or((name == "take").then_some(span));
        arguments.iter().for_each(|argument| argument.for_each_name(&mut look));
        if let Some(take) = takes.filter(|_| !self.is_variable("take")) {
            self.report_at("misplaced", message!(take_in_tell), take);
        }
        let skip = self.skip_unless(Purpose::IsWatched, span);
        let words = self.temporary();
        self.closure(&Bracketed { items: Vec::new(), span }, arguments, span, words, |compiler| {
            let (from, run) = (compiler.temporary(), compiler.run_of(arguments));
            compiler.emit(Op::Builtin { to: from, builtin, arguments: run }, site(span, arguments));
            compiler.emit_return(from, span);
        });
        self.emit(Op::Tell { words }, [span]);
        self.patch([skip], self.here());
    }

    pub(super) fn check_suits(&mut self, builtin: &Builtin, span: Span) {
        if self.is_problem
            && !builtin.suits_problems()
            && !(self.may_use_chance && builtin.is_chance())
        {
            self.refuse_in_problem(builtin.name, span);
        }
    }

    pub(super) fn refuse_in_problem(&mut self, word: &str, span: Span) {
        let help = match word {
            "random" | "pick" | "shuffle" | "seed" => message!(chance_in_problem_help),
            _ if builtins::is_value(word) => message!(world_value_in_problem_help, word),
            _ => message!(world_in_problem_help),
        };
        self.report(
            Diagnostic::error("misplaced", message!(refused_in_problem, word))
                .label(span, message!(not_allowed_label))
                .help(help),
        );
    }

    pub(super) fn check_free_in_problem(&mut self, Word { text, span }: &Word) {
        if self.is_problem && matches!(&**text, "answer" | "tell" | "mark") {
            self.report_at("reserved-name", message!(reserved_in_problem, name = text), *span);
        }
    }

    pub(super) fn misplaced_part(&mut self, keyword: &str, statement: Span) {
        let message = match keyword {
            "example" => message!(misplaced_example),
            _ => message!(misplaced_part, keyword),
        };
        self.forbid("misplaced", message, statement.part(0..keyword.len()));
    }
}
