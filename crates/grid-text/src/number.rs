//! The spellings that spreadsheets and programs have for a whole number.

use crate::chars::{is_integer, narrow};

/// `000001002…999`: a cell is a borrowed slice, and `1.2e+01` has no `12` in it to borrow.
const NUMERALS: &str = {
    const DIGITS: [u8; 3000] = {
        let (mut digits, mut at) = ([b'0'; 3000], 0);
        while at < digits.len() {
            digits[at] += (at / 3 / [100, 10, 1][at % 3] % 10) as u8;
            at += 1;
        }
        digits
    };
    match str::from_utf8(&DIGITS) {
        Ok(numerals) => numerals,
        Err(_) => unreachable!(),
    }
};

/// `7` for `07`, `+7`, `7.0`, `7u8`, `0x07` or `7.000e+00`.
pub(crate) fn plain_integer(cell: &str) -> Option<&str> {
    let cell = cell.strip_prefix('+').unwrap_or(cell);
    let is_part = |byte: &u8| byte.is_ascii_digit() || *byte == b'-';
    let (number, suffix) = cell.split_at(cell.bytes().take_while(is_part).count());
    if !is_integer(number) {
        return None;
    }
    let is_noise = match suffix.strip_prefix('.') {
        Some(fraction) => fraction.bytes().all(|digit| digit == b'0'),
        None => matches!(
            suffix,
            "" | "i8" | "u8" | "i16" | "u16" | "i32" | "u32" | "i64" | "u64"
        ),
    };
    let value = match suffix.strip_prefix('x') {
        _ if is_noise && !number.starts_with("-0") => return Some(without_zeros(number)),
        _ if is_noise => number.parse().ok()?,
        Some(hex) if number == "0" => u16::from_str_radix(hex, 16).ok()?.into(),
        // `1e1` could be a name.
        _ if suffix.starts_with('.') || suffix.contains('+') => cell.parse().ok()?,
        _ => return None,
    };
    numeral(value)
}

pub(crate) fn is_wide_digit(c: char) -> bool {
    matches!(c, '０'..='９')
}

/// `12` for `１２`, as East Asian keyboards type it.
pub(crate) fn wide_integer(cell: &str) -> Option<&'static str> {
    let digit = |c| narrow(c).to_digit(10).map(f64::from);
    numeral(
        cell.chars()
            .try_fold(0.0, |value, c| Some(10.0 * value + digit(c)?))?,
    )
}

fn numeral(value: f64) -> Option<&'static str> {
    match value {
        -1.0 => Some("-1"),
        0.0..1000.0 if value.fract() == 0.0 => {
            Some(without_zeros(&NUMERALS[3 * value as usize..][..3]))
        }
        _ => None,
    }
}

fn without_zeros(number: &str) -> &str {
    let zeros = number.bytes().take_while(|&digit| digit == b'0').count();
    &number[zeros.min(number.len() - 1)..]
}

/// A word of source code without the `L` of `7L`. In a table that could be a tile's name.
pub(crate) fn without_long_suffix(word: &str) -> &str {
    let number = word.trim_end_matches('L');
    if number.len() < word.len() && is_integer(number) {
        number
    } else {
        word
    }
}
