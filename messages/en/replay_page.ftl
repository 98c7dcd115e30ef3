### The words of the replay page's HTML, style and script.
###
### The script fills in the arguments itself, so no message here may choose between variants.

## Headings and notes. These are HTML.

opening = Opening…
needs_script = This replay needs JavaScript.
by_the_rules = By the rules
by_the_solution = As the solution plays
choose_a_cell = Choose a cell to see what is on it.
answer_heading = Answer
key_heading = Key
observed_heading = The state
not_observed = It is kept only for the moves near the one that this page opens on.
script_heading = Script
play = Play

## Labels of the parts and the buttons. These stand between double quotes.

world_label = The world
grid_label = The grid. The arrow keys choose a cell, and Escape leaves.
twin_label = The grid by the solution's rules
script_label = The script
slider_label = Move
speed_tip = Moves a second ([ and ])
speed_label = Moves a second
previous_mark = Previous mark
next_mark = Next mark
first_move = First move
last_move = Last move
step_back = Step back
step_forward = Step forward
play_or_pause = Play or pause
go_to_move = Go to a move
zoom_out = Zoom out
zoom_in = Zoom in
show_whole = Show the whole world
follow_move = Follow the move

## What each key does. These are HTML.

keys_play = play
keys_step = step, ten with <kbd>Shift</kbd>
keys_marks = marks
keys_speed = speed
keys_go = go to a move
keys_zoom = zoom
keys_follow = follow
keys_choose = choose a cell with the arrows
keys_leave = leave

## What the style shows where a text is missing

words_nothing = (nothing)
words_no_such_line = (no such line)
words_empty_line = (empty line)

## The move. $world is such as "board".

note = Note: { $notice }.
move = Move { $number }
as_set_up = The { $world } as it is set up.
before_first_move = Before the first move.
pause = Pause
of_moves = of { $last }
is_hit = { $number } is hit

## A cell. $actor is such as "robot".

cell_is = { $cell } is { $tile }.
cell_landmark = It is { $landmark }.
cell_actor = On it: { $actor } { $name }
cell_stack = From the bottom: { $actor }s { $names }
stray = Number { $number } is beyond the walls, on { $cell }.
strays = In all, { $count } are beyond the walls.
outside_window = { $cell } is outside the window that this page keeps.

## The key to the picture

legend_actor = { $actor } and its heading
legend_mover = { $actor } whose move it is
legend_victim = { $actor } that was hit
legend_stack = stack, bottom lowest
legend_end = ended here
legend_focus = where the move happens
legend_path = path
legend_jump = jump

## Two games side by side

by_the_solutions_rule = By the solution's rule
end_differently = They end differently
part_at_move = They part at move { $number }
part_at_start = They part before the first move
move_not_kept = This move is not kept.
cell_missing = { $cell } is not there.
ending_no_move = It has no move at all.
ending_over = It has no move after { $end }.
ending_broken = It cannot be played on after move { $end }.
ending_endless = It goes on, but is shown only up to move { $end }.
ending_follows = This line is not its own, so it is shown only up to move { $end }.

## The buttons of a report

copied = Copied
show_fewer = Show fewer

## Observations.

observed_by_solution = { $words }, as the solution plays
