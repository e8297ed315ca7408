//! What the printed pages share.

use crate::language::Lang;

/// One HTML file that needs nothing else.
pub(super) fn document(lang: Lang, title: &str, style: &str, body: &str) -> String {
    let tag = lang.sheet_words().tag;
    let title = escape(title);
    format!(
        r#"<!DOCTYPE html>
<html lang="{tag}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}
</body>
</html>
"#
    )
}

/// For text between tags. No user's text goes into an attribute.
pub(super) fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
