//! The files for a browser, and the pack read back as a browser's game reads it.

use crate::{Workshop, contents::with_every_use, files_in};
use flate2::read::GzDecoder;
use rushlight_authoring::voice;
use rushlight_content::{Audience, Campaign, Languages, LiveCampaign, pack};
use rushlight_export::{Server, Target};
use rushlight_miniatures::ModelCache;
use std::{
    fs,
    io::{self, Write},
    net::TcpStream,
    thread,
};

#[test]
fn each_way_of_finding_a_file_works_in_a_pack() {
    let workshop = with_every_use();
    let (campaign, _) = workshop.contents();
    workshop.export(Target::Web, "out").unwrap();
    fs::remove_dir_all(workshop.path("campaign")).unwrap();
    let root = workshop.path("nowhere");
    pack::mount(&root, &workshop.read("out/campaign.bin")).unwrap();

    let live = LiveCampaign::unwatched(&root);
    assert_eq!(**live.campaign().unwrap(), campaign);
    assert_eq!(Audience::of(&root), Audience::Players);
    assert_eq!(ModelCache::new(&root).check(live.latest()), []);
    let french = "fr".parse().unwrap();
    assert!(Languages::load(&root, &campaign).find(&french).is_ok());
    let recording = voice::recording(&root, "bo.greet", Some(&french));
    assert_eq!(recording.unwrap().as_str(), "assets/voice/fr/bo.greet.wav");
    assert!(pack::is_file(&root.join("assets/resources.registry")));
    assert!(!root.exists() && !pack::exists(&root.join("assets/oak")));
}

#[test]
fn the_whole_demo_reads_the_same_from_a_pack() {
    let workshop = Workshop::with(&[]);
    for (path, content) in rushlight_kit::demo() {
        // Only the engine reads these, and they are most of the bytes.
        let content = if path.ends_with(".rgs") || path.starts_with("assets/sprites") {
            b"-"
        } else {
            content
        };
        let file = workshop.path("campaign").join(path);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, content).unwrap();
    }
    workshop.export(Target::Web, "out").unwrap();
    pack::mount(&workshop.path("nowhere"), &workshop.read("out/campaign.bin")).unwrap();
    let [on_disk, packed] =
        ["campaign", "nowhere"].map(|root| Campaign::load(&workshop.path(root)));
    assert_eq!(packed.problems, on_disk.problems);
    assert!(packed.campaign.is_some() && packed.campaign == on_disk.campaign);
}

#[test]
fn a_pack_that_is_cut_short_is_refused_whole() {
    let workshop = Workshop::with(&[]);
    workshop.export(Target::Web, "out").unwrap();
    let bytes = workshop.read("out/campaign.bin");
    assert!(pack::mount(&workshop.path("nowhere"), &bytes[..bytes.len() / 2]).is_err());
    assert!(!pack::exists(&workshop.path("nowhere")));
}

#[test]
fn the_page_keeps_text_as_text_and_has_only_its_own_files() {
    let settings = r#"Campaign(format: 1, title: "</title><b>{{game}} & \"co\"", id: "\"><i>", start: "green")"#;
    let workshop = Workshop::with(&[
        ("data/campaign.ron", settings),
        ("data/locale/de.po", "msgid \"\"\nmsgstr \"\"\n"),
    ]);
    workshop.export(Target::Web, "out").unwrap();
    let page = String::from_utf8(workshop.read("out/index.html")).unwrap();
    assert!(
        page.contains("<title>&lt;/title&gt;&lt;b&gt;{{game}} &amp; &quot;co&quot;</title>"),
        "{page}"
    );
    assert!(!page.contains("<i>") && page.contains("Wird geladen"));
    let files = files_in(&workshop.path("out"));
    for link in page
        .split("src=\"")
        .chain(page.split("href=\""))
        .filter(|piece| !piece.starts_with("<!doctype"))
    {
        let name = link.split(['"', '?']).next().unwrap();
        assert!(files.iter().any(|file| file == name), "{name}");
    }
    let code = io::read_to_string(GzDecoder::new(&workshop.read("out/player.bin")[..]));
    assert_eq!(code.unwrap(), "web/player_bg.wasm");
}

#[test]
fn the_server_gives_this_computer_the_exports_files_and_no_others() {
    let workshop = Workshop::with(&[]);
    assert!(Server::open(&workshop.path("campaign"), 0).is_err());
    workshop.export(Target::Web, "out").unwrap();
    workshop.write("out/notes.txt", "mine");
    let server = Server::open(&workshop.path("out"), 0).unwrap();
    let port = server.port();
    thread::spawn(move || server.run());
    let get = |path: &str, host: &str| {
        let mut stream = TcpStream::connect(("127.0.0.1", port)).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n").unwrap();
        io::read_to_string(stream).unwrap()
    };
    assert!(get("/", "localhost").contains("<canvas>"));
    assert!(get("/player.js?1", &format!("127.0.0.1:{port}")).ends_with("web/player.js"));
    for path in ["/notes.txt", "/../campaign/data/world.ron", "/lost.js"] {
        assert!(get(path, "localhost").starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(get("/", "example.com").starts_with("HTTP/1.1 403"));
}
