import { FULL_TRACK, KINDS, VALUES, type Kind, type Lead } from './cards.js';
import { shortfall, trackValueOf } from './scoring.js';
import { characterInTurn, type BakerStreetState, type MoveReason, type Told } from './state.js';

function wantedIcons({ piles }: BakerStreetState): unknown[] {
  return KINDS.map((kind) => !piles[kind].confirmed && piles[kind].leads[0]?.icon);
}

export function reasonToInvestigate(
  { icons, values }: Told,
  lead: Lead,
  short: number,
): MoveReason {
  if (!icons.includes(lead.icon)) return 'toldOtherIcon';
  if (icons.length > 1) return values.length === 1 ? 'toldValue' : null;
  if (values.length === 1 && values[0] === short) return 'toldExact';
  return values.every((value) => value <= short) ? 'toldSafe' : 'toldIcon';
}

export function reasonToEliminate(state: BakerStreetState, { icons, values }: Told): MoveReason {
  const [value] = values;
  const known =
    values.length === 1 &&
    trackValueOf({ icon: 'clue', value: value as number }, characterInTurn(state));
  if (known && state.track + known === FULL_TRACK) return 'toldTwenty';
  const wanted = wantedIcons(state);
  if (!icons.some((icon) => wanted.includes(icon))) return 'toldUnwanted';
  return known ? 'toldValue' : null;
}

/** `pointed` is what is now known of the cards pointed out. */
export function reasonToAssist(state: BakerStreetState, pointed: readonly Told[]): MoveReason {
  if (pointed.some(({ icons, values }) => icons.length === 1 && values.length === 1))
    return 'namesCard';
  const wanted = wantedIcons(state);
  return pointed.some(({ icons }) => icons.length === 1 && wanted.includes(icons[0]))
    ? 'leadWantsIcon'
    : null;
}

export function reasonToPursue({ piles, eliminated }: BakerStreetState, kind: Kind): MoveReason {
  const { leads, cards } = piles[kind];
  const lead = leads[0] as Lead;
  const played = eliminated
    .map(({ card }) => card)
    .concat(...KINDS.map((each) => piles[each].cards));
  const left = VALUES.filter(
    (value) => !played.some((card) => card.icon === lead.icon && card.value === value),
  );
  return left.reduce((sum, value) => sum + value, 0) < shortfall(lead, cards) ? 'outOfReach' : null;
}
