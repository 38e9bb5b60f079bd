export const english = {
  friends: 'Play with friends online',
  friendsNote:
    'Readers on different devices play together through a Deerstalker server. Without one, they play bots or share a screen.',
  server: 'The server’s address',
  useOwn: 'Use this site’s server',
  ownNote: 'This site has one. The frame and the link below use it even if you leave this empty.',
  badServer:
    'The server’s address must start with https:// or http://, as in https://games.example.org.',
  plainHttp: 'A page on https cannot use a server on http. For such a page, give an https address.',
  table: 'A table’s code, to invite every reader to it',
  tableNote:
    'Leave the code empty, and readers make their own tables. A table is deleted a week after its last use, or after a month if its game is unfinished.',
  badCode: 'A table’s code is {digits} digits, such as 4821 0937.',
  leftOut: 'This is left out of the code until you correct it, under Settings. {fault}',

  join: 'Join a table or a class',
  code: 'Its code',
  go: 'Join',
  hostNote: 'No code? Press Play on a game below, then “Play with friends online”.',
  badJoinCode: 'A table’s code is {digits} digits, such as 4821 0937. A class’s is 7.',
  noTable: 'No table has this code. Check it with the friend who made the table.',
  tooFrequent: 'There have been too many tries. Wait a minute, and try again.',
  unreachable: 'The server does not answer. Check your connection, and try again.',
};

/** Model-translated. */
export const spanish: typeof english = {
  friends: 'Jugar en línea con amigos',
  friendsNote:
    'Los lectores juegan juntos desde distintos dispositivos a través de un servidor de Deerstalker. Sin él, juegan contra bots o comparten pantalla.',
  server: 'Dirección del servidor',
  useOwn: 'Usar el de este sitio',
  ownNote: 'Este sitio tiene uno. El marco y el enlace de abajo lo usan aunque dejes esto vacío.',
  badServer:
    'La dirección del servidor debe empezar por https:// o http://, como en https://games.example.org.',
  plainHttp:
    'Una página en https no puede usar un servidor en http. Para una página así, indica una dirección https.',
  table: 'Código de una mesa, para invitar a ella a cada lector',
  tableNote:
    'Deja el código vacío y los lectores crearán sus propias mesas. Una mesa se borra una semana después de su último uso, o un mes si la partida está a medias.',
  badCode: 'El código de una mesa tiene {digits} cifras, como 4821 0937.',
  leftOut: 'Esto no se incluye en el código hasta que lo corrijas, en Ajustes. {fault}',

  join: 'Únete a una mesa o clase',
  code: 'Su código',
  go: 'Unirse',
  badJoinCode: 'El código de una mesa tiene {digits} cifras, como 4821 0937. El de una clase, 7.',
  hostNote: '¿No tienes código? Pulsa Jugar en un juego y luego «Jugar en línea con amigos».',
  noTable: 'Ninguna mesa tiene este código. Compruébalo con quien creó la mesa.',
  tooFrequent: 'Ha habido demasiados intentos. Espera un minuto y vuelve a probar.',
  unreachable: 'El servidor no responde. Comprueba tu conexión y vuelve a probar.',
};
