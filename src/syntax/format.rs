//! The one style of .sim.
//!
//! The formatter decides spacing, indentation and alignment. The writer decides where lines
//! break inside brackets, whether a block is on one line, and where blank lines go.
//!
//! Between two tokens of the tree the text holds only punctuation, keywords and comments, so
//! every comment is met by moving a cursor from each token to the next.

use unicode_width::UnicodeWidthStr;

use super::ast::*;
use super::layout::Layout;
use super::parse;
use crate::source::{Diagnostic, SourceId, Span, Words};

pub fn format(text: &str, source: SourceId) -> Result<String, Diagnostic> {
    let statements = parse(text, source).map_err(|error| error.diagnostic)?;
    let mut formatter =
        Formatter { text, cursor: 0, depth: 0, is_opening: false, layout: Layout::default() };
    for statement in &statements {
        formatter.new_line(statement.span.start());
        formatter.statement(statement);
    }
    formatter.comments(text.len());
    Ok(formatter.layout.finish())
}

struct Formatter<'t> {
    text: &'t str,
    /// All text before this offset has been dealt with.
    cursor: usize,
    /// The indentation of a line that starts now.
    depth: usize,
    /// Whether the last thing written was an opening bracket, which no blank line may follow.
    is_opening: bool,
    layout: Layout,
}

impl Formatter<'_> {
    /// Writes the comments between the cursor and an offset. Says if a blank line follows them.
    fn comments(&mut self, until: usize) -> bool {
        let mut line_ends = 0;
        for (index, line) in self.text[self.cursor..until].split('\n').enumerate() {
            line_ends += usize::from(index > 0);
            let Some(start) = line.find('#') else { continue };
            if line_ends > 0 || self.layout.is_at_start() {
                self.layout.start_line(self.depth, line_ends > 1 && !self.is_opening);
                self.is_opening = false;
            }
            self.layout.comment(&line[start..]);
            line_ends = 0;
        }
        self.cursor = until;
        line_ends > 1 && !self.is_opening
    }

    /// Starts the line of the token at this offset.
    fn new_line(&mut self, offset: usize) {
        let after_blank = self.comments(offset);
        self.layout.start_line(self.depth, after_blank);
        self.is_opening = false;
    }

    fn breaks_before(&self, offset: usize) -> bool {
        self.text[self.cursor..offset].contains('\n')
    }

    /// Writes `glue` before the token at this offset, unless the writer broke the line there.
    fn join(&mut self, glue: &str, offset: usize) {
        self.layout.write(if self.breaks_before(offset) { glue.trim_end() } else { glue });
        if self.breaks_before(offset) {
            self.new_line(offset);
        }
        self.cursor = offset;
        self.is_opening = false;
    }

    fn copy(&mut self, glue: &str, span: Span) {
        self.join(glue, span.start());
        self.layout.write(&self.text[span.bytes()]);
        self.cursor = span.end();
    }

    /// Writes brackets around `inside`. The closing one starts a line if `spread`, or if it did.
    fn brackets(
        &mut self,
        span: Span,
        spread: bool,
        padding: &str,
        inside: impl FnOnce(&mut Self),
    ) {
        let (outer, own) = (self.depth, self.layout.depth());
        self.copy("", span.part(0..1));
        self.depth = own + 1;
        self.is_opening = true;
        inside(self);
        let closer = span.end() - 1;
        if spread || self.breaks_before(closer) {
            self.comments(closer);
            self.layout.start_line(own, false);
        } else {
            self.layout.write(padding);
        }
        self.layout.write(&self.text[closer..span.end()]);
        (self.cursor, self.depth, self.is_opening) = (span.end(), outer, false);
    }

    fn is_spread(&self, span: Span) -> bool {
        self.text[span.bytes()].contains('\n')
    }

    /// Writes braces around items: a line each if the writer used more than one line.
    fn braces<T>(
        &mut self,
        block: &Bracketed<T>,
        start: impl Fn(&T) -> Span,
        mut write: impl FnMut(&mut Self, &T),
    ) {
        let spread = self.is_spread(block.span);
        self.layout.write(" ");
        self.brackets(block.span, spread, " ", |formatter| {
            for (index, item) in block.items.iter().enumerate() {
                match (spread, index) {
                    (true, _) => formatter.new_line(start(item).start()),
                    (false, 0) => formatter.layout.write(" "),
                    (false, _) => formatter.layout.write("; "),
                }
                write(formatter, item);
            }
        });
    }

    fn block(&mut self, block: &Block) {
        self.braces(block, |statement| statement.span, Self::statement);
    }

    fn statement(&mut self, statement: &Statement) {
        use StatementKind::*;
        self.cursor = statement.span.start();
        match &statement.kind {
            Let(definition) => self.definition("let ", definition),
            Assign(assignment) => {
                self.copy("", assignment.name.span);
                for (index, brackets) in &assignment.indices {
                    self.enclosed(*brackets, index);
                }
                self.copy(" ", assignment.operator_span);
                self.expr(" ", &assignment.value);
            }
            Function(function) => {
                self.copy("fn ", function.name.span);
                let parameters = &function.parameters;
                self.list(parameters.span, &parameters.items, |formatter, glue, word| {
                    formatter.copy(glue, word.span)
                });
                self.block(&function.body);
            }
            Return(Some(value)) => self.expr("return ", value),
            Return(None) | Break | Continue => self.copy("", statement.span),
            If { branches, otherwise } => self.conditional(branches, otherwise.as_ref()),
            While(condition, body) => self.headed("while ", condition, body),
            Repeat(count, body) => self.headed("repeat ", count, body),
            Test { name, body } => self.headed("test ", name, body),
            For(for_loop) => {
                self.copy("for ", for_loop.name.span);
                self.expr(" in ", &for_loop.first);
                if let Some(range) = &for_loop.range {
                    self.expr(if range.inclusive { "..=" } else { ".." }, &range.end);
                }
                self.block(&for_loop.body);
            }
            Drawing { word, rows } => {
                self.copy("", word.span);
                self.rows(rows);
            }
            Rules { word, settings } => {
                self.copy("", word.span);
                self.braces(
                    settings,
                    |setting| setting.name.span,
                    |formatter, setting| formatter.definition("", setting),
                );
            }
            Action { word, arguments } => {
                self.copy("", word.span);
                let glue = if matches!(&*word.text, "print" | "expect") { ", " } else { " " };
                self.arguments(" ", glue, arguments);
            }
            Batch { word, lines } => {
                self.copy("", word.span);
                self.braces(
                    lines,
                    |line| line[0].span,
                    |formatter, line| formatter.arguments("", " ", line),
                );
            }
            Expression(expr) => self.expr("", expr),
        }
    }

    fn definition(&mut self, glue: &str, definition: &Definition) {
        self.copy(glue, definition.name.span);
        self.expr(" = ", &definition.value);
    }

    fn headed(&mut self, keyword: &str, header: &Expr, body: &Block) {
        self.expr(keyword, header);
        self.block(body);
    }

    fn conditional(&mut self, branches: &[(Expr, Block)], otherwise: Option<&Block>) {
        for (index, (condition, body)) in branches.iter().enumerate() {
            if index > 0 {
                self.else_before(condition.span.start(), "else ");
            }
            self.headed("if ", condition, body);
        }
        if let Some(body) = otherwise {
            self.else_before(body.span.start(), "else");
            self.block(body);
        }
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

    fn arguments(&mut self, first_glue: &str, glue: &str, arguments: &[Expr]) {
        for (index, argument) in arguments.iter().enumerate() {
            self.expr(if index == 0 { first_glue } else { glue }, argument);
        }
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
        self.braces(
            rows,
            |row| row.span,
            |formatter, row| {
                let mut line = String::new();
                for (column, tile) in Words::new(&row.text).enumerate() {
                    let padding =
                        widths[column].min(widest).saturating_sub(row.text[tile.clone()].width());
                    line.extend(std::iter::repeat_n(' ', padding + usize::from(column > 0)));
                    line.push_str(&row.text[tile]);
                }
                formatter.layout.write(if line.is_empty() { &row.text } else { &line });
                formatter.cursor = row.span.end();
            },
        );
    }

    fn enclosed(&mut self, brackets: Span, inner: &Expr) {
        self.brackets(brackets, false, "", |formatter| formatter.expr("", inner));
    }

    /// Items between commas. A closing bracket on a line of its own gets a comma before it.
    fn list<T>(&mut self, span: Span, items: &[T], write: impl Fn(&mut Self, &str, &T)) {
        self.brackets(span, false, "", |formatter| {
            for (index, item) in items.iter().enumerate() {
                write(formatter, if index == 0 { "" } else { ", " }, item);
            }
            if !items.is_empty() && formatter.breaks_before(span.end() - 1) {
                formatter.layout.write(",");
            }
        });
    }

    fn expr(&mut self, glue: &str, expr: &Expr) {
        self.join(glue, expr.span.start());
        match &expr.kind {
            ExprKind::Name(_) | ExprKind::Text(_) => self.copy("", expr.span),
            ExprKind::Literal(_) => {
                let written = &self.text[expr.span.bytes()];
                Words::new(written).for_each(|part| self.layout.write(&written[part]));
                self.cursor = expr.span.end();
            }
            ExprKind::List(items) => self.list(expr.span, items, Self::expr),
            ExprKind::Call(call) => {
                self.copy("", call.name.span);
                self.list(call.arguments.span, &call.arguments.items, Self::expr);
            }
            ExprKind::Index(list, index) => {
                self.expr("", list);
                self.enclosed(expr.span.source.span(list.span.end()..expr.span.end()), index);
            }
            ExprKind::Field(record, name) => {
                self.expr("", record);
                self.copy(".", name.span);
            }
            ExprKind::Group(inner) => self.enclosed(expr.span, inner),
            ExprKind::Negate(inner) => self.expr("-", inner),
            ExprKind::Not(inner) => self.expr("not ", inner),
            ExprKind::Binary(binary) => {
                self.expr("", &binary.left);
                self.copy(" ", binary.operator_span);
                self.expr(" ", &binary.right);
            }
        }
    }
}
