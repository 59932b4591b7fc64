//! The systems that a game can be exported for.

use std::{fmt, str::FromStr};

/// What the exported game is to run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// Linux.
    Linux,
    /// Windows.
    Windows,
    /// macOS.
    Macos,
    /// A browser.
    Web,
}

impl Target {
    /// Every target.
    pub const ALL: [Self; 4] = [Self::Linux, Self::Windows, Self::Macos, Self::Web];

    /// The system that this program runs on.
    pub const HOST: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Macos
    } else {
        Self::Linux
    };

    /// What `--target` calls it, which is also the name of its player's folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Linux => "linux",
            Self::Windows => "windows",
            Self::Macos => "macos",
            Self::Web => "web",
        }
    }

    /// The file name of a program called `stem`.
    pub(crate) fn program(self, stem: &str) -> String {
        if self == Self::Windows { format!("{stem}.exe") } else { stem.to_owned() }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.name())
    }
}

impl FromStr for Target {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|target| target.name().eq_ignore_ascii_case(typed));
        found.ok_or_else(|| format!("expected one of {}", Self::ALL.map(Self::name).join(", ")))
    }
}
