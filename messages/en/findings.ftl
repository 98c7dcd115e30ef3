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
near_mistake = The mistake { $name } predicts { $predicted } of its { $failures } failures, so it may be a part of the trouble, or be made only in part.
near_mistake_gist = near { $name }
input_slip = It behaves as if { $slip }. That predicts { $evidence }.
input_slip_gist = as if { $slip }
code_slip = It behaves like the right rules with one slip, which predicts { $evidence }.
# $change is one of the two that follow.
code_slip_gist = in the rule “{ $rule }”, { $change }
slip_leaves_out = `{ $code }` is left out
slip_replaces = `{ $after }` in place of `{ $before }`
part_without_sentence = (a part that has no sentence)

## Labels of the lines under a finding

label_your_rule = your rule
label_that_rule = that rule
label_right_rule = right rule
label_in_rule = in the rule
label_right = right
label_like_yours = like yours
label_or_else = or else
label_or_else_in = or else in

## What the failures share. $counts is condition_counts.

condition = It fails only when { $clause }: { $counts }.
condition_summary = fails only when { $clause }: { $counts }
condition_gist = fails only when { $clause }
condition_counts = on { $failures } of { $such } such inputs, and on none of { $others } others
drift_wrong_answers = Each of its { $count } wrong answers
drift_differing_answers = If the reference is right, each of its { $count } differing answers
drift_same_answer = { $each } is { $answer }.
drift_same_error =
    { $each } is too { $is_high ->
        [true] high
       *[false] low
    } by exactly { $error }.
drift_same_way =
    { $each } is too { $is_high ->
        [true] high
       *[false] low
    }.
suspect_lines =
    { $count ->
        [one] Line { $numbers } runs
       *[other] Lines { $numbers } run
    } on all { $failures } failing inputs traced, and on { $also ->
        [0] none
       *[other] at most { $also }
    } of { $passes } that pass.

## The nearest input that passes. $change is neighbour_change.

neighbour = It is right on nearly the same input, { $change }.
neighbour_with_answer = It is right ({ $answer }) on nearly the same input, { $change }.
neighbour_agrees = The two agree on nearly the same input, { $change }.
neighbour_change = where { $value } is { $new } and not { $old }: line { $line } is { $text }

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
sought_near_mistakes = near mistakes
sought_condition = when it fails
sought_drift = what the wrong answers share
sought_suspect_lines = suspect lines
sought_neighbour = an input that passes
