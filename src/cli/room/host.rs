//! The plain host: it prints the address, then a line for each event, and takes orders.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use super::events::Printed;
use super::obey::{PlainHost, Unconfirmed};
use super::order::Order;
use super::stop::{Stop, Stops};
use crate::cli::console::Console;
use crate::cli::plain::{Input, PlainRequest, Typed};
use crate::clock::Now;
use crate::game::Move;
use crate::game::room::Phase;
use crate::problem::Problem;
use crate::seat_page;
use crate::session::{Hosting, Playable, Session};

/// A second Ctrl+C within this time answers the question that the first one raised.
const TIME_TO_CONFIRM: Duration = Duration::from_secs(30);

/// Runs until the host closes the room.
pub(super) fn run(
    hosting: &mut Hosting,
    stops: &Stops,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    let input = Input::from_stdin(&session.bell);
    let is_at_terminal = io::stdin().is_terminal();
    let mut host = PlainHost { hosting, session, console, to_confirm: None, is_at_terminal };
    let mut printed = Printed::default();
    let mut asked_at: Option<Instant> = None;
    printed.tell_address(host.hosting, host.console)?;
    host.introduce()?;
    loop {
        printed.catch_up(host.hosting, host.console)?;
        host.console.note_notices(host.session.profile.take_unseen_notices());
        host.console.note_notices(host.hosting.take_notices());
        host.console.flush()?;
        let typed = input.next(Some(host.hosting.until_due(host.session.now().instant)))?;
        host.session.tick(Now::read());
        let now = host.session.now();
        host.hosting.tick(now);
        seat_page::serve(host.hosting);
        while let Some(stop) = stops.next() {
            let has_asked = asked_at.is_some_and(|then| now.instant < then + TIME_TO_CONFIRM);
            if stop == Stop::Terminate || has_asked || !host.hosting.room().is_in_play() {
                return Ok(());
            }
            asked_at = Some(now.instant);
            host.console.line(host.session.lang.confirm_closing())?;
        }
        let row = match typed {
            Typed::Line { row, .. } => row,
            Typed::Nothing => continue,
            Typed::End => return Ok(()),
        };
        printed.catch_up(host.hosting, host.console)?;
        let asked = host.to_confirm.take();
        let is_seated = host.hosting.own_seat().is_some();
        let room = host.hosting.room();
        let is_finished = room.phase() != Phase::Lobby && !room.is_in_play();
        match (Order::read(&row.text), PlainRequest::from_row(&row)) {
            (Some(Order::Next), _) if is_finished => return Ok(()),
            (Some(Order::Yes), _) if matches!(asked, Some(Unconfirmed::Close)) => return Ok(()),
            (Some(order), _) => {
                if let Err(problem) = host.obey(order, asked) {
                    host.console.note(&host.console.lang.error(&problem));
                }
            }
            (None, Some(PlainRequest::Quit)) if is_at_terminal && room.is_in_play() => {
                host.to_confirm = Some(Unconfirmed::Close);
                host.console.line(host.session.lang.confirm_quitting())?;
            }
            (None, Some(PlainRequest::Quit)) => return Ok(()),
            (None, Some(PlainRequest::Language)) => {
                host.session.switch_language();
                host.console.follow(host.session);
            }
            (None, Some(PlainRequest::Help)) => {
                host.console.lines(host.session.lang.host_help().lines())?
            }
            (None, Some(PlainRequest::Play(action))) if is_seated => {
                host.hosting.play(&action, host.session);
                printed.own_hand.expect_verdict();
            }
            (None, Some(PlainRequest::Back)) if is_seated => {
                drop(host.hosting.play(&Move::Undo, host.session))
            }
            (None, Some(_)) => host.console.line(&host.session.lang.host_words())?,
            (None, None) => {}
        }
        seat_page::serve(host.hosting);
    }
}

impl PlainHost<'_> {
    fn introduce(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        self.console.line(&lang.plan_in_brief(self.hosting.room().plan()))?;
        self.tell_group()?;
        self.console.lines(lang.set_aside(&self.hosting.set_aside()))?;
        self.console.line(&lang.host_words())?;
        let others = &self.hosting.addresses()[1..];
        self.console.lines((!others.is_empty()).then(|| lang.other_addresses(others)))
    }
}
