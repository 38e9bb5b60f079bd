export const english = {
  headline: 'Four detective games, ready for any page',
  summary: 'Play against bots or friends, on a phone or a laptop. Free, with no account.',
  reader: 'Learn a game',
  readerNote: 'Two minutes with a guide, and you are playing Clue.',
  editor: 'Put one in your page',
  editorNote: 'Choose it, try it, and paste two lines.',
  teacher: 'Teach deduction',
  teacherNote: 'Puzzles for a class, on screen, on paper or in your LMS.',
  game: 'Games',
  tool: 'Puzzles and tools',
  writers: 'For writers',
  writersNote:
    'Comment on a position, ask readers what they would do, and give them a mystery a day.',
  post: 'An example post',
  daily: 'Today’s mystery',
  play: 'Play',
  open: 'Open',
  learn: 'Learn',
  embed: 'Embed',
};

/** Model-translated. */
export const spanish: typeof english = {
  headline: 'Cuatro juegos de detectives, listos para cualquier página',
  summary: 'Juega contra bots o con amigos, en el móvil o el portátil. Gratis y sin cuenta.',
  reader: 'Aprende un juego',
  readerNote: 'Dos minutos con una guía, y ya juegas a Clue.',
  editor: 'Pon uno en tu página',
  editorNote: 'Elígelo, pruébalo y pega dos líneas.',
  teacher: 'Enseña a deducir',
  teacherNote: 'Enigmas para una clase, en pantalla, en papel o en tu LMS.',
  game: 'Juegos',
  tool: 'Enigmas y herramientas',
  writers: 'Para quien escribe',
  writersNote:
    'Comenta una posición, pregunta a tus lectores qué harían y dales un misterio al día.',
  post: 'Un artículo de ejemplo (en inglés)',
  daily: 'El misterio de hoy',
  play: 'Jugar',
  open: 'Abrir',
  learn: 'Aprender',
  embed: 'Insertar',
};
