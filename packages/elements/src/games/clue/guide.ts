import { clue } from '@deerstalker/core/clue';
import { dealRecord } from '@deerstalker/core/engine';
import type { GuideScript } from '../../table/presenter.js';
import { mention, type ClueBoardTypes } from './scene.js';

/** The first round is already walked, as nobody can reach a room in it. */
export const guide: GuideScript<ClueBoardTypes> = {
  seats: [{}, { level: 'casual' }, { level: 'casual' }],
  record: {
    ...dealRecord(clue, { players: 3, seed: 'guide-14163' }),
    moves: [
      { x: 16, y: 5 },
      { x: 22, y: 7 },
      { x: 16, y: 21 },
    ].flatMap((to) => [{ type: 'roll' }, { type: 'move', to }, { type: 'endTurn' }] as const),
  },
  names: (scene) => ({
    mustard: scene.names[1],
    white: scene.names[2],
    ...Object.fromEntries(
      (
        [
          'scarlet',
          'rope',
          'lounge',
          'conservatory',
          'plum',
          'peacock',
          'wrench',
          'revolver',
        ] as const
      ).map((card) => [card, mention(scene, card)]),
    ),
  }),
  steps: [
    { say: 'guide.goal', look: '.envelope' },
    { say: 'guide.roll', move: { type: 'roll' }, look: '.hand' },
    { say: 'guide.enter', move: { type: 'move', to: 'lounge' } },
    {
      say: 'guide.suspect',
      move: { type: 'suggest', suspect: 'plum', weapon: 'wrench' },
      at: { '[data-card="wrench"]': 'guide.weapon', '[data-action="send-suggest"]': 'guide.ask' },
    },
    { move: { type: 'show', card: 'lounge' } },
    { say: 'guide.shown', move: { type: 'endTurn' } },

    { move: { type: 'roll' } },
    { move: { type: 'move', to: { x: 17, y: 7 } } },
    { move: { type: 'endTurn' } },
    { move: { type: 'roll' } },
    { move: { type: 'move', to: 'ballroom' } },
    { move: { type: 'suggest', suspect: 'plum', weapon: 'rope' } },
    { say: 'guide.show', move: { type: 'show', card: 'rope' } },
    { move: { type: 'endTurn' } },

    { say: 'guide.passage', move: { type: 'takePassage' } },
    {
      say: 'guide.ownRoom',
      move: { type: 'suggest', suspect: 'peacock', weapon: 'revolver' },
      at: {
        '[data-card="revolver"]': 'guide.newWeapon',
        '[data-action="send-suggest"]': 'guide.askAgain',
      },
    },
    { move: { type: 'pass' } },
    { move: { type: 'pass' } },
    { say: 'guide.nobody' },
    { say: 'guide.notes', aside: true, look: '.grid > :last-child' },
    { say: 'guide.wait', move: { type: 'endTurn' } },
    { say: 'guide.accuse' },
  ],
};
