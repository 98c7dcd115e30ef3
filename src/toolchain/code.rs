//! A solution's source file.

use std::path::Path;

use super::Language;
use crate::reading::file_names;
use crate::reading::parsed::tokens::{Kind, Token};
use crate::reading::parsed::{Family, Parsed};
use crate::runner::{Edit, FileName, SourceFile};
use crate::source::{self, Diagnostic, legible, shown};
use crate::system::read_bytes;

/// The most bytes that a copy's name may have, which leaves room for a longer extension.
pub const LONGEST_NAME: usize = 200;

pub struct Code {
    pub name: String,
    /// What tools and stack traces call the copy that is built.
    pub name_of_copy: String,
    pub language: &'static Language,
    /// Bytes that were not UTF-8 are U+FFFD here.
    pub text: String,
    /// The file as it is, where that is not UTF-8.
    legacy: Option<Vec<u8>>,
    /// Its text then, as its author sees it.
    legible: Option<String>,
}

impl Code {
    pub fn open(path: &Path, language: &'static Language) -> Result<Self, Diagnostic> {
        let bytes = read_bytes(path, source::Kind::JudgeInput)?;
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        let (name, text) = (shown(path.file_name().unwrap_or_default()), text.into_owned());
        let legacy = is_malformed.then_some(bytes);
        let code = Self {
            name_of_copy: name.clone(),
            name,
            language,
            text,
            legible: legacy.as_deref().map(legible),
            legacy,
        };
        let plain = || format!("Main.{}", language.extensions[0]);
        let renamed =
            (language.rename)(&code).or_else(|| (code.name.len() > LONGEST_NAME).then(plain));
        Ok(Self { name_of_copy: renamed.unwrap_or(code.name_of_copy), ..code })
    }

    /// The text as its author sees it.
    pub fn legible_text(&self) -> &str {
        self.legible.as_ref().unwrap_or(&self.text)
    }

    pub fn to_source_file(&self) -> SourceFile {
        SourceFile { name: self.name.clone(), text: self.legible_text().to_owned() }
    }

    /// Its name without the extension.
    pub fn stem(&self) -> &str {
        Path::new(&self.name).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// What its tool is given.
    pub fn bytes(&self) -> &[u8] {
        self.legacy.as_deref().filter(|_| self.is_decoded_by_tool()).unwrap_or(self.text.as_bytes())
    }

    fn is_decoded_by_tool(&self) -> bool {
        match self.language.grammar.family {
            Family::C | Family::Cpp => true,
            Family::Python => declares_encoding(&self.text),
            _ => false,
        }
    }

    /// The error to give in place of any failure, if the tool may not see what the author wrote.
    pub fn encoding_error(&self) -> Option<Diagnostic> {
        self.legacy.as_ref()?;
        let is_at_risk = |token: &Token| match self.language.grammar.family {
            Family::C | Family::Cpp => token.kind != Kind::Literal,
            _ => !self.is_decoded_by_tool(),
        };
        let mut at_risk = self.tokens().into_iter().filter(is_at_risk);
        let line = at_risk.find(|token| token.text.contains(char::REPLACEMENT_CHARACTER))?.line;
        let message = message!(solution_not_utf8, file = self.name, line);
        Some(Diagnostic::error("not-utf-8", message).help(message!(solution_not_utf8_help)))
    }

    /// Of the text as its author sees it.
    pub fn parsed(&self) -> Parsed<'_> {
        Parsed::new(self.legible_text(), self.language.grammar)
    }

    pub fn edited(&self, edit: &Edit) -> Self {
        let text = edit.applied_to(self.legible_text());
        let (name, name_of_copy) = (self.name.clone(), self.name_of_copy.clone());
        Self { name, name_of_copy, text, legacy: None, legible: None, ..*self }
    }

    /// Of the text as its tool sees it.
    pub fn tokens(&self) -> Vec<Token<'_>> {
        Parsed::new(&self.text, self.language.grammar).tokens()
    }

    /// The files that a header or a module names, whose lines are not the solution's.
    pub fn file_names_as_neighbour(&self) -> impl Iterator<Item = FileName> + use<> {
        let names = file_names::in_source(&self.text, self.language.grammar);
        names.into_iter().map(|name| FileName::new(name.path, None))
    }

    pub fn has_word(&self, words: &[&str]) -> bool {
        self.tokens().iter().any(|token| words.contains(&token.text))
    }
}

/// Whether one of the first two lines is a comment such as `# coding: cp949` that names a legacy one.
fn declares_encoding(python: &str) -> bool {
    python.lines().take(2).map(str::to_lowercase).any(|line| {
        line.trim_start().starts_with('#')
            && (line.contains("coding:") || line.contains("coding="))
            && !line.contains("utf")
    })
}
