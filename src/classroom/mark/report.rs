//! The marks as a teacher reads them: the scores, the hardest hands, and each wrong answer.

use itertools::Itertools;

use super::{Class, Marked};
use crate::cards::{Puzzle, Target, Terms};
use crate::solver::solve;
use crate::text::{Label, Wording, columns, percent, printable};

const HARDEST_SHOWN: usize = 5;

/// Names and answers stand as they were typed, so the result must not be respelt.
impl Class {
    pub fn report(&self, wording: Wording) -> String {
        let (lang, words) = (wording.lang, wording.lang.marks());
        let mut by_pupil = vec![Vec::new(); self.names.len()];
        self.marked.iter().for_each(|marked| by_pupil[marked.pupil].push(marked));
        let name = |name: &String| {
            if name.is_empty() { words.no_name.to_owned() } else { printable(name) }
        };
        let pupils = self.names.iter().map(name).zip(by_pupil).collect_vec();

        let right = right_count(&self.marked.iter().collect_vec());
        let mut lines = vec![lang.class_total(pupils.len(), self.marked.len(), right)];
        for (heading, body) in [
            (words.pupils, scores(&pupils, wording)),
            (words.hardest, hardest(self, wording)),
            (words.wrong, pupils.iter().flat_map(|pupil| wrong_answers(pupil, wording)).collect()),
        ] {
            if !body.is_empty() {
                lines.push(format!("\n{heading}"));
                lines.extend(body.iter().map(|line| format!("  {line}")));
            }
        }
        lines.join("\n") + "\n"
    }
}

/// A name, and that pupil's answers.
type Pupil<'a> = (String, Vec<&'a Marked>);

fn scores(pupils: &[Pupil], wording: Wording) -> Vec<String> {
    let row = |(name, answers): &Pupil| {
        let blank = answers.iter().filter(|marked| marked.is_blank()).count();
        let blank = if blank > 0 { wording.lang.left_blank(blank) } else { String::new() };
        let [score, share] = score(answers);
        [name.clone(), score, share, blank]
    };
    columns(&pupils.iter().map(row).collect_vec(), 1..3)
}

/// Those with the smallest share right, each with a solution to show the class.
fn hardest(class: &Class, wording: Wording) -> Vec<String> {
    let by_hand = class.marked.iter().into_group_map_by(|marked| marked.question());
    let missed = by_hand
        .values()
        .map(|all| (right_count(all), all))
        .filter(|(right, all)| *right < all.len());
    let hardest_first = missed.sorted_by(|(a, of_a), (b, of_b)| {
        let first_asked = |all: &[&Marked]| (all[0].source.line, all[0].question());
        (a * of_b.len())
            .cmp(&(b * of_a.len()))
            .then_with(|| first_asked(of_a).cmp(&first_asked(of_b)))
    });
    let row = |(_, answers): (usize, &Vec<&Marked>)| {
        let puzzle = &answers[0].puzzle;
        let solution = solve(puzzle).first().map(|simplest| simplest.expr.to_string());
        let solution = solution.unwrap_or_else(|| wording.lang.label(Label::HasNoSolution).into());
        let [score, share] = score(answers);
        [task(puzzle, wording), score, share, wording.spell(&solution).into_owned()]
    };
    columns(&hardest_first.take(HARDEST_SHOWN).map(row).collect_vec(), 1..3)
}

fn wrong_answers((name, answers): &Pupil, wording: Wording) -> Vec<String> {
    let wrong = answers.iter().filter(|marked| !marked.is_right() && !marked.is_blank());
    let lines = wrong.flat_map(|marked| {
        let answer = marked.source.answer.lines().map(printable).join("; ");
        let reason = marked.reason(wording.lang);
        [
            format!("  {}{}{answer}", task(&marked.puzzle, wording), wording.lang.colon()),
            format!("    {}", wording.spell(&reason)),
        ]
    });
    let lines = lines.collect_vec();
    if lines.is_empty() { lines } else { [vec![name.clone()], lines].concat() }
}

/// The hand, with its target unless that is 24.
fn task(Puzzle { hand, terms: Terms { target, .. } }: &Puzzle, wording: Wording) -> String {
    if *target == Target::STANDARD {
        hand.to_string()
    } else {
        wording.spell(&format!("{hand} → {target}")).into_owned()
    }
}

fn right_count(answers: &[&Marked]) -> usize {
    answers.iter().filter(|marked| marked.is_right()).count()
}

/// `17/20` and `85%`. The share is rounded down, so that only a full score shows 100%.
fn score(answers: &[&Marked]) -> [String; 2] {
    let (right, all) = (right_count(answers), answers.len());
    [format!("{right}/{all}"), percent((100 * right).checked_div(all).map(|share| share as u32))]
}
