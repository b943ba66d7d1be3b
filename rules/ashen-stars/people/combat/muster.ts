import * as z from 'zod';
import { inWords, LIMITS } from '../../../../sim/index.ts';
import type { Desk, Path } from '../../../shared/game.ts';
import { GUNS, WEAPONS } from './armoury.ts';
import type { Member } from './keys.ts';
import { NPCS } from './npcs.ts';
import type { Profile } from './plan.ts';
import type { CombatRules } from './rules.ts';
import { GEAR, type Gear, IDLE_GEAR, SPECIALS, STATS, type Stats } from './stats.ts';

const FIGHTER = z.object({ ...STATS, ...SPECIALS });
const MOST_FORMS = 10;

/** Turns members, as written, into profiles. */
export class Muster {
  constructor(
    private readonly rules: CombatRules,
    private readonly desk: Desk,
  ) {}

  formsOf(member: Partial<Member>, path: Path): Profile[] {
    const forms = [this.profile(member)];
    for (let next = forms[0].stats.becomes; next; next = forms[forms.length - 1].stats.becomes) {
      if (forms.length === MOST_FORMS) {
        this.desk.problem(
          path,
          `a fighter may have at most ${MOST_FORMS} forms; does \`becomes\` go round in a circle?`,
        );
        break;
      }
      forms.push(this.profile({ npc: next }));
    }
    if (forms.slice(1).some(({ effects }) => effects.length > 0)) {
      this.desk.problem(path, 'only the first form of a fighter may have effects, and they hold for all its forms');
    }
    return forms;
  }

  private profile({ npc, ...member }: Partial<Member>): Profile {
    const { rules, desk } = this;
    const written = Object.fromEntries(Object.entries(member).filter(([, value]) => value !== undefined));
    const block = npc === undefined ? undefined : desk.entry(NPCS, npc);
    const hasTypical = block && rules.npc_gear === 'all';
    const stats = FIGHTER.parse({
      minor: false,
      ...block,
      ...(hasTypical && { grenades: Math.min(LIMITS.stat, block.grenades + block.typical_grenades) }),
      ...(rules.npc_gear === 'none' && { poppers: 0 }),
      ...(member.weapon && { scuffling_damage: undefined }),
      ...written,
    });
    const gear = [...stats.gear, ...(hasTypical ? block.typical_gear : [])];
    const has = Object.fromEntries(GEAR.map((item) => [item, gear.includes(item)])) as Record<Gear, boolean>;
    for (const item of IDLE_GEAR) if (has[item]) desk.warn(`A ${item} has no effect on the odds of a fight.`);

    const weapon = desk.entry(WEAPONS, stats.weapon);
    const gun = desk.entry(GUNS, stats.gun);
    const tavak = stats.species === 'tavak';
    const threshold =
      stats.hit_threshold ??
      rules.base_hit_threshold +
        (stats.athletics >= rules.agile_at ? rules.agile_bonus : 0) +
        (tavak ? rules.tavak_threshold : 0);
    const canNull = gun.disruption && gun.settings !== 'lethal';
    const gunArmor = stats.gun_armor ?? stats.armor;
    return {
      form: inWords(npc ?? 'Laser'),
      stats,
      has,
      threshold,
      // A typical deflector is already in the printed Hit Threshold.
      closeThreshold: threshold + (stats.gear.includes('deflector') ? rules.deflector_bonus : 0),
      armor: stats.armor,
      gunArmor,
      disruptionArmor: stats.disruption_armor ?? gunArmor,
      disruptionCap: stats.disruption_cap ?? LIMITS.rollResult,
      blowDamage: stats.scuffling_damage ?? this.blowDamage(stats, has),
      shotDamage: gun.damage + (gun.disruption ? rules.disruptor_damage : 0),
      fritz: weapon.fritz,
      nullingBlows: weapon.disruption,
      range: gun.range,
      disruptor: gun.disruption,
      canNull,
      // p. 24: a tavak can kill with a gun on any setting.
      canKill: !gun.disruption || gun.settings !== 'nld' || tavak,
      lethalCost: canNull && !tavak ? rules.lethal_cost : 0,
      nullable: stats.nld === 'nulls',
      frail: stats.health <= rules.frail_at || (stats.starred && rules.starred_health === 'one-hit'),
      minor: stats.minor,
      dropsAt: stats.minor ? rules.minor_down_at : ((rules.hurt_at + 2 * rules.down_at) / 3) | 0,
      tavak,
      tricky: gear.length > 0 || stats.nld !== 'nulls' || stats.venom > 0 || stats.sickens,
      effects: [...(block?.effects ?? []), ...weapon.effects, ...gun.effects],
    };
  }

  private blowDamage(stats: Stats, has: Record<Gear, boolean>): number {
    const { rules } = this;
    const { damage, sort } = this.desk.entry(WEAPONS, stats.weapon);
    const options = [damage + (sort === 'baton' ? rules.baton_damage : 0)];
    if (sort === 'unarmed' && has.motobooster) options.push(rules.motobooster_kick);
    if (sort === 'unarmed' && stats.species === 'tavak') options.push(rules.tavak_claws);
    return Math.max(...options) + (has.popclaws ? rules.popclaws_damage : 0);
  }
}
