use crate::games::Misreading;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    BounceAlone,
    EndOfTurn,
    BounceIgnoresRed,
    BlockedRedFlips,
    BlockedTurnsBack,
    RedFlipsAll,
    RidersTurn,
    BlueTurnOnly,
    ExactlyFour,
    AllPieces,
    BottomOnly,
    RidersMove,
    Limit999,
    Limit1001,
}

// The rules that are misread in more than one way.
const GOAL: u32 = 0;
const MOVERS: u32 = 1;
const LIMIT: u32 = 2;

#[rustfmt::skip]
pub const MISTAKES: &[(Mistake, Misreading)] = &[
    (Mistake::BounceAlone, Misreading::new("bounce-alone",
        "after turning round at blue or the edge, a piece moves without its riders",
        "a piece that bounces carries its riders, as on any other move")),
    (Mistake::EndOfTurn, Misreading::new("end-of-turn",
        "stacks are measured only when a turn ends",
        "the game ends the moment a stack holds 4, even in mid-turn")),
    (Mistake::BounceIgnoresRed, Misreading::new("bounce-ignores-red",
        "a bounce onto red keeps the order of the carried pieces",
        "red reverses the carried pieces after a bounce too")),
    (Mistake::BlockedRedFlips, Misreading::new("blocked-red-flips",
        "a piece blocked both ways on red is reversed in place with its riders",
        "a piece blocked both ways enters no cell, so the order stays")),
    (Mistake::BlockedTurnsBack, Misreading::new("blocked-turns-back",
        "a piece blocked both ways keeps its old heading",
        "a piece blocked both ways stays put, with the reversed heading")),
    (Mistake::RedFlipsAll, Misreading::new("red-flips-all",
        "landing on red reverses the whole stack there",
        "red reverses only the carried pieces, which then land on top")),
    (Mistake::RidersTurn, Misreading::new("riders-turn",
        "at a bounce the riders reverse their headings too",
        "only the piece whose go it is reverses its heading")),
    (Mistake::BlueTurnOnly, Misreading::new("blue-turn-only",
        "at blue or the edge a piece turns round and does not step",
        "it turns round and then steps, unless that way is blocked too")),
    (Mistake::ExactlyFour, Misreading::new("exactly-four",
        "only a stack of exactly 4 ends the game",
        "a stack of 4 or more ends the game").of_rule(GOAL)),
    (Mistake::AllPieces, Misreading::new("all-pieces",
        "the game ends only when all pieces are in one stack",
        "any stack of 4 or more ends the game").of_rule(GOAL)),
    (Mistake::BottomOnly, Misreading::new("bottom-only",
        "only the bottom piece of a stack moves",
        "every piece takes its go, and carries those above it").of_rule(MOVERS)),
    (Mistake::RidersMove, Misreading::new("riders-move",
        "a piece that rides on another takes its go",
        "only the bottom piece of a stack moves").of_rule(MOVERS)),
    (Mistake::Limit999, Misreading::new("limit-999",
        "the answer is -1 once turn 999 has been played",
        "turn 1000 is played, and may end the game").of_rule(LIMIT).in_extremes()),
    (Mistake::Limit1001, Misreading::new("limit-1001",
        "turn 1001 is played too",
        "if turn 1000 does not end the game, the answer is -1").of_rule(LIMIT).in_extremes()),
];
