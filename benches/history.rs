//! Opens the real program in a pseudo-terminal, on a profile of 100,000 hands. It reads `/proc`.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    #[cfg(target_os = "linux")]
    linux::run()?;
    Ok(())
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;
    use std::io::{Read, Write};
    use std::path::Path;
    use std::time::{Duration, Instant};

    use itertools::Itertools;
    use jiff::{SignedDuration, Timestamp};
    use pty_process::blocking::{Command, Pty};

    type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

    const MAKE24: &str = env!("CARGO_BIN_EXE_make24");
    const HANDS: usize = 100_000;
    const RUNS: usize = 11;
    const TO_STATISTICS: &str = "\x1b[27u\x1b[A\x1b[A\x1b[A\r";

    pub fn run() -> Result<()> {
        let home = tempfile::tempdir()?;
        write_history(home.path())?;
        for (work, mode, keys, sign) in [
            ("Classic's first frame", "classic", "", "menu"),
            ("Train's first frame", "train", "", "menu"),
            ("From the start to the statistics", "classic", TO_STATISTICS, "By technique"),
        ] {
            let runs: Vec<_> =
                (0..RUNS).map(|_| open(home.path(), mode, keys, sign)).try_collect()?;
            let (time, _) = runs.iter().sorted().nth(RUNS / 2).ok_or("no runs")?;
            let peak = runs.iter().map(|run| run.1).max().unwrap_or(0);
            println!("{work}: {time:.0?}, at most {:.1} MB", f64::from(peak) / 1000.0);
        }
        Ok(())
    }

    /// Writes `HANDS` records, copied from a real game and twenty minutes apart, one in four a
    /// loss.
    fn write_history(home: &Path) -> Result<()> {
        let mut game = std::process::Command::new(MAKE24);
        game.env("MAKE24_HOME", home)
            .stdin(std::process::Stdio::piped())
            .stdout(std::process::Stdio::null());
        let mut game = game.spawn()?;
        game.stdin.take().ok_or("no input")?.write_all("skip\n".repeat(1362).as_bytes())?;
        game.wait()?;
        let path = home.join("profiles/default/history.jsonl");
        let mut lines = String::new();
        for (number, line) in fs::read_to_string(&path)?.lines().cycle().take(HANDS).enumerate() {
            let mut record: serde_json::Value = serde_json::from_str(line)?;
            let at = Timestamp::now() - SignedDuration::from_mins(20 * (HANDS - number) as i64);
            record["at"] = at.to_string().into();
            record["day"] = at.to_string()[..10].into();
            record["answer"] = "(13-9)*(10-4)".into();
            record["outcome"] = if number % 4 == 0 { "wrong" } else { "solved" }.into();
            lines += &format!("{record}\n");
        }
        Ok(fs::write(path, lines)?)
    }

    /// Returns the time until the text `sign` is on screen, and the peak memory in kB once the
    /// history is read.
    fn open(home: &Path, mode: &str, keys: &str, sign: &str) -> Result<(Duration, u32)> {
        let (mut pty, pts) = pty_process::blocking::open()?;
        pty.resize(pty_process::Size::new(24, 80))?;
        let command = Command::new(MAKE24).args(["--mode", mode, "--lang", "en"]);
        let mut screen = vt100::Parser::default();
        let start = Instant::now();
        let mut game = command.env("MAKE24_HOME", home).env("TERM", "xterm").spawn(pts)?;
        read_until(&mut pty, &mut screen, "menu")?;
        if !keys.is_empty() {
            pty.write_all(keys.as_bytes())?;
            read_until(&mut pty, &mut screen, sign)?;
        }
        let time = start.elapsed();
        pty.write_all(b"?")?;
        read_until(&mut pty, &mut screen, "How to play")?;
        let status = fs::read_to_string(format!("/proc/{}/status", game.id()))?;
        game.kill()?;
        game.wait()?;
        let peak = status.split_once("VmHWM:").and_then(|(_, rest)| rest.split_whitespace().next());
        Ok((time, peak.ok_or("no peak")?.parse()?))
    }

    fn read_until(pty: &mut Pty, screen: &mut vt100::Parser, sign: &str) -> Result<()> {
        let mut bytes = [0; 8192];
        while !screen.screen().contents().contains(sign) {
            let length = pty.read(&mut bytes)?;
            screen.process(&bytes[..length]);
        }
        Ok(())
    }
}
