import { expect, Player } from './harness.ts';

/** The editor in a page, as an author sees it. */
export class EditorPage extends Player {
  constructor(page) {
    super(page);
    this.map = page.getByRole('application', { name: 'Map' });
    this.text = page.getByLabel('Quest text');
    this.title = page.getByRole('textbox', { name: 'Title' });
    this.verdict = page.getByRole('status', { name: 'Verdict' });
    this.cursorStatus = this.map.getByRole('status');
  }

  /** From the Title. */
  async enter() {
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

  /** Jumps from point to point, with no mouse events on the way. */
  async drag(first, ...rest) {
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  async dropFile(name, bytes) {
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

  /** Every control is on the screen, and large enough for a finger. */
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

export async function openEditor(page) {
  const editor = new EditorPage(page);
  await editor.open();
  await editor.enter();
  return editor;
}
