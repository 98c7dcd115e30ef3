### The smaller subcommands, and what all of them share.

## A command line that is wrong

usage_no_subcommand = unrecognized subcommand '{ $word }'
usage_is_a_solution = to find where this solution goes wrong, type: tilesim stress { $file }
usage_unexpected = unexpected argument '{ $argument }' found
usage_no_value = a value is required for '{ $argument }' but none was supplied
usage_bad_value = invalid value '{ $value }' for '{ $argument }': { $reason }
usage_missing = the following required arguments were not provided: { $argument }
usage_repeated = the argument '{ $argument }' cannot be used multiple times
usage_conflict = the argument '{ $argument }' cannot be used with '{ $other }'
usage_not_utf8 = an argument is not UTF-8 text
usage_more = For more information, try '--help'.
usage_number = expected a whole number in the range that this flag takes
usage_tip = tip: { $tip }
usage_seconds = expected a number of seconds above 0, such as 2 or 0.5
usage_jobs = expected a whole number of at least 1
usage_let = expected NAME=VALUE, such as size=5
no_threads = cannot start threads: { $reason }
    .help = try a smaller `--jobs`

## What clap writes in the help. The English must be spelt as clap has it.

clap_usage = Usage:
clap_commands = Commands:
clap_arguments = Arguments:
clap_options = Options:
clap_default = [default:
clap_choices = [possible values:
clap_help_command = Print this message or the help of the given subcommand(s)
clap_help = Print help
clap_version = Print version

## Reading and writing files

type_into_stdin = Type or paste the text, then press { $is_windows ->
        [true] Ctrl-Z and Enter
       *[false] Ctrl-D
    }.
no_scripts = there is no .sim file under { $folders }
    .help = check the path; names that start with { $hidden } are passed over
report_to_stdout = this report cannot go to stdout
    .help = name a file, such as `out.{ $extension }`
file_is_no_report = { $path } exists, and is not a report of tilesim's
    .help = choose another name, or remove that file first
file_unwritable = cannot write { $path }: { $reason }
    .help = check that the folder exists, that you may write there, and that the disk has room

## Reasons why something cannot be written

file_read_only = the file is read-only
file_link_cycle = its links go round in a circle
output_reader_left = its reader has left, and the script's checks have not ended

## `audit`

audit_searching = searching
audit_slip_left_out = `{ $written }` left out
audit_slip_replaced = `{ $replacement }` for `{ $written }`
audit_hidden_slips = No input exposed these slips. Each may change no answer, or need an input that was not found:
audit_verdict = { $findings ->
        [0] audit: ok.
        [one] audit: FAILED, with 1 finding.
       *[other] audit: FAILED, with { $findings } findings.
    }
audit_exposed_mistakes = Inputs exposed { $exposed } of { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }.
audit_exposed_both = Inputs exposed { $exposed } of { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }, and { $exposed_slips } of { $slips } { $slips ->
        [one] slip
       *[other] slips
    }.

## `doctor`

doctor_started = Building and running a tiny program in each language…
doctor_found = found
doctor_missing = missing
doctor_one_is_enough = You need only the language that you write in.
doctor_none_works = `stress` needs one of these, or a command after `--`.

## `fmt`

fmt_not_formatted = not formatted
# The subject of the message that says that a text is too large.
fmt_once_formatted = { $file }, once formatted,

## `gen`

gen_file_differs = { $path } exists, and holds something else
    .help = choose another folder, or remove the old suite first
gen_wrote = Wrote { $count } inputs with their answers to { $folder }.

## `mistakes` and `problems`

mistakes_none = This problem lists no mistake.
mistakes_wrong = wrong: { $wrong }
mistakes_right = right: { $right }
problems_mistakes = { $count } { $count ->
        [one] mistake
       *[other] mistakes
    }
problems_no_file = `{ $name }` is built in, and has no file
    .help = for a file to start from, try `tilesim problems snake`

## `solve`

solve_case_title = { $file }, case { $number }
# The name of the listing on a case's page.
case_as_script = as a script

## `import`

# The subject of the message that says that a text is too large.
input_as_script = this input, written as a script,
