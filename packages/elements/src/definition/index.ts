import type { Game, GameTypes } from '@deerstalker/core/engine';
import type { CSSResultGroup, PropertyDeclarations, PropertyValues } from 'lit';
import { define } from '../base/define.js';
import { reviewWith } from '../review/index.js';
import { GameElement } from '../table/game-element.js';
import type { BoardTypes } from '../table/presenter.js';
import { addReplay } from './add-replay.js';
import { checkDefinition } from './check-definition.js';
import { layoutOf } from './layout.js';
import { presenterOf, reviewKitOf } from './defaults.js';
import type { GameElementDefinition, GameScene, OnBoard } from './definition.js';

export { registerBot } from '../base/bot-registry.js';
export type { GameEvents } from '../table/events.js';
export type { GameElementDefinition, GameScene };

/** The class of a game's element. */
export interface GameElementClass<Types extends BoardTypes> extends Omit<
  typeof GameElement,
  'prototype'
> {
  new (): GameElement<Types>;
}

/**
 * Makes the element of a game: with seats, a start screen, the curtain, saves, codes, review and
 * online tables. `<game-replay>` can then show the game too.
 */
export function defineGameElement<Types extends GameTypes, Draft = unknown>(
  given: { game: Game<Types> } & Omit<
    GameElementDefinition<OnBoard<NoInfer<Types>, Draft>>,
    'game'
  >,
): GameElementClass<OnBoard<Types, Draft>> {
  checkDefinition(given);
  const definition = given as unknown as GameElementDefinition<BoardTypes>;
  const { tag, skin } = definition;
  const presenter = presenterOf(definition);
  const review = reviewWith(reviewKitOf(definition));
  const styles = [GameElement.styles, layoutOf(definition), definition.styles ?? []];
  const { options, settings, roles } = presenter;
  const attributes = [
    ...[...options, ...settings].map(({ name }) => name),
    roles?.name,
    skin?.attribute,
  ];

  class DefinedGame extends GameElement<BoardTypes> {
    static override styles: CSSResultGroup = styles;
    static override properties: PropertyDeclarations = Object.fromEntries(
      attributes.flatMap((name) => (name ? [[name, {}]] : [])),
    );

    constructor() {
      super(presenter, review);
    }

    protected override willUpdate(changed: PropertyValues): void {
      super.willUpdate(changed);
      if (skin && changed.has(skin.attribute)) this.setSkin(() => skin.of(this));
    }
  }

  addReplay(presenter, review, styles, skin?.of);
  if (tag) define(tag, DefinedGame);
  return DefinedGame as unknown as GameElementClass<OnBoard<Types, Draft>>;
}
