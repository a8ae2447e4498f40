import { cleanup } from '@testing-library/react';
import { afterEach, beforeEach, expect, vi } from 'vitest';

// jsdom has the element, but not its methods.
HTMLDialogElement.prototype.showModal = function () {
  this.open = true;
};

let warn;

beforeEach(() => {
  warn = vi.spyOn(console, 'warn');
  // In jsdom, clearing what an earlier test left sets a timer, which a test must not count.
  localStorage.clear();
  sessionStorage.clear();
  vi.useFakeTimers();
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  // An app that embeds a game would see each of these in its console.
  expect(warn.mock.calls).toEqual([]);
});
