import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers, PURE_LAYERS } from './scripts/layers.mjs';

export default defineConfig(
  { ignores: ['dist', '.programs', 'coverage'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: globals.node } },
  {
    files: ['src/**/*.ts'],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { trunkguard: { rules: { layers } } },
    rules: {
      'trunkguard/layers': 'error',
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: {
      'no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              group: ['@actions/*', 'node:fs', 'node:fs/*', 'node:child_process'],
              message: 'Layers below host/ do no I/O: take a FileTree or a function instead.',
            },
          ],
        },
      ],
    },
  },
);
