// After Back, a browser may show a page exactly as it was left. A link or a form that burnt on the way out was not
// dismissed, so it comes back then.

import { resetBurn } from '../../actions/element-part.js';
import { listen } from '../../dom/cleanup.js';

let burntOnLeaving: Element[] = [];

const isThisWindow = (target: string | null) => /^(_self|_top|_parent)?$/i.test(target ?? '');

function isLinkToOtherPage(link: Element): boolean {
  const { href, protocol } = link as HTMLAnchorElement;
  const isJump = link.getAttribute('href')?.includes('#') && href.split?.('#')[0] === location.href.split('#')[0];
  const opensPage = /^(https?|file):$/.test(protocol) && !link.hasAttribute('download');
  return opensPage && !isJump && isThisWindow(link.getAttribute('target'));
}

/** Call it at a click. Once the page has handled that, the result tells whether it leads to another page. */
export function watchDeparture(path: Element[], submitter: HTMLButtonElement | undefined): () => boolean {
  const form = submitter?.form;
  if (!submitter || !form)
    return () => path.some((element) => element.matches('a[href]') && isLinkToOtherPage(element));
  let submit: Event | undefined;
  const stopListening = listen(form, ['submit'], (event) => (submit = event), { capture: true });
  const read = (name: string) => submitter.getAttribute('form' + name) ?? form.getAttribute(name);
  return () => {
    stopListening();
    return (
      submit?.defaultPrevented === false && read('method')?.toLowerCase() !== 'dialog' && isThisWindow(read('target'))
    );
  };
}

/** They replace those of any earlier click, which has evidently not left the page. */
export function restoreOnReturn(elements: Element[]): void {
  burntOnLeaving = elements;
}

export function listenForReturn(): void {
  listen(window, ['pageshow'], ({ persisted }: PageTransitionEvent) => {
    if (persisted) for (const element of burntOnLeaving.splice(0)) resetBurn(element);
  });
}
