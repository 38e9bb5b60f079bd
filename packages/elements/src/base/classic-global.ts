// A plain script has no exports. The build adds this module to each one that plays a game.
import { registerBot } from './bot-registry.js';

const before = Reflect.get(globalThis, 'Deerstalker') as object | undefined;
Reflect.set(globalThis, 'Deerstalker', { ...before, registerBot });
