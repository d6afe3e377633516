/** The engine puts itself here, so the lazy entries find it at once in an app that has imported `FireCanvas`. */
export const loaded: { engine?: object } = {};
