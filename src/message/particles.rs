//! Makes a Korean particle agree with the word that has filled the hole before it.

/// The marks that Fluent puts around what fills a hole.
const HOLE_START: char = '\u{2068}';
pub const HOLE_END: char = '\u{2069}';

/// After a consonant, and after a vowel. A message may have either.
const PARTICLES: [[&str; 2]; 11] = [
    ["은", "는"],
    ["이", "가"],
    ["을", "를"],
    ["과", "와"],
    ["과는", "와는"],
    ["으로", "로"],
    ["으로는", "로는"],
    ["이나", "나"],
    ["이라", "라"],
    ["이라는", "라는"],
    ["이라서", "라서"],
];

/// These are not spoken.
const CLOSERS: [char; 7] = ['`', '"', '\'', '”', '’', ')', ']'];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    Vowel,
    /// ㄹ is a consonant, except before 로.
    Rieul,
    Consonant,
}

/// Appends a text that has the marks of its holes, without those.
pub fn write_agreeing(marked: &str, words: &mut String) {
    for (position, piece) in marked.replace(HOLE_START, "").split(HOLE_END).enumerate() {
        let rest = piece.trim_start_matches(|it| CLOSERS.contains(&it) || it == '(');
        let (particle, after) = rest.split_at(rest.find(|it| !is_hangul(it)).unwrap_or(rest.len()));
        let forms = PARTICLES.iter().find(|forms| position > 0 && forms.contains(&particle));
        let particle =
            forms.map_or(particle, |[after_consonant, after_vowel]| match ending(words) {
                Ending::Rieul if after_vowel.starts_with('로') => after_vowel,
                Ending::Rieul | Ending::Consonant => after_consonant,
                Ending::Vowel => after_vowel,
            });
        words.extend([&piece[..piece.len() - rest.len()], particle, after]);
    }
}

fn is_hangul(character: char) -> bool {
    ('가'..='힣').contains(&character)
}

/// Of the last word or number, as it is read aloud.
fn ending(text: &str) -> Ending {
    const FINALS: u32 = 28;
    const RIEUL: u32 = 8;
    let text = text.trim_end_matches(|it: char| !it.is_alphanumeric());
    match text.chars().next_back().unwrap_or_default() {
        syllable if is_hangul(syllable) => match (syllable as u32 - '가' as u32) % FINALS {
            0 => Ending::Vowel,
            RIEUL => Ending::Rieul,
            _ => Ending::Consonant,
        },
        '1' | '7' | '8' => Ending::Rieul,
        // 영, 십, 백, 천 and 만 all end in a consonant.
        '0' | '3' | '6' => Ending::Consonant,
        _ => latin_ending(text.rsplit(|it: char| !it.is_ascii_alphabetic()).next().unwrap_or("")),
    }
}

/// Goes by how an English word is usually spelt in Hangul, or else by the name of its last letter.
fn latin_ending(word: &str) -> Ending {
    let is_vowel = |it: char| "aeiouy".contains(it);
    let lower = word.to_ascii_lowercase();
    let ends_with = |endings: &[&str]| endings.iter().any(|it| lower.ends_with(it));
    let is_spelt_out = word.len() == 1 || !lower.contains(is_vowel);
    // As in `map` and `set`, but not in `loop` or `count`.
    let is_short = lower
        .strip_suffix(['b', 'k', 'p', 't'])
        .is_some_and(|stem| stem.len() - stem.trim_end_matches(is_vowel).len() == 1);
    match () {
        () if ends_with(&["l", "le"]) || (is_spelt_out && ends_with(&["r"])) => Ending::Rieul,
        () if ends_with(&["m", "n"]) => Ending::Consonant,
        () if is_spelt_out => Ending::Vowel,
        () if is_short || ends_with(&["ng", "ck", "me", "ne"]) => Ending::Consonant,
        () => Ending::Vowel,
    }
}

#[test]
fn a_particle_follows_a_word_a_number_a_cell_and_a_latin_name() {
    let cases = [
        ("<말>가 <상어>을 <칸>로 <줄>으로 <위>으로", "말이 상어를 칸으로 줄로 위로"),
        ("<1>가 <2>이 <10>는 <7>으로 <6>로 <-1>와", "1이 2가 10은 7로 6으로 -1과"),
        ("<(2, 3)>로 <(3, 4)>으로 <(4, 1)>를", "(2, 3)으로 (3, 4)로 (4, 1)을"),
        ("`<board>`이 `<map>`가 `<n>`가 `<r>`로 `<x>`을", "`board`가 `map`이 `n`이 `r`로 `x`를"),
        (
            "<table>으로 <game>를 <loop>을 <a.py>은 <turn>()가",
            "table로 game을 loop를 a.py는 turn()이",
        ),
        ("이 <2>이동 <3> 이 <4>가지", "이 2이동 3 이 4가지"),
    ];
    for (written, right) in cases {
        let mut words = String::new();
        write_agreeing(&written.replace('<', "\u{2068}").replace('>', "\u{2069}"), &mut words);
        assert_eq!(words, right);
    }
}
