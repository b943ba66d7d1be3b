import { useEffect, useState } from 'preact/hooks';
import { Refusal } from '../refusal.ts';

export async function send(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const content = body !== undefined && { body: JSON.stringify(body), headers: { 'content-type': 'application/json' } };
  const response = await fetch(`/api/${path}`, { method, signal, ...content }).catch(() => {
    throw new Error('Salvo does not answer. Start it again, and this page will carry on.');
  });
  if (!response.ok) throw new Refusal(response.status, (await response.json()).error);
  return response;
}

export async function call<Data>(method: string, path: string, body?: unknown): Promise<Data> {
  return (await send(method, path, body)).json();
}

export function gamePath(system: string): string {
  return `games/${encodeURIComponent(system)}`;
}

export function runPath(id: string): string {
  return `runs/${encodeURIComponent(id)}`;
}

export interface Loaded<Data> {
  readonly data?: Data;
  readonly error?: string;
  reload(): void;
}

/** Loads again when `key` changes. Through a `reload`, the old data stays. */
export function useLoaded<Data>(key: unknown, load: () => Promise<Data>): Loaded<Data> {
  const [loaded, setLoaded] = useState<{ key: unknown; data?: Data; error?: string }>();
  const [round, setRound] = useState(0);
  useEffect(() => {
    let isWanted = true;
    load().then(
      (data) => isWanted && setLoaded({ key, data }),
      (error: Error) => isWanted && setLoaded({ key, error: error.message }),
    );
    return () => {
      isWanted = false;
    };
  }, [key, round]);
  return { ...(loaded?.key === key && loaded), reload: () => setRound((last) => last + 1) };
}

export function useFetched<Data>(path: string): Loaded<Data> {
  return useLoaded(path, () => call<Data>('GET', path));
}
