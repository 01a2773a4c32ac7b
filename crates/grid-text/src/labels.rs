//! The words that problem pages and level files put around a board.

use crate::chars::{head, is_punctuation};

const ANSWER: &str = "output answer result expected return returns solution explanation \
    출력 정답 답 결과 해설";
const TITLE: &str = "input example sample test case testcase board grid map maze level stage \
    puzzle problem round copy tiles easy medium hard \
    예제 예시 입력 입출력 예 문제 보드 게임판 맵 지도 레벨 단계 스테이지 퍼즐 테스트 케이스 복사 번 설명";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Title,
    /// What follows is the answer, not a row.
    Answer,
}

/// Whether `word` is in `list`, whose words are parted by spaces.
pub(crate) fn is_among(word: &str, list: &str) -> bool {
    list.split(' ')
        .any(|known| known.eq_ignore_ascii_case(word))
}

/// Whether `word` is what a language or a spreadsheet writes for a missing value.
#[inline]
pub(crate) fn is_no_value(word: &str) -> bool {
    matches!(
        word,
        "None" | "null" | "NULL" | "nullptr" | "nil" | "nan" | "NaN" | "undefined"
    )
}

/// The label that `text` is, if it has known words and nothing else but numbers and decoration.
pub(crate) fn label(text: &str) -> Option<Label> {
    if head(text).len() < text.len() {
        return None;
    }
    let is_decoration =
        |c: char| is_punctuation(c) || c.is_ascii_digit() || "#*=-_:.<>".contains(c);
    let mut found = None;
    for word in text.split(is_decoration).filter(|word| !word.is_empty()) {
        if is_among(word, ANSWER) {
            found = Some(Label::Answer);
        } else if is_among(word, TITLE) {
            found = found.or(Some(Label::Title));
        } else {
            return None;
        }
    }
    found
}

/// Splits `Input: rest` or `board = rest` after its label.
pub(crate) fn leading_label(text: &str) -> Option<(Label, &str)> {
    let end = head(text).find([':', '='])?;
    Some((label(&text[..end])?, &text[end + 1..]))
}
