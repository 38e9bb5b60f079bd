import type { Card } from '@deerstalker/core/clue';
import { cameo, type Part } from '../../../base/art/cameo.js';
import {
  BRASS,
  icon,
  INK,
  line,
  place,
  shape,
  wash,
  type Drawing,
} from '../../../base/art/engraving.js';
import { cardArt } from '../../../clue-shared/art/card-art.js';
import { petArt } from '../../../clue-shared/art/pets.js';
import { OBJECTS } from '../../../games/moriarty/art/objects.js';
import { CAST } from './cast.js';
import { PLACES } from './places.js';
import { THINGS } from './things.js';

const FRAME = 'M5 91V30Q5 5 30 5h36q25 0 25 25v61z';
const SKY = '#cfe0e4';

const draw = (parts: readonly Part[]): Drawing[] =>
  parts.map(([path, colour]) => shape(path, colour));

/** A place stands in an arch, as the rooms of the mansion do. */
const framed = (parts: readonly Part[]): Drawing =>
  icon(
    wash(FRAME, SKY),
    place('translate(10.5 16) scale(.78)', draw(parts)),
    line(FRAME, INK, 5),
    line(FRAME, BRASS, 3),
  );

const { park, chapel, station, opera, docks, bank, hotel, club, museum, dagger } = OBJECTS;
const places: Record<string, Part[]> = {
  ...PLACES,
  ...{ garden: park, engine: station, wings: opera, chapel, docks, bank, hotel, club },
};
const things: Record<string, Part[]> = { ...THINGS, vase: museum, dagger };

const PETS: Record<string, string> = {
  ...{ marmalade: 'cat', bosun: 'dog', clover: 'rabbit', echo: 'parrot' },
  ...{ sock: 'sock', ball: 'ball', key: 'key', biscuit: 'biscuit', hat: 'hat', spoon: 'spoon' },
};
const ROOMS: Record<string, Card> = { galley: 'kitchen', diner: 'dining-room' };

/** Takes a card of any story. Those that are not listed here are Clue's own. */
export function storyArt(card: string): Drawing {
  if (CAST[card]) return cameo(CAST[card]);
  if (things[card]) return icon(draw(things[card]));
  if (places[card]) return framed(places[card]);
  return PETS[card] ? petArt(PETS[card]) : cardArt(ROOMS[card] ?? (card as Card));
}
