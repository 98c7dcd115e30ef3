### The habits of other languages, and how .sim says the same.

## Spellings, functions and methods.

habit_line_comment_help = a comment starts with `#`; for division write `/`, which rounds down
habit_block_comment_help = a comment starts with `#` and runs to the end of its line
habit_left_shift_help = there are no bit operators: for `x << n`, write `x * pow(2, n)`
habit_right_shift_help = there are no bit operators: for `x >> n`, write `x / pow(2, n)`
habit_lambda_help = a function as a value is written `|a, b| a + b`
habit_open_range_help = a range needs both its ends, except in an index such as `xs[1..]`
habit_equals_help = compare with `==`; `=` only assigns, as a statement of its own
habit_bit_and_help = there are no bit operators: for `x & 1`, write `x % 2`; to join conditions, `and`
habit_bit_or_help = there are no bit operators; to join conditions, write `or`
habit_bit_xor_help = there are no bit operators: for `x ^ 1`, write `1 - x`; for a power, `pow(a, b)`
habit_ternary_help = for `c ? a : b`, write `if c {"{"} a {"}"} else {"{"} b {"}"}`
habit_colon_help = a block goes between `{"{"}` and `{"}"}`, a rule is set with `=`, and names have no types
habit_quotes_help = a string goes between plain double quotes: `"text"`
habit_input_help = a script reads no input as it runs: write the values in it, `load` a judge's input, or give them with `tilesim run --let n=5`
habit_dict_help = write `[:]`, and count with `m[key] = get(m, key, 0) + 1`
habit_copy_help = assigning makes a copy: write `let copy = { $value }`
habit_infinity_help = there is no infinity: use `none` for what is not found, or a large number such as `1_000_000_000`
habit_label = from another language
habit_method = there are no methods, such as { $method }
habit_remove_help = write `take({ $holder }[index({ $holder }, { $item })])` for the first, or `{ $holder } -= [{ $item }]` for all; from a map, `take({ $holder }[{ $item }])`
habit_sort_help = write `{ $holder } = sorted({ $holder }, |x| KEY)`, or for the largest first `{ $holder } = reversed(sorted({ $holder }))`
habit_spelling = `{ $spelling }` is not how .sim says this
habit_lambda_bars_help = write `|{ $parameters }| …`, with the value after the bars
habit_lambda = `lambda` is not how .sim makes a function
habit_keyword_argument_help = write `sorted(xs, |x| KEY)`, or for the largest first `reversed(sorted(xs))`
habit_keyword_argument = arguments have no names
habit_mut = there is no `mut`: every variable can change
habit_slice_help = write `xs[a..b]`, with no step; from the end, `xs[..len(xs) - 1]`
habit_slice = a slice is not written with `:`
habit_repetition = a list of copies is not written with `;`
habit_empty_map = `{"{"}{"}"}` is not an empty map
habit_empty_map_help = write `[:]` for a map, or `[]` for a list
habit_map = a map is not written in braces
habit_map_help = write `[1: 2]`; braces make a record, whose fields are names: `{"{"}size: 2{"}"}`
habit_braced_comprehension = a comprehension is not written in braces
habit_braced_list = a list or a set is not written in braces
habit_braced_list_help = write `[1, 2]`, or `set([1, 2])`
habit_block_as_value = this `{"{"}` opens a record, since a value must stand here
    .label = a record
    .help = write `{"{"}at: (1, 1), size: 2{"}"}`; a block follows only a header such as `if x > 0`
habit_block_as_value_label = expected `,` or `{"}"}`
habit_choice = a choice of values does not start with its value
habit_choice_help = for `a if c else b`, write `if c {"{"} a {"}"} else {"{"} b {"}"}`
habit_filter = a comprehension's `if` only filters
habit_generator = a comprehension needs square brackets
habit_bare_tuple = several values need parentheses
habit_bare_tuple_help = write `(a, b) = (b, a)`, or `return (a, b)`
