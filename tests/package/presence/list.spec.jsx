import { act, fireEvent, render, screen } from '@testing-library/react';
import { FireCanvas } from 'particlefire';
import { burn, burst, reveal, trail } from 'particlefire/actions';
import { afterEach, expect, test, vi } from 'vitest';
import { app } from './List.jsx';
import { ends, store } from './store.js';

const messages = ['warn', 'error'].map((method) => vi.spyOn(console, method));
afterEach(() => expect(messages.flatMap((spy) => spy.mock.calls)).toEqual([]));

test('children come and go at once', () => {
  render(app);
  act(() => store.set({ items: ['a', 'z'] }));
  expect([screen.getAllByRole('listitem').map((row) => row.outerHTML), ends]).toEqual([
    ['<li>a</li>', '<li>z</li>'],
    ['all'],
  ]);
  fireEvent.click(screen.getByText('Ask'));
  fireEvent.click(screen.getByText('Close'));
  expect(screen.queryByRole('dialog')).toBeNull();
});

test.each([FireCanvas, { burn, reveal, burst }])('the actions reach their end at once', async (actions) => {
  vi.useFakeTimers();
  const note = document.body.appendChild(document.createElement('article'));
  expect([await actions.burn(note, { palette: 'ice' }), screen.queryByRole('article')]).toEqual([true, null]);
  expect([await actions.reveal(note), screen.queryByRole('article')]).toEqual([true, note]);
  expect([await actions.burst(note), await trail()]).toEqual([undefined, null]);
  note.remove();
  vi.useRealTimers();
});
