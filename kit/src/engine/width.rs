//! Picks the width of the bit sets for a grid. Each width compiles a genre's code once more.

/// Evaluates `$body` with the constant `$n` as the narrowest bit set, in words, that holds `$size`.
///
/// In front may stand a constant list of widths to choose from, such as [`Genre::WIDTHS`](crate::Genre::WIDTHS),
/// and the greatest area that `$body` accepts. No other width is compiled.
#[macro_export]
macro_rules! with_width {
    ($widths:expr, up to $most:expr; $size:expr, $n:ident => $body:expr) => {
        $crate::with_width!(@ $widths, $most, $size.area(), $n => $body; 1 2 5 16 22 64)
    };
    (@ $widths:expr, $most:expr, $area:expr, $n:ident => $body:expr; $($words:literal)*) => {
        $(if const { $crate::engine::is_compiled($widths, $most, $words) }
            && ($area <= 64 * $words || const { $most <= 64 * $words })
        {
            const $n: usize = $words;
            $body
        } else)* {
            unreachable!("no width holds {} cells", $area)
        }
    };
    ($size:expr, $n:ident => $body:expr) => {
        $crate::with_width!(&[2, 5, 16, 64], up to usize::MAX; $size, $n => $body)
    };
}

/// The one narrow width that every build has, and at which solves are explained.
const USUAL: usize = 5;

/// Whether `words` is among the rising `widths`, and no narrower one holds `most` cells.
/// A debug build is spared all but the widths that explain.
#[doc(hidden)]
pub const fn is_compiled(widths: &[usize], most: usize, words: usize) -> bool {
    match widths {
        [] => false,
        [first, rest @ ..] if cfg!(debug_assertions) && !explains(widths, *first) => {
            is_compiled(rest, most, words)
        }
        [first, rest @ ..] => {
            *first == words || (64 * *first < most && is_compiled(rest, most, words))
        }
    }
}

/// Whether solves are explained and diagnosed at this one of the `widths`. That work is seldom waited
/// for, so it makes do with two widths, and the others leave out the code of every sentence.
pub(super) const fn explains(widths: &[usize], words: usize) -> bool {
    words == USUAL || words >= widths[widths.len() - 1]
}

/// Those of the `widths` that explain.
pub(super) const fn explaining(widths: &'static [usize]) -> &'static [usize] {
    let last = widths.split_at(widths.len() - 1).1;
    match (widths, last) {
        ([USUAL, ..] | [_, USUAL, ..] | [_, _, USUAL, ..], [16]) => &[USUAL, 16],
        ([USUAL, ..] | [_, USUAL, ..] | [_, _, USUAL, ..], [64]) => &[USUAL, 64],
        _ => last,
    }
}

/// Like [`with_width!`], for work that needs sentences or is seldom done.
macro_rules! with_explaining_width {
    ($genre:ident: $size:expr, $n:ident => $body:expr) => {
        $crate::with_width!($crate::engine::width::explaining($genre::WIDTHS), up to usize::MAX; $size, $n => $body)
    };
}
pub(super) use with_explaining_width;
