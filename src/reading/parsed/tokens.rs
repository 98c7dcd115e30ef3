//! The leaves of a source's tree, in which a few words and names are looked up in the same way for
//! every language, even where the source does not compile.

use tree_sitter::Node;

use super::{Parsed, is, line};

const LITERALS: [&str; 9] = [
    "string",
    "string_literal",
    "raw_string_literal",
    "multiline_string_literal",
    "template_string",
    "text_block",
    "char_literal",
    "character_literal",
    "system_lib_string",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// With its quotes.
    Literal,
    Word,
    Other,
}

#[derive(Clone, Copy)]
pub struct Token<'c> {
    pub kind: Kind,
    pub text: &'c str,
    /// From 1.
    pub line: usize,
    /// Its first byte.
    pub start: usize,
}

/// A name as the source writes it, and its line.
pub type Named<'c> = (&'c str, usize);

impl<'c> Token<'c> {
    /// What stands between a literal's quotes, with its escapes as they are written.
    pub fn quoted(&self) -> Option<&'c str> {
        let bare = self.text.trim_start_matches(char::is_alphanumeric);
        (self.kind == Kind::Literal).then(|| bare.trim_matches(['"', '\'', '`']))
    }
}

impl<'c> Parsed<'c> {
    /// Without comments.
    pub fn tokens(&self) -> Vec<Token<'c>> {
        let (mut tokens, mut waiting) = (Vec::new(), vec![self.tree.root_node()]);
        while let Some(node) = waiting.pop() {
            if node.kind() == "preproc_arg" {
                // The grammar leaves the body of a macro as text.
                let body = self.text(node).split('#').next().unwrap_or_default();
                let inner = Parsed::new(body, self.grammar).tokens().into_iter();
                tokens.extend(inner.map(|it| Token {
                    line: it.line + line(node) - 1,
                    start: it.start + node.start_byte(),
                    ..it
                }));
            } else if node.child_count() == 0 || (node.is_named() && is(node, &LITERALS)) {
                tokens.extend(self.token(node));
            } else if !node.kind().contains("comment") {
                waiting.extend(Vec::from_iter(node.children(&mut node.walk())).into_iter().rev());
            }
        }
        tokens
    }

    fn token(&self, node: Node) -> Option<Token<'c>> {
        // `# include` is the word `include`.
        let text = self.text(node).trim_start_matches(['#', ' ', '\t']);
        let kind = match text
            .chars()
            .next()
            .filter(|it| !it.is_whitespace() && !node.kind().contains("comment"))?
        {
            _ if node.is_named() && is(node, &LITERALS) => Kind::Literal,
            first if first.is_alphanumeric() || matches!(first, '_' | '$') => Kind::Word,
            _ => Kind::Other,
        };
        Some(Token { kind, text, line: line(node), start: node.end_byte() - text.len() })
    }
}

/// The string that follows each of these words, as in `#include "a.h"` or `require("./a")`.
pub fn quoted_after<'c>(tokens: &[Token<'c>], words: &[&str]) -> Vec<Named<'c>> {
    let bare = Vec::from_iter(tokens.iter().filter(|token| token.text != "("));
    let pairs = bare.array_windows().filter(|[word, _]| words.contains(&word.text));
    pairs.filter_map(|[_, next]| Some((next.quoted()?, next.line))).collect()
}

pub fn words_after<'c>(tokens: &[Token<'c>], words: &[&str]) -> Vec<Named<'c>> {
    let pairs = tokens.array_windows().filter(|[word, _]| words.contains(&word.text));
    pairs.map(|[_, next]| (next.text, next.line)).collect()
}
