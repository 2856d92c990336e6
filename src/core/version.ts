/** A test holds this equal to the version in package.json, which the Action's bundle does not have at hand. */
export const VERSION = '0.1.0';
