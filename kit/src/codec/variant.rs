//! The words by which a heading names a variant of its genre.

/// A word that names a variant, in lower case and letters only, with the option and the value that it
/// stands for. Both are spelt as [`Genre::variant`](crate::Genre::variant) spells them.
///
/// If the option is one of the genre's fields, the word sets it. Either way, a puzzle that turns out
/// not to be of the variant is an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantName {
    /// The word.
    pub word: &'static str,
    /// The option.
    pub option: &'static str,
    /// Its value. A number is only a default, which a field may change.
    pub value: &'static str,
    /// Whether the word names the genre too.
    pub names_genre: bool,
}

impl VariantName {
    /// A word that stands beside the genre's name, as in `Diagonal Skyscrapers`.
    pub const fn beside(word: &'static str, option: &'static str, value: &'static str) -> Self {
        Self { word, option, value, names_genre: false }
    }

    /// A word that stands in place of the genre's name, as `Sto-Sand` does.
    pub const fn alone(word: &'static str, option: &'static str, value: &'static str) -> Self {
        Self { word, option, value, names_genre: true }
    }
}
