use crate::games::Misreading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    WallSkipsCell,
    WallStartGoesOn,
    WallFree,
    WallTwice,
    WormholeInLine,
    WormholeScores,
    HoleScoresZero,
    HomeSameHeading,
    LastNotBest,
}

/// The rule that is misread in more than one way.
const WALL_SCORE: u32 = 0;

#[rustfmt::skip]
pub const MISTAKES: &[(Mistake, Misreading)] = &[
    (Mistake::WallSkipsCell, Misreading::new("wall-skips-cell",
        "after a wall hit the edge cell does not act again",
        "the ball enters the edge cell again: a block deflects, a wormhole teleports, home ends")),
    (Mistake::WallStartGoesOn, Misreading::new("wall-start-goes-on",
        "a ball launched straight at a wall plays on",
        "it scores 1, enters its start cell again, and is home")),
    (Mistake::WallFree, Misreading::new("wall-free",
        "a wall hit scores nothing",
        "a wall hit scores 1, as a block hit does").of_rule(WALL_SCORE)),
    (Mistake::WallTwice, Misreading::new("wall-twice",
        "a wall hit scores 2",
        "a wall hit scores 1").of_rule(WALL_SCORE)),
    (Mistake::WormholeInLine, Misreading::new("wormhole-in-line",
        "the ball rolls straight over a pair of wormholes that share a row or a column",
        "every pair teleports: the partner is the other cell, even if one coordinate is the same")),
    (Mistake::WormholeScores, Misreading::new("wormhole-scores",
        "a teleport scores 1",
        "only blocks and walls score")),
    (Mistake::HoleScoresZero, Misreading::new("hole-scores-zero",
        "a ball that ends in a black hole scores 0",
        "a ball keeps its score in a black hole")),
    (Mistake::HomeSameHeading, Misreading::new("home-same-heading",
        "the start cell ends the game only on the launch heading",
        "the start cell ends the game whatever the heading")),
    (Mistake::LastNotBest, Misreading::new("last-not-best",
        "the answer is the score of the last start tried",
        "the answer is the best score over every empty cell and all four headings")),
];
