//! Writing expressions and their steps.

use std::fmt;

use super::{Chain, Expr, Op, Step, Value};
use crate::cards::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `+ − × ÷`
    Typeset,
    /// `+ - * /`
    Ascii,
}

impl Op {
    pub fn typeset(self) -> char {
        self.symbol(Notation::Typeset)
    }

    fn symbol(self, notation: Notation) -> char {
        match (self, notation) {
            (Self::Sub, Notation::Typeset) => '−',
            (Self::Mul, Notation::Typeset) => '×',
            (Self::Div, Notation::Typeset) => '÷',
            _ => self.ascii(),
        }
    }
}

impl Expr {
    pub fn to_ascii(&self) -> String {
        let mut text = String::new();
        self.write(&mut text, Notation::Ascii);
        text
    }

    /// Appends the text, with only the brackets needed to parse it back into the same tree.
    pub fn write(&self, text: &mut String, notation: Notation) {
        match self {
            Self::Card(card) => write_card(*card, text),
            Self::Minus(inner) => {
                text.push(Op::Sub.symbol(notation));
                inner.write_operand(text, notation, !matches!(**inner, Self::Card(_)));
            }
            Self::Step(step) => {
                step.left.write_operand(text, notation, step.left.needs_brackets_before(step.op));
                text.push(step.op.symbol(notation));
                step.right.write_operand(text, notation, step.right.needs_brackets_after(step.op));
            }
        }
    }

    #[inline(always)]
    fn write_operand(&self, text: &mut String, notation: Notation, bracketed: bool) {
        if let Self::Card(card) = self {
            write_card(*card, text);
        } else if bracketed {
            text.push('(');
            self.write(text, notation);
            text.push(')');
        } else {
            self.write(text, notation);
        }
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
fn write_card(card: Card, text: &mut String) {
    let digit = |number: Card| char::from(b'0' + number as u8 % 10);
    if card >= 100 {
        text.push(digit(card / 100));
    }
    if card >= 10 {
        text.push(digit(card / 10));
    }
    text.push(digit(card));
}

impl Step {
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
