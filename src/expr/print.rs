//! Writing expressions and their steps.

use std::fmt;

use super::{Chain, Expr, Op, Step, Value};
use crate::cards::Hand;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `+ − × ÷`
    Typeset,
    /// `+ - * /`
    Ascii,
}

impl Op {
    pub fn typeset(self) -> char {
        match self {
            Self::Add => '+',
            Self::Sub => '−',
            Self::Mul => '×',
            Self::Div => '÷',
        }
    }

    /// Each arm pushes a constant, which saves encoding a `char` at run time.
    #[inline(always)]
    fn write(self, text: &mut String, notation: Notation) {
        match (self, notation) {
            (Self::Add, _) => text.push('+'),
            (Self::Sub, Notation::Typeset) => text.push('−'),
            (Self::Mul, Notation::Typeset) => text.push('×'),
            (Self::Div, Notation::Typeset) => text.push('÷'),
            (_, Notation::Ascii) => text.push(self.ascii()),
        }
    }
}

impl Expr {
    pub fn to_ascii(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, Notation::Ascii);
        text
    }

    /// Appends the text, with only the brackets needed to read it back as the same tree, and with
    /// brackets round each negative card that is an operand.
    pub fn write(&self, text: &mut String, notation: Notation) {
        self.write_nested(text, notation);
    }

    /// Returns how many brackets are round the most deeply nested negative card, or 0 for none.
    fn write_nested(&self, text: &mut String, notation: Notation) -> u8 {
        match self {
            Self::Card(card) => {
                if *card < 0 {
                    Op::Sub.write(text, notation);
                }
                write_size(card.unsigned_abs(), text);
                0
            }
            Self::Minus(inner) => {
                Op::Sub.write(text, notation);
                inner.write_operand(text, notation, !matches!(**inner, Self::Card(_)))
            }
            Self::Step(step) => {
                let brackets_left = step.left.needs_brackets_before(step.op);
                let brackets_right = step.right.needs_brackets_after(step.op);
                let left = step.left.write_operand(text, notation, brackets_left);
                step.op.write(text, notation);
                let right = step.right.write_operand(text, notation, brackets_right);
                left.max(right)
            }
        }
    }

    #[inline(always)]
    fn write_operand(&self, text: &mut String, notation: Notation, bracketed: bool) -> u8 {
        match *self {
            Self::Card(card @ 0..) => {
                write_size(card.unsigned_abs(), text);
                0
            }
            Self::Card(_) => self.write_bracketed(text, notation) + 1,
            _ if bracketed => self.write_bracketed(text, notation),
            _ => self.write_nested(text, notation),
        }
    }

    /// Round a negative card's brackets, a textbook puts square ones and then braces:
    /// `3×[4+10+(−6)]`. ASCII keeps round ones, so that a program can evaluate it.
    fn write_bracketed(&self, text: &mut String, notation: Notation) -> u8 {
        let start = text.len();
        text.push('(');
        let depth = self.write_nested(text, notation);
        if depth == 0 || notation == Notation::Ascii {
            text.push(')');
            return 0;
        }
        let (open, close) = if depth == 1 { ("[", ']') } else { ("{", '}') };
        text.replace_range(start..=start, open);
        text.push(close);
        depth + 1
    }

    pub fn needs_brackets_before(&self, op: Op) -> bool {
        self.chain().is_some_and(|inner| inner < op.chain())
    }

    pub fn needs_brackets_after(&self, op: Op) -> bool {
        self.chain().is_some_and(|inner| inner <= op.chain()) || self.starts_with_minus()
    }

    fn chain(&self) -> Option<Chain> {
        match self {
            Self::Step(step) => Some(step.op.chain()),
            Self::Card(_) | Self::Minus(_) => None,
        }
    }

    fn starts_with_minus(&self) -> bool {
        match self {
            Self::Card(_) => false,
            Self::Minus(_) => true,
            Self::Step(step) => {
                !step.left.needs_brackets_before(step.op) && step.left.starts_with_minus()
            }
        }
    }
}

/// Several times quicker than `write!`, which matters in a list of ten thousand solutions.
#[inline]
fn write_size(size: u8, text: &mut String) {
    let digit = |number: u8| char::from(b'0' + number % 10);
    if size >= 100 {
        text.push(digit(size / 100));
    }
    if size >= 10 {
        text.push(digit(size / 10));
    }
    text.push(digit(size));
}

impl Step {
    /// Whether its result is the step itself, written as a fraction: `8÷3 = 8/3`.
    pub fn only_names_a_fraction(&self) -> bool {
        let (numerator, denominator) = self.value.to_fraction();
        let operands = [&self.left, &self.right].map(Expr::value);
        self.op == Op::Div
            && denominator != 1
            && operands == [numerator, denominator].map(Value::whole)
    }

    /// The two values and the sign between them: `8÷(1/3)`.
    pub fn question(&self) -> String {
        let operand = |value: Value| {
            let could_misread = !value.is_whole() && self.op.chain() == Chain::Product;
            if could_misread || value.is_negative() {
                format!("({})", value.typeset())
            } else {
                value.typeset()
            }
        };
        let sign = self.op.typeset();
        format!("{}{sign}{}", operand(self.left.value()), operand(self.right.value()))
    }
}

impl Value {
    /// With a real minus sign.
    pub(crate) fn typeset(self) -> String {
        self.to_string().replace('-', "−")
    }
}

impl Hand {
    /// With real minus signs, for people to read.
    pub(crate) fn typeset(&self) -> String {
        self.to_string().replace('-', "−")
    }
}

impl fmt::Display for Expr {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text, Notation::Typeset);
        f.pad(&text)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} = {}", self.question(), self.value.typeset())
    }
}
