use anstyle::Style;

use crate::message::Locale;

/// Where a picture or a report is shown. Its room is counted in characters.
#[derive(Clone, Copy, Debug)]
pub struct Viewport {
    pub columns: usize,
    pub lines: usize,
    pub colour: bool,
    pub locale: Locale,
}

/// Off a terminal the size is fixed, so that saved output is the same everywhere.
impl Default for Viewport {
    fn default() -> Self {
        Self { columns: 120, lines: 58, colour: false, locale: Locale::English }
    }
}

impl Viewport {
    /// The text in a style, if there is colour.
    pub fn styled(self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}
