//! What a line typed at the plain host asks for. The words of both languages work in either.

use crate::course::Lesson;
use crate::parser::plain_word;

pub(super) enum Order<'a> {
    Start,
    Next,
    Pause(bool),
    Lock(bool),
    Seats,
    /// For the seat with this number, from 0.
    Seat(usize, SeatOrder<'a>),
    Lesson(Option<Lesson>),
    Show(&'a str),
    Report,
    Save,
    /// A word of the host's, with something wrong after it.
    Malformed,
}

pub(super) enum SeatOrder<'a> {
    Rename(&'a str),
    Remove,
    Free,
    Link(&'a str),
    From(Lesson),
    UpTo(Lesson),
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (plain_word(word), rest.trim())
}

impl<'a> Order<'a> {
    /// `None` if the line does not begin with a word of the host's.
    pub fn read(line: &'a str) -> Option<Self> {
        let (word, rest) = first_word(line);
        let (number, last) = first_word(rest);
        let lesson = |text: &str| plain_word(text).parse().ok().and_then(Lesson::from_number);
        let for_seat = |order: Option<SeatOrder<'a>>| {
            let seat = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            seat.zip(order).map_or(Self::Malformed, |(seat, order)| Self::Seat(seat, order))
        };
        Some(match word.as_str() {
            "start" | "开始" => Self::Start,
            "next" | "下一题" => Self::Next,
            "pause" | "freeze" | "暂停" => Self::Pause(true),
            "resume" | "继续" => Self::Pause(false),
            "lock" | "锁定" => Self::Lock(true),
            "unlock" | "解锁" => Self::Lock(false),
            "seats" | "座位" => Self::Seats,
            "rename" | "改名" => for_seat(Some(SeatOrder::Rename(last))),
            "remove" | "移除" => for_seat(Some(SeatOrder::Remove)),
            "free" | "让座" => for_seat(Some(SeatOrder::Free)),
            "link" | "关联" => for_seat(Some(SeatOrder::Link(last))),
            "from" | "起点" => for_seat(lesson(last).map(SeatOrder::From)),
            "upto" | "上限" => for_seat(lesson(last).map(SeatOrder::UpTo)),
            "lesson" | "课程" if matches!(number.as_str(), "off" | "关") => Self::Lesson(None),
            "lesson" | "课程" => {
                lesson(rest).map_or(Self::Malformed, |lesson| Self::Lesson(Some(lesson)))
            }
            "show" | "讲解" => Self::Show(rest),
            "report" | "报告" => Self::Report,
            "save" | "保存" => Self::Save,
            _ => return None,
        })
    }
}
