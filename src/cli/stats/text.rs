//! One player's statistics, as text.

use std::io;

use itertools::Itertools;

use crate::cli::console::Console;
use crate::progress::{Figures, Stats};
use crate::text::{Label, pad, percent};

const NAME_WIDTH: usize = 26;

pub(super) fn write(stats: &Stats, console: &mut Console) -> io::Result<()> {
    let lang = console.lang;
    console.lines(lang.overview(stats))?;
    if stats.total.hands == 0 {
        return Ok(());
    }
    console.line("")?;
    console.line(&match stats.rating.filter(|_| !stats.is_rating_unsure) {
        Some(rating) => format!(
            "{} {rating}  {}  {}",
            lang.label(Label::Rating),
            sparkline(&stats.rating_curve),
            lang.rated_hands(stats.rated_hands)
        ),
        None => lang.label(Label::NoRating).to_owned(),
    })?;
    let levels = stats.levels.iter().map(|(level, figures)| (lang.level(level), figures));
    write_table(Label::ByLevel, levels, console)?;
    let techniques = stats
        .techniques
        .iter()
        .filter(|(technique, _)| stats.shows(*technique))
        .map(|(technique, figures)| (lang.technique(technique), figures));
    write_table(Label::ByTechnique, techniques, console)?;

    console.lines(["", lang.label(Label::RecentDays)])?;
    let days = stats.recent_days.iter().filter(|day| day.hands > 0);
    for day in days {
        let date = pad(&day.date.to_string(), NAME_WIDTH);
        console.line(&format!("  {date}{}/{}", day.solved, day.hands))?;
    }
    console.lines(["", lang.label(Label::Bests)])?;
    let bests = lang.bests(stats).map(|(name, best)| format!("  {}{best}", pad(name, NAME_WIDTH)));
    console.lines(bests)
}

fn write_table<'a>(
    title: Label,
    rows: impl Iterator<Item = (&'a str, &'a Figures)>,
    console: &mut Console,
) -> io::Result<()> {
    let lang = console.lang;
    let row = |cells: [&str; 4]| {
        cells.iter().zip([NAME_WIDTH + 2, 8, 18, 0]).map(|(cell, width)| pad(cell, width)).join("")
    };
    let header = [title, Label::HandsColumn, Label::Accuracy, Label::MedianColumn]
        .map(|label| lang.label(label));
    console.lines(["", &row(header)])?;
    console.lines(rows.map(|(name, figures)| {
        let filled = figures.accuracy_percent.unwrap_or(0) as usize / 10;
        let accuracy = format!("{:░<10} {}", "█".repeat(filled), percent(figures.accuracy_percent));
        row([
            &format!("  {name}"),
            &figures.hands.to_string(),
            &accuracy,
            &lang.seconds(figures.median_seconds),
        ])
    }))
}

fn sparkline(curve: &[(f64, f64)]) -> String {
    const BARS: [char; 8] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
    let points = curve.iter().map(|point| point.1).step_by(curve.len().div_ceil(40).max(1));
    let (low, high) = points.clone().minmax().into_option().unwrap_or_default();
    points
        .map(|point| BARS[(((point - low) / (high - low).max(1.0) * 7.0) as usize).min(7)])
        .collect()
}
