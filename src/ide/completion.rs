//! What may be written at the cursor. The line is half typed, so this goes by its tokens.

use std::collections::BTreeSet;
use std::ops::Range;

use self::CompletionKind as Kind;
use super::hover::about_declaration;
use super::index::{NameIndex, non_space_tokens};
use super::workspace::{Cursor, Workspace};
use crate::catalog::Listing;
use crate::games::RULE_NAMES;
use crate::interpreter::{
    Sort, built_in_fields, function_names, function_usages, problem_statement_names,
    statement_names, statement_usages, value_names,
};
use crate::manual;
use crate::message::Message;
use crate::source::Source;
use crate::syntax::ast::{Expr, ExprKind, Function, ProblemPart, Statement};
use crate::syntax::{Piece, Token};

type Tokens = [(Token, Range<usize>)];

const STATEMENT_KEYWORDS: [&str; 14] = [
    "let", "fn", "return", "if", "else", "match", "case", "while", "for", "repeat", "loop",
    "break", "continue", "given",
];
const PROBLEM_KEYWORDS: [&str; 10] =
    ["cases", "limits", "input", "game", "rule", "mistake", "example", "picture", "observe", "aim"];
const CLAUSES: [&str; 5] = ["distinct", "rising", "with", "inline", "reaching"];
const VALUE_KEYWORDS: [&str; 10] =
    ["and", "or", "not", "in", "if", "else", "match", "for", "true", "false"];

#[derive(Clone)]
pub struct Completion {
    pub label: String,
    pub kind: CompletionKind,
    pub detail: Option<Message>,
    /// Markdown.
    pub about: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum CompletionKind {
    Keyword,
    Variable,
    Constant,
    Function,
    Field,
    /// What a script's `rules` sets.
    Setting,
    Problem,
    Rule,
    Mistake,
}

/// What may replace the text from a start up to the cursor, and that start.
pub fn complete(cursor: &Cursor) -> Option<(usize, Vec<Completion>)> {
    let (index, offset) = (NameIndex::at(cursor), cursor.offset);
    let mut before = index.tokens_before(offset);
    let begun =
        before.pop_if(|(token, bytes)| bytes.end >= offset && !matches!(token, Token::Symbol(_)));
    let (start, mut items) = match begun {
        Some((Token::Text, bytes)) if !index.text()[bytes.start..offset][1..].ends_with('{') => {
            let is_inside = !index.text()[bytes.start + 1..offset].ends_with('"');
            (bytes.start + 1, if is_inside { in_string(&index, bytes.start) } else { Vec::new() })
        }
        Some((Token::Text, _)) => (offset, values(&index, &before)),
        Some((Token::Comment | Token::Number, _)) => return None,
        begun => {
            let start = begun.map_or(offset, |(_, bytes)| bytes.start);
            (start, in_code(&cursor.workspace, &index, &before))
        }
    };
    let mut seen = BTreeSet::new();
    items.retain(|item| seen.insert(item.label.clone()));
    Some((start, items))
}

fn item(label: &str, kind: Kind, detail: Option<Message>) -> Completion {
    Completion { label: label.to_owned(), kind, detail, about: None }
}

fn signature(index: &NameIndex, function: &Function) -> Option<Message> {
    Some(Message::verbatim(index.signature(function)))
}

fn built_in(word: &str, kind: Kind) -> Completion {
    let usages =
        if kind == Kind::Function { function_usages(word) } else { statement_usages(word) };
    let usage = usages.first().copied().map(Message::verbatim);
    Completion { about: manual::about(word), ..item(word, kind, usage) }
}

/// The texts of the last tokens, the nearest first.
fn backwards<'i>(index: &'i NameIndex, before: &'i Tokens) -> impl Iterator<Item = &'i str> {
    before.iter().rev().map(|(_, bytes)| &index.text()[bytes.clone()])
}

/// What a string names.
pub enum StringRole {
    Problem,
    Mistake,
    Other,
}

impl StringRole {
    /// Of the string that opens after this code.
    pub fn after(code: &str) -> Self {
        let mut words = Vec::from_iter(non_space_tokens(code).map(|(_, bytes)| &code[bytes]));
        if let [.., "load" | "given"] | [.., "load", "("] = words[..] {
            return Self::Problem;
        }
        while words.pop_if(|word| matches!(*word, "[" | ",") || word.starts_with('"')).is_some() {}
        if words.ends_with(&["mistake", "="]) { Self::Mistake } else { Self::Other }
    }
}

fn in_string(index: &NameIndex, quote: usize) -> Vec<Completion> {
    match StringRole::after(&index.text()[..quote]) {
        StringRole::Problem => {
            let names = Listing::all().flat_map(|it| it.names.iter().map(move |name| (name, it)));
            names.map(|(name, listing)| item(name, Kind::Problem, Some(listing.title()))).collect()
        }
        StringRole::Mistake => {
            let own = index.statements.iter().filter_map(|statement| match statement.part()? {
                ProblemPart::Mistake { name, sentence, .. } => {
                    let wrong = Message::verbatim(sentence.plain_text()?);
                    Some(item(name.plain_text()?, Kind::Mistake, Some(wrong)))
                }
                _ => None,
            });
            let known = index.problems().into_iter().flat_map(|it| it.problem().mistakes());
            let known = known.map(|it| item(&it.name, Kind::Mistake, Some(it.wrong.clone())));
            own.chain(known).collect()
        }
        StringRole::Other => Vec::new(),
    }
}

fn in_code(workspace: &Workspace, index: &NameIndex, before: &Tokens) -> Vec<Completion> {
    let keyword = |word| built_in(word, Kind::Keyword);
    match Vec::from_iter(backwards(index, before).take(2))[..] {
        [".", "state"] => variables_of_problems(workspace, index),
        [".", holder] if holder != "." => fields(index),
        ["let" | "fn" | "for" | "rule", ..] => Vec::new(),
        [sentence, name] if [sentence, name].iter().all(|it| it.starts_with('"')) => {
            ["before", "after"].map(keyword).into()
        }
        ["play", ..] => [keyword("until")].into_iter().chain(values(index, before)).collect(),
        [name, "mistake"] if name.starts_with('"') => {
            let parts = index.statements.iter().filter(|it| it.part().is_some());
            let rules = parts.filter_map(Statement::function);
            rules.map(|rule| item(&rule.name.text, Kind::Rule, signature(index, rule))).collect()
        }
        [] | ["\n" | ";" | "{", ..] if heading(index, before) == Some("rules") => {
            RULE_NAMES.map(|name| built_in(name, Kind::Setting)).into()
        }
        [] | ["\n" | ";" | "{", ..] => {
            let of_problems =
                problem_statement_names().chain(PROBLEM_KEYWORDS).filter(|_| index.is_problem());
            let header = index.statements.is_empty().then_some("problem");
            let words =
                statement_names().chain(STATEMENT_KEYWORDS).chain(of_problems).chain(header);
            values(index, before).into_iter().chain(words.map(keyword)).collect()
        }
        _ => {
            let clauses = CLAUSES.into_iter().filter(|_| heading(index, before) == Some("input"));
            let words = VALUE_KEYWORDS.into_iter().chain(clauses);
            values(index, before).into_iter().chain(words.map(keyword)).collect()
        }
    }
}

/// The word before the innermost brace that is open.
fn heading<'i>(index: &'i NameIndex, before: &'i Tokens) -> Option<&'i str> {
    let mut depth = 0;
    let mut outside = backwards(index, before).skip_while(|text| {
        depth += i32::from(*text == "}") - i32::from(*text == "{");
        depth >= 0
    });
    outside.nth(1)
}

fn fields(index: &NameIndex) -> Vec<Completion> {
    let mut names = Vec::from_iter(index.members().into_iter().map(|member| &*member.text));
    index.walk(|piece| {
        if let Piece::Expr(Expr { kind: ExprKind::Record(members), .. }) = piece {
            names.extend(members.iter().map(|(name, _)| &*name.text));
        }
    });
    names.into_iter().chain(built_in_fields()).map(|name| item(name, Kind::Field, None)).collect()
}

fn variables_of_problems(workspace: &Workspace, index: &NameIndex) -> Vec<Completion> {
    let files = index.problems().into_iter().filter_map(|listing| listing.file);
    let others = Vec::from_iter(files.map(|text| NameIndex::new(workspace, Source::new("", text))));
    let problems = others.iter().chain(index.is_problem().then_some(index));
    problems.flat_map(|problem| own_names(problem, |sort, _| sort == Sort::TopLevel)).collect()
}

fn own_names(index: &NameIndex, is_wanted: impl Fn(Sort, usize) -> bool) -> Vec<Completion> {
    let wanted = index.declarations().filter(|(_, it)| {
        (it.sort != Sort::Local || it.span.source == index.id)
            && is_wanted(it.sort, it.span.start())
    });
    let items = wanted.map(|(name, mention)| {
        let function = index.function(name).filter(|_| mention.sort == Sort::Function);
        let plain = match function {
            Some((_, function)) => item(name, Kind::Function, signature(index, function)),
            None => item(name, Kind::Variable, None),
        };
        Completion { about: Some(about_declaration(index, mention)), ..plain }
    });
    items.collect()
}

fn values(index: &NameIndex, before: &Tokens) -> Vec<Completion> {
    let visible = in_scope(before);
    let mut items = own_names(index, |sort, at| {
        sort != Sort::Local || visible.iter().any(|bytes| bytes.start == at)
    });
    items.extend(unparsed_names(index, &visible).map(|name| item(name, Kind::Variable, None)));
    items.extend(function_names().map(|name| built_in(name, Kind::Function)));
    items.extend(value_names().map(|name| built_in(name, Kind::Constant)));
    items
}

/// The tokens before the cursor that lie in no block that has ended, nor on the line that heads one.
fn in_scope(before: &Tokens) -> Vec<Range<usize>> {
    let (mut depth, mut is_header, mut visible) = (0, false, Vec::new());
    for (token, bytes) in before.iter().rev() {
        match token {
            Token::Symbol('}') => depth += 1,
            Token::Symbol('{') if depth > 0 => (depth, is_header) = (depth - 1, true),
            Token::Symbol('\n' | ';' | '{') if depth == 0 => {
                is_header = false;
                visible.push(bytes.clone());
            }
            _ if depth == 0 && !is_header => visible.push(bytes.clone()),
            _ => {}
        }
    }
    visible
}

/// Names that the index lacks: those declared in code that is broken or unfinished, and a mistake's
/// parameters, which are those of its rule.
fn unparsed_names<'i>(
    index: &'i NameIndex,
    visible: &'i [Range<usize>],
) -> impl Iterator<Item = &'i str> {
    let text = |bytes: &Range<usize>| &index.text()[bytes.clone()];
    let mut is_declaring = false;
    let declared = visible.iter().rev().map(text).filter(move |&word| {
        let is_name = is_declaring && word != "in" && word.starts_with(char::is_alphabetic);
        is_declaring = match word {
            "let" | "for" | "fn" | "rule" => true,
            "|" => !is_declaring,
            "in" | "=" | "{" | "\n" => false,
            _ => is_declaring,
        };
        is_name
    });
    let mistake = visible.windows(3).find(|it| text(&it[2]) == "mistake");
    let rule = mistake.and_then(|it| index.function(text(&it[0])));
    let parameters =
        rule.into_iter().flat_map(|(_, rule)| &rule.parameters.items).flat_map(|it| it.names());
    declared.chain(parameters.map(|name| &*name.text))
}
