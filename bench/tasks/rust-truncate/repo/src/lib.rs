/// Shortens `text` to at most `limit` characters, marking the cut with an ellipsis.
pub fn truncate(text: &str, limit: usize) -> String {
    if text.len() <= limit {
        return text.to_string();
    }
    format!("{}…", &text[..limit - 1])
}

#[cfg(test)]
mod tests {
    #[test]
    fn shortens() {
        assert_eq!(super::truncate("abcdef", 4), "abc…");
    }
}
