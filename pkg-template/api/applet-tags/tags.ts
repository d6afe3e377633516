// Reads the tags that old pages used for Java. It changes nothing, so it also serves pasted markup.

import { attributesOf } from '../../dom/nodes.js';
import { KNOWN_APPLETS, type KnownApplet } from './known.js';

export const TAGS = 'applet,object,embed';

/** By lower-case name. */
export type Parameters = Record<string, string | undefined>;

/** The tag's attributes, then its own `<param>`s; the last of a name wins. */
export function parametersOf(tag: Element): Parameters {
  const parameters: Parameters = attributesOf(tag);
  // On a clsid object, this is where to get the Java Plug-in.
  if (/^\s*clsid:/i.test(parameters.classid ?? '')) delete parameters.codebase;
  for (const param of tag.querySelectorAll('param[name]')) {
    const name = (param.getAttribute('name') as string).trim().toLowerCase();
    if (name && param.closest(TAGS) === tag) {
      // Moving it to the end lets it beat other spellings too.
      Reflect.deleteProperty(parameters, name);
      parameters[name] = param.getAttribute('value') ?? '';
    }
  }
  return parameters;
}

/** The class that a tag runs, or `undefined` if it is no Java applet. */
export function classOf(tag: Element): string | undefined {
  const { classid = '', type, codetype, code, java_code: javaCode, java_type: javaType } = parametersOf(tag);
  const named = javaCode ?? code ?? /^(?!\s*clsid:)\s*(?:java:)?(.+)/i.exec(classid)?.[1];
  const isJava = [classid, type, codetype, javaType].some((hint = '') => /java|clsid:/i.test(hint));
  // An <embed> that names a class can be nothing else.
  return tag.localName === 'applet' || isJava || (tag.localName === 'embed' && !type) ? named : undefined;
}

/** The applet that a tag runs, if it is one that we know. */
export function knownAppletOf(tag: Element): KnownApplet | undefined {
  const name = /([^/\\.]*)(\.class)?$/.exec(classOf(tag)?.trim().toLowerCase() ?? '')?.[1];
  return KNOWN_APPLETS.find((applet) => applet.name === name);
}

/** A folder's URL with its closing slash, or empty. */
export function codebaseOf(tag: Element): string {
  const { codebase = '', java_codebase: javaCodebase = codebase } = parametersOf(tag);
  return javaCodebase.trim().replace(/[^/]$/, '$&/');
}

/** The parameters that are options for the fire. */
export function optionsOf(tag: Element): Parameters {
  const options = parametersOf(tag);
  // As on an image, this attribute belongs to the element.
  if (options.alt === tag.getAttribute('alt')) delete options.alt;
  const flag = knownAppletOf(tag)?.presenceFlag;
  if (flag && flag in options) options[flag] = '';
  return options;
}
