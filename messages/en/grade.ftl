### `tilesim grade`.

## The table in a terminal

grade_table_file = file
grade_table_verdict = verdict
grade_table_seconds = seconds
grade_table_finding = finding
grade_going_on = Going on with a run that stopped, and keeping its { $count } { $count ->
        [one] verdict
       *[other] verdicts
    }.
grade_score = { $passed } of { $total } { $total ->
        [one] solution
       *[other] solutions
    } passed{ $unjudged ->
        [0] {""}
       *[other] , and { $unjudged } could not be judged
    }.
grade_interrupted = Interrupted, with { $left } { $left ->
        [one] solution
       *[other] solutions
    } left. The same command goes on from here.
grade_shared_rule = { $count } solutions share the mistake { $name }: { $wrong }.
grade_shared_parting = { $count } solutions first go wrong at the same place: { $rule }.
grade_passed_over = Passed over, as parts of submissions: { $files }.
# The last item of a list of files.
grade_more_files = { $count } more
grade_book_score = The gradebook of { $problem }: { $score }
grade_open_index = Open { $index } for a page on each failure; { $sheet } is beside it.

## The index, for a browser

grade_index_title = { $names } – tilesim grades
grade_index_file = File
grade_index_verdict = Verdict
grade_index_finding = Finding
grade_index_seconds = Seconds
grade_incomplete = Incomplete:
grade_still_due = { $count } { $count ->
        [one] solution
       *[other] solutions
    } still to be graded. If the run has stopped, the same command goes on from there.
# This one is HTML.
grade_shared_mistake = { $count } solutions share the mistake { $name }.
grade_their_rule = their rule
grade_right_rule = right rule
grade_made_by = made by
grade_file_gone = This file has since been moved or removed.
grade_earlier_verdict = This verdict is from an earlier run.
grade_verdicts = Verdicts
grade_not_judged = not judged, for the reason beside it

## The folder of grades

grade_no_solutions = there is no solution among these paths
    .help = give { $languages } files, or folders or archives of them
grade_waiting = Waiting for another run that writes to { $path }…
grade_sheet_edited = { $path } is not as tilesim left it
    .help = choose another folder with `--out`, or move that file first; no grade is lost by that
grade_journal_missing = { $path } has grades that are not in a { $journal } beside it
    .help = choose another folder with `--out`, or put that file back
grade_journal_unreadable = cannot read { $path }: { $reason }
    .help = nothing in that folder was changed; choose another with `--out`
grade_journal_newer = a newer tilesim wrote it
grade_journal_bad_page = line { $number } names a page outside the folder
grade_journal_damaged = line { $number } is damaged

## Why a submission cannot be judged

grade_guess_failed = its name does not say its language, and it does not compile as { $language }
submission_no_source = it is no source file
submission_empty = it is empty
submission_holds_only = it holds no source file, only { $files }
submission_unreadable = it cannot be read: { $reason }
submission_foreign_language = tilesim cannot run a .{ $extension } file
submission_foreign_archive = tilesim cannot open a .{ $extension } file; unpack it, and grade again
archive_unreadable = it cannot be unpacked: { $reason }
archive_too_large = it holds more than 1 GB, or 100,000 files
archive_source_too_large = it is larger than 4 MB
archive_too_deep = it lies inside too many other archives
