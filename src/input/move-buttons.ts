// The buttons that make a move. Far from danger they act at once and repeat. Near it a held button would not repeat
// anyway, so there a finger's hold tries the move, lifting makes it, and sliding off cancels it.
import type { Move } from '../engine/actions.ts';
import { FingerHold, TREMOR_PX } from './finger-hold.ts';
import { followPointer, repeatWhileHeld } from './pointer.ts';
import type { Repeater } from './repeater.ts';

export interface MoveButton {
  readonly move: Move;
  readonly element: HTMLElement;
}

/** The mouse tries the move that it is over. A click ends that, until the mouse stirs again. */
function previewOnHover({ move, element }: MoveButton, { target }: Repeater): void {
  let shown = false;
  element.addEventListener('pointermove', ({ pointerType, buttons }) => {
    if (pointerType !== 'mouse' || buttons || shown || !target.mayPreview()) return;
    shown = true;
    target.preview(move);
  });
  for (const type of ['pointerleave', 'pointerdown']) {
    element.addEventListener(type, () => {
      if (shown) target.preview(null);
      shown = false;
    });
  }
}

export function listenToMoveButtons(buttons: readonly MoveButton[], repeater: Repeater): void {
  const { target } = repeater;
  const moveUnder = ({ clientX, clientY }: PointerEvent): Move | null => {
    const under = document.elementFromPoint(clientX, clientY);
    return buttons.find(({ element }) => element.contains(under))?.move ?? null;
  };

  function tryFirst(move: Move, down: PointerEvent): boolean {
    if (down.pointerType === 'mouse' || !target.isRisky(move)) return false;
    repeater.stop();
    const hold = new FingerHold<Move>((over) => target.preview(over));
    hold.begin(move);
    followPointer(down, {
      move: (event) => {
        const stayed = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < TREMOR_PX;
        hold.moveTo(stayed ? move : moveUnder(event));
      },
      end: (cancelled) => {
        const { slidOff } = hold;
        hold.end();
        if (!cancelled && !slidOff && target.mayPreview()) repeater.press(move);
      },
    });
    return true;
  }

  for (const button of buttons) {
    previewOnHover(button, repeater);
    repeatWhileHeld(button.element, button.move, repeater, (down) => tryFirst(button.move, down));
  }
}
