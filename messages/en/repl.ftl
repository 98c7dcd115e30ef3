### The REPL.

## The terminal

repl_banner = tilesim { $version }. Try `field 5 5`, or `:help`. Ctrl-D leaves.
repl_not_utf8 = That was not UTF-8 text, and was dropped.
repl_broken_terminal = cannot read the terminal: { $reason }
repl_no_history = History will not be kept: cannot use { $path }: { $reason }

## `:help`

repl_help =
    Type statements as in a script; a bare expression prints its value.
    An empty line repeats the last `step`, `back` or `play`. Tab completes. Ctrl-C stops a long run.
repl_words = Words:
manual_example = Example:
# Stands between an example and its output.
manual_prints = prints:
repl_no_entry = the manual has no entry for { $word }
    .help = `:help` lists the words

## What each command does

repl_job_help = explains a word of the language, with an example
repl_job_load = runs a script here, or opens a problem's file
repl_job_reload = reads the problem's file again, and plays to the same move
repl_job_vars = lists your variables, and those of the problem
repl_job_rules = lists the rules that acted in the last move
repl_job_save = writes a script that rebuilds this state
repl_job_force_save = saves, replacing whatever that file holds
repl_job_html = writes a replay of the world, to open in a browser
repl_job_undo = takes back the last input that changed anything
repl_job_reset = forgets everything; `:undo` brings it back
repl_job_quit = leaves, as Ctrl-D does

## Commands

# $job is one of the group above.
repl_usage = write `{ $usage }`
    .help = it { $job }
repl_no_command = there is no command { $command }
    .help = `:help` lists the commands
repl_nothing_to_undo = There is nothing to undo.
repl_no_variables = There are no variables.
repl_nothing_to_reload = no file has been loaded
    .help = write `:load FILE`
repl_played_again = The same input has been played again, to move { $moves }.
# A comment in a saved script, above the definitions that it speaks of.
repl_saved_amendment = A script cannot define this for { $address }. Put it in that problem's file:
repl_saved = Saved { $path }.
repl_wrote = Wrote { $path }.
repl_file_changed = { $path } exists, and is not as `:save` left it
    .help = choose another name, or replace it with `:save! { $path }`

## A judge's input that was pasted

pasted_input = this is a judge's input, not a statement
pasted_input_help =
    to make its world, write:
    { $statement }
pasted_input_also = it is also an input of { $problems }
pasted_input_unknown_help =
    no problem reads it whole; to see why, name the one that you mean:
    { $statement }
