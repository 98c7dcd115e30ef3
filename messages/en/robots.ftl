### The game of robots on a field.

robots_title = Robots: they follow commands on a field until one crashes.
robots_multi_title = Robots, with several cases in one input.

## The lines and the values of an input.

robots_line_size = the field's size
robots_line_counts = the line of counts
robots_line_robot = robot
robots_line_command = command
robots_not_a_direction = { $word } is not a direction: N, E, S or W
robots_not_an_order = { $word } is not an order: L, R or F
robots_value_width = the width
robots_value_height = the height
robots_value_robot_count = the number of robots
robots_value_command_count = the number of commands
robots_value_x = a robot's x
robots_value_y = a robot's y
robots_value_direction = a robot's direction
robots_value_robot = a command's robot
robots_value_order = a command's order
robots_value_count = a command's count

## Mistakes: the wrong rule, and then the right one.

robots_north_down_wrong = going north lowers y, and going south raises it
robots_north_down_right = north is +y: (1, 1) is the south-west corner
robots_xy_swapped_wrong = a robot's line is read as y, then x
robots_xy_swapped_right = a robot's line gives x, then y
robots_size_swapped_wrong = the first number is taken as the height
robots_size_swapped_right = the first number is the width (x), the second the height (y)
robots_turn_once_wrong = L and R turn once, whatever their count
robots_turn_once_right = L and R turn a quarter as many times as their count says
robots_turns_mirrored_wrong = L turns clockwise and R anticlockwise
robots_turns_mirrored_right = L turns anticlockwise (north to west) and R clockwise
robots_wall_first_wrong = an F that would end outside hits the wall, whoever stands in the way
robots_wall_first_right = a robot in the way is hit before the wall
robots_jump_wrong = F looks only at the cell where it ends
robots_jump_right = F goes one cell at a time, and hits a robot on any of them
robots_ghost_wrong = a cell that a robot has left stays occupied by it
robots_ghost_right = a cell is free again as soon as its robot leaves
robots_zero_inside_wrong = coordinate 0 counts as inside the field
robots_zero_inside_right = coordinates start at 1, so 0 is the wall
robots_last_crash_wrong = commands go on after a crash, and the last crash is the answer
robots_last_crash_right = the first crash ends everything, and is the answer
robots_every_crash_wrong = commands go on after a crash, and every crash is printed
robots_every_crash_right = the first crash ends everything, and only it is printed

## What a field refuses. $axis is x or y.

robots_bad_width = a field cannot be { $side } wide
robots_bad_height = a field cannot be { $side } high
robots_bad_side_label = not a field's side
robots_bad_side_help = a side is from 1 to { GROUPED($most) }
robots_size_label = the field is { $width } wide and { $height } high
robots_outside = { $axis } = { $value } is outside the field
    .label = { $axis } goes from 1 to { $last }
    .help = give x and then y; (1, 1) is the south-west corner
robots_cell_taken = two robots start on { $place }
    .label = robot { $number } cannot start here
    .help = give each robot a cell of its own
robots_already_here_label = robot { $number } is already here
robots_negative_count = a command cannot be repeated { $count } times
    .help = a count is 0 or more; to go back the way it came, a robot turns with `L 2`
robots_too_many_commands = a field takes at most { GROUPED($most) } commands
    .help = look for a loop that never ends, or start a new `field`
robots_too_large_for_ghost = this field is too large for the mistake `ghost`
    .label = cannot be played
    .help = use at most { GROUPED($most) } cells
robots_field_label = this field

## Pictures and moves. $deed is one of the messages after `robots_move`, and $drive one of its first two.

robots_actor = robot
robots_floor = floor
robots_no_crash = no crash
robots_move = robot { $number } ({ $order } { $count }) { $deed }
robots_stays = stays on { $from } facing { $heading }
robots_goes = goes { $count } { $count ->
        [one] cell
       *[other] cells
    } { $heading } from { $from } to { $to }
robots_crashes_into_robot = { $drive } and crashes into robot { $victim }
robots_crashes_into_wall = { $drive } and crashes into the wall
robots_turns = turns { $side } on { $cell }, from { $before } to { $heading }
robots_does_nothing = does nothing, because a crash has ended everything
