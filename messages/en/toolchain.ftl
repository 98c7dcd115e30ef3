### Building and starting a solution. A $judge is a name such as BOJ.

## What the user has given

unknown_language = { $file } is not a { $languages } file
    .help = name its language with `--language`, or give the command that runs it after `--`, as in `-- { $command }`
reads_needs_relative_path = `--reads { $file }` must name a file by a relative path
reads_needs_relative_path_help = open a file such as `input.txt` in the solution, and give that name
solution_not_utf8 = { $file } cannot be judged: line { $line } is in an encoding other than UTF-8, such as CP949
solution_not_utf8_help = save the file as UTF-8: in Notepad that is Save As, Encoding; in Eclipse, Properties, Resource
no_main_class = no class has a `public static void main(String[] args)`
several_main_classes = it is ambiguous which class to run: { $classes } each have a `main`
several_main_classes_help = call the one that solves the problem `{ $name }`
cannot_start = cannot start `{ $program }`: { $reason }
cannot_start_help = check the spelling; a program in this folder is written `./name`, and the command as a whole has no quotes

## What the judge would not take

judge_takes_one_file = A judge takes a single file, and will not find `{ $file }`.
# $works and $usual are versions of a language, such as C++20.
choose_other_standard = It compiles as { $works } but not as { $usual }, so choose { $works } on { $judge }.
standard_not_offered = It compiles as { $works }, but { $judge } is known to offer only { $usual }.
java_too_new = Your JDK takes it, but { $judge } has nothing newer than Java { $newest }.
rename_main_class = { $judge } starts a class `{ $wanted }` outside any package, so rename `{ $main }` when you submit.
python_too_old = { $judge } has Python 3.{ $minor }, which refuses line { $line }: { $error }.
# $uses is a list of code_on_line.
judge_forbids = { $judge } will not take it as it is: it forbids { $uses }.
judge_forbids_advice = Read the input with `input()` alone.
code_on_line = `{ $code }` (line { $line })
looks_like_cpp = It looks like C++, so name it `.cpp`.
compiler_warns = The compiler warns of line { $line }: { $warning }.
# $remedies is a list of the five that follow.
only_in_visual_studio = Only Visual Studio has { $names }, and the judge's compiler does not: { $remedies }.
remedy_remove = remove `{ $name }`
remedy_write = write `{ $name }`
remedy_use = use `{ $name }`
remedy_read_stdin = read stdin
remedy_reverse = reverse it yourself

## Faults of the machine

# $reason is one of the three that follow, or one of the blocked_by_ messages, or the system's words.
tool_unusable = cannot use `{ $tool }`: { $reason }
tool_missing = it is not installed, or not on the PATH
tool_has_no_version = it cannot even tell its version
tool_crashed = it crashed, or ran out of time, memory or disk
sample_is_not_built = a right program cannot be built
sample_does_not_run = a right program does not run
java_cannot_run = cannot judge it: Java cannot run ({ $error })
memory_ran_out_early = cannot judge it: it ran out of memory before it reached the judge's limit
memory_is_capped = { $error }; `{ $command }` allows only { $megabytes } MB here
memory_is_capped_help = run tilesim in a shell without that limit; it limits each run's memory itself
stack_is_capped = `ulimit -s` allows only { $megabytes } MB of stack here, so a deep recursion may crash where the judge's would not.
temp_folder_unusable = cannot use the temporary folder: { $reason }
    .help = check that the disk has room, or point TMPDIR at a folder that you may write in
helper_ended = the process that watched it ended ({ $status })
blocked_by_app_control = Windows' Smart App Control, or an App Control policy, blocks it (error 4551)
blocked_by_app_control_help = that refuses programs which were just built; work under WSL, or see App & browser control in Windows Security
blocked_by_policy = a group policy of Windows blocks it (error 1260)
blocked_by_policy_help = ask the machine's administrator for a folder where programs may run, and point TMP at it
blocked_by_scanner = the virus scanner blocks it (error 225)
blocked_by_scanner_help = point TMP at a folder in which the scanner lets new programs run

## Instruments

sanitizers = sanitizers
instrument_found = for C and C++
no_sanitizers = this compiler has no sanitizers
sanitizers_do_not_start = the sanitizers cannot start
sampler_is_not_built = `javac` cannot build the sampler
recorded_copy_is_not_built = the copy that is watched does not compile
edited_copy_is_not_built = the copy with edits does not compile

## What a line does, as a sanitizer sees it. Each follows "Line 12". $detail is the sanitizer's own.

defect_index = goes outside an array ({ $detail })
defect_no_return = starts a function that ends without returning its value
defect_other = has undefined behaviour ({ $detail })
defect_overflow =
    { $writes ->
        [true] writes outside an array
       *[false] reads outside an array
    }
defect_freed =
    { $writes ->
        [true] writes
       *[false] reads
    } memory that was freed, as by a container that has grown or shrunk
defect_stack = runs out of stack
defect_address = uses a bad address, as from an index far out of bounds
defect_container = goes outside a container
defect_empty = takes from an empty container
defect_abort = aborts, as for an exception or an `assert`

## How to get a tool

install_gcc =
    { $system ->
        [windows] install GCC with `winget install BrechtSanders.WinLibs.POSIX.UCRT`, and open a new terminal; Visual Studio's compiler is not the judge's
        [macos] install Apple's compilers with `xcode-select --install`
       *[linux] install GCC, as with `sudo apt install g++`
    }
install_jdk =
    { $system ->
        [windows] install a JDK with `winget install EclipseAdoptium.Temurin.21.JDK`, and open a new terminal
        [macos] install a JDK, as with `brew install --cask temurin`
       *[linux] install a JDK, as with `sudo apt install default-jdk`
    }
install_kotlin =
    { $system ->
        [windows] install a JDK, and Kotlin's command-line compiler from kotlinlang.org, whose `bin` goes on the PATH
        [macos] install Kotlin's compiler, as with `brew install kotlin`
       *[linux] install a JDK, and Kotlin's compiler, as with `sudo snap install --classic kotlin`
    }
install_python =
    { $system ->
        [windows] install Python with `winget install Python.Python.3.13`, and open a new terminal
        [macos] install Python 3, from python.org
       *[linux] install Python 3, as with `sudo apt install python3`
    }
install_pypy =
    { $system ->
        [windows] unpack PyPy from pypy.org, and put its folder on the PATH
        [macos] install PyPy, from pypy.org
       *[linux] install PyPy, as with `sudo apt install pypy3`
    }
install_node =
    { $system ->
        [windows] install Node.js with `winget install OpenJS.NodeJS.LTS`, and open a new terminal
        [macos] install Node.js, as with `brew install node`
       *[linux] install Node.js, as with `sudo apt install nodejs`
    }
install_rust = install Rust, from rustup.rs
install_sanitizers =
    { $system ->
        [windows] GCC for Windows has none; GCC under WSL has
        [macos] use Apple's own `g++`, and not Homebrew's
       *[linux] install the `libasan` and `libubsan` of your compiler
    }
