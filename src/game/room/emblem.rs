//! The colour and the symbol by which a player finds their seat on the big screen.

/// Each is light enough for black text, and bright enough to read on a dark background.
const COLOURS: [[u8; 3]; 12] = [
    [0xff, 0x8a, 0x80],
    [0x64, 0xb5, 0xf6],
    [0xff, 0xd5, 0x4f],
    [0x81, 0xd7, 0x84],
    [0xce, 0x93, 0xf8],
    [0xff, 0xab, 0x5c],
    [0x4d, 0xdd, 0xd1],
    [0xf9, 0x9f, 0xd0],
    [0xcd, 0xe6, 0x5a],
    [0x9f, 0xa8, 0xff],
    [0xd7, 0xb8, 0x96],
    [0xb0, 0xd0, 0xdc],
];

/// None has an emoji form, which would be two columns wide. Each is beside its stand-in for ASCII.
const SYMBOLS: [(char, char); 10] = [
    ('★', '*'),
    ('●', 'o'),
    ('▲', '^'),
    ('■', '#'),
    ('◆', '%'),
    ('✚', '+'),
    ('✿', '@'),
    ('♪', '&'),
    ('▼', 'v'),
    ('◐', '$'),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Emblem {
    /// Red, green and blue.
    pub colour: [u8; 3],
    pub symbol: char,
    pub ascii: char,
}

impl Emblem {
    /// With 12 colours and 10 symbols, the pair first repeats after 60 seats.
    pub fn of_seat(number: usize) -> Self {
        let (symbol, ascii) = SYMBOLS[number % SYMBOLS.len()];
        Self { colour: COLOURS[number % COLOURS.len()], symbol, ascii }
    }
}
