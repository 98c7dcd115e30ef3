### `--help`. An id is a subcommand's name, alone or with that of one of its arguments.

tilesim = Write, step through and test the grid simulations of coding tests
tilesim_examples =
    Examples:
      tilesim scenario.sim             run a script
      tilesim solve board input.txt    print the judge's answer
      tilesim stress board Main.java   find where a solution goes wrong

    Exit codes: 0 all went well, 1 a check failed, 2 it could not be done.

## Arguments that several subcommands share

tilesim_lang = The language of the messages [default: TILESIM_LANG, or else the system's]
any_problem = A problem's name, number or Korean title (see `tilesim problems`), or the path of its .sim file

## Those of both `stress` and `grade`

any_runs = How many inputs to try [default: up to 1000, as time allows]
any_seed = The same seed gives the same inputs
any_against = Take the answers from this solution, which the judge has accepted
any_timeout = The time allowed for one run [default: at least the judge's, and more for a large input]
any_memory = The memory allowed for one run [default: the judge's for the language]
any_jobs = How many runs at once [default: the number of cores]
any_tests = Try this `.in` file, or those in this folder, first
any_reads = The file that the solution opens instead of stdin [default: found out]

## `run`

run = Run a script, stopping at the first failure
run_file = The script; `-` is stdin
run_seed = Start chance from this seed
run_overrides = Replace the value of a top-level `let`: an integer, or else a string
run_timeout = Stop the script after this long
run_html = Write a replay of the last world, or of the one in which an `expect` failed

## `repl`

repl = Try statements one at a time, and watch the world (the default)
repl_file = A script to run first

## `test`

test = Run every script under the paths as tests
test_paths = Scripts, or folders of them
test_filter = Run only the tests whose `FILE::NAME` contains this text
test_timeout = The time allowed for each test, and for each file's top level
test_jobs = How many files run at once [default: the number of cores]
test_junit = Write a JUnit XML report
test_html = Write a replay of each failure into this folder
test_mistakes = Also play the tests under each mistake of their problem, and fail on one that none notices
test_github = Print annotations for GitHub Actions; on by itself there

## `check`

check = Report what is wrong with scripts, without running them
check_paths = Scripts, or folders of them; `-` is stdin
check_json = Print one JSON object a line on stdout, for editors

## `fmt`

fmt = Format scripts in place
fmt_paths = Scripts, or folders of them; `-` formats stdin to stdout
fmt_check = Change nothing: name the files that are not formatted, and exit with 1 if there are any

## `solve`

solve = Print the judge's answer to an input
solve_file = The judge's input; `-` is stdin
solve_strict = Refuse an input that the judge could not give
solve_mistake = Play by a wrong rule that `tilesim mistakes` lists; may be repeated
solve_trace = Tell each move of one case on stderr
solve_pictures = With `--trace`, draw the game after each move
solve_html = Write a replay of one case
solve_case = The case for `--trace` and `--html` [default: 1]

## `import`

import = Print a judge's input as a script
import_file = The judge's input; `-` is stdin

## `stress`

stress = Find where a solution goes wrong, and which rule it misreads
stress_problem = A problem's name, number or Korean title, or its .sim file [default: worked out from the solution]
stress_source = The solution: a { $languages } file
stress_command = Or any command that reads stdin and prints the answer
stress_language = What runs the solution, and whose limits apply [default: by the file's extension]
stress_json = Print one JSON object instead of the report
stress_save = Where to save a counterexample
stress_watch = Check again whenever the solution is saved, until Ctrl-C

## `grade`

grade = Judge a whole class's solutions, and say which mistakes they share
grade_paths = Solutions, and folders or archives that hold them at any depth
grade_out = Where the gradebook is kept, with index.html, grades.csv and a page for each failure
grade_json = Print one JSON object for each solution instead of the table

## `gen`

gen = Make up inputs within the judge's limits
gen_seed = The same seed gives the same inputs
gen_out = Write a suite of NAME.in and NAME.out that exposes every listed mistake

## `mistakes`

mistakes = List the ways in which people misread a problem's rules

## `problems`

problems = List or search the problems, or print the file of one
problems_words = A problem's name, to print its file, or words to search for
problems_json = Print one JSON object a line

## `audit`

new = Start a file for a problem that is not in the library
new_name = The problem's name; the file is NAME.sim
new_sample = One of the judge's inputs, from whose shape the `input` block is drafted

audit = Check a problem that you have written: its mistakes, its moves and its code
audit_seed = The same seed gives the same search
audit_against = Check the rules by this solution, which the judge has accepted
audit_json = Print one JSON object instead of the report

## `doctor`

doctor = Say which compilers and interpreters work here, and how to get the others

## `lsp`

lsp = Serve an editor, by the Language Server Protocol on stdio
lsp_stdio = Changes nothing; some editors always pass it

## `completions`

completions = Print completions for a shell
