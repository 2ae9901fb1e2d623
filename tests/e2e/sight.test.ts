import { decode } from 'fast-png';
import { vi } from 'vitest';
import { PAINT } from '../../electron/bank/page/screenshot.ts';
import { ActionRefused } from '../../electron/bank/page/trouble.ts';
import { locate, markOf, siteProfileSchema } from '../../electron/bank/profiles/site-profile.ts';
import { expect, test } from '../fixtures/app.ts';
import { openBareView } from '../fixtures/bare-view.ts';
import { startSmallBank } from '../fixtures/small-bank.ts';

const PRIVATE = `<p>Account <b class="private">50100234567890</b> holds <b class="public">₹1,23,456.00</b> on <b class="public">25/12/2026</b>
  <p><span class="private">98765</span><i class="private">43210</i>, <span class="private">priya@example.com</span>
  <div style="display: flex; gap: 12px">${'<div class="private">4111</div>'.repeat(4)}</div>
  <table><thead><tr><th>Account no.<th>Units<tbody><tr><td><b class="private">20441</b><td><b class="public">48250</b></table>
  <p>To <input class="private" value="ABCDE1234F"> Sum <input class="public" value="500">
  From <select class="private"><option>Savings 50100234567891</select>
  <p>Card PIN <input class="private" size="4" value="4821"> Amount <input class="public" size="4">
  <p><span id="host"></span> <img class="private" width="120" height="70">
  <canvas class="public" width="200" height="30" onclick="hit = event.offsetX < 100 ? 'left' : 'right'"></canvas>
  ${['M0 0h20v20z', 'M0 0h20v20H0z'].map((d, at) => `<svg class="public" width="20" height="20"><path data-is="icon ${at}" d="${d}"/></svg>`).join(' ')}
  <script>
    host.attachShadow({ mode: 'open' }).innerHTML = '<b class="private">२३४५६७८९०१२३</b>';
    document.addEventListener('click', ({ target }) => (window.hit = target.dataset.is ?? window.hit));
  </script>`;

test('a picture hides what is private, and what is pointed at in it is found again', async ({ display }) => {
  await using bank = await startSmallBank();
  bank.pages = {
    '/': () => `${PRIVATE}<p><iframe src="${bank.apiUrl}/inner" height="90" style="border: 7px solid; padding: 9px"></iframe>
      <iframe class="private" src="/inner" width="90" height="60" style="rotate: 180deg"></iframe><div style="height: 1400px"></div>`,
    '/inner': () => '<p>Card <b class="private">4111111111111111</b> <button class="public">More</button>',
    '/links': () => `<a href="#a"><img alt="Cards" width="60" height="30" style="position: absolute; top: 90px"></a>
      <a href="#b" style="display: contents"><div>Loans</div></a> <a href="#c"><b hidden>Unseen</b></a>`,
    '/restless': () => '<p id="n"></p><script>setInterval(() => (n.textContent = Math.random()), 1)</script>',
    '/code': () => '<form><label>Enter the OTP <input></label><button>Confirm</button></form>',
  };
  await using view = await openBareView(display, bank.url, 1.5, 0.64);
  const { page, bankPage } = view;
  const middle = async (locator, across = 0.5) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: (x + width * across) / picture.width, y: (y + height / 2) / picture.height };
  };

  const picture = await bankPage.picture();
  const image = decode(picture.png);
  expect([image.width, picture.width]).toEqual([820 * 1.5, 1281]);
  const scale = image.width / picture.width;
  const isPainted = ({ x, y, width, height }) => {
    for (let row = Math.ceil(y * scale); row < (y + height) * scale; row++) {
      const [from, to] = [x, x + width].map((at) => (row * image.width + Math.round(at * scale)) * image.channels);
      if (image.data.subarray(from, to).some((level, at) => at % image.channels < 3 && level !== PAINT)) return false;
    }
    return true;
  };
  const painted = async (selector: string) => {
    const frames = [page, page.frames().find((frame) => frame.url().startsWith(bank.apiUrl))];
    const found = (await Promise.all(frames.map((frame) => frame.locator(selector).all()))).flat();
    return Promise.all(found.map(async (each) => isPainted(await each.boundingBox())));
  };
  expect(await painted('.private')).toEqual(Array(16).fill(true));
  expect(await painted('.public')).toEqual(Array(9).fill(false));

  expect(await bankPage.elementAt({ x: 0.95, y: 0.9 })).toBeUndefined();
  const more = await bankPage.elementAt(await middle(page.frameLocator('iframe >> nth=0').locator('button')));
  expect(more).toMatchObject({ role: 'button', name: 'More' });
  await expect(bankPage.key(more, 'Enter')).rejects.toThrow(ActionRefused);
  const points = {
    left: await middle(page.locator('canvas'), 0.2),
    right: await middle(page.locator('canvas'), 0.8),
    'icon 0': await middle(page.locator('svg').first(), 0.8),
    'icon 1': await middle(page.locator('svg').last()),
  };
  const controls = {};
  for (const [name, point] of Object.entries(points)) controls[name] = markOf(await bankPage.elementAt(point));

  await bankPage.load(bank.url);
  const profile = siteProfileSchema.parse(JSON.parse(JSON.stringify({ routes: {}, controls })));
  bankPage.knowledge.begin(profile);
  const { elements } = await bankPage.read();
  await expect(bankPage.press(locate(profile.controls.left, elements).element)).rejects.toThrow(ActionRefused);
  // What follows is about where a press lands, once it has been approved.
  vi.spyOn(view.locks, 'permit').mockReturnValue(undefined);
  for (const [name, mark] of Object.entries(profile.controls)) {
    await bankPage.press(locate(mark, elements).element);
    expect(await page.evaluate('hit')).toBe(name);
  }
  await bankPage.key(
    elements.find(({ label }) => label === 'Sum'),
    'Tab',
  );
  await expect(page.locator('select')).toBeFocused();
  expect([await bankPage.scroll('up'), await bankPage.scroll('down')]).toEqual([false, true]);

  await bankPage.load(`${bank.url}/links`);
  const boxless = (await bankPage.read()).elements.filter(({ inMenu }) => !inMenu);
  expect(boxless.map(({ name }) => name)).toEqual(['Cards', 'Loans']);
  await bankPage.press(boxless[0]);
  await expect(page).toHaveURL(/#a$/);

  for (const path of ['/restless', '/code']) {
    await bankPage.load(bank.url + path);
    expect(await bankPage.picture()).toBeUndefined();
  }
});
