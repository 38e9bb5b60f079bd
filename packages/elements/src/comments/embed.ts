import { DIAGRAM_STYLE, USUAL_STYLE } from '../base/height.js';
import { escapeMarkup, formatSnippet, type Snippet } from '../base/markup.js';

export const FORMS = ['html', 'wordpress', 'hugo'] as const;
export type Form = (typeof FORMS)[number];

/** Those that have a replay script. */
export const OWN_GAMES = ['clue', 'baker-street', 'dead-end', 'moriarty'];

const TAG = 'game-replay';

/** The shortcode that encloses comments. `game-replay` is written with no closing tag. */
export const COMMENTED_REPLAY = 'commented-replay';

/** Our scripts by their own names. One that a site has renamed or merged tells nothing of the others. */
const OWN_SCRIPT =
  /^(.*\/)(deerstalker|clue-board|baker-street-case|dead-end-drive|moriarty-web|[a-z-]+-replay)\.js([?#].*)?$/;

/** The folder that this script came from, where the others are. A module has none. */
export const SCRIPT_FOLDER: string | undefined = OWN_SCRIPT.exec(
  ((globalThis.document as Document | undefined)?.currentScript as HTMLScriptElement | null)?.src ??
    '',
)?.[1];

export interface ReplayEmbed extends Pick<Snippet, 'attributes' | 'text' | 'link'> {
  game: string;
}

const settingsOf = ({ attributes }: ReplayEmbed, escape: (text: string) => string): string =>
  Object.entries(attributes)
    .map(([name, value]) => ` ${name}="${escape(value)}"`)
    .join('');

const WRITERS: Record<Form, (embed: ReplayEmbed) => string> = {
  html({ game, ...embed }) {
    const { lang, compact } = embed.attributes;
    const names = [`${game}-replay`, ...(lang && lang !== 'en' ? [`languages/${lang}`] : [])];
    const scripts =
      SCRIPT_FOLDER && OWN_GAMES.includes(game)
        ? names.map((name) => `${SCRIPT_FOLDER}${name}.js`)
        : [];
    return formatSnippet({
      ...embed,
      tag: TAG,
      scripts,
      style: compact ? DIAGRAM_STYLE : USUAL_STYLE,
    });
  },
  wordpress(embed) {
    // WordPress ends a shortcode at a bracket, and takes a backslash in a value for an escape.
    const escape = (text: string): string =>
      escapeMarkup(text).replace(/[[\]\\]/g, (mark) => `&#${mark.charCodeAt(0)};`);
    const settings = settingsOf(embed, escape);
    if (!embed.text) return `[${TAG}${settings}]`;
    return `[${COMMENTED_REPLAY}${settings}]\n${escape(embed.text)}\n[/${COMMENTED_REPLAY}]`;
  },
  hugo(embed) {
    const settings = settingsOf(embed, (text) => text.replaceAll('"', '\\"'));
    if (!embed.text) return `{{< ${TAG}${settings} >}}`;
    // Hugo would run a shortcode inside the text.
    const text = embed.text.replace(/{(?={)/g, '{\u200b');
    return `{{< ${COMMENTED_REPLAY}${settings} >}}\n${text}\n{{< /${COMMENTED_REPLAY} >}}`;
  },
};

export function formatEmbed(form: Form, embed: ReplayEmbed): string {
  return WRITERS[form](embed);
}
