use crate::message::Message;

/// A heading, in clockwise order. Up is north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// After this many quarter turns clockwise.
    #[inline]
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    #[inline]
    pub fn reversed(self) -> Self {
        self.turned(2)
    }

    pub fn is_vertical(self) -> bool {
        matches!(self, Self::Up | Self::Down)
    }

    pub fn from_letter(letter: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.letter().eq_ignore_ascii_case(letter))
    }

    pub fn letter(self) -> &'static str {
        Compass::from(self).letters()
    }

    /// As a sentence calls it on a grid of rows and columns.
    pub fn name(self) -> Message {
        Compass::from(self).way()
    }

    pub fn compass_name(self) -> Message {
        match self {
            Self::Up => message!(heading_north),
            Self::Right => message!(heading_east),
            Self::Down => message!(heading_south),
            Self::Left => message!(heading_west),
        }
    }

    /// As a script writes it.
    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// One of eight headings, clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Compass(u8);

impl Compass {
    pub const NORTH: Self = Self(0);

    /// After this many eighths of a turn clockwise.
    #[inline]
    pub const fn turned(self, eighths: u8) -> Self {
        Self((self.0 + eighths) % 8)
    }

    /// The rows down and the columns to the right of one step.
    #[inline]
    pub fn step(self) -> (i64, i64) {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
            [usize::from(self.0 % 8)]
    }

    pub fn letters(self) -> &'static str {
        ["N", "NE", "E", "SE", "S", "SW", "W", "NW"][usize::from(self.0)]
    }

    pub fn arrow(self) -> &'static str {
        ["↑", "↗", "→", "↘", "↓", "↙", "←", "↖"][usize::from(self.0)]
    }

    /// As one sees it on a page: `up`, `down-left`.
    pub fn way(self) -> Message {
        match self.0 {
            0 => message!(heading_up),
            1 => message!(heading_up_right),
            2 => message!(heading_right),
            3 => message!(heading_down_right),
            4 => message!(heading_down),
            5 => message!(heading_down_left),
            6 => message!(heading_left),
            _ => message!(heading_up_left),
        }
    }

    /// `None` for a diagonal.
    pub fn side(self) -> Option<Direction> {
        self.0.is_multiple_of(2).then(|| Direction::ALL[usize::from(self.0 / 2)])
    }
}

impl From<Direction> for Compass {
    fn from(direction: Direction) -> Self {
        Self(2 * direction as u8)
    }
}
