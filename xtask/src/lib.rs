//! What the tasks and the benchmark share. It is no part of any API.
#![allow(missing_docs)]

pub mod python;
pub mod record;
pub mod replay;
pub mod workspace;
