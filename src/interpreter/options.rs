use crate::source::Span;

#[derive(Default)]
pub struct Options {
    /// Whether a bare expression prints its value, as in the REPL.
    pub interactive: bool,
    /// Names of top-level variables, and the text to give them instead of their own value.
    pub overrides: Vec<(String, String)>,
    pub lists_references: bool,
    /// Whether to warn also of code that may be right, and of errors that running would find.
    pub is_wary: bool,
    /// Whether to parse past errors, and leave them with the host.
    pub recovers: bool,

    /// A statement, or a line of a block of arguments, after which the run is to end with `STOPPED`.
    pub stop_after: Option<Span>,
}
