// The only code that depends on Vue's private fields. Each of the two keeps documented behaviour working.

interface VNode {
  el?: unknown;
  props?: Record<string, unknown> | null;
  children?: unknown;
  component?: { subTree?: VNode } | null;
  suspense?: { activeBranch?: VNode } | null;
}

function findProps(node: VNode | null | undefined, element: Element): VNode['props'] {
  if (!node) return undefined;
  const inner = node.component?.subTree ?? node.suspense?.activeBranch;
  if (inner) return findProps(inner, element);
  if (node.el === element) return node.props;
  for (const child of Array.isArray(node.children) ? (node.children as VNode[]) : []) {
    const props = findProps(child, element);
    if (props) return props;
  }
  return undefined;
}

/**
 * Whether a Vue app binds this property of the element to `undefined` or `null`. Vue then gives `false` to a property
 * that reads as a boolean, and only its own record of the element tells that from a real `false`.
 */
export function isUnsetByVue(element: Element, name: string): boolean {
  const apps = [...element.ownerDocument.querySelectorAll('[data-v-app]')];
  for (let parent = element.parentElement; parent; parent = parent.parentElement) apps.push(parent);
  return apps.some((app) => {
    const props = findProps((app as { _vnode?: VNode })._vnode, element);
    return !!props && name in props && props[name] == null;
  });
}

/** Vue takes an imported `FireCanvas` for the component that `<fire-canvas>` means. This sends it on to the element. */
export function renderAsElementInVue(component: object, tag: string): void {
  Object.assign(component, { __vccOpts: tag });
}
