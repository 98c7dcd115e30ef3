use std::ops::{Deref, DerefMut};

use super::{Sources, Span};
use crate::message::Message;

/// How a piece of work ended, from best to worst.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Status {
    /// All went well. A robot's crash is an answer, so it is a success too.
    #[default]
    Success,
    /// A check failed, such as an `expect`.
    Failed,
    /// The work could not be done, such as for an error in a script or an input.
    Error,
}

impl Status {
    /// The exit code of the `tilesim` command: 0, 1 or 2.
    pub fn exit_code(self) -> u8 {
        self as u8
    }
}

/// Something to tell the user, as plain data. Its labels point at `Place`s, which are spans by
/// the time it is shown; code that sees no text uses places of its own.
#[derive(Clone, Debug)]
pub struct Diagnostic<Place = Span>(Box<Details<Place>>);

#[derive(Clone, Debug)]
pub struct Details<Place> {
    /// `Success` for a warning.
    pub status: Status,
    /// Stable across releases, and listed in the manual.
    pub code: &'static str,
    pub message: Message,
    /// The first label is on what is wrong, the others on what it conflicts with.
    pub labels: Vec<(Place, Message)>,
    pub help: Option<Message>,
    /// The edit that the help asks for, where it can be made as it stands.
    pub fix: Option<Fix<Place>>,
    /// A judge's input that shows it, where tilesim made that up.
    pub exhibit: Option<String>,
    /// The files of a problem that it points into, so that it can be shown anywhere.
    pub files: Sources,
}

/// New text for a place, in the source of the first label.
#[derive(Clone, Debug)]
pub struct Fix<Place = Span> {
    pub place: Place,
    pub text: String,
}

impl<Place> Diagnostic<Place> {
    /// Its help is the message's `.help` attribute, if that has one.
    #[cold]
    pub fn error(code: &'static str, message: Message) -> Self {
        Self(Box::new(Details {
            status: Status::Error,
            code,
            help: message.attribute(".help"),
            message,
            labels: Vec::new(),
            fix: None,
            exhibit: None,
            files: Sources::default(),
        }))
    }

    pub fn with_status(mut self, status: Status) -> Self {
        self.status = status;
        self
    }

    /// Labels a place with the message's `.label` attribute.
    pub fn at(self, place: Place) -> Self {
        let text = self.message.attribute(".label");
        debug_assert!(text.is_some(), "{:?} has no label", self.message);
        self.label(place, text.unwrap_or_default())
    }

    pub fn label(mut self, place: Place, text: Message) -> Self {
        self.labels.push((place, text));
        self
    }

    /// Given `None`, it keeps the help that it has.
    pub fn help(mut self, text: impl Into<Option<Message>>) -> Self {
        self.help = text.into().or(self.help.take());
        self
    }

    pub fn fix(mut self, place: Place, text: Option<String>) -> Self {
        self.fix = text.map(|text| Fix { place, text });
        self
    }

    /// Moves each label to another kind of place, dropping those that have none there.
    pub fn locate<To>(self, mut find: impl FnMut(Place) -> Option<To>) -> Diagnostic<To> {
        let Details { status, code, message, labels, help, fix, exhibit, files } = *self.0;
        let labels =
            labels.into_iter().filter_map(|(place, text)| Some((find(place)?, text))).collect();
        let fix = fix.and_then(|Fix { place, text }| Some(Fix { place: find(place)?, text }));
        Diagnostic(Box::new(Details { status, code, message, labels, help, fix, exhibit, files }))
    }

    /// For where the texts are not at hand. Only labels in a problem's file stay.
    pub fn unlabelled(self) -> Diagnostic
    where
        Place: Into<Option<Span>>,
    {
        let files = self.files.clone();
        self.locate(|place| place.into().filter(|span: &Span| files.has(span.source)))
    }

    /// Takes the files of a problem along.
    pub fn carrying(mut self, files: &Sources) -> Self {
        self.files.adopt(files);
        self
    }

    /// These sources, and those that it carries.
    pub fn all_sources(&self, others: &Sources) -> Sources {
        let mut all = others.clone();
        all.adopt(&self.files);
        all
    }
}

impl Diagnostic {
    pub fn span(&self) -> Option<Span> {
        self.labels.first().map(|(span, _)| *span)
    }
}

impl<Place> Deref for Diagnostic<Place> {
    type Target = Details<Place>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<Place> DerefMut for Diagnostic<Place> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

/// Lets `?` pass one error where several may be.
impl From<Diagnostic> for Vec<Diagnostic> {
    fn from(diagnostic: Diagnostic) -> Self {
        vec![diagnostic]
    }
}
