// A sheet whose tiles are all alike, and the arithmetic of docs/tilesets.md to check its pixels by.

import { PNG } from "pngjs";

const SIDE = 16;
const WHITE = [255, 255, 255, 255];
const MAGENTA = [255, 0, 255, 255];

// The top row alternates between the foreground and the background, which lets a test read both off
// the screen. Below it lie opaque texels and then translucent ones.
function texel(x, y) {
  if (y === 0) return x % 2 ? MAGENTA : WHITE;
  if (y === 1 && x === 0) return [254, 0, 254, 255];
  const n = y * SIDE + x;
  return [n, (n * 7) % 256, 255 - n, y < 12 ? 255 : (n - 12 * SIDE) * 4];
}

export function sheet() {
  const png = new PNG({ width: 16 * SIDE, height: 16 * SIDE });
  for (let at = 0; at < png.width * png.height; at++) {
    png.data.set(texel(at % SIDE, Math.floor(at / png.width) % SIDE), 4 * at);
  }
  return PNG.sync.write(png);
}

function expected(texel, fg, bg) {
  if (texel === MAGENTA) return bg;
  const alpha = texel[3];
  return fg.map((_, channel) => {
    const ink = texel[channel] === 255 ? fg[channel] : (fg[channel] * texel[channel]) >> 8;
    return (ink * alpha + bg[channel] * (255 - alpha)) / 255;
  });
}

// Finds the cells that show the sheet at a whole zoom, and counts their pixels that break the rule.
export function check(picture, zoom) {
  const side = SIDE * zoom;
  const at = (x, y) => [...picture.data.subarray(4 * (y * picture.width + x)).subarray(0, 3)];
  const word = (x, y) => picture.data.readUInt32LE(4 * (y * picture.width + x));
  const startsCell = (left, top) => {
    for (let x = 0; x < side; x++) {
      const first = Math.floor(x / zoom) % 2 ? zoom : 0;
      if (word(left + x, top) !== word(left + first, top)) return false;
    }
    return word(left, top) !== word(left + zoom, top);
  };
  // Rows of like cells repeat the pattern at every other texel, so the commonest lattice is the true one.
  const lattices = new Map();
  for (let top = 0; top + side <= picture.height; top++) {
    for (let left = 0; left + side <= picture.width; left++) {
      if (!startsCell(left, top) || !startsCell(left, top + zoom - 1)) continue;
      const key = `${left % side} ${top % side}`;
      lattices.set(key, [...(lattices.get(key) ?? []), [left, top]]);
    }
  }
  const [cells = []] = [...lattices.values()].sort((a, b) => b.length - a.length);
  const colors = new Set();
  let wrong = 0;
  for (const [left, top] of cells) {
    const [fg, bg] = [at(left, top), at(left + zoom, top)];
    colors.add(`${fg} ${bg}`);
    // The outline of a creature in the cell below covers the last row of texels.
    for (let y = 0; y < side - zoom; y++) {
      for (let x = 0; x < side; x++) {
        const source = texel(Math.floor(x / zoom), Math.floor(y / zoom));
        const tolerance = [0, 255].includes(source[3]) ? 0 : 3;
        const shown = at(left + x, top + y);
        wrong += expected(source, fg, bg).some((level, channel) => Math.abs(level - shown[channel]) > tolerance);
      }
    }
  }
  return { cells: cells.length, colors: colors.size, wrong };
}
