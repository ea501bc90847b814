//! The `hapax` command.

fn main() -> std::process::ExitCode {
    hapax::cli::main()
}
