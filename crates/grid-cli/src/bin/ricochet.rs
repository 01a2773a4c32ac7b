//! The `ricochet` command.

fn main() -> std::process::ExitCode {
    grid_cli::ricochet()
}
