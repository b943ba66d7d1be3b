import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';

interface DialogProps {
  readonly title: string;
  readonly isWide?: boolean;
  onClose(): void;
  readonly children: ComponentChildren;
}

export function Dialog({ title, isWide, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const { current } = dialog;
    current?.showModal();
    // Closing gives the focus back to what opened it.
    return () => current?.close();
  }, []);
  return (
    <dialog ref={dialog} class={isWide ? 'roomy' : undefined} aria-labelledby={id} onClose={onClose}>
      <header>
        <h2 id={id}>{title}</h2>
        <button type="button" onClick={onClose}>
          Close
        </button>
      </header>
      {children}
    </dialog>
  );
}

/** A dialog with one action. It closes when that succeeds, and shows why when it does not. */
export function Prompt(props: DialogProps & { action: string; onAction(): Promise<unknown> }): JSX.Element {
  const [error, setError] = useState('');
  const [isBusy, setBusy] = useState(false);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    props
      .onAction()
      .then(props.onClose, (failure: Error) => setError(failure.message))
      .finally(() => setBusy(false));
  };
  return (
    <Dialog {...props}>
      <form onSubmit={onSubmit}>
        {props.children}
        <p class="problem" role="alert">
          {error}
        </p>
        <button type="submit" class="primary">
          {props.action}
        </button>
      </form>
    </Dialog>
  );
}

export function NameField({ name, onInput }: { name: string; onInput(name: string): void }): JSX.Element {
  return (
    <label class="name-field">
      Name
      <input
        type="text"
        required
        autofocus
        maxLength={150}
        value={name}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}
