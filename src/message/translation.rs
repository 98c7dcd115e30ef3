//! The Korean for a problem's own strings, from the file beside it.
//!
//! Each entry is a string as the problem's code writes it, and then an indented line with its
//! Korean, in which `{1}` stands for the first hole. A line that starts with `#` is a comment.

use std::ops::Range;

use indexmap::IndexMap;

use super::particles::{HOLE_END, write_agreeing};
use super::{Locale, Message};

#[derive(Default)]
pub struct Translation {
    /// By the English, without its quotes.
    entries: IndexMap<String, Phrase>,
}

struct Phrase {
    korean: String,
    /// Where the English stands in the file.
    place: Range<usize>,
}

/// Where a file is broken, and how.
pub type Flaw = (Range<usize>, Message);

impl Translation {
    pub fn parse(text: &str) -> Result<Self, Flaw> {
        let mut end = 0;
        let placed = text.split_inclusive('\n').map(|line| {
            let start = end;
            end += line.len();
            (start..start + line.trim_end().len(), line.trim_end())
        });
        let mut lines =
            placed.filter(|(_, it)| !it.is_empty() && !it.trim_start().starts_with('#'));
        let unquoted = |line: &str| Some(line.strip_prefix('"')?.strip_suffix('"')?.to_owned());
        let mut entries = IndexMap::new();
        while let Some((place, line)) = lines.next() {
            let english = unquoted(line).ok_or((place.clone(), message!(translation_no_string)))?;
            let below = lines.next().filter(|(_, it)| it.starts_with(char::is_whitespace));
            let (own, line) = below.ok_or((place.clone(), message!(translation_no_korean)))?;
            let korean =
                unquoted(line.trim()).ok_or((own.clone(), message!(translation_no_string)))?;
            let count = parts(&english).into_iter().filter(|&is_hole| is_hole).count();
            let is_hole =
                |hole: &str| hole.parse().is_ok_and(|it: usize| (1..=count).contains(&it));
            if !pieces(&korean).all(|(_, hole)| hole.is_none_or(is_hole)) {
                return Err((own, message!(translation_bad_hole, count)));
            }
            if entries.insert(english, Phrase { korean, place: place.clone() }).is_some() {
                return Err((place, message!(translation_twice)));
            }
        }
        Ok(Self { entries })
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The English of each entry, and where it stands.
    pub fn entries(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        self.entries.iter().map(|(english, phrase)| (&**english, phrase.place.clone()))
    }

    /// For a string without holes.
    pub fn plain(&self, english: &str) -> Message {
        let written = english.replace('\\', "\\\\").replace('"', "\\\"");
        self.filled(&written, &[]).map_or_else(
            || Message::verbatim(english),
            |korean| Message::Translated([english.to_owned(), korean].into()),
        )
    }

    /// The Korean for a string as it is `written`, which was put together from these values: one
    /// for each hole, and one for each run of characters.
    pub fn filled(&self, written: &str, values: &[Message]) -> Option<String> {
        let korean = &self.entries.get(written)?.korean;
        let holes = values.iter().zip(parts(written)).filter(|(_, is_hole)| *is_hole);
        let holes = Vec::from_iter(holes.map(|(value, _)| value));
        let mut marked = String::new();
        for (text, hole) in pieces(korean) {
            marked += text;
            if let Some(hole) = hole {
                marked += &Locale::Korean.say(*holes.get(hole.parse::<usize>().ok()? - 1)?);
                marked.push(HOLE_END);
            }
        }
        let mut words = String::new();
        write_agreeing(&marked, &mut words);
        Some(words)
    }
}

/// For each part of a string of .sim code, whether it is a hole.
fn parts(written: &str) -> Vec<bool> {
    let (mut parts, mut depth, mut is_escaped) = (Vec::new(), 0, false);
    for character in written.chars() {
        match character {
            '{' if !is_escaped => {
                parts.extend((depth == 0).then_some(true));
                depth += 1;
            }
            '}' if !is_escaped && depth > 0 => depth -= 1,
            _ if depth == 0 && parts.last() != Some(&false) => parts.push(false),
            _ => {}
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    parts
}

/// Each run of Korean, with what stands in the braces after it.
fn pieces(korean: &str) -> impl Iterator<Item = (&str, Option<&str>)> {
    korean.split_inclusive('}').map(|piece| match piece.split_once('{') {
        Some((text, hole)) => (text, Some(hole.strip_suffix('}').unwrap_or_default())),
        None => (piece, None),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const ENGLISH: &str = r#"{name} eats \{{if big { "a {size}" } else { "one" }} on {cell}"#;

    fn sample() -> String {
        format!(
            "# 설명\n\"wall\"\n  \"벽\"\n\n\"{ENGLISH}\"\r\n\t\"{{1}}가 {{3}}에서 {{2}}를 먹습니다\"\n"
        )
    }

    #[test]
    fn holes_are_filled_in_the_order_of_the_korean() {
        let translation = Translation::parse(&sample()).unwrap();
        let values = ["뱀", " eats {", "wall", " on ", "(1, 2)"].map(|it| translation.plain(it));
        assert_eq!(translation.filled(ENGLISH, &values).unwrap(), "뱀이 (1, 2)에서 벽을 먹습니다");
        assert_eq!(translation.plain("floor"), Message::verbatim("floor"));
    }

    #[test]
    fn a_flaw_is_placed_on_its_line() {
        let cases = [
            ("wall\n  \"벽\"", "wall"),
            ("\"wall\"\n\"floor\"\n  \"바닥\"", "\"wall\""),
            ("\"{n} walls\"\n  \"벽 {2}개\"", "  \"벽 {2}개\""),
            ("\"{n} walls\"\n  \"벽 {n}개\"", "  \"벽 {n}개\""),
            ("\"a\"\n \"가\"\n\"a\"\n \"나\"", "\"a\""),
        ];
        for (text, line) in cases {
            assert_eq!(&text[Translation::parse(text).err().unwrap().0], line);
        }
    }

    #[test]
    #[cfg(feature = "native")]
    fn fuzz_translations() {
        crate::fuzz::fuzz(&[sample()], 20, |text, _| match Translation::parse(text) {
            Ok(translation) => translation.entries().all(|(english, _)| {
                let values = vec![Message::Number(1); english.len()];
                assert!(translation.filled(english, &values).is_some());
                true
            }),
            Err((place, _)) => {
                assert!(text.get(place).is_some());
                false
            }
        });
    }
}
