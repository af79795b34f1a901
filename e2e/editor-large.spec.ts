import { EditorPage, openEditor } from './editor-page.ts';
import { expect, STILL, stopClock, test } from './harness.ts';

test.use(STILL);

const FIELD = Array(60).fill('.'.repeat(60));
// The comments make the text long enough for its saves and its text box to wait.
const LONG = ['H>'.padEnd(60, '.'), ...FIELD.slice(1), ...Array(500).fill('/'.repeat(100))].join('\n');

async function openLongQuest(page) {
  const editor = await openEditor(page);
  await editor.dropFile('long.txt', Buffer.from(LONG));
  await expect(editor.button(/60 × 60/)).toBeVisible();
  await editor.map.press('PageUp');
  await editor.press('Home', 'ArrowDown');
  return editor;
}

test('a long quest loses nothing while its text box and its save are waiting', async ({ page, context }) => {
  await page.clock.install();
  const editor = await openLongQuest(page);
  await stopClock(page);
  const secondRow = (start) => LONG.replace(`\n${'.'.repeat(start.length)}`, `\n${start}`);

  await editor.press('k');
  await expect(page.locator('.text-stand-in')).toContainText('k...');
  await editor.text.focus();
  await expect(page.locator('.text-stand-in')).toBeHidden();
  await editor.expectText(secondRow('k'));

  await editor.map.press('ArrowRight');
  await editor.press('d');
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);
  await context.clock.resume();
  const nextTab = new EditorPage(await context.newPage());
  await nextTab.open();
  await nextTab.enter();
  await nextTab.expectText(secondRow('kd'));
});

test('a picture that was drawn a part at a time is the same as one drawn whole', async ({ page }) => {
  await page.clock.install();
  const editor = await openLongQuest(page);
  await stopClock(page);
  const canvas = editor.map.locator('canvas');
  const picture = async () => {
    await page.clock.runFor(20);
    return canvas.evaluate((each) => each.toDataURL());
  };
  for (const keys of [
    'T',
    'R',
    'g',
    'X',
    'H',
    'ArrowRight ArrowRight ArrowRight ArrowRight X',
    'Control+z',
    '+ + M',
    'N',
    'Delete',
  ]) {
    for (const key of ['ArrowDown', 'ArrowRight', ...keys.split(' ')]) {
      await editor.press(key);
      await page.clock.runFor(20);
    }
    const inParts = await picture();
    await canvas.dispatchEvent('contextrestored');
    expect((await picture()) === inParts, keys).toBe(true);
  }
});

test('the list of problems does not hide the line that is being typed', async ({ page }) => {
  const editor = await openEditor(page);
  await editor.text.fill(['H>..', ...Array(80).fill('....')].join('\n'));
  await editor.text.press('Control+End');
  await editor.press('Backspace', '?');
  await expect(page.getByRole('list', { name: 'Problems' })).toBeVisible();
  await expect(page.locator('.text-underlay .error')).toBeInViewport({ ratio: 1 });
});

test('on a phone, the text opens at the square that was painted last', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const editor = await openLongQuest(page);
  await editor.press(...Array(45).fill('ArrowDown'), 'k');
  await editor.button('Text').click();
  await expect(page.locator('.text-underlay .map-cursor')).toBeInViewport();
});
