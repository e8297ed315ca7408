//! The marks as a teacher reads them: the scores, the hardest hands, and each wrong answer.

use itertools::Itertools;

use super::{Class, Marked};
use crate::cards::{Puzzle, Target, Terms};
use crate::cli::console::{Console, columns};
use crate::solver::solve;
use crate::text::{Label, percent, printable};

const HARDEST_SHOWN: usize = 5;

/// Names and answers stand as they were typed, so the result must not be respelt.
pub(in crate::cli) fn report(class: &Class, console: &Console) -> String {
    let (lang, words) = (console.lang, console.lang.marks());
    let mut by_pupil = vec![Vec::new(); class.names.len()];
    class.marked.iter().for_each(|marked| by_pupil[marked.pupil].push(marked));
    let name =
        |name: &String| if name.is_empty() { words.no_name.to_owned() } else { printable(name) };
    let pupils = class.names.iter().map(name).zip(by_pupil).collect_vec();

    let right = right_count(&class.marked.iter().collect_vec());
    let mut lines = vec![lang.class_total(pupils.len(), class.marked.len(), right)];
    for (heading, body) in [
        (words.pupils, scores(&pupils, console)),
        (words.hardest, hardest(class, console)),
        (words.wrong, pupils.iter().flat_map(|pupil| wrong_answers(pupil, console)).collect()),
    ] {
        if !body.is_empty() {
            lines.push(format!("\n{heading}"));
            lines.extend(body.iter().map(|line| format!("  {line}")));
        }
    }
    lines.join("\n") + "\n"
}

/// A name, and that pupil's answers.
type Pupil<'a> = (String, Vec<&'a Marked>);

fn scores(pupils: &[Pupil], console: &Console) -> Vec<String> {
    let row = |(name, answers): &Pupil| {
        let blank = answers.iter().filter(|marked| marked.is_blank()).count();
        let blank = if blank > 0 { console.lang.left_blank(blank) } else { String::new() };
        let [score, share] = score(answers);
        [name.clone(), score, share, blank]
    };
    columns(&pupils.iter().map(row).collect_vec(), 1..3)
}

/// Those with the smallest share right, each with a solution to show the class.
fn hardest(class: &Class, console: &Console) -> Vec<String> {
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
        let solution = solution.unwrap_or_else(|| console.lang.label(Label::HasNoSolution).into());
        let [score, share] = score(answers);
        [task(puzzle, console), score, share, console.spell(&solution).into_owned()]
    };
    columns(&hardest_first.take(HARDEST_SHOWN).map(row).collect_vec(), 1..3)
}

fn wrong_answers((name, answers): &Pupil, console: &Console) -> Vec<String> {
    let wrong = answers.iter().filter(|marked| !marked.is_right() && !marked.is_blank());
    let lines = wrong.flat_map(|marked| {
        let answer = marked.source.answer.lines().map(printable).join("; ");
        let reason = marked.reason(console.lang);
        [
            format!("  {}{}{answer}", task(&marked.puzzle, console), console.lang.colon()),
            format!("    {}", console.spell(&reason)),
        ]
    });
    let lines = lines.collect_vec();
    if lines.is_empty() { lines } else { [vec![name.clone()], lines].concat() }
}

/// The hand, with its target unless that is 24.
fn task(Puzzle { hand, terms: Terms { target, .. } }: &Puzzle, console: &Console) -> String {
    if *target == Target::STANDARD {
        hand.to_string()
    } else {
        console.spell(&format!("{hand} → {target}")).into_owned()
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
