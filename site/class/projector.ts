// The screen for the whole class. It shows no name.
import { commonestMistake, pupilResultOf, spacedClassCode } from '@deerstalker/core/classroom';
import { qrCode } from '@deerstalker/elements/qr';
import { deckNamed, inSlices } from '@deerstalker/elements/worksheet';
import { html, nothing, render, type TemplateResult } from 'lit';
import { classLink } from '../classroom/links.js';
import { puzzleView } from '../classroom/puzzle-view.js';
import { keptClass } from '../classroom/teacher-storage.js';
import { describeError } from '../form-error.js';
import { fault, SITE } from '../page.js';
import { makeExample, topicName, TOPICS, type Example } from './examples.js';
import { LiveClass } from './live-class.js';
import { t } from './words.js';

function joinScreen(live: LiveClass): TemplateResult {
  const results = [...live.pupils.values()].map(pupilResultOf);
  // In order of progress, so that a place in the row gives nobody away.
  const shares = results
    .map(({ outcomes, planned }) => outcomes.length / planned)
    .sort((a, b) => b - a);
  const finished = shares.filter((share) => share >= 1).length;
  return html`<div class="joining">
    <div>
      <p>${t('goTo')}</p>
      <p class="address">${SITE.replace(/^https?:\/\/|\/$/g, '')}</p>
      <p>${t('andType')}</p>
      <p class="digits" id="class-code">${spacedClassCode(live.code)}</p>
    </div>
    ${qrCode(classLink(live.code), t('pupilsLink'))}
    <div class="progress">
      <p role="status">
        ${t('joined', { count: results.length, finished })}
        ${live.settings?.isLocked ? t('isLocked') : nothing}
      </p>
      <p aria-hidden="true">${shares.map((share) => html`<progress value=${share}></progress>`)}</p>
    </div>
  </div>`;
}

/** `show` is `join`, a level, a skill or a mistake. The deck is the class's, or `deck`. */
export function openProjector(fields: URLSearchParams): void {
  const code = fields.get('class');
  const token = code && keptClass(code)?.token;
  const live = code && token ? new LiveClass(code, token, follow) : undefined;
  const known: string[] = [...(live ? ['join'] : []), ...Object.values(TOPICS).flat()];
  let topic = known.find((each) => each === fields.get('show')) ?? (known[0] as string);
  let example: Example | undefined;
  let stage = 0;
  let problem: string | undefined;
  let dealing: object | undefined;

  function goTo(wanted: number): void {
    stage = wanted;
    example?.stages[stage]?.show();
    draw();
  }

  async function deal(wanted: string): Promise<void> {
    const mine = (dealing = {});
    [topic, example, problem] = [wanted, undefined, undefined];
    draw();
    try {
      const deck = live?.settings?.deck ?? deckNamed(fields.get('deck') ?? 'classic');
      const made = topic === 'join' ? undefined : await inSlices(makeExample(deck, topic));
      if (dealing === mine) example = made;
    } catch (error) {
      problem = describeError(error);
    }
    goTo(0);
  }

  /** A class's deck comes with its first news. */
  function follow(): void {
    if (!dealing && live?.settings) void deal(topic);
    else draw();
  }

  function menu(): TemplateResult {
    const common = live && commonestMistake([...live.pupils.values()].map(pupilResultOf));
    const option = (id: string, name: string): TemplateResult =>
      html`<option value=${id} ?selected=${id === topic}>
        ${name}${id === common?.mistake ? ` (${t('commonest')})` : ''}
      </option>`;
    const groups = Object.entries(TOPICS).map(
      ([group, ids]) =>
        html`<optgroup label=${t(group as keyof typeof TOPICS)}>
          ${ids.map((id) => option(id, topicName(id)))}
        </optgroup>`,
    );
    return html`<select
      name="topic"
      aria-label=${t('topic')}
      @change=${({ target }: Event) => deal((target as HTMLSelectElement).value)}
    >
      ${live ? option('join', t('joinScreen')) : nothing}${groups}
    </select>`;
  }

  function draw(): void {
    const isLast = stage + 1 === example?.stages.length;
    const onward = isLast ? undefined : { label: t('next'), go: () => goTo(stage + 1) };
    const hasPictures = !!live?.settings?.hasPictures;
    const puzzle =
      example &&
      puzzleView({
        attempt: example.attempt,
        role: 'onlooker',
        isProjected: true,
        title: example.stages[stage]?.ask,
        hasPictures,
        onward,
      });
    const refusal = code && !live ? t('needPrivate') : (live?.ended ?? live?.trouble)?.message;
    render(
      html`<header class="actions">
          <h1 class="unseen">${t('projector')}</h1>
          ${menu()}
          ${
            topic === 'join'
              ? nothing
              : html`<button class="quiet" name="another" @click=${() => deal(topic)}>
                    ${t('another')}
                  </button>
                  <span class="small">${t('nobodyHas')}</span>`
          }
        </header>
        <main>
          ${fault(problem ?? refusal)}${topic === 'join' && live?.settings ? joinScreen(live) : puzzle}
        </main>`,
      document.body,
    );
  }

  document.title = `Deerstalker: ${t('projector')}`;
  document.body.className = 'projector';
  if (live) draw();
  else void deal(topic);
}
