//! The `make24` program.

fn main() -> std::process::ExitCode {
    make24::run()
}
