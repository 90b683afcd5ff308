export { storeOpener, type Connected } from './connect.ts';
export { linkTo, type Link } from './link.ts';
