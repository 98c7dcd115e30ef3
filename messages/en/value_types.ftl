### The types of values, and what is said of a value of the wrong one.

## Types.

type_nothing = nothing
type_none = `none`
type_integer = an integer
type_boolean = a boolean
type_direction = a direction
type_order = an order
type_string = a string
type_list = a list
type_tuple = a tuple
type_record = a record
type_map = a map
type_set = a set
type_grid = a grid
type_function = a function
type_cell = a cell
type_range = a range

## A value of the wrong type.

value_described = { $kind }, { $value }
wrong_type_help = put { $wanted } here
stray_item = expected { $wanted }, found { $found } in it
    .label = this holds { $value }
condition_help = a condition is `true` or `false`: compare, as in `x != 0` or `len(xs) > 0`
negative_count = a count cannot be { $number }
    .help = give 0 or more
cell_help = a cell is two integers, the row first: `(2, 3)`
grid_help = make one with `grid(ROWS, COLS, VALUE)` or `grid(LIST_OF_ROWS)`
map_as_list_help = say which is meant: `keys(m)` or `values(m)`
grid_as_list_help = say which is meant: `cells(g)`, `values(g)` or `rows(g)`
string_as_list_help = for its characters, write `[c for c in s]`
integer_as_list_help = put a list here, or a range such as `0..n`

## Comparing, and operators that take no such sides.

incomparable = cannot compare { $one } with { $other }
comparison_label = this compares { $one } with { $other }
unordered_direction_help = order directions by a list of your own: `index([N, W, S, E], d)`
unordered_help = order them by a key, as in `sorted(xs, |x| x.size)` or `min(xs, |x| (x.size, x.at))`
unordered = { $kind } has no order
quoted_letter_help = write a direction or an order without quotes, as in `N` or `F`
tuple_and_list_help = a tuple is written `(1, 2)` and a list `[1, 2]`: make both sides one type
tuple_and_direction_help = for a direction's step as a cell, write `d * 1`
grid_and_list_help = make a grid of the list with `grid(…)`, or a list of the grid with `rows(g)`
map_and_list_help = the empty map is `[:]`; for a map's keys, write `keys(m)`
two_functions_help = functions cannot be compared: compare what they give
uncalled_function_help = a function gives its value only when it is called, as in `f(x)`
different_types_help = values of different types cannot be compared: make both sides one type
list_times_help = `*` does not repeat a list: write `fill({ $count }, { $item })`
in_grid_help = `in` asks whether a grid has a cell; for a value, write `count(g, VALUE) > 0`
in_help = `in` finds an item in a list, a key in a map, a cell in a grid, or a string in a string
order_help = only two integers, strings, tuples or lists have an order
string_plus_help = to put a value in a string, write it in braces: "turn {"{"}turn{"}"}"
list_plus_help = to add one item to a list, wrap it: `xs += [item]`
list_minus_help = to drop one item from a list, wrap it: `xs -= [item]`
map_plus_help = add a key with `m[key] = value`, and remove one with `take(m[key])`
set_arithmetic_help = add items with `s += [item]`, and remove them with `s -= [item]`; `shifted(s, step)` moves its cells
set_and_list_help = make a set of the list: `set(xs)`
none_help = `none` stands for no value: check `x != none` first
string_times_help = `*` does not repeat a string: write `join(fill(COUNT, s), "")`
direction_arithmetic_help = turn with `d + L` or `d + R`, reverse with `-d`, and step with `cell + d * 3`
cell_arithmetic_help = a cell, which is two integers, takes `+` or `-` a cell or a direction, and `*` an integer
plus_help = `+` adds two integers, or joins two strings or two lists
arithmetic_help = both sides must be integers
wrong_operands = `{ $operator }` cannot take { $left } and { $right }
