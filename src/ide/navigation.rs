//! Definition, references and rename.
//!
//! A name may be used in any script that includes its file. `includers` gives the scripts that may.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use super::diagnostics::check;
use super::index::NameIndex;
use super::workspace::{Cursor, Edit, Location, Workspace};
use crate::interpreter::{Mention, Sort};
use crate::message::Message;
use crate::source::{Overlay, Source, SourceId, Span, line_around, quoted};
use crate::syntax::ast::{Expr, ExprKind};
use crate::syntax::{Piece, Token, parse, tokens};

/// Where a name is declared, or the start of the file that a string names.
pub fn definition(cursor: &Cursor) -> Option<Location> {
    let (index, offset) = (NameIndex::at(cursor), cursor.offset);
    if let Some(mention) = index.mention_at(offset) {
        return Some(Location::of(mention.declared, &index.sources));
    }
    let line = line_around(index.text(), offset);
    let text = &index.text()[line.clone()];
    let (_, bytes) = tokens(text)
        .find(|(token, bytes)| *token == Token::Text && bytes.contains(&(offset - line.start)))?;
    let path = index.source().resolve(text[bytes].trim_matches('"'));
    let file = Source { path: Some(path.clone()), ..Source::new("", "") };
    cursor.workspace.files.exists(&path).then(|| Location { source: Arc::new(file), bytes: 0..0 })
}

/// One name in one script that sees it.
struct Uses {
    index: NameIndex,
    mentions: Vec<Mention>,
}

fn uses(cursor: &Cursor, includers: impl FnOnce() -> Vec<Source>) -> Option<Vec<Uses>> {
    let (index, workspace) = (NameIndex::at(cursor), &cursor.workspace);
    let Mention { declared, sort, .. } = index.mention_at(cursor.offset)?;
    let home = &index.sources[declared.source];
    let others = if sort == Sort::Local { Vec::new() } else { includers() };
    let scripts = [home.clone(), index.source().clone()].into_iter().chain(others);
    let scripts = BTreeMap::from_iter(scripts.map(|it| (workspace.files.identity(&it), it)));
    let home = workspace.files.identity(home);
    let uses_in = |script| {
        let index = NameIndex::new(workspace, script);
        let is_declaration = |span: Span| {
            span.bytes() == declared.bytes()
                && workspace.files.identity(&index.sources[span.source]) == home
        };
        let own = index.mentions.iter().find(|it| is_declaration(it.span))?.declared;
        let mentions = index.mentions.iter().copied().filter(|it| it.declared == own).collect();
        Some(Uses { index, mentions })
    };
    Some(scripts.into_values().filter_map(uses_in).collect())
}

type ByFile<T> = Vec<(Arc<Source>, Vec<T>)>;

/// Edits by the identity of their file, each once and in order.
type Changes = BTreeMap<PathBuf, (Arc<Source>, Vec<Edit>)>;

/// Gathers an edit for each mention that `new_text` gives a text for.
fn changes(
    workspace: &Workspace,
    uses: &[Uses],
    new_text: impl Fn(&NameIndex, &Mention, &[Span]) -> Option<String>,
) -> Changes {
    let mut changes = Changes::new();
    for Uses { index, mentions } in uses {
        let shorthands = shorthand_fields(index);
        for in_file in mentions.chunk_by(|one, next| one.span.source == next.span.source) {
            let source = index.sources.share(in_file[0].span.source);
            let (_, edits) =
                changes.entry(workspace.files.identity(&source)).or_insert((source, Vec::new()));
            edits.extend(in_file.iter().filter_map(|mention| {
                let text = new_text(index, mention, &shorthands)?;
                Some(Edit { bytes: mention.span.bytes(), text })
            }));
            edits.sort_by_key(|edit| edit.bytes.start);
            edits.dedup();
        }
    }
    changes
}

/// Each file that mentions the name, with the places in it.
pub fn references(
    cursor: &Cursor,
    with_declaration: bool,
    includers: impl FnOnce() -> Vec<Source>,
) -> Option<ByFile<Range<usize>>> {
    let uses = uses(cursor, includers)?;
    let files = changes(&cursor.workspace, &uses, |_, mention, _| {
        (with_declaration || mention.span != mention.declared).then(String::new)
    });
    let places = |edits: Vec<Edit>| edits.into_iter().map(|edit| edit.bytes).collect();
    Some(files.into_values().map(|(source, edits)| (source, places(edits))).collect())
}

/// The name that a rename would change.
pub fn prepare_rename(cursor: &Cursor) -> Result<Range<usize>, Message> {
    let mention = NameIndex::at(cursor).mention_at(cursor.offset);
    Ok(mention.ok_or_else(|| message!(rename_not_own))?.span.bytes())
}

/// Each file with its edits. They are compiled, to see that no name comes to mean something else.
pub fn rename(
    cursor: &Cursor,
    name: &str,
    includers: impl FnOnce() -> Vec<Source>,
) -> Result<ByFile<Edit>, Message> {
    let is_word = tokens(name).map(|(token, _)| token).eq([Token::Word]);
    if !is_word || name == "_" || parse(&format!("let {name} = 0"), SourceId::UNLISTED).is_err() {
        return Err(message!(rename_bad_name, name = quoted(name)));
    }
    let uses = uses(cursor, includers).ok_or_else(|| message!(rename_not_own))?;
    uses.iter().try_for_each(Uses::check_all_are_known)?;
    let workspace = &cursor.workspace;
    let changes = changes(workspace, &uses, |index, mention, shorthands| {
        Some(match shorthands.contains(&mention.span) {
            true => format!("{}: {name}", index.sources.text(mention.span)),
            false => name.to_owned(),
        })
    });

    let texts = changes.values().map(|(source, edits)| Arc::new(edited(source, edits)));
    let files = Arc::new(Overlay::new(texts.collect(), Some(workspace.files.clone())));
    let after = Workspace { files, ..workspace.clone() };
    for Uses { index, .. } in &uses {
        let old = index.source();
        let edits = changes.get(&workspace.files.identity(old)).map_or(&[][..], |(_, edits)| edits);
        let new = edited(old, edits);
        if meanings(&NameIndex::new(&after, new.clone())) != meanings(index)
            || check(&after, new).0.len() > check(workspace, old.clone()).0.len()
        {
            return Err(message!(rename_name_in_use, name = quoted(name)));
        }
    }
    Ok(changes.into_values().collect())
}

impl Uses {
    fn check_all_are_known(&self) -> Result<(), Message> {
        let is_mentioned = |span| self.mentions.iter().any(|mention| mention.span == span);
        if !self.index.is_whole {
            return Err(message!(rename_has_errors, file = self.index.source().name));
        }
        let is_field = self.index.members().iter().any(|member| is_mentioned(member.span));
        if is_field { Err(message!(rename_field)) } else { Ok(()) }
    }
}

/// Where a name is also a field's, as in `{at}`.
fn shorthand_fields(index: &NameIndex) -> Vec<Span> {
    let mut spans = Vec::new();
    index.walk(|piece| {
        if let Piece::Expr(Expr { kind: ExprKind::Record(members), .. }) = piece {
            let shorthands = members.iter().filter(|(name, value)| name.span == value.span);
            spans.extend(shorthands.map(|(name, _)| name.span));
        }
    });
    spans
}

fn edited(source: &Source, edits: &[Edit]) -> Source {
    let mut source = source.clone();
    edits.iter().rev().for_each(|edit| source.text.replace_range(edit.bytes.clone(), &edit.text));
    source
}

/// For each mention, which one is its declaration.
fn meanings(index: &NameIndex) -> Vec<Option<usize>> {
    let position = |span| index.mentions.binary_search_by_key(&span, |it| it.span).ok();
    index.mentions.iter().map(|mention| position(mention.declared)).collect()
}
