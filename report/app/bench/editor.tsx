import { yaml } from '@codemirror/lang-yaml';
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import type { Text } from '@codemirror/state';
import { EditorView, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { minimalSetup } from 'codemirror';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Problem } from '../../../study/index.ts';

const THEME = EditorView.theme({
  '&': { minHeight: '24rem', background: 'var(--raised)', fontSize: '13px' },
  '&.cm-focused': { outline: '2px solid var(--accent)' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-gutters': { background: 'var(--raised)', color: 'var(--muted)', border: 'none' },
  '.cm-cursor': { borderColor: 'var(--ink)' },
  '.cm-selectionBackground': { background: 'color-mix(in srgb, var(--accent) 25%, transparent) !important' },
  '.cm-tooltip': { background: 'var(--raised)', borderColor: 'var(--line-strong)', fontFamily: 'var(--sans)' },
});

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
  { tag: tags.propertyName, color: 'var(--series-1)' },
  { tag: tags.string, color: 'var(--series-3)' },
  { tag: tags.punctuation, color: 'var(--muted)' },
]);

interface Props {
  readonly text: string;
  readonly problems: readonly Problem[];
  onChange(text: string): void;
}

export function Editor(props: Props): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    // In a shadow root CodeMirror adopts its style sheets; elsewhere it adds a `style` element, which the policy forbids.
    const root = (host.current as HTMLElement).attachShadow({ mode: 'open' });
    const onUpdate = EditorView.updateListener.of(({ docChanged, state }) => {
      const text = docChanged && state.doc.toString();
      if (text !== false && text !== asEdited(latest.current.text)) latest.current.onChange(text);
    });
    const extensions = [
      [minimalSetup, lineNumbers(), lintGutter(), yaml(), syntaxHighlighting(COLOURS), THEME, onUpdate],
      [EditorView.lineWrapping, EditorView.contentAttributes.of({ 'aria-label': 'The scenario as YAML' })],
    ];
    const view = new EditorView({ root, parent: root, doc: props.text, extensions });
    editor.current = view;
    return () => view.destroy();
  }, []);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    const insert = asEdited(props.text);
    if (view.state.doc.toString() !== insert)
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } });
  }, [props.text]);

  useLayoutEffect(() => {
    const view = editor.current as EditorView;
    view.dispatch(
      setDiagnostics(
        view.state,
        props.problems.flatMap((problem) => markFor(problem, view.state.doc)),
      ),
    );
  }, [props.problems]);

  return <div class="editor" ref={host} />;
}

function asEdited(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** Underlines the word at which the mistake starts. */
function markFor({ file, line, column = 1, message }: Problem, text: Text): Diagnostic[] {
  if (file !== undefined || line === undefined || line > text.lines) return [];
  const row = text.line(line);
  const from = Math.min(row.to, row.from + column - 1);
  const { length } = /^[^\s,:\]}]*/.exec(row.text.slice(column - 1))?.[0] ?? '';
  return [{ from, to: Math.min(row.to, from + Math.max(1, length)), severity: 'error', message }];
}
