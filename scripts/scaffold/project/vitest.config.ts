import { defineConfig } from 'vitest/config';

export default defineConfig({
  esbuild: { jsx: 'automatic' },
  // The kit and the conformance suite come as TypeScript source.
  test: { server: { deps: { inline: ['tessera-esg'] } } },
});
