/**
 * A press often puts a new control where the last one was. The second half of a double press, or
 * an Enter that is held down, must not work that one too.
 */
export function guardSinglePresses(root: EventTarget): void {
  let last: Element | null | undefined;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };
  const onClick = (event: MouseEvent): void => {
    // No pointer made this click.
    if (!event.detail) return;
    const control = (event.target as Element).closest('button, [role=button], .backdrop');
    if (event.detail === 2 && control !== last) drop(event);
    last = control;
  };
  const onKey = (event: KeyboardEvent): void => {
    if (event.repeat && event.key === 'Enter') drop(event);
  };
  root.addEventListener('click', onClick as EventListener, true);
  root.addEventListener('keydown', onKey as EventListener, true);
}
