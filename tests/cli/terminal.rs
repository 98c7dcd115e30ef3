//! The REPL in a real pseudo-terminal.

use rexpect::process::WaitStatus;
use rexpect::session::{PtySession, spawn_command};

use crate::harness::*;

const PATIENCE_MS: u64 = 60_000;

struct Terminal(PtySession);

impl Terminal {
    fn open(folder: &Folder, colour: bool) -> Self {
        let mut command = folder.command("");
        command.env("TERM", "xterm").env("HOME", folder.path("home")).env_remove("XDG_DATA_HOME");
        command.env("NO_COLOR", if colour { "" } else { "1" });
        let mut terminal = Self(spawn_command(command, Some(PATIENCE_MS)).unwrap());
        terminal.sees("sim> ");
        terminal
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.0.send(keys).unwrap();
        self.0.flush().unwrap();
        self
    }

    /// Waits for the text, and gives what came before it.
    #[track_caller]
    fn sees(&mut self, text: &str) -> String {
        // rexpect reads each byte as a character.
        self.0.exp_string(&text.bytes().map(char::from).collect::<String>()).unwrap()
    }

    #[track_caller]
    fn answers(&mut self, keys: &str, text: &str) -> &mut Self {
        self.types(keys).sees(text);
        self.sees("sim> ");
        self
    }

    fn leaves(&mut self) {
        self.types("\x04").0.exp_eof().unwrap();
        let ending = self.0.process().wait().unwrap();
        assert!(matches!(ending, WaitStatus::Exited(_, 0)), "{ending:?}");
    }
}

#[test]
fn a_block_goes_on_over_lines_and_each_change_is_drawn_and_told() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, false);
    terminal.types("board {\r").sees("...> ");
    terminal
        .answers("0\t1\t0\t0\r}\r", "board 1 × 4")
        .answers("deploy 1 1 right\r", "1→")
        .answers("step\r", "move 1: turn 1: piece 1 on (1, 1) moves right to red (1, 2)")
        .answers("\r", "move 2: turn 2")
        .answers(":undo\r", "R[1→]")
        .answers("moves + 100\r", "101")
        .leaves();
}

#[test]
fn tab_completes_statements_values_own_names_and_paths() {
    let folder =
        Folder::with(&[("scenario.sim", "print 6 * 7"), ("judge.in", "7 7 1 1 1 1 N 1 F 1")]);
    Terminal::open(&folder, false)
        .answers("pinb\t 2 3\r", "table 2 × 3")
        .answers("let mystery = 1000\rmyst\t + hei\t\r", "1002")
        .answers(":lo\t scen\t\r", "42")
        .answers("load \"robots\" \"jud\t\"\r", "field 7 × 7")
        .leaves();
}

#[test]
fn ctrl_c_stops_a_long_run_or_drops_the_line_and_keeps_the_work() {
    let folder = Folder::new();
    let mut terminal = Terminal::open(&folder, false);
    terminal.types("let x = 1\r");
    for _ in 0..2 {
        terminal.types("x = 2; print 6 * 7; while true { }\r").sees("42");
        terminal.answers("\x03", "interrupted");
    }
    terminal.types("if true {\r").sees("...> ");
    terminal.types("x = 3\x03").sees("sim> ");
    terminal.answers("x + 100\r", "101").leaves();
}

#[test]
fn a_pasted_script_is_one_input() {
    let folder = Folder::new();
    let paste = "\x1b[200~print f()\r\nif false { }\r\nelse { }\r\nfn f() {\r\n\treturn 6 * 7\r\n}\x1b[201~\r";
    Terminal::open(&folder, false).answers(paste, "42").leaves();
}

#[test]
fn typing_is_highlighted_and_a_scripts_escapes_are_not_obeyed() {
    let folder = Folder::with(&[("a.sim", "print \"\x1b[2J\"")]);
    let mut terminal = Terminal::open(&folder, true);
    terminal.answers("let x = 1\r", "\x1b[35mlet").answers(":load a.sim\r", "␛[2J").leaves();
}

#[test]
fn history_is_kept_between_runs_or_its_loss_is_said() {
    let folder = Folder::new();
    Terminal::open(&folder, false).answers("6 * 7\r", "42").leaves();
    Terminal::open(&folder, false).answers("\x1b[A\r", "42").leaves();
    let homeless = Folder::with(&[("home", "a file, where a folder should be")]);
    Terminal::open(&homeless, false)
        .answers("1\r", "History will not be kept")
        .answers("6 * 7\r", "42")
        .leaves();
}

fn open_with(folder: &Folder, line: &str) -> Terminal {
    let mut shell = isolated("sh", &folder.path(""));
    shell.args(["-c", line, &executable()]);
    shell.env("HOME", folder.path("home")).env_remove("XDG_DATA_HOME").env_remove("NO_COLOR");
    let mut terminal = Terminal(spawn_command(shell, Some(PATIENCE_MS)).unwrap());
    terminal.sees("sim> ");
    terminal
}

#[test]
fn ctrl_c_on_a_dumb_terminal_drops_only_the_unfinished_input() {
    let folder = Folder::new();
    let mut terminal = open_with(&folder, "TERM=dumb exec \"$0\"");
    terminal.types("if true {\n").sees("...> ");
    terminal.types("\x03");
    // The signal goes to another thread than the line does, and shows nothing to wait for.
    std::thread::sleep(std::time::Duration::from_secs(1));
    terminal.answers("6 * 7\n", "42").leaves();
}

#[test]
fn a_log_gets_no_prompt_and_no_escape_code() {
    for term in ["xterm", "dumb"] {
        let folder = Folder::new();
        let mut terminal = open_with(&folder, &format!("TERM={term} exec \"$0\" > log"));
        terminal
            .answers("6 * 7; nope\r", "unknown-statement")
            .answers("6 * 7; expect false\r", "expect-failed")
            .leaves();
        assert_eq!(folder.read("log"), "42\n");
    }
}

#[test]
fn clicolor_turns_colour_off() {
    let folder = Folder::new();
    let mut terminal = open_with(&folder, "TERM=xterm CLICOLOR=0 exec \"$0\"");
    terminal.answers("nope\r", "\nerror[unknown-statement]").leaves();
}

#[test]
fn enter_repeats_a_turn_and_the_picture_names_a_wrong_rule() {
    let folder = Folder::new();
    Terminal::open(&folder, false)
        .answers("board 1 9; deploy 1 1 right\r", "1→")
        .answers("rules { mistake = \"bounce-alone\" }\r", "a wrong rule: the mistake bounce-alone")
        .answers("play 1\r", "move 1: turn 1")
        .answers("\r", "move 2: turn 2")
        .leaves();
}

#[test]
fn stress_says_how_the_input_that_failed_before_fares() {
    let folder = Folder::new();
    let stress = |mistake: &str| {
        folder.write("a.sh", format!("'{}' solve robots --mistake {mistake}", executable()));
        let mut command = folder.command("stress robots --runs 12 -- sh a.sh");
        command.env("TERM", "xterm");
        spawn_command(command, Some(PATIENCE_MS)).unwrap().exp_eof().unwrap()
    };
    assert!(!stress("jump").contains("failed before"));
    assert_has(&stress("jump"), "It still fails on an input that failed before.");
    assert_has(&stress("none"), "The input that failed before passes now.");
}
