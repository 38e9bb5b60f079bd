import type { StoryObj } from '@storybook/web-components-vite';
import { html, render } from 'lit';
import type { Game } from '../packages/core/src/index.js';
import { drawStatechart } from './statechart.js';

export type Attributes = Record<string, string | undefined>;
export type Story = StoryObj<Attributes>;

export function element(tag: string, attributes: Attributes): HTMLElement {
  const made = document.createElement(tag);
  // A story opens on its own position, however often it is visited.
  made.toggleAttribute('no-save', !attributes.save);
  for (const [name, value] of Object.entries(attributes)) {
    if (value && name.startsWith('--')) made.style.setProperty(name, value);
    else if (value) made.setAttribute(name, value);
  }
  return made;
}

/** A story that opens on a position. The search for it waits until the story is shown. */
export function opensOn(tag: string, code: () => string, args: Attributes = {}): Story {
  let found: string | undefined;
  return {
    args,
    render: (given) => element(tag, { ...given, code: given.code ?? (found ??= code()) }),
  };
}

/** The game beside its machine, with the live state lit. */
export function withStatechart(tag: string, game: Game, args: Attributes): Story {
  return {
    args,
    render(given) {
      const chart = document.createElement('div');
      const light = ({ detail }: CustomEvent): void =>
        void render(drawStatechart(game.machine, detail.view.phase), chart);
      return html`<div
        style="display: flex; flex-wrap: wrap; gap: 16px; align-items: start"
        @game-start=${light}
        @game-move=${light}
      >
        <div style="flex: 1 1 360px">${element(tag, given)}</div>
        ${chart}
      </div>`;
    },
  };
}
