### The built-in functions and statements.

## Calling a built-in word.

usage_of_deploy = `{ $on_field }` on a field, or `{ $elsewhere }`
either_argument_count = { $least } or { $most } arguments
argument_count_range = { $least } to { $most } arguments
least_argument_count =
    { $count ->
        [one] at least { $count } argument
       *[other] at least { $count } arguments
    }
# $usage is code in backticks, or a choice of such.
write_usage = write { $usage }
too_many_arguments = too many
too_few_arguments = too few arguments
field_words_help = a field takes `deploy X Y DIR` and `command ROBOT ORDER COUNT`, and has `robot(i)`, `count` and `crashed`
board_words_help = a board takes `deploy ROW COL DIR`, `set`, `step` and `play`, and has `piece(i)`, `stack(row, col)`, `count` and `turn`
table_words_help = a table takes `best`, `deploy ROW COL DIR`, `set`, `step` and `play`, and has `ball` and `score`
scripted_words_help = a problem's world takes `step`, `play` and `back`, and has `result`, `moves`, `over` and `state`
scripted_world_kind = problem's world
wrong_world = `{ $word }` is for { $belongs_to }, but this world is a { $kind }
    .label = not for a { $kind }
wrong_world_origin = this made the { $kind }

## The worlds that a word is for.

only_scripted = a problem that is written in .sim
only_field = a field
only_board = a board
only_table = a table
only_field_or_board = a field or a board

## Statements.

loaded_here = loaded here
only_built_in = a field, a board or a table
diagonal_heading = nothing on a { $kind } moves along a diagonal
    .help = write `N`, `E`, `S` or `W`
heading_help = write `N`, `E`, `S` or `W`, or `up`, `right`, `down` or `left`
order_argument_help = write `L` or `R` to turn, or `F` to go forward
no_case_fits = no `case` fits { $value }
    .label = in this `match`
    .help = add a `case` for it, or end with `else {"{"} {"}"}`
never_holds = the game ends at move { $moves }, and this has not held by then
    .label = never held
    .help = it is checked after each further move; `play` alone goes to the end

## What a script asks of the problem that it plays.

name_of_other_problem = the problem of this world has no `{ $name }`
    .label = of another problem
    .help = make a world of that problem first, with `given` or `load`
function_crosses = a function cannot pass between a script and a problem's code
    .label = this holds a function
    .help = call the problem's function by its name, with plain values
acts_heading = The rules that acted in move { $number }:
no_acts = No rule acted in move { $number }.
acts_before_first_move = No move has been made yet.
more_acts = … and { GROUPED($count) } more
acts_of_built_in = only a problem that is written in .sim lists its rules
    .help = the words of a move say which rule acted: write `trace 1`

## A problem's statements.

require_failed = the input breaks a guarantee: { $words }
    .label = this does not hold
    .help = the judge gives no such input, so it has no answer
unanswered = the game ended without an answer
    .label = it came to this end
drawing_outside_picture = only `picture` can draw
    .label = reached outside the picture
    .help = put this in `picture ROWS COLS {"{"} {"}"}`, or in a function that only the picture calls
picture_too_full = the picture is too full
    .help = draw on at most { $cells } cells, with at most { $meanings } meanings
panel_too_large = there is no room for this panel
    .help = a picture has at most { $panels } further panels, each with at most { $side } rows and columns
fence_apart = a fence runs between two cells that share a side, and the one after { $cell } is not beside it
    .label = these cells
bad_colour = { $value } is not a colour
    .label = unknown colour
    .help = write `paint CELLS COLOUR [MEANING]`, where COLOUR is { $colours }
type_cell_list = a list of cells
cells_help = give a cell, or a list of cells such as `[ball.at for ball in balls]`

## Functions.

empty_random_range = no number is from { $low } to { $high }
    .label = nothing to choose from
    .help = give the lower end first
type_map_or_grid = a map or a grid
type_with_keys = a map, a grid or a list
grid_arguments_help = say what each cell holds at first: `grid(ROWS, COLS, 0)`
overflowing_length = the length of this range
type_with_length = a list, a string, a map or a grid
overflowing_position = this position
not_in_grid = no cell of this grid holds { $value }
    .help = check `count(g, VALUE) > 0` first
count_function_help = `count` takes a value; for a condition, write `count([CONDITION for x in xs], true)`
type_countable = a value to count
type_boolean_list = a list of booleans
boolean_list_help = compare each item, as in `any([x > 0 for x in xs])`
nothing_to_choose = there is nothing to choose from
    .label = this list is empty
    .help = check `len(list) > 0` first
negative_exponent = an exponent cannot be { $exponent }
    .help = numbers are whole: divide by `pow(a, b)` instead
type_integer_list = a list of integers
integer_list_help = put only integers in the list; to count, write `count(xs, true)`
overflowing_sum = the sum { $total }
key_function_help = a key is a function of one item, as in `|x| x.size`; for the largest first, `|x| -x`
step_test_help = give a function that says yes or no to a step, as in `|from, to| g[to] == 0`
next_states_help = give a function from a state to the list of those that follow it, as in `|at| neighbours(g, at)`
range_step_zero = the step of a range cannot be 0
    .label = this is 0
    .help = give a step such as 2, or -1 to count down
set_of_one_help = for a set of one cell, write `set([cell])`
type_step_list = a list of directions
type_turnable = a direction or a cell
bad_angle = { $kind } turns only by multiples of { $least } degrees
    .help = a turn is clockwise: write `turned(d, 90)`, or `turned(d, -90)` to turn left
overflowing_distance = this distance
too_many_distances = `distances` would reach more than { GROUPED($limit) } cells
    .label = a map cannot hold so many
    .help = search a smaller area, or let the function say no to the steps that lead too far
int_unreadable = { $value } is not a 64-bit integer
    .help = `int` reads digits, with a sign or none; for several numbers, write `[int(word) for word in split(s)]`
