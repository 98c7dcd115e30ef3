//! Ways to overlook a fault in the form of an output, so that its answers can be judged.

use crate::source::{is_same_output, significant_lines};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leniency {
    /// Overlooks nothing.
    Exact,
    LetterCase,
    /// Spaces come before the answer on its line.
    Indent,
    /// Other lines come before the answer.
    LinesBefore,
    LinesAfter,
    /// Lines that are unlike an answer come anywhere.
    LinesBetween,
    /// Words come before the answer on its line.
    Prompt,
    /// The numbers are there, but not the words and the layout around them.
    Wording,
}

impl Leniency {
    /// All but `Exact`. Those that overlook the least come first.
    pub const ALL: [Self; 7] = [
        Self::LetterCase,
        Self::Indent,
        Self::LinesBefore,
        Self::LinesAfter,
        Self::LinesBetween,
        Self::Prompt,
        Self::Wording,
    ];

    pub fn accepts(self, wanted: &str, printed: &str) -> bool {
        is_same_output(wanted, printed)
            || (self != Self::Exact && is_same_output(wanted, &self.answer_in(wanted, printed)))
    }

    pub fn drops_lines(self) -> bool {
        matches!(self, Self::LinesBefore | Self::LinesAfter | Self::LinesBetween)
    }

    /// What is left of an output as its answer. That is `wanted`, if only the form differs.
    pub fn answer_in(self, wanted: &str, printed: &str) -> String {
        let [right, lines] = [wanted, printed].map(|text| Vec::from_iter(significant_lines(text)));
        let spare = lines.len().saturating_sub(right.len());
        let kept = match self {
            Self::LetterCase if is_same_output(&wanted.to_lowercase(), &printed.to_lowercase()) => {
                right
            }
            Self::Wording if has_the_numbers(wanted, printed) => right,
            Self::Exact | Self::LetterCase | Self::Wording => lines,
            Self::Indent => lines.into_iter().map(str::trim_start).collect(),
            Self::LinesBefore => lines[spare..].to_vec(),
            Self::LinesAfter => lines[..lines.len() - spare].to_vec(),
            Self::LinesBetween => {
                let shapes = Vec::from_iter(right.iter().map(|line| shape(line)));
                lines.into_iter().filter(|line| shapes.contains(&shape(line))).collect()
            }
            Self::Prompt if spare > 0 => lines,
            Self::Prompt => (lines.iter().zip(right))
                .map(|(line, right)| if follows_a_prompt(line, right) { right } else { line })
                .collect(),
        };
        kept.join("\n")
    }
}

fn follows_a_prompt(line: &str, answer: &str) -> bool {
    line.strip_suffix(answer).is_some_and(|prompt| {
        // `IMPOSSIBLE` and `not found` are other answers, and not a prompt and the right one.
        let is_one_answer = answer.starts_with(char::is_alphabetic)
            && prompt.trim_end().ends_with(char::is_alphabetic);
        !is_one_answer
            && !prompt.ends_with(is_of_a_number)
            && prompt.contains(|character: char| character.is_alphabetic() || character == '>')
    })
}

/// Whether an output starts as SWEA's do.
pub fn has_case_numbers(output: &str) -> bool {
    output.starts_with("#1 ")
}

fn is_of_a_number(character: char) -> bool {
    character.is_ascii_digit() || character == '-'
}

fn numbers(text: &str) -> Vec<&str> {
    let words = text.split(|character| !is_of_a_number(character) && character != '.');
    let whole = words.map(|word| word.trim_end_matches('.').trim_end_matches(".0"));
    whole.filter(|word| word.contains(|character: char| character.is_ascii_digit())).collect()
}

fn has_the_numbers(wanted: &str, printed: &str) -> bool {
    let unspaced = |text: &str| text.replace(' ', "");
    if is_same_output(&unspaced(wanted), &unspaced(printed)) {
        return true;
    } else if has_case_numbers(wanted) {
        let scores = |text| significant_lines(text).map(|line| numbers(line).pop());
        return scores(wanted).eq(scores(printed));
    }
    let own = numbers(wanted);
    !own.is_empty() && own == numbers(printed)
}

/// The line with a 0 for each number.
pub fn shape(line: &str) -> String {
    let mut shape = String::new();
    for character in line.chars().map(|it| if is_of_a_number(it) { '0' } else { it }) {
        if character != '0' || !shape.ends_with('0') {
            shape.push(character);
        }
    }
    shape
}

#[cfg(test)]
mod tests {
    use super::Leniency::{self, *};

    #[test]
    fn the_first_leniency_that_accepts_an_output_names_its_fault() {
        for (wanted, printed, leniency) in [
            ("OK\n", "ok\n", Some(LetterCase)),
            ("7\n8\n", " 7\n\t8\n", Some(Indent)),
            ("7\n", "1 2\n3 4\n7\n", Some(LinesBefore)),
            ("7\n", "7\n-1\n", Some(LinesAfter)),
            ("#1 7\n#2 -8\n", "at 1\n#1 7\nat 2\n#2 -8\ndone\n", Some(LinesBetween)),
            ("7\n", "N? K? 7\n", Some(Prompt)),
            ("#1 7\n#2 8\n", "7\n8\n", Some(Wording)),
            ("#1 7\n", "#0 7\n", Some(Wording)),
            ("#1 7\n", "#17\n", Some(Wording)),
            ("7\n", "7.0\n", Some(Wording)),
            ("7\n8\n", "[7, 8]\n", Some(Wording)),
            ("7\n", "answer: 17\n", None),
            ("7\n", "-7\n", None),
            ("7\n", "7.5\n", None),
            ("OK\n", "", None),
            ("OK\n", "N? OK\n", Some(Prompt)),
            ("POSSIBLE\n", "IMPOSSIBLE\n", None),
            ("found\n", "not found\n", None),
            ("#.\n.#\n", "##\n..\n", None),
        ] {
            let found = Leniency::ALL.into_iter().find(|it| it.accepts(wanted, printed));
            assert_eq!(found, leniency, "{printed}");
        }
    }
}
