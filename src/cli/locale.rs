//! Which language the command speaks.

use std::ffi::OsString;
use std::sync::{LazyLock, OnceLock};

use crate::message::Locale;

const FLAG: &str = "--lang";

static GIVEN: OnceLock<Locale> = OnceLock::new();

/// Notes the flag before clap sees it, since a usage error follows it too. Gives the other words.
pub fn take_flag(arguments: &[OsString]) -> Vec<&OsString> {
    let (mut others, mut words) = (Vec::new(), arguments.iter().take_while(|it| *it != "--"));
    while let Some(word) = words.next() {
        let code = match word.to_str().and_then(|it| it.strip_prefix(FLAG)) {
            Some("") => words.next().and_then(|it| it.to_str()),
            Some(rest) if rest.starts_with('=') => Some(&rest[1..]),
            _ => {
                others.push(word);
                continue;
            }
        };
        if let Some(locale) = Locale::ALL.into_iter().find(|it| Some(it.code()) == code) {
            GIVEN.get_or_init(|| locale);
        }
    }
    others
}

/// For people.
pub fn of_reader() -> Locale {
    static USUAL: LazyLock<Locale> = LazyLock::new(|| {
        let set = std::env::var("TILESIM_LANG").ok().filter(|tag| !tag.is_empty());
        Locale::of_tag(&set.or_else(sys_locale::get_locale).unwrap_or_default())
    });
    given().unwrap_or_else(|| *USUAL)
}

/// For JSON, JUnit and recorded outputs, which must be the same on every machine.
pub fn for_programs() -> Locale {
    given().unwrap_or_default()
}

pub fn given() -> Option<Locale> {
    GIVEN.get().copied()
}
