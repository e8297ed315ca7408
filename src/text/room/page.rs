//! What one seat is shown, on a phone or in another terminal.

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::cards::{Op, Suit, rank_letter, suits_for};
use crate::expr::Expr;
use crate::game::room::{Feedback, NoSeat, Phase, Room, Seat, Turn};
use crate::game::{BadMerge, Reply};
use crate::language::Lang;
use crate::net::messages::{self, Cards, Pile, Scene, SeatPage, Sign, StandingRow};
use crate::session::{Turned, Viewer};
use crate::text::{Caution, Label, Message, Tone, printable};

/// A phone has room for this many rows without scrolling.
const MOST_ROWS: usize = 5;

impl From<Tone> for messages::SaidTone {
    fn from(tone: Tone) -> Self {
        match tone {
            Tone::Good => Self::Good,
            Tone::Bad => Self::Bad,
            Tone::Caution => Self::Caution,
            Tone::Hint => Self::Hint,
            Tone::Quiet => Self::Quiet,
        }
    }
}

impl SeatPage {
    /// Safe to print: the host is another computer, and is trusted no more than a guest.
    pub(crate) fn said(&self) -> Message {
        let tone = match self.tone {
            messages::SaidTone::Good => Tone::Good,
            messages::SaidTone::Bad => Tone::Bad,
            messages::SaidTone::Caution => Tone::Caution,
            messages::SaidTone::Hint => Tone::Hint,
            messages::SaidTone::Quiet => Tone::Quiet,
        };
        tone.says(printable(&Lang::from_tag(&self.lang).join(&self.message, &self.detail)))
    }

    fn saying(self, Message { tone, text }: Message) -> Self {
        Self { tone: tone.into(), message: text, ..self }
    }
}

/// An empty figure is a card face down.
fn board(figure: impl ToString, is_prize: bool, rows: Vec<StandingRow>) -> Scene {
    Scene::Board { figure: figure.to_string(), is_prize, rows }
}

impl Lang {
    pub(crate) fn room_page(self, room: &Room, viewer: Viewer) -> SeatPage {
        let page = SeatPage {
            lang: self.tag().to_owned(),
            title: self.label(Label::AppName).to_owned(),
            words: self.page_words(),
            ..SeatPage::default()
        };
        match viewer {
            Viewer::Seat(number) if let Some(seat) = room.seat(number) => {
                self.seat_page(room, number, seat, SeatPage { name: seat.name.to_string(), ..page })
            }
            Viewer::OldTab => SeatPage { scene: Scene::Replaced, ..page }.saying(
                Tone::Quiet
                    .says(self.pick("You are playing in another tab.", "你正在另一个页面里玩。")),
            ),
            Viewer::Door(turned) => self.door_page(room, turned, page),
            Viewer::Seat(_) => self.door_page(room, None, page),
        }
    }

    fn door_page(self, room: &Room, turned: Option<Turned>, page: SeatPage) -> SeatPage {
        let names = room.vacant_names().map(ToString::to_string).collect_vec();
        let message = match (turned, room.refusal()) {
            (Some(turned), _) => Tone::Caution.says(self.turned_away(turned)),
            (None, None) => Tone::Quiet.says(self.label(Label::YourName)),
            _ if !names.is_empty() => Tone::Quiet.says(self.pick("Tap your name.", "点你的名字。")),
            (None, Some(NoSeat::NotListed)) => Tone::Quiet.says(self.no_seat(NoSeat::Full)),
            (None, Some(refusal)) => Tone::Quiet.says(self.no_seat(refusal)),
        };
        let scene = Scene::Door { names, may_type: room.refusal().is_none() };
        SeatPage { status: self.at_the_table(room), scene, ..page }.saying(message)
    }

    fn seat_page(self, room: &Room, number: usize, seat: &Seat, mut page: SeatPage) -> SeatPage {
        let plan = room.plan();
        let look_up = self.pick("Look up at the big screen", "请看大屏幕").to_owned();
        let Some(turn) = seat.turn.as_ref().filter(|_| room.phase() != Phase::Over) else {
            return match room.phase() {
                Phase::Over => self.standings_page(room, number, seat, page),
                _ => SeatPage {
                    scene: board("", false, Vec::new()),
                    detail: say!(
                        self,
                        "The next hand comes when the host is ready.",
                        "主持人准备好就发牌。"
                    ),
                    status: self.at_the_table(room),
                    ..page
                }
                .saying(Tone::Good.says(self.pick("You're in!", "已入座！"))),
            };
        };
        let (hand, hands) = room.progress();
        let goal = room.goal();
        page.title = self.make(turn.deal.puzzle.terms.target);
        page.score = seat.score.to_string();
        (page.place, page.status) = match (plan.own_pace, plan.is_class) {
            (false, _) => (self.hand_number(hand, Some(hands)), self.who_has_it(room)),
            (true, true) => (String::new(), self.class_progress(room)),
            (true, false) => (self.race_to(goal), String::new()),
        };
        match room.phase() {
            Phase::Showing => SeatPage {
                status: look_up,
                ..self.result_page(turn, self.way_rows(room, number, turn), page)
            },
            _ if room.is_paused() => {
                SeatPage { scene: board("", false, Vec::new()), status: look_up, ..page }
                    .saying(Tone::Quiet.says(self.label(Label::Paused)))
            }
            _ if turn.takes_answers() => SeatPage { scene: Scene::Play(self.cards(turn)), ..page }
                .saying(self.feedback(turn)),
            _ if plan.own_pace => self.own_result_page(turn, page),
            _ if turn.is_solved() => SeatPage {
                detail: say!(self, "You have found every way.", "所有解法你都找到了。"),
                ..self.result_page(turn, Vec::new(), page)
            },
            _ => SeatPage {
                scene: board("", false, Vec::new()),
                detail: say!(self, "The ways come when the hand ends.", "这题结束后会揭晓解法。"),
                ..page
            }
            .saying(Tone::Quiet.says(self.pick("You passed.", "已跳过。"))),
        }
    }

    /// The line under the cards, for a hand that the seat can still answer.
    fn feedback(self, turn: &Turn) -> Message {
        let puzzle = &turn.deal.puzzle;
        let rules = turn.deal.puzzle.terms.rules;
        match (&turn.feedback, turn.finds().last()) {
            (Some(Feedback::Reply(reply)), _) if reply.false_step().is_some() => {
                self.reply(puzzle, reply)
            }
            (Some(Feedback::Reply(Reply::Right(..))) | None, Some(find)) => {
                Tone::Good.says(self.join(
                    &self.well_done(find),
                    self.pick("Can you find another way?", "还能找到别的解法吗？"),
                ))
            }
            (Some(Feedback::Reply(Reply::Found { .. })), Some(find)) => Tone::Good
                .says(self.join(self.pick("Another way!", "又一种解法！"), &self.method(find))),
            (Some(Feedback::Reply(reply)), _) => self.reply(puzzle, reply),
            (Some(Feedback::BadMerge(BadMerge::DividesByZero)), _) => {
                self.caution(&Caution::DividesByZero, rules)
            }
            (Some(Feedback::BadMerge(BadMerge::Breaks(step, breach))), _) => {
                self.caution(&Caution::Breaks(step.clone(), *breach), rules)
            }
            (Some(Feedback::Missed(value)), _) => {
                let value = value.typeset();
                let target = puzzle.terms.target;
                Tone::Bad.says(say!(
                    self,
                    "That makes {value}, not {target}. Undo, and try again.",
                    "算成了 {value}，不是 {target}。撤销后再试。"
                ))
            }
            (None, None) if let Some(hint) = turn.hints().last() => {
                Tone::Hint.says(self.hint(puzzle, hint))
            }
            (None, None) => {
                let target = puzzle.terms.target;
                let prompt = say!(
                    self,
                    "Make {target}: pick a card, a sign and a card.",
                    "算出 {target}：依次选一张牌、一个符号、另一张牌。"
                );
                Tone::Quiet.says(self.join(&prompt, &self.rules_in_brief(rules)))
            }
        }
    }

    fn well_done(self, find: &Expr) -> String {
        self.join(self.pick("Right!", "答对了！"), &self.method(find))
    }

    fn cards(self, turn: &Turn) -> Cards {
        let puzzle = &turn.deal.puzzle;
        let corners = puzzle.hand.ranks().iter().zip(suits_for(&puzzle.hand));
        let pile = |(pile, (&rank, suit)): (&Option<Expr>, (_, Suit))| {
            let value = pile.as_ref()?.value().typeset();
            let step = pile.as_ref()?.steps().last().map(|step| step.question());
            let has_suit = step.is_none() && puzzle.hand.highest() <= 13;
            let corner = if has_suit {
                format!(
                    "{}{}",
                    rank_letter(rank).map_or(rank.to_string(), str::to_owned),
                    suit.pip()
                )
            } else {
                String::new()
            };
            Some(Pile {
                value,
                corner,
                is_red: has_suit && suit.is_red(),
                step: step.unwrap_or_default(),
            })
        };
        let sign =
            |op: Op| Sign { key: op.ascii(), symbol: op.typeset(), name: self.sign(op).to_owned() };
        Cards {
            hand: turn.hand,
            cards: puzzle.hand.cards().to_vec(),
            ranks: puzzle.hand.ranks().to_vec(),
            target: puzzle.terms.target,
            rules: puzzle.terms.rules,
            piles: turn.piles.places().iter().zip(corners).map(pile).collect(),
            signs: puzzle.terms.rules.signs.iter().map(sign).collect(),
            finds: turn.finds().iter().map(Expr::to_string).collect(),
            is_open: turn.is_open(),
        }
    }

    fn result_page(self, turn: &Turn, rows: Vec<StandingRow>, page: SeatPage) -> SeatPage {
        let points = [
            (turn.solve_points() == 2).then(|| self.pick("+2 solved", "算出 +2")),
            (turn.solve_points() == 1).then(|| self.pick("+1 solved with a hint", "用提示算出 +1")),
            turn.is_first.then(|| self.pick("+1 first", "最快 +1")),
            turn.has_own_way.then(|| self.pick("+1 nobody else saw it", "独家解法 +1")),
        ];
        let message = match turn.finds().first() {
            Some(find) => Tone::Good.says(self.well_done(find)),
            None => Tone::Quiet.says(self.pick("Here is how it goes.", "来看看怎么算。")),
        };
        let scene = board(turn.deal.puzzle.terms.target, turn.is_solved(), rows);
        SeatPage { scene, detail: points.iter().flatten().join(" · "), ..page }.saying(message)
    }

    /// A hand of Own pace has no points. One that was not solved shows its answer, step by step.
    fn own_result_page(self, turn: &Turn, page: SeatPage) -> SeatPage {
        let answer = turn.missed_answer();
        let steps = answer.into_iter().flat_map(Expr::steps);
        let rows = steps
            .map(|step| StandingRow { text: step.to_string(), note: String::new(), is_mine: false })
            .collect();
        let waits = turn.is_solved() && turn.hints().next().is_some() && page.status.is_empty();
        let detail = match answer {
            Some(answer) => answer.to_string(),
            None if waits => say!(
                self,
                "After a hint, the next hand takes a moment.",
                "用了提示，下一题要稍等一下。"
            ),
            None => String::new(),
        };
        SeatPage { detail, ..self.result_page(turn, rows, page) }
    }

    /// The reader's own ways come first. Those that do not fit are counted in the last row.
    fn way_rows(self, room: &Room, you: usize, turn: &Turn) -> Vec<StandingRow> {
        let ways =
            room.ways().into_iter().sorted_by_key(|way| !way.finders.contains(&you)).collect_vec();
        let shown = if ways.len() > MOST_ROWS { MOST_ROWS - 1 } else { MOST_ROWS };
        let rows = ways.iter().take(shown).map(|way| {
            let own = turn.finds().iter().find(|find| find.core() == way.answer.core());
            let note = self.finders(room, &way.finders, Some(you), 2);
            StandingRow {
                text: own.unwrap_or(&way.answer).to_string(),
                note,
                is_mine: own.is_some(),
            }
        });
        let rest = ways.get(shown..).filter(|rest| !rest.is_empty()).map(|rest| {
            let count = rest.len();
            let text = say!(self, "{count} more ways", "还有 {count} 种");
            StandingRow { text, note: String::new(), is_mine: false }
        });
        rows.chain(rest).collect()
    }

    /// A pupil sees only their own score. Others see the top of the table, and their own place.
    fn standings_page(self, room: &Room, you: usize, seat: &Seat, page: SeatPage) -> SeatPage {
        let standings = if room.plan().is_class { Vec::new() } else { room.standings() };
        let is_top = standings.iter().take(MOST_ROWS).any(|&(_, number, _)| number == you);
        let shown = standings.iter().enumerate().filter(|&(place, &(_, number, _))| {
            place + usize::from(!is_top) < MOST_ROWS || number == you
        });
        let rows = shown.map(|(_, &(rank, number, seat))| StandingRow {
            text: format!("{rank}. {}", seat.name),
            note: seat.score.to_string(),
            is_mine: number == you,
        });
        let is_prize = match room.plan().is_class {
            true => room.has_winner(),
            false => {
                seat.score > 0
                    && standings.iter().any(|&(rank, number, _)| (rank, number) == (1, you))
            }
        };
        let solves = seat.solves;
        SeatPage {
            scene: board(
                if room.plan().is_class { room.class_solves() } else { seat.score },
                is_prize,
                rows.collect(),
            ),
            detail: say!(self, "You solved {solves}.", "你算出了 {solves} 题。"),
            status: say!(self, "Stay for another game", "别走开，可以再来一局"),
            ..page
        }
        .saying(Tone::Quiet.says(self.room_result(room)))
    }

    fn page_words(self) -> BTreeMap<String, String> {
        let words = [
            ("join", self.pick("Join", "加入")),
            ("undo", self.pick("Undo", "撤销")),
            ("hint", self.pick("Hint", "提示")),
            ("pass", self.pick("Pass", "跳过")),
            ("cards", self.pick("Cards", "牌")),
            ("answer", self.pick("Or type an answer", "也可以输入算式")),
            ("play-here", self.pick("Play here", "在这里玩")),
            ("language", self.pick("中文", "EN")),
            ("language_name", self.pick("切换到中文", "Switch to English")),
            ("language_tag", self.other().tag()),
            ("cut_off", self.label(Label::CutOff)),
            ("closed", self.label(Label::RoomClosed)),
        ];
        words.into_iter().map(|(name, word)| (name.to_owned(), word.to_owned())).collect()
    }
}
