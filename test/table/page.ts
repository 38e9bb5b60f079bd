import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import axe from 'axe-core';
import type { LitElement } from 'lit';
import { Pacer } from '../../packages/core/src/session/pacer.js';

const EVENTS = [
  'game-start',
  'game-move',
  'game-over',
  'game-error',
  'puzzle-solved',
  'puzzle-statement',
  'puzzle-progress',
];

export const isFirefox = navigator.userAgent.includes('Firefox');

const mounted: Element[] = [];
afterEach(() => {
  for (const element of mounted.splice(0)) element.remove();
  localStorage.clear();
  sessionStorage.clear();
});

export async function until(condition: () => unknown, what = String(condition)) {
  for (const deadline = Date.now() + 60_000; !condition();) {
    if (Date.now() > deadline) throw new Error(`Never happened: ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 4));
  }
}

/** Puts an element in the page, with what a reader can do to it and see of it. */
export async function mount(tag: string, attributes: Record<string, string> = {}, content = '') {
  const element = document.createElement(tag) as LitElement;
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = content;
  return adopt(element);
}

/** Mounts a game whose bots never move, however slow the machine. `pauses` are those that it set. */
export async function mountPaused(tag: string, attributes: Record<string, string>) {
  const { run } = Pacer.prototype;
  const pauses: number[] = [];
  Pacer.prototype.run = async (delay) => void pauses.push(delay);
  const page = await mount(tag, attributes).finally(() => (Pacer.prototype.run = run));
  return { ...page, pauses };
}

export async function adopt(element: LitElement) {
  const events: CustomEvent[] = [];
  const holder = document.body.appendChild(document.createElement('main'));
  for (const type of EVENTS)
    holder.addEventListener(type, (event) => events.push(event as CustomEvent));
  mounted.push(holder);
  holder.append(element);
  await element.updateComplete;
  const root = element.shadowRoot!;
  const all = (selector: string) =>
    [...root.querySelectorAll<HTMLElement>(selector)].filter(
      (each) => !each.closest('[inert]') && each.checkVisibility({ visibilityProperty: true }),
    );
  const need = (selector: string) => {
    const [found] = all(selector);
    if (!found)
      throw new Error(`No ${selector} within reach, at: ${text('[role=dialog], .prompt')}`);
    return found;
  };
  const text = (selector: string) =>
    all(selector)
      .map((each) => each.textContent.replace(/\s+/g, ' ').trim())
      .join(' | ');

  return {
    element,
    root,
    all,
    need,
    text,
    details: (type: string) =>
      events.filter((event) => event.type === type).map((event) => event.detail),
    async press(selector: string) {
      need(selector).dispatchEvent(new MouseEvent('click', { bubbles: true, composed: true }));
      await element.updateComplete;
    },
    /** Reaches a control with Tab and the arrows alone, and presses Enter. */
    async pressByKeys(selector: string) {
      const goal = need(selector);
      const group = (each: Element | null) => each?.closest('[role=group], .cards');
      for (let keys = 0; root.activeElement !== goal; keys++) {
        if (keys > 150) throw new Error(`The keyboard cannot reach ${selector}`);
        const from = root.activeElement;
        const roving = from?.matches('[data-rove]') && group(from) === group(goal);
        const passed =
          from && from.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_PRECEDING;
        await sendKeys({
          press: roving ? (passed ? 'ArrowLeft' : 'ArrowRight') : passed ? 'Shift+Tab' : 'Tab',
        });
      }
      await sendKeys({ press: 'Enter' });
      await element.updateComplete;
      expect(root.activeElement, `focus after ${selector}`).to.not.equal(null);
    },
    async set(name: string, value: string) {
      element.setAttribute(name, value);
      await element.updateComplete;
    },
    /** Two presses in one place, as a mouse or a finger makes them. Each finds its own control. */
    async pressTwice(pointerType: 'mouse' | 'touch', first: string, second = first) {
      for (const [index, selector] of [first, second].entries()) {
        const detail = pointerType === 'mouse' ? index + 1 : 1;
        const init = { bubbles: true, composed: true, cancelable: true, detail, pointerType };
        need(selector).dispatchEvent(new PointerEvent('click', init));
        await element.updateComplete;
      }
    },
    async fill(selector: string, value: string) {
      const control = need(selector) as HTMLInputElement;
      control.value = value;
      for (const type of ['input', 'change'])
        control.dispatchEvent(new Event(type, { bubbles: true }));
      await element.updateComplete;
    },
    async expectAccessible() {
      for (const animation of root.getAnimations()) animation.finish();
      // The audit takes much of a run's time and reads the same markup, so one browser makes it.
      if (isFirefox) return;
      const runOnly = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
      const { violations } = await axe.run(element, { runOnly, resultTypes: ['violations'] });
      expect(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0]!.html} ${nodes[0]!.failureSummary}`),
      ).to.eql([]);
    },
  };
}

export type Page = Awaited<ReturnType<typeof adopt>>;

export function saveFromAnotherTab(key: string, text: string) {
  localStorage.setItem(key, text);
  dispatchEvent(new StorageEvent('storage', { key, newValue: text }));
}

export const people = (count: number) =>
  Array.from({ length: count }, (_, seat) => `Seat ${seat + 1}`).join();
export const bots = (count: number) => Array(count).fill('casual').join();
