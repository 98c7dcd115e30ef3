//! A problem's rules, and the mistakes that take their places or add to them.

use std::mem::take;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::body::push_indexed;
use super::{Compiler, defined_twice};
use crate::games::Mistake;
use crate::interpreter::code::Op;
use crate::interpreter::problem::{MistakeCode, RuleCode};
use crate::source::{Diagnostic, Span, quoted};
use crate::syntax::ast::{
    Block, Expr, Function, ProblemPart, StatementKind, Timing, Word, is_plain_name,
};

impl Compiler<'_> {
    /// Each rule's body moves to an index of its own, which leaves the called one to be filled.
    pub(super) fn rules_and_mistakes(&mut self) -> (Vec<RuleCode>, Vec<MistakeCode>) {
        let (mut rules, mut by_name) = (Vec::new(), FxHashMap::default());
        for part in self.script.iter().filter_map(|statement| statement.part()) {
            if let ProblemPart::Rule { function, sentence } = part {
                let called = self.program.signatures[&function.name.text].index;
                let chunk = take(&mut self.program.functions[called as usize]);
                let (body, sentence) =
                    (push_indexed(&mut self.program.functions, chunk), self.sentence(sentence));
                self.program.rule_bodies.push((called, body));
                by_name.insert(&*function.name.text, (function, rules.len()));
                rules.push(RuleCode { sentence, called, body });
            }
        }
        let (mut mistakes, mut named) = (Vec::new(), FxHashMap::default());
        for part in self.script.iter().filter_map(|statement| statement.part()) {
            let ProblemPart::Mistake { name, rule, sentence, timing, body } = part else {
                continue;
            };
            let name = Word { text: self.mistake_name(name).into(), span: name.span };
            if let Some(first) = named.insert(name.text.clone(), name.span) {
                self.report(defined_twice("mistake", &name, first));
            }
            let Some(rule) = rule else {
                self.report_at("misplaced", message!(mistake_of_no_rule), name.span);
                continue;
            };
            let Some(&(function, position)) = by_name.get(&*rule.text) else {
                self.report_lazily(|it| it.unknown_rule(rule, by_name.keys().copied().collect()));
                continue;
            };
            let RuleCode { sentence: ref right, called: rule, body: right_body } = rules[position];
            let own = self.mistake(function, right_body, body);
            let body = timing.map_or(own, |timing| {
                self.with_addition(function, [right_body, own], timing, name.span)
            });
            self.program.rule_bodies.push((rule, body));
            let (wrong, right) = (self.sentence(sentence), right.clone());
            mistakes.push(MistakeCode { wrong, right, name, rule, body, own });
        }
        (rules, mistakes)
    }

    /// A function that gives its arguments to a rule and to an addition, and gives the rule's value.
    fn with_addition(
        &mut self,
        rule: &Function,
        [right, added]: [u32; 2],
        timing: Timing,
        span: Span,
    ) -> u32 {
        let order = if timing == Timing::Before { [added, right] } else { [right, added] };
        let (chunk, _) = self.function_chunk(&[], None, Vec::new(), |compiler| {
            let given = compiler.locals(rule.parameters.items.len());
            let (value, dropped) = (compiler.local(), compiler.local());
            for function in order {
                compiler.briefly(|compiler| {
                    let mut arguments = compiler.start_run();
                    for position in 0..given.count as usize {
                        let to = compiler.extend_run(&mut arguments);
                        compiler.emit(Op::Copy { to, from: given.at(position) }, [span]);
                    }
                    let to = if function == right { value } else { dropped };
                    compiler.emit(Op::Call { to, function, arguments, needs_value: false }, [span]);
                });
            }
            compiler.emit_return(value, span);
        });
        push_indexed(&mut self.program.functions, Rc::new(chunk))
    }

    /// Gives the index of this body, in which the rule's name calls the `right` one.
    fn mistake(&mut self, rule: &Function, right: u32, body: &Block) -> u32 {
        let Function { name, parameters, .. } = rule;
        let call_at = |compiler: &mut Self, index| {
            let signature =
                compiler.program.signatures.get_mut(&name.text).expect("it has been declared");
            std::mem::replace(&mut signature.index, index)
        };
        let called = call_at(self, right);
        let (chunk, _) = self.function_chunk(&parameters.items, None, Vec::new(), |compiler| {
            compiler.function_body(name, body)
        });
        call_at(self, called);
        push_indexed(&mut self.program.functions, Rc::new(chunk))
    }

    pub(super) fn sentence(&mut self, written: &Expr) -> String {
        let text = written.plain_text().filter(|text| !text.trim().is_empty());
        if text.is_none() {
            self.report_at("bad-problem", message!(bad_sentence), written.span);
        }
        crate::source::printable_line(text.unwrap_or_default())
    }

    fn mistake_name(&mut self, written: &Expr) -> String {
        let name = self.sentence(written);
        if name == Mistake::NONE || !(name.is_empty() || is_plain_name(&name)) {
            self.report_at(
                "bad-problem",
                message!(bad_mistake_name, name = quoted(&name)),
                written.span,
            );
        }
        name
    }

    fn unknown_rule(&self, rule: &Word, mut known: Vec<&str>) -> Diagnostic {
        known.sort_unstable();
        let is_function = self.script.iter().any(
            |it| matches!(&it.kind, StatementKind::Function(own) if own.name.text == rule.text),
        );
        let error =
            Diagnostic::error("unknown-name", message!(no_such_rule, name = quoted(&rule.text)))
                .label(rule.span, message!(not_a_rule_label));
        match is_function || known.is_empty() {
            true => error.help(message!(not_a_rule_help, name = rule.text)),
            false => error.choose_from(&rule.text, &known),
        }
    }
}
