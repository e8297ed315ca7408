//! What is waiting for the player: the state beside each menu item, and the lines on a first hand.

use itertools::Itertools;

use super::verdicts::sign_list;
use crate::cards::{HouseRules, Ranks, Signs, Target};
use crate::course::Unit;
use crate::game::{DAILY_HANDS, Filter, House, Minutes, Mode, Setup};
use crate::language::Lang;
use crate::session::{Alone, Session, Waiting};

impl Lang {
    /// A few words for beside a mode's name, such as "best 14". Empty if there is nothing to say.
    pub(crate) fn mode_state(self, mode: Mode, setup: &Setup, session: &Session) -> String {
        let best = |best: Option<u32>| best.map(|best| say!(self, "best {best}", "纪录 {best}"));
        let state = match mode {
            Mode::Daily => Some(self.daily_state(session)),
            _ if mode.rules().lives.is_some() => best(session.history().best_run(mode, None)),
            Mode::Sprint => best(session.best_sprint(setup)),
            Mode::Train => Some(session.reviews_due(setup))
                .filter(|&due| due > 0)
                .map(|due| say!(self, "{due} to review", "{due} 题待复习")),
            Mode::Learn => Some(self.next_in_course(session.history().course().next_unit())),
            _ => None,
        };
        state.unwrap_or_default()
    }

    /// The rating once it has settled, and until then the number of hands solved.
    pub(crate) fn progress_state(self, session: &Session) -> String {
        let history = session.history();
        match (history.settled_rating(session.now().timestamp), history.score().solved) {
            (Some(rating), _) => say!(self, "rating {rating}", "等级分 {rating}"),
            (None, 0) => String::new(),
            (None, solved) => say!(self, "{solved} solved", "已解 {solved} 题"),
        }
    }

    fn daily_state(self, session: &Session) -> String {
        let (done, streak) = session.daily_so_far();
        let today = match done {
            0 => say!(self, "new today", "今日新题"),
            DAILY_HANDS.. => say!(self, "done", "已完成"),
            _ => say!(self, "{done} of {DAILY_HANDS} done", "已做 {done}/{DAILY_HANDS}"),
        };
        if streak == 0 {
            today
        } else {
            say!(self, "{today}, streak {streak}", "{today}，连续 {streak} 天")
        }
    }

    fn next_in_course(self, unit: Option<Unit>) -> String {
        match unit {
            Some(Unit::Lesson(lesson)) => {
                let number = lesson.number();
                say!(self, "lesson {number} next", "该学第 {number} 课")
            }
            Some(Unit::Test(_)) => say!(self, "a test next", "该做小测验"),
            None => say!(self, "all passed", "全部过关"),
        }
    }

    pub(crate) fn sprint_length(self, length: Minutes) -> String {
        let minutes = length as u8;
        say!(self, "{minutes} min", "{minutes} 分钟")
    }

    /// Such as "Daily: new today, streak 4. Go there: Ctrl+G." `key` is what to press or type.
    pub(crate) fn waiting(
        self,
        waiting: Waiting,
        setup: &Setup,
        session: &Session,
        key: &str,
    ) -> String {
        let mode = waiting.mode();
        let name = self.mode(mode);
        let state = self.mode_state(mode, setup, session);
        say!(self, "{name}: {state}. To go there: {key}.", "{name}：{state}。前往：{key}。")
    }

    pub(crate) fn waiting_in_words(
        self,
        waiting: Waiting,
        setup: &Setup,
        session: &Session,
    ) -> String {
        let word = self.mode(waiting.mode()).to_lowercase();
        self.waiting(waiting, setup, session, &say!(self, "type {word}", "输入“{word}”"))
    }

    /// On a first hand, names the player's choices that the mode ignores, or else any unusual ones
    /// that are still on from last time.
    pub(crate) fn about_choices(self, alone: &Alone, session: &Session) -> Option<String> {
        let setup = alone.setup();
        let comma = self.pick(", ", "、");
        let chosen = self.unusual(setup.filter);
        let dealt = self.unusual(setup.dealt());
        let aside = chosen.iter().filter(|choice| !dealt.contains(choice)).join(comma);
        let mode = self.mode(setup.mode);
        let aside = (alone.is_first_hand() && !aside.is_empty()).then(|| {
            say!(
                self,
                "{mode} sets your rules aside: {aside}.",
                "“{mode}”不用你的这些规则：{aside}。"
            )
        });
        let left = alone.choices_left_over(session).map(|left| self.unusual(left).join(comma));
        let left = left
            .filter(|left| !left.is_empty())
            .map(|left| say!(self, "Still on from last time: {left}.", "沿用上次的规则：{left}。"));
        left.into_iter().chain(aside).reduce(|first, second| self.join(&first, &second))
    }

    /// Each way in which `filter` differs from the standard game.
    fn unusual(self, filter: Filter) -> Vec<String> {
        let House { terms, cards } = filter.house;
        let level = filter.level_dealt();
        let HouseRules { deck, faces, signs, whole, red_negative } = terms.rules;
        let target = terms.target;
        let allowed = sign_list(signs);
        let level = level.map(|level| self.level(level));
        let choices = [
            (target != Target::STANDARD).then(|| say!(self, "target {target}", "目标 {target}")),
            (cards != House::default().cards).then(|| say!(self, "{cards} cards", "{cards} 张牌")),
            (deck != Ranks::FULL).then(|| say!(self, "deck {deck}", "{deck} 的牌")),
            red_negative.then(|| say!(self, "red cards negative", "红牌为负")),
            faces.shared_value().map(|value| format!("JQK={value}")),
            (signs != Signs::ALL).then(|| say!(self, "only {allowed}", "只用 {allowed}")),
            whole.then(|| say!(self, "whole steps", "每步整数")),
            level.map(|level| say!(self, "{level} hands", "难度{level}")),
        ];
        choices.into_iter().flatten().collect()
    }
}
