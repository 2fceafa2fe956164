# French, machine-translated from en.ftl.

## Everywhere

parlour = Parlour
home = Accueil
more = Plus
undo = Annuler
redo = Rétablir
hint = Indice
pause = Pause
quit = Quitter
puzzle = Puzzle
spider = Solitaire Spider
patience = Patience
card-games = Jeux de cartes
paused = En pause
paused-text = Le chrono est arrêté. Prenez votre temps.
carry-on = Continuer
minutes = { $count } min
number-range = De { $least } à { $most }
opening = Ouverture de { $name }…

## Home

daily-puzzle = Puzzle du jour
daily-opened = Voici le puzzle du { $day }.
mystery = Image mystère
finished-puzzles = Puzzles terminés
finished-pieces = { $count } pièces · { $time }
finished-tiles = { $count } carreaux · { $time }
browse = Chercher une image
up = Dossier parent
no-pictures-here = Ce dossier ne contient pas d’images.
piece-count = { $percent } % de { $count } pièces
tile-count = { $percent } % de { $count } carreaux
delete-title = Supprimer ce puzzle ?
delete-text = Votre progression sera perdue. L’image est conservée.
keep = Garder
delete = Supprimer
your-photos = Vos photos
our-photos = Nos photos
see-all = Tout voir
untitled = Une photo
look-through = Feuilleter
slide-back = Précédente
slide-on = Suivante
arrange-photos = Ajouter et ranger
story = Histoire
story-title = À propos de cette image
collection-towns = Villes et voyages
collection-nature = Jardins et nature
collection-crafts = Maison et artisanat
collection-children = Pour les enfants
unfinished-puzzles = Puzzles en cours
all-unfinished = { $count } en cours
all-finished = Terminés : { $count }
star-means = Une étoile marque votre meilleur temps pour un puzzle de cette taille, avec peu ou pas d’indices.
wallpapers = Fonds d’écran de l’ordinateur
built-in-pictures = Images de Parlour
built-in-pictures-means = Les proposer à côté de vos photos.
pieces-in-all = Pièces assemblées
time-in-all = Temps passé
dailies-finished = Puzzles du jour
longest-run-of-days = Record de jours de suite
by-size = Par taille
size-finished = Terminés
size-best = Record
size-average = Moyenne
built-in-village = Village à flanc de colline
built-in-high-street = Grand-rue
built-in-railway = Train à vapeur
built-in-canal = Maisons du canal
built-in-lily-pond = Bassin aux nénuphars
built-in-botanical = Planche botanique
built-in-woodblock = Estampe japonaise
built-in-bookshelf = Bibliothèque
built-in-quilt = Patchwork
built-in-stained-glass = Vitrail
built-in-tiles = Azulejos
built-in-market = Étal du marché
built-in-harbour = Port
built-in-reef = Récif de corail
built-in-balloons = Montgolfières
built-in-garden = Jardin fleuri
built-in-duck = Caneton
built-in-robin = Rouge-gorge
built-in-cat = Chat roux
built-in-lighthouse = Phare
built-in-tractor = Tracteur rouge
built-in-sunflowers = Tournesols
built-in-teapot = L’heure du thé

## Kiosk

touch-to-play = Touchez pour jouer
touch-to-carry-on = Touchez pour continuer
still-there = Vous jouez encore ?
still-there-text = L’écran sera libéré dans { $count } s. Les parties sont gardées.
exit-code = Code du personnel
begun-title = Continuer ?
begun-text = { $count ->
    [one] Touchez le puzzle pour le continuer.
   *[other] Touchez un puzzle pour le continuer.
    }
new-puzzle = Commencer un autre puzzle
game-left-behind = { $count ->
    [one] Une partie précédente n’est pas finie.
   *[other] { $count } parties précédentes ne sont pas finies.
    }
latest-first = La dernière partie est en haut.

## Settings

settings = Réglages
settings-means = Jeux, son, langue
screen-and-controls = Écran et commandes
sight-and-sound = Image et son
sound = Sons
sound-means = De petits clics et carillons en jouant.
large-text = Texte et boutons agrandis
large-text-means = Plus faciles à lire et à toucher.
high-contrast = Contraste élevé
high-contrast-means = Blanc sur noir, avec des contours nets.
reduced-motion = Moins d’animations
reduced-motion-means = Rien ne vole, rien ne clignote.
draw-pointer = Dessiner le pointeur
draw-pointer-means = Si le pointeur habituel ne se voit pas.
fullscreen = Plein écran
fullscreen-means = Remplir l’écran ou revenir à la fenêtre.
four-colours = Cartes en quatre couleurs
four-colours-means = Trèfle, pique, cœur, carreau : chacun la sienne.
left-handed = Pour gauchers
left-handed-means = La pioche est à gauche.
any-deal = Donnes au hasard
any-deal-means = Comme avec de vraies cartes, on ne peut pas toujours gagner.
relaxed-deal = Distribuer à tout moment
relaxed-deal-means = Même si une colonne est vide.
machine-translated = Cette langue est une traduction automatique.

## Keys

keys = Clavier
key-move = Flèches, Tab
key-move-does = Déplacer le repère ou la pièce tenue
key-choose = Entrée, Espace
key-choose-does = Appuyer, prendre ou poser une pièce
key-back = Échap
key-back-does = Fermer ; passer de la table aux boutons
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Annuler, rétablir
key-hint = H
key-hint-does = Indice
key-menu = M, P
key-menu-does = Menu, pause
key-puzzle = B, G, V
key-puzzle-does = Mélanger, grille, masquer ou afficher la barre
key-sort = E, T, C, F
key-sort-does = Bords, ranger, par couleur, trouver
key-zoom = +, −, 0
key-zoom-does = Zoomer, dézoomer, tout voir
key-turn = R, Q
key-turn-does = Tourner la pièce tenue à droite, à gauche
key-add = Maj ou Ctrl
key-add-does = Avec un clic ou un glisser : ajouter à la sélection
key-spider = D, N
key-spider-does = Distribuer, nouvelle partie
key-patience = D, N
key-patience-does = Piocher, nouvelle partie
key-piles = 1 à 7, 0, 9
key-piles-does = Jouer la colonne, jouer la carte piochée, monter la carte choisie
key-focus = Flèches, Tab
key-focus-does = Déplacer le repère
key-press = Entrée, Espace
key-press-does = Appuyer sur un bouton
key-play = Entrée, Espace
key-play-does = Appuyer, jouer une carte
key-columns = 1 à 9, 0
key-columns-does = Jouer cette colonne
key-advice = H
key-advice-does = Indice. Encore : un autre indice, ou le jouer
key-go = G
key-go-does = Jouer l’indice
key-carry = Une pièce en main
key-carry-does = Les flèches la déplacent, finement avec Maj. Tab essaie une place possible
key-speech = A, S, W, L
key-speech-does = Voix : répéter, arrêter, toute la table, cette colonne
key-window = F1, F2, F11, Ctrl+Q
key-window-does = Cette liste, aides, plein écran, quitter

## Puzzle

picture = Image
style = Style
pieces = Pièces
across = Largeur
down = Hauteur
jigsaw = Puzzle
tiles = Carreaux
cut = Découpe
classic = Classique
hexagon = Hexagones
cairo = Le Caire
wild = Irrégulière
figures = Figurines
rotation = Pièces tournées
outline = Découper selon le contour
crop = Recadrer cette image
crop-how = Faites glisser les côtés ou les coins pour garder une partie.
crop-whole = Tout
crop-square = Carré
crop-wider = Élargir
crop-closer = Resserrer
ways = Façons de jouer
view = Affichage
strict = Sans l’aide du plateau
strict-means = Les pièces ne s’emboîtent qu’entre elles, comme sur une vraie table.
mystery-means = L’image de ce puzzle reste cachée jusqu’à la dernière pièce.
pointing-hints = Indices pas à pas
pointing-hints-means = Un indice montre une pièce, le suivant sa place, le troisième la pose.
hint-piece = Cette pièce peut être posée. Un autre indice montre où.
hint-place = Elle va ici. Un autre indice la pose.
hide-bar = Masquer la barre
show-bar = Afficher la barre
any-number = Autre nombre
choose-picture = Choisir une image
break = Mélanger
grid = Grille
solve = Résoudre
edges = Bords
tidy = Ranger
colours = Couleurs
shapes = Formes
sort = Trier
sort-all = Étaler toutes les pièces libres
sort-selected = Étaler la sélection ({ $count })
sort-pick = Mettre des pièces de côté
take-all = Vider
take-marked = Sortir
wide-trays = Large
select = Choisir
select-means = Encadrez plusieurs pièces.
trays = Bacs
trays-means = Gardez des pièces pour plus tard.
tray-number = Bac { $count }
name-tray = Nommer ce bac
add-tray = Un autre bac
close-trays = Ranger les bacs
gather = Ramasser
gather-means = Touchez des pièces pour les réunir.
gather-how = Touchez des pièces pour les ramasser, puis la table pour les étaler.
gathered = Ramassées : { $count }. Touchez la table pour les étaler.
find = Trouver
find-means = Montre où sont les pièces isolées.
box = Modèle
zoom-out = Réduire
zoom-in = Agrandir
fit = Tout voir
enlarge = Voir le modèle
ghost = Modèle en filigrane
table-colour = Couleur de la table
slate = Ardoise
green = Vert
blue = Bleu
plum = Prune
charcoal = Charbon
linen = Lin
next-break = Un nouveau puzzle
puzzle-start = Commencer
puzzle-pieces = { $count } pièces
puzzle-tiles = { $count } carreaux
share-done = { $count } % fait
pieces-left = Encore { $count }
placed = { $count } sur { $total }
break-to-cut = Mélanger découpe { $count } nouvelles pièces. Ce puzzle reste enregistré.
cut-now = Mélanger
broken-again = Pièces mélangées. « Annuler » les remet en place.
selected = Sélection : { $count }. Faites-en glisser une pour tout déplacer.
frame-done = Le cadre est déjà terminé.
frame-closed = Le bord est terminé. Voici les autres pièces.
frame-built = Bravo ! Le bord est terminé.
edges-ended = Ce n’est pas une pièce du bord : toutes les pièces sont de nouveau visibles.
picture-small = Cette image est trop petite pour tant de pièces, qui sont donc floues. Avec moins de pièces, elles seront plus nettes.
ask-break = Éparpiller les pièces à nouveau ?
ask-solve = Laisser Parlour finir le puzzle ?
work-to-lose = { $count } pièces sont déjà assemblées.
keep-playing = Continuer
puzzle-solved = Parlour l’a résolu. Cela peut être annulé.
select-how = Tracez un cadre autour des pièces, puis déplacez-les ensemble.
turn-how = Touchez une pièce pour la tourner.
lesson-pinch = Écartez deux doigts pour voir de plus près.
lesson-wheel = Tournez la molette pour voir de plus près.
lesson-right-drag = Pour déplacer plusieurs pièces, encadrez-les avec le bouton droit.
lesson-select = Pour déplacer plusieurs pièces, touchez « { $select } » et encadrez-les.
lesson-sort-select = Pour déplacer plusieurs pièces, touchez « { $sort } », puis « { $select } », et encadrez-les.
tray-empty = Déposez ici les pièces à mettre de côté.
found = Pièces isolées sur la table : { $count }. Dans les bacs : { $trays }.
in-trays = Dans les bacs : { $count }.
edges-in-trays = Pièces du bord dans les bacs : { $count }.
hidden-by-edges = Masquées tant que « Bords » est activé : { $count }.
open-trays = Ouvrir les bacs
puzzle-finished = Terminé en { $time } !
puzzle-well-done = Bravo !
puzzle-splendid = Superbe !
puzzle-masterpiece = Un chef-d’œuvre !
puzzle-hints = { $count } { $count ->
    [one] indice
   *[other] indices
    }
well-done = Bravo !
puzzle-first-time = Le premier de cette taille
puzzle-new-best = Nouveau record ! Avant : { $time }
puzzle-best-time = Votre record : { $time }
puzzle-again = Rejouer
puzzle-other-size = Autre taille
next-picture = Image suivante
closeup = Gros plan
save-picture = Enregistrer
picture-saving = Enregistrement de l’image…
picture-saved = Enregistrée sous { $name }
picture-not-saved = L’image n’a pas pu être enregistrée : { $cause }

## Card games

new = Nouveau
restart = Rejouer
restarted = Retour au début de cette donne.
go-back = Reprendre ma partie
stock = Pioche
stock-draw = Piocher
draw = Tirer { $count }
how-many-draw = Combien de cartes à la fois ?
draw-setting = Patience : cartes par pioche
first-game-text = Commencez par une couleur. Vous pourrez changer plus tard.
variant-level = { $count ->
    [0] Facile
    [1] Moyen
   *[other] Difficile
 }
deal-name = Donne { $number }, { $variant }
card-size = Taille des cartes
cards-small = Petites
cards-medium = Moyennes
cards-large = Grandes
cards-largest = Gros chiffres
try-again = Réessayer
covered-card = Seule la carte du dessus peut y aller.
not-a-sequence = Les cartes bougent ensemble si elles se suivent, rouge sur noir.
king-needs-gap = Un roi ne va que dans une colonne vide.
only-a-king = Seul un roi peut aller dans une colonne vide.
needs-other-colour = Cette carte va sur { $first } ou sur { $second }.
not-next = Chaque fondation monte dans une seule couleur, à partir de l’as.
rows-left = reste { $count }
score = Score { $score }
moves-and-time = { $count } { $count ->
    [one] coup
   *[other] coups
    } · { $time }
new-game = Nouvelle partie
how-hard = Quelle difficulté ?
how-many-suits = Combien de couleurs ?
suits = { $count } { $count ->
    [one] couleur
   *[other] couleurs
    }
deal-new = Commencer une partie
deals-winnable = Chaque nouvelle partie peut être gagnée.
deals-any = Certaines parties sont impossibles à gagner.
grade-any = Toutes
grade-easy = Facile
grade-medium = Moyenne
grade-hard = Difficile
grade-master = Experte
grade-any-means = Elle peut être facile ou difficile.
grade-easy-means = Un bon joueur en gagne 4 sur 5.
grade-medium-means = Un bon joueur en gagne plus de la moitié.
grade-hard-means = Un bon joueur en gagne 1 sur 3.
grade-master-means = Même un bon joueur gagne rarement.
calendar = Calendrier
month = { $count ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[other] décembre
    }
month-of-year = { $month } { $year }
day-of-month = { $day } { $month }
today-at = Aujourd’hui, { $time }
month-before = Mois précédent
month-after = Mois suivant
choose-a-day = Choisissez un jour
days-in-a-row = { $count } { $count ->
    [one] jour de suite
   *[other] jours de suite
    }
daily-won = { $count ->
    [0] Une donne du jour de gagnée.
    [1] Une donne du jour de gagnée.
   *[other] Donnes du jour : { $count } jours de suite.
    }
looks = Cartes et tapis
card-back = Dos des cartes
back-blue = Toile
back-red = Arlequin
back-green = Éventails
back-night = Nuit
hide-score = Masquer le score et le temps
hide-score-means = Jouez sans vous presser.
best-column = Toucher malin
best-column-means = La carte va à la meilleure colonne, pas à la première.
daily = Donne du jour
daily-under-way = Ceci est la donne du jour.
leaving-loses = La partie en cours comptera comme perdue.
game-left = Vous aviez quitté cette partie. Continuez, ou appuyez sur Nouveau.
deal-known = Vous avez déjà vu ces cartes : ce ne sera pas une victoire sans aide.
deal-of = Donne du { $day }
by-number = Choisir par numéro
previous = Partie précédente
face-down = Cette carte se retourne une fois dégagée.
not-a-run = Les cartes ne bougent ensemble qu’en suite d’une même couleur.
does-not-fit = { $rank ->
    [13] Un roi ne va que dans une colonne vide.
    [11] Il faut une dame ou une colonne vide pour cette carte.
    [12] Il faut un roi ou une colonne vide pour cette carte.
    [10] Il faut un valet ou une colonne vide pour cette carte.
   *[other] Il faut un { $higher } ou une colonne vide pour cette carte.
    }
no-stock = Il n’y a plus de cartes à distribuer.
empty-column = Remplissez chaque colonne vide avant de distribuer.
no-moves = Il n’y a plus de coup utile.
hint-deal = Distribuez une nouvelle rangée.
hint-draw = Piochez.
hint-turn-over = Retournez la pioche.
hint-solver = Expert : { $advice } Cela mène à la victoire.
hint-coach = { $rank ->
    [1] Coach
   *[other] Coach, choix { $rank }
 } : { $advice }
hint-count-moves = (Coup { $number } sur { $count })
hint-on = Suivant
hint-back = Retour
play-all = Tout jouer
the-card = { $rank ->
    [1] l’{ $card }
    [12] la { $card }
   *[other] le { $card }
 }
suit-name = { $suit ->
    [0] trèfle
    [1] carreau
    [2] cœur
   *[other] pique
 }
shift-onto = { $card } sur { $onto }
shift-to-gap = { $card } dans la colonne vide
shift-up = { $card } sur sa fondation
advice-move = Placez { $shift }.
advice-why = Cela { $reasons }.
reason-joins = forme une suite de { $count } cartes
reason-finishes = termine une suite à { $suit }
reason-turns = { $count ->
    [1] retourne la dernière carte cachée de la colonne
   *[other] retourne une carte cachée
 }
reason-empties = vide une colonne
reason-empties-for = vide une colonne, dont vous avez besoin pour { $card }
reason-frees = libère { $card }
reason-frees-place = dégage { $card }, dont vous avez besoin pour { $other }
reason-makes-place = fait une place pour { $card }
reason-parks = la met de côté pour le moment
reason-fills = remplit une colonne vide avant la distribution
reason-spare = est sans risque, car aucune carte n’en a besoin
reason-builds = fait monter sa couleur
reason-leaves-waste = met en jeu une carte piochée
reason-tidies = met des cartes en ordre
reason-nothing-turns = Aucun coup ne retourne à lui seul une carte.
aim-reach = Le but est d’atteindre la carte cachée sous { $card }.
aim-finish = Le but est de terminer une suite à { $suit }.
aim-take-up = Le but est de monter { $card } sur sa fondation.
aim-deal = Le but est de préparer la prochaine distribution.
why-not = Pourquoi pas { $shift } ?
drawback-covers = Cela couvrirait { $card }, dont vous avez besoin.
drawback-uses-gap = Cela coûterait une colonne vide.
drawback-mixes = Des couleurs mêlées ne bougent pas ensemble.
drawback-shorter = Cela ne ferait qu’une suite de { $count } cartes.
drawback-no-king = Aucun roi n’est prêt pour la colonne vide.
drawback-needed = Elle peut encore servir de place pour { $card }.
drawback-more-hidden = Cette colonne cache { $count } cartes, elle sera donc vide plus tard.
drawback-fewer-hidden = Cette colonne n’en cache que { $count }. Ouvrez d’abord la plus profonde.
drawback-can-wait = Cela peut attendre : le coup restera possible.
drawback-turns-nothing = Cela ne retournerait aucune carte.
drawback-buries = Distribuer maintenant couvrirait ces cartes.
list-of = { $others } et { $last }
use-coach = Le coach
use-coach-means = Voit ce que vous voyez et explique ses choix.
hints-from = Qui donne les indices ?
use-solver = L’expert
use-solver-means = Voit les cartes cachées et sait comment gagner.
stuck = Besoin d’aide ?
give-up = Abandonner et revoir
give-up-means = Voyez où il y avait mieux à jouer.
review = Revoir
review-next = Suivant
review-done = Terminé
review-back = Retour
play-from-here = Jouer d’ici
back-to-game = Ma partie
review-heading = Coup { $move } ({ $number } sur { $count }).
review-yours = Votre coup
review-better = Mieux
review-deal = prendre des cartes de la pioche
review-chance = { $count } % de chances de gagner
review-no-win = Aucune victoire trouvée
review-wins = Victoire possible
review-over = La revue est terminée.
review-open = L’expert peut encore gagner d’ici.
moral-finish = Terminez une suite dès que possible : treize cartes s’en vont.
moral-turn-first = Retournez les cartes cachées avant de toucher à la pioche.
moral-keep-down = Ne montez pas les cartes trop vite.
moral-turn = Préférez le coup qui retourne une carte.
moral-gaps = Une colonne vide est précieuse.
moral-room = Videz une colonne, pour qu’un roi ait une place.
moral-short = Creusez là où peu de cartes sont cachées, pour vider une colonne plus tôt.
moral-deep = Ouvrez d’abord la colonne qui cache le plus de cartes.
moral-suit = Joignez les cartes à leur couleur, pour qu’elles bougent ensemble.
moral-order = Mettez d’abord les cartes en ordre, même de couleurs mêlées.
moral-foundations = Montez les cartes quand leur tour est venu.
moral-waste = Regardez la carte piochée avant de repiocher.
moral-look = Comparez tous vos coups avant d’en choisir un.
moral-last-chance = C’était la dernière chance de gagner, même si rien ne le montrait peut-être.
play-hint = Jouer
hint-next = Indice
winnable = Puis-je encore gagner ?
winnable-means = La réponse ne dévoile aucune carte.
rewind-to-winnable = Annuler jusqu’à pouvoir gagner
rewind-to-winnable-means = N’annule que les coups nécessaires.
rewind = Revenir en arrière
show-me = Montrez-moi comment gagner
show-me-means = Regardez faire. Cela ne compte pas comme victoire.
showing = Démonstration. Touchez l’écran pour reprendre la main.
thinking = Réflexion…
stop = Arrêter
can-be-won = Oui, cette partie peut encore être gagnée.
cannot-be-won = Cette partie ne peut plus être gagnée.
no-win-found = Aucune victoire trouvée d’ici, mais il en existe peut-être une.
never-winnable = Aucune victoire trouvée, même depuis le début.
taken-back = Retour de { $count } { $count ->
    [one] coup
   *[other] coups
    }. On peut gagner d’ici.
finish = Terminer
can-finish = Plus aucune carte des colonnes n’est cachée : la partie est presque gagnée.
you-won = Gagné !
shown-win = Voilà comment gagner
win-summary = Score { $score } · { $count } { $count ->
    [one] coup
   *[other] coups
    } · { $time }
play-again = Nouvelle partie
statistics = Statistiques
played = Jouées
won = Gagnées
won-by-show-me = Surtout par indices
streak = Victoires de suite
best-streak = Meilleure série
best-score = Meilleur score
best-time = Meilleur temps
fewest-moves = Moins de coups
win-rate = Taux de victoire
win-rate-percent = { $count } %
all-wins = Toutes
clean-wins = Sans aide
recent-games = Récentes
clean-means = Sans aide : ni indice ni annulation.
no-recent-games = Vos parties s’afficheront ici.
ending-clean = Victoire sans aide
ending-won = Gagnée
ending-shown = Montrée
ending-left = Non gagnée
no-help = Sans indice ni annulation
hint-count = { $count } { $count ->
    [one] indice
   *[other] indices
    }
undo-count = { $count } { $count ->
    [one] annulation
   *[other] annulations
    }
reset-statistics = Effacer les statistiques
reset-text = Tous les chiffres, records et parties récentes seront effacés pour de bon. Le calendrier garde ses coches.
reset = Effacer
statistics-were-reset = Les statistiques repartent de zéro.
clean-win = Gagné sans aide !
new-record = Nouveau record : { $feats } !
new-clean-record = Record sans aide : { $feats } !
feat-first = première victoire
feat-score = meilleur score
feat-time = meilleur temps
feat-moves = moins de coups
feat-streak = meilleure série
how-to-play = Comment jouer
rules-move = Touchez une carte : elle va sur la carte juste au-dessus, de toute couleur, ou dans une colonne vide.
rules-together = Les cartes d’une couleur qui se suivent bougent ensemble. Les cartes grisées sont bloquées.
patience-move = Touchez une carte : elle va sur la carte juste au-dessus, rouge sur noir, avec celles qu’elle porte.
patience-king = Seul un roi va dans une colonne vide. Une carte dégagée se retourne.
patience-draw = Touchez la pioche pour tirer des cartes. Vous pouvez la repasser sans limite.
patience-goal = Montez chaque couleur sur sa fondation, de l’as au roi. Les quatre font gagner.
lessons = Leçons
lessons-text = Chacune dure une minute et montre une idée. Votre partie vous attend.
next-lesson = Leçon suivante
lessons-over = Jouer
lesson-show = Montrer
lesson-spoilt = Cette voie est bloquée.
lesson-1 = Juste en dessous
lesson-1-task = Une carte va sur celle juste au-dessus. Touchez le 8 pour dégager la carte cachée.
lesson-1-done = Bravo. On gagne en retournant les cartes cachées.
lesson-2 = Les suites bougent ensemble
lesson-2-task = Des cartes d’une couleur qui se suivent font une suite. Touchez le 7 pour bouger les trois.
lesson-2-done = Bien. Touchez la plus haute carte d’une suite, et les autres suivent.
lesson-3 = Du roi à l’as
lesson-3-task = Une suite du roi à l’as quitte la table. Réunissez ces trois morceaux.
lesson-3-done = Voilà une suite. Il en faut huit pour gagner.
lesson-4 = La colonne vide
lesson-4-task = Toute carte peut aller dans une colonne vide, même un roi. Videz-en une pour le roi.
lesson-4-done = Bien. Rien n’est plus utile qu’une colonne vide.
lesson-5 = Distribuer
lesson-5-task = Si vous êtes bloqué, distribuez. Aucune colonne ne doit être vide : bougez le 8, puis touchez la pioche.
lesson-5-done = Une distribution recouvre tout : jouez d’abord vos coups utiles.
lesson-6 = Deux couleurs
lesson-6-task = Des couleurs mêlées ne bougent pas ensemble. Déplacez-les une à une jusqu’à la carte cachée.
lesson-6-done = Bien. Chaque changement de couleur coûte un coup et demande une place.
lesson-7 = Rester dans la couleur
lesson-7-task = Les deux 6 vont sur le 7. Choisissez celui qui forme une suite de trois.
lesson-7-done = Exact. L’autre 6 aurait bloqué le 8 et le 7.
lesson-8 = La plus haute d’abord
lesson-8-task = L’ordre des coups compte. Retournez les deux cartes cachées.
lesson-8-done = Oui. Bougez la plus haute avant qu’une autre couleur ne la couvre.
lesson-9 = Emprunter une colonne
lesson-9-task = Quatre couleurs à présent. Retournez la carte cachée, et laissez la colonne vide à la fin.
lesson-9-done = Avec une colonne vide, des cartes mêlées bougent aussi bien qu’une suite.
lesson-10 = Trier les couleurs
lesson-10-task = Servez-vous de la colonne vide pour donner à chaque 9 sa propre couleur.
lesson-10-done = Triez ainsi avant chaque distribution. À vous les quatre couleurs !
rules-goal = Une suite du roi à l’as d’une même couleur quitte la table. Huit suites font gagner.
rules-walk = Touchez-les encore pour essayer la colonne suivante, ou faites-les glisser. Un appui long étale une colonne serrée.
rules-deal = Si vous êtes bloqué, touchez la pioche : chaque colonne reçoit une carte. Aucune ne doit être vide.
rules-help = Annulez autant que vous voulez, ou demandez un indice. Dans « Plus », choisissez qui les donne. Les victoires sans indice ni annulation sont comptées à part.

## Pairs

pairs = Jeu des paires
pairs-found = Paires : { $count } sur { $total }
pairs-turns-and-time = { $count } { $count ->
    [one] coup
   *[other] coups
    } · { $time }
pairs-how-many = Combien de paires ?
pairs-how-many-players = Combien de joueurs ?
two-players = À deux
pairs-player = Joueur { $number }
pairs-turn = Au tour du joueur { $number }.
pairs-photo = Photo { $number }
pairs-match = Une paire !
pairs-miss = Ce n’est pas une paire.
pairs-all-found = Toutes trouvées !
pairs-winner = Le joueur { $number } gagne !
pairs-draw = Égalité !
pairs-rules-turn = Chaque image figure sur deux cartes. Retournez-en deux. Si elles sont pareilles, elles restent visibles. Sinon, retenez leur place, car elles se retournent.
pairs-rules-players = À plusieurs, qui trouve une paire rejoue. Le joueur qui a le plus de paires gagne.
gentle-face-up = Face visible en jeu tranquille
gentle-face-up-means = Il suffit d’associer, sans rien retenir.
gentle-pairs-setting = Paires en jeu tranquille
gentle-pairs-setting-means = Moins de paires, c’est plus facile.
key-turn-card = Entrée, Espace
key-turn-card-does = Appuyer sur un bouton, retourner une carte
key-new = N
key-new-does = Nouvelle partie
pairs-apple = Pomme
pairs-sun = Soleil
pairs-fish = Poisson
pairs-house = Maison
pairs-star = Étoile
pairs-flower = Fleur
pairs-boat = Bateau
pairs-heart = Cœur
pairs-tree = Arbre
pairs-butterfly = Papillon
pairs-moon = Lune
pairs-umbrella = Parapluie
pairs-mushroom = Champignon
pairs-key = Clé
pairs-balloon = Ballon
pairs-cherries = Cerises
pairs-bell = Cloche
pairs-kite = Cerf-volant

## Files

internal-fault = Une erreur s’est produite dans Parlour. Veuillez réessayer.
drop-not-a-file = Ce n’est pas un fichier de cet ordinateur. Enregistrez-le d’abord ici, puis ouvrez-le.
picture-missing = { $name } est introuvable. Son disque est-il branché ?
picture-unreadable = { $name } est illisible. Vérifiez ses droits et son disque.
picture-empty = { $name } est vide. Copiez-le à nouveau.
picture-cut-off = { $name } est incomplet. Copiez-le à nouveau.
picture-not-a-picture = { $name } n’est pas une image.
picture-damaged = { $name } est endommagé. Copiez-le ou exportez-le à nouveau.
picture-too-large = { $name } est trop grand. Utilisez une copie plus petite.
picture-no-memory = { $name } est trop grand pour la mémoire libre. Utilisez une copie plus petite.
picture-too-slow = { $name } est trop long à ouvrir. Utilisez une copie plus petite.
picture-unsupported = Parlour ne lit pas le format de { $name }. Convertissez-le en JPEG ou PNG.
picture-needs-libheif = { $name } demande le paquet libheif1.
picture-no-pictures = { $name } ne contient pas d’images.
picture-too-many = { $name } contient trop de fichiers ; seuls les premiers sont utilisés.
picture-is-zip = { $name } est un fichier zip. Ajoutez d’abord ses photos.
picture-zip-damaged = { $name } est incomplet ou abîmé. Téléchargez-le ou copiez-le à nouveau.
picture-zip-locked = { $name } a un mot de passe. Décompressez-le d’abord sur un ordinateur.
picture-zip-too-large = { $name } contient trop de choses. Décompressez-le d’abord sur un ordinateur.
store-damaged = Le fichier enregistré { $name } est endommagé. Il est laissé tel quel.
store-recovered = Une partie de la sauvegarde de ce puzzle était endommagée. Des coups peuvent manquer.
store-set-aside = Un puzzle enregistré est trop endommagé pour s’ouvrir. Ses fichiers ont été mis de côté.
store-newer = Le fichier { $name } vient d’un Parlour plus récent. Il est laissé tel quel.
store-full = Le disque est plein : les parties ne sont pas enregistrées ({ $name }).
store-read-only = Le disque est en lecture seule : les parties ne sont pas enregistrées ({ $name }).
store-failed = Impossible de lire ou d’enregistrer { $name }. Vérifiez le disque.

## Gentle play and aids

gentle = Jeu tranquille
gentle-means = Quelques grandes pièces ou cartes, et de l’aide au besoin.
leave = Arrêter
leave-question = Continuer à jouer ?
gentle-sizes = Choisissez votre puzzle
full-game = Jeu complet
full-game-question = Essayer le jeu complet ?
full-game-text = Les puzzles y sont plus grands, les jeux de cartes plus difficiles et les boutons plus nombreux.
stay-gentle = Rester ici
leave-gentle = Jeu complet
next = Choisir un autre jeu
turn-page = Page suivante
close = Fermer
ok = OK
backspace = Effacer
aids = Aides
aids-means = Voix, contacteurs et aide aux mains qui tremblent.
aids-without-touch = Voix, contacteurs et regard
aids-for-hands = Pour les mains qui tremblent
aids-simpler = Des jeux plus simples
speak = Lire à voix haute
speak-means = Annonce les boutons, les pièces et les cartes.
two-switches = Deux contacteurs
two-switches-means = Espace avance, Entrée choisit.
scan = Un contacteur
scan-means = Appuyez quand votre choix s’allume.
dwell = Clic par immobilité
dwell-means = Immobilisez le pointeur : il clique.
hold-time = Ignorer les appuis brefs
hold-time-means = Seul un appui maintenu compte.
ignore-repeats = Ignorer les appuis répétés
ignore-repeats-means = Des appuis rapprochés comptent pour un.
decimal-sign = ,
tap-to-place = Toucher la pièce, puis sa place
press-anywhere = Tout appui sert de contacteur
press-anywhere-means = Un appui ou un clic n’importe où choisit ce qui est éclairé.
tap-to-place-means = Pas besoin de faire glisser.
choose-column = Toucher la carte, puis sa colonne
choose-column-means = Vous choisissez où va chaque carte.
no-synthesiser = Installez libttspico-utils, espeak-ng ou speech-dispatcher, puis relancez Parlour.
speech-keys = A répète, S arrête, W lit toute la table et L une colonne.

## Only spoken

say-controls = Boutons
say-on-state = Activé
say-off-state = Désactivé
say-home = Choisissez un jeu ou une image
say-sizes = Combien de pièces ?
say-pieces = { $count } pièces
say-piece = { $sides ->
    [topleft] Coin en haut à gauche
    [topright] Coin en haut à droite
    [bottomleft] Coin en bas à gauche
    [bottomright] Coin en bas à droite
    [top] Pièce du bord haut
    [bottom] Pièce du bord bas
    [left] Pièce du bord gauche
    [right] Pièce du bord droit
   *[other] Pièce du milieu
    }
say-place = Ligne { $row }, colonne { $column }
say-piece-goes = { $piece }. Sa place est ici : { $place }
say-chosen = Choisissez maintenant sa place.
say-elsewhere = Essayez une autre place.
say-another = Essayez une autre carte.
say-right = C’est ça !
say-joined = Assemblé.
say-placed = { $count } sur { $total } en place.
say-finished = Bravo ! L’image est terminée.
say-done-before = Terminé
say-undone = Annulé.
say-pile = { $pile ->
    [waste] Talon
    [foundation] Fondation
   *[other] Colonne { $pile }
 } : { $cards }
say-move = { $cards }, { $from ->
    [waste] du talon
    [foundation] de sa fondation
   *[other] de la colonne { $from }
 } { $to ->
    [foundation] à sa fondation
   *[other] à la colonne { $to }, { $onto }
 }
say-stock-cards = Cartes dans la pioche : { $count }
say-stock-spent = La pioche est vide. Piochez pour la retourner.
say-cards-left = Cartes restantes : { $count }
say-go-back = Annulez, et essayez autrement.
say-rank = { $rank ->
    [1] as
    [11] valet
    [12] dame
    [13] roi
   *[other] { $rank }
    }
say-card = { $rank } de { $suit ->
    [0] trèfle
    [1] carreau
    [2] cœur
   *[other] pique
    }
say-run = { $first } à { $last }
say-empty = vide
say-on = Sur { $card }
say-on-hidden = Dessous, { $count } face cachée
say-hidden = { $count } face cachée
say-turned = nouvelle carte, { $card }
say-try = Essayez ceci : { $move }
say-stock = Rangées à distribuer : { $count }
say-run-done = Une suite est complète !
say-runs-left = Suites restantes : { $count }

## Kiosk albums

picture-count = { $count } { $count ->
    [one] image
   *[other] images
    }
all-albums = Tous les albums

## The staff’s code

welcome = Bienvenue dans Parlour
welcome-text = Le personnel ajoute des photos et change les réglages sur un écran à part. Un code en interdit l’accès aux visiteurs.
welcome-once = Choisissez le code maintenant et notez-le. Sinon, Parlour le redemandera au prochain démarrage.
welcome-touch = Si vos appuis tombent à côté, laissez un doigt posé n’importe où pendant cinq secondes.
not-now = Plus tard
choose-code = Choisir un code
change-code = Changer le code du personnel
change-code-means = Le code qui ouvre ces pages.
code-length = Au moins { $count } chiffres
code-again = Retapez le code
codes-differ = Les deux codes sont différents. Recommencez.
code-set = Le code est enregistré. Pour revenir ici, touchez cinq fois le titre de l’accueil.
code-wrong = Ce n’est pas le bon code.
code-wait = Attendez { $count } s
code-from-file = Le code du personnel est maintenant celui de parlour-code.txt.
mistake-on-line = Pour le personnel : { $name } contient une erreur à la ligne { $line }.
mistake-in-file = Pour le personnel : { $name } n’a pas pu être utilisé.
sealed = Parlour est verrouillé
sealed-text = Le code du personnel est peut-être dans ce fichier. Corrigez le fichier ou suivez « A forgotten code » dans le manuel, puis relancez Parlour.

## The staff screen

staff = Personnel
back = Retour
back-to-games = Retour aux jeux
cancel = Annuler
staff-photos = Photos
staff-room = Configuration
staff-home = Ce que voient les visiteurs
staff-comfort = Jouer plus facilement
staff-visits = Entre deux visiteurs
staff-machine = Cet appareil
staff-screen = L’écran et le code
staff-not-saved = Un enregistrement a échoué. La raison figure sous « État ».
clear-games = Effacer les parties
clear-games-text = { $count ->
    [0] Aucune partie n’est en cours. Seules les parties finies ou intactes sont effacées.
    [one] Une partie commencée est effacée pour de bon. Les photos restent.
   *[other] { $count } parties commencées sont effacées pour de bon. Les photos restent.
    }
games-cleared = Les parties sont effacées.
reboot = Redémarrer
reboot-text = L’appareil redémarre, et les jeux reviennent tout seuls.
shut-down = Éteindre
shut-down-text = Pour rallumer l’appareil, appuyez sur son bouton, ou débranchez-le puis rebranchez-le.
leave-kiosk = Quitter Parlour
leave-kiosk-text = Parlour s’arrête et laisse place au système, qui peut demander un clavier. C’est pour la personne qui entretient l’appareil.
one-moment = Un instant…
power-refused = Le système a refusé : { $reason }

## The staff’s photos

photos = Photos et albums
photos-means = Légender, classer, masquer ou supprimer.
photos-at-home = Légender, ranger, tourner ou masquer.
picture-folder = Choisir le dossier de photos
picture-folder-means = Parlour propose les photos qu’il contient.
use-folder = Utiliser ce dossier
from-folder = D’un dossier ou d’un zip
from-folder-means = Par exemple un export d’iCloud ou de Google.
import-folder = Ajouter depuis ce dossier
arrange-albums = Ranger les albums
arrange-albums-means = Leur ordre, leurs noms et leurs couvertures.
arrange-albums-text = Touchez un album pour changer son nom ou sa couverture. Sa flèche le fait monter.
rename = Renommer
cover-text = Touchez la photo à mettre en couverture.
is-cover = Couverture
photos-none = Il n’y a pas encore de photos : les visiteurs voient les images de Parlour. Revenez en arrière pour en ajouter depuis une clé USB ou un téléphone.
album-empty = Il n’y a plus de photos ici.
stick = Depuis une clé USB
stick-means = Branchez-la et choisissez quoi copier.
stick-none = Branchez une clé USB contenant des photos : elles apparaîtront ici. Elle doit être au format FAT ou exFAT, comme la plupart. Rien n’y est modifié.
stick-parcel-hint = Pour ouvrir une sauvegarde, une configuration ou un cadeau, revenez en arrière et touchez Sauvegardes et copies.
samples = Photos d’exemple
samples-means = Quelques-unes pour commencer.
samples-none = Aucune photo d’exemple n’est installée. Le paquet lomiri-wallpapers-16.04 en contient.
searching = Recherche des photos…
photos-found = Photos trouvées : { $count }.
left-out-count = Écartés : { $count }. Pourquoi ?
left-out = Ce qui est écarté
nothing-usable = Il n’y a ici aucune photo que Parlour puisse utiliser.
left-out-raw = Fichiers bruts d’appareil photo : { $count }. Exportez-les en JPEG depuis un logiciel photo.
left-out-document = PDF et autres documents : { $count }. Numérisez-les ou enregistrez-les en JPEG.
left-out-format = Images d’un format que Parlour ne lit pas : { $count }. Enregistrez-les en JPEG.
left-out-archive = Archives qui ne sont pas des zip, ou sont dans un zip : { $count }. Décompressez-les sur un ordinateur.
left-out-not-downloaded = Photos encore dans iCloud : { $count }. Téléchargez-les avant de les copier.
left-out-unlisted = Photos d’une photothèque de Mac illisible : { $count }. Exportez-les depuis Photos sur le Mac.
left-out-video = Vidéos : { $count }.
left-out-deleted = Photos supprimées ou masquées par leur propriétaire : { $count }.
left-out-bin = Dossiers de photos supprimées : { $count }.
left-out-duplicate = Photos en double : { $count }.
left-out-spare = Clichés non retenus d’une rafale : { $count }.
left-out-original = Originaux dont la version retouchée est proposée : { $count }.
left-out-previews = Dossiers d’aperçus et de données d’un logiciel photo : { $count }.
chosen-count = Choisies : { $count }
choose-photos = Touchez des photos pour les choisir.
select-all = Tout choisir
select-none = Aucune
hide = Masquer
show = Montrer
is-hidden = Masquée
is-skipped = Illisible
is-too-small = Trop petite
turn-photo = Tourner
credit = Crédit
caption = Légende
album = Album
folder = Dossier
all-photos = Tout
no-album = Sans album
no-folder = Hors dossier
new-album = Nouvel album
album-name = Nom de l’album
which-album = Dans quel album ?
albums-text = Un album regroupe des photos sur l’accueil.
keep-folders = Un album par dossier
keep-albums = Les garder aussi dans leurs albums
keep-albums-means = Une photo peut être dans plusieurs.
out-of-album = Retirer de l’album
photos-also-in = Photos ajoutées à l’album : { $count }.
photos-moved = Photos déplacées : { $count }.
remove = Supprimer
remove-text = { $count ->
    [one] Cette photo, ses copies et ses puzzles sont supprimés pour de bon.
   *[other] Ces { $count } photos, leurs copies et leurs puzzles sont supprimés pour de bon.
    }
copy-in = Ajouter
copying = Copie : { $count } sur { $total }…
copying-done = La copie est terminée
copied = Photos ajoutées : { $count }
copied-already = Déjà présentes, donc non recopiées : { $count }
captions-updated = Légendes mises à jour : { $count }
other-captions = Nouvelles légendes non reprises : { $count }. Touchez-en une pour la prendre.
caption-now = Pour { $name }, à la place de « { $text } »
caption-now-none = Pour { $name }
take-new-captions = Prendre toutes celles-ci
set-up-keeps-photos = Une photo déjà présente reçoit la légende de la configuration. Aucune photo n’est masquée ni retirée.
not-copied = Non copiées : { $count }
photo-no-room = Pas de place pour { $name } : le disque est plein.
photo-not-saved = Impossible d’enregistrer { $name } : le disque est en lecture seule ou défaillant.
photo-too-small = { $name } est trop petite pour un puzzle net. Cherchez une version plus grande.
photo-text-unreadable = { $name } n’a pas de légende, car son fichier texte n’est pas en UTF-8. Enregistrez-le ainsi, ou tapez la légende.
keyboard = azertyuiop qsdfghjklm wxcvbn',
capital = Majuscule
space = Espace
paragraph = Nouveau paragraphe
clear = Tout effacer
letters-used = { $count } caractères sur { $most }
cursor-left = Reculer d’un caractère
cursor-right = Avancer d’un caractère

## Photos from a phone

phone = Depuis un téléphone
phone-means = Scannez un code pour envoyer des photos.
phone-waiting = Téléphone : { $count } en attente
phone-join = Connectez le téléphone au même Wi-Fi que cet écran.
phone-scan = Visez le code avec l’appareil photo et ouvrez le lien.
phone-send = Choisissez-y des photos et envoyez-les.
phone-receiving = Un téléphone envoie des photos. Cela continue si vous quittez cet écran.
phone-receiving-short = Réception de photos
phone-asleep = Un téléphone a encore des photos. Déverrouillez-le et rouvrez sa page.
phone-asleep-short = En attente d’un téléphone
new-code = Nouveau code
phone-none = Les photos s’affichent ici à leur arrivée. Seules celles que vous acceptez sont montrées.
phone-play = Touchez une photo pour jouer
phone-off = Les photos depuis un téléphone sont désactivées dans les réglages.
phone-no-network = Cet appareil n’est sur aucun réseau : aucun téléphone ne peut le joindre. Le code apparaîtra dès qu’il aura le Wi-Fi ou un câble.
phone-cannot-listen = La page pour les téléphones n’a pas pu démarrer. Un autre programme utilise peut-être son adresse.
use-hotspot = Le Wi-Fi de Parlour
use-hotspot-means = Si le lien ne s’ouvre pas
hotspot-opening = Ouverture du Wi-Fi de Parlour…
hotspot-join = 1. Connexion
hotspot-open = 2. Envoi
hotspot-scan = Visez le code avec l’appareil photo et rejoignez le réseau. Si le téléphone signale l’absence d’Internet, restez connecté.
hotspot-by-hand = Ou choisissez « { $name } » dans ses réglages Wi-Fi. Le mot de passe est { $password }
accept = Accepter
photos-accepted = Photos désormais visibles : { $count }.
page-loading = Un instant. Si rien ne se passe, rechargez la page ou ouvrez-la dans un autre navigateur.
page-heading = Faites des puzzles de vos photos
page-step-choose = Choisissez des photos.
page-step-write = Dites, si vous voulez, ce qu’elles montrent.
page-step-send = Envoyez-les, et gardez cette page ouverte jusqu’à leur arrivée.
page-choose-more = Choisir d’autres photos
page-removed = Retirée.
page-undo = La remettre
page-next-send = Ajoutez des légendes si vous voulez, puis touchez Envoyer.
page-queued = En attente.
page-writing = Elle partira quand vous aurez fini d’écrire.
page-finish-writing = Quand vous avez fini d’écrire, touchez Envoyer.
page-keep-open = Envoi de { $count } sur { $total }. Gardez cette page ouverte et le téléphone déverrouillé.
page-all-sent = Toutes sont arrivées : { $count }. Choisissez-en d’autres ou fermez cette page.
page-some-sent = Arrivées : { $count }.
page-not-sent = Non envoyées : { $count }. Voir pourquoi
page-clear = Retirer de la liste les photos envoyées
page-caption-changed = Touchez Envoyer pour corriger sa légende.
page-caption-sent = Sa nouvelle légende est arrivée.
page-caption-waits = Sa nouvelle légende est arrivée. Le personnel doit encore l’accepter.
page-lost = Le téléphone n’a pas pu la lire. Choisissez-la à nouveau : sa légende reste.
page-video = { $name } est une vidéo. Seules les photos peuvent être envoyées.
page-old-link = Ce code ne sert plus. Scannez le nouveau sur l’écran. Les photos choisies sont conservées.
page-how = Elles vont directement à l’écran devant vous, et nulle part ailleurs.
page-choose = Choisir des photos
page-caption = Un titre, puis l’histoire (facultatif)
page-remove = Retirer celle-ci
page-send = Envoyer ({ $count })
page-sending = Envoi…
page-sent = Bien reçue.
page-waits = Bien reçue. Le personnel doit encore l’accepter.
page-already = Cette photo y est déjà.
page-gone = L’écran ne répond pas. Vérifiez le Wi-Fi, ou affichez-y le code et scannez-le à nouveau. Votre liste est conservée.
page-too-large = { $name } dépasse { $megabytes } Mo. Envoyez une copie plus petite.
page-too-many = Cela fait trop de photos pour un seul code. Touchez « Nouveau code » à l’écran et scannez-le. Votre liste est conservée.
page-busy = D’autres photos arrivent. Réessayez dans un instant.

## The staff’s settings

title-setting = Titre
title-setting-means = En haut de l’accueil.
games-setting = Jeux
games-setting-means = Seuls ceux-ci sont proposés.
keep-games = Laisser les parties à l’écran
keep-games-means = La personne suivante retrouve la partie telle quelle.
lock-gentle = Jeu tranquille seulement
lock-gentle-means = Aucun bouton ne mène au jeu complet.
allow-phone = Photos depuis un téléphone
allow-phone-means = Elles attendent votre accord.
language-name = Français
language-setting = Langue
language-setting-means = Pour les textes et la voix.
volume-setting = Volume
volume-setting-means = Pour les sons et la voix. Couper le son ne coupe pas la voix.
sound-off = Muet
per-cent = { $count } %
counts-setting = Tailles proposées
counts-setting-means = Les nombres de pièces au choix des visiteurs.
pieces-setting = Taille habituelle
pieces-setting-means = Le nombre de pièces d’un nouveau puzzle.
ask-each-time = Au choix
gentle-pieces-setting = Pièces en jeu tranquille
gentle-pieces-setting-means = Toujours autant, ou au choix à chaque fois.
idle-setting = Terminer la visite après
idle-setting-means = Ce temps sans toucher l’écran.
warning-setting = Avertissement
warning-setting-means = Durée du message « Vous jouez encore ? ».
sleep-setting = Éteindre l’écran
sleep-setting-means = Ce temps après la dernière visite.
turn-setting = Tourner l’affichage
turn-setting-means = Vers la droite, pour un écran à la verticale.
seconds = { $count } s
never = Jamais
calibrate = Calibrer l’écran tactile
calibrate-means = Si les appuis tombent à côté.
calibrate-text = Touchez le centre de la cible : { $count } sur 4. Pour ne rien changer, attendez trente secondes.
calibrate-again = Ces appuis ne concordent pas. Touchez de nouveau le centre de la cible : { $count } sur 4.
calibrated = L’écran tactile est calibré.
hours = Heures d’ouverture
hours-means = Quand l’écran est allumé
always-open = L’écran ne suit aucun horaire.
keep-hours = Éteindre l’écran à la fermeture
keep-hours-means = Pour économiser l’énergie. Un toucher le rallume.
hours-text = Si l’heure en haut est fausse, touchez-la.
clock-now = Maintenant : { $now }
machine = Cet appareil
machine-means = Son, heure et Wi-Fi
machine-failed = Cela n’a pas fonctionné ({ $reason }).
date-and-time = Date et heure
full-time = { $day } { $month } { $year }, { $time }
time-zone = Fuseau horaire
zone-unset = Indiquez où vous êtes.
zone-choose = Une ville à la même heure que vous
zone-elsewhere = Autres villes
likely-zones = Europe/Paris Europe/Brussels Europe/Zurich America/Toronto
region-africa = Afrique
region-america = Amériques
region-antarctica = Antarctique
region-arctic = Arctique
region-asia = Asie
region-atlantic = Atlantique
region-australia = Australie
region-europe = Europe
region-indian = Océan Indien
region-pacific = Pacifique
set-time = Régler l’heure
set-time-means = Si l’heure ci-dessus est fausse
month-unit = Mois
year = Année
time-from-network = Internet tient l’horloge à l’heure. Si l’heure est fausse, changez de fuseau horaire.
time-by-hand = Avec Internet, l’horloge se règle seule. Sinon, celle d’un Raspberry Pi s’arrête quand il est éteint.
sound-output = Son
sound-output-means = Choisir la sortie et l’essayer
output-automatic = Automatique
output-order = USB, puis l’écran, puis le reste
output-usb = Enceinte USB
output-hdmi = Écran ou téléviseur
output-built-in = Haut-parleurs ou casque
output-in-use = Utilisé en ce moment
output-unplugged = Aucun haut-parleur trouvé
output-none = Cet appareil n’a aucune sortie son. Branchez une enceinte USB.
output-by-system = Sur cet appareil, la sortie son se choisit dans les réglages du système.
output-failed = Aucun son n’a pu être joué. Vérifiez que l’enceinte ou le téléviseur est branché et allumé.
test-sound = Essayer le son
test-speech = Si vous entendez ceci, le son fonctionne.
wifi = Wi-Fi
wifi-optional = Inutile pour jouer
wifi-on = Connecté à { $name }
wifi-wired = Connecté par câble
wifi-text = Le Wi-Fi tient l’horloge à l’heure et apporte les photos des téléphones. Les jeux s’en passent.
wifi-none = Aucun réseau à portée. Les téléphones peuvent envoyer des photos par le Wi-Fi de Parlour.
wifi-looking = Recherche des réseaux…
wifi-no-card = Cet appareil n’a pas de Wi-Fi, ou son interrupteur est coupé. Un câble réseau convient aussi.
wifi-unmanaged = Le Wi-Fi ne peut pas être réglé ici, car NetworkManager ne fonctionne pas.
wifi-connected = Connecté
wifi-strong = Bon signal
wifi-weak = Signal faible
wifi-away = Hors de portée
wifi-unsupported = Type de réseau non pris en charge
wifi-other = Réseau masqué
wifi-name = Nom du réseau
wifi-password = Mot de passe du Wi-Fi
wifi-join = Se connecter
wifi-forget = Oublier
wifi-new-password = Autre mot de passe
wifi-joining = Connexion à { $name }…
wifi-joined = Le Wi-Fi est connecté.
wifi-wrong-password = Ce mot de passe a été refusé. Les majuscules comptent.
wifi-unreachable = Ce réseau n’a pas répondu. Il est peut-être trop loin.
update = Mise à jour
update-version = Version actuelle : { $version }
update-none = Branchez une clé USB contenant la mise à jour : un fichier dont le nom finit par .raucb, hors de tout dossier.
update-untrusted = La mise à jour de cette clé est abîmée, ou ne vient pas de la personne qui a créé ce système. Elle ne peut pas être installée.
update-other-machine = La mise à jour de cette clé est pour un autre type d’appareil. Il en existe une pour PC et une pour Raspberry Pi.
update-not-newer = Cet appareil a déjà la version de la clé, ou une plus récente.
update-ready = La version { $version } est prête. Cela prend quelques minutes, puis l’appareil redémarre. Les photos et les parties sont conservées.
install = Installer
update-installing = Installation en cours. Laissez la clé branchée.
update-take-out = Retirez maintenant la clé de la mise à jour, et elle seule. L’appareil redémarre ensuite.
update-failed = La mise à jour n’a pas été installée, et rien n’a changé ({ $reason }).
update-done = La mise à jour est installée.
update-undone = La mise à jour n’a pas démarré : la version précédente est de retour.
card-unusable = Cette carte ou clé est trop petite ou abîmée : rien ne sera conservé. Écrivez Parlour sur une autre, de 16 Go ou plus.
erase = Tout effacer
erase-text = Photos, personnes, parties, réglages et mots de passe Wi-Fi seront effacés définitivement. Cela peut prendre une heure ou plus. Laissez l’appareil allumé jusqu’à ce qu’il s’éteigne seul.
erase-code = Code pour effacer
erase-wrong-code = Ce n’est pas le code. Rien n’a été effacé.
erasing = Effacement en cours. L’appareil s’éteindra tout seul.
erase-incomplete = Tout n’a pas pu être effacé. Détruisez cette carte ou clé.
no-graphics = Parlour ne peut pas utiliser cette carte graphique.
wake-test = Essayer le réveil
wake-test-means = Certains écrans éteints ne sentent rien.
wake-text = Certains écrans éteints ne sentent pas le doigt : essayez celui-ci. Quand il s’éteint, comptez lentement jusqu’à vingt, puis touchez-le. Si rien ne se passe, il se rallumera seul.
wake-start = Éteindre maintenant
wake-again = Réessayer
wake-passed = Un toucher réveille cet écran : il sera donc éteint pendant la veille.
wake-failed = Aucun toucher n’a été senti. Pour pouvoir toujours être réveillé, cet écran restera allumé, tout noir.
hour = Heure
minute = Minute
opens-at = Le { $day } : ouvre à { $time }
closes-at = Le { $day } : ferme à { $time }
every-day = { $from } à { $to } tous les jours ouverts
weekday = { $count ->
    [0] lundi
    [1] mardi
    [2] mercredi
    [3] jeudi
    [4] vendredi
    [5] samedi
   *[other] dimanche
    }
weekday-short = { $count ->
    [0] Lun
    [1] Mar
    [2] Mer
    [3] Jeu
    [4] Ven
    [5] Sam
   *[other] Dim
    }

## How the kiosk is

status = État
status-means = Disque, pannes, usage
mistake-alarm = Un fichier de réglages contient une erreur, indiquée sous « État ».
mistake-text = Un fichier de réglages contient une erreur : les derniers réglages corrects sont utilisés. Montrez ceci à la personne qui a installé l’appareil :
disk-read-only = Le disque est en lecture seule. Aucune photo ne peut être ajoutée, et les réglages ne durent que jusqu’au redémarrage.
disk-overlay = Le disque oublie tout changement à chaque redémarrage : les nouvelles photos et les réglages ne dureront pas.
disk-full = Le disque est presque plein. Supprimez des photos avant d’en ajouter.
disk-space = Disque : { $free } Go libres sur { $total } Go.
no-failure = Aucune panne jusqu’ici.
last-failure = Dernière panne, constatée le { $time } : { $cause }
failure-crash = Parlour a planté ou s’est figé, puis a été relancé.
failure-power = Le courant a été coupé.
skipped-files = Photos impossibles à ouvrir : { $count }
games-by-day = Parties par jour
no-games-yet = Personne n’a encore joué.
day = Jour
games-started = Commencées
games-finished = Terminées

## People

people = Personnes
people-none = Ajoutez une personne : toucher son visage ouvre ses photos, son niveau, ses aides et ses parties.
people-means = Chacune avec ses photos, son niveau et ses parties
people-and-copies = Personnes et sauvegardes
add-person = Ajouter une personne
person-name = Nom de la personne
name-taken = Il y a déjà quelqu’un qui s’appelle { $name }. Ajoutez un nom de famille.
who-is-playing = Qui joue ?
other-people = Autres
goodbye = Au revoir
private-photos = Photos privées
about-person = Pour { $name }
personal-settings = Niveau et aides
personal-settings-means = Aussi la langue et le contraste. Tout reste réglé.
personal-level = Niveau
gentle-follows = Suivre la personne
gentle-follows-means = Moins de pièces après un puzzle très aidé, davantage après trois sans aide.
rename-person = Nom
rename-person-means = Il est écrit sous le visage.
face = Visage
face-means = À choisir parmi ses photos.
face-text = Touchez une photo qui montre son visage.
face-how = Touchez le visage
frame-smaller = Plus près
frame-larger = Plus loin
no-emblem = Aucun
emblems-none = Ajoutez d’abord une photo. Vous pourrez la choisir ici.
needs-code = Code du personnel requis
needs-code-means = Son nom et son visage ne se voient qu’après le code.
remove-person = Retirer la personne
remove-person-text = Tout ce qui est à { $name } sera supprimé pour de bon : photos ({ $count }), parties, résultats et réglages.
copy-first = Copier d’abord
log-visits = Noter quand chacun joue
log-visits-means = La date et la durée de chaque visite, rien d’autre.
visits = Quand elle a joué
visits-means = La date et la durée de chaque visite
visits-none = Aucune visite n’a encore été notée.
visit-name = Nom
visit-began = Début
visit-minutes = Minutes
visits-file = Parlour visites
copy-visits = Copier le tableau
copy-visits-means = Toutes les visites, pour un tableur
copy-visits-text = Le tableau donne le nom de chaque personne, quand elle a joué et combien de temps.
together = Jouer ensemble
together-means = Pour un écran posé à plat. Jusqu’à 100 pièces attendent de chaque côté.

## Whom a kiosk is for, and how it looks

purpose-setting = Pour qui est-ce ?
purpose-setting-means = Ce choix règle le jeu tranquille, la voix et les délais entre visiteurs.
for-public = Un lieu public
for-public-means = Il range après chaque visiteur.
for-residents = Des résidents
for-residents-means = Chacun touche son visage.
for-one-person = Une personne
for-one-person-means = Sa partie reste à l’écran.
staff-looks = Votre logo et vos couleurs
logo-setting = Logo
logo-setting-means = Il précède le titre.
choose-logo = Choisir parmi les photos
change-logo = Changer ou retirer le logo
logo-text = Touchez l’image de votre logo. Masquez-la parmi les photos si elle ne doit pas servir de puzzle.
people-keep-settings = Chaque personne garde ses jeux, son niveau, ses aides et sa langue. Pour les changer, ouvrez Personnes et touchez son nom.
bar-setting = Barres
bar-setting-means = En haut et en bas
accent-setting = Boutons principaux
accent-setting-means = Et le titre
wood = Bois
amber = Ambre
sky = Ciel
mint = Menthe
coral = Corail
lilac = Lilas

## Backups, and other .parlour files

copies = Sauvegardes et copies
copies-means = Vers une clé USB, et retour
copies-of-person = Pour la famille ou une autre machine
copy-out = Copier vers l’extérieur
bring-in = Importer
backup = Tout sauvegarder
backup-means = À restaurer ici ou sur une nouvelle machine
backup-text = Une sauvegarde contient les personnes, les parties, les réglages et toutes les photos ajoutées. Quiconque a le fichier peut les voir : gardez-le bien.
backup-file = Parlour sauvegarde
set-up = Copier la configuration
set-up-means = Pour un autre site, sans les personnes
set-up-text = Une configuration contient les réglages, les photos publiques, le logo et les couleurs, mais ni personnes, ni parties, ni code.
set-up-file = Parlour configuration
copy-person = Copier la personne
copy-person-means = Avec ses photos, réglages et parties
copy-person-text = Le fichier contient les photos, réglages et parties de cette personne, et rien des autres. Tout Parlour peut l’ouvrir.
copy-album = Copier un album
copy-album-means = Avec ses légendes et ses histoires
copy-album-text = Le fichier contient les photos de l’album et leurs légendes, sauf celles qui sont masquées. Tout Parlour peut l’ouvrir.
plug-in-stick = Branchez une clé USB.
write-to-stick = Écrire sur la clé
write-at-home = Aucune clé USB n’est branchée : le fichier ira dans { $folder }.
write-to-folder = L’y enregistrer
step-writing = Écriture en cours. Laissez la clé en place.
step-checking = Vérification en cours. Laissez la clé en place.
step-reading = Lecture du fichier. Laissez la clé en place.
safe-to-pull = C’est écrit et vérifié. Vous pouvez retirer la clé.
written-at-home = C’est enregistré et vérifié, sous { $name }.
open-parcel = Ouvrir un fichier
open-parcel-means = Sauvegarde, configuration, personne, album ou cadeau
open-parcel-for-person = Un album ou un cadeau, pour cette personne seule
parcels-none = Branchez une clé USB avec un fichier dont le nom finit par .parlour, et il apparaîtra ici.
parcels-none-at-home = Aucun fichier en .parlour sur une clé USB, dans Documents ou dans Téléchargements. Vous pouvez aussi en déposer un sur cette fenêtre.
holds-backup = C’est une sauvegarde du { $date }.
holds-set-up = C’est une configuration du { $date }. Elle remplace les réglages, le logo et les couleurs, et ajoute ses photos ({ $count }). Les personnes, les parties et le code restent.
holds-person = C’est { $name }, copie du { $date }.
holds-album = C’est un album. Photos : { $count }.
holds-gift = C’est un cadeau. Son message apparaît quand le puzzle est terminé.
in-the-file = Fichier
here-now = Ici
count-photos = Photos
count-games = Parties
replaces-backup = Ce qui est ici sera supprimé pour de bon, avec les réglages. Le code du personnel reste.
replaces-backup-at-home = Les personnes, parties et réglages actuels seront supprimés pour de bon. Votre dossier Images ne perd rien.
replaces-person = Cette personne est déjà ici. Ses photos et parties actuelles seront supprimées pour de bon.
replace = Remplacer
restore = Restaurer
take-in = Importer
restored = La sauvegarde a été restaurée.
person-added = La personne est maintenant ici, sous Personnes.
parcel-not-here = Ce fichier ne s’ouvre pas depuis une personne. Ouvrez-le depuis le menu principal.
parcel-foreign = Ce fichier ne vient pas de Parlour. Rien n’a changé.
parcel-damaged = Le fichier est incomplet ou abîmé. Copiez-le à nouveau.
parcel-newer = Ce fichier vient d’un Parlour plus récent. Mettez Parlour à jour.
parcel-too-large = Le fichier contient plus que Parlour ne peut prendre.
parcel-other-machine = La sauvegarde d’une borne ne se restaure que sur une borne, et celle d’un ordinateur sur un ordinateur.
parcel-in-use = Un autre Parlour est ouvert. Fermez-le et réessayez.
parcel-no-room = Il n’y a pas assez de place.
parcel-fat = Cette clé n’accepte pas de fichier de plus de 4 Go. Prenez-en une en exFAT.
parcel-not-verified = Ce qui a été écrit ne se relit pas à l’identique. Essayez une autre clé.
parcel-failed = Impossible de terminer. Vérifiez que la clé est branchée et réessayez.
make-gift = Faire un cadeau
gift-message = Un mot pour la fin
gift-file = Cadeau
gift-for-you = Pour toi
gift-opened = Un cadeau pour vous ! Finissez le puzzle pour lire son message.
