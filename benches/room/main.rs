//! A full-screen host in a pseudo-terminal, and its guests on loopback. Linux only.
//!
//! With no argument, a group of 60 plays 200 hands. With `lesson`, 40 pupils play at their own pace for
//! ten minutes, dropping out and coming back. With `year`, the lobby opens for a class that has
//! long histories.

#[cfg(target_os = "linux")]
mod host;
#[cfg(target_os = "linux")]
mod lesson;
#[cfg(target_os = "linux")]
mod together;
#[cfg(target_os = "linux")]
mod year;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

fn main() -> Outcome<()> {
    #[cfg(target_os = "linux")]
    if std::env::args().any(|word| word == "lesson") {
        lesson::run()?
    } else if std::env::args().any(|word| word == "year") {
        year::run()?
    } else {
        together::run()?
    }
    Ok(())
}
