### What can be said of a failure. "It" is the solution. A _gist is the few words that a table shows;
### where they also stand in the full sentence, the terminal stresses them.

## The form of the output. $is_sole says whether the answers themselves are always right.

form_lines_before = Extra lines come before the answer.
form_lines_between = Extra lines come among the answers.
form_lines_advice = The judge reads all of stdout: take debug output out, or send it to stderr.
form_lines_after = Extra lines come after the answer: the solution goes on once it has printed it, or prints debug output.
form_letter_case = The output differs in letter case, and the judge minds that.
form_indent = A space stands before the answer on its line, which makes it another line than the expected one.
form_prompt = Other words, such as a prompt, stand before the answer on its line.
form_prompt_advice = Print the answer alone.
form_case_numbers =
    The scores are { $is_sole ->
        [true] right
       *[false] often right
    }, but not their form: each line is `#CASE SCORE`, with cases from 1.
form_wording =
    The numbers are { $is_sole ->
        [true] right
       *[false] often right
    }, but not the wording or the layout around them: compare the two outputs.
form_overlooked = What follows overlooks that.
form_is_sole_fault =
    Apart from that, it is right on all { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    } tried.
extra_lines =
    There is extra output: the solution printed { $printed ->
        [one] 1 line
       *[other] { $printed } lines
    } and not { $wanted }.
missing_lines =
    An answer line is missing: the solution printed { $printed ->
        [one] 1 line
       *[other] { $printed } lines
    } and not { $wanted }.
printed_nothing = The answer is missing: the solution printed nothing.
missing_case = The answer line of case { $case } is missing.
left_over_state = Case { $case } is right by itself, and wrong here: look for state that is left over from the case before.

## Crashes. $action is one of the defect_ messages of toolchain.ftl.

crashes_on_line = It crashes on line { $line }, with { $exception }
calls_too_deep = Its calls go too deep.
calls_too_deep_advice =
    { $may_raise_limit ->
        [true] If the recursion does end, turn it into a loop; `sys.setrecursionlimit` may be enough.
       *[false] If the recursion does end, turn it into a loop.
    }
defect_on_line = Line { $line } { $action }.
defect_seen = A sanitizer sees that on this input.
defect_seen_beside_passes =
    A sanitizer sees that on this input, and on { $also ->
        [0] none
       *[other] { $also }
    } of { $passes ->
        [one] 1 input
       *[other] { $passes } inputs
    } that pass.
defect_in_a_pass = Line { $line } { $action }, as a sanitizer sees.
defect_in_a_pass_advice = It did no harm here, but it may on the judge's machine.

## A solution that does not stop

inside_loop = It was inside the loop of line { $line } in all of { $looks } looks at it.
inside_loops = It was inside the loop of line { $line }, within that of line { $outer }, in all of { $looks } looks at it.
inside_recursion = It was inside the recursive call of line { $line } in all of { $looks } looks at it.
outlook_ends = It does end, so it is only slow.
outlook_stuck = That most likely never ends.
outlook_short_game = By the rules this game is soon over, so it most likely never ends.
outlook_long_game = By the rules this game is long, so it may be only slow.
memory_advice = Look for an array far larger than the limits need, a recursion that never ends, or a list that only grows.

## Mistakes and slips. $evidence is output_on_all_inputs.

output_on_all_inputs =
    your output on all { $inputs ->
        [one] 1 input
       *[other] { $inputs } inputs
    } tried
made_mistakes =
    { $count ->
        [one] You seem to have made the mistake { $names }, which predicts { $evidence }.
       *[other] You seem to have made the mistakes { $names }, which together predict { $evidence }.
    }
input_slip = It behaves as if { $slip }. That predicts { $evidence }.
input_slip_gist = as if { $slip }

## Labels of the lines under a finding

label_your_rule = your rule
label_right_rule = right rule
label_right = right
label_yours = yours
label_by_the_rule = by the rule
label_it_holds = it holds

## The first move after which a variable is wrong. $at is its number.

parting_at_a_move =
    Your `{ $variable }` is right { $before ->
        [0] at the start
        [one] for 1 move
       *[other] for { $before } moves
    }, and wrong after move { $at }.
parting_at_the_start = Your `{ $variable }` is wrong before the first move.
parting_never_changes = Your `{ $variable }` does not change, as it should in move { $at }.
parting_too_early = Your `{ $variable }` is right as far as it goes, but your solution stops playing before move { $at }.
parting_after_the_end = Your `{ $variable }` is right until the game ends with move { $at }, but then it changes again.
parting_gist = `{ $variable }` is wrong after move { $at }
parting_gist_with_line = `{ $variable }` is wrong after move { $at }; see line { $line }
# $prints is one of the two that follow.
prints_wrong = Of your { $prints }, number { $number } is the first that is wrong. It comes after move { $at }.
prints_bare =
    printed { $is_grid ->
        [true] grids
       *[false] rows of numbers
    }
prints_with_words =
    { $is_grid ->
        [true] grids printed after “{ $words }”
       *[false] lines printed with “{ $words }”
    }
prints_gist = its debug output is wrong after move { $at }
# What a class is grouped by, where no rule is known.
kind_of_the_start = the start, before any move
kind_of_a_move = the move “{ $words }”

## What the variable holds. $words are those of an observation.

aspect_rows = { $words }: the row
aspect_columns = { $words }: the column
aspect_lengths = { $words }: how many
aspect_crowds = { $words }: how many on each cell
aspect_owners = { $words }: which one on each cell
observed_places = where each { $actor } is
observed_headings = the way that each { $actor } faces
observed_variable = a part of the game's state
stored_shifted = { $words }, with cell (1, 1) at [{ $row }][{ $col }]
stored_plus =
    { $words }, { $is_more ->
        [true] plus
       *[false] less
    } { $amount }
stored_with_own_codes = { $words }, in your own codes

## Why a line is named. $place is one of the line_ messages, and $entry is such as board[1][0].

line_alone = line { $line }
line_in_function = line { $line }, in { $function }()
lead_written = `{ $entry }` was written at { $place }:
lead_origin = The wrong value comes from `{ $entry }`, written at { $place }:
lead_value_used = That line uses `{ $entry }`, which was set at { $place }:
lead_returned = The wrong value was returned at { $place }:
lead_mended = A change to { $place } mends it:
lead_not_written = Nothing wrote `{ $entry }` in this move. Other such moves write it at { $place }:
lead_rare =
    Line { $line } runs in { $runs } of { $wrong } such moves that go wrong, and in { $also ->
        [0] none
       *[other] { $also }
    } of { $right } that go right:
lead_helps = A small change to line { $line } mends { $mended } of { $failures } inputs that fail, and breaks none of { $passes } that pass.
region_lines =
    { $count ->
        [one] line { $first }
       *[other] lines { $first }–{ $last }
    }
region_in_function = { $lines } of { $function }()
region_of_a_move = During this move your { $lines } ran.
region_after_the_game = After the last move your { $lines } ran.

## No variable goes wrong

right_to_the_end =
    Your { $variables } { $count ->
        [one] is
       *[other] are
    } right to the end of this game.
right_but_the_answer = So the game is played rightly, and the fault lies in making the answer.
right_but_unseen = So look at how it works out { $observation }, for which no variable was found.

## An edit that was tried on a copy

edit_passes = With this change to line { $line }, a copy of your solution is right on all { $inputs } inputs tried. Your file is as it was.
edit_goes_further = With this change to line { $line }, a copy of your solution gets further on each of { $inputs } inputs that fail. More is wrong, though.
edit_gist =
    a change to line { $line } { $passes ->
        [true] mends it
       *[false] helps
    }

## What could not be looked for. $subject is one of the sought_ messages.

not_looked_for = Did not look for { $subject }.
not_looked_for_because = Did not look for { $subject }: { $reason }.
sought_crash = the crash's line
sought_arbiter = the rules' own answer
sought_warnings = compiler warnings
sought_undefined = undefined behaviour
sought_loop = the loop
sought_line_count = missing or extra lines
sought_left_over_state = left-over state
sought_more_failures = more failures
sought_slip = a slip
sought_wrong_move = the first wrong move
sought_edit = an edit that mends it
