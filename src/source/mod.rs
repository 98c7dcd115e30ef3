//! The user's text: reading it, pointing into it, and showing diagnostics on it.

mod compare;
mod diagnostic;
mod excerpt;
mod file;
mod files;
mod printable;
mod render;
mod sources;
mod span;
mod suggest;
mod words;

pub use compare::{is_same_output, same_lines, significant_lines};
pub use diagnostic::{Diagnostic, Status};
pub use file::{Kind, Source, is_script, legible, line_around, shown, unreadable};
pub use files::{Files, Overlay, without_dots};
pub use printable::{printable, printable_line, quoted, shell_word, shortened};
pub use render::render;
pub use sources::Sources;
pub use span::{SourceId, Span};
pub use suggest::closest;
pub use words::Words;
