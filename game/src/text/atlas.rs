//! The pictures of the glyphs that have been drawn, packed in rows on pages.

use crate::view::texture;
use fyrox::resource::texture::{TexturePixelKind, TextureResource};
use glam::{IVec2, UVec2, Vec2, uvec2};
use rushlight_lettering::{GlyphKey, GlyphPicture};
use rushlight_nav::Rect;
use std::collections::HashMap;

/// A page goes to the GPU whole whenever it gains a glyph, so it is small.
const PAGE_SIDE: u32 = 512;
/// Past this many pages the atlas begins again. Labels keep the pages that they use.
const MOST_PAGES: usize = 16;
const CLEAR: [u8; 4] = [255, 255, 255, 0];

/// Where one glyph's picture is.
#[derive(Clone, Debug)]
pub(super) struct Cell {
    pub(super) page: TextureResource,
    /// Its part of the page, from 0 to 1.
    pub(super) area: Rect,
    /// From the glyph's place on its line to the picture's corner.
    pub(super) offset: IVec2,
    pub(super) size: Vec2,
    pub(super) is_coloured: bool,
}

#[derive(Default)]
pub(super) struct Atlas {
    /// A blank glyph has no cell.
    cells: HashMap<GlyphKey, Option<Cell>>,
    pages: Vec<TextureResource>,
    /// Where the next picture goes on the last page, and the bottom of the row that it is in.
    cursor: UVec2,
    row_bottom: u32,
}

impl Atlas {
    /// The cell of a glyph. `draw` is called only the first time.
    pub(super) fn cell(
        &mut self,
        key: GlyphKey,
        draw: impl FnOnce() -> Option<GlyphPicture>,
    ) -> Option<Cell> {
        if self.pages.len() > MOST_PAGES {
            *self = Self::default();
        }
        if !self.cells.contains_key(&key) {
            let cell = draw().and_then(|picture| self.add(&picture));
            self.cells.insert(key, cell);
        }
        self.cells[&key].clone()
    }

    fn add(&mut self, picture: &GlyphPicture) -> Option<Cell> {
        // A clear pixel on each side keeps a neighbour from bleeding in.
        let corner = self.make_room(picture.size + 2)? + 1;
        let page = self.pages.last()?.clone();
        {
            let mut data = page.data_ref();
            let mut data = data.modify();
            let pixels: &mut [[u8; 4]] = data.data_mut().as_chunks_mut().0;
            for (y, row) in (corner.y..).zip(picture.pixels.chunks(picture.size.x as usize)) {
                let start = (y * PAGE_SIDE + corner.x) as usize;
                pixels[start..start + row.len()].copy_from_slice(row);
            }
        }
        let size = picture.size.as_vec2();
        let area = Rect::new(corner.as_vec2() / PAGE_SIDE as f32, size / PAGE_SIDE as f32);
        Some(Cell { page, area, offset: picture.offset, size, is_coloured: picture.is_coloured })
    }

    /// The corner of a free area of this size on the last page, unless no page could hold it.
    fn make_room(&mut self, size: UVec2) -> Option<UVec2> {
        if size.max_element() > PAGE_SIDE {
            return None;
        }
        if self.cursor.x + size.x > PAGE_SIDE {
            self.cursor = uvec2(0, self.row_bottom);
        }
        if self.pages.is_empty() || self.cursor.y + size.y > PAGE_SIDE {
            let blank = CLEAR.repeat((PAGE_SIDE * PAGE_SIDE) as usize);
            self.pages.push(texture(UVec2::splat(PAGE_SIDE), TexturePixelKind::RGBA8, blank)?);
            self.cursor = UVec2::ZERO;
            self.row_bottom = 0;
        }
        let corner = self.cursor;
        self.cursor.x += size.x;
        self.row_bottom = self.row_bottom.max(corner.y + size.y);
        Some(corner)
    }
}
