### Pictures, traces and replays. $world is such as "board", and $actor such as "robot".

## A picture in a terminal

picture_title = { $world } { $size }, move { $moves }: { $status }
picture_title_alone = { $world }, move { $moves }: { $status }
picture_key_stack = [bottom … top]
picture_key_path = path
picture_key_end = ended here
picture_key_touched = touched by the move
picture_key_wormholes = wormholes
picture_tall_stack = { $cell } holds [{ $stack }]
picture_outside = { $mark } is outside, on { $cell }
picture_mistakes = { $count ->
        [one] played by a wrong rule: the mistake { $names }
       *[other] played by wrong rules: the mistakes { $names }
    }
trace_move = move { $number }: { $words }

## A part of a large world

window_range = { $first } to { $last }
window_of_plane = showing only a window of the { $world }: x { $x }, y { $y }
window_of_matrix = showing only a window of the { $world }: rows { $rows }, columns { $cols }

# On the link that switches a page to this language.
own_language = English

## The banner of a failed check

replay_failed = Failed:
replay_line = Line { $number }

## What a replay leaves out

replay_no_move = there is no move to show, since the game is over as it is set up
replay_unplayable = nothing can be played: { $reason }
replay_unfinished = the game had not ended after { GROUPED($end) } moves, where this replay stops
replay_script_abridged = the script is too long to show whole
replay_middle_kept = only moves { GROUPED($first) } to { GROUPED($last) } of { GROUPED($end) } are kept
replay_end_kept = only the last { GROUPED($kept) } of { GROUPED($end) } moves are kept
replay_path_lost = the path up to move { GROUPED($first) } is not drawn
replay_crowded = no { $actor } is drawn or listed, because there are too many
replay_twin_notice = as the solution plays, { $notice }
replay_twin_broken = it cannot be played on after move { GROUPED($last) }
replay_twin_endless = it had not ended after { GROUPED($played) } moves, and is shown up to move { GROUPED($last) }
