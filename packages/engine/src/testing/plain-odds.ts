/** The usual nested loops over card values, with the rules written out. It shares no engine code. */

const BANKER_LIMIT = [3, 3, 4, 4, 5, 5, 6, 6, 2, 3];

/** Ordered six-card deals at 200 × Player drew + 100 × Banker drew + 10 × Player + Banker. */
export function plainScoreWays(byValue: readonly number[]): Float64Array {
  const ways = new Float64Array(400);
  const left = Int32Array.from(byValue);
  const cards = byValue.reduce((total, count) => total + count);
  for (let a = 0; a < 10; a++) {
    const waysA = left[a]!--;
    for (let b = 0; b < 10 && waysA > 0; b++) {
      const waysB = waysA * left[b]!--;
      for (let c = 0; c < 10 && waysB > 0; c++) {
        const waysC = waysB * left[c]!--;
        for (let d = 0; d < 10 && waysC > 0; d++) {
          const start = waysC * left[d]!--;
          const player = (a + c) % 10;
          const banker = (b + d) % 10;
          if (player > 7 || banker > 7 || (player > 5 && banker > 5)) {
            ways[player * 10 + banker]! += start * (cards - 4) * (cards - 5);
          } else if (player > 5) {
            for (let f = 0; f < 10; f++) {
              ways[100 + player * 10 + ((banker + f) % 10)]! += start * left[f]! * (cards - 5);
            }
          } else {
            for (let e = 0; e < 10; e++) {
              const waysE = start * left[e]!--;
              const row = 200 + ((player + e) % 10) * 10;
              if (banker > BANKER_LIMIT[e]!) ways[row + banker]! += waysE * (cards - 5);
              else {
                for (let f = 0; f < 10; f++) {
                  ways[100 + row + ((banker + f) % 10)]! += waysE * left[f]!;
                }
              }
              left[e]!++;
            }
          }
          left[d]!++;
        }
        left[c]!++;
      }
      left[b]!++;
    }
    left[a]!++;
  }
  return ways;
}
