//! A program for Windows, written from any system.

use crate::Workshop;
use editpe::Image;
use image::{Rgba, RgbaImage};
use rushlight_export::Target;

/// The headers of a 64-bit console program, and one empty section.
pub(crate) fn smallest_program() -> Vec<u8> {
    let mut program = vec![0; 0x600];
    let mut put = |at: usize, bytes: &[u8]| program[at..at + bytes.len()].copy_from_slice(bytes);
    put(0, b"MZ");
    put(0x3c, &[0x40]);
    put(0x40, b"PE\0\0\x64\x86\x01\0");
    put(0x54, &[0xf0, 0, 0x22, 0, 0x0b, 0x02]);
    // The alignments, the sizes of the image and the headers, the subsystem, and the count of directories.
    for (at, value) in
        [(0x78, 0x1000_u32), (0x7c, 0x200), (0x90, 0x2000), (0x94, 0x400), (0x9c, 3), (0xc4, 16)]
    {
        put(at, &value.to_le_bytes());
    }
    put(0x148, b".text");
    put(0x150, &[0x200_u32, 0x1000, 0x200, 0x400].map(u32::to_le_bytes).concat());
    program
}

#[test]
fn it_has_the_games_name_and_icon_and_no_console() {
    let settings = r#"Campaign(format: 1, title: "Mühle 水車", id: "con#1", start: "green")"#;
    let theme = r#"Theme(icon: "assets/icon.png")"#;
    let workshop = Workshop::with(&[
        ("data/campaign.ron", settings),
        ("data/theme.ron", theme),
        ("assets/icon.png", ""),
    ]);
    let teal = Rgba([0, 128, 128, 255]);
    RgbaImage::from_pixel(20, 20, teal).save(workshop.path("campaign/assets/icon.png")).unwrap();

    // Windows keeps the name `con` for a device.
    assert_eq!(workshop.export(Target::Windows, "out").unwrap().start, "play.exe");
    let program = Image::parse(workshop.read("out/play.exe")).unwrap();
    assert_eq!(
        [Image::parse(smallest_program()).unwrap().subsystem(), program.subsystem()],
        [3, 2]
    );
    let resources = program.resource_directory().unwrap();
    let version = resources.get_version_info().unwrap().unwrap();
    assert_eq!(version.strings[0].strings["FileDescription"], "Mühle 水車");
    let icon = image::load_from_memory(resources.get_main_icon().unwrap().unwrap()).unwrap();
    assert_eq!(icon.into_rgba8()[(5, 5)], teal);
}
