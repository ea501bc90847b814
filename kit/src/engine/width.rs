//! Picks the width of the bit sets for a grid. Each width compiles a genre's code once more.

/// Evaluates `$body` with the constant `$n` as the narrowest bit set, in words, that holds `$size`.
///
/// In front may stand a constant list of widths to choose from, such as [`Genre::WIDTHS`](crate::Genre::WIDTHS),
/// and the greatest area that `$body` accepts. No other width is compiled.
#[macro_export]
macro_rules! with_width {
    ($widths:expr, up to $most:expr; $size:expr, $n:ident => $body:expr) => {
        $crate::with_width!(@ $widths, $most, $size.area(), $n => $body; 1 2 5 16 64)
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

/// Whether `words` is among the rising `widths`, and no narrower one holds `most` cells.
#[doc(hidden)]
pub const fn is_compiled(widths: &[usize], most: usize, words: usize) -> bool {
    match widths {
        [] => false,
        [first, rest @ ..] => {
            *first == words || (64 * *first < most && is_compiled(rest, most, words))
        }
    }
}
