import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers, PURE_LAYERS } from './scripts/layers.mjs';

const FILES_AND_PROGRAMS = {
  regex: '^(node:)?(fs|child_process)(/|$)',
  message: 'Only host/ touches files and starts programs.',
};
const ACTIONS_TOOLKIT = {
  group: ['@actions/*'],
  message: 'Layers below host/ do no I/O: take a FileTree or a function instead.',
};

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
    files: ['src/**/*.ts'],
    ignores: ['src/host/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [FILES_AND_PROGRAMS] }] },
  },
  {
    files: PURE_LAYERS.map((layer) => `src/${layer}/**/*.ts`),
    rules: { 'no-restricted-imports': ['error', { patterns: [FILES_AND_PROGRAMS, ACTIONS_TOOLKIT] }] },
  },
);
