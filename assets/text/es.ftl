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
patience = Solitario
card-games = Juegos de cartas
paused = En pausa
paused-text = El reloj está parado. No hay prisa.
carry-on = Continuar
minutes = { $count } min
number-range = De { $least } a { $most }
opening = Abriendo { $name }…

## Home

daily-puzzle = Puzle del día
daily-opened = Este es el puzle del { $day }.
mystery = Imagen misteriosa
finished-puzzles = Puzles terminados
finished-pieces = { $count } piezas · { $time }
finished-tiles = { $count } fichas · { $time }
browse = Buscar una imagen
up = Carpeta superior
no-pictures-here = Esta carpeta no tiene imágenes.
piece-count = { $percent } % de { $count } piezas
tile-count = { $percent } % de { $count } fichas
delete-title = ¿Borrar este puzle?
delete-text = Perderás lo que llevas hecho, pero no la imagen.
keep = Conservar
delete = Borrar
your-photos = Tus fotos
our-photos = Nuestras fotos
see-all = Ver todas
untitled = Una foto
look-through = Ver fotos
slide-back = Anterior
slide-on = Siguiente
arrange-photos = Añadir y ordenar
story = Historia
story-title = Sobre esta imagen
collection-towns = Pueblos y viajes
collection-nature = Jardines y naturaleza
collection-crafts = Hogar y artesanía
collection-children = Para niños
unfinished-puzzles = Puzles sin terminar
all-unfinished = { $count } sin terminar
all-finished = Terminados: { $count }
star-means = Una estrella marca tu mejor tiempo en un puzle de ese tamaño, con pocas pistas o ninguna.
wallpapers = Fondos de pantalla del ordenador
built-in-pictures = Imágenes de Parlour
built-in-pictures-means = Se ofrecen junto a sus fotos.
pieces-in-all = Piezas colocadas
time-in-all = Tiempo dedicado
dailies-finished = Puzles del día
longest-run-of-days = Más días seguidos
by-size = Por tamaño
size-finished = Hechos
size-best = Mejor
size-average = Media
built-in-village = Pueblo en la ladera
built-in-high-street = Calle mayor
built-in-railway = Tren de vapor
built-in-canal = Casas del canal
built-in-lily-pond = Estanque de nenúfares
built-in-botanical = Lámina botánica
built-in-woodblock = Estampa japonesa
built-in-bookshelf = Estantería
built-in-quilt = Colcha de retales
built-in-stained-glass = Vidriera
built-in-tiles = Azulejos
built-in-market = Puesto del mercado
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
touch-to-carry-on = Toca para continuar
still-there = ¿Sigues jugando?
still-there-text = La pantalla se despejará en { $count } s. Las partidas se guardan.
exit-code = Código del personal
begun-title = ¿Continuar?
begun-text = { $count ->
    [one] Toca el puzle para continuarlo.
   *[other] Toca un puzle para continuarlo.
    }
new-puzzle = Empezar un puzle nuevo
game-left-behind = { $count ->
    [one] Hay una partida anterior sin terminar.
   *[other] Hay { $count } partidas anteriores sin terminar.
    }
latest-first = La última partida está arriba.

## Settings

settings = Ajustes
settings-means = Juegos, sonido, idioma
screen-and-controls = Pantalla y controles
sight-and-sound = Imagen y sonido
sound = Sonidos
sound-means = Clics y campanillas suaves al jugar.
large-text = Texto y botones más grandes
large-text-means = Más fáciles de leer y de pulsar.
high-contrast = Contraste alto
high-contrast-means = Blanco sobre negro, con bordes nítidos.
reduced-motion = Menos movimiento
reduced-motion-means = Nada vuela ni parpadea.
draw-pointer = Dibujar el puntero
draw-pointer-means = Por si no se ve el puntero habitual.
fullscreen = Pantalla completa
fullscreen-means = Llena la pantalla o vuelve a la ventana.
four-colours = Baraja de cuatro colores
four-colours-means = Cada palo tiene su propio color.
left-handed = Para zurdos
left-handed-means = El mazo queda a la izquierda.
any-deal = Cualquier reparto
any-deal-means = Como con cartas de verdad, no siempre se puede ganar.
relaxed-deal = Repartir siempre
relaxed-deal-means = Incluso con una columna vacía.
machine-translated = Este idioma es una traducción automática.

## Keys

keys = Teclado
key-move = Flechas, Tab
key-move-does = Mover la marca o la pieza que llevas
key-choose = Intro, Espacio
key-choose-does = Pulsar, coger o soltar una pieza
key-back = Esc
key-back-does = Cerrar; pasar de la mesa a los botones
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Deshacer, rehacer
key-hint = H
key-hint-does = Pista
key-menu = M, P
key-menu-does = Menú, pausa
key-puzzle = B, G, V
key-puzzle-does = Mezclar, cuadrícula, ocultar o mostrar la barra
key-sort = E, T, C, F
key-sort-does = Bordes, ordenar, por color, buscar
key-zoom = +, −, 0
key-zoom-does = Acercar, alejar, ver todo
key-turn = R, Q
key-turn-does = Girar la pieza a la derecha o a la izquierda
key-add = Mayús o Ctrl
key-add-does = Con un clic o al arrastrar: añadir a la selección
key-spider = D, N
key-spider-does = Repartir, nueva partida
key-patience = D, N
key-patience-does = Robar del mazo, partida nueva
key-piles = 1 a 7, 0, 9
key-piles-does = Jugar la columna, jugar la carta robada, subir la carta elegida
key-focus = Flechas, Tab
key-focus-does = Mover la marca
key-press = Intro, Espacio
key-press-does = Pulsar un botón
key-play = Intro, Espacio
key-play-does = Pulsar, jugar una carta
key-columns = 1 a 9, 0
key-columns-does = Jugar esa columna
key-advice = H
key-advice-does = Pista. Otra vez: otra pista, o jugarla
key-go = G
key-go-does = Jugar la pista
key-carry = Con una pieza en la mano
key-carry-does = Las flechas la mueven, con Mayús solo un poco. Tab prueba un sitio posible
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
cut = Corte
classic = Clásico
hexagon = Hexágonos
cairo = El Cairo
wild = Irregular
figures = Figuras
rotation = Piezas giradas
outline = Cortar por su contorno
crop = Recortar esta imagen
crop-how = Arrastra los lados o las esquinas para elegir una parte.
crop-whole = Todo
crop-square = Cuadrado
crop-wider = Alejar
crop-closer = Acercar
ways = Formas de jugar
view = Vista
strict = Sin ayuda del tablero
strict-means = Las piezas solo encajan entre sí, como en una mesa de verdad.
mystery-means = La imagen no se ve hasta poner la última pieza.
pointing-hints = Pistas paso a paso
pointing-hints-means = Una pista señala una pieza, otra su sitio y la tercera la coloca.
hint-piece = Esta pieza encaja ahora. Otra pista muestra dónde.
hint-place = Va aquí. Otra pista la coloca.
hide-bar = Ocultar la barra
show-bar = Mostrar la barra
any-number = Otro número
choose-picture = Elige una imagen
break = Mezclar
grid = Rejilla
solve = Resolver
edges = Bordes
tidy = Ordenar
colours = Colores
shapes = Formas
sort = Clasificar
sort-all = Extender todas las piezas sueltas
sort-selected = Extender la selección ({ $count })
sort-pick = Apartar piezas
take-all = Vaciar
take-marked = Sacar
wide-trays = Ancha
select = Elegir
select-means = Traza un marco sobre varias piezas.
trays = Bandejas
trays-means = Guarda piezas para después.
tray-number = Bandeja { $count }
name-tray = Nombre de la bandeja
add-tray = Otra bandeja
close-trays = Guardar las bandejas
gather = Recoger
gather-means = Toca piezas para juntarlas.
gather-how = Toca piezas para recogerlas y luego la mesa para extenderlas.
gathered = Recogidas: { $count }. Toca la mesa para extenderlas.
find = Buscar
find-means = Muestra dónde hay piezas sueltas.
box = Modelo
zoom-out = Alejar
zoom-in = Acercar
fit = Ver todo
enlarge = Ver el modelo
ghost = Modelo tenue
table-colour = Color de la mesa
slate = Pizarra
green = Verde
blue = Azul
plum = Ciruela
charcoal = Carbón
linen = Lino
next-break = Un puzle nuevo
puzzle-start = Empezar
puzzle-pieces = { $count } piezas
puzzle-tiles = { $count } fichas
share-done = { $count } % hecho
pieces-left = Quedan: { $count }
placed = { $count } de { $total }
break-to-cut = Mezclar corta { $count } piezas nuevas. Este puzle queda guardado.
cut-now = Mezclar
broken-again = Piezas mezcladas. «Deshacer» las devuelve a su sitio.
selected = Elegidas: { $count }. Arrastra una para moverlas todas.
frame-done = El marco ya está hecho.
frame-closed = El borde está terminado. Aquí están las demás piezas.
frame-built = ¡Muy bien! El borde está completo.
edges-ended = Esa pieza no es del borde, así que vuelven a verse todas.
picture-small = Esta imagen es pequeña para tantas piezas y se ven borrosas. Con menos piezas se verán más nítidas.
ask-break = ¿Volver a esparcir las piezas?
ask-solve = ¿Dejar que Parlour termine el puzle?
work-to-lose = Hay { $count } piezas encajadas hasta ahora.
keep-playing = Seguir jugando
puzzle-solved = Lo ha resuelto Parlour. Se puede deshacer.
select-how = Traza un marco alrededor de las piezas y muévelas juntas.
turn-how = Toca una pieza para girarla.
lesson-pinch = Separa dos dedos para verlo más de cerca.
lesson-wheel = Gira la rueda del ratón para verlo más de cerca.
lesson-right-drag = Para mover varias piezas, rodéalas arrastrando con el botón derecho.
lesson-select = Para mover varias piezas, toca «{ $select }» y rodéalas.
lesson-sort-select = Para mover varias piezas, toca «{ $sort }», luego «{ $select }», y rodéalas.
tray-empty = Suelta aquí las piezas que quieras apartar.
found = Piezas sueltas en la mesa: { $count }. En bandejas: { $trays }.
in-trays = En las bandejas: { $count }.
edges-in-trays = Piezas del borde en las bandejas: { $count }.
hidden-by-edges = Ocultas mientras «Bordes» esté activado: { $count }.
open-trays = Abrir las bandejas
puzzle-finished = ¡Terminado en { $time }!
puzzle-well-done = ¡Muy bien!
puzzle-splendid = ¡Magnífico!
puzzle-masterpiece = ¡Una obra maestra!
puzzle-hints = { $count } { $count ->
    [one] pista
   *[other] pistas
    }
well-done = ¡Muy bien!
puzzle-first-time = El primero de este tamaño
puzzle-new-best = ¡Nuevo récord! Antes: { $time }
puzzle-best-time = Tu récord: { $time }
puzzle-again = Otra vez
puzzle-other-size = Otro tamaño
next-picture = Otra imagen
closeup = De cerca
save-picture = Guardar imagen
picture-saving = Guardando la imagen…
picture-saved = Guardada como { $name }
picture-not-saved = No se pudo guardar la imagen: { $cause }

## Card games

new = Nueva
restart = Reiniciar
restarted = Has vuelto al principio de la partida.
go-back = Seguir mi partida
stock = Mazo
stock-draw = Robar
draw = Robar { $count }
how-many-draw = ¿Cuántas cartas cada vez?
draw-setting = Solitario: cartas al robar
first-game-text = Lo mejor es empezar con un palo. Podrás cambiarlo más tarde.
variant-level = { $count ->
    [0] Fácil
    [1] Medio
   *[other] Difícil
 }
deal-name = Reparto { $number }, { $variant }
card-size = Tamaño de las cartas
cards-small = Pequeñas
cards-medium = Medianas
cards-large = Grandes
cards-largest = Letra grande
try-again = Otra vez
covered-card = Solo puede ir la carta de arriba.
not-a-sequence = Las cartas solo se mueven juntas si van en orden, roja sobre negra.
king-needs-gap = Un rey solo puede ir a una columna vacía.
only-a-king = Solo un rey puede ir a una columna vacía.
needs-other-colour = Esta carta va sobre { $first } o sobre { $second }.
not-next = Cada base se forma con un solo palo, empezando por el as.
rows-left = quedan { $count }
score = Puntos { $score }
moves-and-time = { $count } { $count ->
    [one] jugada
   *[other] jugadas
    } · { $time }
new-game = Nueva partida
how-hard = ¿Qué dificultad?
how-many-suits = ¿Cuántos palos?
suits = { $count } { $count ->
    [one] palo
   *[other] palos
    }
deal-new = Empezar una partida
deals-winnable = Toda partida nueva se puede ganar.
deals-any = Algunas partidas no se pueden ganar.
grade-any = Todas
grade-easy = Fácil
grade-medium = Media
grade-hard = Difícil
grade-master = Experta
grade-any-means = Puede ser fácil o difícil.
grade-easy-means = Un buen jugador gana 4 de cada 5.
grade-medium-means = Un buen jugador gana más de la mitad.
grade-hard-means = Un buen jugador gana 1 de cada 3.
grade-master-means = Hasta un buen jugador gana pocas.
calendar = Calendario
month = { $count ->
    [1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
   *[other] diciembre
    }
month-of-year = { $month } de { $year }
day-of-month = { $day } de { $month }
today-at = Hoy, { $time }
month-before = Mes anterior
month-after = Mes siguiente
choose-a-day = Elige un día
days-in-a-row = { $count } { $count ->
    [one] día seguido
   *[other] días seguidos
    }
daily-won = { $count ->
    [0] Un reparto del día conseguido.
    [1] Un reparto del día conseguido.
   *[other] Repartos del día: { $count } días seguidos.
    }
looks = Cartas y mesa
card-back = Dorso de las cartas
back-blue = Telaraña
back-red = Arlequín
back-green = Abanicos
back-night = Noche
hide-score = Ocultar puntos y reloj
hide-score-means = Juega sin ninguna prisa.
best-column = Toque inteligente
best-column-means = La carta va a la mejor columna, no a la primera.
daily = Reparto del día
daily-under-way = Este es el reparto del día.
leaving-loses = La partida en curso contará como perdida.
game-left = Dejaste antes esta partida. Sigue jugando o pulsa Nueva.
deal-known = Ya has visto estas cartas, así que una victoria no será limpia.
deal-of = Reparto del { $day }
by-number = Elegir por número
previous = Partida anterior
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
hint-deal = Reparte una fila nueva.
hint-draw = Roba del mazo.
hint-turn-over = Da la vuelta al mazo.
hint-solver = Experto: { $advice } Así se gana.
hint-coach = { $rank ->
    [1] Entrenador
   *[other] Entrenador, opción { $rank }
 }: { $advice }
hint-count-moves = (Jugada { $number } de { $count })
hint-on = Siguiente
hint-back = Atrás
play-all = Jugar todo
the-card = { $rank ->
    [11] la { $card }
    [12] la { $card }
   *[other] el { $card }
 }
suit-name = { $suit ->
    [0] tréboles
    [1] diamantes
    [2] corazones
   *[other] picas
 }
shift-onto = { $card } sobre { $onto }
shift-to-gap = { $card } en la columna vacía
shift-up = { $card } en su base
advice-move = Pon { $shift }.
advice-why = Eso { $reasons }.
reason-joins = forma una escalera de { $count }
reason-finishes = completa una escalera de { $suit }
reason-turns = { $count ->
    [1] descubre la última carta oculta de esa columna
   *[other] descubre una carta oculta
 }
reason-empties = vacía una columna
reason-empties-for = vacía una columna, que necesitas para { $card }
reason-frees = libera { $card }
reason-frees-place = destapa { $card }, que necesitas para { $other }
reason-makes-place = hace sitio para { $card }
reason-parks = la aparta por ahora
reason-fills = llena una columna vacía antes del reparto
reason-spare = es seguro, porque ninguna otra carta la necesita
reason-builds = hace avanzar su palo
reason-leaves-waste = pone en juego una carta robada
reason-tidies = pone cartas en orden
reason-nothing-turns = Ninguna jugada descubre una carta por sí sola.
aim-reach = La idea es llegar a la carta oculta bajo { $card }.
aim-finish = La idea es completar una escalera de { $suit }.
aim-take-up = La idea es subir { $card } a su base.
aim-deal = La idea es preparar el siguiente reparto.
why-not = ¿Por qué no { $shift }?
drawback-covers = Taparía { $card }, que te hace falta.
drawback-uses-gap = Gastaría una columna vacía.
drawback-mixes = Los palos mezclados no se mueven juntos.
drawback-shorter = Solo formaría una escalera de { $count }.
drawback-no-king = No hay un rey listo para la columna vacía.
drawback-needed = Aún puede servir de sitio para { $card }.
drawback-more-hidden = Esa columna oculta { $count } cartas, y tardará más en vaciarse.
drawback-fewer-hidden = Esa columna solo oculta { $count }. Abre antes la más profunda.
drawback-can-wait = Puede esperar: seguirá siendo posible.
drawback-turns-nothing = No descubriría ninguna carta.
drawback-buries = Repartir ahora taparía estas cartas.
list-of = { $others } y { $last }
use-coach = El entrenador
use-coach-means = Ve lo mismo que tú y te explica por qué.
hints-from = ¿Quién da las pistas?
use-solver = El experto
use-solver-means = Ve las cartas ocultas y sabe cómo ganar.
stuck = ¿Te has atascado?
give-up = Rendirse y repasar
give-up-means = Mira dónde había una jugada mejor.
review = Repasar
review-next = Siguiente
review-done = Listo
review-back = Atrás
play-from-here = Jugar desde aquí
back-to-game = Mi partida
review-heading = Jugada { $move } ({ $number } de { $count }).
review-yours = Jugaste
review-better = Mejor
review-deal = sacar cartas del mazo
review-chance = { $count } % de opciones de ganar
review-no-win = No se halló victoria
review-wins = Se podía ganar
review-over = Fin del repaso.
review-open = El experto aún puede ganar desde aquí.
moral-finish = Completa una escalera cuando puedas: se van trece cartas.
moral-turn-first = Descubre cartas ocultas antes de ir al mazo.
moral-keep-down = No subas las cartas a la base con prisa.
moral-turn = Prefiere la jugada que descubre una carta.
moral-gaps = Una columna vacía vale mucho.
moral-room = Vacía una columna, para que un rey tenga sitio.
moral-short = Excava donde hay pocas cartas ocultas, para vaciar antes una columna.
moral-deep = Abre primero la columna que oculta más cartas.
moral-suit = Une las cartas con su palo, para que se muevan juntas.
moral-order = Ordena antes las cartas, aunque mezcles palos.
moral-foundations = Sube las cartas a la base cuando les toque.
moral-waste = Mira la carta robada antes de robar otra vez.
moral-look = Compara todas tus jugadas antes de elegir una.
moral-last-chance = Era la última ocasión de ganar, aunque quizá no había forma de saberlo.
play-hint = Jugar
hint-next = Pista
winnable = ¿Aún puedo ganar?
winnable-means = Averígualo sin ver ninguna carta.
rewind-to-winnable = Deshacer hasta poder ganar
rewind-to-winnable-means = Deshace solo las jugadas necesarias.
rewind = Volver a poder ganar
show-me = Enséñame a ganar
show-me-means = Mira cómo se hace. No cuenta como victoria tuya.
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
finish = Terminar
can-finish = Ya no hay cartas ocultas en las columnas: la partida está casi ganada.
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
won-by-show-me = Sobre todo con pistas
streak = Victorias seguidas
best-streak = Mejor racha
best-score = Mejor puntuación
best-time = Mejor tiempo
fewest-moves = Menos jugadas
win-rate = Porcentaje de victorias
win-rate-percent = { $count } %
all-wins = Todas
clean-wins = Limpias
recent-games = Recientes
clean-means = Victoria limpia: sin pistas y sin deshacer.
no-recent-games = Aquí aparecerán tus partidas.
ending-clean = Victoria limpia
ending-won = Ganada
ending-shown = Demostrada
ending-left = No ganada
no-help = Sin pistas ni deshacer
hint-count = { $count } { $count ->
    [one] pista
   *[other] pistas
    }
undo-count = { $count } { $count ->
    [one] vez deshecho
   *[other] veces deshecho
    }
reset-statistics = Borrar las estadísticas
reset-text = Se borrarán para siempre las cifras, los récords y las partidas recientes. El calendario conserva sus marcas.
reset = Borrar
statistics-were-reset = Las estadísticas empiezan de cero.
clean-win = ¡Victoria limpia!
new-record = ¡Nuevo récord: { $feats }!
new-clean-record = ¡Récord sin ayuda: { $feats }!
feat-first = primera victoria
feat-score = mejor puntuación
feat-time = mejor tiempo
feat-moves = menos jugadas
feat-streak = mejor racha
how-to-play = Cómo se juega
rules-move = Toca una carta: va sobre la siguiente más alta, de cualquier palo, o a una columna vacía.
rules-together = Las cartas de un palo en orden se mueven juntas. Las oscurecidas aún no pueden moverse.
patience-move = Toca una carta: va sobre la siguiente más alta y del otro color, con las que lleva encima.
patience-king = Solo un rey puede ir a una columna vacía. La carta que queda libre se descubre.
patience-draw = Toca el mazo para robar cartas. Puedes pasarlo tantas veces como quieras.
patience-goal = Forma cada palo en su base, del as al rey. Con los cuatro se gana.
lessons = Lecciones
lessons-text = Cada una dura un minuto y enseña una idea. Tu partida te espera.
next-lesson = Otra lección
lessons-over = A jugar
lesson-show = Enséñame
lesson-spoilt = Por ahí no hay salida.
lesson-1 = Una menos
lesson-1-task = Una carta va sobre la siguiente más alta. Toca el 8 para descubrir la carta oculta.
lesson-1-done = Muy bien. Descubrir cartas ocultas es la forma de ganar.
lesson-2 = Las escaleras van juntas
lesson-2-task = Las cartas de un palo en orden son una escalera. Toca el 7 para mover las tres.
lesson-2-done = Bien. Toca la carta más alta de una escalera y las demás la siguen.
lesson-3 = Del rey al as
lesson-3-task = Una escalera del rey al as sale de la mesa. Une estas tres partes.
lesson-3-done = Ya tienes una. Con ocho se gana la partida.
lesson-4 = La columna vacía
lesson-4-task = Cualquier carta puede ir a una columna vacía, incluso un rey. Vacía una y mueve allí el rey.
lesson-4-done = Bien. No hay nada más útil que una columna vacía.
lesson-5 = Repartir
lesson-5-task = Si te atascas, reparte. Ninguna columna puede estar vacía: mueve el 8 y luego toca el mazo.
lesson-5-done = Un reparto lo tapa todo, así que haz antes las jugadas útiles.
lesson-6 = Dos palos
lesson-6-task = Los palos mezclados no se mueven juntos. Muévelos de uno en uno hasta la carta oculta.
lesson-6-done = Bien. Cada cambio de palo cuesta una jugada y necesita un sitio.
lesson-7 = Seguir el palo
lesson-7-task = Los dos 6 caben sobre el 7. Elige el que forma una escalera de tres.
lesson-7-done = Eso es. El otro 6 habría bloqueado el 8 y el 7.
lesson-8 = Primero la más alta
lesson-8-task = El orden de las jugadas importa. Descubre las dos cartas ocultas.
lesson-8-done = Sí. Mueve antes la más alta, sin dejar que otro palo la tape.
lesson-9 = Una columna prestada
lesson-9-task = Ahora con cuatro palos. Descubre la carta oculta y deja la columna vacía otra vez.
lesson-9-done = Con una columna vacía, las cartas mezcladas se mueven como una escalera.
lesson-10 = Ordenar los palos
lesson-10-task = Usa la columna vacía para que cada 9 tenga su propio palo.
lesson-10-done = Ordena así antes de cada reparto. ¡Ya puedes con cuatro palos!
rules-goal = Una escalera del rey al as de un mismo palo sale de la mesa. Con ocho se gana.
rules-walk = Tócalas otra vez para probar la siguiente columna, o arrástralas. Mantén pulsada una columna apretada para abrirla.
rules-deal = Si te atascas, toca el mazo para poner una carta en cada columna. Ninguna puede estar vacía.
rules-help = Deshaz cuanto quieras o pide una pista. En «Más» eliges quién da las pistas. Una victoria sin pistas ni deshacer es una victoria limpia.

## Pairs

pairs = Parejas
pairs-found = Parejas: { $count } de { $total }
pairs-turns-and-time = { $count } { $count ->
    [one] turno
   *[other] turnos
    } · { $time }
pairs-how-many = ¿Cuántas parejas?
pairs-how-many-players = ¿Cuántos jugadores?
two-players = Dos jugadores
pairs-player = Jugador { $number }
pairs-turn = Le toca al jugador { $number }.
pairs-photo = Foto { $number }
pairs-match = ¡Una pareja!
pairs-miss = No son pareja.
pairs-all-found = ¡Las tienes todas!
pairs-winner = ¡Gana el jugador { $number }!
pairs-draw = ¡Empate!
pairs-rules-turn = Cada imagen está en dos cartas. Da la vuelta a dos. Si son iguales, se quedan boca arriba. Si no, recuerda dónde están, porque vuelven a taparse.
pairs-rules-players = Con varios jugadores, quien encuentra una pareja repite turno. Gana quien tenga más parejas.
gentle-face-up = Boca arriba en juego tranquilo
gentle-face-up-means = Solo hay que emparejar, sin memorizar.
gentle-pairs-setting = Parejas en juego tranquilo
gentle-pairs-setting-means = Con menos parejas es más fácil.
key-turn-card = Intro, Espacio
key-turn-card-does = Pulsar un botón, girar una carta
key-new = N
key-new-does = Nueva partida
pairs-apple = Manzana
pairs-sun = Sol
pairs-fish = Pez
pairs-house = Casa
pairs-star = Estrella
pairs-flower = Flor
pairs-boat = Barco
pairs-heart = Corazón
pairs-tree = Árbol
pairs-butterfly = Mariposa
pairs-moon = Luna
pairs-umbrella = Paraguas
pairs-mushroom = Seta
pairs-key = Llave
pairs-balloon = Globo
pairs-cherries = Cerezas
pairs-bell = Campana
pairs-kite = Cometa

## Files

internal-fault = Algo ha salido mal. Inténtalo otra vez.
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
picture-is-zip = { $name } es un archivo zip. Añada primero sus fotos.
picture-zip-damaged = { $name } está incompleto o dañado. Descárguelo o cópielo otra vez.
picture-zip-locked = { $name } tiene contraseña. Descomprímalo antes en un ordenador.
picture-zip-too-large = { $name } contiene demasiado. Descomprímalo antes en un ordenador.
store-damaged = El archivo guardado { $name } está dañado. Se ha dejado como está.
store-recovered = Parte de este puzle guardado estaba dañada. Pueden faltar algunos movimientos.
store-set-aside = Un puzle guardado está demasiado dañado para abrirse. Sus archivos se han apartado.
store-newer = El archivo { $name } es de un Parlour más nuevo. Se ha dejado como está.
store-full = El disco está lleno y las partidas no se guardan ({ $name }).
store-read-only = El disco es de solo lectura y las partidas no se guardan ({ $name }).
store-failed = No se puede leer ni guardar { $name }. Revisa la unidad.

## Gentle play and aids

gentle = Juego tranquilo
gentle-means = Pocas piezas o cartas grandes, y ayuda si hace falta.
leave = Dejarlo por ahora
leave-question = ¿Seguir jugando?
gentle-sizes = Elige tu puzle
full-game = Juego completo
full-game-question = ¿Probar el juego completo?
full-game-text = Tiene puzles más grandes, juegos de cartas más difíciles y más botones.
stay-gentle = Seguir aquí
leave-gentle = Juego completo
next = Elegir otro juego
turn-page = Página siguiente
close = Cerrar
ok = OK
backspace = Borrar
aids = Ayudas
aids-means = Voz, pulsadores y ayuda si tiembla el pulso.
aids-without-touch = Voz, pulsadores y mirada
aids-for-hands = Si tiembla el pulso
aids-simpler = Juegos más sencillos
speak = Leer en voz alta
speak-means = Dice los botones, las piezas y las cartas.
two-switches = Dos pulsadores
two-switches-means = Espacio avanza e Intro elige.
scan = Un pulsador
scan-means = Pulsa cuando se ilumine tu opción.
dwell = Clic por espera
dwell-means = Deja quieto el puntero y hará clic.
hold-time = Ignorar toques breves
hold-time-means = Solo cuenta si mantienes el toque.
ignore-repeats = Ignorar repeticiones
ignore-repeats-means = Varios toques seguidos valen por uno.
decimal-sign = ,
tap-to-place = Tocar la pieza y luego su sitio
press-anywhere = Cualquier toque pulsa
press-anywhere-means = Un toque o clic en cualquier sitio elige lo marcado.
tap-to-place-means = Sin tener que arrastrar.
choose-column = Tocar la carta y luego su columna
choose-column-means = Tú eliges adónde va cada carta.
no-synthesiser = Instala libttspico-utils, espeak-ng o speech-dispatcher y reinicia Parlour.
speech-keys = A repite, S para, W lee toda la mesa y L una columna.

## Only spoken

say-controls = Botones
say-on-state = Activado
say-off-state = Desactivado
say-home = Elige un juego o una imagen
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
say-done-before = Terminado
say-undone = Deshecho.
say-pile = { $pile ->
    [waste] Descarte
    [foundation] Base
   *[other] Columna { $pile }
 }: { $cards }
say-move = { $cards }, { $from ->
    [waste] del descarte
    [foundation] de su base
   *[other] de la columna { $from }
 } { $to ->
    [foundation] a su base
   *[other] a la columna { $to }, { $onto }
 }
say-stock-cards = Cartas en el mazo: { $count }
say-stock-spent = El mazo está vacío. Roba para darle la vuelta.
say-cards-left = Cartas que faltan: { $count }
say-go-back = Deshaz y prueba de otra forma.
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
say-on = Sobre { $card }
say-on-hidden = Sobre { $count } boca abajo
say-hidden = { $count } boca abajo
say-turned = carta nueva, { $card }
say-try = Prueba esto: { $move }
say-stock = Filas por repartir: { $count }
say-run-done = ¡Una escalera está completa!
say-runs-left = Escaleras que faltan: { $count }

## Kiosk albums

picture-count = { $count } { $count ->
    [one] imagen
   *[other] imágenes
    }
all-albums = Todos los álbumes

## The staff’s code

welcome = Le damos la bienvenida
welcome-text = El personal añade fotos y cambia los ajustes en una pantalla propia. Un código impide que entren los visitantes.
welcome-once = Elija el código ahora y anótelo. Si no, Parlour volverá a pedirlo la próxima vez que arranque.
welcome-touch = Si los toques caen en otro sitio, deje un dedo quieto en cualquier parte cinco segundos.
not-now = Ahora no
choose-code = Elegir un código
change-code = Cambiar el código del personal
change-code-means = El código que abre estas páginas.
code-length = { $count } cifras o más
code-again = Repita el código
codes-differ = Los dos códigos no coinciden. Empiece de nuevo.
code-set = Código guardado. Para volver aquí, toque cinco veces el título de la pantalla de inicio.
code-wrong = El código no es correcto.
code-wait = Espere { $count } s
code-from-file = El código del personal es ahora el de parlour-code.txt.
mistake-on-line = Para el personal: { $name } tiene un error en la línea { $line }.
mistake-in-file = Para el personal: no se ha podido usar { $name }.
sealed = Parlour está bloqueado
sealed-text = Puede que el código del personal esté en ese archivo. Corrija el archivo o siga «A forgotten code» en el manual, y vuelva a iniciar Parlour.

## The staff screen

staff = Personal
back = Atrás
back-to-games = A los juegos
cancel = Cancelar
staff-photos = Fotos
staff-room = Configuración
staff-home = Lo que ven los visitantes
staff-comfort = Jugar con más facilidad
staff-visits = Entre un visitante y otro
staff-machine = Este equipo
staff-screen = La pantalla y el código
staff-not-saved = Algo no se pudo guardar. El motivo está en «Estado».
clear-games = Borrar las partidas
clear-games-text = { $count ->
    [0] No hay ninguna partida en curso. Solo se borran las terminadas y las intactas.
    [one] Se borra para siempre una partida empezada. Las fotos se quedan.
   *[other] Se borran para siempre { $count } partidas empezadas. Las fotos se quedan.
    }
games-cleared = Las partidas se han borrado.
reboot = Reiniciar
reboot-text = El equipo se reinicia y los juegos vuelven solos.
shut-down = Apagar
shut-down-text = Para encender el equipo, pulse su botón, o desenchúfelo y vuelva a enchufarlo.
leave-kiosk = Salir de Parlour
leave-kiosk-text = Parlour se cierra y muestra el sistema, que puede necesitar teclado. Es para quien mantiene el equipo.
one-moment = Un momento…
power-refused = El sistema se ha negado: { $reason }

## The staff’s photos

photos = Fotos y álbumes
photos-means = Titular, ordenar, ocultar o eliminar.
photos-at-home = Ponerles pie, ordenarlas, girarlas u ocultarlas.
picture-folder = Elegir la carpeta de fotos
picture-folder-means = Parlour ofrece las fotos que contiene.
use-folder = Usar esta carpeta
from-folder = De una carpeta o un zip
from-folder-means = Por ejemplo, una descarga de iCloud o Google.
import-folder = Añadir de esta carpeta
arrange-albums = Ordenar los álbumes
arrange-albums-means = Su orden, sus nombres y sus portadas.
arrange-albums-text = Toque un álbum para cambiar su nombre o su portada. Su flecha lo sube.
rename = Renombrar
cover-text = Toque la foto que irá en la portada.
is-cover = Portada
photos-none = Aún no hay fotos, así que los visitantes ven las imágenes de Parlour. Vuelva atrás para añadirlas desde una memoria USB o un móvil.
album-empty = Ya no hay fotos aquí.
stick = Desde un USB
stick-means = Conéctelo y elija qué copiar.
stick-none = Conecte una memoria USB con fotos y aparecerán aquí. Debe tener formato FAT o exFAT, como casi todas. No se cambia nada en ella.
stick-parcel-hint = Para abrir una copia, una configuración o un regalo, vuelva atrás y toque Copias de seguridad.
samples = Fotos de muestra
samples-means = Unas cuantas para empezar.
samples-none = No hay fotos de muestra instaladas. El paquete lomiri-wallpapers-16.04 trae algunas.
searching = Buscando fotos…
photos-found = Fotos encontradas: { $count }.
left-out-count = Omitidos: { $count }. ¿Por qué?
left-out = Lo que se omite
nothing-usable = Aquí no hay fotos que Parlour pueda usar.
left-out-raw = Archivos raw de cámara: { $count }. Expórtelos como JPEG desde un programa de fotos.
left-out-document = PDF y otros documentos: { $count }. Escanéelos o guárdelos como JPEG.
left-out-format = Imágenes en un formato que Parlour no lee: { $count }. Guárdelas como JPEG.
left-out-archive = Archivos comprimidos que no son zip o están dentro de uno: { $count }. Descomprímalos en un ordenador.
left-out-not-downloaded = Fotos que siguen en iCloud: { $count }. Descárguelas antes de copiarlas.
left-out-unlisted = Fotos de una fototeca de Mac que no se puede leer: { $count }. Expórtelas desde Fotos en el Mac.
left-out-video = Vídeos: { $count }.
left-out-deleted = Fotos que su dueño ha borrado u ocultado: { $count }.
left-out-bin = Carpetas de fotos borradas: { $count }.
left-out-duplicate = Fotos repetidas: { $count }.
left-out-spare = Tomas no elegidas de una ráfaga: { $count }.
left-out-original = Originales cuya versión editada se ofrece en su lugar: { $count }.
left-out-previews = Carpetas de vistas previas y datos de un programa de fotos: { $count }.
chosen-count = Elegidas: { $count }
choose-photos = Toque las fotos para elegirlas.
select-all = Todas
select-none = Ninguna
hide = Ocultar
show = Mostrar
is-hidden = Oculta
is-skipped = No se abre
is-too-small = Muy pequeña
turn-photo = Girar
credit = Autoría
caption = Leyenda
album = Álbum
folder = Carpeta
all-photos = Todo
no-album = Sin álbum
no-folder = Sin carpeta
new-album = Álbum nuevo
album-name = Nombre del álbum
which-album = ¿En qué álbum?
albums-text = Un álbum agrupa las fotos en la pantalla de inicio.
keep-folders = Un álbum por carpeta
keep-albums = Dejarlas también en sus álbumes
keep-albums-means = Una foto puede estar en varios.
out-of-album = Quitar del álbum
photos-also-in = Fotos añadidas al álbum: { $count }.
photos-moved = Fotos movidas: { $count }.
remove = Eliminar
remove-text = { $count ->
    [one] Esta foto, sus copias y sus puzles se eliminan para siempre.
   *[other] Estas { $count } fotos, sus copias y sus puzles se eliminan para siempre.
    }
copy-in = Añadir
copying = Copiando { $count } de { $total }…
copying-done = La copia ha terminado
copied = Fotos añadidas: { $count }
copied-already = Ya estaban, así que no se han copiado: { $count }
captions-updated = Leyendas actualizadas: { $count }
other-captions = Leyendas nuevas sin usar: { $count }. Toque una para usarla.
caption-now = Para { $name }, en lugar de «{ $text }»
caption-now-none = Para { $name }
take-new-captions = Usar todas estas
set-up-keeps-photos = Una foto que ya está aquí recibe la leyenda de la configuración. No se oculta ni se quita ninguna foto.
not-copied = Sin copiar: { $count }
photo-no-room = No hay sitio para { $name }: el disco está lleno.
photo-not-saved = No se pudo guardar { $name }: el disco es de solo lectura o falla.
photo-too-small = { $name } es demasiado pequeña para un puzle nítido. Busque una copia más grande.
photo-text-unreadable = { $name } no tiene pie, porque su archivo de texto no está en UTF-8. Guárdelo así o escriba el pie.
keyboard = qwertyuiop asdfghjklñ zxcvbnm,
capital = Mayúscula
space = Espacio
paragraph = Nuevo párrafo
clear = Borrar todo
letters-used = { $count } de { $most } letras
cursor-left = Una letra atrás
cursor-right = Una letra adelante

## Photos from a phone

phone = Desde un móvil
phone-means = Escanee un código y envíe fotos.
phone-waiting = Móvil: { $count } en espera
phone-join = Conecte el móvil a la misma wifi que esta pantalla.
phone-scan = Apunte al código con la cámara y abra el enlace.
phone-send = Elija allí las fotos y envíelas.
phone-receiving = Un teléfono está enviando fotos. Sigue aunque salga de esta pantalla.
phone-receiving-short = Recibiendo fotos
phone-asleep = A un teléfono le quedan fotos. Desbloquéelo y vuelva a abrir su página.
phone-asleep-short = Esperando a un teléfono
new-code = Código nuevo
phone-none = Las fotos aparecen aquí según llegan. Solo se muestran las que usted acepte.
phone-play = Toca una foto para jugar
phone-off = Las fotos desde móviles están desactivadas en los ajustes.
phone-no-network = Este equipo no está en ninguna red y ningún móvil puede llegar a él. El código aparecerá cuando tenga wifi o cable.
phone-cannot-listen = No se pudo iniciar la página para móviles. Quizá otro programa use su dirección.
use-hotspot = La wifi de Parlour
use-hotspot-means = Si el enlace no se abre en el móvil
hotspot-opening = Abriendo la wifi de Parlour…
hotspot-join = 1. Conectar
hotspot-open = 2. Enviar fotos
hotspot-scan = Apunte al código con la cámara del móvil y únase a la red. Si avisa de que no hay internet, siga conectado.
hotspot-by-hand = O elija «{ $name }» en los ajustes de wifi. La contraseña es { $password }
accept = Aceptar
photos-accepted = Fotos que ya ven los visitantes: { $count }.
page-loading = Un momento. Si no pasa nada, recargue la página o ábrala en otro navegador.
page-heading = Convierta sus fotos en puzles
page-step-choose = Elija algunas fotos.
page-step-write = Si quiere, diga qué se ve en cada una.
page-step-send = Envíelas y deje esta página abierta hasta que lleguen.
page-choose-more = Elegir más fotos
page-removed = Quitada.
page-undo = Recuperarla
page-next-send = Añada pies de foto si quiere y toque Enviar.
page-queued = En espera.
page-writing = Se enviará cuando termine de escribir.
page-finish-writing = Cuando termine de escribir, toque Enviar.
page-keep-open = Enviando { $count } de { $total }. Deje esta página abierta y el teléfono desbloqueado.
page-all-sent = Han llegado todas: { $count }. Elija más o cierre esta página.
page-some-sent = Han llegado: { $count }.
page-not-sent = Sin enviar: { $count }. Ver por qué
page-clear = Quitar de la lista las fotos enviadas
page-caption-changed = Toque Enviar para corregir su pie.
page-caption-sent = Su nuevo pie ha llegado.
page-caption-waits = Su nuevo pie ha llegado y espera a que el personal lo acepte.
page-lost = El teléfono no pudo leerla. Elíjala otra vez; su pie se conserva.
page-video = { $name } es un vídeo. Solo se pueden enviar fotos.
page-old-link = Este código ya no vale. Escanee el nuevo en la pantalla. Las fotos elegidas se conservan.
page-how = Van directas a la pantalla que tiene delante y a ningún otro sitio.
page-choose = Elegir fotos
page-caption = Un título y, debajo, la historia (opcional)
page-remove = Quitar esta
page-send = Enviar ({ $count })
page-sending = Enviando…
page-sent = Ha llegado.
page-waits = Ha llegado y espera a que el personal la acepte.
page-already = Esta foto ya está allí.
page-gone = La pantalla no responde. Compruebe el wifi, o muestre allí el código y escanéelo otra vez. Su lista se conserva.
page-too-large = { $name } pasa de { $megabytes } MB. Envíe una copia más pequeña.
page-too-many = Son demasiadas fotos para un solo código. Toque «Código nuevo» en la pantalla y escanéelo. Su lista se conserva.
page-busy = Están llegando otras fotos. Inténtelo en un momento.

## The staff’s settings

title-setting = Título
title-setting-means = Arriba, en la pantalla de inicio.
games-setting = Juegos
games-setting-means = Solo se ofrecen estos.
keep-games = Dejar la partida en pantalla
keep-games-means = La siguiente persona encuentra la partida como quedó.
lock-gentle = Solo juego tranquilo
lock-gentle-means = Ningún botón lleva al juego completo.
allow-phone = Permitir fotos desde móviles
allow-phone-means = Esperan a que usted las acepte.
language-name = Español
language-setting = Idioma
language-setting-means = Para los textos y la voz.
volume-setting = Volumen
volume-setting-means = Para los sonidos y la voz. Al quitar el sonido, la voz sigue.
sound-off = Mudo
per-cent = { $count } %
counts-setting = Tamaños disponibles
counts-setting-means = Los números de piezas que se pueden elegir.
pieces-setting = Tamaño habitual
pieces-setting-means = Un puzle nuevo empieza con estas piezas.
ask-each-time = Preguntar
gentle-pieces-setting = Piezas en juego tranquilo
gentle-pieces-setting-means = Siempre las mismas, o preguntar cada vez.
idle-setting = Terminar la visita tras
idle-setting-means = Este tiempo sin tocar la pantalla.
warning-setting = Aviso
warning-setting-means = Cuánto dura antes «¿Sigues jugando?».
sleep-setting = Apagar la pantalla
sleep-setting-means = Este tiempo tras la última visita.
turn-setting = Girar la pantalla
turn-setting-means = A la derecha, si está puesta de lado.
seconds = { $count } s
never = Nunca
calibrate = Calibrar la pantalla táctil
calibrate-means = Si los toques caen en otro sitio.
calibrate-text = Toque el centro de la diana: { $count } de 4. Para no cambiar nada, espere medio minuto.
calibrate-again = Los toques no cuadran. Toque otra vez el centro de la diana: { $count } de 4.
calibrated = La pantalla táctil está calibrada.
hours = Horario
hours-means = Cuándo se enciende
always-open = La pantalla no sigue ningún horario.
keep-hours = Apagar la pantalla al cerrar
keep-hours-means = Ahorra energía. Un toque la vuelve a encender.
hours-text = Si la hora de arriba está mal, tóquela.
clock-now = Ahora: { $now }
machine = Este equipo
machine-means = Sonido, reloj y wifi
machine-failed = No ha funcionado ({ $reason }).
date-and-time = Fecha y hora
full-time = { $day } de { $month } de { $year }, { $time }
time-zone = Zona horaria
zone-unset = Indique dónde está.
zone-choose = Una ciudad con su misma hora
zone-elsewhere = Más ciudades
likely-zones = Europe/Madrid Atlantic/Canary America/Mexico_City America/Bogota America/Lima America/Santiago America/Argentina/Buenos_Aires America/Caracas
region-africa = África
region-america = América
region-antarctica = Antártida
region-arctic = Ártico
region-asia = Asia
region-atlantic = Atlántico
region-australia = Australia
region-europe = Europa
region-indian = Océano Índico
region-pacific = Pacífico
set-time = Poner en hora
set-time-means = Si la hora de arriba está mal
month-unit = Mes
year = Año
time-from-network = Internet mantiene el reloj en hora. Si la hora está mal, elija otra zona horaria.
time-by-hand = Con internet, el reloj se ajusta solo. Sin él, una Raspberry Pi se atrasa mientras está apagada.
sound-output = Sonido
sound-output-means = Elegir la salida y probarla
output-automatic = Automático
output-order = USB, luego la pantalla y el resto
output-usb = Altavoz USB
output-hdmi = Pantalla o televisor
output-built-in = Altavoces o auriculares
output-in-use = En uso ahora
output-unplugged = No se encontraron altavoces
output-none = Este equipo no tiene salida de sonido. Conecte un altavoz USB.
output-by-system = En este equipo, la salida de sonido se elige en los ajustes del sistema.
output-failed = No se pudo reproducir sonido. Compruebe que el altavoz o el televisor esté conectado y encendido.
test-sound = Probar el sonido
test-speech = Si oye esto, el sonido funciona.
wifi = Wifi
wifi-optional = No hace falta para jugar
wifi-on = Conectado a { $name }
wifi-wired = Conectado por cable
wifi-text = La wifi mantiene el reloj en hora y trae las fotos de los móviles. Los juegos no la necesitan.
wifi-none = No hay redes al alcance. Los móviles pueden enviar fotos por la wifi propia de Parlour.
wifi-looking = Buscando redes…
wifi-no-card = Este equipo no tiene wifi, o su interruptor está apagado. También sirve un cable de red.
wifi-unmanaged = No se puede configurar la wifi aquí, porque NetworkManager no está en marcha.
wifi-connected = Conectado
wifi-strong = Buena señal
wifi-weak = Señal débil
wifi-away = Fuera de alcance
wifi-unsupported = Parlour no admite este tipo
wifi-other = Red oculta
wifi-name = Nombre de la red
wifi-password = Contraseña de la wifi
wifi-join = Conectar
wifi-forget = Olvidar
wifi-new-password = Otra contraseña
wifi-joining = Conectando a { $name }…
wifi-joined = La wifi está conectada.
wifi-wrong-password = No se aceptó la contraseña. Las mayúsculas cuentan.
wifi-unreachable = La red no respondió. Puede que esté demasiado lejos.
update = Actualizar
update-version = Esta es la versión { $version }
update-none = Conecte una memoria USB con la actualización: un archivo cuyo nombre acaba en .raucb, fuera de cualquier carpeta.
update-untrusted = La actualización de esta memoria está dañada o no procede de quien creó este sistema. No se puede instalar.
update-other-machine = La actualización de esta memoria es para otro tipo de equipo. Hay una para PC y otra para Raspberry Pi.
update-not-newer = Este equipo ya tiene la versión de la memoria, o una posterior.
update-ready = La versión { $version } está lista. Tarda unos minutos y luego el equipo se reinicia. Se conservan las fotos y las partidas.
install = Instalar
update-installing = Instalando. Deje la memoria conectada.
update-take-out = Retire ahora solo la memoria con la actualización. Después el equipo se reinicia.
update-failed = La actualización no se instaló y nada ha cambiado ({ $reason }).
update-done = La actualización está instalada.
update-undone = La actualización no arrancó, así que ha vuelto la versión anterior.
card-unusable = Esta tarjeta o memoria es muy pequeña o está dañada, y no se guardará nada. Grabe Parlour en otra de 16 GB o más.
erase = Borrar todo
erase-text = Se borrarán para siempre las fotos, personas, partidas, ajustes y contraseñas wifi. Puede tardar una hora o más. Deje el equipo encendido hasta que se apague solo.
erase-code = Código para borrar
erase-wrong-code = Ese no es el código. No se ha borrado nada.
erasing = Borrando todo. El equipo se apagará solo.
erase-incomplete = No se pudo borrar todo. Destruya esta tarjeta o memoria.
no-graphics = Parlour no puede usar la tarjeta gráfica de este equipo.
wake-test = Probar a despertarla
wake-test-means = Algunas pantallas apagadas no notan nada.
wake-text = Algunas pantallas no notan el dedo cuando están apagadas; pruebe esta. Cuando se apague, cuente despacio hasta veinte y tóquela. Si no pasa nada, se encenderá sola.
wake-start = Apagarla ahora
wake-again = Probar otra vez
wake-passed = Un toque despierta esta pantalla, así que se apagará al dormir.
wake-failed = No se notó ningún toque. Para poder despertarla siempre, la pantalla seguirá encendida y en negro.
hour = Hora
minute = Minuto
opens-at = El { $day }: abre a las { $time }
closes-at = El { $day }: cierra a las { $time }
every-day = De { $from } a { $to } los días abiertos
weekday = { $count ->
    [0] lunes
    [1] martes
    [2] miércoles
    [3] jueves
    [4] viernes
    [5] sábado
   *[other] domingo
    }
weekday-short = { $count ->
    [0] Lun
    [1] Mar
    [2] Mié
    [3] Jue
    [4] Vie
    [5] Sáb
   *[other] Dom
    }

## How the kiosk is

status = Estado
status-means = Disco, fallos y uso
mistake-alarm = Un archivo de ajustes tiene un error. Se ve en «Estado».
mistake-text = Un archivo de ajustes tiene un error y se usan los últimos ajustes buenos. Enseñe esto a quien instaló el equipo:
disk-read-only = El disco es de solo lectura. No se pueden añadir fotos y los ajustes solo duran hasta reiniciar.
disk-overlay = El disco olvida todos los cambios al reiniciar, así que las fotos y los ajustes nuevos no durarán.
disk-full = El disco está casi lleno. Elimine fotos antes de añadir más.
disk-space = Disco: { $free } GB libres de { $total } GB.
no-failure = No ha habido fallos.
last-failure = Último fallo, detectado el { $time }: { $cause }
failure-crash = Parlour falló o se bloqueó y se volvió a iniciar.
failure-power = Se cortó la corriente.
skipped-files = Fotos que no se pudieron abrir: { $count }
games-by-day = Partidas por día
no-games-yet = Aún no ha jugado nadie.
day = Día
games-started = Empezadas
games-finished = Terminadas

## People

people = Personas
people-none = Añada a una persona: al tocar su cara aparecen sus fotos, su nivel, sus ayudas y sus partidas.
people-means = Cada una con sus fotos, su nivel y sus partidas
people-and-copies = Personas y copias
add-person = Añadir persona
person-name = Nombre de la persona
name-taken = Ya hay alguien que se llama { $name }. Añada un apellido.
who-is-playing = ¿Quién juega?
other-people = Otras
goodbye = Adiós
private-photos = Fotos privadas
about-person = Para { $name }
personal-settings = Nivel y ayudas
personal-settings-means = También el idioma y el contraste. Todo se mantiene.
personal-level = Nivel
gentle-follows = Seguir a la persona
gentle-follows-means = Menos piezas tras un puzle con mucha ayuda, y más tras tres sin ayuda.
rename-person = Nombre
rename-person-means = Se escribe bajo la cara.
face = Cara
face-means = Elíjala entre sus fotos.
face-text = Toque una foto en la que se vea su cara.
face-how = Toque la cara
frame-smaller = Más cerca
frame-larger = Más lejos
no-emblem = Ninguno
emblems-none = Añada primero una foto. Después podrá elegirla aquí.
needs-code = Requiere el código
needs-code-means = Su nombre y su cara solo se ven tras el código.
remove-person = Quitar a la persona
remove-person-text = Se borrará para siempre todo lo de { $name }: fotos ({ $count }), partidas, resultados y ajustes.
copy-first = Copiar antes
log-visits = Anotar cuándo juegan
log-visits-means = La fecha y los minutos de cada visita, nada más.
visits = Cuándo ha jugado
visits-means = La fecha y los minutos de cada visita
visits-none = Aún no se ha anotado ninguna visita.
visit-name = Nombre
visit-began = Inicio
visit-minutes = Minutos
visits-file = Parlour visitas
copy-visits = Copiar la tabla
copy-visits-means = Todas las visitas, para una hoja de cálculo
copy-visits-text = La tabla tiene el nombre de cada persona, y cuándo y cuánto tiempo jugó.
together = Jugar juntos
together-means = Para una pantalla tumbada. Hasta 100 piezas esperan por todos los lados.

## Whom a kiosk is for, and how it looks

purpose-setting = ¿Para quién es?
purpose-setting-means = La elección ajusta el juego tranquilo, la voz y los tiempos de espera.
for-public = Una sala pública
for-public-means = Recoge tras cada visitante.
for-residents = Residentes
for-residents-means = Cada cual toca su cara.
for-one-person = Una persona
for-one-person-means = Su partida sigue en pantalla.
staff-looks = Su logotipo y sus colores
logo-setting = Logotipo
logo-setting-means = Va delante del título.
choose-logo = Elegir entre las fotos
change-logo = Cambiar o quitar el logotipo
logo-text = Toque la imagen de su logotipo. Ocúltela entre las fotos si no debe ser un puzle.
people-keep-settings = Cada persona conserva sus juegos, su nivel, sus ayudas y su idioma. Para cambiarlos, abra Personas y toque su nombre.
bar-setting = Barras
bar-setting-means = Arriba y abajo
accent-setting = Botones principales
accent-setting-means = Y el título
wood = Madera
amber = Ámbar
sky = Cielo
mint = Menta
coral = Coral
lilac = Lila

## Backups, and other .parlour files

copies = Copias de seguridad
copies-means = A una memoria USB, y de vuelta
copies-of-person = Para la familia u otra máquina
copy-out = Copiar fuera
bring-in = Traer
backup = Guardar todo
backup-means = Para restaurar aquí o en una máquina nueva
backup-text = La copia tiene todas las personas, partidas y ajustes, y todas las fotos añadidas. Quien tenga el archivo puede verlas, así que guárdelo bien.
backup-file = Parlour copia
set-up = Copiar la configuración
set-up-means = Para otra sede, sin las personas
set-up-text = Una configuración tiene los ajustes, las fotos públicas, el logotipo y los colores. No tiene personas, partidas ni código.
set-up-file = Parlour configuración
copy-person = Copiar a la persona
copy-person-means = Con sus fotos, ajustes y partidas
copy-person-text = El archivo tiene las fotos, los ajustes y las partidas de esta persona, y nada de las demás. Cualquier Parlour puede abrirlo.
copy-album = Copiar un álbum
copy-album-means = Con sus leyendas e historias
copy-album-text = El archivo tiene las fotos del álbum con sus leyendas, salvo las ocultas. Cualquier Parlour puede abrirlo.
plug-in-stick = Conecte una memoria USB.
write-to-stick = Escribir en la memoria
write-at-home = No hay ninguna memoria USB, así que irá a { $folder }.
write-to-folder = Guardarlo ahí
step-writing = Escribiendo. Deje la memoria donde está.
step-checking = Comprobando lo escrito. Deje la memoria donde está.
step-reading = Leyendo el archivo. Deje la memoria donde está.
safe-to-pull = Está escrito y comprobado. Ya puede sacar la memoria.
written-at-home = Está guardado y comprobado, como { $name }.
open-parcel = Abrir un archivo
open-parcel-means = Copia, configuración, persona, álbum o regalo
open-parcel-for-person = Un álbum o un regalo, solo para esta persona
parcels-none = Conecte una memoria USB con un archivo cuyo nombre acabe en .parlour, y aparecerá aquí.
parcels-none-at-home = No hay archivos .parlour en una memoria USB, en Documentos ni en Descargas. También puede soltar uno en esta ventana.
holds-backup = Es una copia de seguridad del { $date }.
holds-set-up = Es una configuración del { $date }. Sustituye los ajustes, el logotipo y los colores, y añade sus fotos ({ $count }). Las personas, las partidas y el código se quedan.
holds-person = Es { $name }, copia del { $date }.
holds-album = Es un álbum. Fotos: { $count }.
holds-gift = Es un regalo. Su mensaje aparece al terminar el puzle.
in-the-file = Archivo
here-now = Aquí
count-photos = Fotos
count-games = Partidas
replaces-backup = Lo que hay aquí se borrará para siempre, con los ajustes. El código se queda.
replaces-backup-at-home = Las personas, partidas y ajustes actuales se borrarán para siempre. Su carpeta de imágenes no pierde nada.
replaces-person = Esta persona ya está aquí. Sus fotos y partidas actuales se borrarán para siempre.
replace = Sustituir
restore = Restaurar
take-in = Traerlo
restored = Se ha restaurado la copia.
person-added = La persona ya está aquí, en Personas.
parcel-not-here = Este archivo no se abre desde una persona. Ábralo desde el menú principal.
parcel-foreign = Este archivo no es de Parlour. No ha cambiado nada.
parcel-damaged = El archivo está incompleto o dañado. Cópielo de nuevo.
parcel-newer = Este archivo es de un Parlour más nuevo. Actualice Parlour.
parcel-too-large = El archivo contiene más de lo que Parlour admite.
parcel-other-machine = La copia de un quiosco solo se restaura en un quiosco, y la de un escritorio en un escritorio.
parcel-in-use = Hay otro Parlour abierto. Ciérrelo e inténtelo de nuevo.
parcel-no-room = No hay espacio suficiente.
parcel-fat = Esta memoria no admite archivos de más de 4 GB. Use una con formato exFAT.
parcel-not-verified = Lo escrito no se lee igual. Pruebe con otra memoria.
parcel-failed = No se pudo terminar. Compruebe que la memoria está conectada e inténtelo de nuevo.
make-gift = Hacer un regalo
gift-message = Un mensaje final
gift-file = Regalo
gift-for-you = Para ti
gift-opened = ¡Un regalo para ti! Termina el puzle para leer su mensaje.
