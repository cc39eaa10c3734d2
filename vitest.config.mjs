import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const registry = fileURLToPath(new URL('registry/index.ts', import.meta.url));

const project = (name, include, settings) => ({
  extends: true,
  test: { name, include, ...settings },
});

export default defineConfig({
  resolve: { alias: { 'tessera-esg/registry': registry } },
  test: {
    // Time-outs only catch a hang. Speed is measured in tests/bench.
    testTimeout: 120_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    projects: [
      project('unit', ['{registry,widgets,machines,app,fixtures,scripts}/**/*.test.{ts,tsx}']),
      project('api', ['tests/api/**/*.test.ts']),
      project('browser', ['tests/browser/**/*.test.{ts,tsx}'], {
        expect: { poll: { timeout: 20_000 } },
      }),
      project('services', ['tests/services/**/*.test.ts']),
    ],
  },
});
