//! The plain guest: the plain game, with hands and verdicts that come from the host.

use std::collections::VecDeque;
use std::io;

use itertools::Itertools;

use crate::cli::console::Console;
use crate::cli::plain::{Input, PlainRequest, Typed};
use crate::clock::Now;
use crate::game::room::Onward;
use crate::game::{Move, Reply, Setup};
use crate::net::messages::{Scene, SeatCards, SeatPage, StandingRow};
use crate::parser::plain_word;
use crate::problem::Problem;
use crate::session::{Link, Playable, RoomProblem, Session, Visit};
use crate::text::{Label, SeatPhrase, Tone, columns, printable};

/// Prints what is new in each page of one seat.
#[derive(Default)]
pub(super) struct Narrator {
    hand: Option<u32>,
    said: String,
    rows: Vec<StandingRow>,
    /// A move has been answered, so the next message is printed even if it is the same again.
    has_verdict: bool,
}

impl Narrator {
    pub fn expect_verdict(&mut self) {
        self.has_verdict = true;
    }

    pub fn tell_verdict(&mut self, page: &SeatPage, console: &mut Console) -> io::Result<()> {
        console.lines(std::mem::take(&mut self.has_verdict).then(|| page.said().text))
    }

    /// Returns whether the page's message was printed.
    pub fn narrate(&mut self, page: &SeatPage, console: &mut Console) -> io::Result<bool> {
        let lang = console.lang;
        let said = page.said();
        let is_prompt = said.tone == Tone::Quiet && matches!(page.scene, Scene::Play(_));
        let is_new = std::mem::replace(&mut self.said, said.text.clone()) != said.text;
        let is_said = (std::mem::take(&mut self.has_verdict) || is_new) && !is_prompt;
        let rows = match &page.scene {
            Scene::Play(cards) if self.hand.replace(cards.hand) != Some(cards.hand) => {
                introduce_hand(page, cards, console)?;
                // A lesson's first message is its instruction, which may give the first step.
                console.lines((is_prompt && !cards.begun.is_empty()).then_some(&said.text))?;
                &[][..]
            }
            Scene::Board { rows, .. } => rows,
            _ => &[],
        };
        console.lines(is_said.then_some(said.text))?;
        if is_said && page.actions.iter().any(|action| action.name == "undo") {
            console.line(lang.seat_phrase(SeatPhrase::TypeBack))?;
        }
        if self.rows != rows {
            self.rows = rows.to_vec();
            tell_rows(rows, page, console)?;
        }
        Ok(is_said)
    }
}

fn introduce_hand(page: &SeatPage, cards: &SeatCards, console: &mut Console) -> io::Result<()> {
    let place = [&page.place, &page.status].into_iter().find(|fact| !fact.is_empty());
    let facts = place.cloned().into_iter().chain(page.stars_in_a_row()).join(" · ");
    let mut lines = vec![printable(&facts)];
    if let Some(puzzle) = cards.puzzle() {
        lines.push(console.lang.hand_to_make(&puzzle));
        lines.push(console.lang.rules_in_brief(puzzle.terms.rules));
    }
    lines.retain(|line| !line.is_empty());
    console.line("")?;
    console.lines(lines)
}

/// The ways or the standings, then why the hand ended, and the seat's score.
fn tell_rows(rows: &[StandingRow], page: &SeatPage, console: &mut Console) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    let cells = |row: &StandingRow| [format!("  {}", printable(&row.text)), printable(&row.note)];
    let mut lines = columns(&rows.iter().map(cells).collect_vec(), 0..0);
    if !page.status.is_empty() {
        lines.push(printable(&page.status));
    }
    if !page.score.is_empty() {
        lines.push(format!("{} {}", console.lang.label(Label::Score), printable(&page.score)));
    }
    console.lines(lines)
}

pub(super) fn run(
    address: &str,
    name: Option<&str>,
    session: &mut Session,
    console: &mut Console,
) -> Result<Visit, Problem> {
    let input = Input::from_stdin(&session.bell);
    let name = name.map_or_else(|| ask_name(&input, console), |name| Ok(name.to_owned()))?;
    let mut visit =
        Visit::join(address, &name, Setup::default(), session).map_err(RoomProblem::Join)?;
    let seated_as = printable(&visit.view.page.name);
    console.line(&format!(
        "{} · {seated_as} · {}",
        session.lang.label(Label::Room),
        session.lang.guest_words()
    ))?;

    let mut narrator = Narrator::default();
    let mut run = visit.view.run;
    let mut moves = 0;
    let mut link = Link::Up;
    // A line waits here until the one before it has its verdict. `None` is the end of the input.
    let mut waiting = VecDeque::new();
    loop {
        if std::mem::replace(&mut run, visit.view.run) != visit.view.run {
            // A restarted host numbers its hands and moves from the start.
            narrator = Narrator::default();
        }
        if std::mem::replace(&mut moves, visit.moves_answered()) != visit.moves_answered() {
            narrator.expect_verdict();
        }
        if std::mem::replace(&mut link, visit.link) != visit.link
            && matches!(link, Link::CutOff | Link::Closed)
        {
            console.lines(session.lang.link(link))?;
        }
        if visit.is_over() {
            break;
        }
        if narrator.narrate(&visit.view.page, console)? {
            tell_onward_moves(&visit, console)?;
        }
        console.flush()?;
        let is_held_up = visit.awaits_verdict() && link == Link::Up;
        if visit.hear(session.now().instant) {
            continue;
        }
        match waiting.pop_front_if(|_| !is_held_up) {
            Some(None | Some(PlainRequest::Quit)) => break,
            Some(Some(request)) => obey(request, &mut visit, session, console)?,
            None => match input.next(None)? {
                Typed::Line { row, .. } => waiting.extend(PlainRequest::from_row(&row).map(Some)),
                Typed::End => waiting.push_back(None),
                Typed::Nothing => session.tick(Now::read()),
            },
        }
    }
    Ok(visit)
}

fn tell_onward_moves(visit: &Visit, console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    let moves = visit.onward_moves().into_iter();
    console.lines(moves.map(|(onward, action)| lang.type_to(onward, &printable(&action.label))))
}

fn ask_name(input: &Input, console: &mut Console) -> io::Result<String> {
    console.line(console.lang.label(Label::YourName))?;
    console.flush()?;
    Ok(if let Typed::Line { row, .. } = input.next(None)? { row.text } else { String::new() })
}

fn obey(
    request: PlainRequest,
    visit: &mut Visit,
    session: &mut Session,
    console: &mut Console,
) -> io::Result<()> {
    let is_next = |text: &str| matches!(plain_word(text).as_str(), "next" | "继续" | "下一题");
    match request {
        PlainRequest::Play(Move::Answer(text)) if is_next(&text) && visit.go_on(Onward::Next) => {}
        PlainRequest::Back if visit.go_on(Onward::Back) => {}
        PlainRequest::Play(_) if !visit.onward_moves().is_empty() => {
            tell_onward_moves(visit, console)?
        }
        PlainRequest::Play(_) if visit.cards().is_none() => {
            console.line(session.lang.label(Label::NoHandInPlay))?
        }
        // The protocol has no such move, as a room deals only hands that can be solved.
        PlainRequest::Play(Move::NoSolution) => {
            let puzzle = visit.cards().and_then(SeatCards::puzzle);
            let reply = puzzle.map(|puzzle| session.lang.reply(&puzzle, &Reply::AlwaysSolvable));
            console.lines(reply.map(|reply| reply.text))?;
        }
        PlainRequest::Play(action) => drop(visit.play(&action, session)),
        PlainRequest::Back if visit.passed_hand().is_some() => {
            drop(visit.play(&Move::Undo, session))
        }
        PlainRequest::Language => {
            session.switch_language();
            visit.ask_for_language(session.lang);
            console.follow(session);
        }
        _ => console.line(&session.lang.guest_words())?,
    }
    Ok(())
}
