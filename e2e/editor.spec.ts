import { readFileSync } from 'node:fs';
import { EditorPage, openEditor } from './editor-page.ts';
import { expect, PHONE, STILL, test } from './harness.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

test.use(STILL);

// Loading the page costs more than most steps do, so related steps share a test.
test('every control edits the one quest', async ({ page }) => {
  const editor = new EditorPage(page);

  await test.step('the editor is fetched only when it is opened', async () => {
    const fetched = [];
    page.on('request', (request) => /editor/.test(request.url()) && fetched.push(request.url()));
    await editor.open();
    expect(fetched).toEqual([]);
    await editor.enter();
    await expect(editor.verdict).toContainText('can be won');
    await editor.expectAccessible();
    await editor.expectToFit();
  });

  await test.step('the mouse and the keys paint', async () => {
    const start = '// mine\nH..... // start\n......\n.....>\n';
    await editor.text.fill(start);
    const at = await editor.squares(3, 6);
    await editor.drag(at(2, 1), at(2, 5), at(1, 5));
    const walled = '// mine\nH...#. // start\n#####.\n.....>\n';
    await editor.expectText(walled);
    await editor.press('Control+z');
    await editor.expectText(start);
    await editor.choose('Redo');
    await editor.expectText(walled);

    await editor.drag(at(3, 1));
    await editor.press('@', 'ArrowRight', 'k', 'ArrowRight', 'u', 'Shift+ArrowRight', 'ArrowUp', 'Delete');
    await editor.expectText('// mine\n....#. // start\n###.#.\n@kuu.>\n');
    await expect(editor.cursorStatus).toHaveText('Row 2, column 4: ground');
    await editor.choose('Water', 'Fill');
    await editor.drag(at(1, 1));
    await editor.expectText('// mine\n~~~~#. // start\n###~#.\n@kuu.>\n');
  });

  await test.step('the map follows the text and its caret', async () => {
    const picture = () => editor.map.locator('canvas').evaluate((canvas) => canvas.toDataURL());
    await editor.text.fill('#,#,#\n@,,>\n#,#,#');
    await editor.text.press('ControlOrMeta+a');
    await editor.press('ArrowLeft');
    await expect(editor.cursorStatus).toHaveText('Row 1, column 1: wall');
    const before = await picture();
    await editor.press('Delete', 'T', 'ArrowLeft');
    await expect(editor.cursorStatus).toHaveText('Row 1, column 1: tree');
    expect(await picture()).not.toBe(before);
    await editor.map.press('ArrowDown');
    await editor.press('ArrowRight', 'u');
    await editor.expectText('T,#,#\n@,u,>\n#,#,#');
  });

  await test.step('an area is added, changed and removed', async () => {
    await editor.text.fill('// kept\n@.>\n');
    await editor.choose('Add an area');
    await page.getByLabel('Rows').fill('129');
    await editor.press('Enter');
    await expect(editor.dialog).toContainText('from 1 to 128 rows');
    await page.getByLabel('Rows').fill('2');
    await editor.choose('Add', /^Area 2/);
    await page.getByLabel('Name').fill('Cellar');
    await page.getByLabel('Columns').fill('4');
    await page.getByLabel('Look').selectOption('Mines');
    await editor.expectAccessible();
    await editor.choose('Apply');
    await editor.expectText('// kept\n@.>\n\n[Cellar]\nlook: mines\n....\n....\n');
    await expect(editor.button(/^Cellar/)).toBeFocused();
    await editor.choose('Map');
    await editor.button('Watch a solution').press('Tab');
    await expect(editor.text).toBeFocused();
    await expect(editor.button(/^Map/)).toHaveAttribute('aria-current', 'true');
    await editor.choose('Cellar', /^Cellar/, 'Remove area');
  });

  await test.step('every setting is set, and the text is downloaded', async () => {
    await editor.choose('Settings');
    const fitsOnOneLine = (button) => {
      const range = document.createRange();
      range.selectNodeContents(button);
      return range.getClientRects().length === 1 && button.scrollWidth <= button.clientWidth;
    };
    expect(await editor.button('8 ways').evaluate(fitsOnOneLine)).toBe(true);
    const words = { Title: 'A B', 'at the start': 'Go.', 'on winning': 'Yes!', 'on quitting': 'Bye', Seed: '007' };
    for (const [label, value] of Object.entries(words)) await editor.dialog.getByLabel(label).fill(value);
    for (const [name, value] of Object.entries({ Moves: '8 ways', Waiting: 'Yes', Omens: 'Yes', Cheats: 'Yes' })) {
      await page.getByRole('group', { name }).getByRole('button', { name: value }).click();
    }
    await page.getByLabel('Uses of the Ring').selectOption('2 uses');
    await editor.expectAccessible();
    await editor.press('Escape');
    await editor.expectText(
      '// kept\ntitle: A B\nintro: Go.\nwon: Yes!\nquit: Bye\nmoves: 8\nwait: yes\nomens: yes\ncheats: yes\nring: 2\nseed: 007\n@.>\n',
    );
    const [download] = await Promise.all([page.waitForEvent('download'), editor.choose('Download')]);
    expect(download.suggestedFilename()).toBe('a-b.txt');
    await editor.expectText(readFileSync(await download.path(), 'utf8'));
  });
});

test('a quest is imported, checked and played', async ({ page }) => {
  const editor = await openEditor(page);

  await test.step('it starts from a built-in quest or a file', async () => {
    await editor.choose('My quests', 'Built-in quest');
    await editor.dialog.getByRole('combobox').selectOption('fountain');
    await editor.choose('Copy');
    await editor.expectText(readFileSync('assets/quests/fountain.txt', 'utf8'));
    await editor.title.fill('Mine');
    await editor.reload();
    await editor.choose('Undo');
    await editor.expectText(readFileSync('assets/quests/fountain.txt', 'utf8'));

    await editor.choose('My quests');
    await expect(editor.dialog).toContainText('Copy of a built-in quest');
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), editor.choose('File')]);
    await chooser.setFiles('fixtures/same/utf16.txt');
    await editor.expectText(readFileSync('fixtures/same/utf16.txt', 'utf16le').slice(1).replaceAll('\r', ''));
    await editor.dropFile('picture.png', readFileSync('assets/public/icon.png'));
    await expect(editor.banner).toContainText('not a plain text file');
    await editor.dropFile('quest.txt', Buffer.from('@..>\r\n'));
    await editor.expectText('@..>\n');
  });

  await test.step('the errors in a pasted text lead to their square and their line', async () => {
    await editor.choose('My quests', 'Pasted text');
    await editor.dialog.getByRole('textbox').fill('movs: 4\n[A]\n@X\n[B]\nX.>\n.?.');
    await editor.choose('Open');
    await expect(page.locator('.text-underlay .error')).toHaveCount(2);
    await editor.expectAccessible();
    await editor.choose(/Line 6 Unknown piece/);
    await expect(editor.map).toBeFocused();
    await expect(editor.cursorStatus).toContainText('Row 2, column 2: no piece. Unknown piece "?"');
    await editor.press('.', 'F2');
    await expect(editor.dialog).toContainText('Did you mean "moves"?');
    await editor.dialog.getByRole('button', { name: /Line 1/ }).click();
    await page.keyboard.type('// ');
    await expect(editor.verdict).toContainText('par is 3 turns');
    await editor.choose('My quests', 'Blank');
    await expect(editor.verdict).toContainText('par is 8 turns');
  });

  await test.step('a word in a spreadsheet is named by its square, and painted over', async () => {
    await editor.dropFile('sheet.csv', Buffer.from(',,key,\r\nH,,,>\r\n'));
    await editor.choose(/"key".*Row 1, column 3/);
    await editor.press('k');
    await editor.title.pressSequentially('"A", b;');
    await editor.expectText('"title: ""A"", b;"\n,,k,\nH,,,>\n');
    await expect(page.locator('.text-underlay .map-cursor')).toHaveCount(1);
    await editor.text.fill('// nothing yet');
    await expect(page.locator('.text-underlay .map-cursor')).toHaveCount(0);
  });

  await test.step('the verdict follows the quest', async () => {
    await editor.text.fill('@dk>');
    await expect(editor.verdict).toContainText('cannot be won');
    await editor.choose('Share');
    await expect(editor.dialog).toContainText('cannot be won');
    await editor.choose('Keep editing');
    await editor.text.fill(readFileSync('fixtures/sketches/open-field.txt', 'utf8'));
    await expect(editor.verdict).toContainText('the warg at row 5, column 7 cannot be got past');
    await editor.choose('Share');
    await expect(editor.dialog).toContainText('cannot be got past');
    await editor.choose('Keep editing');
    await editor.text.fill('H....>\nN.....');
    await expect(page.getByRole('list', { name: 'Problems' })).toContainText('A Nazgûl starts beside the hero');
    await expect(editor.verdict).toContainText(/par is \d+ turns.* Best play wins [\d.]+%/);
  });

  await test.step('one key goes to play and back', async () => {
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await editor.text.fill('@u>');
    await editor.choose('Watch a solution');
    await page.waitForFunction(() => window.ringAndFountain.snapshot()?.status === 'won');
    await editor.choose('Back to editor');
    await editor.text.focus();
    await editor.press('F2', 'ArrowRight');
    expect((await editor.snapshot()).grid).toEqual(['.@>']);
    await editor.press('F2');
    await expect(editor.text).toBeFocused();
    expect(await editor.snapshot()).toBeNull();
    await editor.press('Control+Enter', 'ArrowRight', 'ArrowRight');
    await expect(editor.button('Back to editor')).toBeFocused();
    await editor.press('Control+Enter');
    await editor.expectText('@u>');
    await editor.choose('Menu', 'Leave the editor');
    await expect(editor.button('More')).toBeVisible();
  });
});

test('a title stays text in the list, the game and a link, and a draft outlives its tab', async ({ context, page }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const editor = await openEditor(page);
  const expectNoImage = (tab) => expect(tab.locator('img')).toHaveCount(0);
  await editor.text.fill(`[${HOSTILE}]\n@..>`);
  // The start is typed key by key, to show that a blank between two words is kept.
  await editor.title.pressSequentially(HOSTILE.slice(0, 6));
  await page.keyboard.insertText(HOSTILE.slice(6));

  await editor.choose('My quests', `Delete ${HOSTILE}`);
  await expect(editor.dialog).toContainText(`Deleted: ${HOSTILE}`);
  await expectNoImage(page);
  await editor.choose(`Undo deleting ${HOSTILE}`);
  await expect(editor.dialog.getByRole('listitem')).toContainText([HOSTILE]);
  await expectNoImage(page);
  await editor.expectAccessible();
  await editor.choose(`Play ${HOSTILE}`);
  await expect(page.getByRole('heading', { name: HOSTILE })).toBeVisible();
  await expectNoImage(page);
  await editor.press('ArrowRight', 'F2');
  await editor.choose('My quests', `Play ${HOSTILE}`);
  await expect(editor.message).toContainText('You are on turn 1');

  await editor.press('F2');
  await expect(editor.verdict).toContainText('can be won');
  await editor.choose('Share');
  await expect(page.locator('#toast')).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await editor.text.press('ControlOrMeta+a');
  await editor.press('ArrowRight', '.');
  await page.close();

  const nextTab = new EditorPage(await context.newPage());
  await nextTab.open(link);
  await expect(nextTab.page.getByRole('heading', { name: HOSTILE })).toBeVisible();
  expect((await nextTab.snapshot()).grid).toEqual(['@..>']);
  await expectNoImage(nextTab.page);
  await nextTab.choose('Title');
  await nextTab.enter();
  await nextTab.expectText(`title: ${HOSTILE}\n\n[${HOSTILE}]\n@..>.`);
  await expectNoImage(nextTab.page);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

  test('one finger paints, and two move round the largest area', async ({ page, context }) => {
    await page.addInitScript(() => {
      // The editor keeps its tiles on a canvas that is not in the page.
      const { getContext } = HTMLCanvasElement.prototype;
      window.canvases = new Set();
      HTMLCanvasElement.prototype.getContext = function (...options) {
        if (options[0] === '2d') window.canvases.add(this);
        return getContext.apply(this, options);
      };
    });
    const editor = await openEditor(page);
    const device = await context.newCDPSession(page);
    const touch = async (...frames) => {
      for (const [index, touchPoints] of frames.entries()) {
        await device.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const write = async (text) => {
      await editor.choose('Text');
      await editor.text.fill(text);
      await editor.choose('Text');
    };
    await editor.expectToFit();
    await editor.expectAccessible();
    await write('H....\n....>');
    const at = await editor.squares(2, 5);
    await editor.button('Tree').tap();
    await touch([at(2, 1)], [at(2, 4)]);
    await editor.expectText('H....\nTTTT>');

    await test.step('canvases that the browser has wiped are painted again', async () => {
      const picture = () => editor.map.locator('canvas').evaluate((canvas) => canvas.toDataURL());
      await page.evaluate(() => new Promise(requestAnimationFrame));
      const before = await picture();
      await page.evaluate(() => {
        for (const canvas of [...window.canvases]) {
          canvas.getContext('2d').reset();
          canvas.dispatchEvent(new Event('contextrestored'));
        }
      });
      await expect.poll(async () => (await picture()) === before).toBe(true);
    });

    const rows = Array.from({ length: 126 }, (_, row) => (row < 64 ? 'O' : '.').padStart(128, '.'));
    const largest = ['H'.padEnd(128, '.'), ...rows, '>'.padStart(128, '.')].join('\n');
    await write(largest);
    await expect(editor.button(/128 × 128/)).toBeVisible();
    const { x, y } = at(1.5, 3);
    const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: x + dx, y, id }));
    await touch(fingers(15), fingers(60), fingers(150));
    await expect(editor.button('Zoom out')).toBeEnabled();
    await editor.expectText(largest);
    await touch([{ x, y }]);
    await expect(editor.text).toHaveValue(/\n\.{60,68}T\./);

    await page.setViewportSize({ width: 640, height: 360 });
    await editor.expectToFit();
  });
});
