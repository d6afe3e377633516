import * as Dialog from '@radix-ui/react-dialog';
import { BurnPresence } from 'particlefire/react';
import { StrictMode, forwardRef, useState, useSyncExternalStore } from 'react';
import { OPTIONS, ends, store } from './store.js';

const Row = forwardRef(function Row({ name }, ref) {
  return <li ref={ref}>{name}</li>;
});

/** The manual's recipe. */
function Question() {
  const [isOpen, setOpen] = useState(false);
  return (
    <Dialog.Root open={isOpen} onOpenChange={setOpen}>
      <Dialog.Trigger>Ask</Dialog.Trigger>
      <BurnPresence duration={500}>
        {isOpen && (
          <Dialog.Content
            forceMount
            onCloseAutoFocus={(event) => document.activeElement !== document.body && event.preventDefault()}
            aria-describedby={undefined}
            style={{ position: 'fixed', inset: '30%', background: 'tan' }}
          >
            <Dialog.Title>Sure?</Dialog.Title>
            <Dialog.Close>Close</Dialog.Close>
          </Dialog.Content>
        )}
      </BurnPresence>
    </Dialog.Root>
  );
}

function List() {
  const { items, isMounted } = useSyncExternalStore(store.subscribe, store.get, store.get);
  // The first child is an element with a ref of its own, and the others are components.
  const toChild = (name) =>
    name === 'a' ? (
      <li key={name} ref={(node) => void (globalThis.firstRow = node)}>
        {name}
      </li>
    ) : (
      <Row key={name} name={name} />
    );
  return (
    <>
      {isMounted && (
        <ul>
          <BurnPresence {...OPTIONS} onExitComplete={() => ends.push('all')}>
            {items.map(toChild)}
          </BurnPresence>
        </ul>
      )}
      <Question />
    </>
  );
}

export const app = (
  <StrictMode>
    <List />
  </StrictMode>
);
