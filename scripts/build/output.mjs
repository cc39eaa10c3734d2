import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';

/** Compresses scripts and styles once, so that the server never has to. */
export function precompress() {
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  return {
    name: 'precompress',
    generateBundle(_options, bundle) {
      for (const { fileName, code, source } of Object.values(bundle)) {
        if (!/\.(js|css)$/.test(fileName)) continue;
        const content = code ?? source;
        const copies = { gz: gzipSync(content), br: brotliCompressSync(content, { params }) };
        for (const [ending, bytes] of Object.entries(copies)) {
          this.emitFile({ type: 'asset', fileName: `${fileName}.${ending}`, source: bytes });
        }
      }
    },
  };
}

/** Removes what an earlier build wrote and this one did not. */
export function cleanOutput() {
  return {
    name: 'clean-output',
    writeBundle({ dir }, bundle) {
      for (const name of readdirSync(dir, { recursive: true })) {
        const stale = path.extname(name) && !(name.replaceAll(path.sep, '/') in bundle);
        if (stale) rmSync(path.join(dir, name));
      }
    },
  };
}
