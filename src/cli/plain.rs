//! The same game, line by line, for screen readers and pipes.

use std::io::{self, IsTerminal, Write};

use clap::ValueEnum;
use itertools::Itertools;

use super::check::point_at_spot;
use super::console::Console;
use super::input::{Row, Rows};
use super::solve::worked;
use crate::cards::{Puzzle, Target};
use crate::clock::Now;
use crate::coach::{Judged, Technique};
use crate::game::{DAILY_HANDS, Move, Outcome, Reply, Start, Timer};
use crate::parser::plain_word;
use crate::session::{Praise, Session};
use crate::solver::{forms_by_solution, solve};
use crate::text::{Label, mark, marks, pad};

/// What a line asks for.
enum Request {
    Play(Move),
    Forms,
    Language,
    Ascii,
    Help,
    Quit,
}

impl Request {
    /// The words of both languages work in either.
    fn from_row(row: &Row) -> Option<Self> {
        if row.is_cut {
            return Some(Self::Play(Move::Answer(row.text.clone())));
        }
        let text = row.text.trim_start();
        let after = |word: &str| {
            text.split_at_checked(word.len()).filter(|parts| parts.0.eq_ignore_ascii_case(word))
        };
        if let Some((_, start)) = after("hint").or_else(|| after("提示")) {
            return Some(Self::Play(Move::Hint(Start::Typed(start.trim().to_owned()))));
        }
        Some(match plain_word(text).as_str() {
            "skip" | "跳过" | "跳過" => Self::Play(Move::Skip),
            "reveal" | "答案" => Self::Play(Move::Reveal),
            "forms" | "写法" | "寫法" => Self::Forms,
            "lang" | "语言" | "語言" => Self::Language,
            "ascii" => Self::Ascii,
            "help" | "?" | "帮助" | "幫助" => Self::Help,
            "quit" | "exit" | "退出" => Self::Quit,
            _ => Self::Play(Move::from_text(&row.text)?),
        })
    }
}

struct Plain<'a> {
    session: &'a mut Session,
    console: &'a mut Console,
}

pub(super) fn run(session: &mut Session, console: &mut Console) -> io::Result<()> {
    // The first hand is printed at once, and cannot be kept face down.
    session.skip_countdown();
    console.follow(session);
    let mut plain = Plain { session, console };
    plain.greet()?;
    if !plain.session.game().is_over() {
        plain.converse()?;
    }
    plain.look_back()
}

impl Plain<'_> {
    fn greet(&mut self) -> io::Result<()> {
        let (lang, mode) = (self.session.lang, self.session.mode());
        let names = [lang.label(Label::AppName), lang.mode(mode)].map(str::to_owned);
        let title = names
            .into_iter()
            .chain(lang.game_details(self.session))
            .chain([lang.about_mode(mode).to_owned()])
            .join(" · ");
        let (rules, house) = (self.session.game().rules(), self.session.house());
        let task = lang.join(&lang.task(house), &lang.face_rule(house.rules));
        self.console.lines([title, task, lang.plain_words(rules)])?;
        if rules.time_limit().is_some() {
            self.console.line(&lang.before_sprint(self.session.sprint_to_beat()))?;
        }
        self.show_hand()?;
        self.console.flush()?;
        self.session.profile.catch_up();
        Ok(())
    }

    fn converse(&mut self) -> io::Result<()> {
        self.prompt()?;
        let mut rows = Rows::new(io::stdin())?;
        while let Some(row) = rows.next_row()? {
            self.session.tick(Now::read(), Some(self.session.now().instant));
            match Request::from_row(&row) {
                // Time ran out while the line was being typed.
                _ if self.session.game().is_over() => break,
                Some(Request::Quit) => break,
                Some(Request::Play(action)) => self.play(&action)?,
                Some(Request::Forms) => self.show_forms()?,
                Some(Request::Help) => self.show_help()?,
                Some(Request::Language) => {
                    self.session.switch_language();
                    self.console.follow(self.session);
                    self.greet()?;
                }
                Some(Request::Ascii) => {
                    let was_on = self.session.profile.settings().ascii;
                    self.session.profile.remember(|settings| settings.ascii = !was_on);
                    self.console.follow(self.session);
                    self.greet()?;
                }
                None => {}
            }
            if self.session.game().is_over() {
                return self.offer_last_forms(&mut rows);
            }
            self.prompt()?;
        }
        Ok(())
    }

    fn prompt(&mut self) -> io::Result<()> {
        self.console.note_notices(self.session.profile.take_unseen_notices());
        if io::stdin().is_terminal() {
            self.console.raw().write_all(b"> ")?;
        }
        self.console.flush()
    }

    fn show_hand(&mut self) -> io::Result<()> {
        let (lang, game) = (self.session.lang, self.session.game());
        let Some(round) = game.round() else { return Ok(()) };
        let mut facts = lang.hand_facts(game, round);
        facts.extend(self.session.daily_in_play().map(|_| marks(game.played(), DAILY_HANDS)));
        facts.extend(game.rules().finds_all().then(|| lang.found_count(round)));
        if let Some(timer @ Timer::Down(_)) = self.session.timer() {
            facts.push(lang.time_left(timer.reading()));
        }
        let task = format!(
            "{}{}{}",
            lang.make(round.deal.puzzle.target),
            lang.colon(),
            round.deal.puzzle.hand
        );
        self.console.lines(["", &facts.join(" · "), &task])
    }

    fn play(&mut self, action: &Move) -> io::Result<()> {
        let (lang, finished) = (self.session.lang, self.session.game().played().len());
        let puzzle = self.session.game().round().map(|round| round.deal.puzzle.clone());
        let Some((puzzle, reply)) = puzzle.zip(self.session.play(action)) else { return Ok(()) };
        let mut said = lang.reply(&puzzle, &reply).text;
        if let (Reply::Right(_), Move::Answer(text)) = (&reply, action) {
            let method = Judged::in_game(&puzzle, text).right().map(|answer| lang.method(answer));
            said = lang.join(&said, &method.unwrap_or_default());
        }
        self.console.line(&said)?;
        if let Some(judged) = reply.faulted() {
            point_at_spot(judged, self.console)?;
        }
        let game = self.session.game();
        let Some(played) = game.played().get(finished) else { return Ok(()) };
        let praise = self
            .session
            .praise()
            .filter(Praise::is_news)
            .into_iter()
            .flat_map(|praise| lang.praise(praise));
        let facts =
            lang.facts(praise.chain(self.session.rating().map(|rating| lang.rating_fact(rating))));
        self.console.line(&lang.join(&lang.score(game.score()), &facts))?;
        // The lines stay in view, so there is no need to wait before the next hand.
        if let Some(round) = game.round().filter(|round| !round.attempt.is_open()) {
            if played.outcome != Outcome::Solved {
                self.console.line(&lang.solution_count(round.deal.solutions.len()))?;
                worked(&round.deal.solutions, &[], self.console)?;
            }
            self.session.next_hand();
        }
        self.show_hand()
    }

    /// Those of the last finished hand: the next one is on the table already.
    fn show_forms(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let Some(played) = self.session.game().played().last() else {
            return self.console.line(lang.label(Label::FormsComeLater));
        };
        let solutions = solve(&played.puzzle);
        let forms = forms_by_solution(&played.puzzle, &solutions);
        let count = lang.form_count(forms.iter().map(Vec::len).sum());
        self.console.line(&format!("{}{}{count}", played.puzzle.hand, lang.colon()))?;
        worked(&solutions, &forms, self.console)?;
        self.show_hand()
    }

    /// A person is asked, but a script is never waited for.
    fn offer_last_forms(&mut self, rows: &mut Rows) -> io::Result<()> {
        let missed = self.session.game().played().last().is_some_and(|played| !played.is_solved());
        if missed && io::stdin().is_terminal() {
            self.console.line(self.session.lang.label(Label::FormsOrFinish))?;
            self.prompt()?;
        } else if !rows.has_row_ready() {
            return Ok(());
        }
        match rows.next_row()?.as_ref().and_then(Request::from_row) {
            Some(Request::Forms) => self.show_forms(),
            _ => Ok(()),
        }
    }

    fn show_help(&mut self) -> io::Result<()> {
        let (lang, house) = (self.session.lang, self.session.house());
        self.console.lines(lang.rules(house).into_iter().flat_map(|(_, paragraphs)| paragraphs))?;
        for &technique in Technique::value_variants() {
            let Some(example) = technique.example_under(house.rules) else { continue };
            let advice = lang.advice(technique, Target::STANDARD);
            self.console.line(&format!(
                "  {}{}{advice} {example} = 24",
                lang.technique(technique),
                lang.colon()
            ))?;
        }
        self.console.line(&lang.plain_words(self.session.game().rules()))?;
        self.show_hand()
    }

    fn look_back(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        self.console.lines(["", lang.label(Label::Summary)])?;
        for played in self.session.game().played() {
            let Puzzle { hand, .. } = &played.puzzle;
            let solutions = solve(&played.puzzle);
            let mut listed = solutions.iter().map(|solution| &solution.expr).join("  ");
            if listed.is_empty() {
                listed.push_str(lang.label(Label::HasNoSolution));
            }
            self.console.line(&format!(
                "  {} {}  {listed}",
                mark(played),
                pad(&hand.to_string(), 11)
            ))?;
        }
        Ok(())
    }
}
