// One control for each row of the option table.

import type { GivenOptions, ResolvedOptions } from '../../pkg-template/index.js';
import { make } from '../dom.js';
import { type Look, applies } from './look.js';
import { reasonAgainst } from './reasons.js';
import { type OptionName, type Row, table } from './table.js';

/** From this option on, the table is about behaviour and not looks. */
const FIRST_OF_MORE = 'seed';
/** Wider ranges get a slider that is finer at its low end. */
const WIDEST_EVEN_RANGE = 720;

/** Returns whether the value was accepted. */
type Change = (name: string, value: unknown) => boolean;

interface Widget {
  /** The last is the one that the label names. */
  inputs: (HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement)[];
  show: (value: unknown) => void;
}

function textField(tag: 'input' | 'textarea', change: (value: unknown) => boolean, isLive = false): Widget {
  const field = tag === 'input' ? make('input', { type: 'text' }) : make('textarea', { rows: 1 });
  field.addEventListener(isLive ? 'input' : 'change', () => (field.ariaInvalid = String(!change(field.value || null))));
  return {
    inputs: [field],
    show(value) {
      // Rewriting what is being typed would eat its trailing spaces.
      if (field === document.activeElement) return;
      field.value = Array.isArray(value) ? value.join(' ') : String((value as string | number | null) ?? '');
      field.ariaInvalid = 'false';
    },
  };
}

function slider(row: Row, change: (value: unknown) => boolean): Widget {
  const [min, max] = row.range as [number, number];
  const curve = max - min > WIDEST_EVEN_RANGE || row.kind === 'scale' ? 4 : 1;
  const range = make('input', { type: 'range', min: '0', max: '1', step: '0.01', ariaLabel: `${row.name} slider` });
  const field = textField('input', change);
  range.oninput = () => {
    const value = min + (max - min) * range.valueAsNumber ** curve;
    change(row.kind === 'whole' || Math.abs(value) > 20 ? Math.round(value) : Number(value.toFixed(2)));
  };
  return {
    inputs: [range, ...field.inputs],
    show(value) {
      field.show(value);
      range.ariaValueText = String(value);
      if (range !== document.activeElement)
        range.valueAsNumber = typeof value === 'number' ? ((value - min) / (max - min)) ** (1 / curve) : 0;
    },
  };
}

function widget(row: Row, change: (value: unknown) => boolean): Widget {
  if (row.choices) {
    const select = make(
      'select',
      { onchange: () => change(select.value) },
      ...row.choices.map((word) => make('option', {}, word)),
    );
    return { inputs: [select], show: (value) => (select.value = value as string) };
  }
  if (row.kind === 'flag') {
    const box: HTMLInputElement = make('input', { type: 'checkbox', onchange: () => change(box.checked) });
    return { inputs: [box], show: (value) => (box.checked = value as boolean) };
  }
  if (row.kind === 'color') {
    const well: HTMLInputElement = make('input', { type: 'color', oninput: () => change(well.value) });
    return { inputs: [well], show: (value) => (well.value = (value as string | null) ?? '#000000') };
  }
  if (row.range) return slider(row, change);
  return textField(row.name === 'text' ? 'textarea' : 'input', change, row.kind === 'text');
}

/** Returns the function that brings the controls up to date. */
export function createControls(main: Element, more: Element, change: Change) {
  let parent = main;
  const controls = table.map((row) => {
    const { inputs, show } = widget(row, (value) => change(row.name, value));
    const id = ((inputs.at(-1) as HTMLElement).id = `option-${row.name}`);
    const reset = make('button', { ariaLabel: `Reset ${row.name}`, title: 'Back to the default' }, '↺');
    reset.onclick = () => {
      change(row.name, null);
      inputs[0]?.focus();
    };
    const label = make('label', { htmlFor: id, title: row.description.replaceAll('`', '') }, row.name);
    const reason = make('small', { id: `${id}-reason` });
    for (const input of inputs) input.setAttribute('aria-describedby', reason.id);
    const element = make('div', { className: 'control' }, label, make('span', {}, ...inputs), reset, reason);
    if (row.name === FIRST_OF_MORE) parent = more;
    parent.append(element);
    return { row, element, inputs, show, reset, reason };
  });

  return (target: Look['target'], given: GivenOptions, resolved: ResolvedOptions): void => {
    for (const { row, element, inputs, show, reset, reason } of controls) {
      element.hidden = !applies(row, resolved.effect, target);
      reason.textContent = reasonAgainst(row.name as OptionName, resolved, given);
      for (const input of inputs) input.disabled = !!reason.textContent;
      reset.disabled = !(row.name in given);
      show(resolved[row.name as OptionName]);
    }
  };
}

/** A row of radio buttons. Returns the function that selects one. */
export function createSegments<Word extends string>(
  parent: HTMLElement,
  words: readonly Word[],
  choose: (word: Word) => void,
) {
  const radios = words.map((word) =>
    make('input', { type: 'radio', name: parent.id, value: word, onchange: () => choose(word) }),
  );
  parent.append(
    ...radios.map((radio) =>
      make(
        'label',
        {},
        radio,
        radio.value.replace(/^./, (first) => first.toUpperCase()),
      ),
    ),
  );
  return (word: Word): void => radios.forEach((radio) => (radio.checked = radio.value === word));
}

/** `onResult` is given what went wrong, or nothing. */
export function copyOnClick(button: HTMLElement, text: () => string, onResult: (problem: string) => void): void {
  const label = button.textContent;
  button.onclick = async () => {
    try {
      await navigator.clipboard.writeText(text());
      onResult('');
      button.textContent = 'Copied';
      setTimeout(() => (button.textContent = label), 1500);
    } catch {
      onResult('The browser would not allow copying. Select the text and copy it yourself.');
    }
  };
}
