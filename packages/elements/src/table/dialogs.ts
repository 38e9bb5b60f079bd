import { html, nothing } from 'lit';
import { button, copyable, sheet } from '../base/controls.js';
import type { Say } from '../i18n/language.js';
import { choiceField, rulesSummary } from '../base/menu.js';
import { describeFault } from './create-session.js';
import { PACE } from './pacer.js';
import type { BoardTypes, Scene } from './presenter.js';
import { startScreen, type KeptGame } from './start-screen.js';
import type { Table } from './game-controller.js';

/** Saves that were set aside, because another tab or another deal took their place. */
function keptGames(table: Table<BoardTypes>, say: Say<string>): KeptGame[] {
  return (table.slot?.aside() ?? []).map((text) => {
    let label: string;
    try {
      label = say('keptGame', { count: JSON.parse(text).record.moves.length });
    } catch {
      label = say('unreadable');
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

function gameCode(table: Table<BoardTypes>, say: Say<string>): unknown {
  try {
    const code = table.sitting ? table.code(table.sitting.match) : '';
    return html`<p>${say('codeNote')}</p>
      ${copyable(say('code'), code, say('copy'), say('copied'))}`;
  } catch (error) {
    return html`<p>${describeFault(error, say)}</p>`;
  }
}

export function renderDialog(table: Table<BoardTypes>, scene: Scene<BoardTypes>): unknown {
  const { dialog, presenter, sitting, plan } = table;
  const { say } = scene;
  const close = (): void => table.show();
  const closeButton = button('close', say('close'), close, true);
  const newGame = (primary: boolean): unknown =>
    button('new-game', say('newGame'), () => table.show({ kind: 'start' }), primary);

  switch (dialog?.kind) {
    case undefined:
      return nothing;
    case 'start': {
      const screen = startScreen({
        presenter,
        say,
        plan,
        kept: keptGames(table, say),
        change: (change) => table.update({ plan: { ...table.plan, fault: undefined, ...change } }),
        deal: () => table.startPlan('deal'),
        openCode: () => table.startPlan('code'),
        goBack: sitting && close,
      });
      return sheet(say('title'), screen, sitting && close);
    }
    case 'rules':
      return sheet(say('rules'), [rulesSummary(say('rulesText')), closeButton], close);
    case 'menu': {
      const settings = [PACE, ...presenter.settings].map((choice) =>
        choiceField(choice, say, table.setting(choice), (value) => {
          if (sitting) sitting.settings[choice.name] = value;
          table.save();
          table.update();
        }),
      );
      const showCode = button('code', say('code'), () => table.show({ kind: 'code' }));
      return sheet(say('menu'), [settings, showCode, newGame(false), closeButton], close);
    }
    case 'code':
      return sheet(say('code'), [gameCode(table, say), closeButton], close);
    case 'problem':
      return sheet(say('problem'), [
        html`<p role="alert" part="error">${dialog.message}</p>`,
        newGame(true),
        sitting && button('back', say('backToGame'), close),
      ]);
    case 'confirm':
      return sheet(
        say('sure'),
        html`<p>${dialog.warning}</p>
          <div class="row">
            ${button('back', say('back'), close)}
            ${button('confirm', say('confirm'), () => scene.play(dialog.move), true)}
          </div>`,
        close,
      );
  }
}
