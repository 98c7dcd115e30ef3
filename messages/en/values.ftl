### What goes wrong with a script's values.

## Calculating.

grids_differ_in_size = these two grids differ in size
    .help = grids are calculated with cell by cell, so give both one size
overflow_label = overflows
division_by_zero = cannot divide { $number } by zero
    .help = check the divisor with `if` first

## Grids.

type_row = a row
row_help = give a list of lists: `grid([[1, 2], [3, 4]])`
ragged_grid =
    { $length ->
        [one] row { $number } has { $length } item, but the first has { $width }
       *[other] row { $number } has { $length } items, but the first has { $width }
    }
    .label = row { $number } is { $row }
    .help = make every row equally long
type_integer_grid = a grid of integers
integer_grid_help = only a grid of integers can be calculated with
type_count_or_range = a count or a range
cells_too_far = these cells lie too far out
    .help = keep rows and columns within { GROUPED($limit) } of 0
cell_outside_grid = ({ $row }, { $col }) is outside a grid of { $height } × { $width }
    .help = its cells go from ({ $top }, { $left }) to ({ $bottom }, { $right }); ask `cell in g` first, or use `get(g, cell, DEFAULT)`

## Indices, keys and fields.

cell_as_index_help = only a grid or a map takes a cell: write `xs[r][c]`, or make a grid with `grid(xs)`
grid_index_help = write `g[cell]` or `g[r, c]`, counting from 1; `rows(g)` lists the rows
no_such_part = a grid of { $height } × { $width } has no such part
    .help = a part has at least one cell, within rows { $top }..={ $bottom } and columns { $left }..={ $right }
no_such_line =
    { $line ->
        [row] this grid has no row { $number }
       *[column] this grid has no column { $number }
    }
    .help = they go from { $first } to { $last }
line_length = this line of the grid has { $wanted } cells, but the list has { $length }
    .help = give a list with an item for each cell
size_from_cell = { $size } from ({ $top }, { $left })
set_position_help = the items of a set have no positions: write `min(s)`, or `sorted(s)[i]`
differing_sets = only the left set has { $left }, and only the right one { $right }
string_of_length =
    { $length ->
        [one] a string of { $length } character
       *[other] a string of { $length } characters
    }
last_index_help = no index counts from the end: write `last(xs)`, or `xs[len(xs) - 1]`
negative_index_help = no index counts from the end: write `xs[len(xs) - { $distance }]`
empty_list_index_help = the list is empty; add an item with `xs += [item]`
empty_string_index_help = the string is empty
index_range_help = its indices go from 0 to { $last }
negative_slice_help = no index counts from the end: for the last two, write `xs[len(xs) - 2..]`
slice_help = a slice runs forwards within 0..{ $length }; for at most `n` items, write `xs[..min(n, len(xs))]`
# $holder is such as "a list of 3 items".
no_such_index = { $holder } has no index { $index }
no_such_slice = { $holder } has no slice { $slice }
missing_key = this map has no key { $key }
    .help = ask `key in m` first, or use `get(m, key, DEFAULT)`, as in `m[key] = get(m, key, 0) + 1`
missing_key_map =
    { $count ->
        [one] this has { $count } key
       *[other] this has { $count } keys
    }
unknown_field =
    { $holder ->
        [cell] this cell has no field { $name }
        [tuple] this tuple has no field { $name }
        [direction] this direction has no field { $name }
       *[record] this record has no field { $name }
    }
    .label = not one of its fields
grid_field_help = a grid's size is `height(g)` and `width(g)`
length_field_help = for a length, write `len(xs)`
tuple_field_help = take a tuple apart with `let (a, b) = t`, or write `t[0]`
map_field_help = a map is read with `m[key]`; a record is written `{"{"}size: 2{"}"}`
no_fields_help = only a record such as `{"{"}size: 2{"}"}`, a cell and a direction have fields
record_index_help = a record's field is written `r.size`; for keys that vary, use a map: `["size": 2]`
function_index_help = a function is called with `( )`
no_items_help = only a list, a tuple, a string, a map and a grid take an index
part_size = a part of a grid takes a grid of its own size
    .help = make the two sizes equal; `a..b` leaves out `b`, and `a..=b` has it
take_help = `take` removes an item of a list or a key of a map; nothing else can shrink
type_list_or_map = a list or a map
string_part_help = make a new string, as in `s = s[..i] + "x" + s[i + 1..]`
direction_part_help = assign the direction as a whole, or turn it with `d += R`
unchangeable_part = a part of { $kind } cannot be assigned
bad_key = { $kind } cannot be a key, or part of one
    .label = this has { $value }
    .help = keys are integers, booleans, strings, directions, `none`, and tuples, lists, sets and grids of those; for a record, use a tuple of its fields

## Limits.

too_many_items = a value cannot hold more than { GROUPED($limit) } items
    .label = this would hold more
    .help = the items of the values inside it count too; check the sizes, and look for a list that keeps growing
value_too_deep = values cannot be nested more than { $limit } deep
    .label = this would be deeper
    .help = to add an item to a list, write `xs += [item]`
values_out_of_memory = the script's values need more than { $limit }
    .help = keep fewer large lists and strings at one time
string_too_long = a string cannot be longer than { $limit }
    .label = this would be longer
    .help = look for a string that keeps growing, or print it in parts

## Where the two sides of an `expect` differ.

difference_absent = none
# $difference is one of the sentences about two grids.
difference_inside = at { $place }, { $difference }
# $place is a list such as "index 2, field `at`".
first_difference = they first differ at { $place }: { $left } against { $right }
place_character = character { $position }
place_field = field `{ $name }`
place_key = key { $key }
place_index = index { $position }
differing_sizes = the grids differ in size: { $left } against { $right }
differing_cells =
    { $count ->
        [one] the grids differ in { $count } cell, marked [ ], first at { $cell }:
       *[other] the grids differ in { $count } cells, marked [ ], first at { $cell }:
    }
