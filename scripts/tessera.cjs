#!/usr/bin/env node
// CommonJS, because the pool's size is fixed on first use and loading a module would use it.
// Engine queries occupy the pool, and with the default of 4 they would starve file reads.
process.env.UV_THREADPOOL_SIZE ??= '16';
import('../dist/server/cli.js');
