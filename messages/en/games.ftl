### What the games share.

## Worlds and headings.

world_field = field
world_board = board
world_table = table
heading_up = up
heading_right = right
heading_down = down
heading_left = left
heading_up_right = up-right
heading_down_right = down-right
heading_down_left = down-left
heading_up_left = up-left
heading_north = north
heading_east = east
heading_south = south
heading_west = west

## Values of an input.

grid_value_side = the side
grid_value_tile = a tile

## Labels.

game_less_than_zero = less than 0
game_at_least_one = must be at least 1
game_not_allowed_here = not allowed here
game_one_too_many = one too many

## Mistakes.

mistake_unknown = { $name } is not among the mistakes here
    .label = unknown mistake
mistake_rivals = `{ $one }` and `{ $other }` are two readings of one rule
    .label = these cannot both be made
    .help = choose one of them; only mistakes of different rules combine

## Settings of a `rules` block.

rule_needs_integer = `{ $rule }` must be an integer of at least { $least }
rule_needs_names = `mistake` must be a string or a list of strings
rule_needs_movers = `{ $rule }` must be "all" or "bottom"
rule_example_help = write it like `{ $rule } = { $example }`
rule_of_other_world = a { $world } has no rule `{ $name }`
    .label = a rule of boards
    .help = the only rule of a { $world } is `mistake`
rule_world_label = this made the { $world }
