import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importRule } from './scripts/lint/import-rules.mjs';

const tests = ['**/*.test.{ts,tsx}', 'tests/**'];
const textProps = /^(aria-label|title|label|placeholder|text|alt)$/;
const inlineText = 'Interface text belongs in a messages file.';

export default defineConfig(
  { ignores: ['dist', 'storybook-static', 'data', 'test-results', '.cache', 'tests/releases/*/'] },
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    plugins: { tessera: { rules: { imports: importRule } }, 'react-hooks': reactHooks },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'react-hooks/rules-of-hooks': 'error',
      'react-hooks/exhaustive-deps': 'error',
    },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: tests,
    rules: {
      'tessera/imports': 'error',
      '@typescript-eslint/consistent-type-assertions': ['error', { assertionStyle: 'never' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{app/web,widgets}/**/*.tsx'],
    ignores: tests,
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]/]', message: inlineText },
        {
          selector: `JSXAttribute[name.name=${textProps}] > Literal[value=/[A-Za-z]/]`,
          message: inlineText,
        },
      ],
    },
  },
  { files: tests, rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
);
