/** A4 at 300 dots an inch, which is all that recognition uses. */
const MOST_PIXELS = 8.7e6;
const QUALITY = 0.85;
const TRIES = 6;

/** A picture over the limit, as a JPEG within it. Any other file comes back as it is. */
export async function shrinkPhoto(file: File, limit: number): Promise<Blob> {
  if (file.size <= limit) return file;
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) return file;
  try {
    let scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
      const canvas = new OffscreenCanvas(width, height);
      const context = canvas.getContext('2d');
      if (!context) break;
      context.fillStyle = 'white';
      context.fillRect(0, 0, width, height);
      context.imageSmoothingQuality = 'high';
      context.drawImage(picture, 0, 0, width, height);
      const smaller = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
      if (smaller.size <= limit) return smaller;
      scale *= 0.95 * Math.sqrt(limit / smaller.size);
    }
    return file;
  } finally {
    picture.close();
  }
}
