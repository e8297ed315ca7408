//! One written answer, judged.

use itertools::Itertools;

use crate::cards::Puzzle;
use crate::coach::Judged;
use crate::judge::Verdict;
use crate::language::Lang;
use crate::parser::Fault;
use crate::solver::solve;
use crate::tables::{EarlierMark, calls_impossible, is_no_answer};
use crate::text::{Mistake, printable};

pub(crate) struct Mark {
    pub puzzle: Puzzle,
    pub judged: Judged,
    /// If the answer is a word such as `impossible`, whether that is true.
    pub calls_impossible: Option<bool>,
    /// The teacher has given the score that the verdict would not.
    pub is_overruled: bool,
}

impl Mark {
    pub fn new(puzzle: Puzzle, answer: &str) -> Self {
        let judged = Judged::new(&puzzle, answer);
        let is_claim = judged.expr().is_none() && calls_impossible(answer);
        let calls_impossible = is_claim.then(|| solve(&puzzle).is_empty());
        Self { puzzle, judged, calls_impossible, is_overruled: false }
    }

    /// The puzzle with its cards sorted, so that it is equal for the same hand in any order.
    pub(super) fn question(&self) -> Puzzle {
        self.puzzle.terms.puzzle(self.puzzle.hand.sorted())
    }

    pub fn is_blank(&self) -> bool {
        self.judged.expr().is_none() && is_no_answer(&self.judged.text)
    }

    /// Whether it scores.
    pub fn is_right(&self) -> bool {
        self.is_correct() != self.is_overruled
    }

    pub(super) fn is_correct(&self) -> bool {
        self.calls_impossible.unwrap_or(self.judged.right().is_some())
    }

    /// Whether the teacher changed the score, and did not just correct the answer or give other
    /// rules. Then the score is at odds with its verdict, or the message is still that of this one.
    pub(super) fn is_overruled_by(&self, earlier: &EarlierMark) -> bool {
        let has_same_message = |lang| self.message_in_marks(lang) == earlier.message;
        earlier.scores != self.is_correct()
            && (earlier.scores != earlier.is_called_correct
                || [Lang::En, Lang::Zh].into_iter().any(has_same_message))
    }

    /// The verdict of `check`, for which a blank is unreadable.
    pub fn verdict_name(&self) -> &'static str {
        if self.is_correct() { "correct" } else { self.judged.verdict_name() }
    }

    /// The verdict in words.
    pub fn message(&self, lang: Lang) -> String {
        match self.calls_impossible {
            _ if self.is_overruled => lang.marks().overruled.to_owned(),
            Some(is_true) => lang.called_impossible(is_true).to_owned(),
            None => lang.verdict(&self.puzzle, &self.judged),
        }
    }

    /// As [`Self::verdict_name`], but a class's marks have a verdict for a blank.
    pub fn verdict_in_marks(&self) -> &'static str {
        if self.is_blank() { "blank" } else { self.verdict_name() }
    }

    pub fn message_in_marks(&self, lang: Lang) -> String {
        let is_left_blank = self.is_blank() && !self.is_overruled;
        if is_left_blank { lang.marks().blank.to_owned() } else { self.message(lang) }
    }

    /// The answer on one line, safe to print.
    pub fn as_typed(&self) -> String {
        self.judged.text.lines().map(printable).join("; ")
    }

    /// What went wrong. An answer that is right may still have a false sum in its working.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let is_bracket =
            |fault| matches!(fault, Fault::Unclosed | Fault::Unopened | Fault::EmptyBrackets);
        Some(match &self.judged.verdict {
            _ if self.is_overruled => return self.is_correct().then_some(Mistake::Overruled),
            _ if self.is_blank() => Mistake::Blank,
            _ if self.calls_impossible == Some(false) => Mistake::CalledImpossible,
            _ if self.judged.other_brackets.is_some() => Mistake::Brackets,
            _ if self.judged.false_step.is_some() => Mistake::FalseSum,
            _ if self.is_right() => return None,
            Verdict::Unreadable(error) if is_bracket(error.fault) => Mistake::Brackets,
            Verdict::Unreadable(_) => Mistake::Unreadable,
            // In `8-4=5x6`, the false 5 also starts the next step, so it is no `false_step`.
            Verdict::WrongCards(error)
                if error.working.as_ref().is_some_and(|it| it.misstated.is_some()) =>
            {
                Mistake::FalseSum
            }
            Verdict::WrongCards(_) => Mistake::Cards,
            Verdict::AgainstRules(_) => Mistake::HouseRules,
            _ => Mistake::OtherNumber,
        })
    }
}

impl super::Marked {
    /// Right, and in a room also at the first try and with no hint.
    pub(super) fn is_unaided(&self) -> bool {
        self.mark.is_right() && self.in_room.is_none_or(|hand| hand.hints == 0 && hand.misses == 0)
    }

    /// What went wrong, in the answer or on the way to it.
    pub(super) fn mistake(&self) -> Option<Mistake> {
        match self.in_room {
            Some(hand) if self.mark.is_right() && hand.hints > 0 => Some(Mistake::Hinted),
            Some(hand) if self.mark.is_right() && hand.misses > 0 => Some(Mistake::MissedFirst),
            Some(hand) if self.mark.is_blank() && hand.misses > 0 => Some(Mistake::MissedAndPassed),
            _ => self.mark.mistake(),
        }
    }

    /// What the grid shows.
    pub(super) fn symbol(&self) -> char {
        match self.mistake() {
            Some(Mistake::Hinted) => '?',
            Some(Mistake::MissedFirst) => '!',
            Some(Mistake::Blank) => '−',
            _ if self.mark.is_right() => '✓',
            _ => '✗',
        }
    }
}
