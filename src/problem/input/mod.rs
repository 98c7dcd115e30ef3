//! One schema, four jobs: a problem's `input` reads, checks, makes up and shrinks its cases.
//!
//! All four are the same `walk` through the schema, which is supplied with values from a text, from
//! a `draft` or by the `generator`. A draft may be edited freely, since walking it again repairs it.
//! So nothing that is mutated or shrunk can be illegal.

mod annotated;
mod bias;
mod clauses;
mod columns;
mod cuts;
mod domain;
mod draft;
mod extents;
mod from_draft;
mod from_text;
mod generator;
mod implied;
mod mending;
mod mutation;
pub mod patterns;
pub mod shrinking;
mod walk;

pub use annotated::{AnnotatedText, Choices, Column, Role, ValueName};
pub use bias::Size;
use domain::Domain;
pub use draft::{Draft, Node, Weight, odd_cells, values_in, weight, write_spaced};
pub use extents::{End, Extent, Goal, extents};
pub use from_draft::{annotate, instantiate, text_of};
#[cfg(test)]
pub use from_text::read_with;
pub use from_text::{Format, line_formats};
pub use generator::{Generated, Generator, Strategy, UNMET, first_value, unmet};
pub use implied::read;
pub use mutation::mutated;
