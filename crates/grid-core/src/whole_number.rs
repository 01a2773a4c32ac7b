use serde::de::{Error, Unexpected, Visitor};

/// Past this, a float no longer says which whole number was written.
const LARGEST_EXACT: u64 = 1 << f64::MANTISSA_DIGITS;

/// For the `visit_f64` of a visitor of integers: takes `1.0`, as NumPy and spreadsheets write it, for 1.
///
/// # Errors
///
/// If `number` is not whole, or the visitor refuses it.
pub fn visit_whole_number<'de, V: Visitor<'de>, E: Error>(
    visitor: V,
    number: f64,
) -> Result<V::Value, E> {
    let whole = number as i64;
    if whole as f64 == number && whole.unsigned_abs() < LARGEST_EXACT {
        visitor.visit_i64(whole)
    } else {
        Err(E::invalid_type(Unexpected::Float(number), &visitor))
    }
}
