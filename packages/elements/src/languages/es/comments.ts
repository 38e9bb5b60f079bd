import type { CommentKey } from '../../comments/words.js';
import type { Phrase } from '../../i18n/language.js';

export const comments: Record<CommentKey, Phrase> = {
  comment: 'Comentar',
  commentOn: 'Tu comentario a la jugada {step}',
  commentHere: 'Escribe sobre esta posición…',
  embedThis: 'Insertar',
  playFromHere: { other: 'Seguir jugando desde aquí', short: 'Jugar' },
  backToReplay: 'Repetición',
  enlarge: 'Ampliar',
  shrink: 'Reducir',
  previousMark: { other: 'Momento clave anterior', comment: 'Comentario anterior' },
  nextMark: { other: 'Siguiente momento clave', comment: 'Siguiente comentario' },
  lit: 'Iluminado: {things}.',
  arrowBetween: 'Flecha de {from} a {to}.',
  heldCard: '{name} (carta)',

  light: 'Iluminar',
  arrow: 'Flecha',
  ask: 'Pregunta',
  clearMarks: 'Borrar',
  doneWriting: 'Listo',
  toLight: 'Jugada {step}. Pulsa algo para iluminarlo.',
  toStartArrow: 'Jugada {step}. Pulsa donde empieza la flecha.',
  toEndArrow: 'Desde {from}. Pulsa donde termina.',
  chooseSpot: 'Lista…',
  unsavedComments: 'Este navegador no puede guardar tus comentarios. Cópialos desde Insertar.',

  usualQuestion: '¿Qué harías tú?',
  noChoiceHere: 'Aquí solo hay una jugada. Ve a una en la que alguien pueda elegir.',
  questionFor:
    'Los lectores ocupan este puesto tras la jugada {step} y hacen la siguiente: {name}.',
  questionText: 'Tu pregunta',
  goodMoves: 'Buenas jugadas',
  engineJudges: 'Si no indicas ninguna, el motor valora la jugada del lector.',
  nameMove: 'Hacer una en el tablero',
  namePlayed: 'La que se jugó',
  toNameMove: 'Haz una buena jugada. {prompt}',
  removeMove: 'Quitar «{move}»',
  explanation: 'Tu explicación, que acompaña al veredicto',
  removeQuestion: 'Quitar la pregunta',

  yourMove: 'Tu jugada: {move}.',
  bestMove: 'Una de las mejores: {move}.',
  'grade.best': '¡Bien!',
  'grade.good': 'Buena, pero la hay mejor.',
  'grade.poor': { other: 'No es la mejor.', loses: '¡Mal!' },
  'basis.author': 'Es la opinión de quien comenta.',
  'basis.expert': 'Es la opinión del bot experto.',
  'proof.wins': 'Demostrado: gana.',
  'proof.loses': 'Demostrado: pierde.',
  'proof.missesWin': 'Demostrado: deja pasar una victoria segura.',
  tryAgain: 'Otra vez',
  showBest: 'Solución',
  showOwn: 'Mi jugada',
  seenBy: { you: 'Tu vista', other: 'Vista de {name}' },
  tryIt: 'Probar',
  skipQuestion: 'Saltar',
  goOn: 'Seguir',

  turningPoints: 'Momentos clave',
  noTurningPoints: 'Esta partida aún no ha tenido ninguno.',
  weighing: 'Repasando la partida…',
  analysis: 'Análisis',
  atMove: 'Jugada {step}',
  'point.loses': '{name}: la siguiente jugada pierde con seguridad.',
  'point.missesWin': '{name}: la siguiente jugada deja pasar una victoria segura.',

  embedWhat: 'Qué mostrar',
  'embed.position': 'Esta posición',
  'embed.stretch': 'Un tramo',
  'embed.game': 'Toda la partida',
  fromMove: 'Desde la jugada',
  toMove: 'Hasta la jugada',
  asDiagram: 'Como un diagrama pequeño',
  fixSeat: {
    you: 'Los lectores solo ven lo que ves tú',
    other: 'Los lectores solo ven lo que ve {name}',
  },
  embedFor: 'Pegar en',
  'form.html': 'Cualquier página (HTML)',
  'form.wordpress': 'WordPress, con el plugin',
  'form.hugo': 'Hugo, con los shortcodes',
  snippet: 'El fragmento',
  needsScript: {
    other: 'La página también debe cargar dist/{game}-replay.js.',
    added: 'La página también debe definir el elemento de este juego y <game-replay>.',
  },
  orLink: 'O un enlace que lo abre en esta página',

  badStep: 'El ajuste «{name}» admite una jugada de {least} a {count}, o «end», no «{given}».',
  'commentFault.step':
    'La línea {line} de los comentarios nombra la jugada {text}, pero esta partida va de la 0 a la {count}.',
  'commentFault.seat':
    'La línea {line} de los comentarios nombra el puesto «{text}», pero los puestos van del 1 al {players}.',
  'commentFault.spot': {
    other:
      'La línea {line} de los comentarios nombra «{text}», que no está en la mesa en la jugada {step}.',
    near: 'La línea {line} de los comentarios nombra «{text}». ¿Querías decir «{example}»?',
  },
  'commentFault.unshown':
    'Los comentarios empiezan en la jugada {step}, pero solo se muestran de la {from} a la {to}.',
  'commentFault.arrow':
    'La línea {line} de los comentarios tiene la flecha «{text}». Escríbela como «esto to aquello».',
  'commentFault.move':
    'La línea {line} de los comentarios nombra «{text}», que no se puede jugar tras la jugada {step}. Una que sí: «{example}».',
  'commentFault.no-choice':
    'La línea {line} de los comentarios hace una pregunta, pero tras la jugada {step} no hay nada que elegir.',
  'commentFault.too-long': 'Los comentarios superan el límite de {limit} caracteres.',
};
