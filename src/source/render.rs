//! The one place that turns a diagnostic into what the user sees.

use miette::{
    GraphicalReportHandler, GraphicalTheme, LabeledSpan, MietteDiagnostic, Report, Severity,
};
use unicode_width::UnicodeWidthStr;

use super::excerpt::Excerpt;
use super::{Diagnostic, Sources, Span, Status, printable, shortened};
use crate::message::Locale;

pub fn render(diagnostic: &Diagnostic, sources: &Sources, colour: bool, locale: Locale) -> String {
    let spans: Vec<Span> = diagnostic.labels.iter().map(|(span, _)| *span).collect();
    let excerpt = Excerpt::new(&diagnostic.all_sources(sources), &spans);
    let labels = diagnostic.labels.iter().enumerate().map(|(index, (span, text))| {
        let text = Some(printable(&locale.say(text))).filter(|text| !text.is_empty());
        match index {
            0 => LabeledSpan::new_primary_with_span(text, excerpt.place(*span)),
            _ => LabeledSpan::new_with_span(text, excerpt.place(*span)),
        }
    });
    let (severity, heading) = match diagnostic.status {
        Status::Success => (Severity::Warning, message!(heading_warning)),
        Status::Failed => (Severity::Error, message!(heading_failure)),
        Status::Error => (Severity::Error, message!(heading_error)),
    };
    let report = Report::new(MietteDiagnostic {
        message: printable(&locale.say(&diagnostic.message)),
        code: Some(format!("{}[{}]", locale.say(heading), diagnostic.code)),
        severity: Some(severity),
        help: None,
        url: None,
        labels: Some(labels.collect()),
    })
    .with_source_code(excerpt);

    let theme = if colour { GraphicalTheme::unicode() } else { GraphicalTheme::unicode_nocolor() };
    let help = diagnostic.help.as_ref().map(|help| {
        // miette would label it in English.
        let label = format!("  {} ", say!(locale, help_label));
        let lines =
            printable(&locale.say(help)).replace('\n', &format!("\n{:1$}", "", label.width()));
        format!("{}{lines}\n", theme.styles.help.style(label))
    });
    let mut text = String::new();
    GraphicalReportHandler::new_themed(theme)
        .with_wrap_lines(false)
        .with_links(false)
        .render_report(&mut text, report.as_ref())
        .expect("writing to a String cannot fail");
    // The heading belongs to the message, so the blank line between them goes.
    text.replacen("\n\n", "\n", 1)
        + &help.unwrap_or_default()
        + &diagnostic.exhibit.as_deref().map(|input| exhibit(input, locale)).unwrap_or_default()
}

fn exhibit(input: &str, locale: Locale) -> String {
    const MOST_LINES: usize = 30;
    let lines = input.lines().take(MOST_LINES).map(|line| shortened(line, 200));
    let more = input.lines().nth(MOST_LINES).map(|_| "…".to_owned());
    lines.chain(more).fold(format!("  {}\n", say!(locale, exhibit_heading)), |text, line| {
        text + "    " + &printable(&line) + "\n"
    })
}
