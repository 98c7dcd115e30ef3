//! Turns Markdown into plain text, for an editor that cannot render it.

use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

pub fn plain_text(markdown: &str) -> String {
    let (mut text, mut is_first_cell) = (String::new(), true);
    // The manual's reference, which alone has such blocks, is English.
    let prints = message!(manual_prints).english() + "\n";
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        text += match &event {
            Event::Text(words) | Event::Code(words) | Event::InlineHtml(words) => words,
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) if &**info == "output" => {
                &prints
            }
            Event::Start(Tag::Item) => "- ",
            Event::Start(Tag::TableCell) if !std::mem::take(&mut is_first_cell) => "  —  ",
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                is_first_cell = true;
                "\n"
            }
            Event::End(TagEnd::Paragraph | TagEnd::Heading(_)) => "\n\n",
            Event::End(TagEnd::CodeBlock | TagEnd::Item | TagEnd::List(_) | TagEnd::Table)
            | Event::SoftBreak
            | Event::HardBreak => "\n",
            _ => "",
        };
    }
    text.trim_end().to_owned()
}
