### Problems, their files and their cases.

problem_here = here

## Finding a problem.

problem_unknown = the problem { $name } is not in the library
problem_unknown_label = unknown problem
problem_unknown_help = `tilesim problems WORD` searches the library. For any other problem, start a file with `tilesim new`, and compare your solution with an accepted one by `--against` (see "Comparing two solutions" and "Add your own problem" in the manual)
problem_titles_meant = did you mean { $titles }?
problem_this_one = this problem
problem_not_stated = { $file } states no problem
    .label = expected `problem "NAME"` first
    .help = a script is run with `tilesim run`; `tilesim problems snake` prints a problem's file to start from
problem_cannot_load = a problem's code cannot load `{ $name }`
problem_in_problem = one problem cannot hold another
no_game = this problem has no `game`, so it gives no answers
    .help = add one; or give `stress`, `gen` or `grade` a solution that has passed, with `--against REFERENCE`

## A case.

case_has_brace = an input that holds `{"}"}` cannot be written in a script
    .help = keep it in a file, and `load` that
case_search_given_up = the search was given up
case_no_longer_read = the changed problem does not read the input that is being played
    .help = write `:reset`, load the file, and give a new input

## What an audit finds.

audit_hidden_mistake = no input was found that exposes the mistake { $name }
    .label = changed no answer
    .help = it may never change an answer, or only make the code fail; if you know an input that shows it, put that in a test's `given`, or narrow the search with an `aim`
audit_same_mistakes = the mistakes { $one } and { $other } cannot be told apart
    .label = this one
    .help = they gave the same answer on every input tried, so `stress` could name the wrong one: make them one mistake
audit_untold = no input was found that reaches this `tell`
    .label = never reached
    .help = check the conditions around it; if you know an input that gets here, put that in a test's `given`
audit_unreached = no input was found in which `{ $name }` comes near { $end }
    .label = the nearest was { $seen }
    .help = if the guarantees rule that out, say how far it goes, as in `{ $name } in … reaching 1..=20`; if not, state them with domains and clauses, or build such an input in an `aim`
never_reached = No input had `{ $name }` near { $end }, where its range ends: the nearest was { $seen }.
audit_misfit_help = such inputs are never made up; check that rows and columns are not swapped, and that the domains before this line are no wider than the judge's

## The header of a problem's file.

header_no_name = a problem needs a name
    .help = write `problem "snake"`, with any aliases after it
header_bad_cases = `cases` stands once, with one number
    .help = write `cases 50` if an input has up to 50 cases
header_second_problem = a file states one problem
    .help = give each problem a file of its own
header_bad_name = a problem's name is a plain string of letters, digits and `-`
    .help = write `problem "baby-shark" "boj16236"`; the title is the comment above it
header_bad_count = this must be a plain number above 0
    .help = write it out, as in `limits {"{"} seconds = 1; megabytes = 128 {"}"}`
header_bad_truth = this must be `true` or `false`
    .help = write `extra_time = false` if slow languages get no more time
header_unknown_limit = there is no limit { $name }

## How the game of a problem in .sim stands.

play_untold_move = the game is played
play_status_answer = the answer is { $answer }
play_status_not_begun = not begun
play_status_under_way = under way
play_fault_for_words = ({ $fault })

## A file to start from. The starter_ messages are its comments.

starter_guess = a guess
starter_advice =
    Put the statement's limits in place of each guess. A guarantee may follow a line, as
    `distinct` or `with one 2` does, or have a line of its own: require m <= n, "its words"
new_wrote =
    Wrote { $file }. Correct its guesses, and then compare two solutions:
    {"  "}tilesim stress { $file } mine.py --against accepted.py
new_exists = { $file } is there already
    .help = choose another name, or delete that file first
new_bad_name = a problem cannot be called `{ $name }`
    .help = use letters, digits and `-`, as in `tilesim new two-sums`
sample_empty = the sample is empty
sample_too_long = the sample is longer than 1 MB
    .help = use one of the short samples in the statement
sample_has_fraction = the sample has the number { $word }, and `input` reads only whole numbers and words
sample_fits_no_shape = the sample fits no shape that can be drafted
    .help = a draft has numbers, words, and lists, records and grids whose sizes come before them; check that the file holds one input and nothing else, or run `tilesim new { $name }` and write the block yourself
