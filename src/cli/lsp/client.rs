//! What the editor has said that it can show. What it has not said, it cannot.

use lsp_types::{CompletionItemKind, Documentation, MarkupContent, MarkupKind, SymbolKind};
use serde::Serialize;
use serde_json::{Value, json};

use super::markdown::plain_text;
use crate::cli::locale;
use crate::ide;
use crate::message::Locale;

#[derive(Clone, Default)]
pub struct Client {
    pub locale: Locale,
    pub hover: TextFormat,
    pub completion_docs: TextFormat,
    pub signature_docs: TextFormat,
    completion_kinds: Value,
    symbol_kinds: Value,
    pub label_offsets: bool,
    /// Whether each signature may have an active parameter of its own.
    pub active_parameters: bool,
    pub nested_symbols: bool,
    /// Whether a code action may be more than a command.
    pub action_literals: bool,
    pub preferred_actions: bool,
    pub applies_edits: bool,
    pub related_information: bool,
    pub prepares_renames: bool,
    /// Whether it shows what a command gives back.
    pub shows_results: bool,
}

#[derive(Clone, Copy, Default)]
pub enum TextFormat {
    #[default]
    Plain,
    Markdown,
}

impl Client {
    /// From the parameters of `initialize`. Each is read alone, so that an odd one spoils no other.
    pub fn of(params: &Value) -> Self {
        let document = &params["capabilities"]["textDocument"];
        let (completion, actions) = (&document["completion"], &document["codeAction"]);
        let item = &completion["completionItem"];
        let signature = &document["signatureHelp"]["signatureInformation"];
        let own = params["locale"].as_str().map(Locale::of_tag);
        Self {
            locale: locale::given().or(own).unwrap_or_else(locale::of_reader),
            hover: TextFormat::first_of(&document["hover"]["contentFormat"]),
            completion_docs: TextFormat::first_of(&item["documentationFormat"]),
            signature_docs: TextFormat::first_of(&signature["documentationFormat"]),
            completion_kinds: completion["completionItemKind"]["valueSet"].clone(),
            symbol_kinds: document["documentSymbol"]["symbolKind"]["valueSet"].clone(),
            label_offsets: signature["parameterInformation"]["labelOffsetSupport"] == true,
            active_parameters: signature["activeParameterSupport"] == true,
            nested_symbols: document["documentSymbol"]["hierarchicalDocumentSymbolSupport"] == true,
            action_literals: actions["codeActionLiteralSupport"].is_object(),
            preferred_actions: actions["isPreferredSupport"] == true,
            applies_edits: params["capabilities"]["workspace"]["applyEdit"] == true,
            related_information: document["publishDiagnostics"]["relatedInformation"] == true,
            prepares_renames: document["rename"]["prepareSupport"] == true,
            shows_results: params["initializationOptions"]["showsResults"] == true,
        }
    }

    /// An editor that does not list a newer kind gets one from the protocol's first version.
    pub fn completion_kind(&self, kind: ide::CompletionKind) -> CompletionItemKind {
        use {CompletionItemKind as To, ide::CompletionKind as From};
        let newer = |kind| if lists(&self.completion_kinds, kind) { kind } else { To::VALUE };
        match kind {
            From::Keyword => To::KEYWORD,
            From::Variable => To::VARIABLE,
            From::Constant => newer(To::CONSTANT),
            From::Function => To::FUNCTION,
            From::Field => To::FIELD,
            From::Setting => To::PROPERTY,
            From::Problem => To::MODULE,
            From::Rule => To::METHOD,
            From::Mistake => newer(To::ENUM_MEMBER),
        }
    }

    /// The same for a symbol.
    pub fn symbol_kind(&self, kind: ide::SymbolKind) -> SymbolKind {
        use {SymbolKind as To, ide::SymbolKind as From};
        let newer = |kind, older| if lists(&self.symbol_kinds, kind) { kind } else { older };
        match kind {
            From::Variable => To::VARIABLE,
            From::Function => To::FUNCTION,
            From::Test => newer(To::EVENT, To::FUNCTION),
            From::Rule => To::METHOD,
            From::Mistake => newer(To::ENUM_MEMBER, To::CONSTANT),
            From::Aim => newer(To::KEY, To::PROPERTY),
            From::Section => To::MODULE,
        }
    }
}

fn lists(kinds: &Value, kind: impl Serialize) -> bool {
    kinds.as_array().is_some_and(|kinds| kinds.contains(&json!(kind)))
}

impl TextFormat {
    /// The editor lists its formats by preference.
    fn first_of(formats: &Value) -> Self {
        let known = formats.as_array().into_iter().flatten().find_map(|it| match it.as_str()? {
            "markdown" => Some(Self::Markdown),
            "plaintext" => Some(Self::Plain),
            _ => None,
        });
        known.unwrap_or_default()
    }

    pub fn content(self, markdown: String) -> MarkupContent {
        let (kind, value) = match self {
            Self::Markdown => (MarkupKind::Markdown, markdown),
            Self::Plain => (MarkupKind::PlainText, plain_text(&markdown)),
        };
        MarkupContent { kind, value }
    }

    pub fn documentation(self, markdown: String) -> Documentation {
        match self {
            Self::Markdown => Documentation::MarkupContent(self.content(markdown)),
            Self::Plain => Documentation::String(plain_text(&markdown)),
        }
    }
}
