//! CSS animations that all run on one loop.

use std::collections::BTreeMap;
use std::fmt::{Display, Write};

use super::timeline::{FADE, OVERVIEW};

pub(super) struct Keyframes {
    duration: Option<u32>,
    /// Each animation is named by a hash of its text, so that pictures inlined in one page, which
    /// share their names, do not disturb each other.
    rules: BTreeMap<u64, String>,
}

impl Keyframes {
    pub(super) fn new(duration: Option<u32>) -> Self {
        Self {
            duration,
            rules: BTreeMap::new(),
        }
    }

    pub(super) fn is_played(&self) -> bool {
        self.duration.is_some()
    }

    /// The attribute that takes an element through `keys`, which are times and styles in order.
    /// It holds the first style before them, and the last after.
    pub(super) fn animate(&mut self, keys: &[(u32, impl Display)]) -> String {
        let (Some(duration), [(_, first), .., (_, last)]) = (self.duration, keys) else {
            return String::new();
        };
        let mut rule = format!("0%{{{first}}}");
        for (time, style) in keys {
            let share = u64::from(*time) * 1_000_000 / u64::from(duration);
            let _ = write!(rule, "{}.{:04}%{{{style}}}", share / 10_000, share % 10_000);
        }
        let _ = write!(rule, "to{{{last}}}");
        let name = fnv(&rule);
        self.rules.insert(name, rule);
        format!(r#" style="animation:k{name:x} {duration}ms linear infinite""#)
    }

    /// The attribute that shows an element in the still picture and fades it out before play.
    pub(super) fn overview_only(&mut self) -> String {
        self.animate(&[(OVERVIEW, "opacity:1"), (OVERVIEW + FADE, "opacity:0")])
    }

    pub(super) fn into_style_element(self) -> String {
        let mut out = String::new();
        if self.rules.is_empty() {
            return out;
        }
        put!(out, "<style>");
        put!(
            out,
            "@media (prefers-reduced-motion:reduce){{.grid-draw *{{animation:none!important}}}}"
        );
        for (name, rule) in self.rules {
            put!(out, "@keyframes k{name:x}{{{rule}}}");
        }
        out + "</style>\n"
    }
}

/// FNV-1a, since the standard hasher may change between releases.
fn fnv(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}
