const SIGNATURES = ['%PDF', '\x89PNG', '\xff\xd8\xff'];

/** Whether a file is a PDF or a picture, by its first bytes and whatever its name says. */
export async function isDocument(file: File): Promise<boolean> {
  // One that cannot be read, such as a folder, fails with its reason when it is sent.
  const bytes = await file
    .slice(0, 4)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  const start = String.fromCharCode(...new Uint8Array(bytes));
  return SIGNATURES.some((signature) => start.startsWith(signature));
}
