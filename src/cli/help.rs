//! Gives clap the words of `help.ftl`, but only when it has to show them.

use std::ffi::OsString;
use std::io;

use clap::{Command, CommandFactory, Parser};

use super::{Cli, console, usage};
use crate::message::entries::HELP;
use crate::source::Status;
use crate::toolchain::language_titles;

/// The error is how to end, once help or a usage error has been shown.
pub fn parse(arguments: &[OsString]) -> Result<Cli, Status> {
    Cli::try_parse_from(arguments).map_err(|bare| {
        let error = command().try_get_matches_from(arguments).err().unwrap_or(bare);
        if error.use_stderr() {
            usage::report(&error);
            return Status::Error;
        }
        let text = match console::has_colour(&io::stdout()) {
            true => error.render().ansi().to_string(),
            false => error.render().to_string(),
        };
        console::tell(&usage::translated(&text)).map_or(Status::Error, |()| Status::Success)
    })
}

/// The whole command, with its help.
pub fn command() -> Command {
    let mut command = with_help(Cli::command()).mut_subcommands(with_help);
    // Only this gives the subcommands their arguments.
    command.build();
    let command = command.mut_subcommands(with_help);
    command.after_help(words("tilesim_examples").unwrap_or_default())
}

fn with_help(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let Some(about) = words(&name) else { return command };
    command.about(about).mut_args(|argument| {
        let of = |owner: &str| words(&format!("{owner}_{}", argument.get_id()));
        match of(&name).or_else(|| of("any")) {
            Some(help) => argument.help(help),
            None => argument,
        }
    })
}

fn words(id: &str) -> Option<String> {
    let template = console::say(HELP.iter().find(|entry| entry.id() == id)?.template());
    Some(template.replace("{languages}", &console::say(language_titles())))
}

#[test]
fn every_subcommand_and_argument_has_its_help_and_no_help_is_unused() {
    let root = command();
    let mut shown = vec![root.get_after_help().unwrap().to_string()];
    for command in root.get_subcommands().chain([&root]) {
        // The list of its values is all the help that a shell's name needs.
        let arguments = command.get_arguments().filter(|it| it.get_id() != "shell");
        let texts = arguments.map(|it| (it.get_id().as_str(), it.get_help()));
        for (name, text) in texts.chain([("itself", command.get_about())]) {
            let text = text.map(ToString::to_string).unwrap_or_default();
            assert!(!text.is_empty(), "{command}: {name}");
            shown.push(text);
        }
    }
    HELP.iter().for_each(|entry| assert!(shown.contains(&words(entry.id()).unwrap()), "{entry:?}"));
}
