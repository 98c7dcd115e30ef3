### Verdicts, and what a run shows by itself. "It" is the solution, and a $judge is a name such as BOJ.

verdict_name =
    { $code ->
        [AC] accepted
        [WA] wrong answer
        [RE] runtime error
        [TLE] time limit exceeded
        [MLE] memory limit exceeded
        [OLE] output limit exceeded
       *[CE] compile error
    }
windows_exception =
    { $code ->
        [xC0000005] access violation
        [xC00000FD] stack overflow
        [xC0000094] integer division by zero
        [xC0000095] integer overflow
        [xC000001D] illegal instruction
        [xC0000374] heap corruption
        [xC0000409] abort, or a buffer overrun on the stack
        [xC0000135] a DLL is missing, or is of another version
        [xC0000139] a DLL is missing, or is of another version
        [x80000003] breakpoint
       *[other] exception
    }, 0{ $code }

## What tilesim is doing, beside the progress bar

stage_compiling = compiling
stage_choosing_inputs = choosing inputs
stage_testing = testing
stage_confirming = confirming
stage_measuring = measuring
stage_slow_or_stuck = telling slow from stuck
stage_naming = looking for a known mistake
stage_shrinking = making the input smaller
stage_reading_output = reading the output
stage_sanitizers = building with sanitizers
stage_loop = looking for the loop
stage_more_failures = looking for more failures
stage_slip = looking for a slip
stage_watching = watching its variables
stage_editing = trying small edits
stage_inputs_done = { $count } inputs

## A failure that does not come again. $causes is unsteady_causes.

unsteady = The solution is unsteady: run alone on this same input, it failed { $failures } of { $runs } times and passed the rest.
unsteady_advice = For the usual causes, { $causes }.
unsteady_causes = look for a variable that is never set, an index out of bounds, the order of a set or a hash map, chance or threads
failed_once_beside_others =
    One run failed beside others, and then passed { $passes ->
        [one] 1 time
       *[other] { $passes } times
    } alone.
failed_once_advice = Unless runs share a file, the solution is unsteady: { $causes }.
runs_took_turns = Runs side by side seemed to disturb each other, as when they share a file, so they took turns.

## A failure with the right output

answer_goes_to_file = The answer goes to the file { $file }, and the judge reads only stdout.
right_but_runs_on = The output is right, but the solution is too slow to end: it runs on after printing it.
right_but_slow = The solution is right here, but too slow: it took { $seconds } s.
right_but_large = The output is right, but it takes too much memory.
right_but_exit_code =
    { $is_c ->
        [true] The output is right, but the exit code is { $code }: `main` must be `int main` and return 0.
       *[false] The output is right, but the exit code is { $code } and must be 0.
    }
right_but_crashes = The output is right, and the crash comes after it.

## Time and stack

seems_stuck = It seems to be stuck, and not just slow: wherever it ends, on large inputs too, it takes at most { $seconds } s.
needs_more_stack = It needs more than the { $megabytes } MB of stack that { $judge } states, and crashes with only that: turn a deep recursion into a loop, and make large arrays global.
largest_not_checked = It had not finished a large input after { $seconds } s, so the largest were not checked.
largest_not_checked_advice = For this language { $judge } allows { $allowed } s, but the judge's own tests may be easier; `--timeout 60` waits longer.
may_be_too_slow = It may be too slow: its slowest run took { $seconds } s here, and { $judge } allows this language { $allowed } s.
may_be_too_slow_advice = The judge's own tests may be easier.
# Stands for a $judge, where a problem states a limit and names no judge.
the_problem = the problem

## A solution that reads a file

reads_named_file = The solution reads { $file }, so each input was put there; the judge will want it to read stdin.
reads_a_file = The solution reads a file, so each input was put there; the judge will want it to read stdin.
stdin_unread = The solution did not read stdin, as the judge will want it to.
stdin_unread_advice = If it opens a file, give that file's name with `--reads`.
# $line is 0 if it is not known.
file_name_not_utf8 =
    { $line ->
        [0] the solution seems to open a file whose name is in an encoding other than UTF-8, such as CP949
       *[other] the solution seems to open a file whose name on line { $line } is in an encoding other than UTF-8, such as CP949
    }
file_name_not_utf8_help = read stdin, as the judge will want, or save the source as UTF-8
file_out_of_reach = the solution does not read stdin, and seems to open { $file }
file_out_of_reach_help = tilesim does not replace that file, and the judge will not have it: read stdin instead
