//! Guesses the shape of a problem's input from one sample.

/// The words of each line.
pub type Lines<'s> = [Vec<&'s str>];

/// How many items there are.
#[derive(Clone, Copy, PartialEq)]
pub enum Count {
    /// An earlier single value, by its place among those, less 0 or 1. A tree has `n - 1` edges.
    Given(usize, usize),
    Fixed(usize),
}

/// What one line of `input` reads.
#[derive(Clone, Copy)]
pub enum Part {
    Singles(usize),
    List(Count),
    /// A word, whose length may not be given.
    Word(Option<Count>),
    /// With so many fields.
    Records(Count, usize),
    Grid(Count, Count),
    Characters(Count, Count),
}

#[derive(Clone, Default)]
pub struct Shape {
    /// Whether the first line is a number of cases.
    pub has_cases: bool,
    pub parts: Vec<Part>,
}

/// A case as far as it has been read.
#[derive(Clone, Copy)]
pub struct Reading<'l, 's> {
    pub rest: &'l Lines<'s>,
    singles: [&'s str; MOST_SINGLES],
    single_count: usize,
}

pub const MOST_SINGLES: usize = 12;
pub const MOST_FIELDS: usize = 8;
const MOST_PARTS: usize = 7;
/// More lines of single values would fit any short sample, and say nothing of it.
const MOST_SINGLE_LINES: usize = 3;

pub fn is_number(word: &str) -> bool {
    word.parse::<i64>().is_ok_and(|number| number.to_string() == word)
}

impl<'l, 's> Reading<'l, 's> {
    pub fn new(rest: &'l Lines<'s>) -> Self {
        Self { rest, singles: [""; MOST_SINGLES], single_count: 0 }
    }

    pub fn number(&self, count: Count) -> Option<usize> {
        match count {
            Count::Given(place, less) => {
                self.singles[place].parse::<usize>().ok()?.checked_sub(less)
            }
            Count::Fixed(number) => Some(number),
        }
    }

    /// Reads on, and gives the part's lines.
    pub fn read(&mut self, part: Part) -> Option<&'l Lines<'s>> {
        let (height, width, length) = match part {
            Part::Singles(width) => (1, width, None),
            Part::List(count) => (1, self.number(count)?, None),
            Part::Word(None) => (1, 1, None),
            Part::Word(Some(count)) => (1, 1, Some(self.number(count)?)),
            Part::Records(count, fields) => (self.number(count)?, fields, None),
            Part::Grid(rows, columns) => (self.number(rows)?, self.number(columns)?, None),
            Part::Characters(rows, columns) => (self.number(rows)?, 1, Some(self.number(columns)?)),
        };
        // A line without words is not among the lines.
        let (lines, rest) = self.rest.split_at_checked(if width == 0 { 0 } else { height })?;
        let fits = |line: &Vec<&str>| {
            line.len() == width && length.is_none_or(|length| line[0].chars().count() == length)
        };
        if !lines.iter().all(fits) {
            return None;
        }
        if let Part::Singles(_) = part {
            let places = self.single_count..self.single_count + width;
            self.singles.get_mut(places)?.copy_from_slice(&lines[0]);
            self.single_count += width;
        }
        self.rest = rest;
        Some(lines)
    }

    /// Each count that the next part could have. One of 1 or 0 would fit by chance too often.
    fn counts(&self) -> Vec<Count> {
        let given =
            (0..self.single_count).flat_map(|at| [Count::Given(at, 0), Count::Given(at, 1)]);
        let least = |count| if matches!(count, Count::Given(_, 0)) { 1 } else { 2 };
        given.filter(|&it| self.number(it).is_some_and(|number| number >= least(it))).collect()
    }

    fn next_parts(&self) -> Vec<Part> {
        let (line, counts) = (&self.rest[0], self.counts());
        let mut parts = Vec::new();
        let is_word = line.len() == 1 && !is_number(line[0]);
        match is_word {
            true => parts.push(Part::Word(None)),
            false if line.iter().all(|it| is_number(it)) => parts.push(Part::Singles(line.len())),
            false => {}
        }
        let is_of_one_kind = line.iter().all(|word| is_number(word) == is_number(line[0]));
        for &count in &counts {
            parts.extend(is_of_one_kind.then_some(Part::List(count)));
            parts.push(Part::Word(Some(count)));
            parts.extend((line.len() <= MOST_FIELDS).then_some(Part::Records(count, line.len())));
            for &other in &counts {
                parts.extend([Part::Grid(count, other), Part::Characters(count, other)]);
            }
        }
        // A board whose size the statement gives, such as a sudoku.
        let height = self.rest.iter().take_while(|other| other.len() == line.len()).count();
        if height >= 3 {
            let (rows, length) = (Count::Fixed(height), line[0].chars().count());
            parts.push(Part::Grid(rows, Count::Fixed(line.len())));
            parts.extend((length >= 3).then_some(Part::Characters(rows, Count::Fixed(length))));
        }
        parts
    }
}

impl Part {
    pub fn counts(self) -> Vec<Count> {
        match self {
            Self::Singles(_) | Self::Word(None) => Vec::new(),
            Self::List(count) | Self::Word(Some(count)) | Self::Records(count, _) => vec![count],
            Self::Grid(rows, columns) | Self::Characters(rows, columns) => vec![rows, columns],
        }
    }
}

impl Shape {
    /// The plainest that reads the whole sample.
    pub fn of(lines: &Lines) -> Option<Self> {
        let mut search = Search { lines, best: None, reads_left: 200_000 };
        search.extend(&mut Self::default(), Reading::new(lines), 0);
        if lines.first().is_some_and(|first| first.len() == 1) {
            let shape = &mut Self { has_cases: true, parts: Vec::new() };
            search.extend(shape, Reading::new(&lines[1..]), COST_OF_CASES);
        }
        search.best.map(|(_, shape)| shape)
    }

    /// For each case, the lines of each part. `None` unless that is the whole sample.
    pub fn read<'l, 's>(&self, lines: &'l Lines<'s>) -> Option<Vec<Vec<&'l Lines<'s>>>> {
        let (count, mut rest) = match self.has_cases {
            true => (lines[0][0].parse().ok().filter(|&it| it < lines.len())?, &lines[1..]),
            false => (1, lines),
        };
        let case = |_| {
            let mut reading = Reading::new(rest);
            let parts = self.parts.iter().map(|&part| reading.read(part)).collect();
            rest = reading.rest;
            parts
        };
        let cases = (0..count).map(case).collect::<Option<_>>()?;
        rest.is_empty().then_some(cases)
    }
}

const COST_OF_CASES: usize = 9;

struct Search<'l, 's> {
    lines: &'l Lines<'s>,
    best: Option<(usize, Shape)>,
    reads_left: usize,
}

impl Search<'_, '_> {
    fn extend(&mut self, shape: &mut Shape, reading: Reading, cost: usize) {
        let single_lines = shape.parts.iter().filter(|it| matches!(it, Part::Singles(_))).count();
        if self.best.as_ref().is_some_and(|(best, _)| cost >= *best)
            || single_lines > MOST_SINGLE_LINES
        {
            return;
        }
        if !shape.parts.is_empty() && shape.read(self.lines).is_some() {
            self.best = Some((cost, shape.clone()));
        } else if !reading.rest.is_empty() && shape.parts.len() < MOST_PARTS {
            for part in reading.next_parts() {
                let mut next = reading;
                self.reads_left = self.reads_left.saturating_sub(1);
                if let Some(lines) = next.read(part).filter(|_| self.reads_left > 0) {
                    let cost = cost + cost_of(part, lines, shape);
                    self.reads_left = self.reads_left.saturating_sub(lines.len() / 10);
                    shape.parts.push(part);
                    self.extend(shape, next, cost);
                    shape.parts.pop();
                }
            }
        }
    }
}

/// How unusual it is for judges' inputs to go on so.
fn cost_of(part: Part, lines: &Lines, before: &Shape) -> usize {
    let used = Vec::from_iter(before.parts.iter().flat_map(|it| it.counts()));
    let of_counts = part.counts().into_iter().map(|count| match count {
        Count::Fixed(_) => 6,
        Count::Given(_, less) => 3 * less + 2 * usize::from(used.contains(&count)),
    });
    let is_usual = |rows, columns| match (rows, columns) {
        (Count::Given(one, _), Count::Given(other, _)) => one.abs_diff(other) <= 1,
        _ => true,
    };
    let is_single = lines.iter().flatten().count() == 1;
    let own = match part {
        Part::Singles(width) => 6 + 2 * width,
        Part::Word(None) => 7,
        // A number may have as many digits by chance.
        Part::Word(Some(_)) if is_number(lines[0][0]) && lines[0][0].len() < 4 => 12,
        Part::Characters(..) if lines[0][0].chars().count() == 1 => 12,
        Part::Word(Some(_)) => 4,
        Part::List(_) => 4 + usize::from(is_single),
        Part::Records(_, fields) => 5 + fields / 2,
        Part::Grid(rows, columns) | Part::Characters(rows, columns) => {
            let is_square = matches!(part, Part::Grid(..)) && rows == columns;
            let is_turned =
                matches!((rows, columns), (Count::Given(a, _), Count::Given(b, _)) if a > b);
            let is_narrow = matches!(part, Part::Grid(..)) && lines[0].len() <= 2;
            let oddities = [is_square, is_turned, is_narrow, is_narrow, !is_usual(rows, columns)];
            4 + oddities.into_iter().filter(|&is_odd| is_odd).count()
        }
    };
    own + of_counts.sum::<usize>()
}
