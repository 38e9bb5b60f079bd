import { test } from 'node:test';
import { checksFor } from 'deerstalker/testing';
import { lanternLane } from './rules.js';

const checks = checksFor(lanternLane, {
  // Moves each spy that the viewer cannot see to any house where it may be. The end shows them all.
  redeal: (state, { viewer, random, toMove }) => ({
    ...state,
    homes: state.homes.map((home, seat) => {
      const isHidden = toMove !== null && seat !== viewer && home >= 0 && state.maybe[seat].length;
      return isHidden ? random.pick(state.maybe[seat]) : home;
    }),
  }),
});

for (const { name, run } of checks) test(name, run);
