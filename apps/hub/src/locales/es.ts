// Model-written, in the terms of the games' locale, which has the phrases that the hub shares.
import games from '@games/react/locales/es';

export const own = {
  '200 rows': '200 filas',
  '3 colours': '3 colores',
  '4 colours': '4 colores',
  '5×5, four new tiles': '5×5, cuatro fichas nuevas',
  'A 3×3 board': 'Un tablero de 3×3',
  'A character in it is wrong. Check it, or copy it again.':
    'Tiene un carácter incorrecto. Revísalo o cópialo de nuevo.',
  'A code takes your streak, stars, bests and medals to another device. It needs no account, and both devices keep all that they have.':
    'Un código lleva tu racha, estrellas, récords y medallas a otro dispositivo. No hace falta cuenta, y ambos conservan todo lo que tienen.',
  'A fast chain': 'Una cadena veloz',
  'A few lines for a chat, with nothing given away.':
    'Unas líneas para un chat, sin desvelar nada.',
  'A friend plays the same game, with your {score} to beat, against your ghost.':
    'Un amigo juega la misma partida contra tu fantasma. A batir: {score}.',
  'A friend plays the same game, with your {score} to beat.':
    'Un amigo juega la misma partida para batir tu marca: {score}.',
  'A friend plays the same game, with {score} to beat, against its ghost.':
    'Un amigo juega la misma partida contra su fantasma. A batir: {score}.',
  'A friend plays the same game, with {score} to beat.':
    'Un amigo juega la misma partida. A batir: {score}.',
  'A friend plays the same game.': 'Un amigo juega la misma partida.',
  'A friend sees the replay of its {count} [move|moves].':
    'Un amigo ve la repetición, de {count} [jugada|jugadas].',
  'A friend sees the replay of your {count} [move|moves].':
    'Un amigo ve tu repetición, de {count} [jugada|jugadas].',
  'A heart-shaped track': 'Un recorrido en corazón',
  'A mole digging through coloured slabs': 'Un topo cavando entre bloques de colores',
  'A name has 1 to {most} characters that can be seen.':
    'Un nombre tiene de 1 a {most} caracteres visibles.',
  'A part of it could not be fetched. Check your connection. Your games are kept.':
    'No se ha podido descargar una parte. Comprueba la conexión. Tus partidas se conservan.',
  'A part of this page broke. Your games are kept. Reload to get it back.':
    'Una parte de la página ha fallado. Tus partidas se conservan. Recarga para recuperarla.',
  'A part of this page did not load. Check your connection, then reload.':
    'Una parte de la página no se ha cargado. Comprueba la conexión y recarga.',
  'A past day opens for practice, which changes no medal or streak.':
    'Los días pasados son para practicar: no cambian medallas ni racha.',
  'A saved game was left out: {cause}': 'Se ha omitido una partida guardada: {cause}',
  'A shaft twice as wide': 'Un pozo el doble de ancho',
  'A teapot firing a red marble into a chain of marbles':
    'Una tetera dispara una burbuja roja a una cadena',
  'A tie, at {target}': 'Empate a {target}',
  'A track in a knot': 'Un recorrido anudado',
  'A waiting score in {game} was not posted. {cause}':
    'No se ha publicado una puntuación pendiente de {game}. {cause}',
  'A winding track': 'Un recorrido sinuoso',
  'A {thing} did not fit: this browser’s storage is full or switched off.':
    'No hay sitio para: {thing}. El almacenamiento de este navegador está lleno o desactivado.',
  'A {thing} was left out: {cause}': 'Se ha omitido: {thing}. {cause}',
  'Add to this device': 'Añadir a este dispositivo',
  'Added.': 'Añadido.',
  'Added. Your streak of {count} [day|days] goes on from here.':
    'Añadido. Tu racha de {count} [día|días] continúa aquí.',
  'All games': 'Juegos',
  'All games of {name} go from your history, with their replays.':
    'Todas las partidas de {name} saldrán de tu historial, con sus repeticiones.',
  'All time': 'Siempre',
  'All you play is kept in this browser. An export holds your games, scores, progress and settings, and an import adds them to what is here.':
    'Todo lo que juegas se guarda en este navegador. Al exportar obtienes tus partidas, puntuaciones, progreso y ajustes; al importar se suman a lo que ya hay.',
  'Also in play': 'También en curso',
  'An export holds everything.': 'Una exportación lo incluye todo.',
  'Anyone can then see this name, and watch the game. There is no account.':
    'Cualquiera podrá ver este nombre y la partida. No hay cuentas.',
  'Ask the browser to keep them': 'Pedir al navegador que las conserve',
  Average: 'Media',
  'Be the first': 'Estrénala tú',
  'Beat your best': 'Bate tu récord',
  Bests: 'Récords',
  'Big clusters break fastest. Spot them, and reach the bottom in ten seconds.':
    'Los grupos grandes se rompen antes. Encuéntralos y llega al fondo en diez segundos.',
  'Big tiles to join': 'Fichas grandes que unir',
  'Board @ranking': 'Clasificación',
  Bronze: 'Bronce',
  Calendar: 'Calendario',
  'Came in: {list}.': 'Se ha añadido: {list}.',
  'Caves to fall through': 'Cuevas por las que caer',
  'Choice of board': 'Elección de clasificación',
  'Choose a game': 'Elegir un juego',
  Continue: 'Continuar',
  Contrast: 'Contraste',
  'Copied unread: {count} [value|values], damaged or from a newer release.':
    'Copiado sin leer: {count} [valor dañado|valores dañados] o de una versión más reciente.',
  'Copied.': 'Copiado.',
  Copy: 'Copiar',
  'Copy code': 'Copiar código',
  'Copy link': 'Copiar enlace',
  'Copy result': 'Copiar resultado',
  Daily: 'Reto diario',
  'Daily challenge': 'Reto diario',
  'Daily challenges are ranked apart.': 'Los retos diarios se clasifican aparte.',
  'Daily practice': 'Práctica del reto',
  Dark: 'Oscuro',
  'Delete all {count} games': 'Eliminar las {count} partidas',
  'Delete {count} [game|games]': 'Eliminar {count} [partida|partidas]',
  'Delete {count} [game|games]?': '¿Eliminar {count} [partida|partidas]?',
  'Deleted {count} [game|games].': '{count} [partida eliminada|partidas eliminadas].',
  'Developer tools': 'Herramientas de desarrollo',
  'Done @daily': 'Hecho',
  'Drills everywhere': 'Taladros por todas partes',
  'Duel, easy bot': 'Duelo, bot fácil',
  'Duel, hard bot': 'Duelo, bot difícil',
  'Duel, normal bot': 'Duelo, bot normal',
  'Each day’s medals appear here.': 'Aquí aparecen las medallas de cada día.',
  'Each one will be here with its replay, beside your best, your average and a chart of how you improve.':
    'Cada una estará aquí con su repetición, junto a tu récord, tu media y un gráfico de tu progreso.',
  Effects: 'Efectos',
  Embed: 'Insertar',
  'Emoji tiles on a lawn': 'Fichas de emojis sobre el césped',
  Export: 'Exportar',
  'Exporting…': 'Exportando…',
  Files: 'Archivos',
  'From this device': 'Desde este dispositivo',
  Full: 'Completo',
  Game: 'Juego',
  'Game Hub daily, {day}': 'Reto diario de Game Hub, {day}',
  Games: 'Partidas',
  Giant: 'Gigante',
  'Go to the games': 'Ir a los juegos',
  Gold: 'Oro',
  Hazards: 'Trampas',
  'Hazards everywhere': 'Trampas por todas partes',
  High: 'Alto',
  History: 'Historial',
  Huge: 'Enorme',
  Import: 'Importar',
  'Imported in part.': 'Importado en parte.',
  'Imported.': 'Importado.',
  'In play': 'En curso',
  Inspect: 'Inspeccionar',
  'It changes no medal or streak': 'No cambia medallas ni racha',
  'It has been changed since it was exported, so none of it is trusted.':
    'Se ha modificado después de exportarse, así que no se acepta nada.',
  'It has other text around it. Keep only the part from the first { to the last }.':
    'Tiene otro texto alrededor. Deja solo lo que va de la primera { a la última }.',
  'It holds no game that can be played here. ({cause})':
    'No contiene ninguna partida que se pueda jugar aquí. ({cause})',
  'It holds the results of your last 31 days of play, and no replays.':
    'Incluye los resultados de tus últimos 31 días de juego, sin repeticiones.',
  'It is cut short, or damaged: it is no longer valid JSON.':
    'Está cortado o dañado: ya no es JSON válido.',
  'It is empty.': 'Está vacío.',
  'It is from a newer release. Reload to get that one.':
    'Es de una versión más reciente. Recarga para obtenerla.',
  'It is larger than {most} MB.': 'Ocupa más de {most} MB.',
  'It is longer than the {most} characters that a link may have.':
    'Supera los {most} caracteres que puede tener un enlace.',
  'It is not a replay or an export of Game Hub.':
    'No es una repetición ni una exportación de Game Hub.',
  'It is too large to import. Delete some games first.':
    'Es demasiado grande para importarlo. Elimina antes algunas partidas.',
  'It should hold {count} moves, but does not.':
    'Debería contener {count} jugadas, pero no es así.',
  'It unpacks to more than {most} MB, which is the limit.':
    'Al descomprimirse supera el límite de {most} MB.',
  'It was changed on its way, or is from a newer release. Reload to get that.':
    'Se ha alterado por el camino o es de una versión más reciente. Recarga para obtenerla.',
  'It was changed on its way. Ask for it again.': 'Se ha alterado por el camino. Pídelo de nuevo.',
  'It was cut short. Ask for the whole of it.': 'Ha llegado cortado. Pídelo completo.',
  'It was cut short: {count} of its {length} characters arrived. Ask for the whole of it.':
    'Ha llegado cortado: {count} de sus {length} caracteres. Pídelo completo.',
  'Keep your {count}-day streak': 'Mantén tu racha de {count} [día|días]',
  Language: 'Idioma',
  Large: 'Grande',
  'Lay a tile, and watch one little story set off the next. Then write your own.':
    'Pon una ficha y mira cómo una pequeña historia desata la siguiente. Luego escribe las tuyas.',
  Leaderboards: 'Clasificaciones',
  'Left out, since this browser has its own: {list}.':
    'Omitido, porque este navegador tiene lo suyo: {list}.',
  'Let the wind help': 'Deja que ayude el viento',
  'Level {number}': 'Nivel {number}',
  Light: 'Claro',
  'Link to try my seed': 'Enlace para probar mi partida',
  'Link to try this seed': 'Enlace para probar esta partida',
  'Link to watch my game': 'Enlace para ver mi partida',
  'Link to watch this game': 'Enlace para ver esta partida',
  'Make a move first.': 'Haz antes una jugada.',
  'Make the honey': 'Haz la miel',
  Medals: 'Medallas',
  'Melt ice for flowers': 'Derrite hielo para las flores',
  Mode: 'Modo',
  'Modes of {game}': 'Modos de {game}',
  Month: 'Mes',
  Motion: 'Movimiento',
  'Move your progress': 'Transferir tu progreso',
  'Move your progress to another device': 'Transferir tu progreso a otro dispositivo',
  'Move your progress with a short code': 'Transferir tu progreso con un código corto',
  Moves: 'Jugadas',
  Music: 'Música',
  Name: 'Nombre',
  'New here: {gains}.': 'Nuevo aquí: {gains}.',
  'New here: {gains}. Your streak will be {count} [day|days].':
    'Nuevo aquí: {gains}. Tu racha será de {count} [día|días].',
  'Next month': 'Mes siguiente',
  'Next: {game}': 'Siguiente: {game}',
  'No account and no ads. Your games wait here for you.':
    'Sin cuenta ni anuncios. Tus partidas te esperan aquí.',
  'No finished game of {game} yet': 'Aún no has terminado ninguna partida de {game}',
  'No replay': 'Sin repetición',
  'No score here yet.': 'Aún no hay puntuaciones.',
  'No score this week.': 'No hay puntuaciones esta semana.',
  'No score today.': 'No hay puntuaciones hoy.',
  'No score was posted here under the earlier rules.':
    'Aquí no se publicó ninguna puntuación con las reglas anteriores.',
  'No score was posted that day.': 'Ese día no se publicó ninguna puntuación.',
  'No streak yet': 'Aún sin racha',
  'None yet': 'Aún ninguna',
  'Not all of it was added.': 'No se ha añadido todo.',
  'Not listed: {count} [game|games], damaged or from a newer release. Nothing has been removed.':
    'Sin mostrar: {count} [partida dañada|partidas dañadas] o de una versión más reciente. No se ha eliminado nada.',
  'Not listed: {count} [game|games]. {cause} Nothing has been removed.':
    'Sin mostrar: {count} [partida|partidas]. {cause} No se ha eliminado nada.',
  'Not solved': 'Sin resolver',
  'Nothing in it was new.': 'No había nada nuevo.',
  'Nothing to move yet. Your code will be here after your first game.':
    'Aún no hay nada que transferir. Tu código estará aquí tras tu primera partida.',
  'Nothing was exported.': 'No se ha exportado nada.',
  'Numbered tiles on a board': 'Fichas numeradas en un tablero',
  Off: 'No',
  On: 'Sí',
  'One finished challenge a day keeps your streak.': 'Un reto terminado al día mantiene tu racha.',
  'One more go': 'Una más',
  'Open a replay': 'Abrir repetición',
  'Open code': 'Abrir código',
  'Opening {name}…': 'Abriendo {name}…',
  'Page not found': 'Página no encontrada',
  'Par {par}': 'Par {par}',
  Period: 'Periodo',
  'Persistent storage is granted: this browser keeps your games until you delete them.':
    'Almacenamiento persistente concedido: este navegador conserva tus partidas hasta que las elimines.',
  'Persistent storage is not granted: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.':
    'Almacenamiento persistente no concedido: este navegador puede borrar tus partidas si le falta espacio o tras una semana sin entrar. Una exportación queda a salvo.',
  'Persistent storage was refused: this browser may delete your games when it runs short of space, or after a week away. An export is safe from that.':
    'Almacenamiento persistente denegado: este navegador puede borrar tus partidas si le falta espacio o tras una semana sin entrar. Una exportación queda a salvo.',
  Play: 'Jugar',
  'Play on from here': 'Jugar desde aquí',
  'Play {game}': 'Jugar a {game}',
  'Play {game} without it': 'Jugar a {game} sin el enlace',
  'Played by': 'Partida de',
  Post: 'Publicar',
  'Post score': 'Publicar puntuación',
  'Post {score}': 'Publicar {score}',
  'Posted, at rank': 'Publicada, en el puesto',
  'Posting…': 'Publicando…',
  Practice: 'Práctica',
  'Practice: {outcome}': 'Práctica: {outcome}',
  Practise: 'Practicar',
  'Previous month': 'Mes anterior',
  'Puzzle {number}': 'Puzle {number}',
  'Rabbits that multiply': 'Conejos que se multiplican',
  Race: 'Retar',
  'Raise the hens': 'Cría las gallinas',
  'Rank {rank} · Leaderboard': 'Puesto {rank} · Clasificación',
  Reduced: 'Reducido',
  Reload: 'Recargar',
  'Retry challenge': 'Repetir el reto',
  'Ripen the grapes': 'Madura las uvas',
  'Rocks all around': 'Rocas por doquier',
  Roomy: 'Amplio',
  'Saved as {name}, with {count} [game|games] of your history.':
    'Guardado como {name}, con {count} [partida|partidas] de tu historial.',
  Scores: 'Ranking',
  'Scores of {count} [game|games], from {first} on {firstDay} to {last} on {lastDay}':
    'Puntuaciones de {count} [partida|partidas], de {first} el {firstDay} a {last} el {lastDay}',
  'See all games': 'Ver todos los juegos',
  'See the leaderboard': 'Ver la clasificación',
  'See today’s': 'Ver la de hoy',
  'See your history': 'Ver tu historial',
  'See yours': 'Ver la tuya',
  Send: 'Enviar',
  'Send link': 'Enviar enlace',
  'Set aside in the Emojinos sandbox, under “Keep and share”: {count} rule [text|texts].':
    'Apartado en el modo libre de Emojinos, en «Guardar y compartir»: {count} [texto|textos] de reglas.',
  'Set aside in your history, as unfinished: the file’s {list}. Your own games in play are as they were.':
    'Del archivo, apartado en tu historial como sin terminar: {list}. Tus partidas en curso siguen igual.',
  Settings: 'Ajustes',
  Share: 'Compartir',
  'Share result': 'Compartir resultado',
  'Show all {count}': 'Ver las {count}',
  'Show more': 'Ver más',
  'Show older games': 'Ver partidas anteriores',
  Silver: 'Plata',
  'Six colours': 'Seis colores',
  'Slide the tiles, join the twins, and see how far one small board can take you.':
    'Desliza las fichas, une las gemelas y descubre hasta dónde te lleva un pequeño tablero.',
  'Small games,': 'Juegos pequeños,',
  'Some characters are missing. Copy the whole of it again.':
    'Faltan caracteres. Vuelve a copiarlo entero.',
  'Some characters are missing: it has {count} of {length}. Copy the whole of it again.':
    'Faltan caracteres: tiene {count} de {length}. Vuelve a copiarlo entero.',
  'Some damaged or newer values were left out, for want of room.':
    'Por falta de espacio se han omitido valores dañados o más recientes.',
  Standard: 'Estándar',
  Stars: 'Estrellas',
  'Start here': 'Empieza aquí',
  'Start on a full board': 'Con el tablero lleno',
  Statistics: 'Estadísticas',
  'Storage is full or switched off, so it cannot wait.':
    'El almacenamiento está lleno o desactivado, así que no puede quedar pendiente.',
  Streak: 'Racha',
  System: 'Sistema',
  'Text to copy': 'Texto para copiar',
  'That day has not begun here.': 'Aquí ese día aún no ha empezado.',
  'That is too much text. Paste only the code.': 'Es demasiado texto. Pega solo el código.',
  'That language did not load. Check your connection, then reload.':
    'Ese idioma no se ha cargado. Comprueba la conexión y recarga.',
  'The address has more than one seed. Keep just one.':
    'La dirección tiene más de una semilla. Deja solo una.',
  'The best games will be here to watch. Finish one with no undo or hint, and post it from its end screen.':
    'Aquí podrás ver las mejores partidas. Termina una sin deshacer ni pistas y publícala desde la pantalla final.',
  'The board in the address does not exist, so this is another.':
    'La clasificación de la dirección no existe, así que se muestra otra.',
  'The board of {day} is not open.': 'La clasificación del {day} no está abierta.',
  'The challenge of {day} is not open yet. Here it is still {today}.':
    'El reto del {day} aún no está abierto. Aquí todavía es {today}.',
  'The clipboard is not open to this page. Copy it from here:':
    'Esta página no puede usar el portapapeles. Cópialo desde aquí:',
  'The code or link from your other device': 'El código o enlace de tu otro dispositivo',
  'The database is away. Try again soon.': 'La base de datos no responde. Inténtalo en un momento.',
  'The day in the address is not a date. Write it as ?daily={today}.':
    'El día de la dirección no es una fecha. Escríbelo como ?daily={today}.',
  'The game is too long for the score server’s host.':
    'La partida es demasiado larga para el host del servidor de puntuaciones.',
  'The game waited too long to be replayed. Try again soon.':
    'La partida ha esperado demasiado a ser verificada. Inténtalo en un momento.',
  'The rest of its games were left out, since the history could not be written. {cause} Keep the file, and import it again later.':
    'Se han omitido las demás partidas porque no se pudo escribir el historial. {cause} Conserva el archivo e impórtalo más tarde.',
  'The run in it is not finished.': 'La carrera que contiene no está terminada.',
  'The score server did not answer.': 'El servidor de puntuaciones no ha respondido.',
  'The score server’s answer could not be read.':
    'No se ha podido leer la respuesta del servidor de puntuaciones.',
  'The score server’s host answered with error {status}.':
    'El host del servidor de puntuaciones ha respondido con el error {status}.',
  'The seed in the address has {count} characters. The limit is {most}.':
    'La semilla de la dirección tiene {count} caracteres. El límite es {most}.',
  'The seed in the address is empty. Put any text after “seed=”.':
    'La semilla de la dirección está vacía. Escribe cualquier texto tras «seed=».',
  'The server failed. Its log has why.': 'El servidor ha fallado. La causa está en su registro.',
  'The streak did not fit: this browser’s storage is full or switched off.':
    'La racha no cabe: el almacenamiento de este navegador está lleno o desactivado.',
  'Their daily challenges will no longer count for your streak.':
    'Sus retos diarios dejarán de contar para tu racha.',
  Theme: 'Tema',
  'There is no entry with that id.': 'No hay ninguna entrada con ese id.',
  'There is no page at this address. It may have been mistyped, or cut short.':
    'No hay ninguna página en esta dirección. Puede que esté mal escrita o cortada.',
  'There is no whole code in it. A code begins with {sign}.':
    'No contiene un código completo. Los códigos empiezan por {sign}.',
  'This browser does not hold that replay. To send a game to someone else, use Share.':
    'Este navegador no tiene esa repetición. Para enviar una partida a alguien, usa «Compartir».',
  'This browser’s storage is full.': 'El almacenamiento de este navegador está lleno.',
  'This browser’s storage is switched off or failing ({name}).':
    'El almacenamiento de este navegador está desactivado o falla ({name}).',
  'This browser’s storage is switched off, or has no room for it.':
    'El almacenamiento de este navegador está desactivado o no tiene sitio.',
  'This code does not work': 'Este código no funciona',
  'This code holds': 'Este código contiene',
  'This device has all of it already.': 'Este dispositivo ya lo tiene todo.',
  'This game is not in your history yet. Check your connection, then reload.':
    'Esta partida aún no está en tu historial. Comprueba la conexión y recarga.',
  'This game is not in your history yet. {cause}':
    'Esta partida aún no está en tu historial. {cause}',
  'This game is too large to fit in a link.': 'Esta partida no cabe en un enlace.',
  'This hub has no score server, so your scores stay in this browser.':
    'Este sitio no tiene servidor de puntuaciones, así que las tuyas se quedan en este navegador.',
  'This hub has no score server.': 'Este sitio no tiene servidor de puntuaciones.',
  'This is too much to fit in a link.': 'Es demasiado para un enlace.',
  'This link does not work': 'Este enlace no funciona',
  'This page broke': 'Esta página ha fallado',
  'This page did not load': 'Esta página no se ha cargado',
  'This very game is already on the board, under the name “{name}”.':
    'Esta misma partida ya está en la clasificación, con el nombre «{name}».',
  'This week': 'Esta semana',
  'Three of a colour pop. Pick the right three, and the rest come rolling back for more.':
    'Tres de un color estallan. Elige bien las tres y las demás volverán rodando a por más.',
  'Three tiles in the way': 'Tres fichas estorban',
  'Through the tunnels': 'Por los túneles',
  Tight: 'Justo',
  'To beat: {target}': 'A batir: {target}',
  'To beat: {target}, by {rival}': 'A batir: {target}, de {rival}',
  'To this device': 'A este dispositivo',
  Today: 'Hoy',
  'Today’s': 'Hoy:',
  'Today’s daily': 'El reto de hoy',
  'Today’s leaders': 'Líderes de hoy',
  'Today’s result': 'Resultado de hoy',
  'Today’s {game}': '{game} de hoy',
  'Too many games are waiting to be replayed. Try again soon.':
    'Hay demasiadas partidas por verificar. Inténtalo en un momento.',
  'Too many requests. Try again in {seconds} s.':
    'Demasiadas solicitudes. Inténtalo en {seconds} s.',
  'Try my seed': 'Prueba mi partida',
  'Try something new': 'Prueba algo nuevo',
  'Try this seed': 'Prueba esta partida',
  'Two chains at once': 'Dos cadenas a la vez',
  'Two new tiles a move': 'Dos fichas nuevas por jugada',
  Unfinished: 'Sin terminar',
  'Unfinished, among those games: {list}.': 'De ellas, sin terminar: {list}.',
  Vibration: 'Vibración',
  'Waiting to be posted': 'Pendiente de publicar',
  'Waiting to be posted: {count} [score|scores].':
    'Por publicar: {count} [puntuación|puntuaciones].',
  'Watch @score': 'Ver',
  'Watch my game': 'Mira mi partida',
  'Watch this game': 'Mira esta partida',
  'Where you left off': 'Donde lo dejaste',
  Won: 'Ganadas',
  'Won @game': 'Ganada',
  Yesterday: 'Ayer',
  'You are offline.': 'No tienes conexión.',
  'You beat {target} by {margin}!': '¡Has batido {target} por {margin}!',
  'Your best': 'Tu récord',
  'Your games are kept.': 'Tus partidas se conservan.',
  'Your history could not be changed. {cause}': 'No se ha podido cambiar tu historial. {cause}',
  'Your history could not be read. {cause}': 'No se ha podido leer tu historial. {cause}',
  'Your history did not open, and nothing has been removed. {cause}':
    'Tu historial no se ha abierto, y no se ha eliminado nada. {cause}',
  'Your history did not open. {cause}': 'Tu historial no se ha abierto. {cause}',
  'Your next level': 'Tu próximo nivel',
  'Your progress did not open. {cause}': 'Tu progreso no se ha abierto. {cause}',
  'Your results did not open. {cause}': 'Tus resultados no se han abierto. {cause}',
  'Your top ten stays. Only an export can bring them back.':
    'Tu top 10 se conserva. Solo una exportación puede recuperarlas.',
  assisted: 'con ayuda',
  'bronze medal': 'medalla de bronce',
  'earlier rules': 'reglas anteriores',
  'earlier rules, version {version}': 'reglas anteriores, versión {version}',
  elsewhere: 'en otro lugar',
  'gold medal': 'medalla de oro',
  'in play': 'en curso',
  'no medal': 'sin medalla',
  'not played': 'sin jugar',
  'not solved': 'sin resolver',
  'on the daily board of {day}': 'en la clasificación diaria del {day}',
  'one more go.': 'una partida más.',
  played: 'jugado',
  seed: 'semilla',
  'setting or list': 'ajuste o lista',
  'silver medal': 'medalla de plata',
  'stars:': 'estrellas:',
  'tile {tile}': 'ficha {tile}',
  'today’s rules': 'reglas actuales',
  '{cause} Nothing here has changed.': '{cause} Aquí no ha cambiado nada.',
  '{cause} Your score waits here, and goes by itself later.':
    '{cause} Tu puntuación espera aquí y se enviará sola más tarde.',
  '{count} [board|boards]': '{count} [clasificación|clasificaciones]',
  '{count} [day|days] played, {medals}': '{count} [día jugado|días jugados], {medals}',
  '{count} [game was|games were] here already.':
    '{count} [partida ya estaba|partidas ya estaban] aquí.',
  '{count} [game|games]': '{count} [partida|partidas]',
  '{count} [game|games] joined your history.':
    '{count} [partida añadida|partidas añadidas] a tu historial.',
  '{count} [medal|medals]': '{count} [medalla|medallas]',
  '{count} [setting|settings]': '{count} [ajuste|ajustes]',
  '{count} [star|stars]': '{count} [estrella|estrellas]',
  '{count} best [run|runs]': '{count} [carrera|carreras] de récord',
  '{count} best [score|scores]': '{count} [récord|récords]',
  '{count} daily [result|results]': '{count} [resultado diario|resultados diarios]',
  '{count} earlier [draft|drafts]': '{count} [borrador anterior|borradores anteriores]',
  '{count} finished [game|games]': '{count} [partida terminada|partidas terminadas]',
  '{count} games of {name}': '{count} partidas de {name}',
  '{count} levels': '{count} niveles',
  '{count} list [item|items]': '{count} [elemento|elementos] de lista',
  '{count} moved [calendar|calendars]': '{count} [calendario transferido|calendarios transferidos]',
  '{count} moves are too many for a link. A friend opens the file on the History page.':
    '{count} jugadas son demasiadas para un enlace. El archivo se abre en la página «Historial».',
  '{count} palette [tile|tiles]': '{count} [ficha|fichas] de paleta',
  '{count} played [day|days]': '{count} [día jugado|días jugados]',
  '{count} popped': '{count} [estallada|estalladas]',
  '{count} rule [set|sets]': '{count} [conjunto|conjuntos] de reglas',
  '{count} rule [text|texts]': '{count} [texto|textos] de reglas',
  '{count} saved [game|games]': '{count} [partida guardada|partidas guardadas]',
  '{count} top-ten [list|lists]': '{count} [lista|listas] de top 10',
  '{count} unposted [score|scores]': '{count} [puntuación|puntuaciones] sin publicar',
  '{count}-day streak': 'Racha de {count} [día|días]',
  '{day} · next in {wait}': '{day} · próximo en {wait}',
  '{day}, no twist': '{day}, sin variante',
  '{game} replay': 'Repetición de {game}',
  '{game} today': '{game} hoy',
  '{hours} h': '{hours} h',
  '{margin} short of {target}': 'A {margin} de {target}',
  '{minutes} min': '{minutes} min',
  '{mode}, relaxed': '{mode}, tranquilo',
  '{name} did not open.': '{name} no se ha abierto.',
  '{score} (assisted)': '{score} (con ayuda)',
  '{size}, {count} new tiles': '{size}, {count} fichas nuevas',
};

export default { ...games.labels, ...own };
