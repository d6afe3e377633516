import { BurnPresence, Fire } from 'particlefire/react';

export default function FromServerComponent() {
  return (
    <>
      <Fire effect="flame" text="SALE" />
      <BurnPresence>
        <p>A note</p>
      </BurnPresence>
    </>
  );
}
