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
        ["N", "E", "S", "W"][self as usize]
    }

    pub fn word(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }

    pub fn compass_word(self) -> &'static str {
        ["north", "east", "south", "west"][self as usize]
    }
}
