/*
 * The frozen shuffle. It is shaped for SIMD, where each lane runs one shoe, and the kernel of
 * @sabot/sim mirrors it step for step.
 *
 * Every shoe has its own sfc32 generator, whose 128 bits of state start as the seed (64 bits), the
 * shoe number (53) and a step count (11). A step can be undone and a shoe takes a few hundred, so
 * no two shoes of any seeds ever pass through the same state.
 */

/** Stored beside every seed: it names the shuffle that the seed was drawn for. */
export const SHUFFLE_VERSION = 1;

/** Neighbouring shoes start alike, so this many words are thrown away. */
const WARM_UP = 16;
const STEP_BITS = 11;
const HALF = 0x10000;

/**
 * Maps 16 random bits to a whole number below `bound`, or to -1 for the few inputs that would make
 * some numbers likelier than others (Lemire's method).
 */
export function drawBelow(bits: number, bound: number): number {
  const product = bits * bound;
  const fraction = product & 0xffff;
  return fraction < bound && fraction < HALF % bound ? -1 : product >>> 16;
}

/** For each of an even number of places, a uniform pick from 0 up to and including that place. */
export function drawPicks(seed: bigint, shoe: number, picks: Uint16Array, size: number): void {
  let a = Number(BigInt.asIntN(32, seed));
  let b = Number(BigInt.asIntN(32, seed >> 32n));
  let c = shoe | 0;
  let counter = (shoe / 2 ** 32) << STEP_BITS;
  // The last places come first, so a caller that ignores the aces' suits can stop early.
  for (let step = 0, left = size; left > 0; step++) {
    const word = (a + b + counter) | 0;
    counter = (counter + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + word) | 0;
    if (step < WARM_UP) continue;
    const upper = drawBelow(word >>> 16, left);
    const lower = drawBelow(word & 0xffff, left - 1);
    if (upper < 0 || lower < 0) continue;
    picks[--left] = upper;
    picks[--left] = lower;
  }
}

/** Inside-out Fisher-Yates on a sorted shoe: each card takes its pick, whose holder goes last. */
export function placeCards(picks: Uint16Array, size: number, copies: number): Uint8Array {
  const codes = new Uint8Array(size);
  for (let place = 0, code = 0; place < size; code++) {
    for (const end = place + copies; place < end; place++) {
      const pick = picks[place] as number;
      codes[place] = codes[pick] as number;
      codes[pick] = code;
    }
  }
  return codes;
}

// Scratch space for twelve decks: allocating it would cost as much as the shuffle.
const PICKS = new Uint16Array(12 * 52);

/** The shuffled shoe as indices into `DECK`. The caller has checked the arguments. */
export function shuffleCodes(seed: bigint, shoe: number, decks: number): Uint8Array {
  drawPicks(seed, shoe, PICKS, decks * 52);
  return placeCards(PICKS, decks * 52, decks);
}
