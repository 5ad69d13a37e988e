//! The `gridpress` command.

fn main() -> std::process::ExitCode {
    gridpress::cli::main()
}
