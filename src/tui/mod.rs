pub(crate) fn run(s: crate::session::Session, _: bool) -> std::io::Result<crate::session::Session> {
    Ok(s)
}
