// This file carries files to and from the learner's own device.

const SHARPNESS = 2; // A PNG has so many pixels to each unit of its picture.
const DOWNLOAD_TIME = 60_000; // A download has so many milliseconds in which to begin.
const BYTES_TYPE = "application/octet-stream";

/** @param {string} base64 */
function bytesOf(base64) {
  const characters = atob(base64);
  return new Uint8Array(characters.length).map((_, index) => characters.charCodeAt(index));
}

/**
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
async function asPng(svg) {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  const canvas = document.createElement("canvas");
  canvas.width = image.width * SHARPNESS;
  canvas.height = image.height * SHARPNESS;
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * Have the browser save a file. A picture always comes as SVG, and is converted if its name asks for a PNG.
 * @param {{name: string, text: string, isBase64?: boolean}} file
 */
export async function download({ name, text, isBase64 }) {
  const content = isBase64 ? bytesOf(text) : text;
  const blob = name.endsWith(".png") ? await asPng(text) : new Blob([content], { type: BYTES_TYPE });
  if (!blob) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/**
 * Return a file's bytes in a form that a message can carry.
 * @param {File} file
 * @returns {Promise<string>}
 */
export function asBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(`${reader.result}`.split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(new Blob([file], { type: BYTES_TYPE }));
  });
}
