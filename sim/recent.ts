/** The last few things used, by key. */
export class Recent<Thing> {
  private readonly things = new Map<string, Thing>();

  constructor(private readonly most: number) {}

  take(key: string): Thing | undefined {
    const thing = this.things.get(key);
    this.things.delete(key);
    return thing;
  }

  keep(key: string, thing: Thing): void {
    this.things.set(key, thing);
    if (this.things.size > this.most) this.things.delete(this.things.keys().next().value as string);
  }
}
