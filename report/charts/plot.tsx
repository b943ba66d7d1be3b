import { least } from 'd3';
import type { JSX, Ref } from 'preact';
import { useState } from 'preact/hooks';

export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Tip {
  readonly title: string;
  readonly lines: readonly { readonly label: string; readonly text: string; readonly colour?: string }[];
}

/** A part of a chart that the pointer or the arrow keys can rest on. */
export interface Spot extends Box {
  tip(): Tip;
  pick?(): void;
}

export interface Drawing {
  readonly height: number;
  readonly marks: JSX.Element;
  readonly spots: readonly Spot[];
  /** How many spots make a row, where they form a grid. */
  readonly across?: number;
}

interface PlotProps {
  readonly title: string;
  readonly width: number;
  readonly drawing: Drawing;
  readonly svg: Ref<SVGSVGElement>;
}

/** How far from a spot the pointer still finds it. */
const REACH = 16;

/** A drawing with its tooltip. It is one stop for the Tab key. */
export function Plot({ title, width, drawing, svg }: PlotProps): JSX.Element {
  const { height, marks, spots, across = 1 } = drawing;
  const [active, setActive] = useState(-1);
  const spot: Spot | undefined = spots[active];

  const spotUnder = (event: MouseEvent): number => {
    const { left, top } = (event.currentTarget as Element).getBoundingClientRect();
    const gap = ({ x, y, width, height }: Box): number => {
      const [dx, dy] = [event.clientX - left - x, event.clientY - top - y];
      return Math.hypot(Math.max(-dx, 0, dx - width), Math.max(-dy, 0, dy - height));
    };
    const nearest = least(spots, gap);
    return nearest && gap(nearest) <= REACH ? spots.indexOf(nearest) : -1;
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const steps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in steps)
      setActive((now) => (now < 0 ? 0 : spots[now + steps[event.key]] ? now + steps[event.key] : now));
    else if (event.key === 'Home' || event.key === 'End') setActive(event.key === 'Home' ? 0 : spots.length - 1);
    else if (event.key === 'Escape') setActive(-1);
    else if (event.key === 'Enter' && spot?.pick) spot.pick();
    else return;
    event.preventDefault();
  };

  return (
    <div
      class={spot?.pick ? 'plot pickable' : 'plot'}
      role="application"
      aria-label={`${title}. Arrow keys read the values${spots.some(({ pick }) => pick) ? ', and Enter opens one' : ''}.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys
      tabIndex={0}
      onKeyDown={onKeyDown}
      onBlur={() => setActive(-1)}
      onPointerMove={(event) => setActive(spotUnder(event))}
      onPointerDown={(event) => setActive(spotUnder(event))}
      onPointerLeave={({ pointerType }) => pointerType === 'mouse' && setActive(-1)}
      onClick={(event) => spots[spotUnder(event)]?.pick?.()}
    >
      <svg ref={svg} viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
        <g>{marks}</g>
        {spot && <rect class="spot" x={spot.x} y={spot.y} width={spot.width} height={spot.height} rx={2} />}
      </svg>
      <div aria-live="polite">{spot && <Tooltip spot={spot} width={width} height={height} />}</div>
    </div>
  );
}

/** Beside a tall spot and above or below a flat one, and always within the chart's width. */
function Tooltip({ spot, width, height }: { spot: Spot; width: number; height: number }): JSX.Element {
  const { title, lines } = spot.tip();
  const isTall = spot.height > height / 2 && spot.width < width / 2;
  const middle = (spot.x + spot.width / 2) / width;
  const beside =
    middle < 0.5
      ? { top: `${spot.y}px`, left: `${spot.x + spot.width + 8}px` }
      : { top: `${spot.y}px`, right: `${width - spot.x + 8}px` };
  const over = { bottom: `${height - spot.y + 4}px`, left: `${100 * middle}%`, translate: `${-100 * middle}%` };
  return (
    <div class={isTall ? 'tooltip' : 'tooltip over'} style={isTall ? beside : over}>
      <strong>{title}</strong>
      {lines.map(({ label, text, colour }) => (
        <p>
          <span>
            {colour && <i style={{ background: colour }} />}
            {label}
          </span>{' '}
          <b>{text}</b>
        </p>
      ))}
    </div>
  );
}
