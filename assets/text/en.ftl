# English. Every other language has the same names and variables.

## Everywhere

parlour = Parlour
home = Home
more = More
undo = Undo
redo = Redo
hint = Hint
pause = Pause
quit = Quit
puzzle = Puzzle
spider = Spider solitaire
paused = Paused
paused-text = The clock is stopped.
carry-on = Carry on
minutes = { $count } min
number-range = From { $least } to { $most }
opening = Opening { $name }…

## Home

daily-puzzle = Puzzle of the day
mystery = Mystery picture
finished-puzzles = Finished puzzles
star-means = A star marks your best time for a puzzle of that size.
finished-pieces = { $count } pieces · { $time }
finished-tiles = { $count } tiles · { $time }
browse = Find a picture
up = Up a folder
no-pictures-here = This folder has no pictures of its own.
piece-count = { $percent }% of { $count } pieces
tile-count = { $percent }% of { $count } tiles
delete-title = Delete this puzzle?
delete-text = Your progress on it is lost for good. The picture stays.
keep = Keep it
delete = Delete
your-photos = Your photos
our-photos = Our photos
see-all = See all
collection-towns = Towns and travel
collection-nature = Gardens and nature
collection-crafts = Home and craft
collection-children = For children
unfinished-puzzles = Unfinished puzzles
all-unfinished = { $count } unfinished
all-finished = Finished: { $count }
wallpapers = This computer’s wallpapers
built-in-pictures = Parlour’s own pictures
pieces-in-all = Pieces put together
time-in-all = Time spent on them
dailies-finished = Puzzles of the day
longest-run-of-days = Most days in a row
by-size = By size
size-finished = Finished
size-best = Best
size-average = Average
built-in-village = Hillside village
built-in-high-street = High street
built-in-railway = Steam railway
built-in-canal = Canal houses
built-in-lily-pond = Lily pond
built-in-botanical = Botanical plate
built-in-woodblock = Woodblock print
built-in-bookshelf = Bookshelves
built-in-quilt = Patchwork quilt
built-in-stained-glass = Stained glass
built-in-tiles = Painted tiles
built-in-market = Market stall
built-in-harbour = Harbour
built-in-reef = Coral reef
built-in-balloons = Balloons
built-in-garden = Cottage garden
built-in-duck = Duckling
built-in-robin = Robin
built-in-cat = Ginger cat
built-in-lighthouse = Lighthouse
built-in-tractor = Red tractor
built-in-sunflowers = Sunflowers
built-in-teapot = Tea for one

## Kiosk

touch-to-play = Touch to play
touch-to-carry-on = Touch to carry on
still-there = Still playing?
still-there-text = The game is put away in { $count } s.
exit-code = Staff code
begun-title = Carry on?
begun-text = { $count ->
    [one] Tap the puzzle to carry on with it.
   *[other] Tap a puzzle to carry on with it.
    }
new-puzzle = Start a new puzzle
game-left-behind = { $count ->
    [one] An earlier game is not finished.
   *[other] { $count } earlier games are not finished.
    }
latest-first = The latest game is at the top.

## Settings

settings = Settings
sound = Sounds
large-text = Larger text and buttons
high-contrast = High contrast
reduced-motion = Less motion
draw-pointer = The game’s own pointer
fullscreen = Full screen on or off
four-colours = Four-colour deck
left-handed = Stock on the left
any-deal = Any deal, winnable or not
relaxed-deal = Deal over empty columns
machine-translated = This language is machine-translated.

## Keys

keys = Keys
key-move = Arrows, Tab
key-move-does = Move the focus, or the piece in hand
key-choose = Enter, Space
key-choose-does = Press a button, take or drop a piece
key-back = Esc
key-back-does = Close; switch between table and buttons
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Undo, redo
key-hint = H
key-hint-does = Hint
key-menu = M, P
key-menu-does = Menu, pause
key-puzzle = B, G, V
key-puzzle-does = Break, grid, hide or show the bar
key-sort = E, T, C, F
key-sort-does = Edges, tidy, by colour, find
key-zoom = +, −, 0
key-zoom-does = Zoom in, zoom out, fit all
key-turn = R, Q
key-turn-does = Turn the piece in hand right, left
key-add = Shift or Ctrl
key-add-does = With a click or a drag: add to the selection
key-spider = D, N
key-spider-does = Deal a row, new game
key-focus = Arrows, Tab
key-focus-does = Move the focus
key-press = Enter, Space
key-press-does = Press a button
key-play = Enter, Space
key-play-does = Press a button, play a card
key-columns = 1 to 9, 0
key-columns-does = Play that column
key-advice = H
key-advice-does = Hint. Again: the coach’s next, or play the solver’s
key-go = G
key-go-does = Play the hint
key-carry = With a piece in hand
key-carry-does = Arrows: a cell. Tab: a likely place. Shift+arrows: a little
key-speech = A, S, W, L
key-speech-does = Speech: again, stop, the whole table, this column
key-window = F1, F2, F11, Ctrl+Q
key-window-does = This list, aids, full screen, quit

## Puzzle

picture = Picture
style = Style
pieces = Pieces
across = Across
down = Down
jigsaw = Jigsaw
tiles = Tiles
cut = Cut
classic = Classic
hexagon = Hexagon
cairo = Cairo
wild = Wild
figures = Figures
rotation = Turned pieces
outline = Cut along its outline
crop = Crop this picture
crop-how = Drag the sides or the corners to keep a part.
crop-whole = All
crop-square = Square
crop-wider = Wider
crop-closer = Closer
ways = Ways to play
strict = Strict
strict-means = A jigsaw’s pieces join only their neighbours. The board shows nothing and holds nothing.
mystery-means = This puzzle’s picture stays hidden until the last piece is in.
pointing-hints = Hints point first
pointing-hints-means = Hint shows a piece, then its place, and only then puts it in.
hint-piece = This piece fits next. Hint again shows where.
hint-place = It goes here. Hint again puts it in.
hide-bar = Hide the bar
show-bar = Show the bar
any-number = Another number
choose-picture = Choose a picture
break = Break
grid = Grid
solve = Solve
edges = Edges
tidy = Tidy
colours = Colours
shapes = Shapes
sort = Sort
sort-all = Lay out all the loose pieces
sort-selected = Lay out the selection ({ $count })
sort-pick = Pick some out
take-all = Empty
take-marked = Take out
wide-trays = Wide
select = Select
trays = Trays
tray-number = Tray { $count }
name-tray = Name this tray
add-tray = Another tray
close-trays = Put the trays away
gather = Gather by taps
gather-how = Tap pieces to gather them, then tap the table to lay them out.
gathered = Gathered: { $count }. Tap the table to lay them out.
find = Find
box = Picture
zoom-out = Smaller
zoom-in = Larger
fit = Fit all
enlarge = Show the picture
ghost = Faint picture on board
table-colour = Table colour
slate = Slate
green = Green
blue = Blue
plum = Plum
charcoal = Charcoal
linen = Linen
next-break = A new puzzle
puzzle-start = Start
puzzle-pieces = { $count } pieces
puzzle-tiles = { $count } tiles
share-done = { $count }% done
pieces-left = { $count } to go
placed = { $count } of { $total }
break-to-cut = Break cuts { $count } new pieces. This puzzle stays saved.
cut-now = Break
broken-again = Scattered again. Undo takes that back.
selected = Selected: { $count }. Drag one to move them all.
frame-done = The frame is already done.
frame-closed = The frame is done. Here are the other pieces.
frame-built = Well done! The frame is complete.
edges-ended = That is not an edge piece, so all the pieces are showing again.
picture-small = This picture is too small for so many pieces, so they look blurred. Fewer pieces will be sharper.
ask-break = Scatter the pieces again?
ask-solve = Let Parlour finish the puzzle?
work-to-lose = You have fitted { $count } pieces so far.
keep-playing = Keep playing
puzzle-solved = Parlour solved it. Undo takes that back.
select-how = Drag a box around some pieces, then move them together.
turn-how = Tap a piece to turn it.
lesson-pinch = Spread two fingers to look closer.
lesson-wheel = Turn the mouse wheel to look closer.
lesson-right-drag = To move several pieces, drag a box round them with the right button.
lesson-select = To move several pieces, tap { $select } and drag a box round them.
lesson-sort-select = To move several pieces, tap { $sort }, then { $select }, and drag a box round them.
tray-empty = Drop pieces here to keep them aside.
found = Loose pieces on the table: { $count }. In trays: { $trays }.
in-trays = In the trays: { $count }.
edges-in-trays = Edge pieces in the trays: { $count }.
hidden-by-edges = Hidden while Edges is on: { $count }.
open-trays = Open the trays
puzzle-finished = Finished in { $time }!
puzzle-well-done = Well done!
puzzle-splendid = Splendid!
puzzle-masterpiece = A masterpiece!
puzzle-hints = { $count } { $count ->
    [one] hint
   *[other] hints
    }
puzzle-your-time = Your time
puzzle-first-time = Your first at this size
puzzle-new-best = New record! Before: { $time }
puzzle-best-time = Your record: { $time }
puzzle-again = Play again
puzzle-other-size = Another size
next-picture = Next picture
closeup = Close-up
save-picture = Save picture
picture-saving = Saving the picture…
picture-saved = Saved as { $name }
picture-not-saved = The picture could not be saved: { $cause }

## Spider

new = New
restart = Restart
restarted = Back at the start of this deal.
go-back = Keep my game
stock = Deal
rows-left = { $count } left
score = Score { $score }
moves-and-time = { $count } { $count ->
    [one] move
   *[other] moves
    } · { $time }
new-game = New game
suits = { $count } { $count ->
    [one] suit
   *[other] suits
    }
deal-new = Start a new game
deals-winnable = Every new game can be won.
deals-any = A new game may be one that cannot be won.
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-master = Master
grade-any-means = A deal of any difficulty.
grade-easy-means = A fair player wins these 4 times in 5.
grade-medium-means = A fair player wins more than half.
grade-hard-means = A fair player wins about 1 in 3.
grade-master-means = A fair player seldom wins these.
calendar = Calendar
month = { $count ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[other] December
    }
month-of-year = { $month } { $year }
day-of-month = { $day } { $month }
today-at = Today, { $time }
month-before = The month before
month-after = The month after
days-in-a-row = { $count } { $count ->
    [one] day in a row
   *[other] days in a row
    }
daily-won = { $count ->
    [0] A deal of the day is ticked off.
    [1] A deal of the day is ticked off.
   *[other] Deals of the day: { $count } days in a row.
    }
looks = Cards and table
card-back = Card back
back-blue = Web
back-red = Harlequin
back-green = Fans
back-night = Night
hide-score = Hide the score and clock
best-column = A tap picks the best column
daily = Deal of the day
daily-under-way = This is the deal of the day.
leaving-loses = Leaving the game under way counts as not winning it.
game-left = You left this game earlier. Play on, or press New.
deal-known = You have seen these cards before, so a win will not be a clean one.
deal-of = Deal of { $day }
by-number = Deal by number
previous = The game before
deal-name = Deal { $number }, { $count } { $count ->
    [one] suit
   *[other] suits
    }
face-down = That card turns up once the cards on it have gone.
not-a-run = Cards move together only in one suit and in order.
does-not-fit = { $rank ->
    [13] A king can only go to an empty column.
    [11] This card can only go on a queen, or to an empty column.
    [12] This card can only go on a king, or to an empty column.
    [10] This card can only go on a jack, or to an empty column.
    [7] This card can only go on an 8, or to an empty column.
   *[other] This card can only go on a { $higher }, or to an empty column.
    }
no-stock = There are no more cards to deal.
empty-column = Put a card in every empty column before you deal.
no-moves = No useful moves are left.
hint-deal = Deal a new row.
hint-wins = Solver: this move leads to a win.
hint-deal-wins = Solver: dealing a new row leads to a win.
hint-coach-deal = Coach: no move helps now. Deal a new row.
hint-coach = { $rank ->
    [1] Coach: { $plan }.
   *[other] Coach, choice { $rank }: { $plan }.
    }
plan-purpose = { $count ->
    [one] this move { $reasons }
   *[other] this plan of { $count } moves { $reasons }
    }
reason-joins = joins a run
reason-tidies = puts cards in order
reason-finishes = finishes a run
reason-empties = empties a column
reason-turns = turns a card
reason-fills = fills the empty columns
reason-deals = deals a row
list-of = { $others } and { $last }
use-coach = Coach: sees only what you see
hints-from = Hints come from
use-solver = Solver: sees the hidden cards
give-up = Give up and review the game
review = Review
review-next = Next
review-done = Done
review-count = ({ $number } of { $count })
review-coach = At move { $number } you played the red move. The coach prefers the gold one: { $plan }.
review-lost = After move { $number }, in red, the solver finds no win. The gold move could still have won, though you may have had no way to know.
review-open = The solver can still win from where you stopped, starting with this move.
review-dealt = The red move is the deal.
play-hint = Play it
hint-next = Hint
winnable = Can this still be won?
rewind-to-winnable = Take me back to where it could
rewind = Take me back
show-me = Show me how to win (not your win)
showing = Showing you. Press anywhere to take over.
thinking = Thinking…
stop = Stop
can-be-won = Yes, this game can still be won.
cannot-be-won = This game cannot be won from here.
no-win-found = No win was found from here, though there may be one.
never-winnable = No win was found, even from the start.
taken-back = { $count } { $count ->
    [one] move
   *[other] moves
    } taken back. It can be won from here.
can-finish = Every card is showing, and the game is as good as won.
finish = Finish it
you-won = You won!
shown-win = That is how it is won
win-summary = Score { $score } · { $count } { $count ->
    [one] move
   *[other] moves
    } · { $time }
play-again = New game
statistics = Statistics
played = Played
won = Won
won-by-show-me = Won by hints or “Show me”
streak = Wins in a row
best-streak = Most wins in a row
best-score = Best score
best-time = Best time
fewest-moves = Fewest moves
win-rate = Win rate
win-rate-percent = { $count }%
all-wins = All wins
clean-wins = Clean wins
recent-games = Recent games
clean-means = Clean: no hint and no undo.
no-recent-games = No game has ended yet.
ending-clean = Clean win
ending-won = Won
ending-shown = Shown
ending-left = Not won
no-help = No hint, no undo
hint-count = { $count } { $count ->
    [one] hint
   *[other] hints
    }
undo-count = { $count } { $count ->
    [one] undo
   *[other] undos
    }
reset-statistics = Reset the statistics
reset-text = All counts, records and recent games will go, for good. The calendar keeps its ticks.
reset = Reset
statistics-were-reset = The statistics start afresh.
clean-win = A clean win!
new-record = New record: { $feats }!
new-clean-record = Among clean wins: { $feats }!
feat-first = your first win
feat-score = best score
feat-time = best time
feat-moves = fewest moves
feat-streak = most wins in a row
how-to-play = How to play
rules-goal = Build a run from king down to ace in one suit, and it leaves the table. Eight runs win.
rules-move = Tap a card to move it onto a card one higher, of any suit, or to an empty column. Cards of one suit in order move together. Dimmed cards cannot move yet.
rules-walk = Tap the same cards again to try their next column, or drag them. Hold a crowded column to spread it out.
rules-deal = When you are stuck, tap Deal for a new card on every column. No column may be empty.
rules-help = Undo as often as you like. Under More, choose who gives the hints. The solver sees the hidden cards, and following it wins. The coach sees only what you see, and gives its reasons. A win with no hint and no undo is a clean win.

## Pairs

pairs = Pairs
pairs-found = Pairs: { $count } of { $total }
pairs-turns-and-time = { $count } { $count ->
    [one] turn
   *[other] turns
    } · { $time }
pairs-how-many = How many pairs?
pairs-how-many-players = How many players?
pairs-player = Player { $number }
pairs-turn = Player { $number }, it is your turn.
pairs-photo = Photo { $number }
pairs-match = A pair!
pairs-miss = Not a pair.
pairs-all-found = You found them all!
pairs-winner = Player { $number } wins!
pairs-draw = It’s a draw!
pairs-rules-turn = Every picture is on two cards. Turn two cards over. If they match, they stay face up. If they differ, remember where they are, because they turn back.
pairs-rules-players = With several players, whoever finds a pair has another turn. The player with the most pairs wins.
gentle-face-up = Face up in gentle play
gentle-pairs-setting = Pairs of cards in gentle play
key-turn-card = Enter, Space
key-turn-card-does = Press a button, turn a card over
key-new = N
key-new-does = New game
pairs-apple = Apple
pairs-sun = Sun
pairs-fish = Fish
pairs-house = House
pairs-star = Star
pairs-flower = Flower
pairs-boat = Boat
pairs-heart = Heart
pairs-tree = Tree
pairs-butterfly = Butterfly
pairs-moon = Moon
pairs-umbrella = Umbrella
pairs-mushroom = Mushroom
pairs-key = Key
pairs-balloon = Balloon
pairs-cherries = Cherries
pairs-bell = Bell
pairs-kite = Kite

## Files

internal-fault = Something went wrong inside Parlour. Please try that again.
drop-not-a-file = That is not a file on this computer. Save it here first, then open it.
picture-missing = { $name } is not there. Is its drive plugged in?
picture-unreadable = { $name } cannot be read. Check its permissions and its drive.
picture-empty = { $name } is an empty file. Copy it again.
picture-cut-off = { $name } is cut off. Copy it again.
picture-not-a-picture = { $name } is not a picture.
picture-damaged = { $name } is damaged. Copy or export it again.
picture-too-large = { $name } is too large. Use a smaller copy.
picture-no-memory = { $name } is too large for the memory that is free. Use a smaller copy.
picture-too-slow = { $name } takes too long to open. Use a smaller copy.
picture-unsupported = { $name } is a kind of picture that Parlour cannot read. Convert it to JPEG or PNG.
picture-needs-libheif = { $name } needs the package libheif1.
picture-no-pictures = { $name } has no pictures.
picture-too-many = { $name } has too many files, so only the first are used.
store-damaged = The saved file { $name } is damaged. It was left as it is.
store-recovered = Part of this puzzle’s save was damaged, so some moves may be missing.
store-set-aside = A saved puzzle is too damaged to open. Its files were put aside.
store-newer = The saved file { $name } is from a newer Parlour. It was left as it is.
store-full = The disk is full, so games are not being saved ({ $name }).
store-read-only = The disk is read-only, so games are not being saved ({ $name }).
store-failed = { $name } cannot be read or saved. Check the drive.

## Gentle play and aids

gentle = Gentle play
leave = Stop for now
leave-question = Stop for now?
gentle-sizes = Choose your puzzle
full-game = Full game
full-game-question = Try the full game?
full-game-text = It has bigger puzzles, harder card games and more buttons.
stay-gentle = Stay here
leave-gentle = Full game
next = Choose another game
turn-page = Next page
close = Close
ok = OK
backspace = Delete the last one
aids = Aids
speak = Speech
two-switches = Two switches: Space, Enter
scan = One switch: Space or Enter
scan-seconds = { $seconds } s for each choice
dwell = Click by resting the pointer
dwell-seconds = Rest for { $seconds } s
hold-time = Ignore brief touches
hold-time-seconds = Hold for { $seconds } s
ignore-repeats = Ignore repeated presses
ignore-repeats-seconds = Wait for { $seconds } s
decimal-sign = .
tap-to-place = Tap a piece, then its place
press-anywhere = Any touch is the switch
choose-column = Tap a card, then its column
no-synthesiser = For speech, install espeak-ng or speech-dispatcher, and start Parlour again.
speech-keys = A says it again, S stops it, W reads the whole table and L reads a column.

## Only spoken

say-controls = Buttons
say-on-state = On
say-off-state = Off
say-home = Choose a game or a picture
say-sizes = How many pieces?
say-pieces = { $count } pieces
say-piece = { $sides ->
    [topleft] Top left corner piece
    [topright] Top right corner piece
    [bottomleft] Bottom left corner piece
    [bottomright] Bottom right corner piece
    [top] Top edge piece
    [bottom] Bottom edge piece
    [left] Left edge piece
    [right] Right edge piece
   *[other] Middle piece
    }
say-place = Row { $row }, column { $column }
say-piece-goes = { $piece }. It goes here: { $place }
say-chosen = Now choose where it goes.
say-elsewhere = Try another place.
say-another = Try another card.
say-right = That’s it!
say-joined = Joined.
say-placed = { $count } of { $total } in place.
say-finished = Well done! The picture is finished.
say-done-before = Finished
say-undone = Taken back.
say-rank = { $rank ->
    [1] ace
    [11] jack
    [12] queen
    [13] king
   *[other] { $rank }
    }
say-card = { $rank } of { $suit ->
    [0] clubs
    [1] diamonds
    [2] hearts
   *[other] spades
    }
say-run = { $first } down to { $last }
say-empty = empty
say-column = Column { $column }: { $cards }
say-on = On the { $card }
say-on-hidden = On { $count } face down
say-hidden = { $count } face down
say-turned = { $card } turned up
say-move = { $cards }, from column { $from } to column { $to }, { $onto }
say-try = Try this: { $move }
say-stock = Rows left to deal: { $count }
say-run-done = A run is complete!
say-runs-left = Runs to go: { $count }

## Kiosk albums

picture-count = { $count } { $count ->
    [one] picture
   *[other] pictures
    }
all-albums = All albums

## The staff’s code

welcome = Welcome to Parlour
welcome-text = Staff add photos and change the settings on a screen of their own. A code keeps visitors out of it.
welcome-once = Choose the code now, and write it down. If you do not, Parlour asks again the next time it starts.
welcome-touch = If your touches land in the wrong place, rest a finger anywhere for five seconds.
not-now = Not now
choose-code = Choose a staff code
change-code = Change the staff code
code-length = { $count } digits or more
code-again = Type the code again
codes-differ = The two codes were not the same. Please start again.
code-set = The code is set. To come back here, tap the title of the home screen five times.
code-wrong = That is not the code.
code-wait = Wait { $count } s
code-from-file = The staff code is now the one that was in parlour-code.txt.
mistake-on-line = For staff: { $name } has a mistake on line { $line }.
mistake-in-file = For staff: { $name } could not be used.
sealed = Parlour stays locked
sealed-text = The staff code may be in that file. Put the file right, or follow “A forgotten code” in the manual. Then start Parlour again.

## The staff screen

staff = Staff
back = Back
back-to-games = Back to the games
cancel = Cancel
staff-photos = Photos
staff-room = The room
staff-machine = The machine
staff-not-saved = Something could not be saved. “How it is doing” says why.
clear-games = Delete saved games
clear-games-text = { $count ->
    [0] No game is under way. Only finished and untouched games are deleted.
    [one] One game that somebody has begun is deleted for good. The photos stay.
   *[other] { $count } games that people have begun are deleted for good. The photos stay.
    }
games-cleared = The saved games have been deleted.
reboot = Restart
reboot-text = The machine turns off and on again, and the games come back by themselves.
shut-down = Shut down
shut-down-text = To start the machine again, press its power button, or unplug it and plug it in.
leave-kiosk = Leave Parlour
leave-kiosk-text = Parlour ends and shows the system behind it, which may need a keyboard. This is for whoever looks after the machine.
one-moment = One moment…
power-refused = The system would not do that: { $reason }

## The staff’s photos

photos = Photos and albums
photos-none = There are no photos yet, so visitors see Parlour’s own pictures. Go back to add some from a USB stick or a phone.
album-empty = There are no photos here now.
stick = From a USB stick
stick-none = Plug in a USB stick with photos on it, and they appear here. It must be formatted as FAT or exFAT, as most are. Nothing on it is changed.
samples = Sample photographs
samples-none = No sample photographs are installed. The package lomiri-wallpapers-16.04 has some.
searching = Looking for photos…
chosen-count = Chosen: { $count }
select-all = Choose all
select-none = Choose none
hide = Hide
show = Show
is-hidden = Hidden
is-skipped = Will not open
caption = Caption
album = Album
folder = Folder
all-photos = All
no-album = No album
no-folder = In no folder
new-album = A new album
album-name = The album’s name
which-album = Into which album?
albums-text = Visitors see an album as one pile of pictures, which opens at a touch.
photos-moved = Photos moved: { $count }.
remove = Remove
remove-text = { $count ->
    [one] This photo, any copy of it and its puzzles are removed for good.
   *[other] These { $count } photos, any copies of them and their puzzles are removed for good.
    }
copy-in = Copy in
copying = Copying { $count } of { $total }…
copying-done = Copying has finished
copied = Photos added: { $count }
copied-already = Here already, and left in their own albums: { $count }
not-copied = Not copied: { $count }
photo-no-room = There is no room for { $name }: the disk is full.
photo-not-saved = { $name } could not be saved: the disk is read-only or faulty.
keyboard = qwertyuiop asdfghjkl' zxcvbnm,
capital = Capital letter
space = Space
clear = Delete it all
letters-used = { $count } of { $most } letters
cursor-left = Back one letter
cursor-right = Forward one letter

## Photos from a phone

phone = From a phone
phone-waiting = From a phone: { $count } waiting
phone-how = Join the same Wi-Fi as this screen, and point the phone’s camera at the code. Keep this screen open until the photos have come.
phone-none = Photos appear here as they arrive. Visitors see only those that you accept.
phone-play = Tap a photo to play it
phone-off = Photos from phones are turned off in the settings.
phone-no-network = This machine is not on a network, so no phone can reach it. The code appears once it has Wi-Fi or a cable.
phone-cannot-listen = The page for phones could not be started. Another program may be using its address.
accept = Accept
photos-accepted = Photos that visitors can now see: { $count }.
page-how = Choose photos to make into jigsaws. They go straight to the screen in front of you, and nowhere else.
page-choose = Choose photos
page-caption = Caption (optional)
page-remove = Leave this one out
page-send = Send
page-sending = Sending…
page-sent = It has arrived.
page-waits = It has arrived, and waits for staff to accept it.
page-already = This photo is there already.
page-gone = The screen is not answering. If it shows a new code, scan that.
page-too-large = { $name } is over { $megabytes } MB. Send a smaller copy.
page-too-many = That is too many photos for one code. Close it on the screen, and show a new one.
page-busy = Other photos are coming in. Try again in a moment.

## The staff’s settings

title-setting = Title on the home screen
games-setting = Games
keep-games = Leave games on the screen
lock-gentle = Only gentle play
allow-phone = Allow photos from phones
language-name = English
language-setting = Language
volume-setting = Volume
sound-off = Off
per-cent = { $count }%
counts-setting = Piece counts on offer, outside gentle play
pieces-setting = Pieces in a new puzzle, outside gentle play
ask-each-time = Ask
gentle-pieces-setting = Pieces in gentle play
idle-setting = Time without a touch before a visit ends
warning-setting = Warning before that
sleep-setting = Time after a visit before the display turns off
turn-setting = Turn the picture clockwise
seconds = { $count } s
never = Never
calibrate = Calibrate the touch screen
calibrate-text = Touch the middle of the target: { $count } of 4. To change nothing, wait half a minute.
calibrate-again = Those touches did not agree. Once more, touch the middle of the target: { $count } of 4.
calibrated = The touch screen is calibrated.
hours = Opening hours
keep-hours = Turn the display off when closed
hours-text = A touch still wakes it. If the time at the top is wrong, tap it.
clock-now = It is now { $now }
clock-text = If that is wrong, tap the right day, hour and minute.
opens-at = { $day }: opens at { $time }
closes-at = { $day }: closes at { $time }
every-day = { $from } to { $to } on every open day
weekday = { $count ->
    [0] Monday
    [1] Tuesday
    [2] Wednesday
    [3] Thursday
    [4] Friday
    [5] Saturday
   *[other] Sunday
    }
weekday-short = { $count ->
    [0] Mon
    [1] Tue
    [2] Wed
    [3] Thu
    [4] Fri
    [5] Sat
   *[other] Sun
    }

## How the kiosk is

status = How it is doing
mistake-alarm = A settings file has a mistake. “How it is doing” shows it.
mistake-text = A settings file has a mistake, so the last good settings are in use. Show this to whoever set up the machine:
disk-read-only = The disk is read-only. No photo can be added, and settings last only until the next restart.
disk-overlay = The disk is set to forget all changes at each restart, so new photos and settings will not last.
disk-full = The disk is nearly full. Remove some photos before you add more.
disk-space = Disk: { $free } GB free, of { $total } GB.
no-failure = Nothing has failed.
last-failure = Last failure, noticed { $time }: { $cause }
failure-crash = Parlour crashed or froze, and was started again.
failure-power = The power was cut.
skipped-files = Files skipped since the last start: { $count }
games-by-day = Games on each day
no-games-yet = Nobody has played yet.
day = Day
games-started = Started
games-finished = Finished
