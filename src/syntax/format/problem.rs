use super::Formatter;
use crate::syntax::ast::*;

impl Formatter<'_> {
    pub(super) fn problem_part(&mut self, part: &ProblemPart) {
        self.layout.write(part.keyword());
        match part {
            ProblemPart::Input(lines) => {
                self.braces(lines, |line| line.span, |it, line| it.input_line("", line))
            }
            ProblemPart::Limits(settings) => self.settings(settings),
            ProblemPart::Game(body) => self.block(body),
            ProblemPart::Picture { size: [rows, cols], body } => {
                self.expr(" ", rows);
                // Without its comma, a sign would join the two.
                let has_comma = self.text[rows.span.end()..cols.span.start()].contains(',');
                self.headed(if has_comma { ", " } else { " " }, cols, body);
            }
            ProblemPart::Rule { function, sentence } => {
                self.copy(" ", function.name.span);
                self.list(function.parameters.span, &function.parameters.items, Self::pattern);
                self.headed(" ", sentence, &function.body);
            }
            ProblemPart::Observation { words, value } => {
                self.expr(" ", words);
                self.expr(" ", value);
            }
            ProblemPart::Mistake { name, rule, sentence, timing, body } => {
                self.expr(" ", name);
                rule.iter().for_each(|rule| self.copy(" ", rule.span));
                self.expr(" ", sentence);
                self.layout.write(match timing {
                    None => "",
                    Some(Timing::Before) => " before",
                    Some(Timing::After) => " after",
                });
                self.block(body);
            }
            ProblemPart::Example { lines, answer } => {
                self.raw_lines(lines);
                self.expr(" gives ", answer);
            }
            ProblemPart::Aim { name, fields } => {
                self.expr(" ", name);
                self.braces(fields, |field| field.name.span, Self::narrowing);
            }
        }
    }

    fn narrowing(&mut self, Narrowing { name, value, is_built }: &Narrowing) {
        self.copy("", name.span);
        self.expr(if *is_built { " = " } else { " in " }, value);
    }

    fn input_line(&mut self, glue: &str, line: &InputLine) {
        self.join(glue, line.span.start());
        // What goes on in another line is indented.
        let outer = std::mem::replace(&mut self.depth, self.layout.depth() + 1);
        match &line.kind {
            InputLineKind::Fields(fields) => self.joined(["", ", "], fields, Self::input_field),
            InputLineKind::Implied(field) => self.input_field("some ", field),
            InputLineKind::Statement(statement) => self.statement(statement),
        }
        self.depth = outer;
    }

    fn input_field(&mut self, glue: &str, field: &InputField) {
        let InputField { name, sizes, content, clauses, .. } = field;
        self.copy(glue, name.span);
        if let Some(sizes) = sizes {
            self.enclosed(sizes.span, &sizes.items, Self::expr);
        }
        match content {
            Content::Domain(domain) => self.expr(" in ", domain),
            Content::Members(members) => {
                self.layout.write(" ");
                self.brackets(members.span, false, " ", |formatter| {
                    formatter.joined([" ", ", "], &members.items, Self::input_line)
                });
            }
        }
        for (span, clause) in clauses {
            self.join(" ", span.start());
            match clause {
                InputClause::Distinct(names) | InputClause::Rising(names) => {
                    let is_rising = matches!(clause, InputClause::Rising(_));
                    self.layout.write(if is_rising { "rising" } else { "distinct" });
                    self.joined([" ", ", "], names, |it, glue, name| it.copy(glue, name.span));
                }
                InputClause::Inline => self.layout.write("inline"),
                InputClause::Reaching(range) => self.expr("reaching ", range),
                InputClause::Once(values) => self.expr("with one ", values),
                InputClause::Pinned { value, places } => {
                    self.expr("with ", value);
                    self.expr(" on ", places);
                }
            }
            self.cursor = span.end();
        }
    }
}
