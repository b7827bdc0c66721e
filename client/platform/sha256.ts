/**
 * SHA-256 (FIPS 180-4) and its HMAC (RFC 2104). Browsers withhold their own from a plain-HTTP
 * address, which is where friends play. It hashes only what is public, so timing does not matter.
 */

const BLOCK_BYTES = 64;

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}

/** The first 32 bits of a root's fraction. In integers, since engines round `Math.cbrt` as they like. */
function rootBits(prime: number, degree: bigint) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 35n; bit; bit >>= 1n) {
    if ((root | bit) ** degree <= scaled) root |= bit;
  }
  return Number(BigInt.asIntN(32, root));
}

const INITIAL_STATE = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => rootBits(prime, 3n));

export function sha256(message: Uint8Array) {
  const blocks = padded(message);
  let state = INITIAL_STATE;
  for (let start = 0; start < blocks.byteLength; start += BLOCK_BYTES) {
    state = compress(state, schedule(blocks, start));
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export function hmac(key: Uint8Array, message: Uint8Array): Uint8Array {
  const block = new Uint8Array(BLOCK_BYTES);
  block.set(key.length > BLOCK_BYTES ? sha256(key) : key);
  const keyed = (pad: number, text: Uint8Array): Uint8Array =>
    sha256(Uint8Array.from([...block.map((at) => at ^ pad), ...text]));
  return keyed(0x5c, keyed(0x36, message));
}

/** Whole blocks: the message, a one bit, zeros, and its length in bits. */
function padded(message: Uint8Array) {
  const bytes = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  bytes.set(message);
  bytes[message.length] = 0x80;
  const blocks = new DataView(bytes.buffer);
  blocks.setBigUint64(bytes.length - 8, BigInt(message.length * 8));
  return blocks;
}

const rotate = (word: number, bits: number) => (word >>> bits) | (word << (32 - bits));

/** A block's 16 words, stretched to one for each round. */
function schedule(blocks: DataView, start: number): number[] {
  const words = Array.from({ length: 16 }, (_, place) => blocks.getInt32(start + 4 * place));
  const back = (places: number) => words.at(-places) ?? 0;
  while (words.length < ROUND_CONSTANTS.length) {
    const sigma0 = rotate(back(15), 7) ^ rotate(back(15), 18) ^ (back(15) >>> 3);
    const sigma1 = rotate(back(2), 17) ^ rotate(back(2), 19) ^ (back(2) >>> 10);
    words.push((back(16) + sigma0 + back(7) + sigma1) | 0);
  }
  return words;
}

function compress(state: number[], words: number[]): number[] {
  const mixed = words.reduce(round, state);
  return state.map((word, place) => (word + (mixed[place] ?? 0)) | 0);
}

/** The letters are the standard's. */
function round(
  [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0]: number[],
  word: number,
  turn: number,
): number[] {
  const sum0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
  const sum1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
  const choice = (e & f) ^ (~e & g);
  const majority = (a & b) ^ (a & c) ^ (b & c);
  const t1 = h + sum1 + choice + (ROUND_CONSTANTS[turn] ?? 0) + word;
  return [(t1 + sum0 + majority) | 0, a, b, c, (d + t1) | 0, e, f, g];
}
