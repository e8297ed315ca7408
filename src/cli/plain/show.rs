//! What the plain game prints apart from its replies: the hand, the forms, the help and the
//! summary.

use std::io;

use clap::ValueEnum;
use itertools::Itertools;

use super::Plain;
use crate::cards::Target;
use crate::cli::solve::worked;
use crate::coach::Technique;
use crate::game::{DAILY_HANDS, Timer};
use crate::solver::{forms_by_solution, solve};
use crate::text::{Label, mark, marks, pad, stars};

impl Plain<'_> {
    pub(super) fn show_hand(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let game = &self.alone.game;
        let Some(round) = game.round() else { return Ok(()) };
        let mut facts = lang.hand_facts(game, round);
        facts.extend(self.alone.game.date().map(|_| marks(game.played(), DAILY_HANDS)));
        facts.extend(game.study().map(|study| stars(study.stars())));
        facts.extend(game.rules().finds_all.then(|| lang.found_count(round)));
        if let Some(timer @ Timer::Down(_)) = self.alone.timer() {
            facts.push(lang.time_left(timer.reading()));
        }
        if game.lives_left().is_some() {
            for (label, figure) in lang.score_extras(self.alone, self.session) {
                facts.push(format!("{} {figure}", lang.label(label)));
            }
        }
        self.console.lines(game.new_level().map(|level| lang.new_level(level)))?;
        let task = lang.hand_to_make(&round.deal.puzzle);
        self.console.lines(["", &facts.join(" · "), &task])?;
        self.console.lines(round.deal.exercise.as_ref().map(|hand| lang.lesson_instruction(hand)))
    }

    /// Prints every form of the last finished hand, since the next has already been dealt.
    pub(super) fn show_forms(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let Some(played) = self.alone.game.played().last() else {
            return self.console.line(lang.label(Label::FormsComeLater));
        };
        let solutions = solve(&played.puzzle);
        let forms = forms_by_solution(&played.puzzle, &solutions);
        let count = lang.form_count(forms.iter().map(Vec::len).sum());
        self.console.line(&format!("{}{}{count}", played.puzzle.hand.typeset(), lang.colon()))?;
        worked(&solutions, &forms, self.console)?;
        self.show_hand()
    }

    pub(super) fn show_help(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        let house = self.alone.house();
        self.console.lines(lang.rules(house).into_iter().flat_map(|(_, paragraphs)| paragraphs))?;
        for &technique in Technique::value_variants() {
            let Some(example) = technique.example_under(house.terms.rules) else { continue };
            let advice = lang.advice(technique, Target::STANDARD);
            let name = lang.technique(technique);
            self.console.line(&format!("  {name}{}{advice} {example} = 24", lang.colon()))?;
        }
        self.console.line(&lang.plain_words(self.alone.game.rules()))?;
        self.show_hand()
    }

    pub(super) fn look_back(&mut self) -> io::Result<()> {
        let lang = self.session.lang;
        self.console.lines(["", lang.label(Label::Summary)])?;
        for played in self.alone.game.played() {
            let cards = pad(&played.puzzle.hand.typeset(), 11);
            let solutions = solve(&played.puzzle);
            let mut listed = solutions.iter().map(|solution| &solution.expr).join("  ");
            if listed.is_empty() {
                listed.push_str(lang.label(Label::HasNoSolution));
            }
            self.console.line(&format!("  {} {cards}  {listed}", mark(played)))?;
        }
        Ok(())
    }
}
