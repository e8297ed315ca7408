//! The command line: the arguments, and a file for each command.

mod args;
mod bad_usage;
mod batch;
mod check;
mod console;
mod game_setup;
mod given;
#[cfg(unix)]
mod interrupt;
mod lineup;
mod locale;
mod manual;
mod mark;
mod output;
mod own_window;
mod plain;
mod play;
mod room;
mod solve;
mod stats;
mod worksheet;

use std::io::ErrorKind;
use std::process::ExitCode;

use self::args::{Args, CliCommand};
use self::console::Console;
use self::own_window::OwnWindow;
use crate::problem::Problem;

/// Ordered so that the worst of several results is the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Yes = 0,
    /// A hand had no solution, or an answer was not right.
    No = 1,
    BadInput = 2,
}

/// Runs the `make24` program on the arguments of this process.
pub fn run() -> ExitCode {
    let window = OwnWindow::find();
    let status = run_command();
    if let Some(window) = window {
        window.close(status);
    }
    ExitCode::from(status as u8)
}

fn run_command() -> Status {
    let args = match Args::read() {
        Ok(args) => args,
        Err(error) => return bad_usage::report(&error),
    };
    let mut console = Console::new(args.lang, args.ascii);
    let result =
        dispatch(args, &mut console).and_then(|status| Ok(console.flush().map(|()| status)?));
    match result {
        Ok(status) => status,
        // The reader closed the pipe, as `head` does, which is no failure.
        Err(Problem::Io(error)) if error.kind() == ErrorKind::BrokenPipe => Status::Yes,
        Err(problem) => {
            console.note(&console.lang.error(&problem));
            Status::BadInput
        }
    }
}

fn dispatch(args: Args, console: &mut Console) -> Result<Status, Problem> {
    if args.help {
        return manual::help(args.command_name.as_deref(), console);
    }
    args.refuse_game_flags_before_command()?;
    let Some(command) = args.command else { return play::run(&args.play, args.lang, console) };
    match command {
        CliCommand::Host(host) => room::host(&host, args.lang, console),
        CliCommand::Join(join) => room::join(&join, args.lang, console),
        CliCommand::Solve(solve) => solve::run(&solve, console),
        CliCommand::Check(check) => check::run(&check, console),
        CliCommand::Mark(mark) => mark::run(&mark, console),
        CliCommand::Stats(stats) => stats::run(&stats, args.lang, console),
        CliCommand::Worksheet(sheet) => worksheet::run(&sheet, console),
        CliCommand::Completions { shell } => manual::completions(shell, console),
        CliCommand::Man => manual::man_page(console),
    }
}
