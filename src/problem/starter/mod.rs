//! Writes a problem's file to start from, whose `input` block reads a sample.

mod shape;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use self::shape::{Count, Lines, MOST_FIELDS, MOST_SINGLES, Part, Shape, is_number};
use crate::message::Locale;
use crate::source::{Diagnostic, SourceId};
use crate::syntax::{self, string_literal};

const SINGLES: [&str; MOST_SINGLES] = ["n", "m", "k", "p", "q", "r", "s", "t", "u", "v", "w", "x"];
const FIELDS: [&str; MOST_FIELDS] = ["a", "b", "c", "d", "e", "f", "g", "h"];

/// What a file starts from when there is no sample.
pub const USUAL_SAMPLE: &str = "5\n3 1 4 1 5\n";
const MOST_SAMPLE_BYTES: usize = 1 << 20;

pub fn starter(name: &str, sample: &str, locale: Locale) -> Result<String, Diagnostic> {
    let refusal = |message| Diagnostic::error("bad-sample", message);
    if sample.len() > MOST_SAMPLE_BYTES {
        return Err(refusal(message!(sample_too_long)));
    }
    let lines = sample.lines().map(|line| Vec::from_iter(line.split_whitespace()));
    let lines = Vec::from_iter(lines.filter(|words| !words.is_empty()));
    if lines.is_empty() {
        return Err(refusal(message!(sample_empty)));
    }
    let is_fraction = |word: &&&str| word.contains('.') && word.parse::<f64>().is_ok();
    if let Some(word) = lines.iter().flatten().find(is_fraction) {
        return Err(refusal(message!(sample_has_fraction, word = *word)));
    }
    let shape = Shape::of(&lines).ok_or_else(|| refusal(message!(sample_fits_no_shape, name)))?;
    let cases = shape.read(&lines).expect("the shape was chosen for reading the sample");
    let mut writer = Writer { shape: &shape, cases: &cases, singles: 0, names: Vec::new() };
    let body = (0..shape.parts.len()).map(|index| writer.line(index));
    let guess = say!(locale, starter_guess);
    let body = String::from_iter(body.map(|line| format!("  {line} # {guess}\n")));
    let cases = shape.has_cases.then(|| format!("cases {} # {guess}\n", limit(cases.len() as i64)));
    let advice = say!(locale, starter_advice).replace('\n', "\n# ");
    let cases = cases.unwrap_or_default();
    let text = format!("# {name}\nproblem \"{name}\"\n{cases}\n# {advice}\ninput {{\n{body}}}\n");
    syntax::format(&text, SourceId::UNLISTED)
}

struct Writer<'w> {
    shape: &'w Shape,
    cases: &'w [Vec<&'w Lines<'w>>],
    /// How many single values have been written.
    singles: usize,
    names: Vec<&'static str>,
}

impl<'w> Writer<'w> {
    fn line(&mut self, index: usize) -> String {
        let cases = self.cases;
        let rows = || cases.iter().flat_map(move |case| case[index]);
        let column = |at: usize| Vec::from_iter(rows().map(|row| row[at]));
        let all = Vec::from_iter(rows().flatten().copied());
        match self.shape.parts[index] {
            Part::Singles(width) => {
                let singles = Vec::from_iter((0..width).map(|at| self.single(&column(at))));
                singles.join(", ")
            }
            Part::List(count) => {
                format!("{}[{}] in {}", self.name("items"), size(count), domain(&all))
            }
            Part::Word(Some(count)) => {
                format!("{}[{}] in {}", self.name("word"), size(count), characters(&all))
            }
            Part::Word(None) => any_word(&self.name("word"), &all),
            Part::Records(count, width) => {
                let field = |at: usize| match column(at) {
                    words if is_free_text(&words, width) => any_word(FIELDS[at], &words),
                    _ => format!("{} in {}", FIELDS[at], self.field(index, at, width)),
                };
                let fields = Vec::from_iter((0..width).map(field)).join(", ");
                format!("{}[{}] {{ {fields} }}", self.name("lines"), size(count))
            }
            Part::Grid(rows, columns) | Part::Characters(rows, columns) => {
                let is_spaced = matches!(self.shape.parts[index], Part::Grid(..));
                let values = if is_spaced { domain(&all) } else { characters(&all) };
                format!("{}[{}, {}] in {values}", self.name("area"), size(rows), size(columns))
            }
        }
    }

    fn name(&mut self, kind: &'static str) -> String {
        self.names.push(kind);
        match self.names.iter().filter(|&&it| it == kind).count() {
            1 => kind.to_owned(),
            nth => format!("{kind}{nth}"),
        }
    }

    fn single(&mut self, words: &[&str]) -> String {
        let place = self.singles;
        self.singles += 1;
        let parts = self.shape.parts.iter();
        let mut counts = parts.flat_map(|part| part.counts());
        let is_less_one = counts.any(|count| count == Count::Given(place, 1));
        let range = domain(words);
        match range.strip_prefix("1..").filter(|_| is_less_one && !words.contains(&"1")) {
            Some(end) => format!("{} in 2..{end}", SINGLES[place]),
            None => format!("{} in {range}", SINGLES[place]),
        }
    }

    /// The first two fields of a record are often numbers of things, such as the ends of an edge.
    fn field(&self, index: usize, at: usize, width: usize) -> String {
        let is_within_first = |case: &Vec<&Lines>| {
            let most = case[0][0][0].parse().unwrap_or(0);
            let mut ends = case[index].iter().flat_map(|row| &row[..2]);
            ends.all(|word| {
                is_number(word) && word.parse().is_ok_and(|it| (1..=most).contains(&it))
            })
        };
        let has_first = matches!(self.shape.parts[0], Part::Singles(_));
        match has_first && width >= 2 && at < 2 && self.cases.iter().all(is_within_first) {
            true => format!("1..={}", SINGLES[0]),
            false => domain(&Vec::from_iter(
                self.cases.iter().flat_map(|it| it[index]).map(|row| row[at]),
            )),
        }
    }
}

fn size(count: Count) -> String {
    match count {
        Count::Given(place, 0) => SINGLES[place].to_owned(),
        Count::Given(place, less) => format!("{} - {less}", SINGLES[place]),
        Count::Fixed(number) => number.to_string(),
    }
}

/// A round number, which leaves room above the sample's.
fn limit(most: i64) -> i64 {
    let mut powers = std::iter::successors(Some(10_i64), |power| power.checked_mul(10));
    powers.find(|&power| power >= most).unwrap_or(i64::MAX)
}

fn domain(words: &[&str]) -> String {
    /// So many values that are all 0 or 1 are no chance.
    const SURELY_BITS: usize = 6;
    let numbers = words.iter().map(|word| word.parse::<i64>().ok().filter(|_| is_number(word)));
    let Some(numbers) = numbers.collect::<Option<BTreeSet<_>>>() else {
        let words =
            Vec::from_iter(BTreeSet::from_iter(words).into_iter().map(|it| string_literal(it)));
        return format!("[{}]", words.join(", "));
    };
    let (&least, &most) = (numbers.first().unwrap_or(&1), numbers.last().unwrap_or(&1));
    match least {
        0 | 1 if most <= 1 && words.len() >= SURELY_BITS => "0..=1".to_owned(),
        ..0 => format!("-{0}..={0}", limit(most.max(least.saturating_neg()))),
        _ => format!("{}..={}", least.min(1), limit(most)),
    }
}

/// Whether a record's field seems to be any word, and not one of a few commands.
fn is_free_text(words: &[&str], fields: usize) -> bool {
    let are_all_different = BTreeSet::from_iter(words).len() == words.len();
    !words.iter().all(|word| is_number(word))
        && (fields == 1 || (are_all_different && words.len() > 2))
}

fn any_word(name: &str, words: &[&str]) -> String {
    let longest = words.iter().map(|word| word.chars().count()).max().unwrap_or(0);
    format!("{name}[1..={}] in {}", limit(longest as i64), characters(words))
}

fn characters(words: &[&str]) -> String {
    let seen = BTreeSet::from_iter(words.iter().flat_map(|word| word.chars()));
    string_literal(&String::from_iter(seen))
}
