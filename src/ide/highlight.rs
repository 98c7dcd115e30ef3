//! Which colour each token takes.

use crate::interpreter::{function_names, is_statement, value_names};
use crate::syntax::ast::Literal;
use crate::syntax::{KEYWORDS, Token, tokens};

#[derive(Clone, Copy)]
pub enum Highlight {
    Comment,
    String,
    Literal,
    Keyword,
    Statement,
    BuiltIn,
    Plain,
}

/// The whole text, piece by piece.
pub fn highlight(text: &str) -> impl Iterator<Item = (Highlight, &str)> {
    tokens(text).map(|(token, bytes)| (classify(token, &text[bytes.clone()]), &text[bytes]))
}

fn classify(token: Token, text: &str) -> Highlight {
    let is_built_in = || value_names().chain(function_names()).any(|name| name == text);
    match token {
        Token::Comment => Highlight::Comment,
        Token::Text => Highlight::String,
        Token::Number => Highlight::Literal,
        Token::Word if Literal::spelt(text).is_some() => Highlight::Literal,
        // These are keywords only before a block, so they are not reserved ones.
        Token::Word if KEYWORDS.contains(&text) || matches!(text, "loop" | "match" | "case") => {
            Highlight::Keyword
        }
        Token::Word if is_statement(text) || text == "given" => Highlight::Statement,
        Token::Word if is_built_in() => Highlight::BuiltIn,
        Token::Word | Token::Symbol(_) => Highlight::Plain,
    }
}
