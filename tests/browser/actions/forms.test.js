// What burns leaves its form, its dialog and its page as a removal would.

/* global form row ask tip note */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { HELD, inPage, open } from '../support/chromium.js';

const submitted = (page) =>
  page.evaluate(() => ({ names: [...new FormData(form).keys()].join(), isValid: form.reportValidity() }));
const remove = (page) =>
  page
    .getByText('Remove')
    .click()
    .then(() => page.evaluate(() => clock.run(200)));

const FACE = `<script>customElements.define('x-face', class extends HTMLElement {
  static formAssociated = true;
  constructor() {
    super();
    const internals = this.attachInternals();
    internals.setFormValue('');
    internals.setValidity({ valueMissing: true }, 'Fill this in');
  }
})</script>`;
const SHOELACE =
  '<script type="module" src="/node_modules/@shoelace-style/shoelace/cdn/components/input/input.js"></script>';
const FIELDS = {
  'a native field': '<input name="gone" required>',
  'a form-associated element': `${FACE}<x-face name="gone" tabindex="0"></x-face>`,
  "Shoelace's input": `${SHOELACE}<sl-input name="gone" required></sl-input>`,
  "Shoelace's input with a form attribute": `${SHOELACE}<sl-input name="gone" form="form" required></sl-input>`,
};

for (const [name, field] of Object.entries(FIELDS)) {
  test(`${name} leaves its form at the click, and is back once the burn is reversed`, async () => {
    const button = '<button type="button" data-fire-burn="#row">Remove</button>';
    const page = await open(`<form id="form"><input name="kept"><div id="row">${field}${button}</div></form>`, HELD);
    await page.evaluate(() => frames());
    const whole = await submitted(page);
    assert.deepEqual({ ...whole, names: whole.names.split(',').sort().join() }, { names: 'gone,kept', isValid: false });
    const markup = await page.evaluate(() => row.innerHTML);
    await remove(page);
    assert.equal(await page.evaluate(() => row.inert), false, 'it is still burning');
    assert.deepEqual(await submitted(page), { names: 'kept', isValid: true });
    await page.evaluate(() => (FireCanvas.reveal(row), frames()));
    assert.deepEqual(await submitted(page), whole);
    const attributesOf = (html) =>
      html
        .match(/ [\w-]+="[^"]*"/g)
        .sort()
        .join();
    assert.equal(attributesOf(await page.evaluate(() => row.innerHTML)), attributesOf(markup));
  });
}

test('a modal stays open while it has anything else to show, or is given it when the burn ends', async () => {
  const stillOpen = await inPage('<dialog id="ask"></dialog>', async () => {
    clock.hold();
    const CONTENTS = {
      'nothing else': '<div><p id="it">Step one</p> <script></script><p hidden>Step two</p></div>',
      'a button': '<p id="it">Step one</p><button></button>',
      'bare text': 'Step two<p id="it">Step one</p>',
      'a next step': '<p id="it">Step one</p><p hidden>Step two</p>',
    };
    const stillOpen = [];
    for (const [name, html] of Object.entries(CONTENTS)) {
      ask.innerHTML = html;
      ask.showModal();
      await settled(
        FireCanvas.burn(it, { duration: 100 }).then(() => (ask.lastChild.hidden &&= name !== 'a next step')),
      );
      await frames();
      if (ask.open) stillOpen.push(name);
      ask.close();
    }
    return stillOpen;
  });
  assert.deepEqual(stillOpen, ['a button', 'bare text', 'a next step']);
});

for (const inert of [false, true]) {
  test(`a burnt popover gives the focus back to its opener${inert ? ', also with inert' : ''}`, async () => {
    const page = await open(
      '<button id="shows" popovertarget="tip">Open</button><p id="tip" popover><input autofocus></p>',
      HELD,
    );
    await page.getByRole('button').press('Enter');
    const focused = await page.evaluate(async (inert) => {
      tip.firstChild.onblur = () => events.push('blur');
      await settled(FireCanvas.burn(tip, { duration: 100, inert }));
      return { id: document.activeElement.id, events, isOpen: tip.matches(':popover-open') };
    }, inert);
    assert.deepEqual(focused, { id: 'shows', events: [], isOpen: false });
  });
}

test('where a click gives no focus and the handler awaits, a second click is held back, however late', async () => {
  const page = await open('<p id="row"><button onmousedown="return false">Delete</button></p>', HELD);
  await page.evaluate(() => {
    row.firstChild.onclick = async () => {
      events.push('delete');
      await new Promise((resolve) => setTimeout(resolve, 20));
      void FireCanvas.burn(row, { from: 'right' });
    };
  });
  for (let click = 0; click < 2; click++)
    await page.mouse.click(20, 25).then(() => page.evaluate(() => clock.run(100)));
  assert.deepEqual(await page.evaluate(() => events), ['delete']);
});

test('a reveal keeps an inert that the page has set, and leaves no empty style', async () => {
  const markups = await inPage('<div id="box"></div>', async () => {
    const markups = [];
    for (const change of [
      (note) => (note.inert = true),
      (note) => note.removeAttribute('style'),
      (note) => (note.style.cssText = ''),
      (note) => note.setAttribute('data-particlefire-burnt', '{"state":"hid'),
      (note) => note.setAttribute('data-particlefire-burnt', '{"state":"constructor"}'),
    ]) {
      box.innerHTML = '<p>A note</p>';
      await FireCanvas.burn(box.firstChild, { duration: 0, collapse: true });
      change(box.firstChild);
      await nextTask();
      const isShown = box.firstChild.checkVisibility();
      await FireCanvas.reveal(box.firstChild, { duration: 0 });
      markups.push(isShown ? 'it came back' : box.innerHTML);
    }
    return markups;
  });
  assert.deepEqual(markups, ['<p inert="">A note</p>', ...Array(4).fill('<p>A note</p>')]);
});

test('in a shadow root, a selector is looked for there first, and pause controls show the state', async () => {
  const page = await open(`<p id="note">Outside</p><form id="form"><input type="checkbox" data-fire-pause></form>
    <div id="host"><template shadowrootmode="open"><p id="note">Inside</p><button data-fire-burn="#note">Burn</button>
    <button data-fire-pause>Pause</button></template></div>`);
  await page.getByRole('checkbox').check();
  assert.equal(await page.getByText('Pause').getAttribute('aria-pressed'), 'true');
  assert.equal(await page.evaluate(() => (form.reset(), form[0].checked)), true, 'after a reset');
  await page.getByText('Burn').click();
  await page.getByText('Inside').waitFor({ state: 'hidden' });
  assert.equal(await page.evaluate(() => note.inert), false);
});
