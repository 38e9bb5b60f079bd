import { CATALOGUE, elementOf, readEmbed } from './catalogue.js';

// Built as a classic script: a sandboxed frame has no origin, so it could not load a module.

function load(source: string): void {
  document.head.append(
    Object.assign(document.createElement('script'), { src: source, async: false }),
  );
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
  main?.replaceChildren(elementOf(embed));
} else {
  const tags = CATALOGUE.map(({ tag }) => tag).join(', ');
  main?.replaceChildren(`The "element" in this address is not one of ours. It can be: ${tags}.`);
}
