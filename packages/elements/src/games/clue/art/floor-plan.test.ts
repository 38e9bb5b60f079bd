import { ROOMS, roomAt } from '@deerstalker/core/clue';
import { expect } from '@open-wc/testing';
import { ROOM_LAYOUT, SQUARE, roomOutline } from './floor-plan.js';

for (const room of ROOMS) {
  describe(`the ${room}`, () => {
    const { label, pawns, weapons } = ROOM_LAYOUT[room];

    it('holds its label, six pawns and six weapons', () => {
      const rooms = [label, ...pawns, ...weapons].map(([x, y]) =>
        roomAt(Math.floor(x / SQUARE), Math.floor(y / SQUARE)),
      );
      expect(rooms).to.eql(Array(13).fill(room));
    });

    it('has an outline that encloses as many squares as the map gives it', () => {
      const corners = [...roomOutline(room).matchAll(/(\d+) (\d+)/g)].map(([, x, y]) => [
        Number(x),
        Number(y),
      ]);
      const area = corners.reduce(
        (sum, [x, y], index) => sum + x! * (corners[(index + 1) % corners.length]![1]! - y!),
        0,
      );
      const squares = Array.from({ length: 24 * 25 }, (_, index) =>
        roomAt(index % 24, Math.floor(index / 24)),
      );
      expect(area / SQUARE ** 2).to.equal(squares.filter((found) => found === room).length);
    });
  });
}
