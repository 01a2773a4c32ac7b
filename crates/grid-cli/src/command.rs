//! From the command line to an exit status.

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use clap_complete::Shell;
use grid_records::Status;

use crate::failure::{Failure, exit_code};
use crate::output;

pub(crate) fn main<C: Parser>(run: fn(C) -> Result<Status, Failure>) -> ExitCode {
    let result = match C::try_parse() {
        Ok(command) => run(command),
        Err(usage) if usage.use_stderr() => {
            let _ = usage.print();
            Ok(Status::Bad)
        }
        Err(help) => help
            .print()
            .map(|()| Status::Answered)
            .map_err(Failure::writing),
    };
    ExitCode::from(exit_code(result.unwrap_or_else(Failure::report)))
}

pub(crate) fn completions<C: CommandFactory>(shell: Shell) -> Result<Status, Failure> {
    let mut command = C::command();
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    output::write(&script).map(|()| Status::Answered)
}
