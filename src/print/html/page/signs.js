// The lines, crosses and arrows that a solve notes in a cell of 32 units. solve.rs numbers their bits.

/** Turns what is drawn for the top side to the top, bottom, left and right. */
const TURNS = [0, 180, 270, 90];
const OF_A_SIDE = [
  '<path class="line" d="M16 0v9"/>',
  '<path class="gap" d="M13 -3l6 6m0 -6l-6 6"/>',
  '<path class="arrow" d="M11.5 -3h9l-4.5 7z"/>',
  '<path class="arrow" d="M11.5 3h9l-4.5 -7z"/>',
];
const MAJORITY = [0, 90].map(
  (turn) => `<g transform="translate(25 25) rotate(${turn})"><circle class="badge" r="5.5"/><path class="gap" d="M-3 0h6"/></g>`,
);
const SIGNS = [...OF_A_SIDE.flatMap((sign) => TURNS.map((turn) => `<g transform="rotate(${turn} 16 16)">${sign}</g>`)), ...MAJORITY];
/** The lines and crosses, which a cell's mark makes plain. */
const SIDE_BITS = 0xff;

/**
 * @param {number} bits
 * @param {boolean} isMarked
 */
export function drawSigns(bits, isMarked) {
  const shown = isMarked ? bits & ~SIDE_BITS : bits;
  return SIGNS.filter((_, bit) => (shown >> bit) & 1).join("");
}
