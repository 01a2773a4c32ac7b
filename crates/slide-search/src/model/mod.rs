//! What a puzzle is. [`slide`] says where a slide stops, and [`features`] which rules are in use.

pub(crate) mod classic;
pub(crate) mod features;
pub(crate) mod mirror;
pub(crate) mod moves;
pub(crate) mod position;
pub(crate) mod puzzle;
pub(crate) mod rules;
pub(crate) mod slide;
pub(crate) mod terrain;
pub(crate) mod validate;
