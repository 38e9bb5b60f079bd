/** Browsers do not count taps as they count clicks, so a second tap is known by its time and place. */
const SECOND_TAP = { milliseconds: 600, pixels: 32 };

function isSoonAfter(first: MouseEvent, second: MouseEvent): boolean {
  const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return (
    second.timeStamp - first.timeStamp < SECOND_TAP.milliseconds && distance < SECOND_TAP.pixels
  );
}

/**
 * A press often puts a new control where the last one was. The second half of a double press, or
 * an Enter that is held down, must not work that one too. Inside `data-deliberate`, where a press
 * costs points or shows a secret, it does not work the same control twice either.
 */
export function guardSinglePresses(root: EventTarget): void {
  let last: { event: MouseEvent; control: Element | null } | undefined;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: PointerEvent): void => {
    // No pointer made this click.
    if (!event.detail) return;
    const control = (event.target as Element).closest('button, [role=button], .backdrop');
    const isNew = control !== last?.control;
    const isDeliberate = !!control?.closest('[data-deliberate]');
    const isDouble = event.detail === 2 && (isNew || isDeliberate);
    const isMouseAgain = event.pointerType === 'mouse' && !isNew;
    const isSecondTap = isDeliberate && !isMouseAgain && !!last && isSoonAfter(last.event, event);
    if (isDouble || isSecondTap) return drop(event);
    last = { event, control };
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') drop(event);
  };
  root.addEventListener('click', onClick as EventListener, true);
  root.addEventListener('keydown', onKey as EventListener, true);
}
