import { expect } from '@open-wc/testing';
import { parseSave } from './storage.js';

const notation = 'Players: Ann (me, 6), Bob (6), Cat (6)\n1. Bob has Rope.\n';

describe('a saved notebook', () => {
  it('opens with or without an origin', () => {
    for (const origin of [undefined, 'k3x9a']) {
      const saved = parseSave(JSON.stringify({ format: 1, origin, notation }));
      expect(saved.origin).to.equal(origin);
      expect(saved.notes.entries).to.eql([{ type: 'has', player: 'Bob', cards: ['rope'] }]);
    }
  });

  it('of a newer format is called newer, whatever its shape', () => {
    expect(() => parseSave('{"format":2,"notation":[]}')).to.throw('save.newer');
  });

  it('of any other shape is called damaged', () => {
    const shapes = [null, [], { notation }, { format: 0, notation }, { format: 1, notation: 7 }];
    for (const shape of [...shapes, { format: 1, origin: {}, notation }])
      expect(() => parseSave(JSON.stringify(shape))).to.throw('save.damaged');
    expect(() => parseSave('{"format":1,')).to.throw('save.damaged');
  });
});
