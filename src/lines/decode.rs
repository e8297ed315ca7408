//! Turns the bytes of a file or a pipe into UTF-8.

use std::io::{self, BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding};

use crate::language::Lang;

/// The encoding is guessed from this many bytes, or fewer if a pipe has no more ready.
const SAMPLE_BYTES: usize = 64 * 1024;

/// A reader that transcodes to UTF-8. Unless the encoding is named, it is guessed once, from the
/// first buffer that is not all ASCII. A byte-order mark overrules both.
pub(super) struct Decoded {
    source: BufReader<Box<dyn Read>>,
    decoder: Option<Decoder>,
    is_guess: bool,
    lang: Lang,
    /// A terminal reports the end of input only once, and would block if it were read again.
    has_ended: bool,
}

impl Decoded {
    /// Blocks until the first bytes arrive.
    pub fn new(
        source: Box<dyn Read>,
        named: Option<&'static Encoding>,
        lang: Lang,
    ) -> io::Result<Self> {
        let mut source = BufReader::with_capacity(SAMPLE_BYTES, source);
        let start = source.fill_buf()?;
        let marked = Encoding::for_bom(start).map(|(encoding, _)| encoding);
        let decoder = named.or(marked).map(Encoding::new_decoder);
        let has_ended = start.is_empty();
        Ok(Self { source, is_guess: decoder.is_none(), decoder, lang, has_ended })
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
            let decoder = self.decoder.get_or_insert_with(|| guess(bytes, self.lang).new_decoder());
            let (_, read, written, _) = decoder.decode_to_utf8(bytes, out, self.has_ended);
            self.source.consume(read);
            if written > 0 {
                return Ok(written);
            }
        }
        Ok(0)
    }
}

fn guess(sample: &[u8], lang: Lang) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, false);
    let domain = region(lang, &sys_locale::get_locale().unwrap_or_default()).to_ascii_lowercase();
    detector.guess(Some(domain.as_bytes()), Utf8Detection::Allow)
}

/// The country whose encodings chardetng is to favour. A spreadsheet saves in the code page of the
/// system's `locale`, such as `pl-PL`. With no country, a short Western list can pass for Big5.
fn region(lang: Lang, locale: &str) -> &str {
    let is_country = |part: &&str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_uppercase());
    match (lang, locale.split('-').find(is_country)) {
        (Lang::Zh, Some(country @ ("TW" | "HK" | "MO"))) | (Lang::En, Some(country)) => country,
        (Lang::Zh, _) => "CN",
        (Lang::En, None) => "US",
    }
}
