### A problem's `input`, and the values that break it. $name is the name of a field.

## Lines.

input_row_of = `{ $name }` row
input_item_of = `{ $name }` item
input_line_of = the line of { $names }
input_ends_in_value = { $record } ends before its `{ $name }` is whole
input_ends_in_list = { $record } has { $count } { $count ->
        [one] value
       *[other] values
    } of `{ $name }`, but needs { $needed }
input_long_line = `{ $name }` has { $count } { $count ->
        [one] character
       *[other] characters
    } here, but needs { $needed }
    .label = too long
    .help = check this line against the sizes before it

## Labels.

input_this_line = this line
input_found_on_line = found on reading this line
input_this_is = this is { $value }
input_clause_label = the problem says so here
input_again_label = again here
input_first_label = first here
input_earlier_label = the earlier one

## Domains. $wanted is one of the first two, a range, or a list of values.

input_domain_empty = one of no values at all
input_domain_listed = one of the { $count } values that the problem lists
input_not_a_number_help = `{ $name }` must be { $wanted }
input_bad_value = `{ $name }` cannot be { $found }
    .help = it must be { $wanted }
input_bad_value_domain_label = the problem allows these
input_beyond_limits_help = it is played all the same; `--strict` refuses it
input_no_domain = { $value } cannot be read from an input
    .label = this is no domain
    .help = write a range, a string of characters, or a list or a map of integers, cells or words without spaces
input_bad_size = `{ $name }` cannot have the size { $size }
    .help = a size here is at least { $least }
input_length_of = the length of `{ $name }`

## Clauses.

input_broken_help = the judge gives no such input, so it has no answer
input_stray_value = { $value } cannot stand in `{ $name }`
    .label = not of the kind that its domain has
    .help = give an integer, a cell or a word; among characters, a string of one
input_no_place = `{ $name }` has no place { $place }
    .label = this lies outside it
    .help = a grid's places are its cells, and a list's are indices from 0
input_misplaced = `{ $name }` must have { $wanted } here, not { $found }
    .label = not { $wanted }
input_not_once = `{ $name }` must have exactly one { $wanted }, but has { $count }
input_member_not_rising = each `{ $member }` of `{ $name }` must be greater than the one before
input_items_not_rising = each item of `{ $name }` must be greater than the one before
input_member_not_distinct = no two of `{ $name }` may have the same `{ $member }`
input_items_not_distinct = no two items of `{ $name }` may be the same

## Values that an input only implies.

input_no_value_fits = no value of `{ $name }` fits this input
input_no_value_fits_label = this is empty
input_guessing_given_up = the search for { $names } was given up after { GROUPED($steps) } steps
    .label = too many to try
    .help = no value that was tried fits this input, but another may; in the problem's file, give `some` fewer values, or read the number and state the rest with `require`

## Making up an input.

input_too_many_values = `{ $name }` has too many values to be made up
input_no_room = `{ $name }` has no room for all that must stand once
input_domain_has_no_value = `{ $name }` has no value that it may take
input_domain_too_small = `{ $name }` needs more different values than its domain has
input_unmet = no input could be made up; at the last try, { $reason }
input_bad_build = { $value } cannot be the value of `{ $name }`
    .label = this is of another shape
    .help = give what the game would get, with each value as the input writes it
input_unmet_label = this could not be met
input_unmet_help = check this line against the domains before it; if it is only rarely met, state it with domains and clauses, or add an `aim`
