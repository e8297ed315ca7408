//! The words of a room.

mod errors;
mod host;
mod learning;
mod orders;
mod seat;
mod words;

use itertools::Itertools;

use crate::game::room::{Presence, Room, Seat};
use crate::language::Lang;

pub(crate) use seat::SeatPhrase;

impl Lang {
    /// A seat's name as the big screen and the other guests may see it.
    pub(crate) fn public_name(self, number: usize, seat: &Seat) -> String {
        let number = number + 1;
        if seat.is_unchecked {
            say!(self, "Pupil {number}", "{number} 号同学")
        } else {
            seat.name.to_string()
        }
    }

    /// Who found a way: up to `most` names, or in a class only how many. `you` is the reader's
    /// seat.
    pub(crate) fn finders(
        self,
        room: &Room,
        finders: &[usize],
        you: Option<usize>,
        most: usize,
    ) -> String {
        let (mine, others): (Vec<usize>, Vec<usize>) =
            finders.iter().partition(|&&seat| Some(seat) == you);
        let named = if room.plan().is_class {
            0
        } else {
            most.saturating_sub(mine.len()).min(others.len())
        };
        let names = others[..named]
            .iter()
            .filter_map(|&number| Some(self.public_name(number, room.seat(number)?)));
        let names =
            mine.iter().map(|_| say!(self, "you", "你")).chain(names).join(self.pick(", ", "、"));
        match (names.is_empty(), others.len() - named) {
            (true, 0) => say!(self, "nobody", "没人想到"),
            (true, 1) => say!(self, "1 pupil", "1 位同学"),
            (true, count) => say!(self, "{count} pupils", "{count} 位同学"),
            (false, 0) => names,
            (false, more) => say!(self, "{names} and {more} more", "{names}和另外 {more} 人"),
        }
    }

    pub(crate) fn at_the_table(self, room: &Room) -> String {
        let here = room.seats().filter(|(_, seat)| seat.presence != Presence::Vacant).count();
        let listed = room.seats().count();
        match here == listed {
            true => say!(self, "{here} at the table", "已有 {here} 人入座"),
            false => say!(self, "{here} of {listed} here", "已到 {here}/{listed} 人"),
        }
    }

    pub(crate) fn who_has_it(self, room: &Room) -> String {
        let solved = room.solvers().count();
        let players = room.players().count();
        let have = Self::plural(solved, "has", "have");
        say!(self, "{solved} of {players} {have} it", "{players} 人中 {solved} 人已算出")
    }

    pub(crate) fn race_to(self, goal: u32) -> String {
        say!(self, "first to {goal}", "先算出 {goal} 题")
    }

    pub(crate) fn class_progress(self, room: &Room) -> String {
        let solves = room.class_solves();
        let goal = room.goal();
        say!(self, "The class has {solves} of {goal}", "全班已算出 {solves}/{goal} 题")
    }

    /// The winners, or how the class did.
    pub(crate) fn room_result(self, room: &Room) -> String {
        let solves = room.class_solves();
        let leaders = room.leaders();
        let names = self.finders(room, &leaders, None, 3);
        match leaders.len() {
            _ if !room.plan().mode.is_a_game() => self.group_has_passed(room),
            _ if room.plan().is_class && room.has_winner() => {
                say!(
                    self,
                    "You did it! The class solved {solves}.",
                    "目标达成！全班算出了 {solves} 题。"
                )
            }
            _ if room.plan().is_class => {
                say!(self, "The class solved {solves} together.", "全班一共算出了 {solves} 题。")
            }
            0 => say!(self, "Nobody scored.", "没有人得分。"),
            1 => say!(self, "{names} wins!", "{names} 获胜！"),
            _ => say!(self, "{names} share first place!", "{names} 并列第一！"),
        }
    }
}
