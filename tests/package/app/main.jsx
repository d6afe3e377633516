import { FireCanvas } from 'particlefire';
import 'particlefire/element';
import { Fire } from 'particlefire/react';
import { StrictMode, createRef } from 'react';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.getElementById('root'));
const ref = createRef();
const show = (props) =>
  root.render(
    <StrictMode>{props && <Fire ref={ref} onFireOut={() => (window.isOut = true)} {...props} />}</StrictMode>,
  );

Object.assign(window, { FireCanvas, ref, show });
show({ effect: 'doom', wind: 0.5, link: '#', width: 90, height: 60 });
