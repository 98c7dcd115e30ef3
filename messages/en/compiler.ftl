### What the compiler says of statements and problems.

## Statements.

place_top_level = at the top level
# $place is one of the `place_` messages.
misplaced_word = `{ $word }` can stand only { $place }
    .help = put it { $place }, or remove it
not_allowed_label = not allowed here
place_function = inside a function
place_loop = inside a loop
place_of_include = at the top level, with a plain string
needs_block = `{ $word }` needs a block
    .label = no `{"{"}` follows
    .help = write it like `{ $example }`, with the `{"{"}` on this line
takes_no_block = `{ $word }` does not take a block
    .help = a block of arguments follows only { $words }
no_such_rule = there is no rule { $name }
no_such_rule_label = unknown rule
unused_copy_help = it gives a new value and changes nothing: write `{ $variable } = { $call }`
unused_value_help = show it with `print`, or keep it with `let`
unused_in_function_help = write `return` before it: only a function's last line is its value by itself, and an `if` only with an `else`
unused_comparison_help = check it with `expect`, or assign with a single `=`
unused_literal_help = rows and lines of values go inside a block, such as `deploy {"{"} {"}"}`; a judge's input goes to `tilesim solve`
unused_value = this value is not used
    .label = a value, not a statement
bad_take = `take` removes an item from a variable
    .label = not an item of a variable
    .help = write `take(xs[0])`, `take(last(xs))` or `take(m[key])`
list_times = `*` does not repeat a list
    .label = this will be an error

## Tests, and `--let`.

bad_test_name = a test's name must be a plain string
    .help = write `\{"{"}` for a brace, or put the value in the message of an `expect`
unknown_override = `--let` finds no top-level `let` of { $name }
unknown_override_help = declare it in the script: `let { $name } = …`

## Worlds.

drawn_tile_help = write each tile as its number, with spaces between them: { $legend }
ragged_drawing =
    { $length ->
        [one] this row has { $length } tile, but the first has { $first_length }
       *[other] this row has { $length } tiles, but the first has { $first_length }
    }
    .help = make every row equally long, with a space between tiles; `.` is tile 0
ragged_drawing_label =
    { $length ->
        [one] { $length } tile
       *[other] { $length } tiles
    }
unnamed_given = `given` needs the problem's name, as a plain string
    .label = which problem?
    .help = write `given "snake" {"{"} … {"}"}`; only in a problem's own file may the name be left out
tiles_of_world = a { $world } has { $legend }
tile_of_no_world = no world has a tile { $tile }
    .label = not a tile

## A problem's file.

part_twice_help = join the two into one
missing_input = this problem has no `input`
    .label = every problem needs one
    .help = add one, such as `input {"{"} n in 1..=100 {"}"}`
missing_game = this problem has rules, but no `game`
    .label = nothing plays them
    .help = add `game {"{"} … {"}"}`, which calls the rules and gives the `answer`
bare_answer = this `answer` has no value
    .label = the game ends here, and has printed nothing
    .help = write `answer VALUE`, or print lines with `output` before it
never_answers = this game never answers
    .label = no `answer` stands in it
bad_sentence = this must be a plain string, and not an empty one
    .label = it is shown as it is written
    .help = write `\{"{"}` for a brace
bad_mistake_name = a mistake cannot be called { $name }
    .label = it names files too
    .help = use letters, digits and `-`, as in "tail-first"; "none" means the right rules
not_a_rule_label = not a rule
not_a_rule_help = a mistake is another body for a rule: write `rule { $name }(…) "the right rule" {"{"} {"}"}`
mistake_of_no_rule = this mistake belongs to no rule
    .label = it stands outside any, and names none
    .help = move it into the block of its rule, or write `mistake "NAME" RULE "the wrong rule" {"{"} {"}"}`
misplaced_example = `example` can stand only directly in the block of a `rule`
    .help = elsewhere, write `test "name" {"{"} given {"{"} … {"}"}; expect result == … {"}"}`
place_part = in `{ $part }`, or in a function that it calls
take_in_tell = the words of a `tell` cannot change anything
    .label = this would not be done
    .help = they are worked out only for someone who watches: do this on a line of its own
chance_in_problem_help = an input must always have the same answer, so only an `aim`, and a function that nothing else calls, may use chance
world_value_in_problem_help = that is a value of the built-in worlds; for a variable of your own, write `let { $word } = …`
world_in_problem_help = a problem's world is its own variables; tests and scripts make and play worlds
refused_in_problem = `{ $word }` cannot stand in a problem's code
reserved_in_problem = in a problem's code, `{ $name }` cannot be a variable
    .label = this is a statement here
    .help = choose another name, such as `best`, `total` or `sign`
misplaced_part = `{ $keyword }` can stand only at the top level of a problem's file
    .help = the first statement of such a file is `problem "NAME"`

## A problem's `input`.

input_misuse_label = not possible here
some_of_several = `some` stands for one value
    .help = write `some NAME in DOMAIN`
input_reads_nothing = this `input` reads nothing
    .help = add a line such as `n in 1..=100`
fieldless_record = a record needs a field
    .help = write one, as in `{"{"} at in cells(n, n) {"}"}`
clause_on_single = this clause is about the items of a list or a grid
    .help = put it after one, as in `xs[n] in 1..=9 distinct`
with_on_records = `with` is about single values, not records
    .help = for records, use `distinct`, or a `require`
reaching_on_records = `reaching` is about numbers, not records
    .help = put it after the domain of one field
inline_of_lines = `inline` puts the records of a list on one line
    .help = put it after a list whose records hold no grid and no lines of their own
built_member = an `aim` builds only a whole value of the input
    .help = build the list that holds it, or narrow it with `in`
earlier_items_rising = records that look at the earlier ones cannot be `rising`
    .help = leave that out, and start the field's domain after that of the `last` record
earlier_items_implied = records that look at the earlier ones cannot depend on a `some`
    .help = state this with a `require` below the list
unknown_input_field = the input has no field { $name } here
    .label = unknown field
fieldless_clause_help = only a list of records has fields: write the clause without a name
