use crate::games::Misreading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    NorthDown,
    XySwapped,
    SizeSwapped,
    TurnOnce,
    TurnsMirrored,
    WallFirst,
    Jump,
    Ghost,
    ZeroInside,
    LastCrash,
    EveryCrash,
}

/// The rule that is misread in more than one way.
const AFTERMATH: u32 = 0;

#[rustfmt::skip]
pub const MISTAKES: &[(Mistake, Misreading)] = &[
    (Mistake::NorthDown, Misreading::new("north-down",
        "going north lowers y, and going south raises it",
        "north is +y: (1, 1) is the south-west corner")),
    (Mistake::XySwapped, Misreading::new("xy-swapped",
        "a robot's line is read as y, then x",
        "a robot's line gives x, then y")),
    (Mistake::SizeSwapped, Misreading::new("size-swapped",
        "the first number is taken as the height",
        "the first number is the width (x), the second the height (y)")),
    (Mistake::TurnOnce, Misreading::new("turn-once",
        "L and R turn once, whatever their count",
        "L and R turn a quarter as many times as their count says")),
    (Mistake::TurnsMirrored, Misreading::new("turns-mirrored",
        "L turns clockwise and R anticlockwise",
        "L turns anticlockwise (north to west) and R clockwise")),
    (Mistake::WallFirst, Misreading::new("wall-first",
        "an F that would end outside hits the wall, whoever stands in the way",
        "a robot in the way is hit before the wall")),
    (Mistake::Jump, Misreading::new("jump",
        "F looks only at the cell where it ends",
        "F goes one cell at a time, and hits a robot on any of them")),
    (Mistake::Ghost, Misreading::new("ghost",
        "a cell that a robot has left stays occupied by it",
        "a cell is free again as soon as its robot leaves")),
    (Mistake::ZeroInside, Misreading::new("zero-inside",
        "coordinate 0 counts as inside the field",
        "coordinates start at 1, so 0 is the wall")),
    (Mistake::LastCrash, Misreading::new("last-crash",
        "commands go on after a crash, and the last crash is the answer",
        "the first crash ends everything, and is the answer").of_rule(AFTERMATH)),
    (Mistake::EveryCrash, Misreading::new("every-crash",
        "commands go on after a crash, and every crash is printed",
        "the first crash ends everything, and only it is printed").of_rule(AFTERMATH)),
];
