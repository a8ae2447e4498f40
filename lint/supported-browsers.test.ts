import css from '@eslint/css';
import { Linter } from 'eslint';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import browsers from '../browsers.json' with { type: 'json' };
import { supportedCss } from './supported-browsers.js';

const config = {
  language: 'css/css',
  plugins: { css, own: { rules: { supportedCss } } },
  rules: { 'own/supportedCss': 'error' },
};

test.each([
  ['a { width: round(1px, 1px) }', ['round()']],
  ['a { --board: min(round(1px, 1px), 2px) }', ['round()']],
  ['a { writing-mode: sideways-lr }', ['writing-mode: sideways-lr']],
  ['a { field-sizing: content }', ['field-sizing']],
  ['a:open { color: red }', [':open']],
  ['@property --a { syntax: "*"; inherits: true }', ['@property']],
  ['@supports (width: round(1px, 1px)) { a { width: round(1px, 1px) } }', []],
  ['a:has(b) { color: light-dark(red, blue); user-select: none }', []],
])('the linter reads %s', (code, refused) => {
  const messages = new Linter().verify(code, config);
  expect(messages.map(({ message }) => message.split(' is missing')[0])).toEqual(refused);
});

test('the README names the versions that are checked', () => {
  const { chrome, firefox, safari } = browsers;
  expect(readFileSync(`${import.meta.dirname}/../README.md`, 'utf8')).toContain(
    `Chrome ${chrome}, Firefox ${firefox} or Safari ${safari},`,
  );
});
