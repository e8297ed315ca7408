//! What the program says of itself: `--help`, argument errors, completions and the man page.

use std::io::Write;

use clap::CommandFactory;
use clap::error::{ContextKind, ErrorKind};
use clap_complete::Shell;
use itertools::Itertools;

use super::Status;
use super::args::Args;
use super::console::Console;
use crate::language::Lang;
use crate::parser::looks_like_cards;
use crate::text::{Problem, pad, printable};

/// The commands with their help. It is put in only when wanted, so a plain run never pays for it.
fn described(lang: Lang) -> clap::Command {
    describe(Args::command(), lang).mut_subcommands(|command| describe(command, lang))
}

fn describe(command: clap::Command, lang: Lang) -> clap::Command {
    let (name, headings) = (command.get_name().to_owned(), lang.headings());
    let examples = lang.examples(&name);
    let width = examples.iter().map(|(line, _)| line.len()).max().unwrap_or(0);
    let examples =
        examples.iter().map(|(line, what)| format!("  {}  # {what}", pad(line, width))).join("\n");
    command
        .about(lang.about_command(&name).unwrap_or_default())
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            headings.usage
        ))
        .subcommand_help_heading(headings.commands)
        .after_help(format!("{}\n{examples}", headings.examples))
        .mut_args(|arg| {
            let heading = if arg.is_positional() { headings.arguments } else { headings.options };
            let help = lang.about_argument(&name, arg.get_id().as_str()).unwrap_or_default();
            let takes_values = arg.get_action().takes_values();
            arg.help(help).help_heading(heading).hide_possible_values(takes_values)
        })
}

/// For arguments that did not parse: prints the help, the version or the error that they call for.
pub(super) fn explain_arguments() -> Status {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let words = words.iter().flat_map(|word| word.split('='));
    let lang = words.skip_while(|&word| word != "--lang").nth(1);
    let mut console =
        Console::new(lang.and_then(|word| serde_json::from_value(word.into()).ok()), false);
    let Err(error) = described(console.lang).try_get_matches() else { return Status::BadInput };
    if !error.use_stderr() {
        // A closed pipe is no failure here.
        let _ = error.print();
        return Status::Yes;
    }
    let part =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let english = error.to_string().lines().map(printable).join("\n");
    let stray = part(ContextKind::InvalidSubcommand);
    let argument = part(ContextKind::InvalidArg) + &stray;
    let (value, choices) = (part(ContextKind::InvalidValue), part(ContextKind::ValidValue));
    console.note(&match error.kind() {
        _ if looks_like_cards(&stray) => console.lang.error(&Problem::LooseCards),
        _ if argument == "--hands" => console.lang.error(&Problem::HandsAreForTheGame),
        kind => console.lang.bad_arguments(
            &english,
            kind == ErrorKind::UnknownArgument || !stray.is_empty(),
            [&argument, &value, &choices],
        ),
    });
    Status::BadInput
}

pub(super) fn completions(shell: Shell, console: &mut Console) -> Result<Status, Problem> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(console.lang), "make24", &mut script);
    console.raw().write_all(&script)?;
    Ok(Status::Yes)
}

/// One page for the game and all of its commands.
pub(super) fn man_page(console: &mut Console) -> Result<Status, Problem> {
    let mut command = described(console.lang);
    command.build();
    let out = console.raw();
    let page = clap_mangen::Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    for part in [&command].into_iter().chain(command.get_subcommands()) {
        let title = part.get_bin_name().unwrap_or(part.get_name());
        writeln!(out, ".SH \"{}\"\n.nf", title.to_uppercase())?;
        for line in part.clone().term_width(72).render_help().to_string().lines() {
            writeln!(out, "\\&{}", line.replace('\\', "\\e").replace('-', "\\-"))?;
        }
        writeln!(out, ".fi")?;
    }
    Ok(Status::Yes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help_and_every_command_an_example() {
        let mut root = described(Lang::Zh);
        root.build();
        for command in [&root].into_iter().chain(root.get_subcommands()) {
            assert!(!command.get_about().unwrap().to_string().is_empty(), "{command}");
            assert!(!Lang::Zh.examples(command.get_name()).is_empty(), "{command}");
            for arg in command.get_arguments() {
                assert!(!arg.get_help().unwrap().to_string().is_empty(), "{command} {arg}");
            }
        }
    }
}
