import { expect, fixture } from '@open-wc/testing';
import { bakerStreetWords } from '../games/baker-street/words.js';
import { ClueBoard } from '../games/clue/index.js';
import { commentWords } from '../comments/words.js';
import { deckWords } from '../clue-shared/deck-words.js';
import { notationWords } from '../clue-shared/error-words.js';
import { puzzleWords } from '../tools/puzzle/words.js';
import { replayWords } from '../tools/replay/words.js';
import { clueWords } from '../games/clue/words.js';
import { clueNotebookWords } from '../tools/notebook/words.js';
import { deadEndWords } from '../games/dead-end/words.js';
import { listOf, createTranslator } from '../i18n/language.js';
import { moriartyWords } from '../games/moriarty/words.js';
import { notebookWords } from '../clue-shared/notebook/words.js';
import { onlineWords } from '../online/words.js';
import { tableWords } from '../table/words.js';
import './es/index.js';
import { spanish } from './es/spanish.js';

const english = {
  table: tableWords,
  comments: commentWords,
  notebook: notebookWords,
  clue: clueWords,
  'clue-notebook': clueNotebookWords,
  'baker-street': bakerStreetWords,
  'dead-end': deadEndWords,
  moriarty: moriartyWords,
  deck: deckWords,
  notation: notationWords,
  puzzle: puzzleWords,
  replay: replayWords,
  online: onlineWords,
};

const formsOf = (phrase) => (typeof phrase === 'string' ? { other: phrase } : phrase);
const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort();

describe('Spanish', () => {
  it('has exactly the sections of English', () => {
    expect(spanish).to.have.all.keys('contractions', ...Object.keys(english));
  });

  for (const [section, words] of Object.entries(english)) {
    it(`has every phrase, form and placeholder of "${section}"`, () => {
      expect(spanish[section]).to.have.all.keys(words);
      for (const [key, phrase] of Object.entries(words)) {
        const [theirs, ours] = [formsOf(spanish[section][key]), formsOf(phrase)];
        expect(theirs, key).to.include.all.keys(ours);
        expect(placeholders(theirs.other), key).to.eql(placeholders(ours.other));
        expect(theirs.other.split('\n'), key).to.have.length(ours.other.split('\n').length);
      }
    });
  }

  it('joins an article to its preposition', () => {
    expect(
      createTranslator('es', { clue: clueWords })('takePassage', { room: 'el Estudio' }),
    ).to.equal('Pasadizo al Estudio');
  });
});

describe('an element’s language', () => {
  async function inPage(lang) {
    const page = await fixture(`<div lang="${lang}"><clue-board></clue-board></div>`);
    const board = page.firstElementChild;
    const start = async () => {
      await new Promise((resolve) => setTimeout(resolve));
      await board.updateComplete;
      return board.shadowRoot.querySelector('[data-action=start]').textContent.trim();
    };
    return { page, board, start };
  }

  it('follows an ancestor, as that changes, and falls back to English', async () => {
    const { page, start } = await inPage('es-MX');
    expect(await start()).to.equal('Jugar');
    page.lang = 'fi';
    expect(await start()).to.equal('Play');
  });

  it('can be registered by the page, even late, with English for what it leaves out', async () => {
    const { board, start } = await inPage('eo');
    expect(await start()).to.equal('Play');
    ClueBoard.registerLanguage('eo', { table: { play: 'Ludi' } });
    expect(await start()).to.equal('Ludi');
    expect(board.shadowRoot.textContent).to.contain('Choose the players');
  });
});

describe('an English list', () => {
  it('reads as Intl would write it', () => {
    for (const items of [[], ['A'], ['A', 'B'], ['A', 'B', 'C', 'D']]) {
      for (const type of ['conjunction', 'disjunction'] as const) {
        const expected = new Intl.ListFormat('en', { type }).format(items);
        expect(listOf('en', items, type === 'conjunction')).to.equal(expected);
      }
    }
  });
});
