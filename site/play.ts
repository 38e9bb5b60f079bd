import { longFingerprint, placeOf } from '@deerstalker/elements/identity';
import { CATALOGUE, elementOf, readEmbed, type Embed } from './catalogue.js';
import { OWN_SERVER } from './own-server.js';

// Built as a classic script: a sandboxed frame has no origin, so it could not load a module.

function load(source: string): void {
  document.head.append(
    Object.assign(document.createElement('script'), { src: source, async: false }),
  );
}

/** These change how a game looks, and not which game it is. */
const LOOKS = ['lang', 'theme', 'pace', 'notes'];

function canStore(): boolean {
  try {
    return !!localStorage;
  } catch {
    return false;
  }
}

/** Each address has a save of its own, and so has each frame of a page, unless the address names one. */
function withSave({ entry, settings }: Embed): Embed {
  const saves = entry.attributes.some(({ name }) => name === 'save');
  // With `progress` the work is kept elsewhere. In a sandboxed frame, nobody asked for a warning.
  if (!saves || 'progress' in settings || 'no-save' in settings || !canStore())
    return { entry, settings };
  const asked = Object.entries(settings).filter(([name]) => !LOOKS.includes(name));
  const place = JSON.stringify([location.pathname, asked.sort(), placeOf(window)]);
  return { entry, settings: { save: `play-${longFingerprint(place)}`, ...settings } };
}

const main = document.querySelector('main');
const embed = readEmbed(new URLSearchParams(location.search));

if (embed) {
  const { lang = navigator.language, theme } = embed.settings;
  const spanish = /^es\b/i.test(lang);
  document.title = `${embed.entry.title}: Deerstalker`;
  document.documentElement.lang = spanish ? 'es' : 'en';
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
  if (spanish) load('dist/languages/es.js');
  load(`dist/${embed.entry.tag}.js`);
  const element = elementOf(withSave(embed));
  const server = embed.entry.kind === 'game' && (embed.settings.server ?? OWN_SERVER);
  if (server) {
    element.setAttribute('server', server);
    load('dist/online.js');
  }
  main?.replaceChildren(element);
} else {
  const tags = CATALOGUE.map(({ tag }) => tag).join(', ');
  main?.replaceChildren(`The "element" in this address is not one of ours. It can be: ${tags}.`);
}
