export interface ErrorEvents {
  'game-error': CustomEvent<{ message: string }>;
}

export type DetailOf<Fired> = Fired extends CustomEvent<infer Detail> ? Detail : never;
