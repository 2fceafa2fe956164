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

start-game = Start a game
browse = Find a picture
up = Up a folder
no-pictures-here = This folder has no pictures of its own.
piece-count = { $percent }% of { $count } pieces
tile-count = { $percent }% of { $count } tiles
delete-title = Delete this puzzle?
delete-text = Your progress on it is lost for good. The picture stays.
keep = Keep it
delete = Delete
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
still-there = Still playing?
still-there-text = The game is put away in { $count } s.
exit-code = Staff code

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
key-choose-does = Press a button, play a card, take or drop a piece
key-back = Esc
key-back-does = Close; switch between table and buttons
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Undo, redo
key-hint = H
key-hint-does = Hint; in Spider, again to play it
key-menu = M, P
key-menu-does = Menu, pause
key-puzzle = B, G
key-puzzle-does = Break, grid
key-sort = E, T, C, F
key-sort-does = Edges, tidy, by colour, find
key-zoom = +, −, 0
key-zoom-does = Zoom in, zoom out, fit all
key-turn = R
key-turn-does = Turn the piece in hand
key-spider = D, N
key-spider-does = Spider: deal a row, new game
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
rotation = Turned pieces
any-number = Another number
choose-picture = Choose a picture
break = Break
grid-on = Grid on
grid-off = Grid off
solve = Solve
edges = Edges
tidy = Tidy
colours = Colours
select = Select
trays = Trays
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
ready = Press Break
share-joined = { $count }% joined
placed = { $count } of { $total }
break-to-cut = Break cuts { $count } new pieces. This puzzle stays saved.
cut-now = Break
broken-again = Scattered again. Undo takes that back.
selected = Selected: { $count }. Drag one to move them all.
frame-done = The frame is already done.
select-how = Drag a box around some pieces, then move them together.
turn-how = Tap a piece to turn it.
tray-empty = Drop pieces here to keep them aside.
found = Loose pieces on the table: { $count }. In trays: { $trays }.
puzzle-finished = Finished in { $time }!
next-picture = Next picture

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
daily = Deal of the day
daily-under-way = This is the deal of the day.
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
no-useful-move = No move here gets any further.
hint-deal = Deal a new row.
hint-wins = This move leads to a win.
hint-visible = This looks like the best move.
hint-walk = Tap the cards again to send them on.
play-hint = Play it
hint-next = Hint
winnable = Can this still be won?
rewind-to-winnable = Take me back to where it could
rewind = Take me back
show-me = Show me how to win (not counted as your win)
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
won-by-show-me = Won by “Show me”
streak = Wins in a row
best-streak = Most wins in a row
best-score = Best score
best-time = Best time
how-to-play = How to play
rules-goal = Build a run from king down to ace in one suit, and it leaves the table. Eight runs win.
rules-move = Tap a card to move it onto a card one higher, of any suit, or to an empty column. Cards of one suit in order move together. Dimmed cards cannot move yet.
rules-walk = Tap the same cards again to try their next column, or drag them. Hold a crowded column to spread it out.
rules-deal = When you are stuck, tap Deal for a new card on every column. No column may be empty.
rules-help = Undo as often as you like. Hints see the hidden cards. Once a hint says that it leads to a win, following them wins.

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
next = Choose another game
turn-page = Next page
close = Close
ok = OK
backspace = Delete a digit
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
choose-column = Tap a card, then its column
no-synthesiser = For speech, install espeak-ng or speech-dispatcher, and start Parlour again.
speech-keys = A says it again, S stops it, W reads the whole table and L reads a column.

## Only spoken

say-controls = Buttons
say-on-state = On
say-off-state = Off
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
