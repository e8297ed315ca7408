//! The screens of the course, made for a child: a lesson's introduction, its hands and its end.

mod end;
mod hand;
mod intro;
mod layout;
mod picture;

pub(super) use self::end::LessonEnd;
pub(super) use self::hand::LessonHandScreen;
pub(super) use self::intro::LessonIntro;
pub(super) use self::picture::LessonPicture;
