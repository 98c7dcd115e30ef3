use unicode_width::UnicodeWidthStr;

use super::Formatter;
use crate::source::Words;
use crate::syntax::ast::*;

/// The statements whose arguments have commas between them.
const WITH_COMMAS: [&str; 7] =
    ["print", "expect", "tell", "answer", "output", "require", "caption"];

impl Formatter<'_> {
    pub(super) fn block(&mut self, block: &Block) {
        self.braces(block, |statement| statement.span, Self::statement);
    }

    pub(super) fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        self.cursor = statement.span.start();
        match &statement.kind {
            Let(declaration) => self.declaration("let ", " = ", declaration),
            Assign(assignment) => {
                self.expr("", &assignment.target);
                self.copy(" ", assignment.operator_span);
                self.expr(" ", &assignment.value);
            }
            Function(function) => {
                self.copy("fn ", function.name.span);
                self.list(function.parameters.span, &function.parameters.items, Self::pattern);
                self.block(&function.body);
            }
            Return(Some(value)) => self.expr("return ", value),
            Return(None) | Break | Continue => self.copy("", statement.span),
            If(conditional) => self.conditional(conditional),
            While(condition, body) => self.headed("while ", condition, body),
            PlayUntil(condition) => self.expr("play until ", condition),
            Repeat(count, body) => self.headed("repeat ", count, body),
            Test { name, body } => self.headed("test ", name, body),
            For(each, body) => {
                self.declaration("for ", " in ", each);
                self.block(body);
            }
            Loop(body) => {
                self.join("loop", body.span.start());
                self.block(body);
            }
            Drawing { word, rows } => {
                self.copy("", word.span);
                self.rows(rows);
            }
            Rules { word, settings } => {
                self.copy("", word.span);
                self.settings(settings);
            }
            Given { word, problem, lines } => {
                self.copy("", word.span);
                problem.iter().for_each(|problem| self.expr(" ", problem));
                self.raw_lines(lines);
            }
            Part(part) => self.problem_part(part),
            Action { word, arguments } => {
                self.copy("", word.span);
                let glue = if WITH_COMMAS.contains(&&*word.text) { ", " } else { " " };
                self.joined([" ", glue], arguments, Self::expr);
            }
            Batch { word, lines } => {
                self.copy("", word.span);
                self.braces(
                    lines,
                    |line| line[0].span,
                    |it, line| it.joined(["", " "], line, Self::expr),
                );
            }
            Expression(expr) => self.expr("", expr),
        }
    }

    pub(super) fn declaration(&mut self, keyword: &str, glue: &str, declaration: &Declaration) {
        self.pattern(keyword, &declaration.pattern);
        self.expr(glue, &declaration.value);
    }

    pub(super) fn settings(&mut self, settings: &Bracketed<Definition>) {
        let write = |formatter: &mut Self, setting: &Definition| {
            formatter.copy("", setting.name.span);
            formatter.expr(" = ", &setting.value);
        };
        self.braces(settings, |setting| setting.name.span, write);
    }

    pub(super) fn raw_lines(&mut self, lines: &Bracketed<Word>) {
        self.braces(lines, |line| line.span, |it, line| it.replace(line.span, &line.text));
    }

    pub(super) fn headed(&mut self, keyword: &str, header: &Expr, body: &Block) {
        self.expr(keyword, header);
        self.block(body);
    }

    pub(super) fn conditional(
        &mut self,
        whole @ Conditional { branches, otherwise, .. }: &Conditional,
    ) {
        if let Some(subject) = &whole.subject {
            return self.matching(subject, whole);
        }
        for (index, (tests, body)) in branches.iter().enumerate() {
            if index > 0 {
                self.else_before(tests[0].span.start(), "else ");
            }
            self.headed("if ", &tests[0], body);
        }
        if let Some(body) = otherwise {
            self.else_before(body.span.start(), "else");
            self.block(body);
        }
    }

    fn matching(
        &mut self,
        subject: &Subject,
        Conditional { branches, otherwise, .. }: &Conditional,
    ) {
        let cases = branches.iter().map(|(values, body)| (&values[..], body));
        let items = cases.chain(otherwise.iter().map(|body| (&[][..], body))).collect();
        self.expr("match ", &subject.value);
        self.braces(
            &Bracketed { items, span: subject.cases },
            |(values, body)| values.first().map_or(body.span, |first| first.span),
            |formatter, (values, body)| {
                formatter.layout.write(if values.is_empty() { "else" } else { "case " });
                formatter.joined(["", ", "], values, Self::expr);
                formatter.block(body);
            },
        );
    }

    /// `else` follows the closing brace, unless a comment stands between them.
    fn else_before(&mut self, offset: usize, word: &str) {
        if self.text[self.cursor..offset].contains('#') {
            self.new_line(offset);
        } else {
            self.layout.write(" ");
        }
        self.layout.write(word);
        self.cursor = offset;
    }

    /// Where rows have a line each, every column is right-aligned to its widest tile.
    fn rows(&mut self, rows: &Bracketed<Word>) {
        // What is too wide for a tile is no tile, and must not blow up every other row.
        let widest = if self.is_spread(rows.span) { 4 } else { 0 };
        let mut widths: Vec<usize> = Vec::new();
        for row in &rows.items {
            for (column, tile) in Words::new(&row.text).enumerate() {
                widths.resize(widths.len().max(column + 1), 0);
                widths[column] = widths[column].max(row.text[tile].width());
            }
        }
        let write = |formatter: &mut Self, row: &Word| {
            let mut line = String::new();
            for (column, tile) in Words::new(&row.text).enumerate() {
                let padding =
                    widths[column].min(widest).saturating_sub(row.text[tile.clone()].width());
                line.extend(std::iter::repeat_n(' ', padding + usize::from(column > 0)));
                line.push_str(&row.text[tile]);
            }
            formatter.replace(row.span, if line.is_empty() { &row.text } else { &line });
        };
        self.braces(rows, |row| row.span, write);
    }
}
