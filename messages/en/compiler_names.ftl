### What the compiler says of names and variables.

## A name that means nothing.

is_a_value_help = `{ $name }` is a value: use it as in `print { $name }`
is_a_function_help = `{ $name }` is a function: call it as `{ $name }(…)`, with no space before the `(`
is_a_builtin_help = `{ $name }` is a function: write { $usage }, with no space before the `(`
is_a_problem_statement_help = `{ $name }` is a statement of a problem's file, whose first statement is `problem "NAME"`
is_a_statement_help = `{ $name }` is a statement: it stands on a line of its own, and has no value
unknown_name = nothing is called { $name } here
    .label = unknown name
declared_later_label = declared only here
declared_later_help = move the `let` above this use
bare_word_help = for the word itself, use quotes: `"{ $name }"`
unknown_name_help = declare it first: `let { $name } = …`
read_only_value = the built-in value `{ $name }` cannot be assigned
    .label = can only be read
    .help = for a variable of your own by this name, write `let { $name } = …`
read_only_of_problem = the problem's variable `{ $name }` cannot be assigned here
    .label = can only be read
    .help = only the problem's own moves change it; for another state, give another input
own_function_as_place = a call of your own `{ $name }` cannot be assigned
    .label = this gives a copy
    .help = only the built-in `first`, `last`, `row` and `column` name a part of a variable
unknown_function = there is no function { $name }
    .label = unknown function
unknown_function_help = define it with `fn name(a, b) {"{"} {"}"}`
repl_command_help = the REPL's commands start with a colon: `:undo`, `:vars`, `:reload`
unknown_word = there is no statement or value { $name }
unknown_word_label = unknown statement or value
unknown_statement = there is no statement { $name }
unknown_statement_label = unknown statement
unknown_statement_help = the statements are { $statements }

## A name that means two things.

defined_twice =
    { $kind ->
        [function] the function { $name } is defined twice
        [parameter] the parameter { $name } is defined twice
        [field] the field { $name } is defined twice
        [test] the test { $name } is defined twice
        [part] the part { $name } is defined twice
        [observation] the observation { $name } is defined twice
        [mistake] the mistake { $name } is defined twice
       *[name] the name { $name } is defined twice
    }
    .label = again here
    .help = give one of them another name
defined_twice_first = first here
builtin_not_variable = here `{ $name }` is the built-in function
    .label = not your variable
    .help = move the `let` above this use, or give the variable another name
builtin_not_problems_variable = here `{ $name }` is the built-in value
    .label = not the problem's variable
    .help = for that, write `state.{ $name }`
builtin_not_problems_function = here `{ $name }` is the built-in function
    .label = not the problem's own
    .help = to call that from here, give it another name
valueless_block = this block must end in a value
    .label = no value
    .help = where an `if` is a value, each of its blocks ends in one: `if c {"{"} a {"}"} else {"{"} b {"}"}`
statement_not_variable = by itself `{ $name }` is the statement, not your variable
    .label = runs the statement
    .help = for the variable's value write `({ $name })`; for the statement, `{ $name }()`
function_defined_here = defined here
field_of_no_record = no record has a field { $name }

## A change to a copy.

lost_change = this change to { $name } is lost
    .label = nothing keeps the result
lost_change_copy = this is a copy
lost_call = the change that { $function } makes is lost
    .label = this changes a copy, and its value is not used
    .help = keep the value, as in `{ $variable } = { $call }`
lost_parameter_help = end the function with `return { $name }`, and call it as `{ $name } = { $call }`
lost_argument_help = give `{ $name }` back in the function's value, and assign that
lost_capture_help = `|…|` copies the variables around it; only a `fn` can change a top-level `{ $name }`
lost_counter_help = each round sets `{ $name }` anew; to choose the next one yourself, use `while`
lost_nested_item_help = `{ $holder }` belongs to a loop's copy too: loop over positions, and assign as in `xs[i][j] = …`
lost_part_help = change it where it lies: `{ $code }`
lost_entry_help = if `{ $holder }` is a map or a grid, write `{ $code }`; in a list of pairs, assign to `{ $holder }[i][1]`
lost_item_help = assign it to the place that it came from, as in `xs[i] = { $name }`
