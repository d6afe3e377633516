// Kinds of old page beyond the samples, which engines.test.js covers.

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { root } from '../../../scripts/shell.js';
import { HELPERS, SCRIPT, inPage, open, ours, server, visit } from '../support/chromium.js';
import { heldBack } from '../support/server.js';

const applet = (inside = '', attributes = '') =>
  `<applet code=ParticleFire.class width=60 height=40 ${attributes}>${inside}</applet>`;
const param = (name, value) => `<param name=${name} value="${value}">`;
const old = (body, options) =>
  visit(server.add(`<html><head>${HELPERS}${SCRIPT}</head><body>\r\n${body}\r\n</body></html>\r\n`), options);
const options = (page) => page.evaluate(() => FireCanvas.instances.map((fire) => fire.options));
const text = (page) => page.evaluate(() => document.body.innerText.replace(/\s+/g, ' ').trim());
const sample = (name) =>
  server.add(readFileSync(`${root}/tests/legacy/${name}`, 'latin1').replace('<head>', `<head>${HELPERS}${SCRIPT}`), {
    path: `/tests/legacy/${name}`,
  });

test('every form of tag is one fire, without warnings', async () => {
  const embed =
    '<EMBED type="application/x-java-applet;version=1.1" java_CODE="ParticleFire.class" java_CODEBASE="." WIDTH=60 HEIGHT=40 sinus=3 pluginspage="x.html">';
  const forms = [
    embed,
    `<object codetype="application/java" classid="ParticleFire.class" width=60 height=40>${param('sinus', 3)}No fire</object>`,
    `<object type="application/x-java-applet" classid="fx/ParticleFire" width=60 height=40>${param('sinus', 3)}No fire</object>`,
    `<object type="application/x-java-applet" width=60 height=40>${param('CODE', 'fx/PARTICLEFIRE.CLASS') + param('sinus', 3)}No fire</object>`,
    `<OBJECT classid="clsid:8AD9C840" codebase="jinstall.cab" WIDTH=60 HEIGHT=40>${param('java_code', 'ParticleFire') + param('sinus', 3)}
      <COMMENT>${embed}<NOEMBED></COMMENT>${applet()}No fire</NOEMBED></EMBED></OBJECT>`,
    `<applet width=60 height=40>${param('code', 'de.fx.ParticleFire.class')}<center>${param('sinus', 3)}No fire</center></applet>`,
    `<script>document.write('<applet code=ParticleFire width=60 height=40>')</script><script>document.write('${param('sinus', 3)}</applet>')</script>`,
  ];
  for (const form of forms) {
    const page = await old(form);
    assert.deepEqual([await options(page), await text(page), ours(page)], [[{ sinus: 3 }], '', []], form);
  }
});

test('unknown parameters share one warning, which suggests only near names', async () => {
  const page = await old(applet(param('credits', 'Me') + param('partikles', 9) + param('regcode', 1)));
  await options(page);
  assert.deepEqual(ours(page), [
    'particlefire: unknown option "credits".\nunknown option "partikles". Did you mean "particles"?\nunknown option "regcode".',
  ]);
});

test('look-alikes are left alone', async () => {
  const page =
    await old(`${['MyParticleFire', 'ParticleFire2.class', 'ParticleFire/Clock.class'].map((code) => `<applet code=${code}></applet>`).join('')}
    <object classid="ParticleFire.class"></object><object type="text/plain">${param('code', 'ParticleFire')}</object>`);
  assert.deepEqual(await options(page), []);
});

test('layout attributes come out as on an <img>', async () => {
  const attributes = [
    'width=50% height=30',
    'width=60px height=40 align=middle hspace=5',
    'width=9 height=9 align=texttop class=wide',
    'width=30 height=30 align=right vspace=7 style="margin-top:1px"',
  ];
  const layout = async (tag) => {
    const page = await old(
      `<style>.wide { width: 99px }</style>${attributes.map((each) => `<div>Text ${tag(each)} more</div>`).join('')}`,
    );
    return page.evaluate(() => [...document.querySelectorAll('img,canvas,div')].map(rect));
  };
  assert.deepEqual(
    await layout((each) => `<applet code=ParticleFire ${each}></applet>`),
    await layout((each) => `<img src=/tests/legacy/img/sign.gif ${each}>`),
  );
});

test('swallowed content is kept, and fallback is not', async () => {
  const open = '<applet code=ParticleFire width=60 height=40>';
  const cases = {
    [`${open}Welcome<br>home`]: 'Welcome home',
    [`<center>${open}You need Java.</center><h1>News</h1><p>I wrote a Java applet.</p>`]: 'News I wrote a Java applet.',
    [`<table><tr><td>${open}<p>Caption<td>Next</table>`]: 'Caption Next',
    [`<table><tr><td>${applet('A still picture')}</td></tr></table>`]: '',
    [applet('<h1>Cold</h1><p>No fire</p>')]: '',
  };
  for (const [body, expected] of Object.entries(cases)) assert.equal(await text(await old(body)), expected, body);
});

test('an applet is not lit before its params have arrived', async () => {
  const pieces = [
    `<html>${SCRIPT}<body><applet code=ParticleFire width=60 height=40>${' '.repeat(2000)}`,
    heldBack(`<script>early = FireCanvas.instances.length</script>${param('sinus', 3)}</applet>\n`),
  ];
  const page = await visit(server.add(pieces), { waitUntil: 'commit' });
  await page.waitForFunction(() => document.querySelector('applet'));
  pieces[1].send();
  await page.waitForLoadState();
  assert.deepEqual([await page.evaluate(() => window.early), await options(page)], [0, [{ sinus: 3 }]]);
});

test('late arrivals are lit, on a busy page too, and destroyed when removed', async () => {
  const counts = await inPage('<div id="box"></div>', async () => {
    const count = (wanted) => until(() => FireCanvas.instances.length === wanted);
    const markup = '<applet id=a code=ParticleFire width=60 height=40></applet>';
    const left = [];
    for (const remove of [
      (tag) => box.removeChild(tag),
      () => document.getElementById('a').remove(),
      () => (box.innerHTML = ''),
    ]) {
      for (let node = 0; node < 100; node++) document.body.append('');
      box.innerHTML = markup;
      const tag = box.firstChild;
      await count(1);
      tag.insertAdjacentHTML('beforeend', '<param name=sinus value=3>');
      await until(() => FireCanvas.instances[0].options.sinus === 3);
      remove(tag);
      await count(0);
      left.push(box.childNodes.length);
    }
    return left;
  });
  assert.deepEqual(counts, [0, 0, 0]);
});

for (const awaits of [false, true]) {
  test(`a busy page ${awaits ? 'that awaits between its changes ' : ''}pays for a few queries, not for each change`, async () => {
    const page = await open('');
    const queries = await page.evaluate(async (awaits) => {
      let queries = 0;
      for (const [owner, name] of [
        [Element.prototype, 'querySelector'],
        [Document.prototype, 'querySelectorAll'],
      ]) {
        const real = owner[name];
        owner[name] = function (selector) {
          queries++;
          return real.call(this, selector);
        };
      }
      for (let batch = 0; batch < 10; batch++) {
        for (let node = 0; node < 500; node++) {
          document.body.append(document.createElement('i'));
          if (awaits) await 0;
        }
        await frames(1);
      }
      return queries;
    }, awaits);
    // Changes that come one by one are looked at until they add up to a busy page.
    assert.ok(queries <= (awaits ? 500 : 10), `${queries} queries`);
  });
}

test('scripts reach an applet by name, index and id, straight after its tag', async () => {
  const page = await old(
    `<applet code=Clock></applet>${applet(param('Message', 'Hi'), 'name=stove id=oven')}<script>document.stove.stop()</script>`,
  );
  const result = await page.evaluate(() => {
    const ways = [
      document.stove,
      document.applets[1],
      document.applets.stove,
      document.applets.namedItem('oven'),
      document.getElementById('oven'),
    ];
    return [
      ways.map((way) => [
        way.isActive(),
        way.getParameter('MESSAGE'),
        way.getParameter('width'),
        way.getParameter('none'),
      ]),
      document.applets.length,
    ];
  });
  assert.deepEqual(result, [Array(5).fill([false, 'Hi', '60', null]), 2]);
});

test('images are looked for beside the page, then under the codebase', async () => {
  const page = await visit(sample('codebase-overlay.html'));
  await page.waitForFunction(() => events.length && deep('img').length === 3);
  const sources = await page.evaluate(() =>
    deep('img')
      .filter((image) => image.checkVisibility())
      .map((image) => image.src.split('legacy/')[1]),
  );
  assert.deepEqual([sources, ours(page).length], [['img/sign.gif', 'applets/badge.gif'], 1]);
});

test('targets work in a frameset', async () => {
  sample('composer-frame-menu.html');
  for (const [index, landing] of ['main', 'top', 'menu', 'main'].entries()) {
    const page = await visit(`${server.origin}/tests/legacy/support/frameset.html`);
    await page.frame('menu').locator('particlefire-layer a').nth(index).click();
    await (page.frame(landing) ?? page.mainFrame()).waitForURL(/landing/);
    assert.equal(page.frames().filter((frame) => /landing/.test(frame.url())).length, 1);
  }
});

test('libraries that patch the built-ins do no harm', async () => {
  const hostile = `<script>
    var broken = function () { throw new Error('patched') };
    Array.prototype.reduce = Array.prototype.entries = Array.from = Object.keys = Object.values = broken;
    Array.prototype.toJSON = Function.prototype.bind = broken;
    Object.prototype.extend = broken; Object.prototype.link = 'polluted';
    HTMLElement.prototype.remove = broken; var URL = 'index.html';
    var Map = 1, Set = 1; function Image() {} var Element = {}, Event = {}, Node = {}, Text = 1, Range = 1;
  </script>`;
  const body = `${applet(param('sinus', 3) + param('midColor', 'red') + param('image', 'sign.gif'), 'name=stove codebase=legacy/img')}<p>Text`;
  const page = await visit(
    server.add(`${hostile}${SCRIPT}${body}<script>onload = function () {
    var fire = FireCanvas.instances[0];
    console.warn(fire.options.sinus, fire.resolved.link, document.applets.stove.isActive());
  }</script>`),
  );
  await page.locator('img').waitFor();
  assert.deepEqual(
    page.messages.filter((message) => !/404/.test(message)),
    ['3 null true'],
  );
});

test('without WebAssembly the page stays as it was, and one message says what to do', async () => {
  const body = `<body>${applet('Cold one.')}${applet('Cold two.')}<canvas id="game"></canvas><fire-canvas></fire-canvas>\n`;
  const html = `${SCRIPT}<script src="${server.add('var PARTICLEFIRE_CFG = {}', { headers: { 'content-type': 'text/javascript' } })}"></script>${body}`;
  const untouched = await (await visit(server.add(body))).evaluate(() => document.body.outerHTML);
  const pages = [
    await visit(server.add(html), { before: () => delete window.WebAssembly }),
    await visit(server.add(html, { headers: { 'content-security-policy': "script-src 'self'" } })),
  ];
  for (const page of pages) {
    await page.waitForFunction(() => !document.querySelector('[data-particlefire]'));
    assert.equal(await page.evaluate(() => document.body.outerHTML), untouched);
    assert.equal(ours(page).length, 1);
    assert.match(ours(page)[0], /WebAssembly cannot run.*wasm-unsafe-eval/s);
  }
});

test('FireLink burns in every form, with its own defaults and a gradient of three stops', async () => {
  const size = 'width=100 height=30';
  const page = await old(`<applet code=FireLink.class archive=FireLink.jar ${size}></applet>
    <object classid="java:FIRELINK.class" ${size}>${param('mouse', 'no')}${param('midColor', '#008000')}</object>
    <embed type="application/x-java-applet" code="applets/FireLink" ${size} cool=3 spots=9 clears=4>
    <applet code=MyFireLink.class ${size}></applet>
    <canvas id=game ${size}></canvas><script>const FIRELINK_CFG = { endColor: '#FFFF00' };</script>`);
  const fires = await page.evaluate(() =>
    FireCanvas.instances.map((fire) => {
      const { effect, mouse, cool, spots, clears, lowColor, midColor, upColor, endColor } = fire.resolved;
      return [effect, sum(fire.heat()) > 0, mouse, cool, spots, clears, lowColor, midColor, upColor, endColor].join(
        ' ',
      );
    }),
  );
  assert.deepEqual(fires, [
    'firelink true false 1 6 13 #800000 #ff0000 #808080 #00ffff',
    'firelink true true 1 6 13 #004000 #008000 #00c080 #00ffff',
    'firelink true false 3 9 4 #800000 #ff0000 #808080 #00ffff',
    'firelink true false 1 6 13 #800000 #ff0000 #ff8000 #ffff00',
  ]);
  assert.deepEqual(page.messages, []);
  assert.equal(await page.evaluate(() => new FireCanvas(game, { effect: 'firelink' }).resolved.lowColor), '#8f1200');
});

test('an applet survives innerHTML +=', async () => {
  const page = await old(applet(param('link', '#') + 'No fire', 'id=oven align=right'));
  const result = await page.evaluate(async () => {
    const before = rect(document.getElementById('oven'));
    document.body.innerHTML += '<p>Visitor 42';
    await frames();
    return [
      FireCanvas.instances.map((fire) => [fire.canvas.id, String(rect(fire.canvas)) === String(before)]),
      deep('canvas[id]').length,
    ];
  });
  assert.deepEqual([result, await text(page)], [[[['oven', true]], 1], 'Visitor 42']);
});
