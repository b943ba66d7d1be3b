import { test } from 'vitest';
import { asIs } from '../../../sim/index.ts';
import { expectAlike, LeakyTank, Tank } from '../../../test/kits/specialised.ts';

test('fields of any sort are stored, and what is called as it is sees them as they stand', () => {
  expectAlike(() => {
    const tanks = [new Tank(), new LeakyTank()];
    const w = { share: 0.5, limit: undefined, mood: 'calm', isOn: false, tank: undefined, spare: null, list: [1, 2] };
    return {
      w,
      peek: asIs((tank) => JSON.stringify([w, tank]).length),
      run(n) {
        w.share += n / 4;
        w.limit = n > 2 ? n : undefined;
        w.mood = n & 1 ? 'calm' : 'very cross';
        w.isOn = !w.isOn;
        w.tank = n > 4 ? undefined : tanks[n & 1];
        w.spare = n === 2 ? null : tanks[1];
        w.list[n & 1] += 100;
        w[n & 2 ? 'share' : 'limit'] = 3 * n;
        return this.peek(w.tank) + (w.spare?.fill(n) ?? 0);
      },
    };
  });
});

test('a value at hand is not used once a store, a call or a loop may have changed it', () => {
  expectAlike(() => ({
    tanks: [new Tank(), new Tank()],
    list: [1, 2, 3, 4],
    spill(n) {
      while (n-- > 0) this.tanks[0].level++;
    },
    run(n) {
      const [first] = this.tanks;
      let trail = first.level + this.list[2];
      this.tanks[n & 1].level += 3;
      this.list[n & 3]++;
      trail += first.level * this.list[2];
      this.spill(n);
      trail += first.level;
      for (let i = 0; i < n; i++) trail += first.level++;
      if (n > 1) first.level = 2;
      return trail + first.level;
    },
  }));
});
