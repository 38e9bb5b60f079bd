// A form outlasts a reload or a change of language, but not the tab: it may hold pupils' names.

/** Without storage a form starts empty. */
export function keptForm(name: string): object {
  try {
    return JSON.parse(sessionStorage.getItem(`deerstalker/${name}`) ?? '{}');
  } catch {
    return {};
  }
}

/** Whether it was kept. */
export function keepForm(name: string, form: object): boolean {
  try {
    sessionStorage.setItem(`deerstalker/${name}`, JSON.stringify(form));
    return true;
  } catch {
    return false;
  }
}
