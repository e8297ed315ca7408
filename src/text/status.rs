//! Where the game stands: the mode, the hand, the score and the summary.

use itertools::Itertools;

use super::praise::rating_figure;
use super::{Label, mark, minutes, percent};
use crate::cards::{Puzzle, Target};
use crate::coach::Level;
use crate::game::{
    DAILY_HANDS, Deal, Game, Mode, Origin, Played, Round, Score, Setup, daily_number,
};
use crate::language::Lang;
use crate::session::{Alone, Sequel, Session};

/// A mark for each of `length` hands, hollow for those still to come.
pub(crate) fn marks(played: &[Played], length: usize) -> String {
    played.iter().map(mark).pad_using(length, |_| '○').join(" ")
}

/// A full heart for each life that is left, and a hollow one for each that is lost.
pub(crate) fn hearts(game: &Game) -> Option<String> {
    let left = game.lives_left()? as usize;
    let all = game.rules().lives? as usize;
    Some("♥".repeat(left) + &"♡".repeat(all - left))
}

impl Sequel {
    /// The short form, for the key bar.
    pub(crate) fn label(self) -> Label {
        match self {
            Self::Quit => Label::Quit,
            Self::Play(Mode::Classic) => Label::PlayClassic,
            Self::Play(_) => Label::PlayAgain,
            Self::Drill => Label::DrillAgain,
            Self::Study(_) => Label::GoOn,
        }
    }
}

impl Lang {
    pub(crate) fn mode(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Classic => self.pick("Classic", "经典"),
            Mode::Learn => self.label(Label::Learn),
            Mode::Versus => self.pick("Versus", "对战"),
            Mode::Train => self.pick("Train", "训练"),
            Mode::Sprint => self.pick("Sprint", "冲刺"),
            Mode::Daily => self.pick("Daily", "每日挑战"),
            Mode::Climb => self.pick("Climb", "登山"),
            Mode::FindAll => self.pick("Find all", "找全解法"),
        }
    }

    pub(crate) fn about_mode(self, mode: Mode, setup: &Setup) -> String {
        let limit = self.time_limit(setup.for_mode(mode).rules());
        let about = match mode {
            Mode::Learn => {
                self.pick("A course, from two cards to fractions.", "从两张牌学到分数。")
            }
            Mode::Versus => self.pick("Race your family or the computer.", "和家人或电脑抢答。"),
            Mode::Classic => self.pick("One try at each hand.", "每题一次机会。"),
            Mode::Train => {
                self.pick("Hands that suit you, with three tries.", "按你的水平出题，可试三次。")
            }
            Mode::Sprint => {
                &say!(self, "As many as you can in {limit}.", "看看{limit}内能做几题。")
            }
            Mode::Daily => {
                self.pick("Today's five, the same for everyone.", "每天五题，人人相同。")
            }
            Mode::Climb => {
                self.pick("Ever harder hands, with three lives.", "题目越来越难，共三条命。")
            }
            Mode::FindAll => self.pick("Find every solution of a hand.", "找出一手牌的所有解法。"),
        };
        about.to_owned()
    }

    pub(crate) fn make(self, target: Target) -> String {
        say!(self, "Make {target}", "算出 {target}")
    }

    pub(crate) fn hand_to_make(self, puzzle: &Puzzle) -> String {
        format!("{}{}{}", self.make(puzzle.terms.target), self.colon(), puzzle.hand.typeset())
    }

    pub(crate) fn hand_number(self, number: usize, of: Option<usize>) -> String {
        match of {
            Some(length) => say!(self, "hand {number} of {length}", "第 {number}/{length} 题"),
            None => say!(self, "hand {number}", "第 {number} 题"),
        }
    }

    /// The number of the hand, and what kind it is.
    pub(crate) fn hand_facts(self, game: &Game, round: &Round) -> Vec<String> {
        let place = match game.rules().is_a_climb() {
            true => self.height(game.score().solved),
            false => self.hand_number(game.hand_number(), game.length()),
        };
        let level = game.shown_level().map(|level| self.level(level));
        let review = (round.deal.origin == Origin::Review).then(|| self.label(Label::Review));
        [place].into_iter().chain(level.into_iter().chain(review).map(str::to_owned)).collect()
    }

    pub(super) fn height(self, height: u32) -> String {
        say!(self, "height {height}", "高度 {height}")
    }

    /// What the hand that was just lost has cost in lives or in time, if anything.
    pub(crate) fn cost_of_loss(self, game: &Game) -> String {
        match (game.lives_left(), game.rules().penalty.as_secs()) {
            (Some(0), _) => say!(self, "That was the last life.", "三条命用完了。"),
            (Some(left), _) => {
                let lives = Self::plural(left as usize, "life", "lives");
                say!(self, "{left} {lives} left.", "还剩 {left} 条命。")
            }
            (None, 0) => String::new(),
            (None, seconds) => say!(self, "That costs {seconds} s.", "扣 {seconds} 秒。"),
        }
    }

    pub(crate) fn new_level(self, level: Level) -> String {
        let level = self.level(level);
        say!(self, "▲ Up a level: {level} hands from here.", "▲ 更上一层：进入“{level}”。")
    }

    pub(crate) fn solution_count(self, count: usize) -> String {
        let solutions = Self::plural(count, "solution", "solutions");
        match count {
            0 => self.label(Label::HasNoSolution).to_owned(),
            _ => say!(self, "{count} {solutions}", "{count} 种解法"),
        }
    }

    pub(crate) fn form_count(self, count: usize) -> String {
        let forms = Self::plural(count, "form", "forms");
        say!(self, "{count} {forms}", "{count} 种写法")
    }

    pub(crate) fn found_count(self, round: &Round) -> String {
        let found = round.attempt.finds().len();
        let all = round.deal.solutions.len();
        say!(self, "{found} of {all} found", "已找到 {found}/{all} 种")
    }

    pub(crate) fn time_left(self, left: std::time::Duration) -> String {
        let left = minutes(left);
        say!(self, "{left} left", "剩余 {left}")
    }

    /// `7/8`, with hinted solves counted apart.
    pub(crate) fn tally(self, score: Score) -> String {
        let Score { points: solved, points_possible: hands, hinted, .. } = score;
        match hinted {
            0 => format!("{solved}/{hands}"),
            _ => say!(
                self,
                "{solved}/{hands} ({hinted} hinted)",
                "{solved}/{hands}（{hinted} 题用了提示）"
            ),
        }
    }

    pub(crate) fn score(self, score: Score) -> String {
        let tally = self.tally(score);
        let accuracy = percent(score.accuracy());
        say!(self, "Score {tally}, accuracy {accuracy}.", "得分 {tally}，正确率 {accuracy}。")
    }

    /// How the game went, in a few sentences.
    pub(crate) fn summary(self, alone: &Alone, session: &Session) -> Vec<String> {
        let game = &alone.game;
        if let Some(study) = game.study() {
            let so_far = format!("{}  {}", self.unit(study.unit), super::stars(study.stars()));
            return vec![if study.is_passed() { self.study_result(study) } else { so_far }];
        }
        let score = alone.game.score();
        let streak = score.best_streak;
        let has_hands = score.hands > 0;
        let streak = say!(self, "Best streak {streak}.", "最长连对 {streak} 题。");
        let rating = alone.rating(session).filter(|_| has_hands).map(|rating| rating.points);
        let duel = game.duel().filter(|_| !game.has_more());
        let lines = [
            self.run_result(alone, session),
            duel.map(|duel| self.duel_result(&duel)),
            has_hands.then(|| self.join(&self.score(score), &streak)),
            (!has_hands).then(|| self.label(Label::NoHandsFinished).to_owned()),
            game.cut_off().map(|deal| self.time_is_up(deal)),
            rating.map(|points| say!(self, "Rating {points}.", "等级分 {points}。")),
        ];
        lines.into_iter().flatten().collect()
    }

    /// For the button of a summary.
    pub(crate) fn sequel(self, sequel: Sequel) -> String {
        match sequel {
            Sequel::Quit => self.label(Label::QuitGame).to_owned(),
            Sequel::Drill => self.label(sequel.label()).to_owned(),
            Sequel::Study(unit) => self.unit(unit),
            Sequel::Play(mode) => {
                let mode = self.mode(mode);
                say!(self, "Play {mode}", "开始{mode}")
            }
        }
    }

    /// How the game's hands differ from the usual, for the header.
    pub(crate) fn game_details(self, alone: &Alone) -> Vec<String> {
        if let Some(study) = alone.game.study() {
            return vec![self.unit(study.unit)];
        }
        let technique = alone.setup().dealt().technique;
        let technique = technique.map(|technique| self.technique(technique).to_owned());
        let challenge = alone.game.duel().map(|_| self.label(Label::Challenge).to_owned());
        let daily = alone.game.date().and_then(daily_number).map(|number| self.numbered(number));
        let house = self.house_name(alone.house());
        [daily, challenge, house, technique].into_iter().flatten().collect()
    }

    /// The figures that stand beside the score, the most important first.
    pub(crate) fn score_extras(self, alone: &Alone, session: &Session) -> Vec<(Label, String)> {
        let game = &alone.game;
        let extras = [
            alone.game.date().map(|_| (Label::Today, marks(game.played(), DAILY_HANDS))),
            game.duel().map(|_| (Label::Friend, self.ghost(alone.ghost_so_far()))),
            game.duel().map(|duel| (Label::Won, duel.score().iter().join(":"))),
            hearts(game).map(|lives| (Label::Lives, lives)),
            alone.best_to_beat(session.history()).map(|best| (Label::Best, best.to_string())),
            alone.rating(session).map(|rating| (Label::Rating, rating_figure(rating))),
        ];
        extras.into_iter().flatten().collect()
    }

    /// How a game with lives or a time limit went. `None` for any other game.
    fn run_result(self, alone: &Alone, session: &Session) -> Option<String> {
        let solved = alone.game.score().clean();
        let best = alone.best_to_beat(session.history()).unwrap_or(0);
        let mode = self.mode(alone.setup().mode);
        let rules = alone.game.rules();
        let (result, unit) = match rules.lives.is_some() || rules.time_limit().is_some() {
            true if rules.is_a_climb() => {
                (say!(self, "You climbed to {solved}.", "登到了第 {solved} 级。"), "级")
            }
            true => (
                say!(
                    self,
                    "{mode}: {solved} solved with no hint.",
                    "本次{mode}不用提示解出 {solved} 题。"
                ),
                "题",
            ),
            false => return None,
        };
        let best = match best {
            _ if solved > best => say!(self, "A new personal best!", "新纪录！"),
            0 => return Some(result),
            _ => say!(self, "Your best is {best}.", "你的纪录是 {best} {unit}。"),
        };
        Some(self.join(&result, &best))
    }

    fn time_is_up(self, deal: &Deal) -> String {
        let hand = deal.puzzle.hand.typeset();
        let none = self.label(Label::HasNoSolution);
        let solution = deal.solutions.first().map_or(none.to_owned(), |s| s.expr.to_string());
        say!(self, "Time ran out on {hand}: {solution}", "时间到。最后一题 {hand}：{solution}")
    }

    pub(crate) fn needs_room(self, width: u16, height: u16) -> String {
        say!(
            self,
            "Please make the window at least {width}x{height}.",
            "请把窗口调到至少 {width}x{height}。"
        )
    }
}
