import { readFileSync } from 'node:fs';
import { EditorPage } from './editor-page.ts';
import { expect, STILL, test } from './harness.ts';

test.use(STILL);

test('a map in other characters becomes a quest, and the editor gives tips on it', async ({ page }) => {
  const editor = new EditorPage(page);
  const drop = (name) => editor.dropFile(name, readFileSync(`fixtures/foreign/${name}`));
  await editor.open();
  await editor.enter();

  await test.step('the guesses are shown, and applied only when asked', async () => {
    await drop('x-walls-o-floor.csv');
    await expect(editor.dialog.getByLabel('X stands for')).toHaveValue('#');
    await editor.expectAccessible();
    await editor.press('Escape');
    await editor.expectText(/^XXXXXXX\n/);
    await editor.choose('Legend');
    const picture = () => editor.dialog.getByRole('img', { name: /The map/ }).evaluate((canvas) => canvas.toDataURL());
    const before = await picture();
    await editor.dialog.getByLabel('X stands for').selectOption('T');
    expect(await picture()).not.toBe(before);
    await editor.choose('Use these');
    await editor.expectText(/^legend: X=T O=\. A=@ B=>\nXXXXXXX\n/);
    await expect(editor.verdict).toContainText('par is 7 turns');
  });

  await test.step('a map with no start or goal gets them', async () => {
    await drop('moving-ai.map');
    await editor.choose('Use these');
    await expect(editor.verdict).toContainText('can be won');
    await editor.text.fill('....');
    await editor.choose('Add both a start and a goal');
    await editor.expectText('@..>');
  });

  await test.step('a piece that makes no difference is named', async () => {
    await editor.text.fill('@..>#W');
    await editor.choose(/Par is the same without this warg/);
    await expect(editor.cursorStatus).toContainText('Row 1, column 6: warg. Par is the same');
  });
});
