import { openDialog, reading } from '../../ui/kit/dialog.ts';
import { h } from '../../ui/kit/dom.ts';

const SECTIONS = {
  Pointer: {
    Paint: 'Choose a piece, then press or drag. Shift and a click draws a line from the last square.',
    Erase: 'Paint ground, or use the right button.',
    Pick: 'Alt and a click takes up the piece on a square.',
    Scroll: 'Two fingers, the wheel, or the Scroll tool.',
    Zoom: 'A pinch, or Ctrl and the wheel.',
  },
  Keyboard: {
    Cursor: 'On the map: the arrows, Home, End, Page Up and Page Down.',
    Paint: 'Space, or Shift with an arrow. A piece’s letter places that piece, and Delete erases.',
    Zoom: '+ and −',
    Undo: 'Ctrl+Z. With Shift, it redoes.',
    'Play-test': 'F2 or Ctrl+Enter, there and back.',
  },
};

export function openHelpDialog(): void {
  const sections = Object.entries(SECTIONS).flatMap(([heading, entries]) => [
    h('h3', {}, heading),
    h('dl', {}, ...Object.entries(entries).flatMap(([term, how]) => [h('dt', {}, term), h('dd', {}, how)])),
  ]);
  const lead = 'A quest needs a hero and a goal. Paint the map or type its text: each follows the other.';
  openDialog('Editor help', [reading('Editor help', h('p', {}, lead), ...sections)], 'wide');
}
