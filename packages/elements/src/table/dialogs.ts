import { html, nothing } from 'lit';
import { button, copyable, sheet } from '../base/controls.js';
import type { Translate } from '../i18n/language.js';
import { choiceField, rulesSummary } from '../base/menu.js';
import { describeFault } from './create-session.js';
import { PACE } from './pacer.js';
import type { BoardTypes, Scene } from './presenter.js';
import { startScreen, type KeptGame } from './start-screen.js';
import type { Table } from './game-controller.js';

/** Saves that were set aside, because another tab or another deal took their place. */
function keptGames(table: Table<BoardTypes>, t: Translate<string>): KeptGame[] {
  return (table.slot?.aside() ?? []).map((text) => {
    let label: string;
    try {
      label = t('keptGame', { count: JSON.parse(text).record.moves.length });
    } catch {
      label = t('unreadable');
    }
    return {
      label,
      resume() {
        // The game in progress is set aside in its turn, as it is not what the slot now carries on.
        table.resume(text);
      },
      remove() {
        table.slot?.discard(text);
        table.update();
      },
    };
  });
}

function gameCode(table: Table<BoardTypes>, t: Translate<string>): unknown {
  try {
    const code = table.sitting ? table.code(table.sitting.match) : '';
    return html`<p>${t('codeNote')}</p>
      ${copyable(t('code'), code, t('copy'), t('copied'))}`;
  } catch (error) {
    return html`<p>${describeFault(error, t)}</p>`;
  }
}

export function renderDialog(table: Table<BoardTypes>, scene: Scene<BoardTypes>): unknown {
  const { dialog, presenter, sitting, plan } = table;
  const { t } = scene;
  const close = (): void => table.show();
  const closeButton = button('close', t('close'), close, true);
  const newGame = (primary: boolean): unknown =>
    button('new-game', t('newGame'), () => table.show({ kind: 'start' }), primary);

  switch (dialog?.kind) {
    case undefined:
      return nothing;
    case 'start': {
      const screen = startScreen({
        presenter,
        t,
        plan,
        kept: keptGames(table, t),
        change: (change) => table.update({ plan: { ...table.plan, fault: undefined, ...change } }),
        deal: () => table.startPlan('deal'),
        openCode: () => table.startPlan('code'),
        goBack: sitting && close,
      });
      return sheet(t('title'), screen, sitting && close);
    }
    case 'rules':
      return sheet(t('rules'), [rulesSummary(t('rulesText')), closeButton], close);
    case 'menu': {
      const settings = [PACE, ...presenter.settings].map((choice) =>
        choiceField(choice, t, table.setting(choice), (value) => {
          if (sitting) sitting.settings[choice.name] = value;
          table.save();
          table.update();
        }),
      );
      const showCode = button('code', t('code'), () => table.show({ kind: 'code' }));
      return sheet(t('menu'), [settings, showCode, newGame(false), closeButton], close);
    }
    case 'code':
      return sheet(t('code'), [gameCode(table, t), closeButton], close);
    case 'problem':
      return sheet(t('problem'), [
        html`<p role="alert" part="error">${dialog.message}</p>`,
        newGame(true),
        sitting && button('back', t('backToGame'), close),
      ]);
    case 'confirm':
      return sheet(
        t('sure'),
        html`<p>${dialog.warning}</p>
          <div class="row">
            ${button('back', t('back'), close)}
            ${button('confirm', t('confirm'), () => scene.play(dialog.move), true)}
          </div>`,
        close,
      );
  }
}
