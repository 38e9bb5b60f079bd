// Path data on the cameo's 96 by 96 grid. Plain strings, so that unused parts leave the bundle.

export const MOUTH = 'M44 59q4 2 8 0';
export const LIPS = 'M44 59q2-2 4-1 2-1 4 1-4 4-8 0z';

export const LONG_HAIR =
  'M48 17C24 15 23 38 23 48c-9 8-1 12-3 18 0 10 14 9 28 9s28 1 28-9c-2-6 6-10-3-18 0-10-1-33-25-31z';
export const SWEPT_FRINGE =
  'M29 48C22 12 74 10 67 48q-2-12-12-18-8 10-22 10zM55 30q-4-7-14-4M34 35q9 0 14-5';
export const PARTED_HAIR = 'M30 46C24 14 72 14 66 46q-4-11-18-15-14 4-18 15z';
export const SLICK_HAIR = 'M31 46l-2-14h38l-2 14-4-12H35z';
export const WILD_HAIR =
  'M33 54l-12-3 4-4-10-6 8-2-7-11 10 2-2-11 11 4q13-9 26 0l11-4-2 11 10-2-7 11 8 2-10 6 4 4-12 3z';
export const FORELOCK = 'M38 26q0-12 13-14l-2 6 10-3q1 13-21 11z';
export const CURLS =
  'M32 48c-9 1-10-8-6-11-3-10 8-13 22-13s25 3 22 13c4 3 3 12-6 11q0-10-8-14-8 3-16 0-8 4-8 14z';

export const HANDLEBAR = 'M48 55c-8-4-11 5-20-2 1 11 15 11 20 6 5 5 19 5 20-6-9 7-12-2-20 2z';
export const PENCIL_MOUSTACHE = 'M48 55q-5-1-8 3h16q-3-4-8-3z';
export const SIDEBURNS = 'M31 40q0 12 3 16l5-3q-5-4-5-13zM65 40q0 12-3 16l-5-3q5-4 5-13z';
export const POINTED_BEARD = 'M38 60q3-7 10-4 7-3 10 4-2 10-10 17-8-7-10-17zM45 61h6';

export const MONOCLE = 'M49 46a6 6 0 1 0 12 0 6 6 0 1 0-12 0';
export const MONOCLE_CHAIN = 'M61 47q10 18 3 29';
export const SPECTACLES =
  'M34 46a6 6 0 1 0 12 0 6 6 0 1 0-12 0M46 45h4M50 46a6 6 0 1 0 12 0 6 6 0 1 0-12 0';

export const PITH_HELMET = 'M45 11q3-5 6 0 17 2 17 20l9 11q-29-11-58 0l9-11q0-18 17-20z';
export const HELMET_BAND = 'M28 31l1-5q19-6 38 0l1 5q-20-6-40 0z';
export const TOP_HAT = 'M32 31l-2-18q18-6 36 0l-2 18 10-2c0 11-52 11-52 0z';
export const HAT_BAND = 'M32 30l-1-6q17 4 34 0l-1 6q-16 4-32 0z';
export const MOB_CAP = 'M28 33C16 6 80 6 68 33z';
export const CAP_FRILL =
  'M27 41q-8-4-1-9-1-8 7-7 3-7 10-4 5-4 10 0 7-3 10 4 8-1 7 7 7 5-1 9-5-13-21-13T27 41z';
export const PICTURE_HAT = 'M13 41q4-9 16-13c-4-16 26-20 31-7q14-2 21 4-9 7-32 9T13 41z';
export const PLUME = 'M38 28C40 10 62 3 72 15 66 28 52 21 38 28z';
export const PLUME_EYE = 'M57 17q3-6 9-2-3 6-9 2z';
export const ROSE = 'M62 24q4-7 9-1 7 2 3 8-1 7-8 4-8-2-4-11zM66 27q5-2 4 3-3 3-5 0';

export const NECKLINE = 'M30 73l11-3h14l11 3q-4 13-18 15-14-2-18-15z';
export const NECKLACE = 'M41 70q7 6 14 0v3l-5 3 2 3-4 4-4-4 2-3-5-3z';
export const SHIRT_FRONT = 'M39 66h18l1 6-10 20-10-20z';
export const LAPELS = 'M38 71l-6 8 5 2-2 3 10 8M58 71l6 8-5 2 2 3-10 8';
export const BOW_TIE = 'M48 79l-10-5v10l20-10v10z';
export const CRAVAT = 'M44 71h8l-2 4 3 6-5 10-5-10 3-6z';
export const STAND_COLLAR = 'M38 66h20v8q-10 5-20 0zM48 68v24';
export const EPAULETTES = 'M18 79l14-7 3 5-12 8zM78 79l-14-7-3 5 12 8z';
export const ROUND_COLLAR = 'M48 73l-9-5c-12 10 5 17 9 5 4 12 21 5 9-5z';
export const APRON = 'M27 74l6-1 5 13h20l5-13 6 1-4 15q-17 8-34 0z';
export const FUR_STOLE =
  'M48 90q-9 2-12-4-9 2-10-4-7-7 3-10 2-7 10-5 1 13 9 23 8-10 9-23 8-2 10 5 10 3 3 10-1 6-10 4-3 6-12 4z';

export const BOWLER = 'M30 32C27 5 69 5 66 32l7-1c0 9-50 9-50 0z';
export const DEERSTALKER =
  'M29 33C27 5 69 5 67 33l10 7q-29-11-58 0zM48 12v22M38 15l-3 19M58 15l3 19M31 24h34M48 12l-6-5v6zl6-5v6z';
export const POLICE_HELMET = 'M45 8q3-6 6 0 15 6 16 25l5 6q-24-6-48 0l5-6q1-19 16-25z';
export const HELMET_STAR = 'M48 16l2 5 5 2-5 2-2 5-2-5-5-2 5-2z';
export const FLAT_CAP = 'M28 36C16 14 70 8 70 30l6 8q-26-9-48-2zM32 31q18-6 37-1';
export const BUN = 'M38 24c-5-19 25-19 20 0z';
export const FRINGE_OF_HAIR = 'M31 48q-4-12 2-18l2 16zM65 48q4-12-2-18l-2 16z';
export const WALRUS = 'M48 53q-10 0-12 9 8-1 12-4 4 3 12 4-2-9-12-9z';
export const FULL_BEARD = 'M31 46q2 10 9 9 8-4 16 0 7 1 9-9 3 30-17 32-20-2-17-32zM44 61h8';
export const PIPE = 'M51 59q6 0 7 8 2 4 5 1v-6h9c2 16-15 16-17 6q-1-6-4-7z';
export const SCARF = 'M37 67q11 7 22 0l2 6-6 3 3 13h-8l-1-12q-9 0-14-4z';
