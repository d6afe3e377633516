import { FireCanvas } from 'particlefire';
import 'particlefire/element';
import { Fire, useFire } from 'particlefire/react';
import { StrictMode, createRef, useRef } from 'react';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.getElementById('root'));
const ref = createRef();
const show = (props) =>
  root.render(
    <StrictMode>{props && <Fire ref={ref} onFireOut={() => (window.isOut = true)} {...props} />}</StrictMode>,
  );

function Others({ tag: Tag, reach, mouse }) {
  const heading = useRef(null);
  window.attached = useFire(heading, { reach });
  return (
    <div>
      <Tag ref={heading}>Hot</Tag>
      <fire-canvas mouse={mouse} />
    </div>
  );
}
const showOthers = (props) =>
  root.render(
    <StrictMode>
      <Others {...props} />
    </StrictMode>,
  );

Object.assign(window, { FireCanvas, ref, show, showOthers });
show({ effect: 'doom', wind: 0.5, link: '#', width: 90, height: 60 });
