// The second half of a double tap lands on whatever the first half put under the finger. This keeps it from acting.

/** Longer than a double tap, and shorter than it takes to read a question. */
const DOUBLE_TAP_MS = 400;

/** Timed by an animation, which begins with the next frame: a tap that waited for a busy page is still covered. */
function afterDoubleTap(element: Element, then: () => void): Animation {
  const timer = element.animate(null, DOUBLE_TAP_MS);
  timer.onfinish = then;
  return timer;
}

const timers = new WeakMap<Element, Animation>();

/** Makes a dialog deaf to the pointer for the length of a double tap. */
export function holdTaps(dialog: HTMLDialogElement): void {
  timers.get(dialog)?.cancel();
  dialog.toggleAttribute('data-holding', true);
  timers.set(dialog, afterDoubleTap(dialog, () => dialog.removeAttribute('data-holding')));
}

export const isHolding = (dialog: Element): boolean => dialog.hasAttribute('data-holding');

function coverSpot({ clientX, clientY }: MouseEvent): void {
  const cover = document.createElement('div');
  cover.className = 'tap-cover';
  cover.style.left = `${clientX}px`;
  cover.style.top = `${clientY}px`;
  // Or the press would take the focus from where the first tap sent it.
  cover.onmousedown = (event) => event.preventDefault();
  document.body.append(cover);
  afterDoubleTap(cover, () => cover.remove());
}

/** Guards every button, link and dialog. A control that is meant to be tapped in a run has `data-repeats`. */
export function ignoreSecondTaps(): void {
  const guard = (event: MouseEvent): void => {
    const control = event.target instanceof Element ? event.target.closest('button, a[href], dialog') : null;
    const byKeyboard = event.detail === 0;
    if (!control || byKeyboard || control.matches('[data-repeats="true"], [data-holding]')) return;
    if (control instanceof HTMLDialogElement && control !== event.target) return;
    coverSpot(event);
    // An open dialog lies above the cover.
    const dialog = control.closest('dialog');
    if (dialog && dialog !== control) holdTaps(dialog);
  };
  document.addEventListener('click', guard, { capture: true });
}
