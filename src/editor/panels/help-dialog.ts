import { openDialog, reading } from '../../ui/kit/dialog.ts';
import { h } from '../../ui/kit/dom.ts';

const SECTIONS = {
  Pointer: {
    Paint: 'Choose a piece, then press or drag. Shift and a click draws a line from the last square.',
    Erase: 'Paint ground, or use the right button.',
    Pick: 'Alt and a click takes up the piece on a square.',
    Rectangles: 'Choose Box for an outline or Block for a filled one, then drag from corner to corner.',
    Select: 'Choose Select and drag. Drag the selection to move it. The buttons cut, copy, paste, flip and clear.',
    Passages: 'Choose Link, then press two passages, in any areas. They now lead to each other.',
    Resize: 'Press the area’s tab. It can grow or be cropped on any side.',
    Scroll: 'Two fingers, the wheel, or the Scroll tool.',
    Zoom: 'A pinch, or Ctrl and the wheel.',
  },
  Keyboard: {
    Cursor: 'On the map: the arrows, Home, End, Page Up and Page Down.',
    Paint: 'Space, or Shift with an arrow. A piece’s letter places that piece, and Delete erases.',
    Tools: 's for Select, r for Box, a for Block and l for Link. The same key goes back to painting.',
    Drag: 'With Select, Box or Block: Space, the arrows, then Space again. Escape cancels.',
    Select: 'With Select, Shift and the arrows. Ctrl+A selects the whole area, and Escape nothing.',
    Selection: 'Ctrl or Alt with an arrow moves it. x and y flip it, and Delete clears it.',
    Clipboard: 'Ctrl+X cuts and Ctrl+C copies. Ctrl+V pastes at the cursor, in any area or quest.',
    Passages: 'With Link, Space on one passage and then on the other.',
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
