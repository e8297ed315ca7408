//! What the program says of itself: `--help`, completions and the man page.

use std::io::{self, Write};

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use itertools::Itertools;

use super::Status;
use super::args::Args;
use super::console::Console;
use crate::language::Lang;
use crate::problem::Problem;
use crate::text::{Label, columns};

/// The commands with their help texts. These are added only here, so other runs start faster.
fn described(lang: Lang) -> clap::Command {
    let mut root = Args::with_game_flags();
    root.build();
    describe(root, lang).mut_subcommands(|command| describe(command, lang))
}

fn describe(command: clap::Command, lang: Lang) -> clap::Command {
    let name = command.get_name().to_owned();
    let example = |(line, what)| [format!("  {line}"), format!("# {what}")];
    let examples =
        columns(&lang.examples(&name).into_iter().map(example).collect_vec(), 0..0).join("\n");
    command
        .about(lang.about_command(&name).unwrap_or_default())
        .help_template(format!(
            "{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}",
            lang.label(Label::UsageHeading)
        ))
        .subcommand_help_heading(lang.label(Label::CommandsHeading))
        .after_help(format!("{}\n{examples}", lang.label(Label::ExamplesHeading)))
        .mut_args(|arg| {
            let heading = lang.label(if arg.is_positional() {
                Label::ArgumentsHeading
            } else {
                Label::OptionsHeading
            });
            let help = lang.about_argument(&name, arg.get_id().as_str()).unwrap_or_default();
            let takes_values = arg.get_action().takes_values();
            arg.help(help).help_heading(heading).hide_possible_values(takes_values)
        })
}

/// The help of a command, or else of the game.
pub(super) fn help(command: Option<&str>, console: &mut Console) -> Result<Status, Problem> {
    let mut root = described(console.lang);
    let help = match command.and_then(|name| root.find_subcommand_mut(name)) {
        Some(command) => command.render_help(),
        None => root.render_help(),
    };
    write!(console.raw(), "{help}")?;
    Ok(Status::Yes)
}

pub(super) fn completions(shell: Option<Shell>, console: &mut Console) -> Result<Status, Problem> {
    let shell = shell.ok_or(Problem::Needs("completions", "SHELL"))?;
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut described(console.lang), "make24", &mut script);
    console.raw().write_all(&script)?;
    Ok(Status::Yes)
}

/// One page, with a section for each command after those of the game.
pub(super) fn man_page(console: &mut Console) -> Result<Status, Problem> {
    let lang = console.lang;
    let out = console.raw();
    let root = described(lang);
    let page = Man::new(root.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    out.write_all(sections(&root, lang)?.as_bytes())?;
    for command in root.get_subcommands() {
        let title = format!("make24 {}", command.get_name()).to_uppercase();
        Roff::new().control("SH", [title.as_str()]).to_writer(out)?;
        out.write_all(sections(command, lang)?.replace("\n.SH ", "\n.SS ").as_bytes())?;
    }
    for (heading, entries) in lang.manual_sections() {
        glossary(heading, entries).to_writer(out)?;
    }
    Ok(Status::Yes)
}

fn sections(command: &clap::Command, lang: Lang) -> io::Result<String> {
    let page = Man::new(command.clone());
    let mut roff = Vec::new();
    page.render_synopsis_section(&mut roff)?;
    page.render_description_section(&mut roff)?;
    page.render_options_section(&mut roff)?;
    let heading = lang.label(Label::ExamplesHeading).trim_end_matches([':', '：']);
    glossary(heading, lang.examples(command.get_name())).to_writer(&mut roff)?;
    String::from_utf8(roff).map_err(io::Error::other)
}

fn glossary(heading: &str, entries: Vec<(&str, &str)>) -> Roff {
    let mut roff = Roff::new();
    roff.control("SH", [heading.to_uppercase().as_str()]);
    for (term, meaning) in entries {
        roff.control("TP", []).text([bold(term)]).text([roman(meaning)]);
    }
    roff
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_and_flag_has_help_and_every_command_an_example() {
        let root = described(Lang::Zh);
        for command in [&root].into_iter().chain(root.get_subcommands()) {
            assert!(!command.get_about().unwrap().to_string().is_empty(), "{command}");
            assert!(!Lang::Zh.examples(command.get_name()).is_empty(), "{command}");
            for arg in command.get_arguments() {
                assert!(!arg.get_help().unwrap().to_string().is_empty(), "{command} {arg}");
            }
        }
    }
}
