import { reportCasualties, STANDING } from '../casualties.ts';
import type { Dice } from '../dice/dice.ts';
import { Mistake } from '../mistake.ts';
import { AGAIN, type Bill, DONE, type Model, type Models, NEXT_ROUND, type Party, type Step } from '../model.ts';
import type { Measure, Sheet } from '../sheet.ts';
import type { Table } from '../table.ts';
import { compileCondition } from './conditions.ts';
import { Scene, type ScenePlan } from './scene.ts';

export interface AdventurePlan {
  readonly party: unknown;
  readonly scenes: readonly ScenePlan[];
}

/** An adventure of just this scene, which always happens. */
export function sceneAlone({ party }: AdventurePlan, scene: ScenePlan): AdventurePlan {
  return { party, scenes: [{ ...scene, percent: 100, if: undefined }] };
}

/** A mistake in the `if` of one scene. */
export class SceneMistake extends Mistake {
  constructor(
    readonly scene: number,
    { message, offset }: Mistake,
  ) {
    super(message, offset);
  }
}

const SUCCESS: Measure = { name: 'success', label: 'Comes through the adventure' };

/** Whether a scene happens is rolled apart from its own rounds, so that its dice are those it has when met alone. */
const BEFORE_THE_SCENE = 1 << 16;

/** Any game's kinds, played in a row by one party. Each scene is one round of this model. */
export class Adventure implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  readonly scenes: readonly Scene[];
  readonly party: Party;
  private readonly conditions: ((() => number) | undefined)[];
  private readonly journey = { scene: 0, playing: false, failed: false, anyDeath: false };
  /** Whoever went down in any scene counts as down. */
  private readonly fates: { readonly name: string; down: boolean; dead: boolean; readonly absent: false }[];
  private readonly bill: Bill = { minutes: 0, money: 0 };

  constructor(
    plan: AdventurePlan,
    models: Models,
    private readonly table: Table,
  ) {
    if (!models.party) throw new Error('this game has no party');
    const party = new models.party(plan.party as never, table.log);
    party.start();
    this.party = party;
    this.fates = party.members.map(({ name }) => ({ name, down: false, dead: false, absent: false }));
    this.scenes = plan.scenes.map((scene, i) => {
      const moreFollow = plan.scenes.slice(i + 1).some(({ kind, percent }) => kind !== 'rest' && percent > 0);
      return new Scene(scene, i, models, party, table.dice, { ...table.options, moreFollow, party });
    });
    this.maxRounds = this.scenes.length;

    // Counters that a condition reads have become state.
    const counted = new Set<Scene>();
    this.conditions = this.scenes.map((_, i) => this.condition(i, counted));
    const countersOf = ({ table, arrival }: Scene): object[] => [arrival.values, ...table.model.counters];
    this.counters = this.scenes.filter((scene) => !counted.has(scene)).flatMap(countersOf);
    this.state = [this.journey, ...this.fates, ...party.state, ...[...counted].flatMap(countersOf)];
    for (const { progress, table } of this.scenes) {
      this.state.push(progress, table.clock, ...table.model.state, ...table.effects.state);
    }
  }

  start(): void {
    this.setOut();
    for (const scene of this.scenes) scene.start();
  }

  /** Resets all but the scenes. */
  setOut(): void {
    const { journey, fates, bill } = this;
    journey.scene = bill.minutes = bill.money = 0;
    journey.playing = journey.failed = journey.anyDeath = false;
    for (let i = 0; i < fates.length; i++) fates[i].down = fates[i].dead = false;
    this.party.start();
  }

  step(dice: Dice): Step {
    const { journey } = this;
    const scene = this.scenes[journey.scene];
    // The scene's own table guards against endless rounds.
    this.table.steps = 0;
    if (journey.playing) return scene.advance() ? AGAIN : this.close(scene);
    scene.noteArrival();
    journey.playing = this.open(scene, dice);
    return journey.playing ? AGAIN : this.moveOn(scene);
  }

  /** All the steps of the next scene at once, and its bill. */
  playWhole(scene: Scene, dice: Dice): Step {
    if (scene.isRead) scene.noteArrival();
    if (!this.open(scene, dice)) return this.moveOn(scene);
    scene.table.finish();
    const step = this.close(scene);
    scene.charge(this.bill);
    return step;
  }

  track(out: Sheet): void {
    let standing = 0;
    for (const member of this.party.members) if (!member.down && !member.dead) standing++;
    out.about('party');
    if (this.party.members.length > 0) out.count(STANDING, standing);
    this.party.supplies(out);
  }

  report(out: Sheet): void {
    const { bill } = this;
    bill.minutes = bill.money = 0;
    for (const scene of this.scenes) scene.charge(bill);
    this.reportOverall(out);
    for (const scene of this.scenes) {
      out.scene(scene.name);
      scene.report(out);
    }
  }

  /** The metrics that come before the scenes' own. */
  reportOverall(out: Sheet): void {
    const { journey, party, bill } = this;
    out.about();
    out.chance(SUCCESS, journey.scene === this.scenes.length && !journey.failed);
    if (party.time) out.count(party.time, bill.minutes);
    if (party.money) out.count(party.money, bill.money);

    if (party.members.length > 0) reportCasualties(out, 'party', this.fates, !party.immortal);
    party.supplies(out);
  }

  /** Says whether the scene happens. */
  private open(scene: Scene, dice: Dice): boolean {
    const { log } = this.table;
    scene.progress.reached = true;
    log?.heading('scene', scene.name);
    dice.startScene(scene.position);
    dice.startRound(BEFORE_THE_SCENE);
    if (this.conditions[scene.position]?.() === 0 || (scene.happens && dice.roll(scene.happens) === 0)) {
      log?.say('This scene does not happen.');
      return false;
    }
    if (scene.happens) log?.say('This scene happens.');
    dice.startRound(0);
    scene.enter();
    return true;
  }

  private close(scene: Scene): Step {
    const { journey, party } = this;
    const { table, plan, progress } = scene;
    const passage = table.model.leave?.(party, plan.role) ?? 'through';
    progress.through = passage === 'through';
    journey.playing = false;
    journey.failed ||= !progress.through && !plan.optional;
    for (let i = 0; i < party.members.length; i++) {
      const { down, dead } = party.members[i];
      const fate = this.fates[i];
      progress.fatal ||= dead && !fate.dead;
      fate.down ||= down || dead;
      fate.dead = dead;
    }
    progress.firstDeath = progress.fatal && !journey.anyDeath;
    journey.anyDeath ||= progress.fatal;

    const isFinished = progress.through && scene.position === this.scenes.length - 1;
    if (isFinished || ((passage !== 'stopped' || plan.optional) && party.canGoOn())) return this.moveOn(scene);
    this.table.log?.say('The adventure ends here.');
    return DONE;
  }

  private moveOn(scene: Scene): Step {
    this.journey.scene = scene.position + 1;
    return this.journey.scene < this.scenes.length ? NEXT_ROUND : DONE;
  }

  private condition(scene: number, counted: Set<Scene>): (() => number) | undefined {
    const text = this.scenes[scene].plan.if;
    if (text === undefined) return undefined;
    try {
      return compileCondition(text, this.party, this.scenes.slice(0, scene), this.table.dice, counted);
    } catch (error) {
      throw error instanceof Mistake ? new SceneMistake(scene, error) : error;
    }
  }
}
