export const english = {
  choose: '1. Choose',
  try: '2. Try it',
  copy: '3. Copy it into your page',
  settings: 'Settings',
  noDeck: 'Your own cards are left out of this code until the deck, under Settings, can be read.',
  qr: 'QR code',
  qrNote: 'The same link, for a slide or a handout.',
  shortcuts: 'On WordPress or Hugo',
  shortcutsNote: 'These carry their own copy of the games, so this site need not be online.',
  wordpress: 'Download the WordPress plugin',
  wordpressNote:
    'Upload it under Plugins, Add New, and activate it. Then add a Deerstalker block to a post.',
  hugo: 'Download the Hugo shortcodes',
  hugoNote: 'Unpack them in the root of your site. Then write {shortcode} in a post.',
};

/** Model-translated. */
export const spanish: typeof english = {
  choose: '1. Elige',
  try: '2. Pruébalo',
  copy: '3. Cópialo en tu página',
  settings: 'Ajustes',
  noDeck: 'Tus cartas no se incluyen en este código hasta que el mazo, en Ajustes, se pueda leer.',
  qr: 'Código QR',
  qrNote: 'El mismo enlace, para una diapositiva o una ficha.',
  shortcuts: 'En WordPress o Hugo',
  shortcutsNote:
    'Llevan su propia copia de los juegos, así que este sitio no necesita estar en línea.',
  wordpress: 'Descargar el plugin de WordPress',
  wordpressNote:
    'Súbelo en Plugins, Añadir nuevo, y actívalo. Después añade un bloque Deerstalker a una entrada.',
  hugo: 'Descargar los shortcodes de Hugo',
  hugoNote: 'Descomprímelos en la raíz de tu sitio. Después escribe {shortcode} en una entrada.',
};
