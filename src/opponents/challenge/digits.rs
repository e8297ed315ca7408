//! A run of choices as one large number, so that no choice is rounded up to whole bits.
//!
//! Choosing 2 of 3, then 5 of 13, then 1 of 2 gives 2 + 3 × (5 + 13 × 1) = 56. Dividing by 3, 13
//! and 2 gives the choices back as remainders. The number is kept in base 32, lowest digit first.

pub(super) const BASE: usize = 32;

#[derive(Default)]
pub(super) struct Writer {
    /// Each choice, and how many options it had.
    choices: Vec<(usize, usize)>,
}

impl Writer {
    /// `choice` is below `options`.
    pub fn choice(&mut self, choice: usize, options: usize) {
        self.choices.push((choice, options));
    }

    /// `chosen` is among `options`.
    pub fn one_of<T: PartialEq>(&mut self, options: &[T], chosen: &T) {
        self.choice(options.iter().position(|option| option == chosen).unwrap_or(0), options.len());
    }

    /// Returns `flag`, so that the caller can branch on what it wrote.
    pub fn flag(&mut self, flag: bool) -> bool {
        self.choice(flag.into(), 2);
        flag
    }

    pub fn into_digits(self) -> Vec<usize> {
        let mut digits = Vec::new();
        for (mut carry, options) in self.choices.into_iter().rev() {
            for digit in &mut digits {
                carry += *digit * options;
                *digit = carry % BASE;
                carry /= BASE;
            }
            while carry > 0 {
                digits.push(carry % BASE);
                carry /= BASE;
            }
        }
        digits
    }
}

pub(super) struct DigitReader(pub Vec<usize>);

impl DigitReader {
    pub fn choice(&mut self, options: usize) -> usize {
        self.0.iter_mut().rev().fold(0, |remainder, digit| {
            let part = remainder * BASE + *digit;
            *digit = part / options;
            part % options
        })
    }

    pub fn one_of<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.choice(options.len())]
    }

    pub fn flag(&mut self) -> bool {
        self.choice(2) == 1
    }

    pub fn is_used_up(&self) -> bool {
        self.0.iter().all(|&digit| digit == 0)
    }
}
