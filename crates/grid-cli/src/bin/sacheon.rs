//! The `sacheon` command.

fn main() -> std::process::ExitCode {
    grid_cli::sacheon()
}
