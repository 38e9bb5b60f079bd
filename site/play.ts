import { longFingerprint, placeOf } from '@deerstalker/elements/identity';
import { CATALOGUE, elementOf, readEmbed, scriptOf, type Embed } from './catalogue.js';
import { loadScript } from './load-script.js';
import { OWN_SERVER } from './own-server.js';

// Built as a classic script: a sandboxed frame has no origin, so it could not load a module.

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
  if (spanish) void loadScript('dist/languages/es.js');
  // A frame shows one game. A page of its own may be asked to open any.
  void loadScript(window === top ? `dist/${embed.entry.tag}.js` : scriptOf(embed));
  const element = elementOf(withSave(embed));
  const server = embed.entry.kind === 'game' && (embed.settings.server ?? OWN_SERVER);
  if (server) {
    element.setAttribute('server', server);
    void loadScript('dist/online.js');
  }
  main?.replaceChildren(element);
} else {
  const tags = CATALOGUE.map(({ tag }) => tag).join(', ');
  main?.replaceChildren(`The "element" in this address is not one of ours. It can be: ${tags}.`);
}
