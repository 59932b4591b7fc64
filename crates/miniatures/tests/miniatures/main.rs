//! Models as designers bring them, and the pictures made of them.

mod files;
mod fitting;
mod outfits;
mod specification;
