//! The command line.

use crate::{edits, export::Exporting, generate::Generation, prove::Proving, simulate::Simulation};
use clap::{Parser, Subcommand, builder::NonEmptyStringValueParser};
use rushlight_content::{Kind, Tag};
use std::path::PathBuf;

/// Tools for Rushlight campaigns.
#[derive(Parser)]
#[command(version)]
pub(crate) struct Arguments {
    /// The campaign's folder
    #[arg(short = 'C', value_name = "DIR", default_value = ".", global = true)]
    pub(crate) campaign: PathBuf,
    #[command(subcommand)]
    pub(crate) command: CliCommand,
}

#[derive(Subcommand)]
pub(crate) enum CliCommand {
    /// Write a small playable campaign
    New {
        /// Where to write it
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// Write the whole demo, "The Cold Lamp"
        #[arg(long)]
        demo: bool,
    },
    /// List every problem in data, scenes and assets
    Check {
        /// Print the problems as a JSON list
        #[arg(long)]
        json: bool,
    },
    /// Show that the campaign can be finished, or how a player gets stuck
    Prove(Proving),
    /// Play fights many times over, and report the odds
    Simulate(Simulation),
    /// Write the game for players, as a folder or a zip file
    Export(Exporting),
    /// Play an export for the web in this computer's browser
    Serve {
        /// The folder that `export --target web` wrote
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The port on 127.0.0.1; 0 picks a free one. A browser keeps saves apart for each port
        #[arg(long, default_value_t = 8642)]
        port: u16,
    },
    /// Serve RON and Yarn to a text editor, by the Language Server Protocol
    Lsp {
        /// Use standard input and output, as it does anyway. Some editors always pass this
        #[arg(long)]
        stdio: bool,
    },
    /// Write a recording script for each speaker, and give each line of Yarn an id
    Voice,
    /// Write or update data/locale/LANG.po with everything that a player can read
    Translate {
        /// The language's code, such as fr or pt-BR
        #[arg(value_name = "LANG")]
        language: Tag,
    },
    /// Play a conversation, reading reply numbers from standard input
    Talk {
        /// The NPC's id, or a Yarn script that needs no campaign
        #[arg(value_name = "NPC|FILE.yarn")]
        npc: String,
        /// Print one JSON object a line
        #[arg(long)]
        json: bool,
        /// Begin in one of the campaign's start states
        #[arg(long, value_name = "NAME")]
        start: Option<String>,
        /// Play in this language, or in `pseudo`
        #[arg(long, value_name = "LANG")]
        language: Option<Tag>,
    },
    /// Add NPC, dialogue, zone or world JSON to the campaign, as RON
    Import {
        /// The JSON files
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Replace records that have the same ids, and the start
        #[arg(long)]
        force: bool,
    },
    /// Rename an id in all data and scenes
    Rename {
        /// region, connection, creature, npc, dialogue, node, item, quest, stage, object, ending, flag, counter, faction, ability (or spell), attribute, skill, resource, damage-type, slot, talent, class, status or tactics
        #[arg(value_parser = edits::kind)]
        kind: Kind,
        /// The id; for a node DIALOGUE/NODE, and for a stage QUEST/STAGE
        old: String,
        /// Its new id
        new: String,
    },
    /// Write a picture of a graph, as SVG
    Graph {
        #[command(subcommand)]
        graph: GraphCommand,
        /// A file to write, in place of standard output
        #[arg(short, long, value_name = "OUT.svg", global = true)]
        out: Option<PathBuf>,
    },
    /// Find the shortest way between two regions, as a new game has the locks
    Route {
        /// The first region's id
        from: String,
        /// The last region's id
        to: String,
        /// Count locked connections as open
        #[arg(long)]
        ignore_locks: bool,
        /// Print the regions and the distance as JSON
        #[arg(long)]
        json: bool,
    },
    /// Write a generated campaign
    Generate(Generation),
    /// Work with scenes
    #[command(subcommand)]
    Scene(SceneCommand),
    /// Draw a model as a 160x160 miniature on a transparent background
    Portrait {
        /// A .glb or .gltf file
        model: PathBuf,
        /// The picture to write
        #[arg(value_name = "OUT.png")]
        out: PathBuf,
        /// Leave out the parts with these names
        #[arg(long, value_name = "PART", value_delimiter = ',')]
        hide: Vec<String>,
    },
    /// Run Moving AI queries through the game's own search
    Path {
        /// A .map file
        map: PathBuf,
        /// A .scen file of queries on that map
        scen: PathBuf,
        /// Print one JSON object for each query
        #[arg(long)]
        json: bool,
    },
}

#[derive(Subcommand)]
pub(crate) enum GraphCommand {
    /// Every region and connection
    World,
    /// One dialogue tree
    Dialogue {
        /// Its id, or that of an NPC who has it
        id: String,
    },
}

#[derive(Subcommand)]
pub(crate) enum SceneCommand {
    /// Block out an editable scene for a region, and list it in world.ron
    New {
        /// The region's id
        #[arg(value_parser = NonEmptyStringValueParser::new())]
        region: String,
        /// A text sketch or a Moving AI map [default: an empty field]
        #[arg(long, value_name = "FILE")]
        from: Option<PathBuf>,
    },
}
