import type { Phrase } from '../../i18n/language.js';
import type { storyCardWords } from '../../tools/puzzle/stories/card-words.js';
import { noun } from './phrases.js';

export const storyCards: Record<keyof typeof storyCardWords, Phrase> = {
  'card.crumb': noun('la señora', 'Crumb', {
    motive: 'Once años quedando segunda. Tenía que averiguar el secreto.',
  }),
  'card.tibbs': noun('el reverendo', 'Tibbs', {
    motive: 'Solo iba a dar mi bendición. Y luego bendije un poquito más.',
  }),
  'card.marrow': noun('el granjero', 'Marrow', {
    motive: 'El cartel decía “Para probar”. El resto lo tapaba mi pulgar.',
  }),
  'card.poppy': noun('la pequeña', 'Poppy', {
    motive: 'Venían las avispas. El sitio más seguro era mi barriga.',
  }),
  'card.marmalade': noun('la gata', 'Marmalade', {
    motive: 'Todo lo de este hotel es mío. Solo cambio las cosas de sitio.',
  }),
  'card.bosun': noun('el perro', 'Bosun', {
    motive: '¡Huele a mi persona favorita! ¿Sigo siendo un buen chico?',
  }),
  'card.clover': noun('la coneja', 'Clover', {
    motive: 'Estoy haciendo una madriguera, y le faltaban muebles.',
  }),
  'card.echo': noun('el loro', 'Echo', {
    motive: '¡Quien lo encuentra se lo queda! ¡Se lo queda!',
  }),
  'card.quill': noun('la señorita', 'Quill', {
    motive: 'Estaba ensayando la clase. Las maestras también nos ponemos nerviosas.',
  }),
  'card.digby': noun('el joven', 'Digby', { motive: 'Pensé que así se suspendería el dictado.' }),
  'card.amara': noun('la aplicada', 'Amara', {
    motive: 'Era para un experimento. Y casi sale bien.',
  }),
  'card.mopp': noun('el señor', 'Mopp', {
    motive: '¿Cuarenta años de polvo, y con un inspector en camino? En mi escuela, no.',
  }),
  'card.bombo': noun('el payaso', 'Bombo', {
    motive: 'Ella hace reír más que yo. Quería aprender el truco.',
  }),
  'card.zelda': noun('madame', 'Zelda', {
    motive: 'Predije que desaparecería, y odio equivocarme.',
  }),
  'card.samson': noun('el forzudo', 'Samson', {
    motive: 'Me senté encima. Llevo horas intentando arreglar el estropicio.',
  }),
  'card.pip': noun('la acróbata', 'Pip', {
    motive: '¡Es su cumpleaños! Le estaba poniendo un lazo.',
  }),
  'card.barnacle': noun('el viejo', 'Barnacle', {
    motive: 'Cincuenta años de pirata y nunca lo he dicho: me mareo.',
  }),
  'card.meg': noun('la intrépida', 'Meg', {
    motive: 'Dijo que podía ser capitana por un día. No dijo cuál.',
  }),
  'card.duff': noun('el cocinero', 'Duff', {
    motive: 'Aquí nadie zarpa sin terminarse la verdura.',
  }),
  'card.finn': noun('el grumete', 'Finn', {
    motive: 'Una gaviota ha anidado en la vela. A los huevos les falta un día.',
  }),
  'card.okoro': noun('la profesora', 'Okoro', {
    motive: 'Llevaba del revés desde 1851. No lo soportaba más.',
  }),
  'card.nodd': noun('el agente', 'Nodd', {
    motive: 'Se vigila mucho mejor desde un sitio con silla.',
  }),
  'card.gilt': noun('lady', 'Gilt', {
    motive: 'Estoy pintando un cuadro, y la luz de esa sala es espantosa.',
  }),
  'card.sato': noun('el doctor', 'Sato', {
    motive: 'Hay una gotera sobre esa vitrina. Avisé en seis cartas.',
  }),
  'card.maud': noun('la reina', 'Maud', {
    motive: 'Cuando él está bajo la cama, las mantas son todas mías.',
  }),
  'card.clank': noun('sir', 'Clank', {
    motive: 'Me da miedo la oscuridad. Pensé que los fantasmas me tomarían por un amigo.',
  }),
  'card.ines': noun('la princesa', 'Ines', {
    motive: 'Las princesas se acuestan a las siete. Los fantasmas, no.',
  }),
  'card.fizz': noun('el mago', 'Fizz', {
    motive: 'Era un hechizo para doblar la colada. Llevo una semana aquí dentro.',
  }),
  'card.ashby': noun('lady', 'Ashby', {
    motive: 'Treinta años oyéndole hablar, y pensaba dejárselo todo a los perros.',
  }),
  'card.thorne': noun('el comandante', 'Thorne', {
    motive: 'Ya había perdido mi parte en el juego. Era una deuda de honor.',
  }),
  'card.sloane': noun('el doctor', 'Sloane', {
    motive: 'Le di seis meses hace nueve años. Tengo una reputación que cuidar.',
  }),
  'card.grimes': noun('el mayordomo', 'Grimes', {
    motive: 'Siempre sospechan de uno. Habría sido una lástima defraudar.',
  }),
  'card.orlova': noun('la condesa', 'Orlova', {
    motive: 'Eran los diamantes de mi madre. Los compró por una hogaza de pan.',
  }),
  'card.pike': noun('el señor', 'Pike', {
    motive: 'A partes iguales, dijo. Y compró un solo billete.',
  }),
  'card.agnes': noun('sor', 'Agnes', {
    motive: 'Ni yo soy monja ni esas piedras eran de vidrio, y él conocía mi cara.',
  }),
  'card.roux': noun('el revisor', 'Roux', {
    motive: 'Pasé años cruzando la frontera con sus paquetes. Iba a delatarme.',
  }),
  'card.vesper': noun('madame', 'Vesper', {
    motive: 'Doscientas noches tapándome el foco. Y comía ajo.',
  }),
  'card.bellini': noun('el signor', 'Bellini', {
    motive: 'Diecinueve años de suplente, y el hombre ni estornudaba.',
  }),
  'card.kranz': noun('el maestro', 'Kranz', {
    motive: 'Yo escribí esa aria. La firmó él, y encima desafinaba.',
  }),
  'card.lark': noun('la señorita', 'Lark', {
    motive: 'Hundió a mi hermana con una carta. Entré en el coro para acercarme a él.',
  }),
  'card.moray': noun('el capitán', 'Moray', {
    motive: 'Mi barco estaba asegurado por el doble. Me bastaba una noche oscura.',
  }),
  'card.skerry': noun('la viuda', 'Skerry', {
    motive: 'Sí faltó una noche, una sola. Mi marido estaba en el mar.',
  }),
  'card.innes': noun('la doctora', 'Innes', {
    motive: 'Desde allí arriba lo veía todo, hasta lo que enterré.',
  }),
  'card.tolliver': noun('el señor', 'Tolliver', {
    motive: 'No vine por las aves, sino por el coñac, y él encontró los barriles.',
  }),
  'card.farouk': noun('el doctor', 'Farouk', {
    motive: 'Había vendido todo el hallazgo a un tipo de Chicago, para decorar un hotel.',
  }),
  'card.carrow': noun('lord', 'Carrow', {
    motive: 'La excavación me arruinó. Una maldición vende muchas entradas.',
  }),
  'card.penn': noun('la señorita', 'Penn', {
    motive: 'La puerta la encontré yo. En su libro, yo servía el té.',
  }),
  'card.voss': noun('el profesor', 'Voss', {
    motive: 'Notó que la pintura de mi mayor hallazgo estaba fresca.',
  }),
  'card.gault': noun('el inspector', 'Gault', {
    motive: 'Una vez mandé a la horca a un inocente, y él tenía la prueba.',
  }),
  'card.sable': noun('la señora', 'Sable', {
    motive: 'Sabía dónde está mi primer marido. Yo también.',
  }),
  'card.quince': noun('el señor', 'Quince', {
    motive: 'Robé a mi patrón para pagarle. Y luego me cobró también por eso.',
  }),
  'card.harrow': noun('el juez', 'Harrow', {
    motive: 'Oí las pruebas y dicté sentencia. Le ahorré un juicio a la Corona.',
  }),
  'card.rao': noun('el profesor', 'Rao', {
    motive: 'Le mandé mis cálculos en mayo. Dijo que se perdieron en el correo.',
  }),
  'card.vega': noun('la señorita', 'Vega', {
    motive: 'Novecientas noches vigilé ese cielo, mientras él dormía.',
  }),
  'card.lucian': noun('sir', 'Lucian', {
    motive: 'Yo pagué todo esto. Me prometió que el siguiente sería mío.',
  }),
  'card.linz': noun('herr', 'Linz', {
    motive: 'No hay cometa. Hay un defecto en mi lente, y él estaba a punto de verlo.',
  }),

  'card.cake': noun('la', 'Tarta'),
  'card.pie': noun('la', 'Empanada'),
  'card.jam': noun('la', 'Mermelada'),
  'card.biscuit': noun('la', 'Galleta'),
  'card.sock': noun('el', 'Calcetín'),
  'card.ball': noun('la', 'Pelota'),
  'card.hat': noun('el', 'Sombrero'),
  'card.spoon': noun('la', 'Cuchara'),
  'card.bell': noun('la', 'Campana'),
  'card.globe': noun('el', 'Globo'),
  'card.book': noun('el', 'Libro'),
  'card.map': noun('el', 'Mapa'),
  'card.drum': noun('el', 'Tambor'),
  'card.trumpet': noun('la', 'Trompeta'),
  'card.umbrella': noun('el', 'Paraguas'),
  'card.telescope': noun('el', 'Catalejo'),
  'card.compass': noun('la', 'Brújula'),
  'card.key': noun('la', 'Llave'),
  'card.crown': noun('la', 'Corona'),
  'card.bone': noun('el', 'Hueso'),
  'card.vase': noun('el', 'Jarrón'),
  'card.mask': noun('la', 'Máscara'),
  'card.lantern': noun('el', 'Farol'),
  'card.candlestick': noun('el', 'Candelabro'),
  'card.revolver': noun('el', 'Revólver'),
  'card.poison': noun('el', 'Veneno'),
  'card.rope': noun('la', 'Cuerda'),
  'card.dagger': noun('la', 'Daga'),
  'card.wrench': noun('la', 'Llave inglesa'),
  'card.scarf': noun('la', 'Bufanda'),
  'card.anchor': noun('el', 'Ancla'),
  'card.spade': noun('la', 'Pala'),
  'card.knife': noun('el', 'Cuchillo'),
  'card.tent': noun('la', 'Carpa'),
  'card.kitchen': noun('la', 'Cocina'),
  'card.garden': noun('el', 'Jardín'),
  'card.barn': noun('el', 'Granero'),
  'card.lounge': noun('el', 'Salón'),
  'card.hall': noun('el', 'Vestíbulo'),
  'card.conservatory': noun('el', 'Invernadero'),
  'card.study': noun('el', 'Estudio'),
  'card.library': noun('la', 'Biblioteca'),
  'card.attic': noun('el', 'Desván'),
  'card.wagon': noun('el', 'Carromato'),
  'card.rowboat': noun('la', 'Barca'),
  'card.cave': noun('la', 'Cueva'),
  'card.lighthouse': noun('el', 'Faro'),
  'card.galley': noun('la', 'Cocina'),
  'card.cellar': noun('el', 'Sótano'),
  'card.tower': noun('la', 'Torre'),
  'card.ballroom': noun('la', 'Sala de baile'),
  'card.chapel': noun('la', 'Capilla'),
  'card.sleeper': noun('el', 'Coche cama'),
  'card.diner': noun('el', 'Comedor'),
  'card.van': noun('el', 'Furgón'),
  'card.engine': noun('la', 'Máquina'),
  'card.wings': noun('el', 'Escenario'),
  'card.tomb': noun('la', 'Tumba'),
  'card.docks': noun('el', 'Muelle'),
  'card.bank': noun('el', 'Banco'),
  'card.hotel': noun('el', 'Hotel'),
  'card.club': noun('el', 'Club'),
  'card.dome': noun('la', 'Cúpula'),
};
