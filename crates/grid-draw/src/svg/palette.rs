use std::collections::BTreeMap;

use crate::picture::Piece;
use crate::{Color, Picture};

pub(super) const PANEL: &str = "#151c2c";
pub(super) const PANEL_EDGE: &str = "#334155";
pub(super) const FLOOR: &str = "#202a40";
pub(super) const GRID: &str = "#2c3852";
pub(super) const HIGHLIGHT: &str = "#263c5f";
pub(super) const OBSTACLE: &str = "#55637d";
pub(super) const GROUND: &str = "#5b4a32";
pub(super) const GRAVEL: &str = "#c2a36b";
pub(super) const PIT: &str = "#04060b";
pub(super) const GEM: &str = "#67e8f9";
pub(super) const DOT: &str = "#fde68a";
pub(super) const WALL: &str = "#cbd5e1";
pub(super) const TEXT: &str = "#e2e8f0";
pub(super) const FAINT: &str = "#8492ab";
pub(super) const INK: &str = "#111827";
pub(super) const ALARM: &str = "#ff4d5e";

/// For each kind of tile in turn: its face, and its edge and path.
const TILES: [(&str, &str); 12] = [
    ("#fecdd3", "#fb7185"),
    ("#bae6fd", "#38bdf8"),
    ("#fde68a", "#f5b014"),
    ("#bbf7d0", "#3fcf74"),
    ("#ddd6fe", "#a78bfa"),
    ("#fed7aa", "#fb923c"),
    ("#99f6e4", "#22c5b1"),
    ("#f5d0fe", "#e879f9"),
    ("#d9f99d", "#94d226"),
    ("#c7d2fe", "#818cf8"),
    ("#f5f0e6", "#bfae8e"),
    ("#fbcfe8", "#f472b6"),
];

/// From low values to high, evenly spaced. Each is lighter than the next, so grey print keeps the
/// order, and none is red, which marks trouble.
const HEAT: [[u8; 3]; 5] = [
    [253, 231, 96],
    [122, 209, 110],
    [42, 168, 150],
    [49, 112, 168],
    [88, 62, 158],
];

pub(super) struct Palette<'p> {
    kinds: BTreeMap<&'p str, usize>,
}

impl<'p> Palette<'p> {
    pub(super) fn new(picture: &'p Picture) -> Self {
        Self {
            kinds: picture.kinds(),
        }
    }

    pub(super) fn face(&self, tile: &Piece) -> &'static str {
        self.of_tile(tile).0
    }

    /// The colour of a piece's paths.
    pub(super) fn accent(&self, piece: Option<&Piece>) -> &'static str {
        piece.map_or(TEXT, |piece| {
            piece.color().map_or(self.of_tile(piece).1, Color::hex)
        })
    }

    fn of_tile(&self, tile: &Piece) -> (&'static str, &'static str) {
        TILES[self.kinds.get(&*tile.label).unwrap_or(&0) % TILES.len()]
    }
}

/// The colour of the ends of the portals with this number.
pub(super) fn portal(number: usize) -> &'static str {
    // From violet on, since the first robots are red, green and blue.
    TILES[(number + 4) % TILES.len()].1
}

/// The shade for `value` on a scale up to `most`, and the colour of text on it.
pub(super) fn heat(value: u32, most: u32) -> (String, &'static str) {
    let spans = HEAT.len() as u64 - 1;
    let place = u64::from(value) * spans * 256 / u64::from(most.max(1));
    let span = (place / 256).min(spans - 1);
    let low = HEAT[span as usize];
    let high = HEAT[span as usize + 1];
    let part = place - span * 256;
    let mix = |at: usize| (u64::from(low[at]) * (256 - part) + u64::from(high[at]) * part) / 256;
    let shade = format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2));
    (shade, if place < 640 { INK } else { "#fff" })
}
