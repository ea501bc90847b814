//! The registry: the one place that turns a name into a type.

#[cfg(feature = "battleships")]
pub(crate) mod battleships;
#[cfg(feature = "juosan")]
pub(crate) mod juosan;
#[cfg(feature = "kurotto")]
pub(crate) mod kurotto;
#[cfg(feature = "skyscrapers")]
pub(crate) mod skyscrapers;
#[cfg(feature = "stostone")]
pub(crate) mod stostone;
#[cfg(test)]
mod suite;
#[cfg(feature = "zen")]
pub(crate) mod zen;

/// Passes every genre's folder and type to the macro `$then`.
macro_rules! registry {
    ($then:ident) => {
        $then! {
            "battleships" battleships::Battleships,
            "skyscrapers" skyscrapers::Skyscrapers,
            "kurotto" kurotto::Kurotto,
            "juosan" juosan::Juosan,
            "stostone" stostone::StoStone,
            "zen" zen::Zen,
        }
    };
}
pub(crate) use registry;
