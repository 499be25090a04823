// A made-up camera: a y4m film of screens held up in a classroom, which Chromium plays in a loop.

import { appendFileSync, writeFileSync } from "node:fs";
import { encode } from "uqr";

const WIDTH = 640;
const HEIGHT = 480;
const FRAMES_A_SECOND = 4;
/** The code's side in the picture. */
const CODE_PIXELS = 250;
/** The brightness of a code's dark and light squares, and of the room. */
export const LIGHT = { good: [45, 215, 120], dim: [35, 80, 170], glaring: [140, 250, 30] };

/**
 * @typedef {object} Shot
 * @property {string} [text] of the QR code; without it, the room is empty
 * @property {number} seconds
 * @property {number} [turn] in radians
 * @property {number} [lean] how much further away one side is than the other, as a share
 * @property {number[]} [light]
 */

/** The brightness of each pixel through a perfect lens. The hand shakes a little in each frame. */
function scene({ text, turn = 0, lean = 0, light: [dark, light, room] = LIGHT.good }, frame) {
  const { size, data } = text ? encode(text, { ecc: "L", border: 0 }) : { size: 0 };
  const angle = turn + 0.02 * Math.sin(frame * 1.7);
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)];
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT);
  for (let at = 0; at < pixels.length; at++) {
    const x = (at % WIDTH) - WIDTH / 2 + 6 * Math.sin(frame);
    const y = Math.floor(at / WIDTH) - HEIGHT / 2;
    const scale = size / CODE_PIXELS / (1 + (lean * x) / CODE_PIXELS);
    const column = Math.floor((x * cos + y * sin) * scale + size / 2);
    const row = Math.floor((y * cos - x * sin) * scale + size / 2);
    const isOnScreen = text && column >= -4 && column < size + 4 && row >= -12 && row < size + 12;
    const furniture = room * (0.8 + 0.1 * (((x >> 6) ^ (y >> 5)) & 3));
    pixels[at] = !isOnScreen ? furniture : data[row]?.[column] ? dark : light;
  }
  return pixels;
}

/** Blurs a scene, and adds noise that is the same in every run. */
function throughCheapLens(pixels, frame) {
  let seed = frame + 1;
  return pixels.map((pixel, at) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    const around = pixels[at - 1] + pixels[at + 1] + pixels[at - WIDTH] + pixels[at + WIDTH];
    return ((pixel * 2 + around) / 6 || pixel) + (seed >>> 29) - 4;
  });
}

/**
 * @param {string} path
 * @param {Shot[]} shots
 */
export function writeFilm(path, shots) {
  const noColour = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  writeFileSync(path, `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${FRAMES_A_SECOND}:1 Ip A1:1 C420jpeg\n`);
  const frames = shots.flatMap((shot) => Array(shot.seconds * FRAMES_A_SECOND).fill(shot));
  frames.forEach((shot, frame) => {
    appendFileSync(path, Buffer.concat([Buffer.from("FRAME\n"), Buffer.from(throughCheapLens(scene(shot, frame), frame).buffer), noColour]));
  });
}
