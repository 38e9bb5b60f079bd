import type { StoryPhrases } from '../../tools/puzzle/stories/story-words.js';

export const stories: StoryPhrases = {
  'story.village-fair': {
    other: 'Migas en la feria',
    premise:
      'El jurado de Villahojaldre se dio la vuelta un momento, y el primer premio voló de su plato. ¿Quién se llevó qué, y dónde fue el festín?',
    what: 'Qué',
    leads: [
      '{name} se sacude la harina.',
      '{name} pasa bajo los banderines.',
      '{name} suelta un nabo premiado.',
      '{name} grita por encima de la banda.',
      '{name} se baja del tiovivo.',
      '{name} remueve su té.',
    ].join('\n'),
    accusers: [
      'El alcalde golpea la tetera.',
      'La cartera ha oído un rumor.',
      'El de la tuba deja de soplar.',
    ].join('\n'),
    reveal: 'Un rastro pegajoso lleva a {where}, y allí está {who} con lo que queda de {what}.',
  },
  'story.pet-hotel': {
    other: 'Lío en el hotel de mascotas',
    premise:
      'En el Gran Hotel Patitas, cada huésped tiene un cojín y cara de inocente. Pero al director le desaparecen cosas. ¿Quién se llevó qué, y dónde lo escondió?',
    what: 'Qué',
    leads: [
      '{name} sigue unas huellas.',
      '{name} se quita pelos de la manga.',
      '{name} mira bajo una cesta.',
      '{name} pisa un juguete que pita.',
      '{name} desenreda tres correas.',
      '{name} saca el pie del bebedero.',
    ].join('\n'),
    accusers: [
      'El director agita una zapatilla mordida.',
      'La peluquera blande un cepillo.',
      'El veterinario da su diagnóstico.',
    ].join('\n'),
    reveal: 'Algo ronca en {where}. Es {who}, que duerme encima de {what}.',
  },
  'story.school': {
    other: 'El inspector llega a las nueve',
    premise:
      'El inspector va camino del colegio El Tintero, y el mayor tesoro de la directora no está en su estante. ¿Quién se llevó qué, y adónde?',
    what: 'Qué',
    leads: [
      '{name} levanta la mano.',
      '{name} borra la pizarra.',
      '{name} se encaja en un pupitre.',
      '{name} esquiva un avión de papel.',
      '{name} susurra desde la última fila.',
      '{name} estornuda por la tiza.',
    ].join('\n'),
    accusers: [
      'La directora da un reglazo en la mesa.',
      'El acusica de la clase salta.',
      'La cocinera apunta con el cucharón.',
    ].join('\n'),
    reveal: 'A falta de un minuto, {who} sale de {where} con {what} y la cara como un tomate.',
  },
  'story.circus': {
    other: 'La función debe continuar',
    premise:
      'Faltan diez minutos, y la elefanta se niega a salir sin su objeto favorito. ¿Quién se llevó qué, y dónde está ahora?',
    what: 'Qué',
    leads: [
      '{name} se tambalea en el alambre.',
      '{name} se sacude el serrín.',
      '{name} grita desde el trapecio.',
      '{name} pasa en monociclo.',
      '{name} sale a gatas del cañón.',
      '{name} da un bollo a la elefanta.',
    ].join('\n'),
    accusers: [
      'El jefe de pista exige silencio.',
      'Al malabarista se le cae todo.',
      'El tragafuegos echa chispas.',
    ].join('\n'),
    reveal: 'La elefanta apunta con la trompa a {where}. ¡Tachán! Sale rodando {who} con {what}.',
  },
  'story.pirates': {
    other: 'El capitán no puede zarpar',
    premise:
      'El Arenque Alegre sale a por el tesoro con la marea, pero alguien ha hurgado en el cofre del capitán. ¿Quién birló qué, y dónde lo guardó?',
    what: 'Qué',
    leads: [
      '{name} baja por las jarcias.',
      '{name} asoma de un barril.',
      '{name} se prueba un parche.',
      '{name} vocea desde la cofa.',
      '{name} se escurre una manga.',
      '{name} se quita un cangrejo.',
    ].join('\n'),
    accusers: [
      'El capitán golpea con su pata de palo.',
      'La contramaestre agita el sable.',
      'El vigía grita desde lo alto.',
    ].join('\n'),
    reveal: '¡Rayos y centellas! Es {who}, que se esconde en {where} con {what} en la manga.',
  },
  'story.museum': {
    other: 'Medianoche en el museo',
    premise:
      'Las puertas pasaron la noche cerradas, pero en una vitrina solo queda una nota: «Vuelvo enseguida». ¿Quién movió qué, y adónde?',
    what: 'Qué',
    leads: [
      '{name} rodea la momia de puntillas.',
      '{name} alza la vista al mamut.',
      '{name} busca huellas en una vitrina.',
      '{name} pide perdón a una estatua.',
      '{name} descifra un cartelito.',
      '{name} vuelve de la tienda.',
    ].join('\n'),
    accusers: [
      'La directora agita un catálogo.',
      'Una guía reúne a su grupo.',
      'El conserje se apoya en la escoba.',
    ].join('\n'),
    reveal: 'Hay luz en {where}. Dentro está {who} con {what}, sin un rasguño.',
  },
  'story.castle': {
    other: 'El fantasma del castillo Tembleque',
    premise:
      'Cada noche algo hace «¡Uuuh!» y el rey se mete bajo la cama. Pero los fantasmas de verdad no usan la colada. ¿Quién va bajo la sábana, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} asoma tras un tapiz.',
      '{name} sale del foso.',
      '{name} habla desde un yelmo.',
      '{name} aparta una telaraña.',
      '{name} prueba el trono.',
      '{name} esquiva un murciélago.',
    ].join('\n'),
    accusers: [
      'El rey chilla desde debajo de la cama.',
      'El bufón se pone serio.',
      'El heraldo desenrolla un bando.',
    ].join('\n'),
    reveal: 'A medianoche, el fantasma tropieza en {where}. Cae la sábana: ¡es {who}, con {what}!',
  },
  'story.manor': {
    other: 'El testamento sin firmar',
    premise:
      'En la cena, el viejo conde prometió otro testamento para la mañana. Amaneció muerto, con la tinta aún en el tintero. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} atiza las brasas.',
      '{name} examina los retratos.',
      '{name} rechaza el jerez.',
      '{name} vuelve por la escalera de servicio.',
      '{name} acerca el secante a un espejo.',
      '{name} mira caer la lluvia.',
    ].join('\n'),
    accusers: [
      'El notario de la familia carraspea.',
      'A la doncella se le cae la bandeja.',
      'Un sobrino despierta en su butaca.',
    ].join('\n'),
    reveal: 'Vale el viejo testamento, pero {who} no lo disfrutará: esperó en {where} con {what}.',
  },
  'story.night-train': {
    other: 'El nocturno de Trieste',
    premise:
      'La nieve ha parado el expreso en los Alpes, y el tratante de diamantes no seguirá viaje. Ninguna huella sale del tren. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} limpia la escarcha del cristal.',
      '{name} hojea los pasaportes.',
      '{name} avanza por el pasillo.',
      '{name} dobla el horario.',
      '{name} se sacude la nieve.',
      '{name} deja que calle el silbato.',
    ].join('\n'),
    accusers: [
      'Un directivo de la línea se levanta.',
      'Una novelista tapa su pluma.',
      'El aduanero se huele algo.',
    ].join('\n'),
    reveal: 'La policía llega a por {who}, que recibió al tratante en {where} con {what}.',
  },
  'story.opera': {
    other: 'La última nota del tenor',
    premise:
      'El gran Fortissimo debía morir en el tercer acto, como cada noche. Hoy lo ha hecho en el entreacto. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} entreabre el telón.',
      '{name} sube por la trampilla.',
      '{name} baja los gemelos.',
      '{name} sisea junto al apuntador.',
      '{name} se pone bajo el foco.',
      '{name} huele un ramo anónimo.',
    ].join('\n'),
    accusers: [
      'Un crítico declama desde la platea.',
      'El empresario se tira de los pelos.',
      'El coro opina a cuatro voces.',
    ].join('\n'),
    reveal: 'El último saludo es para {who}, por su función privada en {where} con {what}.',
  },
  'story.island': {
    other: 'La noche en que se apagó la luz',
    premise:
      'En treinta años, el farero de la Roca del Alcatraz no faltó una noche. Hoy la lámpara está fría, y él también. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} grita contra el vendaval.',
      '{name} cierra el diario del farero.',
      '{name} cuelga un capote empapado.',
      '{name} vuelve por el acantilado.',
      '{name} consulta el barómetro.',
      '{name} deja que calle la sirena.',
    ].join('\n'),
    accusers: [
      'El barquero escupe a sotavento.',
      'El guardacostas hace señales.',
      'Un viejo pescador lo nota en la rodilla.',
    ].join('\n'),
    reveal:
      'Se aclara el cielo, y también el caso: {who} siguió al farero hasta {where} con {what}.',
  },
  'story.nile': {
    other: 'La maldición del faraón',
    premise:
      'Sir Basil rompió el sello real un lunes, y el viernes estaba muerto. Culpan a una maldición, pero las maldiciones no calzan botas. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} vacía de arena un zapato.',
      '{name} calca un jeroglífico.',
      '{name} se apea de un camello.',
      '{name} aparta un escorpión.',
      '{name} desenrolla un papiro.',
      '{name} entorna los ojos al sol.',
    ].join('\n'),
    accusers: [
      'Un reportero telegrafía a Londres.',
      'El cónsul se seca la frente.',
      'Una médium entra en trance.',
    ].join('\n'),
    reveal: 'El faraón es inocente. La maldición era {who}, que esperó en {where} con {what}.',
  },
  'story.fog': {
    other: 'Muerte en la niebla',
    premise:
      'Un chantajista tenía cuatro citas en la noche más brumosa del año. Su cadáver volvió a casa en coche. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} surge de la bruma.',
      '{name} se para bajo una farola.',
      '{name} se asoma de un carruaje.',
      '{name} compra el diario de la tarde.',
      '{name} deja acabar al Big Ben.',
      '{name} se sube el cuello del abrigo.',
    ].join('\n'),
    accusers: [
      'Lestrade cierra su libreta de golpe.',
      'El cochero se rasca la cabeza.',
      'Sale la edición de la noche.',
    ].join('\n'),
    reveal: 'La niebla descubre a {who}, que fue a {where} a pagar, y pagó con {what}.',
  },
  'story.comet': {
    other: '¿De quién es el cometa?',
    premise:
      'El astrónomo real halló un cometa, y al alba iba a ponerle su nombre. Mientras todos miraban al cielo, alguien se opuso. ¿Quién lo mató, con qué y dónde?',
    what: 'Con qué',
    leads: [
      '{name} pule una lente.',
      '{name} enrolla un planisferio.',
      '{name} hace girar los planetas de latón.',
      '{name} mira una placa al trasluz.',
      '{name} consulta el cronómetro.',
      '{name} se frota la nuca.',
    ].join('\n'),
    accusers: [
      'Un astrólogo consulta a Saturno.',
      'La Real Sociedad lo somete a votación.',
      'Un alumno llega con un diagrama.',
    ].join('\n'),
    reveal: 'Al salir el cometa, alguien miraba hacia abajo: {who}, en {where}, con {what}.',
  },
};
