//! Says why the arguments could not be parsed, in the player's language.

use std::error::Error;

use clap::ValueEnum;
use clap::error::{ContextKind, ErrorKind};
use itertools::Itertools;

use super::Status;
use super::args::{clash, reason_for_conflict};
use super::console::Console;
use crate::language::Lang;
use crate::parser::looks_like_cards;
use crate::problem::Problem;
use crate::text::printable;

pub(super) fn report(error: &clap::Error) -> Status {
    if error.kind() == ErrorKind::DisplayVersion {
        // A closed pipe is no failure here.
        let _ = error.print();
        return Status::Yes;
    }
    let mut console = Console::new(language_asked_for(), false);
    console.note(&explain(error, console.lang));
    Status::BadInput
}

/// Clap gives no values once it has failed, so `--lang` is looked for among the words.
fn language_asked_for() -> Option<Lang> {
    let words = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect_vec();
    let words = words.iter().flat_map(|word| word.split('='));
    Lang::from_str(words.skip_while(|&word| word != "--lang").nth(1)?, false).ok()
}

fn explain(error: &clap::Error, lang: Lang) -> String {
    if let Some(problem) = error.source().and_then(|source| source.downcast_ref::<Problem>()) {
        return lang.error(problem);
    }
    let part =
        |kind| error.get(kind).map(|value| printable(&value.to_string())).unwrap_or_default();
    let stray = part(ContextKind::InvalidSubcommand);
    let prior = part(ContextKind::PriorArg);
    let argument = part(ContextKind::InvalidArg) + &stray;
    // Clap writes a flag with its value, as in `--seed <WORD>`.
    let [one, other] = [&argument, &prior].map(|flag| flag.split([' ', ',']).next().unwrap_or(""));
    let is_conflict = error.kind() == ErrorKind::ArgumentConflict && one != other;
    match reason_for_conflict([one, other]).filter(|_| is_conflict) {
        Some(why) => lang.error(&clash(one, other, why)),
        None if looks_like_cards(&stray) => lang.error(&Problem::LooseCards),
        None if argument == "--hands" => lang.error(&Problem::HandsAreForTheGame),
        None => lang.bad_arguments(
            &error.to_string().lines().map(printable).join("\n"),
            error.kind() == ErrorKind::UnknownArgument || !stray.is_empty(),
            [&argument, &part(ContextKind::InvalidValue), &part(ContextKind::ValidValue)],
        ),
    }
}
