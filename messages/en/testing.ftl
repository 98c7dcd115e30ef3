### `tilesim test`.

## The report

test_running = running { $files } { $files ->
        [one] file
       *[other] files
    }
test_line = test { $title } ... { $verdict }
test_ok = ok
test_failed = FAILED
test_not_reached = not reached
test_failures = failures:
test_result = test result: { $verdict }. { $counts }
test_result_timed = { $result }; finished in { $seconds }s
test_count_passed = { $count } passed
test_count_failed = { $count } failed
test_count_not_reached = { $count } not reached
test_count_filtered_out = { $count } filtered out
test_wrote_page = Wrote { $path } for { $test }.
# $written is the code on that line.
test_annotation_label = line { $line }, { $written }: { $label }

## Failures

test_none_chosen = no test's name contains { $filter }
    .help = a test is named `FILE::NAME`; run without `--filter` to see them
test_output_differs = the output differs from { $file } at line { $line }
    .help = `-` lines are expected and `+` lines were printed; if the output is right, save it over that file

## `--mistakes`

test_mistake_name = the mistake { $name } is noticed
test_unnoticed_mistake = every test passes under the mistake { $name }
    .help = pin the right rule, that { $right }; `tilesim gen { $problem } --out DIR` writes an input for each mistake
    .label = no test notices this
