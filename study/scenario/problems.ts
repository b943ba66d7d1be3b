import { Mistake } from '../../sim/mistake.ts';
import { findName, unknownName } from '../../sim/names.ts';

/** Where something was written. A flag such as `--set` stands as a file without lines. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
}

export interface Problem extends Partial<Place> {
  readonly message: string;
}

function describeProblem({ file, line, column, message }: Problem): string {
  const place = [file, line, column].filter((part) => part !== undefined).join(':');
  return place === '' ? message : `${place}: ${message}`;
}

/** Every mistake found in what a user wrote. The command line exits with status 2 on it. */
export class BadInput extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: string | readonly Problem[]) {
    const listed: readonly Problem[] = typeof problems === 'string' ? [{ message: problems }] : problems;
    const distinct = [...new Map(listed.map((problem) => [describeProblem(problem), problem])).values()];
    const files = [...new Set(distinct.map(({ file }) => file))];
    distinct.sort(
      (a, b) =>
        files.indexOf(a.file) - files.indexOf(b.file) ||
        (a.line ?? 0) - (b.line ?? 0) ||
        (a.column ?? 0) - (b.column ?? 0),
    );
    super(distinct.map(describeProblem).join('\n'));
    this.name = 'BadInput';
    this.problems = distinct;
  }
}

/** Gathers mistakes, so that all of them are reported at once. */
export class Problems {
  readonly found: Problem[] = [];

  add(place: Place | undefined, message: string): undefined {
    this.found.push({ ...place, message });
  }

  /** Runs `work`, keeping its mistakes here in place of throwing them. */
  gather<Result>(work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.found.push(...error.problems);
      return undefined;
    }
  }

  throwIfAny(): void {
    if (this.found.length > 0) throw new BadInput(this.found);
  }
}

export function refuse(place: Place | undefined, message: string): never {
  throw new BadInput([{ ...place, message }]);
}

/** Runs `work`, and refuses any `Mistake` that it throws as the problem that `locate` makes of it. */
export function locating<Result>(locate: (mistake: Mistake) => Problem, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Mistake ? new BadInput([locate(error)]) : error;
  }
}

/** Rethrows an error from play, where a `Mistake` has no place in any file. */
export function refuseMistake(error: unknown): never {
  throw error instanceof Mistake ? new BadInput(error.message) : error;
}

/** The one of `ids` that `text` means. Throws a `Mistake`, for a caller that knows where it was written. */
export function named<Id extends string>(what: string, text: string, ids: readonly Id[]): Id {
  const id = findName(text, ids);
  if (id === undefined) throw new Mistake(unknownName(what, text, ids));
  return id as Id;
}

/** As `named`, but throws `BadInput`. */
export function chosen<Id extends string>(what: string, text: string, ids: readonly Id[], place?: Place): Id {
  return locating(
    ({ message }) => ({ ...place, message }),
    () => named(what, text, ids),
  );
}
