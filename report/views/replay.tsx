import type { JSX } from 'preact';
import type { Replay, ReplayLine } from '../../study/analyses/index.ts';
import { cellLabel, replaySentence, titleOf } from '../../study/wording/index.ts';

/** One trial, blow by blow, with every die. */
export function ReplayView({ result }: { result: Replay }): JSX.Element {
  const { trial, seed, variant, lines } = result;
  const which = [
    `Trial ${trial.toLocaleString('en')} on the seed “${seed}”`,
    variant !== 'base' && titleOf(variant),
    cellLabel(result),
  ];
  const passages: { heading?: ReplayLine; events: ReplayLine[] }[] = [];
  for (const line of lines) {
    if (line.kind !== 'event') passages.push({ heading: line, events: [] });
    else if (passages.length === 0) passages.push({ events: [line] });
    else passages[passages.length - 1].events.push(line);
  }
  return (
    <div class="answer">
      <div class="opening">
        <p class="lede">{replaySentence(result)}</p>
        <p class="provenance">{which.filter(Boolean).join('; ')}.</p>
      </div>
      <div class="log">
        {passages.map(({ heading, events }) => (
          <div class={heading?.kind === 'scene' ? 'passage scene' : 'passage'}>
            {heading && <h3>{heading.text}</h3>}
            {events.length > 0 && (
              <ol>
                {events.map(({ text, rolls }) => (
                  <li>
                    {text}{' '}
                    {rolls.map((faces) => (
                      <Roll faces={faces} />
                    ))}
                  </li>
                ))}
              </ol>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}

function Roll({ faces }: { faces: ReplayLine['rolls'][number] }): JSX.Element {
  return (
    <span class="roll">
      {faces.map(({ sides, face }, i) => (
        <>
          {sides !== faces[i - 1]?.sides && <small>d{sides} </small>}
          <b>{face}</b>{' '}
        </>
      ))}
    </span>
  );
}
