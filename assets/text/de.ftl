# German, machine-translated from en.ftl.

## Everywhere

parlour = Parlour
home = Übersicht
more = Mehr
undo = Rückgängig
redo = Vor
hint = Tipp
pause = Pause
quit = Beenden
puzzle = Puzzle
spider = Spider Solitär
patience = Patience
card-games = Kartenspiele
paused = Pause
paused-text = Die Uhr ist angehalten.
carry-on = Weiterspielen
minutes = { $count } Min.
number-range = Von { $least } bis { $most }
opening = { $name } wird geöffnet…

## Home

daily-puzzle = Puzzle des Tages
daily-opened = Das ist das Puzzle vom { $day }.
mystery = Geheimes Bild
finished-puzzles = Fertige Puzzles
finished-pieces = { $count } Teile · { $time }
finished-tiles = { $count } Kacheln · { $time }
browse = Bild suchen
up = Ordner zurück
no-pictures-here = In diesem Ordner sind keine Bilder.
piece-count = { $percent } % von { $count } Teilen
tile-count = { $percent } % von { $count } Kacheln
delete-title = Dieses Puzzle löschen?
delete-text = Der Spielstand geht verloren, das Bild bleibt.
keep = Behalten
delete = Löschen
your-photos = Eigene Fotos
our-photos = Unsere Fotos
see-all = Alle ansehen
untitled = Ein Foto
look-through = Anschauen
slide-back = Zurück
slide-on = Weiter
arrange-photos = Fotos ordnen
story = Geschichte
story-title = Zu diesem Bild
collection-towns = Städte und Reisen
collection-nature = Gärten und Natur
collection-crafts = Heim und Handwerk
collection-children = Für Kinder
unfinished-puzzles = Angefangene Puzzles
all-unfinished = { $count } angefangen
all-finished = Fertig: { $count }
star-means = Ein Stern zeigt die Bestzeit für ein Puzzle dieser Größe, mit wenigen oder keinen Tipps.
wallpapers = Hintergrundbilder dieses Computers
built-in-pictures = Parlours eigene Bilder
built-in-pictures-means = Neben den eigenen Fotos anbieten.
pieces-in-all = Zusammengesetzte Teile
time-in-all = Zeit dafür
dailies-finished = Puzzles des Tages
longest-run-of-days = Meiste Tage in Folge
by-size = Nach Größe
size-finished = Fertig
size-best = Bestzeit
size-average = Schnitt
built-in-village = Dorf am Hang
built-in-high-street = Einkaufsstraße
built-in-railway = Dampfeisenbahn
built-in-canal = Grachtenhäuser
built-in-lily-pond = Seerosenteich
built-in-botanical = Botanische Tafel
built-in-woodblock = Farbholzschnitt
built-in-bookshelf = Bücherregal
built-in-quilt = Patchworkdecke
built-in-stained-glass = Buntglasfenster
built-in-tiles = Bemalte Fliesen
built-in-market = Marktstand
built-in-harbour = Hafen
built-in-reef = Korallenriff
built-in-balloons = Ballons
built-in-garden = Bauerngarten
built-in-duck = Entenküken
built-in-robin = Rotkehlchen
built-in-cat = Rote Katze
built-in-lighthouse = Leuchtturm
built-in-tractor = Roter Traktor
built-in-sunflowers = Sonnenblumen
built-in-teapot = Teestunde

## Kiosk

touch-to-play = Zum Spielen berühren
touch-to-carry-on = Zum Weiterspielen berühren
still-there = Noch da?
still-there-text = Der Bildschirm wird in { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
 } geräumt. Spiele bleiben gespeichert.
exit-code = Personalcode
begun-title = Weiterspielen?
begun-text = { $count ->
    [one] Zum Weiterspielen antippen.
   *[other] Zum Weiterspielen eines antippen.
    }
new-puzzle = Neues Puzzle beginnen
game-left-behind = { $count ->
    [one] Ein früheres Spiel ist noch nicht fertig.
   *[other] { $count } frühere Spiele sind noch nicht fertig.
    }
latest-first = Das letzte Spiel steht oben.

## Settings

settings = Einstellungen
settings-means = Spiele, Ton, Sprache
screen-and-controls = Bildschirm und Bedienung
sight-and-sound = Bild und Ton
sound = Töne
sound-means = Leise Klicks und Klänge beim Spielen.
large-text = Größere Schrift und Tasten
large-text-means = Leichter zu lesen und zu treffen.
high-contrast = Hoher Kontrast
high-contrast-means = Weiß auf Schwarz, mit klaren Rändern.
reduced-motion = Weniger Bewegung
reduced-motion-means = Nichts fliegt und nichts blinkt.
draw-pointer = Mauszeiger zeichnen
draw-pointer-means = Falls der normale Zeiger nicht zu sehen ist.
fullscreen = Vollbild
fullscreen-means = Zwischen Vollbild und Fenster wechseln.
four-colours = Vierfarbiges Blatt
four-colours-means = Kreuz, Pik, Herz und Karo in je eigener Farbe.
left-handed = Für Linkshänder
left-handed-means = Der Kartenstapel liegt links.
any-deal = Auch unlösbare Spiele
any-deal-means = Wie mit echten Karten geht nicht jedes Spiel auf.
relaxed-deal = Jederzeit geben
relaxed-deal-means = Auch wenn eine Spalte leer ist.
machine-translated = Diese Sprache wurde maschinell übersetzt.

## Keys

keys = Tastatur
key-move = Pfeile, Tab
key-move-does = Markierung oder gehaltenes Teil bewegen
key-choose = Eingabe, Leertaste
key-choose-does = Taste drücken, Teil nehmen oder ablegen
key-back = Esc
key-back-does = Schließen; zwischen Tisch und Tasten wechseln
key-undo = Strg+Z, Strg+Y
key-undo-does = Rückgängig, wiederholen
key-hint = H
key-hint-does = Tipp
key-menu = M, P
key-menu-does = Menü, Pause
key-puzzle = B, G, V
key-puzzle-does = Mischen, Raster, Leiste aus oder ein
key-sort = E, T, C, F
key-sort-does = Rand, ordnen, nach Farbe, finden
key-zoom = +, −, 0
key-zoom-does = Näher, weiter, alles zeigen
key-turn = R, Q
key-turn-does = Gehaltenes Teil nach rechts, links drehen
key-add = Umschalt oder Strg
key-add-does = Mit Klick oder Ziehen: zur Auswahl hinzufügen
key-spider = D, N
key-spider-does = Geben, neues Spiel
key-patience = D, N
key-patience-does = Vom Stapel ziehen, neues Spiel
key-piles = 1 bis 7, 0, 9
key-piles-does = Spalte spielen, gezogene Karte spielen, gewählte Karte ablegen
key-focus = Pfeile, Tab
key-focus-does = Markierung bewegen
key-press = Eingabe, Leertaste
key-press-does = Taste drücken
key-play = Eingabe, Leertaste
key-play-does = Taste drücken, Karte spielen
key-columns = 1 bis 9, 0
key-columns-does = Diese Spalte spielen
key-advice = H
key-advice-does = Tipp. Noch einmal: nächster Tipp, oder ihn spielen
key-go = G
key-go-does = Den Tipp spielen
key-carry = Mit einem Teil in der Hand
key-carry-does = Pfeile bewegen es, mit Umschalt fein. Tab sucht einen möglichen Platz
key-speech = A, S, W, L
key-speech-does = Vorlesen: wiederholen, Stopp, ganzer Tisch, diese Spalte
key-window = F1, F2, F11, Strg+Q
key-window-does = Diese Liste, Hilfen, Vollbild, Beenden

## Puzzle

picture = Bild
style = Art
pieces = Teile
across = Breite
down = Höhe
jigsaw = Puzzle
tiles = Kacheln
cut = Schnitt
classic = Klassisch
hexagon = Sechsecke
cairo = Kairo
wild = Wild
figures = Figuren
rotation = Gedrehte Teile
outline = Entlang des Umrisses schneiden
crop = Dieses Bild zuschneiden
crop-how = Seiten oder Ecken ziehen, um einen Ausschnitt zu wählen.
crop-whole = Alles
crop-square = Quadrat
crop-wider = Weiter weg
crop-closer = Näher
ways = Spielweisen
view = Ansicht
strict = Ohne Hilfe vom Brett
strict-means = Teile rasten nur aneinander ein, wie auf einem echten Tisch.
mystery-means = Das Bild zeigt sich erst mit dem letzten Teil.
pointing-hints = Tipps Schritt für Schritt
pointing-hints-means = Ein Tipp zeigt ein Teil, der zweite den Platz, der dritte setzt es ein.
hint-piece = Dieses Teil passt als Nächstes. Noch ein Tipp zeigt, wohin.
hint-place = Es gehört hierher. Noch ein Tipp setzt es ein.
hide-bar = Leiste ausblenden
show-bar = Leiste einblenden
any-number = Andere Anzahl
choose-picture = Bild wählen
break = Mischen
grid = Raster
solve = Lösen
edges = Rand
tidy = Ordnen
colours = Farben
shapes = Formen
sort = Sortieren
sort-all = Alle losen Teile auslegen
sort-selected = Die Auswahl auslegen ({ $count })
sort-pick = Teile heraussuchen
take-all = Leeren
take-marked = Heraus
wide-trays = Breit
select = Auswählen
select-means = Einen Rahmen um Teile ziehen.
trays = Ablagen
trays-means = Teile für später beiseitelegen.
tray-number = Ablage { $count }
name-tray = Ablage benennen
add-tray = Weitere Ablage
close-trays = Ablagen schließen
gather = Sammeln
gather-means = Teile antippen und zusammenlegen.
gather-how = Teile antippen, um sie zu sammeln, dann den Tisch, um sie auszulegen.
gathered = Gesammelt: { $count }. Zum Auslegen den Tisch antippen.
find = Finden
find-means = Zeigt, wo lose Teile liegen.
box = Vorlage
zoom-out = Kleiner
zoom-in = Größer
fit = Alles
enlarge = Vorlage zeigen
ghost = Blasse Vorlage
table-colour = Tischfarbe
slate = Schiefer
green = Grün
blue = Blau
plum = Pflaume
charcoal = Kohle
linen = Leinen
next-break = Ein neues Puzzle
puzzle-start = Spielen
puzzle-pieces = { $count } Teile
puzzle-tiles = { $count } Kacheln
share-done = { $count } % fertig
pieces-left = Noch { $count }
placed = { $count } von { $total }
break-to-cut = Mischen schneidet { $count } neue Teile. Dieses Puzzle bleibt gespeichert.
cut-now = Mischen
broken-again = Neu gemischt. „Rückgängig“ holt den alten Stand zurück.
selected = Ausgewählt: { $count }. Eines ziehen bewegt alle.
frame-done = Der Rand ist schon fertig.
frame-closed = Der Rand ist fertig. Hier sind die übrigen Teile.
frame-built = Sehr schön! Der Rand ist fertig.
edges-ended = Das ist kein Randteil, darum sind wieder alle Teile zu sehen.
picture-small = Dieses Bild ist zu klein für so viele Teile, darum sind sie unscharf. Weniger Teile werden schärfer.
ask-break = Die Teile neu verstreuen?
ask-solve = Soll Parlour das Puzzle beenden?
work-to-lose = Bisher sind { $count } Teile eingepasst.
keep-playing = Weiterspielen
puzzle-solved = Parlour hat es gelöst. Das lässt sich zurücknehmen.
select-how = Einen Rahmen um Teile ziehen und sie dann gemeinsam bewegen.
turn-how = Antippen dreht ein Teil.
lesson-pinch = Zwei Finger auseinanderziehen, um näher heranzugehen.
lesson-wheel = Am Mausrad drehen, um näher heranzugehen.
lesson-right-drag = Mit der rechten Maustaste Teile einrahmen und gemeinsam bewegen.
lesson-select = „{ $select }“ antippen, Teile einrahmen und gemeinsam bewegen.
lesson-sort-select = „{ $sort }“ und „{ $select }“ antippen, Teile einrahmen und gemeinsam bewegen.
tray-empty = Teile hier ablegen.
found = Lose Teile auf dem Tisch: { $count }. In Ablagen: { $trays }.
in-trays = In den Ablagen: { $count }.
edges-in-trays = Randteile in den Ablagen: { $count }.
hidden-by-edges = Ausgeblendet, solange „Rand“ an ist: { $count }.
open-trays = Ablagen öffnen
puzzle-finished = Geschafft in { $time }!
puzzle-well-done = Gut gemacht!
puzzle-splendid = Großartig!
puzzle-masterpiece = Ein Meisterwerk!
puzzle-hints = { $count } { $count ->
    [one] Tipp
   *[other] Tipps
    }
well-done = Gut gemacht!
puzzle-first-time = Das erste in dieser Größe
puzzle-new-best = Neuer Rekord! Bisher: { $time }
puzzle-best-time = Rekord: { $time }
puzzle-again = Noch einmal
puzzle-other-size = Andere Größe
next-picture = Nächstes Bild
closeup = Lupe
save-picture = Bild speichern
picture-saving = Das Bild wird gespeichert …
picture-saved = Gespeichert als { $name }
picture-not-saved = Das Bild konnte nicht gespeichert werden: { $cause }

## Card games

new = Neu
restart = Von vorn
restarted = Zurück am Anfang dieses Spiels.
go-back = Doch weiterspielen
stock = Geben
stock-draw = Ziehen
draw = { $count } ziehen
how-many-draw = Wie viele Karten ziehen?
draw-setting = Patience: Karten pro Zug
first-game-text = Eine Farbe ist der beste Anfang. Unter „Neu“ lässt sich das ändern.
variant-level = { $count ->
    [0] Leicht
    [1] Mittel
   *[other] Schwer
 }
deal-name = Spiel { $number }, { $variant }
card-size = Kartengröße
cards-small = Klein
cards-medium = Mittel
cards-large = Groß
cards-largest = Großdruck
try-again = Noch einmal
covered-card = Dorthin darf nur die oberste Karte.
not-a-sequence = Karten wandern nur zusammen, wenn sie in Reihe liegen, Rot auf Schwarz.
king-needs-gap = Ein König passt nur in eine leere Spalte.
only-a-king = In eine leere Spalte darf nur ein König.
needs-other-colour = Diese Karte passt auf { $first } oder { $second }.
not-next = Jede Ablage wird in einer Farbe vom Ass aufwärts gebaut.
rows-left = noch { $count }
score = Punkte { $score }
moves-and-time = { $count } { $count ->
    [one] Zug
   *[other] Züge
    } · { $time }
new-game = Neues Spiel
how-hard = Wie schwer?
how-many-suits = Wie viele Farben?
suits = { $count } { $count ->
    [one] Farbe
   *[other] Farben
    }
deal-new = Neues Spiel beginnen
deals-winnable = Jedes neue Spiel ist lösbar.
deals-any = Nicht jedes Spiel geht auf.
grade-any = Egal
grade-easy = Leicht
grade-medium = Mittel
grade-hard = Schwer
grade-master = Meister
grade-any-means = Es kann leicht oder schwer sein.
grade-easy-means = Geübte gewinnen etwa 4 von 5.
grade-medium-means = Geübte gewinnen mehr als die Hälfte.
grade-hard-means = Geübte gewinnen etwa 1 von 3.
grade-master-means = Selbst Geübte gewinnen selten.
calendar = Kalender
month = { $count ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[other] Dezember
    }
month-of-year = { $month } { $year }
day-of-month = { $day }. { $month }
today-at = Heute, { $time }
month-before = Voriger Monat
month-after = Nächster Monat
choose-a-day = Einen Tag wählen
days-in-a-row = { $count } { $count ->
    [one] Tag in Folge
   *[other] Tage in Folge
    }
daily-won = { $count ->
    [0] Ein Spiel des Tages ist geschafft.
    [1] Ein Spiel des Tages ist geschafft.
   *[other] Spiele des Tages: { $count } Tage in Folge.
    }
looks = Karten und Tisch
card-back = Kartenrücken
back-blue = Netz
back-red = Harlekin
back-green = Fächer
back-night = Nacht
hide-score = Punkte und Uhr ausblenden
hide-score-means = Spielen ganz ohne Eile.
best-column = Bester Zug beim Antippen
best-column-means = Die Karte geht zur besten Spalte, nicht zur ersten.
daily = Spiel des Tages
daily-under-way = Dies ist das Spiel des Tages.
leaving-loses = Das laufende Spiel zählt dann als verloren.
game-left = Dieses Spiel ist schon angefangen. Weiterspielen oder „Neu“ drücken.
deal-known = Diese Karten sind schon bekannt, also zählt es nicht als Sieg ohne Hilfe.
deal-of = Spiel vom { $day }
by-number = Spiel nach Nummer
previous = Voriges Spiel
face-down = Diese Karte wird aufgedeckt, sobald sie frei liegt.
not-a-run = Nur Karten einer Farbe in Folge lassen sich zusammen bewegen.
does-not-fit = { $rank ->
    [13] Ein König passt nur in eine leere Spalte.
    [11] Diese Karte braucht eine Dame oder eine leere Spalte.
    [12] Diese Karte braucht einen König oder eine leere Spalte.
    [10] Diese Karte braucht einen Buben oder eine leere Spalte.
   *[other] Diese Karte braucht eine { $higher } oder eine leere Spalte.
    }
no-stock = Es gibt keine Karten mehr zu geben.
empty-column = Vor dem Geben muss in jeder Spalte eine Karte liegen.
no-moves = Kein sinnvoller Zug ist mehr möglich.
hint-deal = Eine neue Reihe geben.
hint-draw = Vom Stapel ziehen.
hint-turn-over = Den Stapel wieder umdrehen.
hint-solver = Profi: { $advice } Das führt zum Sieg.
hint-coach = { $rank ->
    [1] Trainer
   *[other] Trainer, { $rank }. Wahl
 }: { $advice }
hint-count-moves = (Zug { $number } von { $count })
hint-on = Weiter
hint-back = Zurück
play-all = Alle spielen
the-card = { $rank ->
   *[other] { $card }
 }
suit-name = { $suit ->
    [0] Kreuz
    [1] Karo
    [2] Herz
   *[other] Pik
 }
shift-onto = { $card } auf { $onto }
shift-to-gap = { $card } in die leere Spalte
shift-up = { $card } auf die Ablage
advice-move = { $shift } legen.
advice-why = Das { $reasons }.
reason-joins = ergibt eine Folge aus { $count } Karten
reason-finishes = vollendet eine Folge in { $suit }
reason-turns = { $count ->
    [1] deckt die letzte Karte dieser Spalte auf
   *[other] deckt eine Karte auf
 }
reason-empties = leert eine Spalte
reason-empties-for = leert eine Spalte für { $card }
reason-frees = macht { $card } frei
reason-frees-place = macht { $card } frei, als Platz für { $other }
reason-makes-place = schafft einen Platz für { $card }
reason-parks = räumt die Karte vorerst aus dem Weg
reason-fills = füllt vor dem Geben eine leere Spalte
reason-spare = ist sicher, denn keine andere Karte braucht sie
reason-builds = baut die Farbe weiter auf
reason-leaves-waste = bringt eine gezogene Karte ins Spiel
reason-tidies = bringt Karten in Reihenfolge
reason-nothing-turns = Kein einzelner Zug deckt eine Karte auf.
aim-reach = Das Ziel ist die verdeckte Karte unter { $card }.
aim-finish = Das Ziel ist eine ganze Folge in { $suit }.
aim-take-up = Das Ziel ist, { $card } abzulegen.
aim-deal = Das bereitet das nächste Geben vor.
why-not = Warum nicht { $shift }?
drawback-covers = Dann fehlt { $card }.
drawback-uses-gap = Das kostet eine leere Spalte.
drawback-mixes = Gemischte Farben wandern nicht zusammen.
drawback-shorter = Das ergibt nur eine Folge aus { $count } Karten.
drawback-no-king = Für die leere Spalte ist kein König bereit.
drawback-needed = Die Karte ist noch ein Platz für { $card }.
drawback-more-hidden = Dort liegen { $count } Karten verdeckt, die Spalte wird also später leer.
drawback-fewer-hidden = Dort ist weniger verdeckt (nur { $count }). Die tiefere Spalte geht vor.
drawback-can-wait = Das kann warten, der Zug bleibt möglich.
drawback-turns-nothing = Das deckt keine Karte auf.
drawback-buries = Jetzt zu geben würde diese Karten verdecken.
list-of = { $others } und { $last }
use-coach = Der Trainer
use-coach-means = Sieht nur offene Karten und erklärt den Zug.
hints-from = Wer gibt die Tipps?
use-solver = Der Profi
use-solver-means = Kennt die verdeckten Karten und den Weg zum Sieg.
stuck = Geht es nicht weiter?
give-up = Aufgeben und auswerten
give-up-means = Zeigt, wo es bessere Züge gab.
review = Auswerten
review-next = Weiter
review-done = Fertig
review-back = Zurück
play-from-here = Ab hier spielen
back-to-game = Mein Spiel
review-heading = Zug { $move } ({ $number } von { $count }).
review-yours = Gespielt
review-better = Besser
review-deal = Karten vom Stapel
review-chance = { $count } % Siegchance
review-no-win = Kein Sieg gefunden
review-wins = Sicher zu gewinnen
review-over = Das war der Rückblick.
review-open = Der Profi kann von hier aus noch gewinnen.
moral-finish = Eine fertige Folge räumt dreizehn Karten ab.
moral-turn-first = Erst Karten aufdecken, dann zum Stapel greifen.
moral-keep-down = Karten nicht zu früh ablegen.
moral-turn = Ein Zug, der eine Karte aufdeckt, geht vor.
moral-gaps = Eine leere Spalte ist viel wert.
moral-room = Eine Spalte leeren, damit ein König Platz hat.
moral-short = Dort graben, wo wenig verdeckt ist: So wird früher eine Spalte leer.
moral-deep = Zuerst die Spalte mit den meisten verdeckten Karten öffnen.
moral-suit = Karten an die eigene Farbe legen, damit sie zusammen wandern.
moral-order = Karten erst ordnen, auch in gemischten Farben.
moral-foundations = Karten ablegen, sobald sie an der Reihe sind.
moral-waste = Vor dem nächsten Ziehen die gezogene Karte ansehen.
moral-look = Vor dem Zug alle Möglichkeiten vergleichen.
moral-last-chance = Das war die letzte Chance, auch wenn das vielleicht nicht zu sehen war.
play-hint = Spielen
hint-next = Tipp
winnable = Kann ich noch gewinnen?
winnable-means = Die Antwort verrät keine Karte.
rewind-to-winnable = Zurück zur letzten Chance
rewind-to-winnable-means = Nimmt nur so viele Züge zurück wie nötig.
rewind = Zur letzten Chance
show-me = Lösung vorspielen
show-me-means = Nur zum Zuschauen, zählt nicht als Sieg.
showing = Das Spiel läuft von selbst. Antippen, um zu übernehmen.
thinking = Einen Moment…
stop = Abbrechen
can-be-won = Ja, dieses Spiel ist noch zu gewinnen.
cannot-be-won = Von hier aus ist das Spiel nicht zu gewinnen.
no-win-found = Von hier aus wurde kein Sieg gefunden, es kann aber einen geben.
never-winnable = Auch vom Anfang aus wurde kein Sieg gefunden.
taken-back = { $count } { $count ->
    [one] Zug
   *[other] Züge
    } zurück. Von hier aus ist es zu gewinnen.
finish = Zu Ende spielen
can-finish = In den Spalten liegt alles offen, das Spiel ist so gut wie gewonnen.
you-won = Gewonnen!
shown-win = So gewinnt man
win-summary = Punkte { $score } · { $count } { $count ->
    [one] Zug
   *[other] Züge
    } · { $time }
play-again = Neues Spiel
statistics = Statistik
played = Gespielt
won = Gewonnen
won-by-show-me = Vor allem durch Tipps
streak = Siege in Folge
best-streak = Längste Serie
best-score = Höchste Punktzahl
best-time = Beste Zeit
fewest-moves = Wenigste Züge
win-rate = Siegquote
win-rate-percent = { $count } %
all-wins = Alle Siege
clean-wins = Ohne Hilfe
recent-games = Letzte Spiele
clean-means = Ohne Hilfe heißt: kein Tipp und kein „Rückgängig“.
no-recent-games = Hier stehen bald die letzten Spiele.
ending-clean = Sieg ohne Hilfe
ending-won = Gewonnen
ending-shown = Vorgespielt
ending-left = Nicht gewonnen
no-help = Ohne Tipp und ohne „Rückgängig“
hint-count = { $count } { $count ->
    [one] Tipp
   *[other] Tipps
    }
undo-count = { $count }-mal zurück
reset-statistics = Statistik zurücksetzen
reset-text = Alle Zahlen, Rekorde und letzten Spiele werden endgültig gelöscht. Der Kalender behält seine Haken.
reset = Löschen
statistics-were-reset = Die Statistik ist zurückgesetzt.
clean-win = Ganz ohne Hilfe gewonnen!
new-record = Neuer Rekord: { $feats }!
new-clean-record = Rekord ohne Hilfe: { $feats }!
feat-first = erster Sieg
feat-score = meiste Punkte
feat-time = beste Zeit
feat-moves = wenigste Züge
feat-streak = längste Serie
how-to-play = Spielregeln
rules-move = Eine angetippte Karte wandert auf die nächsthöhere, egal welcher Farbe, oder in eine leere Spalte.
rules-together = Karten einer Farbe in Reihenfolge wandern zusammen. Abgedunkelte sind noch blockiert.
patience-move = Eine angetippte Karte wandert auf die nächsthöhere, Rot auf Schwarz, samt den Karten darauf.
patience-king = In eine leere Spalte darf nur ein König. Eine freie Karte wird aufgedeckt.
patience-draw = Ein Tipp auf den Stapel zieht neue Karten. Er darf beliebig oft durchgespielt werden.
patience-goal = Jede Farbe kommt auf ihre Ablage, vom Ass bis zum König. Wer alle vier schafft, gewinnt.
lessons = Lektionen
lessons-text = Jede dauert eine Minute und zeigt eine Idee. Das eigene Spiel wartet so lange.
next-lesson = Nächste Lektion
lessons-over = Zum Spiel
lesson-show = Zeigen
lesson-spoilt = So geht es nicht weiter.
lesson-1 = Eins tiefer
lesson-1-task = Eine Karte passt auf die nächsthöhere. Ein Tipp auf die 8 deckt die verdeckte Karte auf.
lesson-1-done = Gut gemacht. Mit dem Aufdecken beginnt jeder Sieg.
lesson-2 = Folgen wandern zusammen
lesson-2-task = Karten einer Farbe in Reihe sind eine Folge. Ein Tipp auf die 7 bewegt alle drei.
lesson-2-done = Gut. Die höchste Karte einer Folge nimmt die anderen mit.
lesson-3 = Vom König zum Ass
lesson-3-task = Eine Folge vom König bis zum Ass wird abgeräumt. Diese drei Teile gehören zusammen.
lesson-3-done = Das war eine Folge. Mit acht ist das Spiel gewonnen.
lesson-4 = Die leere Spalte
lesson-4-task = In eine leere Spalte darf jede Karte, auch ein König. Erst eine Spalte leeren, dann den König bewegen.
lesson-4-done = Gut. Nichts ist nützlicher als eine leere Spalte.
lesson-5 = Neue Karten geben
lesson-5-task = Geht nichts mehr, wird gegeben. Keine Spalte darf leer sein: erst die 8 bewegen, dann den Stapel antippen.
lesson-5-done = Geben verdeckt alles. Nützliche Züge kommen also vorher.
lesson-6 = Zwei Farben
lesson-6-task = Gemischte Farben wandern nicht zusammen. Einzeln geht es bis zur verdeckten Karte.
lesson-6-done = Gut. Jeder Farbwechsel kostet einen Zug und braucht einen Platz.
lesson-7 = Bei der Farbe bleiben
lesson-7-task = Beide Sechsen passen auf die 7. Nur eine ergibt eine Folge aus drei Karten.
lesson-7-done = Richtig. Die andere 6 hätte die 8 und die 7 blockiert.
lesson-8 = Die höhere Karte zuerst
lesson-8-task = Die Reihenfolge zählt. Beide verdeckten Karten sollen aufgedeckt werden.
lesson-8-done = Ja. Die höhere Karte zuerst, bevor eine andere Farbe sie verdeckt.
lesson-9 = Eine Spalte leihen
lesson-9-task = Jetzt mit vier Farben. Die verdeckte Karte aufdecken, und am Ende ist die Spalte wieder leer.
lesson-9-done = Mit einer leeren Spalte wandern auch gemischte Karten wie eine Folge.
lesson-10 = Farben sortieren
lesson-10-task = Mit der leeren Spalte lassen sich die Karten tauschen, bis jede 9 ihre Farbe hat.
lesson-10-done = So wird vor jedem Geben sortiert. Jetzt können vier Farben kommen!
rules-goal = Eine Folge vom König bis zum Ass in einer Farbe wird abgeräumt. Wer alle acht abräumt, gewinnt.
rules-walk = Nochmals antippen wählt die nächste Spalte; Ziehen geht auch. Langes Drücken fächert eine volle Spalte auf.
rules-deal = Geht es nicht weiter, legt „Geben“ eine Karte auf jede Spalte. Keine Spalte darf leer sein.
rules-help = „Rückgängig“ geht beliebig oft, und ein Tipp hilft weiter. Unter „Mehr“ lässt sich wählen, wer die Tipps gibt. Siege ohne Tipp und ohne „Rückgängig“ werden eigens gezählt.

## Pairs

pairs = Paare finden
pairs-found = Paare: { $count } von { $total }
pairs-turns-and-time = { $count } { $count ->
    [one] Zug
   *[other] Züge
    } · { $time }
pairs-how-many = Wie viele Paare?
pairs-how-many-players = Wie viele spielen mit?
two-players = Zu zweit
pairs-player = Spieler { $number }
pairs-turn = Spieler { $number } ist dran.
pairs-photo = Foto { $number }
pairs-match = Ein Paar!
pairs-miss = Kein Paar.
pairs-all-found = Alle gefunden!
pairs-winner = Spieler { $number } gewinnt!
pairs-draw = Unentschieden!
pairs-rules-turn = Jedes Bild ist auf zwei Karten. Zwei Karten werden umgedreht. Sind sie gleich, bleiben sie offen liegen. Sonst drehen sie sich zurück, also gut merken!
pairs-rules-players = Spielen mehrere mit, ist noch einmal dran, wer ein Paar findet. Wer die meisten Paare hat, gewinnt.
gentle-face-up = Offene Karten im ruhigen Spiel
gentle-face-up-means = Nur zuordnen, nichts merken.
gentle-pairs-setting = Kartenpaare im ruhigen Spiel
gentle-pairs-setting-means = Weniger Paare sind leichter.
key-turn-card = Eingabe, Leertaste
key-turn-card-does = Knopf drücken, Karte umdrehen
key-new = N
key-new-does = Neues Spiel
pairs-apple = Apfel
pairs-sun = Sonne
pairs-fish = Fisch
pairs-house = Haus
pairs-star = Stern
pairs-flower = Blume
pairs-boat = Segelboot
pairs-heart = Herz
pairs-tree = Baum
pairs-butterfly = Schmetterling
pairs-moon = Mond
pairs-umbrella = Regenschirm
pairs-mushroom = Pilz
pairs-key = Schlüssel
pairs-balloon = Luftballon
pairs-cherries = Kirschen
pairs-bell = Glocke
pairs-kite = Drachen

## Files

internal-fault = In Parlour ist etwas schiefgegangen. Bitte noch einmal versuchen.
drop-not-a-file = Das ist keine Datei auf diesem Computer. Bitte erst hier speichern, dann öffnen.
picture-missing = { $name } fehlt. Ist das Laufwerk angeschlossen?
picture-unreadable = { $name } ist nicht lesbar. Rechte und Laufwerk prüfen.
picture-empty = { $name } ist leer. Bitte neu kopieren.
picture-cut-off = { $name } ist unvollständig. Bitte neu kopieren.
picture-not-a-picture = { $name } ist kein Bild.
picture-damaged = { $name } ist beschädigt. Bitte neu kopieren oder exportieren.
picture-too-large = { $name } ist zu groß. Bitte eine kleinere Kopie verwenden.
picture-no-memory = { $name } ist zu groß für den freien Speicher. Bitte eine kleinere Kopie verwenden.
picture-too-slow = Das Öffnen von { $name } dauert zu lange. Bitte eine kleinere Kopie verwenden.
picture-unsupported = Parlour kann die Bildart von { $name } nicht lesen. Bitte in JPEG oder PNG umwandeln.
picture-needs-libheif = { $name } braucht das Paket libheif1.
picture-no-pictures = { $name } enthält keine Bilder.
picture-too-many = { $name } enthält zu viele Dateien; nur die ersten werden verwendet.
picture-is-zip = { $name } ist eine Zip-Datei. Fügen Sie ihre Fotos zuerst hinzu.
picture-zip-damaged = { $name } ist unvollständig oder beschädigt. Bitte neu herunterladen oder kopieren.
picture-zip-locked = { $name } hat ein Passwort. Entpacken Sie die Datei zuerst an einem Computer.
picture-zip-too-large = { $name } enthält zu viel. Entpacken Sie die Datei zuerst an einem Computer.
store-damaged = Die gespeicherte Datei { $name } ist beschädigt. Sie bleibt unverändert.
store-recovered = Ein Teil dieses gespeicherten Puzzles war beschädigt. Einige Züge können fehlen.
store-set-aside = Ein gespeichertes Puzzle ist zu stark beschädigt. Seine Dateien wurden beiseitegelegt.
store-newer = Die Datei { $name } stammt von einem neueren Parlour. Sie bleibt unverändert.
store-full = Der Datenträger ist voll, Spiele werden nicht gespeichert ({ $name }).
store-read-only = Der Datenträger ist schreibgeschützt, Spiele werden nicht gespeichert ({ $name }).
store-failed = { $name } kann nicht gelesen oder gespeichert werden. Laufwerk prüfen.

## Gentle play and aids

gentle = Ruhiges Spiel
gentle-means = Wenige große Teile oder Karten, mit Hilfe bei Bedarf.
leave = Aufhören
leave-question = Weiterspielen?
gentle-sizes = Welches Puzzle soll es sein?
full-game = Schwerere Spiele
full-game-question = Schwerere Spiele probieren?
full-game-text = Dort gibt es größere Puzzles, schwierigere Kartenspiele und mehr Knöpfe.
stay-gentle = Hierbleiben
leave-gentle = Schwerere Spiele
next = Ein anderes Spiel wählen
turn-page = Nächste Seite
close = Schließen
ok = OK
backspace = Löschen
aids = Hilfen
aids-means = Vorlesen, Taster und Hilfe für unruhige Hände.
aids-without-touch = Sprache, Taster und Blick
aids-for-hands = Für unruhige Hände
aids-simpler = Einfachere Spiele
speak = Vorlesen
speak-means = Spricht Tasten, Teile und Karten.
two-switches = Zwei Taster
two-switches-means = Leertaste geht weiter, Enter wählt.
scan = Ein Taster
scan-means = Drücken, wenn das Richtige leuchtet.
dwell = Klicken durch Verweilen
dwell-means = Den Zeiger still halten, dann klickt er.
hold-time = Kurzes Tippen ignorieren
hold-time-means = Nur längeres Drücken zählt.
ignore-repeats = Wiederholungen ignorieren
ignore-repeats-means = Schnelles Tippen zählt nur einmal.
decimal-sign = ,
tap-to-place = Teil antippen, dann den Platz
press-anywhere = Jede Berührung ist Taster
press-anywhere-means = Ein Tippen oder Klick irgendwo wählt das Markierte.
tap-to-place-means = Ganz ohne Ziehen.
choose-column = Karte antippen, dann die Spalte
choose-column-means = Das Ziel jeder Karte selbst wählen.
no-synthesiser = libttspico-utils, espeak-ng oder speech-dispatcher installieren und Parlour neu starten.
speech-keys = A wiederholt, S stoppt, W liest den ganzen Tisch vor und L eine Spalte.

## Only spoken

say-controls = Schaltflächen
say-on-state = An
say-off-state = Aus
say-home = Ein Spiel oder ein Bild wählen
say-sizes = Wie viele Teile?
say-pieces = { $count } Teile
say-piece = { $sides ->
    [topleft] Eckteil oben links
    [topright] Eckteil oben rechts
    [bottomleft] Eckteil unten links
    [bottomright] Eckteil unten rechts
    [top] Randteil oben
    [bottom] Randteil unten
    [left] Randteil links
    [right] Randteil rechts
   *[other] Mittelteil
    }
say-place = Reihe { $row }, Spalte { $column }
say-piece-goes = { $piece }. Es gehört hierhin: { $place }
say-chosen = Jetzt das Ziel wählen.
say-elsewhere = Vielleicht ein anderer Platz.
say-another = Vielleicht eine andere Karte.
say-right = Genau!
say-joined = Verbunden.
say-placed = { $count } von { $total } am Platz.
say-finished = Gut gemacht! Das Bild ist fertig.
say-done-before = Schon gelegt
say-undone = Zurückgenommen.
say-pile = { $pile ->
    [waste] Gezogen
    [foundation] Ablage
   *[other] Spalte { $pile }
 }: { $cards }
say-move = { $cards }, von { $from ->
    [waste] den gezogenen Karten
    [foundation] der Ablage
   *[other] Spalte { $from }
 } { $to ->
    [foundation] auf die Ablage
   *[other] nach Spalte { $to }, { $onto }
 }
say-stock-cards = Karten im Stapel: { $count }
say-stock-spent = Der Stapel ist leer. Ziehen dreht ihn wieder um.
say-cards-left = Noch abzulegen: { $count }
say-go-back = Zurücknehmen und anders versuchen.
say-rank = { $rank ->
    [1] Ass
    [11] Bube
    [12] Dame
    [13] König
   *[other] { $rank }
    }
say-card = { $suit ->
    [0] Kreuz
    [1] Karo
    [2] Herz
   *[other] Pik
    } { $rank }
say-run = { $first } bis { $last }
say-empty = leer
say-on = Auf { $card }
say-on-hidden = Darunter { $count } verdeckt
say-hidden = { $count } verdeckt
say-turned = { $card } aufgedeckt
say-try = Ein Vorschlag: { $move }
say-stock = Reihen im Stapel: { $count }
say-run-done = Eine Folge ist vollständig!
say-runs-left = Fehlende Folgen: { $count }

## Kiosk albums

picture-count = { $count } { $count ->
    [one] Bild
   *[other] Bilder
    }
all-albums = Alle Alben

## The staff’s code

welcome = Willkommen bei Parlour
welcome-text = Das Personal fügt Fotos hinzu und ändert die Einstellungen auf einer eigenen Seite. Ein Code hält Besucher davon fern.
welcome-once = Wählen Sie den Code jetzt und notieren Sie ihn. Sonst fragt Parlour beim nächsten Start noch einmal.
welcome-touch = Wenn Berührungen daneben landen, lassen Sie einen Finger fünf Sekunden irgendwo liegen.
not-now = Später
choose-code = Personalcode wählen
change-code = Personalcode ändern
change-code-means = Der Code für diese Seiten.
code-length = Mindestens { $count } Ziffern
code-again = Code noch einmal eingeben
codes-differ = Die beiden Codes waren verschieden. Bitte noch einmal.
code-set = Der Code gilt jetzt. Hierher kommen Sie mit fünfmal Tippen auf den Titel der Startseite.
code-wrong = Dieser Code stimmt nicht.
code-wait = { $count } s warten
code-from-file = Der Personalcode ist jetzt der aus parlour-code.txt.
mistake-on-line = Für das Personal: { $name } hat einen Fehler in Zeile { $line }.
mistake-in-file = Für das Personal: { $name } konnte nicht verwendet werden.
sealed = Parlour ist gesperrt
sealed-text = In dieser Datei könnte der Personalcode stehen. Berichtigen Sie die Datei oder folgen Sie „A forgotten code“ im Handbuch. Starten Sie Parlour dann neu.

## The staff screen

staff = Personal
back = Zurück
back-to-games = Zu den Spielen
cancel = Abbrechen
staff-photos = Fotos
staff-room = Einrichten
staff-home = Was Besucher sehen
staff-comfort = Leichter spielen
staff-visits = Zwischen zwei Besuchern
staff-machine = Dieses Gerät
staff-screen = Bildschirm und Code
staff-not-saved = Etwas ließ sich nicht speichern. Der Grund steht unter „Zustand“.
clear-games = Spielstände löschen
clear-games-text = { $count ->
    [0] Kein Spiel ist angefangen. Nur fertige und unberührte Spiele werden gelöscht.
    [one] Ein angefangenes Spiel wird endgültig gelöscht. Die Fotos bleiben.
   *[other] { $count } angefangene Spiele werden endgültig gelöscht. Die Fotos bleiben.
    }
games-cleared = Die Spielstände sind gelöscht.
reboot = Neu starten
reboot-text = Das Gerät startet neu, und die Spiele kommen von selbst zurück.
shut-down = Ausschalten
shut-down-text = Zum Einschalten den Netzschalter drücken oder den Stecker ziehen und wieder einstecken.
leave-kiosk = Parlour verlassen
leave-kiosk-text = Parlour wird beendet, und das System erscheint. Dafür ist vielleicht eine Tastatur nötig. Gedacht für alle, die das Gerät betreuen.
one-moment = Einen Moment …
power-refused = Das System lehnt das ab: { $reason }

## The staff’s photos

photos = Fotos und Alben
photos-means = Beschriften, ordnen, verbergen, entfernen.
photos-at-home = Beschriften, ordnen, drehen oder ausblenden.
picture-folder = Fotoordner wählen
picture-folder-means = Parlour bietet die Fotos darin an.
use-folder = Diesen Ordner verwenden
from-folder = Aus Ordner oder Zip
from-folder-means = Etwa ein Download von iCloud oder Google.
import-folder = Aus diesem Ordner hinzufügen
arrange-albums = Alben ordnen
arrange-albums-means = Reihenfolge, Namen und Titelbilder.
arrange-albums-text = Tippen Sie auf ein Album, um Name oder Titelbild zu ändern. Der Pfeil schiebt es nach oben.
rename = Umbenennen
cover-text = Tippen Sie auf das Foto für das Titelbild.
is-cover = Titelbild
photos-none = Es gibt noch keine Fotos, daher sehen Besucher die Bilder von Parlour. Gehen Sie zurück, um welche vom USB-Stick oder Handy zu holen.
album-empty = Hier sind keine Fotos mehr.
stick = Vom USB-Stick
stick-means = Einstecken und Fotos auswählen.
stick-none = Stecken Sie einen USB-Stick mit Fotos ein, dann erscheinen sie hier. Er muss wie die meisten mit FAT oder exFAT formatiert sein. Auf ihm wird nichts verändert.
stick-parcel-hint = Für eine Sicherung, eine Einrichtung oder ein Geschenk gehen Sie zurück und tippen auf Sichern und kopieren.
samples = Beispielfotos
samples-means = Ein paar Fotos für den Anfang.
samples-none = Es sind keine Beispielfotos installiert. Das Paket lomiri-wallpapers-16.04 enthält welche.
searching = Fotos werden gesucht …
photos-found = Gefundene Fotos: { $count }.
left-out-count = Ausgelassen: { $count }. Warum?
left-out = Ausgelassen
nothing-usable = Hier sind keine Fotos, die Parlour verwenden kann.
left-out-raw = Rohdateien einer Kamera: { $count }. Exportieren Sie sie in einem Fotoprogramm als JPEG.
left-out-document = PDFs und andere Dokumente: { $count }. Scannen oder speichern Sie sie als JPEG.
left-out-format = Bilder in einem Format, das Parlour nicht liest: { $count }. Speichern Sie sie als JPEG.
left-out-archive = Archive, die keine Zip-Datei sind oder in einer liegen: { $count }. Entpacken Sie sie an einem Computer.
left-out-not-downloaded = Fotos, die noch in iCloud liegen: { $count }. Laden Sie sie vor dem Kopieren herunter.
left-out-unlisted = Fotos in einer Mac-Mediathek, die sich nicht lesen lässt: { $count }. Exportieren Sie sie am Mac aus „Fotos“.
left-out-video = Videos: { $count }.
left-out-deleted = Fotos, die gelöscht oder ausgeblendet wurden: { $count }.
left-out-bin = Ordner mit gelöschten Fotos: { $count }.
left-out-duplicate = Doppelte Fotos: { $count }.
left-out-spare = Nicht ausgewählte Aufnahmen einer Serie: { $count }.
left-out-original = Originale, deren bearbeitete Fassung angeboten wird: { $count }.
left-out-previews = Ordner mit Vorschaubildern und Daten eines Fotoprogramms: { $count }.
chosen-count = Gewählt: { $count }
choose-photos = Fotos zum Auswählen antippen.
select-all = Alle wählen
select-none = Abwählen
hide = Verbergen
show = Zeigen
is-hidden = Verborgen
is-skipped = Defekt
is-too-small = Zu klein
turn-photo = Drehen
credit = Bildnachweis
caption = Bildtext
album = Album
folder = Ordner
all-photos = Alle
no-album = Kein Album
no-folder = Ohne Ordner
new-album = Neues Album
album-name = Name des Albums
which-album = In welches Album?
albums-text = Ein Album hält Fotos auf der Startseite zusammen.
keep-folders = Jeder Ordner wird ein Album
keep-albums = Auch in ihren Alben lassen
keep-albums-means = Ein Foto kann in mehreren sein.
out-of-album = Aus diesem Album
photos-also-in = Zum Album hinzugefügt: { $count }.
photos-moved = Verschobene Fotos: { $count }.
remove = Entfernen
remove-text = { $count ->
    [one] Dieses Foto, seine Kopien und seine Puzzles werden endgültig entfernt.
   *[other] Diese { $count } Fotos, ihre Kopien und ihre Puzzles werden endgültig entfernt.
    }
copy-in = Hinzufügen
copying = Kopiere { $count } von { $total } …
copying-done = Kopieren beendet
copied = Hinzugefügte Fotos: { $count }
copied-already = Schon vorhanden, daher nicht kopiert: { $count }
captions-updated = Aktualisierte Bildtexte: { $count }
other-captions = Noch nicht übernommene neue Bildtexte: { $count }. Zum Übernehmen antippen.
caption-now = Für { $name }, statt „{ $text }“
caption-now-none = Für { $name }
take-new-captions = Alle diese übernehmen
set-up-keeps-photos = Ein schon vorhandenes Foto erhält den Bildtext aus der Einrichtung. Kein Foto wird verborgen oder entfernt.
not-copied = Nicht kopiert: { $count }
photo-no-room = Für { $name } ist kein Platz: Der Speicher ist voll.
photo-not-saved = { $name } ließ sich nicht speichern: Der Speicher ist schreibgeschützt oder defekt.
photo-too-small = { $name } ist zu klein für ein scharfes Puzzle. Suchen Sie eine größere Fassung.
photo-text-unreadable = { $name } hat keinen Bildtext, weil die Textdatei nicht als UTF-8 gespeichert ist. Speichern Sie sie so, oder tippen Sie den Text ein.
keyboard = qwertzuiop asdfghjkl' yxcvbnm,
capital = Großbuchstabe
space = Leerzeichen
paragraph = Neuer Absatz
clear = Alles löschen
letters-used = { $count } von { $most } Zeichen
cursor-left = Ein Zeichen zurück
cursor-right = Ein Zeichen vor

## Photos from a phone

phone = Vom Handy
phone-means = Code scannen und Fotos senden.
phone-waiting = Vom Handy: { $count } offen
phone-join = Das Handy mit demselben WLAN verbinden wie dieses Gerät.
phone-scan = Die Kamera auf den Code richten und den Link öffnen.
phone-send = Dort Fotos wählen und senden.
phone-receiving = Ein Handy sendet Fotos. Das geht weiter, wenn Sie diese Seite verlassen.
phone-receiving-short = Fotos kommen an
phone-asleep = Ein Handy hat noch Fotos. Entsperren Sie es und öffnen Sie die Seite wieder.
phone-asleep-short = Warten auf ein Handy
new-code = Neuer Code
phone-none = Fotos erscheinen hier, sobald sie ankommen. Gezeigt werden nur die, die Sie annehmen.
phone-play = Zum Spielen ein Foto antippen
phone-off = Fotos vom Handy sind in den Einstellungen abgeschaltet.
phone-no-network = Dieses Gerät ist in keinem Netzwerk, daher erreicht es kein Handy. Der Code erscheint, sobald es WLAN oder ein Kabel hat.
phone-cannot-listen = Die Seite für Handys ließ sich nicht starten. Vielleicht belegt ein anderes Programm ihre Adresse.
use-hotspot = Parlours eigenes WLAN
use-hotspot-means = Wenn der Link am Handy nicht aufgeht
hotspot-opening = Parlours eigenes WLAN startet …
hotspot-join = 1. Verbinden
hotspot-open = 2. Fotos senden
hotspot-scan = Die Kamera des Handys auf den Code richten und dem Netz beitreten. Meldet es „kein Internet“, trotzdem verbunden bleiben.
hotspot-by-hand = Oder „{ $name }“ in den WLAN-Einstellungen wählen. Das Passwort ist { $password }
accept = Annehmen
photos-accepted = Fotos, die Besucher jetzt sehen: { $count }.
page-loading = Einen Moment. Wenn nichts geschieht, laden Sie die Seite neu oder öffnen Sie sie in einem anderen Browser.
page-heading = Aus Ihren Fotos werden Puzzles
page-step-choose = Wählen Sie Fotos aus.
page-step-write = Schreiben Sie dazu, wer oder was zu sehen ist.
page-step-send = Senden Sie sie, und lassen Sie diese Seite so lange offen.
page-choose-more = Weitere Fotos wählen
page-removed = Weggelassen.
page-undo = Doch behalten
page-next-send = Schreiben Sie Bildtexte, wenn Sie mögen, und tippen Sie auf Senden.
page-queued = Wartet.
page-writing = Es wird gesendet, wenn Sie fertig geschrieben haben.
page-finish-writing = Tippen Sie auf Senden, wenn Sie fertig geschrieben haben.
page-keep-open = Foto { $count } von { $total }. Lassen Sie die Seite offen und das Handy entsperrt.
page-all-sent = Alle sind angekommen: { $count }. Wählen Sie weitere oder schließen Sie die Seite.
page-some-sent = Angekommen: { $count }.
page-not-sent = Nicht gesendet: { $count }. Warum?
page-clear = Gesendete Fotos von dieser Liste nehmen
page-caption-changed = Senden korrigiert den Bildtext.
page-caption-sent = Der neue Bildtext ist angekommen.
page-caption-waits = Der neue Bildtext ist angekommen. Das Personal muss ihn noch annehmen.
page-lost = Das Handy konnte es nicht lesen. Wählen Sie es erneut; der Bildtext bleibt.
page-video = { $name } ist ein Video. Nur Fotos können gesendet werden.
page-old-link = Dieser Code gilt nicht mehr. Scannen Sie den neuen auf dem Bildschirm. Gewählte Fotos bleiben erhalten.
page-how = Sie gehen direkt an den Bildschirm vor Ihnen und nirgendwo sonst hin.
page-choose = Fotos wählen
page-caption = Titel, darunter die Geschichte (optional)
page-remove = Dieses weglassen
page-send = Senden ({ $count })
page-sending = Wird gesendet …
page-sent = Angekommen.
page-waits = Angekommen. Das Personal muss es noch annehmen.
page-already = Dieses Foto ist schon da.
page-gone = Der Bildschirm antwortet nicht. Prüfen Sie das WLAN, oder zeigen Sie dort den Code an und scannen Sie ihn erneut. Ihre Liste bleibt erhalten.
page-too-large = { $name } ist größer als { $megabytes } MB. Senden Sie eine kleinere Kopie.
page-too-many = Das sind zu viele Fotos für einen Code. Tippen Sie am Bildschirm auf „Neuer Code“ und scannen Sie ihn. Ihre Liste bleibt erhalten.
page-busy = Gerade kommen andere Fotos an. Versuchen Sie es gleich noch einmal.

## The staff’s settings

title-setting = Titel
title-setting-means = Steht oben auf der Startseite.
games-setting = Spiele
games-setting-means = Nur diese werden angeboten.
keep-games = Spiele liegen lassen
keep-games-means = Wer als Nächstes kommt, findet das Spiel, wie es war.
lock-gentle = Nur ruhiges Spiel
lock-gentle-means = Keine Taste führt zu den schwereren Spielen.
allow-phone = Fotos vom Handy erlauben
allow-phone-means = Sie erscheinen erst, wenn Sie sie annehmen.
language-name = Deutsch
language-setting = Sprache
language-setting-means = Für alle Texte und das Vorlesen.
volume-setting = Lautstärke
volume-setting-means = Für Töne und das Vorlesen. Aus gilt nur für die Töne.
sound-off = Aus
per-cent = { $count } %
counts-setting = Angebotene Größen
counts-setting-means = Aus diesen Teilezahlen können Besucher wählen.
pieces-setting = Übliche Größe
pieces-setting-means = So viele Teile hat ein neues Puzzle zuerst.
ask-each-time = Fragen
gentle-pieces-setting = Teile im ruhigen Spiel
gentle-pieces-setting-means = Immer gleich viele, oder jedes Mal fragen.
idle-setting = Besuch beenden nach
idle-setting-means = So lange ohne Berührung.
warning-setting = Vorwarnung
warning-setting-means = So lange steht vorher „Noch da?“.
sleep-setting = Bildschirm ausschalten
sleep-setting-means = So lange nach dem letzten Besuch.
turn-setting = Anzeige drehen
turn-setting-means = Im Uhrzeigersinn, etwa fürs Hochformat.
seconds = { $count } s
never = Nie
calibrate = Touchscreen kalibrieren
calibrate-means = Wenn Berührungen daneben landen.
calibrate-text = Berühren Sie die Mitte des Ziels: { $count } von 4. Soll nichts geändert werden, warten Sie eine halbe Minute.
calibrate-again = Die Berührungen passten nicht zusammen. Noch einmal die Mitte des Ziels: { $count } von 4.
calibrated = Der Touchscreen ist kalibriert.
hours = Öffnungszeiten
hours-means = Wann der Bildschirm an ist
always-open = Es sind keine Öffnungszeiten festgelegt.
keep-hours = Bildschirm aus, wenn geschlossen
keep-hours-means = Das spart Strom. Eine Berührung weckt ihn trotzdem.
hours-text = Ist die Zeit oben falsch, tippen Sie darauf.
clock-now = Jetzt ist { $now }
machine = Dieses Gerät
machine-means = Ton, Uhr und WLAN
machine-failed = Das hat nicht geklappt ({ $reason }).
date-and-time = Datum und Uhrzeit
full-time = { $day }. { $month } { $year }, { $time }
time-zone = Zeitzone
zone-unset = Wählen Sie Ihren Ort.
zone-choose = Eine Stadt mit Ihrer Uhrzeit
zone-elsewhere = Weitere Städte
likely-zones = Europe/Berlin Europe/Vienna Europe/Zurich Europe/Luxembourg
region-africa = Afrika
region-america = Amerika
region-antarctica = Antarktis
region-arctic = Arktis
region-asia = Asien
region-atlantic = Atlantik
region-australia = Australien
region-europe = Europa
region-indian = Indischer Ozean
region-pacific = Pazifik
set-time = Uhr stellen
set-time-means = Wenn die Zeit oben falsch ist
month-unit = Monat
year = Jahr
time-from-network = Das Internet stellt die Uhr. Stimmt die Stunde nicht, wählen Sie eine andere Zeitzone.
time-by-hand = Mit Internet stellt sich die Uhr selbst. Ohne bleibt sie auf einem Raspberry Pi stehen, solange er aus ist.
sound-output = Ton
sound-output-means = Lautsprecher wählen und testen
output-automatic = Automatisch
output-order = USB, dann Bildschirm, dann der Rest
output-usb = USB-Lautsprecher
output-hdmi = Bildschirm oder Fernseher
output-built-in = Lautsprecher, Kopfhörer
output-in-use = Gerade in Gebrauch
output-unplugged = Dort sind keine Lautsprecher
output-none = Dieses Gerät kann keinen Ton ausgeben. Schließen Sie einen USB-Lautsprecher an.
output-by-system = Auf diesem Gerät bestimmen die Einstellungen des Systems, wo der Ton herauskommt.
output-failed = Es kam kein Ton. Prüfen Sie, ob Lautsprecher oder Fernseher angeschlossen und eingeschaltet sind.
test-sound = Ton testen
test-speech = Wenn Sie das hören, funktioniert der Ton.
wifi = WLAN
wifi-optional = Zum Spielen nicht nötig
wifi-on = Verbunden mit { $name }
wifi-wired = Per Kabel verbunden
wifi-text = Über WLAN stimmt die Uhr, und Handys können Fotos senden. Die Spiele brauchen es nicht.
wifi-none = Kein Netz in Reichweite. Handys können trotzdem Fotos senden, über Parlours eigenes WLAN.
wifi-looking = Netze werden gesucht …
wifi-no-card = Dieses Gerät hat kein WLAN, oder der WLAN-Schalter ist aus. Ein Netzwerkkabel geht auch.
wifi-unmanaged = WLAN lässt sich hier nicht einrichten, weil NetworkManager nicht läuft.
wifi-connected = Verbunden
wifi-strong = Guter Empfang
wifi-weak = Schwacher Empfang
wifi-away = Außer Reichweite
wifi-unsupported = Diese Art kann Parlour nicht nutzen
wifi-other = Verstecktes Netz
wifi-name = Name des Netzes
wifi-password = WLAN-Passwort
wifi-join = Verbinden
wifi-forget = Vergessen
wifi-new-password = Neues Passwort
wifi-joining = Verbindung mit { $name } …
wifi-joined = Das WLAN ist verbunden.
wifi-wrong-password = Das Passwort wurde nicht angenommen. Achten Sie auf Großbuchstaben.
wifi-unreachable = Das Netz antwortet nicht. Vielleicht ist es zu weit weg.
update = Aktualisieren
update-version = Dies ist Version { $version }
update-none = Stecken Sie einen USB-Stick mit der Aktualisierung ein. Das ist eine Datei, deren Name auf .raucb endet. Sie darf in keinem Ordner liegen.
update-untrusted = Die Aktualisierung auf dem Stick ist beschädigt oder stammt nicht vom Ersteller dieses Systems. Sie lässt sich nicht installieren.
update-other-machine = Die Aktualisierung auf dem Stick ist für eine andere Art Gerät. Es gibt eine für PCs und eine für den Raspberry Pi.
update-not-newer = Dieses Gerät hat schon die Version auf dem Stick oder eine neuere.
update-ready = Version { $version } liegt bereit. Das dauert einige Minuten, dann startet das Gerät neu. Alle Fotos und Spiele bleiben.
install = Installieren
update-installing = Wird installiert. Lassen Sie den Stick stecken.
update-take-out = Ziehen Sie jetzt nur den Stick mit der Aktualisierung ab. Dann startet das Gerät neu.
update-failed = Die Aktualisierung wurde nicht installiert, nichts hat sich geändert ({ $reason }).
update-done = Die Aktualisierung ist installiert.
update-undone = Die Aktualisierung ist nicht gestartet, daher läuft wieder die frühere Version.
card-unusable = Karte oder Stick ist zu klein oder defekt, daher wird nichts gespeichert. Schreiben Sie Parlour auf einen anderen Datenträger ab 16 GB.
erase = Alles löschen
erase-text = Alle Fotos, Personen, Spiele, Einstellungen und WLAN-Passwörter werden endgültig gelöscht. Das kann eine Stunde oder länger dauern. Lassen Sie das Gerät an, bis es sich selbst ausschaltet.
erase-code = Code zum Löschen
erase-wrong-code = Das ist nicht der Code. Nichts wurde gelöscht.
erasing = Alles wird gelöscht. Das Gerät schaltet sich selbst aus.
erase-incomplete = Nicht alles wurde gelöscht. Karte oder Stick zerstören.
no-graphics = Parlour kann die Grafikkarte dieses Geräts nicht nutzen.
wake-test = Aufwecken testen
wake-test-means = Manche Bildschirme spüren ausgeschaltet nichts.
wake-text = Manche Bildschirme spüren ausgeschaltet keine Berührung. Bitte probieren Sie es aus: Wenn er dunkel wird, zählen Sie langsam bis zwanzig und berühren ihn dann. Hilft das nicht, geht er von selbst wieder an.
wake-start = Jetzt ausschalten
wake-again = Noch einmal
wake-passed = Eine Berührung weckt diesen Bildschirm. Er wird daher im Schlaf ausgeschaltet.
wake-failed = Es kam keine Berührung an. Damit er sich immer wecken lässt, bleibt der Bildschirm an und wird nur schwarz.
hour = Stunde
minute = Minute
opens-at = { $day }: öffnet um { $time }
closes-at = { $day }: schließt um { $time }
every-day = { $from } bis { $to } an allen offenen Tagen
weekday = { $count ->
    [0] Montag
    [1] Dienstag
    [2] Mittwoch
    [3] Donnerstag
    [4] Freitag
    [5] Samstag
   *[other] Sonntag
    }
weekday-short = { $count ->
    [0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
   *[other] So
    }

## How the kiosk is

status = Zustand
status-means = Speicher, Fehler, Nutzung
mistake-alarm = Eine Einstellungsdatei hat einen Fehler. Er steht unter „Zustand“.
mistake-text = Eine Einstellungsdatei hat einen Fehler, daher gelten die letzten guten Einstellungen. Zeigen Sie dies dem, der das Gerät eingerichtet hat:
disk-read-only = Der Speicher ist schreibgeschützt. Fotos lassen sich nicht hinzufügen, und Einstellungen gelten nur bis zum Neustart.
disk-overlay = Der Speicher vergisst bei jedem Neustart alle Änderungen. Neue Fotos und Einstellungen bleiben daher nicht erhalten.
disk-full = Der Speicher ist fast voll. Entfernen Sie Fotos, bevor Sie neue hinzufügen.
disk-space = Speicher: { $free } GB von { $total } GB frei.
no-failure = Bisher gab es keine Störung.
last-failure = Letzte Störung, bemerkt { $time }: { $cause }
failure-crash = Parlour stürzte ab oder hing und wurde neu gestartet.
failure-power = Der Strom fiel aus.
skipped-files = Fotos, die sich nicht öffnen ließen: { $count }
games-by-day = Spiele pro Tag
no-games-yet = Bisher hat niemand gespielt.
day = Tag
games-started = Begonnen
games-finished = Beendet

## People

people = Personen
people-none = Legen Sie eine Person an. Ein Tippen auf ihr Gesicht holt dann ihre Fotos, Stufe, Hilfen und Spiele.
people-means = Mit eigenen Fotos, eigener Stufe und eigenen Spielen
people-and-copies = Personen und Sicherungen
add-person = Person anlegen
person-name = Name der Person
name-taken = Es gibt schon jemanden namens { $name }. Ergänzen Sie den Nachnamen.
who-is-playing = Wer spielt?
other-people = Weitere
goodbye = Abmelden
private-photos = Private Fotos
about-person = Für { $name }
personal-settings = Stufe und Hilfen
personal-settings-means = Auch Sprache und Kontrast. Alles bleibt eingestellt.
personal-level = Stufe
gentle-follows = Der Person folgen
gentle-follows-means = Weniger Teile nach einem Puzzle mit viel Hilfe, mehr nach dreien ohne Hilfe.
rename-person = Name
rename-person-means = Er steht unter dem Gesicht.
face = Gesicht
face-means = Aus den eigenen Fotos wählen.
face-text = Tippen Sie auf ein Foto mit dem Gesicht.
face-how = Gesicht antippen
frame-smaller = Näher
frame-larger = Weiter
no-emblem = Keins
emblems-none = Fügen Sie zuerst ein Foto hinzu. Es lässt sich dann hier wählen.
needs-code = Nur mit Personalcode
needs-code-means = Name und Gesicht erscheinen erst nach dem Code.
remove-person = Person entfernen
remove-person-text = Das löscht alles von { $name } endgültig: Fotos ({ $count }), Spiele, Ergebnisse und Einstellungen.
copy-first = Vorher kopieren
log-visits = Spielzeiten festhalten
log-visits-means = Datum und Minuten jedes Besuchs, sonst nichts.
visits = Spielzeiten
visits-means = Datum und Minuten jedes Besuchs
visits-none = Noch kein Besuch festgehalten.
visit-name = Name
visit-began = Beginn
visit-minutes = Minuten
visits-file = Parlour Spielzeiten
copy-visits = Tabelle kopieren
copy-visits-means = Alle Besuche, für ein Tabellenprogramm
copy-visits-text = Die Tabelle enthält jeden Namen und wann und wie lange die Person gespielt hat.
together = Gemeinsam spielen
together-means = Für einen liegenden Bildschirm. Bis zu 100 Teile warten an allen Seiten.

## Whom a kiosk is for, and how it looks

purpose-setting = Für wen ist es?
purpose-setting-means = Die Wahl stellt ruhiges Spiel, Vorlesen und die Wartezeiten ein.
for-public = Öffentlichen Raum
for-public-means = Es räumt nach jedem Besuch auf.
for-residents = Bewohner
for-residents-means = Jeder tippt auf sein Gesicht.
for-one-person = Eine Person
for-one-person-means = Ihr Spiel bleibt auf dem Bildschirm.
staff-looks = Eigenes Logo und eigene Farben
logo-setting = Logo
logo-setting-means = Es steht vor dem Titel.
choose-logo = Aus den Fotos wählen
change-logo = Logo ändern oder entfernen
logo-text = Tippen Sie auf das Bild Ihres Logos. Verbergen Sie es bei den Fotos, wenn es kein Puzzle sein soll.
people-keep-settings = Jede Person behält ihre eigenen Spiele, Stufe, Hilfen und Sprache. Diese ändern Sie unter Personen.
bar-setting = Leisten
bar-setting-means = Oben und unten
accent-setting = Hauptknöpfe
accent-setting-means = Und der Titel
wood = Holz
amber = Bernstein
sky = Himmel
mint = Minze
coral = Koralle
lilac = Flieder

## Backups, and other .parlour files

copies = Sichern und kopieren
copies-means = Auf einen USB-Stick und zurück
copies-of-person = Für die Familie oder ein anderes Gerät
copy-out = Herauskopieren
bring-in = Einlesen
backup = Alles sichern
backup-means = Zum Wiederherstellen hier oder auf einem neuen Gerät
backup-text = Eine Sicherung enthält alle Personen, Spiele und Einstellungen und jedes hinzugefügte Foto. Wer die Datei hat, kann alles sehen. Verwahren Sie sie gut.
backup-file = Parlour Sicherung
set-up = Einrichtung kopieren
set-up-means = Für einen anderen Standort, ohne Personen
set-up-text = Eine Einrichtung enthält Einstellungen, öffentliche Fotos, Logo und Farben, aber keine Personen, keine Spiele und keinen Personalcode.
set-up-file = Parlour Einrichtung
copy-person = Person kopieren
copy-person-means = Mit Fotos, Einstellungen und Spielen
copy-person-text = Die Datei enthält Fotos, Einstellungen und Spiele dieser Person und nichts von anderen. Jedes Parlour kann sie öffnen.
copy-album = Album kopieren
copy-album-means = Mit Titeln und Geschichten
copy-album-text = Die Datei enthält die Fotos des Albums mit ihren Titeln, aber keine verborgenen. Jedes Parlour kann sie öffnen.
plug-in-stick = Stecken Sie einen USB-Stick ein.
write-to-stick = Auf den Stick schreiben
write-at-home = Kein USB-Stick ist eingesteckt. Die Datei kommt nach { $folder }.
write-to-folder = Dort speichern
step-writing = Wird geschrieben. Lassen Sie den Stick stecken.
step-checking = Wird geprüft. Lassen Sie den Stick stecken.
step-reading = Die Datei wird gelesen. Lassen Sie den Stick stecken.
safe-to-pull = Geschrieben und geprüft. Sie können den Stick jetzt abziehen.
written-at-home = Gespeichert und geprüft, als { $name }.
open-parcel = Datei öffnen
open-parcel-means = Sicherung, Einrichtung, Person, Album oder Geschenk
open-parcel-for-person = Ein Album oder Geschenk, nur für diese Person
parcels-none = Stecken Sie einen USB-Stick mit einer Datei ein, deren Name auf .parlour endet. Sie erscheint dann hier.
parcels-none-at-home = Auf USB-Sticks, in Dokumente und in Downloads endet keine Datei auf .parlour. Sie können auch eine auf dieses Fenster ziehen.
holds-backup = Das ist eine Sicherung vom { $date }.
holds-set-up = Das ist eine Einrichtung vom { $date }. Sie ersetzt Einstellungen, Logo und Farben und fügt ihre Fotos hinzu ({ $count }). Personen, Spiele und Personalcode bleiben.
holds-person = Das ist { $name }, kopiert am { $date }.
holds-album = Das ist ein Album. Fotos: { $count }.
holds-gift = Das ist ein Geschenk. Seine Nachricht erscheint, wenn das Puzzle fertig ist.
in-the-file = In der Datei
here-now = Jetzt hier
count-photos = Fotos
count-games = Spiele
replaces-backup = Was jetzt hier ist, wird samt Einstellungen endgültig gelöscht. Der Personalcode bleibt.
replaces-backup-at-home = Die jetzigen Personen, Spiele und Einstellungen werden endgültig gelöscht. Ihr Bilderordner verliert nichts.
replaces-person = Diese Person ist schon hier. Ihre jetzigen Fotos und Spiele werden endgültig gelöscht.
replace = Ersetzen
restore = Wiederherstellen
take-in = Einlesen
restored = Die Sicherung ist wiederhergestellt.
person-added = Die Person ist jetzt hier, unter Personen.
parcel-not-here = Diese Datei gehört nicht zu einer Person. Öffnen Sie sie im Hauptmenü.
parcel-foreign = Diese Datei stammt nicht von Parlour. Nichts wurde geändert.
parcel-damaged = Die Datei ist unvollständig oder beschädigt. Kopieren Sie sie erneut.
parcel-newer = Diese Datei stammt von einem neueren Parlour. Aktualisieren Sie Parlour.
parcel-too-large = Die Datei enthält mehr, als Parlour aufnehmen kann.
parcel-other-machine = Die Sicherung eines Kiosks passt nur auf einen Kiosk, die eines Desktops nur auf einen Desktop.
parcel-in-use = Ein anderes Parlour läuft. Schließen Sie es und versuchen Sie es erneut.
parcel-no-room = Dafür ist nicht genug Platz.
parcel-fat = Dieser Stick fasst keine Datei über 4 GB. Nehmen Sie einen mit exFAT.
parcel-not-verified = Das Geschriebene lässt sich nicht richtig zurücklesen. Nehmen Sie einen anderen Stick.
parcel-failed = Es ließ sich nicht abschließen. Prüfen Sie, ob der Stick steckt, und versuchen Sie es erneut.
make-gift = Verschenken
gift-message = Nachricht fürs Ende
gift-file = Geschenk
gift-for-you = Für dich
gift-opened = Ein Geschenk für Sie! Die Nachricht erscheint, wenn das Puzzle fertig ist.
