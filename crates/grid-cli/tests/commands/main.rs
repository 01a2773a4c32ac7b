//! Runs the real binaries.

mod bad_input;
mod batch;
mod check;
mod design;
mod foreign;
mod generate;
#[cfg(unix)]
mod manual;
mod ricochet;
mod run;
mod sacheon;
#[cfg(unix)]
mod streams;
#[cfg(unix)]
mod stress;
mod table;
