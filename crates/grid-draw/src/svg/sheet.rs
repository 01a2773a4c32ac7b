//! Many pictures in one document.

use super::{Drawing, document};
use crate::Picture;

const GAP: i32 = 12;
const MOST_COLUMNS: usize = 6;

pub(super) fn draw(pictures: &[Picture]) -> String {
    let drawings = Vec::from_iter(pictures.iter().map(super::draw));
    let largest = |side: usize| {
        drawings
            .iter()
            .map(|it| it.view_box[side])
            .max()
            .unwrap_or(0)
    };
    let across = largest(2) + GAP;
    let down = largest(3) + GAP;
    let count = drawings.len().max(1);
    let columns = count.div_ceil(count.isqrt()).min(MOST_COLUMNS);
    let mut content = String::new();
    for (index, Drawing { view_box, body, .. }) in drawings.iter().enumerate() {
        let x = GAP + (index % columns) as i32 * across - view_box[0];
        let y = (GAP - view_box[1]).saturating_add(((index / columns) as i32).saturating_mul(down));
        put!(content, r#"<g transform="translate({x} {y})">{body}</g>"#);
    }
    let width = GAP + columns as i32 * across;
    let height = GAP.saturating_add((count.div_ceil(columns) as i32).saturating_mul(down));
    document([0, 0, width, height], "A sheet of boards", &content)
}
