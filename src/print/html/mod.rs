//! Pages on which puzzles are played and their solves followed: one file for an editor, or a site for
//! readers. The player holds no solver and knows no genre. All that it shows is worked out here and handed
//! over as JSON, which `page/types.d.ts` describes.

mod archive;
mod gallery;
mod looks;
mod player;
mod puzzle;
mod site;
mod site_pages;
mod solve;
mod template;
#[cfg(test)]
mod tests;

pub use self::player::proof_page;
pub use self::site::Site;
