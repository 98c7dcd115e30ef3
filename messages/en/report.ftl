### The report on a solution, in the terminal and on its page.

## What the solution did. Each follows "the solution", or the name of its file.

conduct_wrong = gives a wrong answer
conduct_differs = differs from { $name }
conduct_late = had not finished after { $seconds } s
conduct_large = needs more than its { $megabytes } MB of memory
conduct_flood = printed far too much
conduct_files = wrote more than { $megabytes } MB to files
conduct_exit = exited with code { $code }
conduct_crash = crashed ({ $how })
conduct_compile_error = does not compile

## A failure in the terminal

report_failure = { $verdict }: the solution { $conduct } on this input:
label_expected = expected
label_reference = theirs
label_printed = printed
label_stderr = stderr
report_nothing = (nothing)
report_extra_lines =
    (and { $count ->
        [one] 1 extra line
       *[other] { $count } extra lines
    })
more_lines =
    … and { $count ->
        [one] 1 line
       *[other] { $count } lines
    } more
earlier_lines =
    … { $count ->
        [one] 1 line
       *[other] { $count } lines
    }
other_calls =
    … and { $count ->
        [one] 1 other call
       *[other] { $count } other calls
    }
report_none_named = No listed mistake explains all that the solution does, so none is named.
report_cut_short = Interrupted, so there may be more to find.
# $others is a list of extensions.
report_saved = Saved as { $input }, with its { $others } beside it.
report_open_page =
    { $untold ->
        [0] Open the .html in a browser to step through it.
        [one] Open the .html in a browser to step through it, and for 1 more finding.
       *[other] Open the .html in a browser to step through it, and for { $untold } more findings.
    }
report_compile_error = CE: the solution does not compile.

## The game. $case is 0 if the input has only one.

game_goes_so =
    { $case ->
        [0] By the rules, it goes like this:
       *[other] By the rules, case { $case } goes like this:
    }
game_more_moves =
    … { $count ->
        [one] 1 more move
       *[other] { $count } more moves
    }

## The game by the right rules beside the game by the solution's

games_end_differently = They end differently.
games_part_at_once = They part before the first move.
# $at is games_move.
games_part = They part at { $at }.
games_move = move { $at }
games_by_right_rule = By the right rule:
games_by_your_rule = By yours:
games_no_such_move = there is no move { $at }, so it stays like this:
preface_right_line = The answer comes from a search. Both sides here play the line that the right rules find, until one move comes out differently.
preface_your_line = The answer comes from a search. Both sides here play the line that your rule finds, until one move comes out differently.
preface_at_the_end = No single move goes wrong: the rule acts in choosing what is played, so each side plays its own choice to the end.
preface_nowhere = No single move goes wrong. This is the game that gives the right answer.

## A pass. $time is report_time.

report_pass =
    AC: right on the { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    } tried (seed { $seed }).
report_same =
    AC: the same as { $name } on the { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    } tried (seed { $seed }).
report_no_proof = That is no proof: another `--seed` or a larger `--runs` tries others.
report_either = Either may be the wrong one. Work this input out by hand, and check that the problem allows it.
report_time = { $seconds } s of the { $allowed } s that { $judge } allows
report_time_alone = The slowest run took { $time }.
report_time_and_memory = The slowest run took { $time }, and the most memory used was { $megabytes } MB of the { $allowed_megabytes } MB allowed.
report_warning_label = warning:

## In a table

report_warning = warning: { $warning }
report_error_on_line = line { $line }: { $error }
report_does_not_compile = it does not compile

## The page

page_heading = { $solution } { $conduct }
page_the_solution = The solution
page_meaning = { $code } means “{ $name }”.
page_first_error = The first error is on line { $line }: { $error }
page_compiler_output = The compiler's messages
page_findings = Findings
page_variable = The solution's `{ $variable }`
page_variable_unknown = It cannot be told what it holds just after this move.
page_game_is_case = The game below is case { $case }.
page_input = Input
page_copy = Copy
page_expected = Expected
page_reference = Printed by { $name }
page_printed = Printed
page_show_more =
    Show { $count ->
        [one] 1 more line
       *[other] { $count } more lines
    }
differ_on_line = The outputs first differ on line { $number }.
differ_by_extra_line = The outputs first differ on line { $number }, where nothing more is expected.
differ_by_missing_line = The outputs first differ on line { $number }, which was not printed.
differ_by_empty_line = The outputs first differ on line { $number }, which was printed empty.
differ_by_indent = The outputs first differ on line { $number }, which was printed with a space at its start.
differ_by_spaces = The outputs first differ on line { $number }, and only in its spaces.

## Which problem a solution is for. $problem is its name, and $title its title.

guess_trying = finding out which problem it solves
guess_by_name = Checking it as `{ $problem }`, which its name or its text mentions. { $title }
guess_by_answers = Checking it as `{ $problem }`, whose inputs it can answer. { $title }
guess_unsure = cannot tell which problem { $file } solves
    .help = name it, as in `tilesim stress 3190 { $file }`; `tilesim problems WORD` searches the library
guess_candidates = it may be one of these, so type:

## What `stress` refuses

stress_swapped = the problem comes first, and the solution after it
    .help = type: tilesim stress { $problem } { $file }
stress_no_solution = no solution is given
    .help = type: tilesim stress { $problem } SOLUTION, or give a command after `--`
stress_folder = { $folder } is a folder, and `stress` takes one solution
    .help = to judge all that it holds, run `tilesim grade { $problem } { $folder }`
stress_other_input = That input had failed before. The rest of this report is about the following one.
watch_waiting = Save { $files } to check again, or press Ctrl-C to stop.
watch_dropped = That check was stopped before its end.
watch_again = ──────── A file has changed, so checking again ────────
still_fails = It still fails on an input that failed before.
passes_now =
    { $count ->
        [one] The input that failed before passes now.
       *[other] The { $count } inputs that failed before pass now.
    }
watch_no_file = `--watch` finds no file in this command to watch
    .help = give the solution's source file, or the path of its program, as in `-- ./a.out`
stress_no_runs = `--runs 0` without `--tests` would try nothing
    .help = give `--tests PATH`, or a larger `--runs`
stress_no_inputs = there is no .in file under { $folder }
    .help = name the inputs NAME.in, or give each to `--tests`
fault_of_the_problem = this is a fault of the problem's file, and says nothing of the solution
fault_of_the_problem_saved = this is a fault of the problem's file, and says nothing of the solution; the input is saved as { $file }

## A reference, which is the solution that `--against` names. $conduct is one of the conduct_ messages.

reference_does_not_compile = the reference { $name } does not compile
    .help = `--against` takes a solution that the judge has accepted, as it was handed in
reference_fails = the reference { $name } fails on { $failed } of the first { $inputs } inputs
reference_advice =
    the `input` block probably has the wrong shape, or lacks one of the problem's guarantees
    { $example }
reference_prints_nothing = the reference { $name } prints nothing, on any input
    .help = `--against` takes a whole program, which reads stdin and prints its answer
reference_unsteady = the reference { $name } gives different answers to the same input
reference_input =
    that input is:
    { $input }
reference_example =
    it { $conduct } on this input:
    { $input }
reference_error = its error ends with: { $error }
left_out =
    { $count ->
        [one] 1 input was
       *[other] { $count } inputs were
    } left out, because { $name } gave no answer there. It answered { $answered }.
left_out_large = Those were the largest, on which it is too slow.
left_out_often = The `input` block probably lacks a guarantee: the reference { $conduct } on `{ $input }`.
rules_with_reference = The problem's own rules give the answer of { $name }.
rules_with_solution = The problem's own rules give the solution's answer, and not that of { $name }.
rules_with_neither = The problem's own rules give neither answer.
audit_differs = the rules answer `{ $ours }` where { $name } answers `{ $theirs }`
    .help = either may be the wrong one, or the input may break a guarantee that the file lacks
gen_against_needs_out = `--against` gives the answers of a suite, so it needs `--out DIR`
