import { expect } from '@open-wc/testing';
import { Answers, answersFor, redrawOf } from './answers.js';

function host() {
  const element = { redraws: 0, requestUpdate: () => element.redraws++ };
  return element;
}

/** Doubles a number, but not until it is let go. */
function held() {
  const state = { isFree: false, begun: [], ended: [] };
  const answers = new Answers(function* (number) {
    state.begun.push(number);
    while (!state.isFree) yield;
    state.ended.push(number);
    return 2 * number;
  });
  return { state, answers };
}

describe('answers', () => {
  it('lets the page run while work is under way, and then redraws once', async () => {
    const [{ state, answers }, element] = [held(), host()];
    expect(answers.ask(redrawOf(element), 4).isPending).to.equal(true);
    answers.ask(redrawOf(element), 4);
    setTimeout(() => (state.isFree = true));
    await answersFor(element);
    expect(answers.ask(redrawOf(element), 4)).to.include({ isPending: false, result: 8 });
    expect([element.redraws, state.begun]).to.eql([1, [4]]);
  });

  it('drops a question that its element has moved on from, unless another waits for it', async () => {
    const [{ state, answers }, one, other] = [held(), host(), host()];
    answers.ask(redrawOf(other), 2);
    for (const number of [1, 2, 3]) answers.ask(redrawOf(one), number);
    state.isFree = true;
    await Promise.all([one, other].map(answersFor));
    expect(state.ended.sort()).to.eql([2, 3]);
  });
});
