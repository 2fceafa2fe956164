# Spanish, machine-translated from en.ftl.

## Everywhere

parlour = Parlour
home = Inicio
more = Más
undo = Deshacer
redo = Rehacer
hint = Pista
pause = Pausa
quit = Salir
puzzle = Puzle
spider = Solitario Spider
paused = En pausa
paused-text = El reloj está parado.
carry-on = Continuar
minutes = { $count } min
number-range = De { $least } a { $most }
opening = Abriendo { $name }…

## Home

start-game = Empezar una partida
browse = Buscar una imagen
up = Carpeta superior
no-pictures-here = Esta carpeta no tiene imágenes.
piece-count = { $percent } % de { $count } piezas
tile-count = { $percent } % de { $count } fichas
delete-title = ¿Borrar este puzle?
delete-text = El progreso se perderá para siempre. La imagen se conserva.
keep = Conservar
delete = Borrar
built-in-harbour = Puerto
built-in-reef = Arrecife
built-in-balloons = Globos
built-in-garden = Jardín
built-in-duck = Patito
built-in-robin = Petirrojo
built-in-cat = Gato naranja
built-in-lighthouse = Faro
built-in-tractor = Tractor rojo
built-in-sunflowers = Girasoles
built-in-teapot = La hora del té

## Kiosk

touch-to-play = Toca para jugar
still-there = ¿Sigues jugando?
still-there-text = El juego se recoge en { $count } s.
exit-code = Código del personal

## Settings

settings = Ajustes
sound = Sonidos
large-text = Texto y botones más grandes
high-contrast = Contraste alto
reduced-motion = Menos movimiento
draw-pointer = Puntero del juego
fullscreen = Pantalla completa o ventana
four-colours = Baraja de cuatro colores
left-handed = Mazo a la izquierda
any-deal = Cualquier reparto
relaxed-deal = Repartir con columnas vacías
machine-translated = Este idioma es una traducción automática.

## Keys

keys = Teclas
key-move = Flechas, Tab
key-move-does = Mover el foco o la pieza cogida
key-choose = Intro, Espacio
key-choose-does = Pulsar, jugar una carta, coger o soltar una pieza
key-back = Esc
key-back-does = Cerrar; pasar de la mesa a los botones
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Deshacer, rehacer
key-hint = H
key-hint-does = Pista; en Spider, otra vez para jugarla
key-menu = M, P
key-menu-does = Menú, pausa
key-puzzle = B, G
key-puzzle-does = Mezclar, rejilla
key-sort = E, T, C, F
key-sort-does = Bordes, ordenar, por color, buscar
key-zoom = +, −, 0
key-zoom-does = Acercar, alejar, ver todo
key-turn = R
key-turn-does = Girar la pieza cogida
key-spider = D, N
key-spider-does = Spider: repartir, nueva partida
key-carry = Con una pieza en la mano
key-carry-does = Flechas: una casilla. Tab: un sitio posible. Mayús+flechas: un poco
key-speech = A, S, W, L
key-speech-does = Voz: repetir, parar, toda la mesa, esta columna
key-window = F1, F2, F11, Ctrl+Q
key-window-does = Esta lista, ayudas, pantalla completa, salir

## Puzzle

picture = Imagen
style = Estilo
pieces = Piezas
across = Ancho
down = Alto
jigsaw = Puzle
tiles = Fichas
rotation = Piezas giradas
any-number = Otro número
choose-picture = Elige una imagen
break = Mezclar
grid-on = Rejilla: sí
grid-off = Rejilla: no
solve = Resolver
edges = Bordes
tidy = Ordenar
colours = Colores
select = Elegir
trays = Bandejas
find = Buscar
box = Modelo
zoom-out = Alejar
zoom-in = Acercar
fit = Ver todo
enlarge = Ver el modelo
ghost = Modelo en el tablero
table-colour = Color de la mesa
slate = Pizarra
green = Verde
blue = Azul
plum = Ciruela
charcoal = Carbón
linen = Lino
next-break = Un puzle nuevo
ready = Listo
share-joined = { $count } % unido
placed = { $count } de { $total }
break-to-cut = Mezclar corta { $count } piezas nuevas. Este puzle queda guardado.
cut-now = Mezclar
broken-again = Piezas mezcladas. «Deshacer» las devuelve a su sitio.
selected = Elegidas: { $count }. Arrastra una para moverlas todas.
frame-done = El marco ya está hecho.
select-how = Traza un marco alrededor de las piezas y muévelas juntas.
turn-how = Toca una pieza para girarla.
tray-empty = Suelta aquí las piezas que quieras apartar.
found = Piezas sueltas en la mesa: { $count }. En bandejas: { $trays }.
puzzle-finished = ¡Terminado en { $time }!
next-picture = Otra imagen

## Spider

new = Nueva
restart = Reiniciar
restarted = De vuelta al inicio de este reparto.
go-back = Seguir mi partida
stock = Mazo
rows-left = quedan { $count }
score = Puntos { $score }
moves-and-time = { $count } { $count ->
    [one] jugada
   *[other] jugadas
    } · { $time }
new-game = Nueva partida
suits = { $count } { $count ->
    [one] palo
   *[other] palos
    }
deal-new = Empezar una partida
deals-winnable = Toda partida nueva se puede ganar.
deals-any = Puede que una partida nueva no se pueda ganar.
daily = Reparto del día
daily-under-way = Este es el reparto del día.
by-number = Reparto por número
previous = Partida anterior
deal-name = Reparto { $number }, { $count } { $count ->
    [one] palo
   *[other] palos
    }
face-down = Esa carta se descubre cuando quede libre.
not-a-run = Las cartas solo se mueven juntas si son del mismo palo y van en orden.
does-not-fit = { $rank ->
    [13] Un rey solo puede ir a una columna vacía.
    [11] Esta carta necesita una reina o una columna vacía.
    [12] Esta carta necesita un rey o una columna vacía.
    [10] Esta carta necesita una jota o una columna vacía.
   *[other] Esta carta necesita un { $higher } o una columna vacía.
    }
no-stock = No quedan cartas por repartir.
empty-column = Pon una carta en cada columna vacía antes de repartir.
no-moves = No quedan jugadas útiles.
no-useful-move = Ninguna jugada permite avanzar.
hint-deal = Reparte una fila nueva.
hint-wins = Esta jugada lleva a la victoria.
hint-visible = Esta parece la mejor jugada.
hint-walk = Toca las cartas otra vez para que sigan.
play-hint = Jugar
hint-next = Pista
winnable = ¿Aún se puede ganar?
rewind-to-winnable = Volver a donde se podía
rewind = Volver atrás
show-me = Enséñame a ganar (no cuenta como victoria)
showing = Demostración. Toca en cualquier sitio para seguir tú.
thinking = Pensando…
stop = Parar
can-be-won = Sí, esta partida aún se puede ganar.
cannot-be-won = Desde aquí ya no se puede ganar.
no-win-found = No se encontró cómo ganar desde aquí, aunque quizá se pueda.
never-winnable = No se encontró cómo ganar, ni siquiera desde el principio.
taken-back = { $count } { $count ->
    [one] jugada
   *[other] jugadas
    } atrás. Desde aquí se puede ganar.
can-finish = Todas las cartas están a la vista y la partida está casi ganada.
finish = Terminar
you-won = ¡Has ganado!
shown-win = Así se gana
win-summary = Puntos { $score } · { $count } { $count ->
    [one] jugada
   *[other] jugadas
    } · { $time }
play-again = Nueva partida
statistics = Estadísticas
played = Jugadas
won = Ganadas
won-by-show-me = Demostraciones
streak = Victorias seguidas
best-streak = Mejor racha
best-score = Mejor puntuación
best-time = Mejor tiempo
how-to-play = Cómo se juega
rules-goal = Una escalera del rey al as de un mismo palo sale de la mesa. Con ocho se gana.
rules-move = Toca una carta para ponerla sobre la siguiente en valor, de cualquier palo, o en una columna vacía. Las cartas en orden de un mismo palo se mueven juntas. Las oscurecidas aún no pueden moverse.
rules-walk = Tócalas otra vez para probar la siguiente columna, o arrástralas. Mantén pulsada una columna apretada para abrirla.
rules-deal = Si te atascas, toca el mazo para poner una carta en cada columna. Ninguna puede estar vacía.
rules-help = Deshaz cuanto quieras. Las pistas ven las cartas ocultas. Cuando una anuncia la victoria, seguirlas lleva a ganar.

## Files

internal-fault = Algo ha fallado dentro de Parlour. Inténtalo otra vez.
drop-not-a-file = No es un archivo de este equipo. Guárdalo aquí primero y luego ábrelo.
picture-missing = No se encuentra { $name }. ¿Está conectada su unidad?
picture-unreadable = No se puede leer { $name }. Revisa sus permisos y su unidad.
picture-empty = { $name } está vacío. Cópialo otra vez.
picture-cut-off = { $name } está incompleto. Cópialo otra vez.
picture-not-a-picture = { $name } no es una imagen.
picture-damaged = { $name } está dañado. Cópialo o expórtalo otra vez.
picture-too-large = { $name } es demasiado grande. Usa una copia más pequeña.
picture-no-memory = { $name } es demasiado grande para la memoria libre. Usa una copia más pequeña.
picture-too-slow = { $name } tarda demasiado en abrirse. Usa una copia más pequeña.
picture-unsupported = Parlour no lee el formato de { $name }. Conviértelo a JPEG o PNG.
picture-needs-libheif = { $name } necesita el paquete libheif1.
picture-no-pictures = { $name } no tiene imágenes.
picture-too-many = { $name } tiene demasiados archivos; solo se usan los primeros.
store-damaged = El archivo guardado { $name } está dañado. Se ha dejado como está.
store-recovered = Parte de este puzle guardado estaba dañada. Pueden faltar algunos movimientos.
store-set-aside = Un puzle guardado está demasiado dañado para abrirse. Sus archivos se han apartado.
store-newer = El archivo { $name } es de un Parlour más nuevo. Se ha dejado como está.
store-full = El disco está lleno y las partidas no se guardan ({ $name }).
store-read-only = El disco es de solo lectura y las partidas no se guardan ({ $name }).
store-failed = No se puede leer ni guardar { $name }. Revisa la unidad.

## Gentle play and aids

gentle = Juego suave
leave = Dejarlo por ahora
next = Elegir otro juego
turn-page = Página siguiente
close = Cerrar
ok = Aceptar
backspace = Borrar una cifra
aids = Ayudas
speak = Voz
two-switches = Dos pulsadores: Espacio, Intro
scan = Un pulsador: Espacio o Intro
scan-seconds = { $seconds } s por opción
dwell = Clic al detener el puntero
dwell-seconds = Detener { $seconds } s
hold-time = Ignorar toques breves
hold-time-seconds = Mantener { $seconds } s
ignore-repeats = Ignorar repeticiones
ignore-repeats-seconds = Esperar { $seconds } s
decimal-sign = ,
tap-to-place = Tocar la pieza y luego su sitio
choose-column = Tocar la carta y luego su columna
no-synthesiser = Para la voz, instala espeak-ng o speech-dispatcher y vuelve a abrir Parlour.
speech-keys = A repite, S para, W lee toda la mesa y L una columna.

## Only spoken

say-controls = Botones
say-on-state = Activado
say-off-state = Desactivado
say-sizes = ¿Cuántas piezas?
say-pieces = { $count } piezas
say-piece = { $sides ->
    [topleft] Esquina de arriba a la izquierda
    [topright] Esquina de arriba a la derecha
    [bottomleft] Esquina de abajo a la izquierda
    [bottomright] Esquina de abajo a la derecha
    [top] Pieza del borde de arriba
    [bottom] Pieza del borde de abajo
    [left] Pieza del borde izquierdo
    [right] Pieza del borde derecho
   *[other] Pieza del centro
    }
say-place = Fila { $row }, columna { $column }
say-piece-goes = { $piece }. Va aquí: { $place }
say-chosen = Ahora elige adónde va.
say-elsewhere = Prueba otro sitio.
say-another = Prueba otra carta.
say-right = ¡Eso es!
say-joined = Unidas.
say-placed = { $count } de { $total } en su sitio.
say-finished = ¡Muy bien! La imagen está terminada.
say-undone = Deshecho.
say-rank = { $rank ->
    [1] as
    [11] jota
    [12] reina
    [13] rey
   *[other] { $rank }
    }
say-card = { $rank } de { $suit ->
    [0] tréboles
    [1] diamantes
    [2] corazones
   *[other] picas
    }
say-run = { $first } hasta { $last }
say-empty = vacía
say-column = Columna { $column }: { $cards }
say-on = Sobre { $card }
say-on-hidden = Sobre { $count } boca abajo
say-hidden = { $count } boca abajo
say-turned = carta nueva, { $card }
say-move = { $cards }, de la columna { $from } a la columna { $to }, { $onto }
say-try = Prueba esto: { $move }
say-stock = Filas por repartir: { $count }
say-run-done = ¡Una escalera está completa!
say-runs-left = Escaleras que faltan: { $count }
