//! The program that an exported game is given. It is `executor` without the demo, and so far smaller.

use std::process::ExitCode;

fn main() -> ExitCode {
    executor::run(|| {
        let lost = "the game's `data` folder is not beside this program; unpack the whole download, and keep its files together";
        executor::own_campaign().ok_or_else(|| lost.to_owned())
    })
}
