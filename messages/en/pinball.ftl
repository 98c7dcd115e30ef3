### The game of a ball on a table.

pinball_title = Pinball: the launch that hits the most walls and blocks.

## Things on a table.

pinball_a_black_hole = a black hole
pinball_an_empty_cell = an empty cell
pinball_block = block { $number }
pinball_wormhole = wormhole { $number }

## An input.

pinball_line_header = the table's side
pinball_too_many_holes = the judge's tables have at most { $most } black holes

## Launches.

pinball_launch = { $heading } from { $cell }
pinball_other_launches = { $count } { $count ->
        [one] other
       *[other] others
    }
pinball_no_launch_scores = No launch scores { $score }, which the solution printed.
pinball_launches_score = The solution printed { $score }, the score of a launch { $launches }.

## Mistakes: the wrong rule, and then the right one.

pinball_wall_skips_cell_wrong = after a wall hit the edge cell does not act again
pinball_wall_skips_cell_right = the ball enters the edge cell again: a block deflects, a wormhole teleports, home ends
pinball_wall_start_goes_on_wrong = a ball launched straight at a wall plays on
pinball_wall_start_goes_on_right = it scores 1, enters its start cell again, and is home
pinball_wall_free_wrong = a wall hit scores nothing
pinball_wall_free_right = a wall hit scores 1, as a block hit does
pinball_wall_twice_wrong = a wall hit scores 2
pinball_wall_twice_right = a wall hit scores 1
pinball_wormhole_in_line_wrong = the ball rolls straight over a pair of wormholes that share a row or a column
pinball_wormhole_in_line_right = every pair teleports: the partner is the other cell, even if one coordinate is the same
pinball_wormhole_scores_wrong = a teleport scores 1
pinball_wormhole_scores_right = only blocks and walls score
pinball_hole_scores_zero_wrong = a ball that ends in a black hole scores 0
pinball_hole_scores_zero_right = a ball keeps its score in a black hole
pinball_home_same_heading_wrong = the start cell ends the game only on the launch heading
pinball_home_same_heading_right = the start cell ends the game whatever the heading
pinball_last_not_best_wrong = the answer is the score of the last start tried
pinball_last_not_best_right = the answer is the best score over every empty cell and all four headings

## What a table refuses.

pinball_tiles = 0 (empty), 1 to 5 (blocks), 6 to 10 (wormholes) and -1 (a black hole)
pinball_no_ball = this table has no ball yet
    .label = needs a ball
    .help = `best` puts the ball on the start that scores most; `deploy ROW COL DIR` puts it anywhere
pinball_cell_taken = the ball cannot start on { $cell }
    .label = this cell holds { $tile }
    .help = choose an empty cell
pinball_tile_label = this tile
pinball_no_start = this table has no empty cell for the ball
    .label = nowhere to start
    .help = leave a cell empty; `result` is 0 for a table without one
pinball_under_ball = the ball is on { $cell }
    .label = cannot paint under the ball
    .help = `deploy` the ball on another cell first
pinball_ball_label = this placed the ball
pinball_lone_wormhole = wormhole { $tile } has no partner
pinball_lone_wormhole_help = wormholes come in pairs: add a second { $tile }, or remove this one
pinball_extra_wormhole = wormhole { $tile } is on { $count } cells
pinball_extra_wormhole_help = wormholes come in pairs: keep two, and renumber or remove the rest
pinball_wormhole_label = wormhole { $tile } on { $cell }
pinball_endless = a ball launched { $heading } from { $cell } circles for ever
    .label = has no end
    .help = that is what the mistake `wall-skips-cell` does; by the right rules every ball ends

## Pictures.

pinball_actor = ball
pinball_home = home
pinball_empty = empty
pinball_black_hole = black hole
pinball_status_no_ball = no ball
pinball_status_rolling = score { $score }, home is { $home }
pinball_status_home = the ball is home with score { $score }
pinball_status_fallen = the ball is in a black hole with score { $score }
pinball_best_launch = This launch, { $launch }, is the best of all: it scores { $score }.
pinball_lesser_launch = This launch, { $launch }, scores { $score }. The best, { $best }, scores { $most }.

## Moves. $deed is one of the five messages after the first two, and $roll one of its first two.

pinball_move = the ball { $deed }
pinball_first_move = the ball, launched from { $home }, { $deed }
pinball_rolls = rolls { $heading } to { $cell }
pinball_hits_wall = hits the wall and comes back { $heading } into { $cell }
pinball_is_sent_back = { $roll }, where { $tile } { $symbol } sends it back { $heading }
pinball_is_turned = { $roll }, where { $tile } { $symbol } turns it { $heading }
pinball_is_teleported = { $roll }, where { $tile } takes it to { $cell }
pinball_points = +{ $points } makes { $score }
