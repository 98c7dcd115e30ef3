//! Every problem, by whatever names it: the built-in ones, the library, and the user's own files.

use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use unicode_normalization::UnicodeNormalization;

use crate::engine::{Fault, Part};
use crate::games;
use crate::interpreter::{Catalog, Host, Loadable, Options};
use crate::message::{Locale, Message, Translation};
use crate::problem::{BUILT_IN, Problem, TRANSLATION_EXTENSION};
use crate::source::{Diagnostic, Files, Kind, Source, closest, is_script, quoted};

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// A problem that comes with tilesim. One of the library is compiled only when it is asked for.
pub struct Listing {
    /// Its name, and then its aliases.
    pub names: Vec<&'static str>,
    /// The text of its file, if it is of the library.
    pub file: Option<&'static str>,
    title: OnceLock<Message>,
    problem: OnceLock<Arc<Problem>>,
}

static IN_RUST: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let listings = games::BUILT_IN.iter().zip(&*BUILT_IN).map(|(built_in, problem)| Listing {
        names: vec![built_in.name, built_in.alias],
        file: None,
        title: OnceLock::new(),
        problem: Arc::clone(problem).into(),
    });
    listings.collect()
});

static LIBRARY: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let listings = FILES.files().filter(|file| is_script(file.path())).filter_map(|file| {
        let text = file.contents_utf8()?;
        let names = names_in(text)?;
        Some(Listing { names, file: Some(text), title: OnceLock::new(), problem: OnceLock::new() })
    });
    listings.collect()
});

/// What a problem's file calls it, without parsing that.
pub fn names_in(text: &str) -> Option<Vec<&str>> {
    let header = text.lines().find_map(|line| line.strip_prefix("problem "))?;
    Some(header.split('"').skip(1).step_by(2).collect())
}

impl Listing {
    /// The built-in ones come first, and the library is not read until they have been passed.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        [&IN_RUST, &LIBRARY].into_iter().flat_map(|listings| listings.iter())
    }

    pub fn problem(&self) -> &Arc<Problem> {
        self.problem.get_or_init(|| {
            let file = Source::new(format!("{}.sim", self.names[0]), self.file.unwrap_or_default());
            Problem::of_library(&file, self.translation()).expect("the library is tested")
        })
    }

    pub fn translation(&self) -> Source {
        let name = format!("{}.{TRANSLATION_EXTENSION}", self.names[0]);
        let text = FILES.get_file(&name).and_then(|file| file.contents_utf8());
        Source::new(name, text.unwrap_or_default())
    }

    /// Without compiling it.
    pub fn title(&self) -> Message {
        let first_line = self.file.and_then(|text| text.lines().next()?.strip_prefix("# "));
        let translated =
            |title| Translation::parse(&self.translation().text).unwrap_or_default().plain(title);
        let read = || first_line.map_or_else(|| self.problem().title.clone(), translated);
        self.title.get_or_init(read).clone()
    }

    /// What its judge calls it, which its Korean title starts with.
    pub fn korean_name(&self) -> String {
        Locale::Korean.say(self.title()).split(':').next().unwrap_or_default().to_owned()
    }

    /// Its names, and the bare numbers of its aliases.
    pub fn spellings(&self) -> impl Iterator<Item = &'static str> {
        self.names.iter().copied().chain(self.numbers())
    }

    /// What judges know it by.
    pub fn numbers(&self) -> impl Iterator<Item = &'static str> {
        self.names[1..].iter().filter_map(|alias| number_in(alias))
    }

    /// The one that a first argument names.
    pub fn named(name: &str) -> Result<&'static Self, Fault> {
        let found = Self::all()
            .find(|listing| listing.spellings().any(|known| known.eq_ignore_ascii_case(name)));
        let by_title = || {
            let wanted = folded(name);
            Self::all().find(|listing| folded(&listing.korean_name()) == wanted)
        };
        found.or_else(|| (!is_script(name)).then(by_title)?).ok_or_else(|| unknown(name))
    }

    /// Those whose names or title have each of the words, or else those whose rules have.
    pub fn search(words: &str) -> Vec<&'static Self> {
        let words = words.to_lowercase().nfc().collect::<String>();
        let has_all = |texts: Vec<String>| {
            let text = texts.join(" ").to_lowercase();
            words.split_whitespace().all(|word| match number_in(word) {
                // A part of a number is another problem's.
                Some(_) => text.split(|it: char| !it.is_alphanumeric()).any(|own| own == word),
                None if word.is_ascii() => text.contains(word),
                None => folded(&text).contains(word),
            })
        };
        let heading = |it: &Self| {
            Vec::from_iter(
                it.spellings()
                    .map(str::to_owned)
                    .chain(Locale::ALL.map(|locale| locale.say(it.title()))),
            )
        };
        let rules = |it: &Self| {
            let mistakes = it.problem().mistakes().iter();
            Vec::from_iter(mistakes.flat_map(|it| Locale::ALL.map(|locale| locale.say(&it.right))))
        };
        let mut found = Vec::from_iter(Self::all().filter(|it| has_all(heading(it))));
        // A title may be a part of others, and its own problem then comes first.
        if let Ok(named) = Self::named(words.trim()) {
            found.retain(|it| it.names != named.names);
            found.insert(0, named);
        }
        if !found.is_empty() || words.split_whitespace().any(|word| number_in(word).is_some()) {
            return found;
        }
        Self::all().filter(|it| has_all([heading(it), rules(it)].concat())).collect()
    }
}

/// The same for every way of typing a Korean title: with spaces or none, and as macOS spells it.
pub fn folded(title: &str) -> String {
    title.nfc().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The number of a name such as `boj3190` or `3190`.
fn number_in(name: &str) -> Option<&str> {
    let number = name.trim_start_matches(|it: char| it.is_alphabetic() || it == '-');
    (!number.is_empty() && number.bytes().all(|it| it.is_ascii_digit())).then_some(number)
}

/// A number that is nearly another's is no misspelling, since that is a different problem.
pub fn unknown(name: &str) -> Fault {
    const MOST_SUGGESTED: usize = 9;
    let is_fair = |known: &&str| number_in(known) == number_in(name);
    let meant = closest(name, Listing::all().flat_map(Listing::spellings).filter(is_fair));
    let titles = Vec::from_iter(Listing::all().map(Listing::korean_name));
    let holding = titles.iter().filter(|it| !name.is_ascii() && folded(it).contains(&folded(name)));
    let holding = Vec::from_iter(holding.map(|title| format!("\"{title}\"")));
    let meant = meant.or_else(|| closest(name, titles.iter().map(|it| &**it).filter(is_fair)));
    let mut fault = Fault::error("unknown-problem", message!(problem_unknown, name = quoted(name)))
        .label(Part::Argument(0), message!(problem_unknown_label))
        .suggest_string(meant);
    if (1..=MOST_SUGGESTED).contains(&holding.len()) {
        fault.help = Some(message!(problem_titles_meant, titles = Message::any_of(holding)));
    }
    let advice = fault.help.take().into_iter().chain([message!(problem_unknown_help)]);
    fault.help(Message::joined(advice, " "))
}

/// By its name, an alias, a judge's number or the path of its file.
pub fn find(
    name: &str,
    files: &Arc<dyn Files>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Arc<Problem>, Vec<Diagnostic>> {
    if !is_script(name) {
        return Ok(Arc::clone(Listing::named(name).map_err(Diagnostic::unlabelled)?.problem()));
    }
    let file = files.open(Path::new(name), Kind::Script)?;
    Problem::open(&file, Some(files), &Options::default(), warnings)
}

/// What a script runs on.
pub fn host(files: Arc<dyn Files>) -> Host {
    Host { files: Arc::clone(&files), ..Host::new(ScriptCatalog { files, opened: Vec::new() }) }
}

/// Gives a script the same problem each time that it names a file which has not changed.
struct ScriptCatalog {
    files: Arc<dyn Files>,
    opened: Vec<Arc<Problem>>,
}

impl ScriptCatalog {
    fn keep(&mut self, problem: Arc<Problem>) -> Arc<dyn Loadable> {
        let mut opened = self.opened.iter();
        if let Some(known) = opened.find(|it| it.sources().has_same_texts(problem.sources())) {
            return known.clone();
        }
        self.opened.push(Arc::clone(&problem));
        problem
    }
}

impl Catalog for ScriptCatalog {
    fn find(&mut self, name: &str) -> Result<Arc<dyn Loadable>, Fault> {
        if !is_script(name) {
            return Ok(Listing::named(name)?.problem().clone());
        }
        let problem = find(name, &self.files, &mut Vec::new()).map_err(|mut errors| {
            let fault = errors.swap_remove(0).locate(|span| Some(Part::Text(span)));
            fault.label(Part::Argument(0), message!(problem_this_one))
        });
        Ok(self.keep(problem?))
    }

    fn open(
        &mut self,
        file: &Source,
        options: &Options,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Arc<dyn Loadable>, Vec<Diagnostic>> {
        Ok(self.keep(Problem::open(file, Some(&self.files), options, warnings)?))
    }
}

#[test]
fn a_listing_says_what_its_compiled_problem_says() {
    for listing in Listing::all() {
        let Problem { name, aliases, title, .. } = &**listing.problem();
        assert_eq!((listing.names[0], listing.title()), (&**name, title.clone()));
        assert_eq!(listing.names[1..], *aliases);
        let flaws =
            Vec::from_iter(listing.problem().check_translation().iter().map(|it| it.help.clone()));
        assert_eq!(flaws, [], "{name}");
        assert_eq!(Listing::named(&listing.korean_name()).unwrap().names, listing.names);
    }
}
