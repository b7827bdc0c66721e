/** Whether this is the pocket edition's build of the page. */
declare const POCKET: boolean;
