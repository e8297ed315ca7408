//! Giving a seat's hands, or the seat itself, to someone else. Nothing changes until a name is
//! chosen.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::heading;
use crate::game::room::Seat;
use crate::problem::Problem;
use crate::progress::{PlayerId, ProfileName};
use crate::session::{Hosting, Session};
use crate::text::Label;
use crate::tui::action::Action;
use crate::tui::form::{DoubleClick, Field, SimpleForm};
use crate::tui::screen::{Heading, Transition};
use crate::tui::selection::next_or_off;

/// Who really played a seat's hands.
pub(super) struct GiveHands {
    seat: usize,
    /// Only those of one device, by its place in [`Seat::hands_by_device`]. `None` is all of them.
    device: Option<usize>,
    double_click: DoubleClick,
}

impl GiveHands {
    pub fn new(seat: usize, session: &Session) -> Self {
        Self { seat, device: None, double_click: DoubleClick::from_now(session) }
    }

    fn hands(&self, seat: &Seat) -> Range<usize> {
        let of_device = self.device.and_then(|device| seat.hands_by_device().get(device).cloned());
        of_device.unwrap_or(0..seat.hand_count())
    }

    fn give(
        &self,
        to: usize,
        hosting: &mut Hosting,
        session: &Session,
    ) -> Result<Transition, Problem> {
        let hands = hosting.room().seat(self.seat).map(|seat| self.hands(seat)).unwrap_or_default();
        hosting.give_hands(self.seat, to, hands, session.now())?;
        Ok(Transition::Close)
    }
}

impl SimpleForm<Hosting> for GiveHands {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::GiveHands))
    }

    fn title(&self, hosting: &Hosting, _: &Session) -> String {
        hosting.room().seat(self.seat).map(|seat| seat.full_name().to_string()).unwrap_or_default()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let lang = session.lang;
        let Some(seat) = hosting.room().seat(self.seat) else { return Vec::new() };
        let devices = (0..seat.hands_by_device().len()).collect_vec();
        let has_several = devices.len() > 1;
        let which = Field::<Self, Hosting>::of(lang, Label::WhichHands, Label::AboutWhichHands)
            .value(lang.hands_of_seat(&self.hands(seat), seat.hand_count()))
            .sets(move |this, by| this.device = next_or_off(&devices, this.device, by))
            .when(has_several);
        let others = hosting.room().seats().filter(|&(number, _)| number != self.seat);
        let others = others.map(|(number, other)| {
            Field::<Self, Hosting>::new(other.full_name().as_str())
                .value(lang.hand_count(other.hand_count()))
                .about(lang.label(Label::AboutNewOwner))
                .on_enter(move |this, hosting, session| this.give(number, hosting, session))
        });
        chain!(which, others).collect()
    }

    fn intercept(&mut self, action: &Action, _: &mut Hosting, session: &mut Session) -> Transition {
        self.double_click.swallow(action, session)
    }
}

/// Which saved player a guest's seat belongs to.
pub(super) struct GiveSeat {
    seat: usize,
    profiles: Vec<ProfileName>,
}

impl GiveSeat {
    pub fn new(seat: usize, session: &Session) -> Self {
        Self { seat, profiles: session.profile.all_names() }
    }
}

impl SimpleForm<Hosting> for GiveSeat {
    fn heading(&self, hosting: &Hosting, session: &Session) -> Heading {
        heading(hosting, session).under(session.lang.label(Label::GiveSeat))
    }

    fn title(&self, hosting: &Hosting, _: &Session) -> String {
        hosting.room().seat(self.seat).map(|seat| seat.name.to_string()).unwrap_or_default()
    }

    fn fields(&self, hosting: &Hosting, session: &Session) -> Vec<Field<Self, Hosting>> {
        let lang = session.lang;
        let members = hosting.group().into_iter().flat_map(|group| group.members());
        let members = members.map(|member| (member.name.to_string(), member.id.clone()));
        let profiles =
            self.profiles.iter().map(|name| (lang.player(name), PlayerId::Profile(name.clone())));
        let players = chain!(members, profiles).unique_by(|(_, id)| id.clone());
        let players = players.map(|(name, id)| (name, Some(id)));
        let field = |(name, player): (String, Option<PlayerId>)| {
            Field::<Self, Hosting>::new(name)
                .value(if hosting.player_of(self.seat) == player.as_ref() { "✓" } else { "" })
                .about(lang.label(Label::AboutGiveSeat))
                .on_enter(|this, hosting, session| {
                    hosting.give_seat(this.seat, player, session.now())?;
                    Ok::<_, Problem>(Transition::Close)
                })
        };
        chain!([(lang.label(Label::KeepAsGuest).to_owned(), None)], players).map(field).collect()
    }
}
