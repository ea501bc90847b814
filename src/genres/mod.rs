//! The registry: the one place that turns a name into a type.

pub(crate) mod battleships;
pub(crate) mod juosan;
pub(crate) mod kurotto;
pub(crate) mod skyscrapers;
pub(crate) mod stostone;
#[cfg(test)]
mod suite;
pub(crate) mod zen;

/// Passes every genre's folder and type to the macro `$then`.
macro_rules! registry {
    ($then:ident) => {
        $then! {
            battleships::Battleships,
            skyscrapers::Skyscrapers,
            kurotto::Kurotto,
            juosan::Juosan,
            stostone::StoStone,
            zen::Zen,
        }
    };
}
pub(crate) use registry;
