use label::truncate;

#[test]
fn counts_characters() {
    assert_eq!(truncate("crème brûlée", 4), "crè…");
    assert_eq!(truncate("日本語", 3), "日本語");
    assert_eq!(truncate("abcdef", 4), "abc…");
    assert_eq!(truncate("ab", 1), "…");
    assert_eq!(truncate("ab", 0), "");
    assert_eq!(truncate("", 0), "");
}
