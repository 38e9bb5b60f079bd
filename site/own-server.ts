/** The address of this site, if `deerstalker-server` serves it. That marks its pages, so none has to ask. */
export const OWN_SERVER = document.querySelector('meta[name=deerstalker-server]')
  ? new URL('.', location.href).href.replace(/\/$/, '')
  : undefined;
