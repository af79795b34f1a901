import { readFileSync } from 'node:fs';
import { expect, PHONE, Player, test } from './harness.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

/** The editor in a page, as an author sees it. */
class Author extends Player {
  constructor(page) {
    super(page);
    this.map = page.getByRole('application', { name: 'Map' });
    this.text = page.getByLabel('Quest text');
    this.title = page.getByRole('textbox', { name: 'Title' });
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.readout = this.map.getByRole('status');
  }

  async enter() {
    await this.open();
    await this.choose('More', 'Quest editor');
    await expect(this.map).toBeVisible();
  }

  /** Where the squares of an area lie while all of it is in view: centred, at the largest whole zoom. */
  async squares(rows, cols) {
    const { x, y, width, height } = await this.map.boundingBox();
    const ratio = await this.page.evaluate(() => devicePixelRatio);
    const fit = Math.min((width - 2) / cols, (height - 2) / rows, 96);
    const side = (Math.floor((fit * ratio) / 16) * 16) / ratio;
    return (row, col) => ({
      x: x + width / 2 + (col - 0.5 - cols / 2) * side,
      y: y + height / 2 + (row - 0.5 - rows / 2) * side,
    });
  }

  /** In one jump from point to point, as the quickest hand would. */
  async drag(first, ...rest) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      [name, [...bytes]],
    );
    await this.map.dispatchEvent('drop', { dataTransfer });
  }

  expectText(text) {
    return expect(this.text).toHaveValue(text);
  }

  async expectToFit() {
    const faults = await this.page.evaluate(() =>
      [...document.querySelectorAll('#editor :is(button, input)')].flatMap((control) => {
        const { width, height, right, bottom } = control.getBoundingClientRect();
        const fits = width >= 44 && height >= 44 && right <= innerWidth && bottom <= innerHeight;
        return width === 0 || fits ? [] : control.outerHTML.slice(0, 100);
      }),
    );
    expect(faults).toEqual([]);
  }
}

async function enter(page) {
  const author = new Author(page);
  await author.enter();
  return author;
}

test('the mouse, the keys and the text all edit one quest', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => /editor/.test(request.url()) && fetched.push(request.url()));
  const author = new Author(page);
  await author.open();
  expect(fetched).toEqual([]);
  await author.choose('More', 'Quest editor');
  await expect(author.verdict).toContainText('can be won');
  await author.expectAccessible();
  await author.expectToFit();

  const start = '// mine\nH..... // start\n......\n.....>\n';
  await author.text.fill(start);
  const at = await author.squares(3, 6);
  await author.drag(at(2, 1), at(2, 5), at(1, 5));
  const walled = '// mine\nH...#. // start\n#####.\n.....>\n';
  await author.expectText(walled);
  await author.press('Control+z');
  await author.expectText(start);
  await author.choose('Redo', 'Adventurer');
  await author.expectText(walled);
  await author.drag(at(2, 1), at(3, 1));
  await author.expectText('// mine\n....#. // start\n#####.\n@....>\n');

  await author.press('ArrowRight', 'k', 'ArrowRight', 'u', 'Shift+ArrowRight', 'ArrowUp', 'Delete');
  await author.expectText('// mine\n....#. // start\n###.#.\n@kuu.>\n');
  await expect(author.readout).toHaveText('Row 2, column 4: ground');
  await author.choose('Water', 'Fill');
  await author.drag(at(1, 1));
  await author.expectText('// mine\n~~~~#. // start\n###~#.\n@kuu.>\n');

  const picture = () => author.map.locator('canvas').evaluate((canvas) => canvas.toDataURL());
  await author.text.fill('#,#,#\n@,,>\n#,#,#');
  await author.text.press('Control+Home');
  await expect(author.readout).toHaveText('Row 1, column 1: wall');
  const before = await picture();
  await author.press('Delete', 'T', 'ArrowLeft');
  await expect(author.readout).toHaveText('Row 1, column 1: tree');
  expect(await picture()).not.toBe(before);
  await author.map.press('ArrowDown');
  await author.press('ArrowRight', 'u');
  await author.expectText('T,#,#\n@,u,>\n#,#,#');
});

test('areas are added, resized and removed, and every setting is set', async ({ page }) => {
  const author = await enter(page);
  await author.text.fill('// kept\n@.>\n');
  await author.choose('Add an area');
  await page.getByLabel('Rows').fill('129');
  await author.choose('Add');
  await expect(author.dialog).toContainText('from 1 to 128 rows');
  await page.getByLabel('Rows').fill('2');
  await author.choose('Add', /^Area 2/);
  await page.getByLabel('Name').fill('Cellar');
  await page.getByLabel('Columns').fill('4');
  await page.getByLabel('Look').selectOption('Mines');
  await author.expectAccessible();
  await author.choose('Apply');
  await author.expectText('// kept\n@.>\n\n[Cellar]\nlook: mines\n....\n....\n');
  await expect(author.button(/^Cellar/)).toBeFocused();
  await author.choose('Map');
  await author.button('Watch a solution').press('Tab');
  await expect(author.text).toBeFocused();
  await expect(author.button(/^Map/)).toHaveAttribute('aria-current', 'true');
  await author.choose('Cellar', /^Cellar/, 'Remove area', 'Settings');

  const words = { Title: 'A B', 'at the start': 'Go.', 'on winning': 'Yes!', 'on quitting': 'Bye', Seed: '007' };
  for (const [label, value] of Object.entries(words)) await author.dialog.getByLabel(label).fill(value);
  for (const [name, value] of Object.entries({ Moves: '8 ways', Waiting: 'Yes', Omens: 'Yes', Cheats: 'Yes' })) {
    await page.getByRole('group', { name }).getByRole('button', { name: value }).click();
  }
  await author.expectAccessible();
  await author.press('Escape');
  await author.expectText(
    '// kept\ntitle: A B\nintro: Go.\nwon: Yes!\nquit: Bye\nmoves: 8\nwait: yes\nomens: yes\ncheats: yes\nseed: 007\n@.>\n',
  );
  const [download] = await Promise.all([page.waitForEvent('download'), author.choose('Download')]);
  expect(download.suggestedFilename()).toBe('a-b.txt');
  await author.expectText(readFileSync(await download.path(), 'utf8'));
});

test('a quest starts from a built-in one, a paste or a file, broken or not', async ({ page }) => {
  const author = await enter(page);
  await author.choose('My quests', 'Built-in quest');
  await author.dialog.getByRole('combobox').selectOption('fountain');
  await author.choose('Copy');
  await author.expectText(readFileSync('assets/quests/fountain.txt', 'utf8'));

  await author.choose('My quests');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), author.choose('File')]);
  await chooser.setFiles('fixtures/same/utf16.txt');
  await expect(author.text).not.toHaveValue(/Fulfillment/);
  await expect(author.verdict).toContainText('can be won');
  await author.drop('picture.png', readFileSync('assets/public/icon.png'));
  await expect(author.banner).toContainText('not a plain text file');
  await author.drop('quest.txt', Buffer.from('@..>\r\n'));
  await author.expectText('@..>\n');

  await author.choose('My quests', 'Pasted text');
  await author.dialog.getByRole('textbox').fill('movs: 4\n[A]\n@X\n[B]\nX.>\n.?.');
  await author.choose('Open');
  await expect(page.locator('.text-underlay .error')).toHaveCount(2);
  await author.expectAccessible();
  await author.choose(/Line 6 Unknown piece/);
  await expect(author.map).toBeFocused();
  await expect(author.readout).toContainText('Row 2, column 2: no piece. Unknown piece "?"');
  await author.press('.', 'F2');
  await expect(author.dialog).toContainText('Did you mean "moves"?');
  await author.dialog.getByRole('button', { name: /Line 1/ }).click();
  await page.keyboard.type('// ');
  await expect(author.verdict).toContainText('par is 3 turns');
  await author.choose('My quests', 'Blank');
  await expect(author.verdict).toContainText('par is 8 turns');
});

test('the verdict follows the quest, and one key goes to play and back', async ({ page }) => {
  const author = await enter(page);
  const problems = page.getByRole('list', { name: 'Problems' });
  await author.text.fill('@dk>');
  await expect(author.verdict).toContainText('cannot be won: the key at row 1, column 3 is behind the door');
  await author.choose('Share');
  await expect(author.dialog).toContainText('cannot be won');
  await author.choose('Keep editing');
  await author.text.fill('.d@kd>');
  await expect(problems).toContainText('can leave the hero stuck for good');
  await author.text.fill('H....>\nN.....');
  await expect(problems).toContainText('A Nazgûl starts beside the hero');
  await expect(author.verdict).toContainText(/par is \d+ turns.* Best play wins [\d.]+%/);

  await author.text.fill('@u>');
  await author.choose('Watch a solution');
  await expect.poll(async () => (await author.snapshot())?.status).toBe('won');
  await author.choose('Back to editor');
  await author.text.focus();
  await author.press('F2', 'ArrowRight');
  expect((await author.snapshot()).grid).toEqual(['.@>']);
  await author.press('F2');
  await expect(author.text).toBeFocused();
  expect(await author.snapshot()).toBeNull();
  await author.press('Control+Enter', 'ArrowRight', 'ArrowRight');
  await expect(author.button('Back to editor')).toBeFocused();
  await author.press('Control+Enter');
  await author.expectText('@u>');
  await author.choose('Menu', 'Leave the editor');
  await expect(author.button('More')).toBeVisible();
});

test('a draft outlives its tab, and its title stays text in the list, the game and a link', async ({ context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const first = await enter(await context.newPage());
  await first.text.fill(`[${HOSTILE}]\n@..>`);
  await first.title.pressSequentially(HOSTILE);
  await first.page.close();

  const author = await enter(await context.newPage());
  const { page } = author;
  const expectNoImage = () => expect(page.locator('img')).toHaveCount(0);
  await author.expectText(`title: ${HOSTILE}\n\n[${HOSTILE}]\n@..>`);
  await author.choose('My quests', `Delete ${HOSTILE}`);
  await expect(author.dialog).toContainText(`Deleted: ${HOSTILE}`);
  await expectNoImage();
  await author.choose(`Undo deleting ${HOSTILE}`);
  await expect(author.dialog.getByRole('listitem')).toContainText([HOSTILE]);
  await expectNoImage();
  await author.expectAccessible();
  await author.choose(`Play ${HOSTILE}`);
  await expect(page.getByRole('heading', { name: HOSTILE })).toBeVisible();
  await expectNoImage();
  await author.press('ArrowRight', 'F2');
  await author.choose('My quests', `Play ${HOSTILE}`);
  await expect(author.message).toContainText('You are on turn 1');

  await author.press('F2');
  await expect(author.verdict).toContainText('can be won');
  await author.choose('Share');
  await expect(page.locator('#toast')).toHaveText('Link copied.');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto('about:blank');
  await author.open(link);
  await expect(page.getByRole('heading', { name: HOSTILE })).toBeVisible();
  expect((await author.snapshot()).grid).toEqual(['@..>']);
  await expectNoImage();
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 2 });

  test('one finger paints, and two move round the largest area', async ({ page, context }) => {
    const author = await enter(page);
    const device = await context.newCDPSession(page);
    const touch = async (...frames) => {
      for (const [index, touchPoints] of frames.entries()) {
        await device.send('Input.dispatchTouchEvent', { type: index ? 'touchMove' : 'touchStart', touchPoints });
      }
      await device.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    };
    const write = async (text) => {
      await author.choose('Text');
      await author.text.fill(text);
      await author.choose('Text');
    };
    await author.expectToFit();
    await author.expectAccessible();
    await write('H....\n....>');
    const at = await author.squares(2, 5);
    await author.button('Tree').tap();
    await touch([at(2, 1)], [at(2, 4)]);
    await author.expectText('H....\nTTTT>');

    const rows = Array.from({ length: 126 }, (_, row) => (row < 64 ? 'O' : '.').padStart(128, '.'));
    const vast = ['H'.padEnd(128, '.'), ...rows, '>'.padStart(128, '.')].join('\n');
    await write(vast);
    await expect(author.button(/128 × 128/)).toBeVisible();
    const { x, y } = at(1.5, 3);
    const fingers = (gap) => [-gap, gap].map((dx, id) => ({ x: x + dx, y, id }));
    await touch(fingers(15), fingers(60), fingers(150));
    await expect(author.button('Zoom out')).toBeEnabled();
    await author.expectText(vast);
    await touch([{ x, y }]);
    await expect(author.text).toHaveValue(/\n\.{60,68}T\./);

    await page.setViewportSize({ width: 640, height: 360 });
    await author.expectToFit();
  });
});
