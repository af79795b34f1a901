import { openEditor } from './editor-page.ts';
import { expect, PHONE, STILL, test } from './harness.ts';

test.use(STILL);

test('the mouse and the keys select, draw rectangles and link two floors', async ({ page }) => {
  const editor = await openEditor(page);
  const spoken = page.locator('#tool-status');

  await test.step('the mouse', async () => {
    await editor.text.fill('@k....\n......\n.....>');
    const box = await editor.map.boundingBox();
    await editor.choose('Select');
    expect(await editor.map.boundingBox(), 'the bar leaves the map where it is').toEqual(box);
    const at = await editor.squares(3, 6);
    await editor.drag(at(1, 1), at(1, 2));
    await editor.drag(at(1, 1), at(3, 5));
    await expect(page.locator('#toast')).toContainText('It covers the way onward');
    await editor.drag(at(3, 5), at(2, 1));
    await editor.choose('Flip left to right');
    await editor.expectText('......\nk@....\n.....>');
    await editor.expectAccessible();
    await editor.expectToFit();
  });

  await test.step('the keys', async () => {
    await editor.map.press('PageUp');
    await editor.press('Home', 'Shift+ArrowDown', 'Shift+ArrowRight');
    await expect(spoken).toHaveText('Selected 2 rows by 2 columns, from row 1, column 1.');
    await editor.press('y', 'Control+ArrowDown', 'Control+x', 'PageUp', 'Home', 'Control+v');
    await editor.expectText('k@....\n......\n.....>');
    await editor.press('r', 'ArrowRight', 'ArrowRight', 'Space', 'PageDown', 'ArrowRight', 'ArrowRight', 'Space');
    await editor.expectText('k@###.\n..#.#.\n..###>');
  });

  await test.step('two staircases', async () => {
    await editor.text.fill('[Down]\nX...X\n[Up]\n@X#X>');
    await expect(editor.verdict).toContainText('par is 2 turns');
    await editor.choose('Link');
    await editor.drag((await editor.squares(1, 5))(1, 2));
    await editor.choose('Down');
    await editor.map.press('Home');
    await editor.press('Space');
    await expect(editor.cursorStatus).toHaveText('Row 1, column 1: passage to Up, row 1, column 2');
    await expect(editor.verdict).toContainText('par is 6 turns');
    await editor.choose(/^Down/);
    await page.getByLabel('Rows').fill('2');
    await page.getByLabel('Height changes at').selectOption('The top');
    await editor.choose('Apply');
    await editor.expectText('passages: 2 1 2 1\n\n[Down]\n.....\nX...X\n[Up]\n@X#X>');
  });
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 664 }, deviceScaleFactor: 2 });

  test('a finger selects, copies and pastes', async ({ page, context }) => {
    const editor = await openEditor(page);
    await editor.choose('Text');
    await editor.text.fill('@k...\n....>');
    await editor.choose('Text');
    await editor.button('Select').tap();
    await editor.expectToFit();
    const at = await editor.squares(2, 5);
    const device = await context.newCDPSession(page);
    await device.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [at(1, 1)] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [at(1, 2)] });
    await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await editor.button('Copy').tap();
    await page.touchscreen.tap(at(2, 2).x, at(2, 2).y);
    await editor.button('Paste').tap();
    await editor.expectText('@k...\n..k.>');
    await expect(page.locator('#toast')).toContainText('The hero was left out');
  });
});
