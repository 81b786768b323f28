const SHINGLE = 4;
const BINS = 64;
const BAND = 4;
const NONE = 0x7fffffff;
/** The share of shingles that near-duplicates have in common, and the estimate of it that is worth checking. */
const NEAR = 0.8;
const WORTH_CHECKING = 0.65;

function mix(value: number): number {
  const stirred = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  return Math.imul(stirred ^ (stirred >>> 13), 0xc2b2ae35);
}

/** A hash of each run of four characters, which needs no idea of words and so suits Japanese too. */
function shinglesOf(text: string): Int32Array {
  const hashes = new Int32Array(Math.max(1, text.length - SHINGLE + 1));
  for (let at = 0; at < hashes.length; at++) {
    let hash = 0;
    for (let next = at; next < at + SHINGLE; next++) hash = Math.imul(hash, 0x01000193) ^ text.charCodeAt(next);
    hashes[at] = mix(hash) >>> 2;
  }
  return hashes;
}

/** One-permutation MinHash: the least hash in each bin. An empty bin borrows from the next full one. */
function sketchOf(text: string): Int32Array {
  const bins = new Int32Array(BINS).fill(NONE);
  for (const hash of shinglesOf(text)) bins[hash >>> 24] = Math.min(bins[hash >>> 24] ?? NONE, hash);
  return bins.map((_, bin) => {
    let from = bin;
    while (bins[from % BINS] === NONE) from++;
    return bins[from % BINS] ?? NONE;
  });
}

function similarity(a: string, b: string): number {
  const [left, right] = [new Set(shinglesOf(a)), new Set(shinglesOf(b))];
  let shared = 0;
  for (const hash of left) if (right.has(hash)) shared++;
  return shared / (left.size + right.size - shared);
}

/**
 * For each text, the position of an earlier one that is nearly the same. Only texts that agree on a band of their
 * sketches are compared, so the work grows with the number of texts and not with the number of pairs.
 */
export function nearDuplicates(texts: string[]): (number | undefined)[] {
  const latest = new Map<number, { index: number; sketch: Int32Array }>();
  return texts.map((text, index) => {
    const sketch = sketchOf(text);
    const entry = { index, sketch };
    let best = { index: -1, estimate: WORTH_CHECKING };
    for (let band = 0; band < BINS; band += BAND) {
      const key = sketch.subarray(band, band + BAND).reduce((hash, value) => mix(hash ^ value), band) >> 1;
      const other = latest.get(key);
      latest.set(key, entry);
      if (!other || other.index === best.index) continue;
      const estimate = sketch.reduce((same, value, bin) => same + Number(value === other.sketch[bin]), 0) / BINS;
      if (estimate > best.estimate) best = { index: other.index, estimate };
    }
    return best.index >= 0 && similarity(text, texts[best.index] ?? "") >= NEAR ? best.index : undefined;
  });
}
