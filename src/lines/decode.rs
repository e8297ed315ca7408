//! Turns the bytes of a file or a pipe into UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_16BE, UTF_16LE};

/// The encoding is guessed from this many bytes, or fewer if a pipe has no more ready.
const SAMPLE_BYTES: usize = 64 * 1024;

/// A reader that transcodes to UTF-8. Unless the encoding is named, it is guessed once, from the
/// first buffer that is not all ASCII. A byte-order mark overrules both.
pub(super) struct Decoded {
    source: BufReader<Box<dyn Read>>,
    decoder: Option<Decoder>,
    is_guess: bool,
    /// A terminal reports the end of input only once, and would block if it were read again.
    has_ended: bool,
}

impl Decoded {
    /// Blocks until the first bytes arrive.
    pub fn new(source: Box<dyn Read>, named: Option<&'static Encoding>) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(SAMPLE_BYTES, source);
        let start = source.fill_buf()?;
        let marked = match *start {
            // UTF-16 with no mark, which chardetng does not look for.
            [0, 1..=0x7f, ..] => Some(UTF_16BE),
            [1..=0x7f, 0, ..] => Some(UTF_16LE),
            _ => Encoding::for_bom(start).map(|(encoding, _)| encoding),
        };
        let decoder = named.or(marked).map(Encoding::new_decoder);
        let has_ended = start.is_empty();
        Ok(Self { source, is_guess: decoder.is_none(), decoder, has_ended })
    }

    pub fn guess(&self) -> Option<&'static Encoding> {
        self.decoder.as_ref().filter(|_| self.is_guess).map(Decoder::encoding)
    }
}

impl Read for Decoded {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        while !self.has_ended {
            let bytes = self.source.fill_buf()?;
            self.has_ended = bytes.is_empty();
            if self.decoder.is_none() && bytes.is_ascii() {
                return if self.has_ended { Ok(0) } else { self.source.read(out) };
            }
            let decoder = self.decoder.get_or_insert_with(|| guess(bytes).new_decoder());
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, out, self.has_ended);
            self.source.consume(read);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

fn guess(sample: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    // A list such as `3、3、8、8` has no words, and chardetng takes it for Cyrillic or Thai. So if
    // non-ASCII bytes come in pairs and follow a digit, hint that the source is Chinese.
    let is_in_pairs = sample.split(u8::is_ascii).all(|run| run.len() % 2 == 0);
    let has_sign = sample.windows(2).any(|pair| pair[0].is_ascii_digit() && !pair[1].is_ascii());
    let region = (is_in_pairs && has_sign).then_some(&b"cn"[..]);
    detector.guess(region, Utf8Detection::Allow)
}
