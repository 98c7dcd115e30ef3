## The frame of the page. It fills in its holes itself, so they choose no plural and take no particle.

title = tilesim: find the line where your simulation goes wrong
needs_script = This page needs JavaScript.
jobs = What to do
tab_check = Check a solution
tab_input = Play an input
tab_script = Write .sim
other_language = 한국어
keys = In an editor, Ctrl+Enter presses the main button, and Esc and then Tab leaves it.
licences = Licences
frame_title = The result, and the game move by move
stop = Stop
close = Close
apply = Apply this change

## Problems, files, drafts and links.

problem = Problem
problem_wanted = Its title or number
choose_problem = Which problem?
search_hint = Such as snake or 3190
nothing_found = There is nothing to choose from.
own_problem = Your own problem
own_problem_about = The one that is open under “Write .sim”.
open_file = Open file
drafts = Drafts
line_count = lines: { $count }
not_text = { $file } is not a text file.
too_large = That is too large for this page, which takes a text of up to { $limit }.
unsaved = Your last change could not be saved, because the browser’s storage is full or turned off. Copy your text before you close this page.
copy_link = Copy link
link_copied = The link is copied. Your text is in the link itself, so whoever has it can read that.
link_in_address = The link is now in the address bar. Copy it from there.
link_too_long = This text is too long for a link. Send it as a file.
link_broken = This link is damaged, and was probably cut short. Ask for it again.
link_opened = The link’s code is open, and runs only when you press the button. What you had written is under “Drafts”.

## Checking a solution.

check_heading = Find the line where your simulation goes wrong.
check_about = Paste a Python solution that the judge rejects. There is nothing to install.
see_example = See an example
solution_label = Your Python
solution_hint = Paste your solution here, or drop its file.
solution_wanted = Paste your solution first.
check_start = Find my bug
private = Your code never leaves this browser.
sketch_right = right
sketch_yours = yours
promise_input = Get a small input on which your solution fails.
promise_move = See the first move after which your variable is wrong.
promise_line = Find the line that wrote it, marked in your code.
not_python_question = Is it C++ or Java?
not_python_answer = Get test inputs, or compare your debug output.
getting_python = Getting Python (5 MB, only the first time)
starting_python = Starting Python
choosing_inputs = Choosing the inputs that tell the most
verdict_alone = The verdict is { $verdict }.
verdict_with_line = The verdict is { $verdict }, and line { $line } is marked.
go_to_line = Go to line { $line }
no_line = No line could be named with enough evidence. Start from what is said below, and trace your code on this small input.
open_input = Play this input
save_report = Save the report
applied = The line is changed. Check it again, or undo that with Ctrl+Z.
line_has_changed = That line has changed since, so check the solution again.
pass_caveat = That is no proof. Python is slower in a browser, so this says nothing of the judge’s time limit either.
try_others = Try other inputs
not_python = This does not look like Python, which is all that this page can run. Under “Play an input” you can download test inputs and compare your debug output. The `tilesim` command checks C, C++ and Java as this page checks Python.
lacking_here = There is no verdict, because the solution needs something that this browser’s Python lacks: `{ $detail }`. Check the spelling, do without it, or use the `tilesim` command.
too_deep_here = There is no verdict, because the solution’s calls go deeper than a browser allows. Look for a recursion that never ends, or use the `tilesim` command.
python_stuck = Python did not come back from one long operation and had to be ended, so there may be more to find.

## Playing an input.

input_heading = See the right answer, move by move.
input_about = Paste any input of a problem, and step through its game.
input_label = Input
input_hint = Paste an input here, or have one made up.
input_start = Show the answer
generate = Make one up
solving = Playing the game
input_welcome = The answer appears here, with the game for you to step through.
answer = Answer
answer_is = The answer is { $answer }
case_shown = Case to show, of { $cases }:
other_languages = For a solution in C++, Java or another language
suite_about = Run your program on the inputs that catch the most mistakes. Each comes with its answer.
suite = Download the test inputs
suite_saved = { $count } inputs are saved as `{ $file }`. Run your program on each `.in` file, and compare what it prints with the `.out` file of the same name.
compare_about = Or have it print its grid once at the start and again after each step, run it on the input above, and paste all that it printed.
output_label = What your program printed
output_hint = Rows of numbers, with an empty line after each grid.
compare = Find the first wrong grid
comparing = Comparing
output_wanted = Paste both the input and what your program printed for it.
grid_is_wrong = A wrong grid is found.
grids_between = The grid before the wrong one is right after move { $right }. So the fault may lie in any move from { $first } to { $wrong }, and not only in the one that is shown.
grids_right = No wrong grid is found. Grids that are as the game has them: { $grids }. The last is the state after move { $at }, so if your answer is wrong, look at what your program does after that, or at something that the grid does not show.
grids_unrelated = None of this output could be matched with a grid of the game. Print the whole grid, once at the start and again after each step, with the problem’s own numbers and a space between them.
grids_of_a_search = This problem’s answer is the best of many games, so there is no one game to compare your grids with. Try the test inputs.
grids_several = This input has several cases. Keep only the one that goes wrong, and run your program on that.

## Writing a script.

script_heading = Write a grid simulation in a few lines.
script_about = Run it, test it and step through it. A problem that you write here works in the other two tabs.
script_label = Your script
script_hint = Write a script here, or open an example.
script_welcome = Run a script that makes a world, and you can step through that here.
is_a_problem = This file states a problem, so its tests were run. The other two tabs offer it as “Your own problem”.
play_problem = Play an input of it
open = Open
examples = Examples
library = Problems of the library
format = Format
save = Save
run = Run
run_tests = Run the tests
running = Running
printed_nothing = The script ran to its end without a failure, and printed nothing.
log_label = Output
prompt_label = REPL
prompt_hint = Go on: back, step, :help
repl_restarts = The next input starts again from the script.

## What may go wrong anywhere.

stopped = Stopped.
too_long = It had not ended after { $seconds } seconds, and was stopped. The `tilesim` command sets no such limit.
too_much_output = The script has printed more than this page can show, and was stopped. Look for a loop that never ends.
download_failed = A part of this page could not be downloaded. Check your connection, and try again. Your text is safe.
crashed = The work broke off. It may have needed more memory than the browser gives, or the browser may be too old. Your text is safe. The browser said: `{ $detail }`
