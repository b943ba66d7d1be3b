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
  private readonly party: Party;
  private readonly scenes: Scene[];
  /** A function for each scene, so that its steps are specialised for that scene alone. */
  private readonly steps: ((adventure: Adventure, dice: Dice) => Step)[];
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
    const party = new models.party(plan.party as never);
    party.start();
    this.party = party;
    this.fates = party.members.map(({ name }) => ({ name, down: false, dead: false, absent: false }));
    this.scenes = plan.scenes.map((scene, i) => {
      const moreFollow = plan.scenes.slice(i + 1).some(({ kind }) => kind !== 'rest');
      return new Scene(scene, models, party, table.dice, { ...table.options, moreFollow, party });
    });
    this.steps = this.scenes.map((scene) => (adventure, dice) => adventure.stepIn(scene, dice));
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
    const { journey, fates } = this;
    journey.scene = 0;
    journey.playing = journey.failed = journey.anyDeath = false;
    for (let i = 0; i < fates.length; i++) fates[i].down = fates[i].dead = false;
    this.party.start();
    for (const scene of this.scenes) scene.start();
  }

  step(dice: Dice): Step {
    return this.steps[this.journey.scene](this, dice);
  }

  private stepIn(scene: Scene, dice: Dice): Step {
    const { journey } = this;
    // The scene's own table guards against endless rounds.
    this.table.steps = 0;
    if (journey.playing) return scene.advance() ? AGAIN : this.close(scene);

    scene.reach();
    this.table.log?.heading('scene', scene.name);
    dice.startScene(journey.scene);
    dice.startRound(BEFORE_THE_SCENE);
    if (this.conditions[journey.scene]?.() === 0 || (scene.happens && dice.roll(scene.happens) === 0)) {
      this.table.log?.say('This scene does not happen.');
      return this.moveOn();
    }
    if (scene.happens) this.table.log?.say('This scene happens.');
    dice.startRound(0);
    scene.enter();
    if (this.table.options.wholeScenes) {
      scene.table.finish();
      return this.close(scene);
    }
    journey.playing = true;
    return AGAIN;
  }

  track(out: Sheet): void {
    let standing = 0;
    for (const member of this.party.members) if (!member.down && !member.dead) standing++;
    out.about('party');
    if (this.party.members.length > 0) out.count(STANDING, standing);
    this.party.supplies(out);
  }

  report(out: Sheet): void {
    const { journey, party, bill } = this;
    bill.minutes = bill.money = 0;
    for (const { progress, table } of this.scenes) if (progress.played) table.model.charge?.(bill);
    out.about();
    out.chance(SUCCESS, journey.scene === this.scenes.length && !journey.failed);
    if (party.time) out.count(party.time, bill.minutes);
    if (party.money) out.count(party.money, bill.money);

    if (party.members.length > 0) reportCasualties(out, 'party', this.fates, !party.immortal);
    party.supplies(out);
    for (const scene of this.scenes) {
      out.scene(scene.name);
      scene.report(out);
    }
  }

  private close({ table, plan, progress }: Scene): Step {
    const { journey, party } = this;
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

    const isFinished = progress.through && journey.scene === this.scenes.length - 1;
    if (isFinished || ((passage !== 'stopped' || plan.optional) && party.canGoOn())) return this.moveOn();
    this.table.log?.say('The adventure ends here.');
    return DONE;
  }

  private moveOn(): Step {
    return ++this.journey.scene < this.scenes.length ? NEXT_ROUND : DONE;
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
