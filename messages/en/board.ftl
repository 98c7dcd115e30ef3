### The game of pieces that stack up on a board.

board_title = Board: pieces move and stack until four stand together.
board_bottom_title = Board, where only the bottom piece of a stack moves.
board_piece = piece { $number }

## The lines and the values of an input.

board_line_header = the header
board_line_piece = piece
board_shared_start = the judge never starts two pieces on { $cell }
board_value_piece_count = the number of pieces
board_value_row = a piece's row
board_value_column = a piece's column
board_value_direction = a piece's direction

## Mistakes: the wrong rule, and then the right one.

board_bounce_alone_wrong = after turning round at blue or the edge, a piece moves without its riders
board_bounce_alone_right = a piece that bounces carries its riders, as on any other move
board_end_of_turn_wrong = stacks are measured only when a turn ends
board_end_of_turn_right = the game ends the moment a stack holds 4, even in mid-turn
board_bounce_ignores_red_wrong = a bounce onto red keeps the order of the carried pieces
board_bounce_ignores_red_right = red reverses the carried pieces after a bounce too
board_blocked_red_flips_wrong = a piece blocked both ways on red is reversed in place with its riders
board_blocked_red_flips_right = a piece blocked both ways enters no cell, so the order stays
board_blocked_turns_back_wrong = a piece blocked both ways keeps its old heading
board_blocked_turns_back_right = a piece blocked both ways stays put, with the reversed heading
board_red_flips_all_wrong = landing on red reverses the whole stack there
board_red_flips_all_right = red reverses only the carried pieces, which then land on top
board_riders_turn_wrong = at a bounce the riders reverse their headings too
board_riders_turn_right = only the piece whose go it is reverses its heading
board_blue_turn_only_wrong = at blue or the edge a piece turns round and does not step
board_blue_turn_only_right = it turns round and then steps, unless that way is blocked too
board_exactly_four_wrong = only a stack of exactly 4 ends the game
board_exactly_four_right = a stack of 4 or more ends the game
board_all_pieces_wrong = the game ends only when all pieces are in one stack
board_all_pieces_right = any stack of 4 or more ends the game
board_bottom_only_wrong = only the bottom piece of a stack moves
board_bottom_only_right = every piece takes its go, and carries those above it
board_riders_move_wrong = a piece that rides on another takes its go
board_riders_move_right = only the bottom piece of a stack moves
board_limit_999_wrong = the answer is -1 once turn 999 has been played
board_limit_999_right = turn 1000 is played, and may end the game
board_limit_1001_wrong = turn 1001 is played too
board_limit_1001_right = if turn 1000 does not end the game, the answer is -1

## What a board refuses.

board_tiles = 0 (white), 1 (red) and 2 (blue)
board_bad_direction = there is no direction { $number }
    .label = not from 1 to 4
    .help = 1 is right, 2 is left, 3 is up and 4 is down
board_already_over = { $count } pieces start on { $cell }, so the game is over before it begins
board_already_over_help = a stack of { $goal } ends the game: start some of them on other cells

## Pictures.

board_actor = piece
board_white = white
board_status_ended = a stack of { $height } ends the game in turn { $turn }
board_status_not_begun = before turn 1
board_status_out_of_turns = turn { $turn } was the last: the answer is -1
board_status_turn = turn { $turn }

## Moves. $deed is one of the six messages after `board_move`.

board_move = turn { $turn }: piece { $number } on { $from } { $deed }
board_skips = rides on another piece, so it skips its go
board_stays = turns round at { $obstacle } and stays, heading { $heading }
board_is_blocked = turns round at { $obstacle }, is blocked that way too and stays, heading { $heading }
board_moves = moves { $heading } to { $to }
board_bounces = turns round at { $obstacle } and moves { $heading } to { $to }
board_carrying = { $deed }, carrying { $riders }
board_flips = red flips them
board_stack = the stack is [{ $pieces }]
board_edge = the edge
board_blue_cell = blue { $cell }
board_red_cell = red { $cell }
