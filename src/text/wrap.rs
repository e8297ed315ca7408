//! Breaks text into lines by display width.

use itertools::Itertools;
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// Breaks between words or between Chinese characters, but not within an expression or a step.
pub(crate) fn wrap(text: &str, width: u16) -> Vec<String> {
    let options = Options::new(usize::from(width).max(2))
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(Into::into).collect()
}

fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_tight = |c: char| c.is_ascii_graphic() || "−×÷".contains(c);
    let may_break = move |&at: &usize| {
        let (before, after) = line.split_at(at);
        let in_expression = before.ends_with(is_tight) && after.starts_with(is_tight);
        after.is_empty() || !(in_expression || before.ends_with("= ") || after.starts_with("= "))
    };
    let breaks = unicode_linebreak::linebreaks(line).map(|(at, _)| at).filter(may_break);
    let edges = std::iter::once(0).chain(breaks);
    Box::new(edges.tuple_windows().map(|(from, to)| Word::from(&line[from..to])))
}
