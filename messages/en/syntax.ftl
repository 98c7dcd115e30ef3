### Syntax errors.

## Text that fits the grammar, but is not allowed.

nested_too_deep = this is nested more than { $limit } deep
    .label = too deep here
    .help = split it up with `let` or functions; each operator of a chain counts as a level
reserved_direction =
    { $name ->
        [N] `{ $name }` cannot be a name, because it is the direction north
        [E] `{ $name }` cannot be a name, because it is the direction east
        [S] `{ $name }` cannot be a name, because it is the direction south
       *[W] `{ $name }` cannot be a name, because it is the direction west
    }
reserved_order = `{ $name }` cannot be a name, because it is an order for robots
reserved_boolean = `{ $name }` cannot be a name, because it is a boolean
reserved_keyword = `{ $name }` cannot be a name, because it is a keyword
reserved_label = reserved
reserved_help = choose another name, such as `{ $instead }`
misplaced_else_help = `else` must follow the `{"}"}` of an `if`
misplaced_break_help = it stands alone on its line, inside a loop
misplaced_operator_help = it goes between two values; to spread them over lines, use parentheses
misplaced_not_help = put the whole condition in parentheses
misplaced_statement_help = it starts a statement, and has no value
misplaced_keyword = `{ $keyword }` cannot stand here
    .label = a keyword
bad_number = { $word } is not a number
bad_number_help = write digits only, and put a space between arguments
bad_escape = a string cannot hold `{ $escape }`
    .label = unknown escape
    .help = the escapes are \n \t \" \\ \{"{"} and \{"}"}; in a path, write `/` or `\\`
chained_comparison = comparisons cannot be chained
    .label = a second comparison
    .help = join them with `and`, as in `a < b and b < c`
chained_comparison_first = the first
needs_parentheses = an argument that is calculated needs parentheses
    .label = this calculation
    .help = write `({ $code })`; separate arguments have a space between them
unassignable_tuple_help = several targets take a plain `=`
unassignable_list_help = several targets go in parentheses: `(a, b) = (b, a)`
unassignable_call_help = a call gives a copy: keep it with `let`; the world changes only through its statements
unassignable_help = assign to a variable or a part of one, as in `xs[i].at = 1`; compare with `==`
unassignable = this cannot be assigned
    .label = not a variable
short_tuple = a tuple or a pattern has two or more items
    .label = too few items
    .help = for one item, write it alone, or make a list with `[ ]`
bad_range = a range has one start and one end
    .label = this range
    .help = write `a..b` or `a..=b`, and in an index also `a..` or `..b`; there is no step
half_a_map = this is neither a list nor a map
    .label = this has no key
    .help = give every item a key, as in `["a": 1, "b": 2]`, or none
half_a_map_key = this is a key
missing_else = an `if` is a value only where it has an `else`
    .label = this has no `else`
    .help = write `if CONDITION {"{"} a {"}"} else {"{"} b {"}"}`

## Where the grammar cannot go on.

wanted_field_name = a field's name
wanted_field_name_help = a record is written `{"{"}at: (1, 1), size: 2{"}"}`
wanted_block_help = a block goes between `{"{"}` and `{"}"}`, with the `{"{"}` on this line
wanted_statement_end = the end of the statement
wanted_statement_end_help = start a new line, or put `;` between statements; `print` and `expect` need commas between values
wanted_equals_help = give it a value, as in `let x = 1` or `rules {"{"} goal = 3 {"}"}`
wanted_in_help = write `for i in 1..=3 {"{"} {"}"}` or `for x in list {"{"} {"}"}`
wanted_domain_help = say what it may be, as in `n in 2..=50`, `sea[n, m] in 0..=6` or `balls[m] {"{"} at in cells(n, n) {"}"}`
wanted_on_help = write `with one 9`, or `with 0 on (r, c)`
wanted_clause_field_help = `distinct` and `rising` take the names of fields; for anything else, write a `require`
wanted_gives_help = write `example {"{"} 3; 1 2 3 {"}"} gives 6`
match_help = write `match VALUE {"{"} case 1, 2 {"{"} … {"}"}; else {"{"} … {"}"} {"}"}`
match_without_case = this block does not start with a `case`
    .label = a choice by value is a `match`
wanted_rule_name = a rule's name
wanted_rule_name_help = write `mistake "NAME" RULE "the wrong rule" {"{"} {"}"}`
wanted_sentence = a sentence in quotes
wanted_sentence_help = say it in words: `rule NAME(…) "the right rule" {"{"} {"}"}`, or `mistake "NAME" RULE "the wrong rule" {"{"} {"}"}`
wanted_picture_size = the picture's size
wanted_picture_size_help = write `picture ROWS COLS {"{"} {"}"}`, with counts or ranges
wanted_name = a name
wanted_name_help = a name starts with a letter or `_`
wanted_parameters_help = write `fn name(a, b) {"{"} {"}"}`, or `fn name() {"{"} {"}"}`
wanted_value = a value
wanted_value_help = a value is a number, a name, a "string", a [list], a call, or an expression in parentheses
three_dots = a range has two dots, not three
    .label = one too many
    .help = write `a..=b` to include `b`, or `a..b` to leave it out
missing_comma = expected `,` or a new line, found { $found }
    .label = this starts another value
    .help = put a comma between the values of one line: `n in 1..=9, m in 1..=9`
closes_nothing = this { $bracket } closes nothing
    .label = nothing is open here
    .help = remove it, or add the bracket that it should close
fraction_help = numbers are whole, and a tuple's item is written `t[0]`
spaced_bracket_help = a call or an index has no space before its bracket, and only a name can be called
expected_here = expected { $wanted }
# $help is the advice that would be given outside a string.
help_in_string = { $help }; in a string, write `\{"{"}` for a brace that is just text
spaced_index = an index has no space before its bracket
    .label = read as a statement with a list
    .help = write `{ $name }[…] = …`
not_a_keyword = { $word } is not a keyword of .sim
habit_struct_help = a record needs no declaration: `{"{"}at: (1, 1), size: 2{"}"}`
habit_var_help = a variable is declared with `let`
habit_def_help = a function is declared with `fn`
found_script_end = the end of the script
found_line_end = the end of the line
unclosed_string_help = end the string with `"` on the same line; `\n` is a line end inside it
unclosed_help = add the matching `{ $closer }`
never_closed = this `{ $opener }` is never closed
unclosed_label = opened here
comma_in_block_help = put each on a line of its own, or `;` between them
comma_in_index_help = an index is one value, or a row and a column; a comprehension has one item
unclosed_items_help = add the matching `{ $closer }`, or a comma between items
still_open = this `{ $opener }` is still open at { $found }
expected_closer = expected `{ $closer }`
