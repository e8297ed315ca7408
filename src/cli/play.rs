//! `make24` with no command: sets a game up from the flags, and runs it full-screen or plain.

use super::args::Play;
use super::console::Console;
use super::{Status, game_setup, lineup, locale, plain, room};
use crate::clock::Now;
use crate::language::Lang;
use crate::problem::Problem;
use crate::session::{Activity, Session};
use crate::text::Label;
use crate::tui;

pub(super) fn run(
    args: &Play,
    lang: Option<Lang>,
    console: &mut Console,
) -> Result<Status, Problem> {
    let profile = locale::open_profile(args.profile.as_deref())?;
    let has_unicode = !locale::wants_ascii();
    console.lang = lang.or(profile.settings().lang).unwrap_or(console.lang);
    let is_plain = args.plain || !locale::has_screen();
    let mut setup = game_setup::from_flags(args, profile.settings(), console)?;
    if setup.rules().is_a_race() {
        setup.lineup = lineup::from_flags(args, &profile, is_plain)?;
    }
    // Flags that come with a seed or given hands are for that game only, and are not remembered.
    let filter = setup.filter;
    let is_own_choice = !setup.names_its_hands();
    let mut session = Session::new(profile, console.lang, Now::read());
    let mut activity = Activity::open(setup, &mut session).map_err(Problem::Undealable)?;
    session.profile.remember(|settings| {
        settings.lang = lang.or(settings.lang);
        settings.theme = args.theme.or(settings.theme);
        settings.no_motion |= args.no_motion;
        settings.ascii |= console.ascii && has_unicode;
        settings.minutes = args.minutes.filter(|_| is_own_choice).unwrap_or(settings.minutes);
        if is_own_choice && args.deal.level.is_some() {
            settings.level = filter.level;
        }
        if is_own_choice && args.house.first_given().is_some() {
            settings.house = filter.house;
        }
    });

    if is_plain {
        #[cfg(unix)]
        super::interrupt::watch(&session.profile, console.wording())?;
        plain::run(&mut activity, &mut session, console)?;
    } else {
        session.listen = locale::listen()?;
        (activity, session) = tui::run(activity, session, has_unicode, None)?;
    }
    save_and_sum_up(&mut activity, &mut session, console)?;
    Ok(Status::Yes)
}

/// On exit: saves anything unsaved, and prints the activity's closing summary.
fn save_and_sum_up(
    activity: &mut Activity,
    session: &mut Session,
    console: &mut Console,
) -> Result<(), Problem> {
    let lang = session.lang;
    let last_words = match activity {
        Activity::Alone(alone) => {
            alone.prepare_to_quit(session);
            lang.parting_words(alone, session)
        }
        Activity::ChoosingSeats(_) => vec![lang.label(Label::NoHandsFinished).to_owned()],
        Activity::Match(seated) => lang.match_summary(seated),
        Activity::Hosting(_) | Activity::Visiting(_) => {
            return room::close(activity, session, console);
        }
    };
    console.follow(session);
    console.note_notices(session.profile.finish());

    // Print what the player shared, unless the summary already has its last line, which is its
    // challenge code or else its score.
    let is_repeated = |end: &String| last_words.iter().any(|line| line.starts_with(end));
    if !session.shared.last().is_none_or(is_repeated) {
        console.lines(session.shared.iter().chain([&String::new()]))?;
    }
    Ok(console.lines(last_words)?)
}

impl Console {
    /// Takes on the language and the symbols that the player has chosen.
    pub(super) fn follow(&mut self, session: &Session) {
        self.lang = session.lang;
        self.ascii = session.profile.settings().ascii || locale::wants_ascii();
    }
}
