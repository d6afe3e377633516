/** A finger on a page of Chromium that has `hasTouch`. The page draws after each move. */
export async function fingerOn(page) {
  const input = await page.context().newCDPSession(page);
  async function send(type, ...touchPoints) {
    await input.send('Input.dispatchTouchEvent', { type, touchPoints });
    await page.evaluate(() => frames(1));
  }
  return {
    down: (x, y) => send('touchStart', { x, y }),
    move: (x, y) => send('touchMove', { x, y }),
    up: () => send('touchEnd'),
  };
}
