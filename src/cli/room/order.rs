//! What a line typed at the plain host asks for. The words of both languages work in either.

use std::ops::Range;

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
    /// Let in whoever is asking for a seat.
    LetIn,
    /// The answer to the host's last question.
    Yes,
    AddPlayer(&'a str),
    /// Save those who are here as a group of this name.
    MakeGroup(&'a str),
    DeleteGroup,
    NewCode,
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
    Delete,
    LetIn,
    Link(&'a str),
    /// Give hands to seat `to`: those of this range, counted from 0, or else all.
    Give {
        to: usize,
        hands: Option<Range<usize>>,
    },
    From(Lesson),
    UpTo(Lesson),
}

fn first_word(text: &str) -> (String, &str) {
    let (word, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((text.trim(), ""));
    (plain_word(word), rest.trim())
}

/// People count from 1, and the program from 0.
fn index(text: &str) -> Option<usize> {
    text.parse::<usize>().ok()?.checked_sub(1)
}

/// `5` for all hands to seat 5, `5 3` for the third, or `5 3-8`.
fn giving(text: &str) -> Option<SeatOrder<'static>> {
    let (seat, hands) = first_word(text);
    let to = index(&seat)?;
    let hands = plain_word(hands);
    if hands.is_empty() {
        return Some(SeatOrder::Give { to, hands: None });
    }
    let (first, last) = hands.split_once('-').unwrap_or((&hands, &hands));
    let hands = index(first.trim())?..index(last.trim())? + 1;
    (!hands.is_empty()).then_some(SeatOrder::Give { to, hands: Some(hands) })
}

impl<'a> Order<'a> {
    /// `None` if the line does not begin with a word of the host's.
    pub fn read(line: &'a str) -> Option<Self> {
        let (word, rest) = first_word(line);
        let (second_word, last) = first_word(rest);
        let lesson = |text: &str| plain_word(text).parse().ok().and_then(Lesson::from_number);
        let for_seat = |order: Option<SeatOrder<'a>>| {
            let both = index(&second_word).zip(order);
            both.map_or(Self::Malformed, |(seat, order)| Self::Seat(seat, order))
        };
        Some(match word.as_str() {
            "start" | "开始" => Self::Start,
            "next" | "下一题" => Self::Next,
            "pause" | "freeze" | "暂停" => Self::Pause(true),
            "resume" | "继续" => Self::Pause(false),
            "lock" | "锁定" => Self::Lock(true),
            "unlock" | "解锁" => Self::Lock(false),
            "seats" | "座位" => Self::Seats,
            "yes" | "y" | "是" => Self::Yes,
            "let" | "free" | "放行" | "让座" if rest.is_empty() => Self::LetIn,
            "let" | "free" | "放行" | "让座" => for_seat(Some(SeatOrder::LetIn)),
            "rename" | "改名" => for_seat(Some(SeatOrder::Rename(last))),
            "remove" | "移除" => for_seat(Some(SeatOrder::Remove)),
            "delete" | "删除" if matches!(second_word.as_str(), "group" | "小组") => {
                Self::DeleteGroup
            }
            "delete" | "删除" => for_seat(Some(SeatOrder::Delete)),
            "give" | "转给" => for_seat(giving(last)),
            "link" | "关联" => for_seat(Some(SeatOrder::Link(last))),
            "from" | "起点" => for_seat(lesson(last).map(SeatOrder::From)),
            "upto" | "上限" => for_seat(lesson(last).map(SeatOrder::UpTo)),
            "add" | "添加" => Self::AddPlayer(rest),
            "group" | "小组" => Self::MakeGroup(rest),
            "code" | "换号" => Self::NewCode,
            "lesson" | "课程" if matches!(second_word.as_str(), "off" | "关") => {
                Self::Lesson(None)
            }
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
