//! Cuts an answer into its steps and the results that it states.
//!
//! A single expression counts as one step. `10-2=8 6-3=3, 8*3` is cut into clauses at each equals
//! sign and comma. A [`ClauseReading`] is one way to read a clause, as a result, a step or both:
//!
//! | Clause | Stated result | Step |
//! |---|---|---|
//! | `10-2` | | `10-2` |
//! | `8 6-3` | `8` | `6-3` |
//! | `3` | `3` | |
//! | `8*3` | | `8*3` |
//!
//! `=48/2` could be a result or the next step. Both readings are kept, and the judge picks one.

use super::lexer::{Gap, Token, TokenKind, span_of, tokens};
use super::step::value_of;
use super::{Fault, MAX_LENGTH, Reading, Span, SyntaxError, WrittenStep, grammar};
use crate::cards::{Faces, Puzzle};
use crate::expr::{Op, Value};

/// Whether a text has been submitted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TextState {
    Finished,
    BeingTyped,
}

/// What stands between one equals sign, comma or line break and the next.
pub(crate) struct Clause {
    /// It comes after a step and its equals sign.
    pub follows_equals: bool,
    /// The ways to read it, of which there is at least one.
    pub readings: Vec<ClauseReading>,
    /// Why it cannot be read. One of `readings` is kept even so, so that its cards count as used.
    pub error: Option<SyntaxError>,
    /// The result that is written ahead of its step: the 24 of `24 = 6×4`.
    pub result_first: Option<Stated>,
}

#[derive(Default)]
pub(crate) struct ClauseReading {
    pub stated: Option<Stated>,
    pub step: Option<WrittenStep>,
}

/// A result as the player wrote it, which may be false.
#[derive(Clone)]
pub(crate) struct Stated {
    pub value: Value,
    pub span: Span,
}

impl Clause {
    /// Each way to cut a text. A line break may separate steps or only wrap a long line, and `、`
    /// may divide or separate steps, so a text that has either is cut both ways.
    pub fn cut(
        text: &str,
        puzzle: &Puzzle,
        state: TextState,
    ) -> Result<Vec<Vec<Self>>, SyntaxError> {
        let mut tokens = tokens_within_limit(text, puzzle.terms.rules.faces)?;
        if puzzle.hand.has_negative_card() {
            tokens = without_positive_signs(tokens);
        }
        let tokens = join_carried_results(tokens);
        let others = [with_list_commas_separating(&tokens), without_line_breaks(&tokens)];
        let all = [tokens].into_iter().chain(others.into_iter().flatten());
        Ok(all.map(|tokens| clauses(&tokens, state)).collect())
    }

    /// The step of each reading that has one.
    pub fn steps(&self) -> impl Iterator<Item = &WrittenStep> {
        self.readings.iter().filter_map(|reading| reading.step.as_ref())
    }

    fn of(readings: Vec<ClauseReading>, follows_equals: bool, is_first: bool) -> Self {
        let error_in = |reading: &ClauseReading| reading.step.as_ref()?.error(is_first);
        let (sound, broken): (Vec<_>, Vec<_>) =
            readings.into_iter().partition(|reading| error_in(reading).is_none());
        // The reading that reads furthest is most likely the one that was meant.
        match broken
            .into_iter()
            .max_by_key(|reading| error_in(reading).map(|error| error.span.start))
        {
            Some(reading) if sound.is_empty() => Self {
                follows_equals,
                error: error_in(&reading),
                readings: vec![reading],
                result_first: None,
            },
            _ => Self { follows_equals, error: None, readings: sound, result_first: None },
        }
    }
}

/// Whether it is an equals sign or a separator.
fn ends_clause(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Equals | TokenKind::Separator)
}

/// Drops the plus of `(+3)`, which is how a lesson on negative numbers writes 3.
fn without_positive_signs(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens {
        let follows_open = kept.last().is_some_and(|last| last.kind == TokenKind::Open);
        if !(follows_open && token.kind == TokenKind::Sign(Op::Add)) {
            kept.push(token);
        }
    }
    kept
}

/// Drops the separator of `1+2=3, then times 8`, which leaves a running equals sign. With no result
/// stated, as in `1+2 then times 8`, the step before the word is put in brackets: `(1+2) times 8`.
fn join_carried_results(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    for token in tokens {
        let needs_operand = match token.kind {
            // A minus that is not a word may start a negative number, as in `2-8=-6, -6*4`.
            TokenKind::Sign(Op::Sub) => token.initial.is_alphabetic(),
            kind => matches!(kind, TokenKind::Sign(_)),
        };
        let end =
            kept.iter().rposition(|it| it.kind != TokenKind::Separator).map_or(0, |at| at + 1);
        let is_after_result = || {
            let mark = kept[..end].iter().rposition(ends_clause);
            mark.is_some_and(|at| {
                kept[at].kind == TokenKind::Equals && value_of(&kept[at + 1..end]).is_some()
            })
        };
        let follows_word = || kept[end..].iter().any(|it| it.initial.is_alphabetic());
        if needs_operand && end < kept.len() && is_after_result() {
            kept.truncate(end);
        } else if needs_operand && end > 0 && !ends_clause(&kept[end - 1]) && follows_word() {
            kept.truncate(end);
            bracket_last_step(&mut kept);
        }
        kept.push(token);
    }
    kept
}

/// Puts brackets round the last step. They are not in the text, so each borrows the span of the
/// token beside it.
fn bracket_last_step(tokens: &mut Vec<Token>) {
    let Some(step) = tokens.chunk_by(is_same_clause).next_back() else { return };
    let start = tokens.len() - step.len();
    let last = step[step.len() - 1].clone();
    tokens.insert(start, Token { kind: TokenKind::Open, ..tokens[start].clone() });
    tokens[start + 1].gap_before = Gap::None;
    tokens.push(Token { kind: TokenKind::Close, gap_before: Gap::None, ..last });
}

fn is_same_clause(token: &Token, next: &Token) -> bool {
    !ends_clause(token) && !ends_clause(next) && next.gap_before < Gap::LineBreak
}

/// The tokens with each `、` that could end a step made a separator. Such a `、` is outside brackets
/// and has a sign before it. `None` if there is none.
fn with_list_commas_separating(tokens: &[Token]) -> Option<Vec<Token>> {
    tokens.iter().find(|token| token.is_list_comma())?;
    let mut tokens = tokens.to_vec();
    let mut depth = 0;
    let mut has_sign = false;
    let mut is_changed = false;
    for token in &mut tokens {
        match token.kind {
            TokenKind::Open => depth += 1,
            TokenKind::Close => depth -= 1,
            _ if token.is_list_comma() && has_sign && depth == 0 => {
                token.kind = TokenKind::Separator;
                has_sign = false;
                is_changed = true;
            }
            TokenKind::Sign(_) => has_sign |= !token.is_list_comma(),
            _ => has_sign &= !ends_clause(token),
        }
    }
    is_changed.then_some(tokens)
}

/// `None` if there are no line breaks.
fn without_line_breaks(tokens: &[Token]) -> Option<Vec<Token>> {
    let on_one_line =
        |token: &Token| Token { gap_before: token.gap_before.min(Gap::Space), ..token.clone() };
    let has_break = tokens.iter().any(|token| token.gap_before == Gap::LineBreak);
    has_break.then(|| tokens.iter().map(on_one_line).collect())
}

fn clauses(tokens: &[Token], state: TextState) -> Vec<Clause> {
    let runs: Vec<&[Token]> = tokens.chunk_by(is_same_clause).collect();
    let is_equals =
        |at: usize| matches!(runs.get(at), Some([Token { kind: TokenKind::Equals, .. }]));
    let mut clauses = Vec::new();
    let mut result_first = None;
    for (at, &run) in runs.iter().enumerate() {
        let is_open = state == TextState::BeingTyped && at + 1 == runs.len();
        let is_first = clauses.is_empty();
        let follows_equals = !is_first && is_equals(at - 1);
        let is_result_first = matches!(run, [Token { kind: TokenKind::Number(_), .. }])
            && is_equals(at + 1)
            && (at + 2 < runs.len() || state == TextState::BeingTyped);
        let clause = if ends_clause(&run[0]) {
            if is_equals(at) && !is_first {
                clauses.push(Clause::of(vec![ClauseReading::default()], true, false));
            }
            continue;
        } else if follows_equals {
            Clause::of(readings_after_equals(run, is_open), true, false)
        } else if is_result_first {
            result_first = value_of(run).map(|value| Stated { value, span: span_of(run) });
            continue;
        } else {
            let step = Some(WrittenStep { tokens: run.to_vec(), is_open });
            Clause::of(vec![ClauseReading { stated: None, step }], false, is_first)
        };
        clauses.push(Clause { result_first: result_first.take(), ..clause });
    }
    clauses
}

/// What follows `=` may be the next step (`1+2=3+3`), a result (`=3`), or both (`=3 3+3`).
fn readings_after_equals(run: &[Token], is_open: bool) -> Vec<ClauseReading> {
    let step = |tokens: &[Token]| {
        (!tokens.is_empty()).then(|| WrittenStep { tokens: tokens.to_vec(), is_open })
    };
    let mut readings = Vec::new();
    let is_only_a_result =
        value_of(run).is_some() && run.iter().all(|token| token.kind != TokenKind::Sign(Op::Div));
    // After a result, `、` only separates: `=16、2×3` does not divide 16 by 2.
    let before_list_comma = run.iter().position(Token::is_list_comma).map(|at| &run[..at]);
    if !is_only_a_result && before_list_comma.and_then(value_of).is_none() {
        readings.push(ClauseReading { stated: None, step: step(run) });
    }
    for length in 1..=run.len() {
        let Some(value) = value_of(&run[..length]) else { continue };
        let rest = match &run[length..] {
            [first, rest @ ..] if first.is_list_comma() => rest,
            [first, ..] if first.gap_before == Gap::None || !starts_step(first) => continue,
            rest => rest,
        };
        let stated = Some(Stated { value, span: span_of(&run[..length]) });
        readings.push(ClauseReading { stated, step: step(rest) });
    }
    if is_open && is_half_a_result(run) {
        readings.push(ClauseReading::default());
    }
    readings
}

/// Whether the tokens stop short of a number, as `−` and `8/` do.
fn is_half_a_result(run: &[Token]) -> bool {
    match run {
        [only] => only.kind == TokenKind::Sign(Op::Sub),
        [before @ .., last] => last.kind == TokenKind::Sign(Op::Div) && value_of(before).is_some(),
        [] => false,
    }
}

fn starts_step(token: &Token) -> bool {
    !matches!(token.kind, TokenKind::Sign(Op::Add | Op::Mul | Op::Div) | TokenKind::Close)
}

/// Reads one bare expression, with J, Q and K as 11, 12 and 13.
pub(crate) fn parse(text: &str) -> Result<Reading, SyntaxError> {
    grammar::expression(&tokens_within_limit(text, Faces::Ranked)?, false)
}

fn tokens_within_limit(text: &str, faces: Faces) -> Result<Vec<Token>, SyntaxError> {
    match text.chars().nth(MAX_LENGTH) {
        Some(_) => Err(Fault::TooLong.at(MAX_LENGTH..MAX_LENGTH + 1)),
        None => Ok(tokens(text, faces)),
    }
}

/// The text with its open brackets closed at the end of their step. `None` if it has none.
pub(crate) fn with_brackets_closed(text: &str) -> Option<String> {
    let tokens = tokens(text, Faces::Ranked);
    let count = |kind| tokens.iter().filter(|token| token.kind == kind).count();
    let open =
        count(TokenKind::Open).checked_sub(count(TokenKind::Close)).filter(|&open| open > 0)?;
    let from_last_open =
        &tokens[tokens.iter().rposition(|token| token.kind == TokenKind::Open)?..];
    let step = from_last_open.split(ends_clause);
    let end = span_of(step.into_iter().next()?).end;
    let closers = std::iter::repeat_n(')', open);
    Some(text.chars().take(end).chain(closers).chain(text.chars().skip(end)).collect())
}
