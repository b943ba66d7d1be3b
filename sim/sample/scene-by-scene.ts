import type { Adventure } from '../adventure/adventure.ts';
import type { Scene } from '../adventure/scene.ts';
import { DONE } from '../model.ts';
import { Variant } from './variant.ts';

/** Plays and tallies one scene, and says whether the party goes on. */
type Stage = (loop: SceneByScene, row: number) => boolean;

/**
 * An adventure's trial loop. It resets and tallies each scene as the party comes to it, while its state is at hand,
 * so one that is never reached costs nothing. Each part is tallied by a method of its own, in which the specialiser
 * knows every metric's column.
 */
export class SceneByScene extends Variant {
  /** A function for each scene, so that each is specialised for that scene alone. */
  private readonly stages = this.adventure.scenes.map(({ name, position }): Stage => {
    const firstMetric = this.layout.metrics.findIndex((metric) => metric.scene === name);
    return (loop, row) => loop.playScene(loop.adventure.scenes[position], firstMetric, row);
  });

  /** Always by way of the table, since a `Template` copies in only what is reached from there. */
  private get adventure(): Adventure {
    return this.table.model as Adventure;
  }

  protected override playTrial(trial: number, row: number): void {
    const { adventure, stages } = this;
    this.dice.startTrial(trial);
    adventure.setOut();
    let scenes = 0;
    while (stages[scenes++](this, row));
    this.curves?.record(adventure, scenes, true);
    this.tallyOverall(row);
  }

  private playScene(scene: Scene, firstMetric: number, row: number): boolean {
    scene.start();
    this.tallyArrival(scene, firstMetric, row);
    const goesOn = this.adventure.playWhole(scene, this.dice) !== DONE;
    scene.reportProgress(this.card.at(row, firstMetric));
    if (scene.progress.played) this.tallyPlay(scene, firstMetric, row);
    return goesOn;
  }

  private tallyArrival({ position, places }: Scene, firstMetric: number, row: number): void {
    this.curves?.record(this.adventure, position, false);
    this.adventure.party.supplies(this.card.at(row, firstMetric + places.arrival));
  }

  private tallyPlay({ table, places }: Scene, firstMetric: number, row: number): void {
    table.model.report(this.card.at(row, firstMetric + places.play), table.clock.round);
  }

  private tallyOverall(row: number): void {
    this.adventure.reportOverall(this.card.at(row, 0));
  }
}
