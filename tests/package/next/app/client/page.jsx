'use client';

import { BurnPresence, Fire, useFire } from 'particlefire/react';
import { useRef } from 'react';

export default function FromClientComponent() {
  const note = useRef(null);
  useFire(note);
  return (
    <>
      <Fire effect="flame" text="SALE" />
      <BurnPresence>
        <p ref={note}>A note</p>
      </BurnPresence>
    </>
  );
}
