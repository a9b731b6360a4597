// Files to and from the learner's own device.

const SHARPNESS = 2; // pixels to each unit of a picture

/**
 * @param {string} svg
 * @returns {Promise<Blob | null>}
 */
async function asPng(svg) {
  const [image, canvas] = [new Image(), document.createElement("canvas")];
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode();
  Object.assign(canvas, { width: image.width * SHARPNESS, height: image.height * SHARPNESS });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/** @param {{name: string, text: string}} file a picture comes as SVG, whatever its name */
export async function download({ name, text }) {
  const blob = name.endsWith(".png") ? await asPng(text) : new Blob([text], { type: "application/octet-stream" });
  if (!blob) return;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {File} file */
export async function asBase64(file) {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}
