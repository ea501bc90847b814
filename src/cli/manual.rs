//! `hapax completions` and `hapax man`: the command's own definition, for shells and for `man`.

use clap::CommandFactory;
use clap_complete::Shell;

use super::output::OutputArgs;
use super::{Cli, Status};
use crate::Result;

/// Print a script that completes hapax's commands and flags in a shell
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax completions bash --output ~/.local/share/bash-completion/completions/hapax
  hapax completions powershell >> $PROFILE")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: Shell,

    #[command(flatten)]
    output: OutputArgs,
}

impl Completions {
    pub fn run(self) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "hapax", &mut script);
        write(&self.output, &script)
    }
}

/// Print the manual page
#[derive(Debug, clap::Args)]
#[command(after_help = "\
Examples:
  hapax man | man -l -
  hapax man --output ~/.local/share/man/man1/hapax.1")]
pub struct Man {
    #[command(flatten)]
    output: OutputArgs,
}

impl Man {
    pub fn run(self) -> Result<Status> {
        let mut command = Cli::command().disable_help_subcommand(true);
        command.build();
        let (man, mut page) = (clap_mangen::Man::new(command.clone()), Vec::new());
        man.render_title(&mut page)?;
        man.render_name_section(&mut page)?;
        man.render_synopsis_section(&mut page)?;
        describe(&mut command, &mut page);
        write(&self.output, &page)
    }
}

/// A section for this command and for each under it, so that one page holds them all.
fn describe(command: &mut clap::Command, page: &mut Vec<u8>) {
    let name = command.get_bin_name().unwrap_or("description").to_uppercase();
    let help = command.clone().term_width(72).render_long_help().to_string();
    let help = help
        .replace('\\', "\\e")
        .replace('-', "\\-")
        .replace('\'', "\\(aq")
        .replace("\n.", "\n\\&.");
    page.extend(format!(".SH \"{name}\"\n.nf\n{help}.fi\n").bytes());
    command.get_subcommands_mut().for_each(|command| describe(command, page));
}

fn write(output: &OutputArgs, bytes: &[u8]) -> Result<Status> {
    let mut output = output.open_whole(&[])?;
    output.line(String::from_utf8_lossy(bytes).trim_end())?;
    output.finish(Status::Done)
}
