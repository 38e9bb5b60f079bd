import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { games } from '../packages/core/src/index.js';
import { playSeed } from './conformance/seeded-game.js';

describe('a seed gives the same deal, bots’ moves and ending as in Node', () => {
  for (const { id, players } of games) {
    for (const count of [players.min, players.max]) {
      it(`${id}, for ${count}`, async () => {
        const asked = { id, players: count, seed: `Zoë’s ${count}` };
        expect(playSeed(asked)).to.eql(await executeServerCommand('play-in-node', asked));
      });
    }
  }
});
