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
puzzle = Jigsaw
spider = Spider solitaire
patience = Patience
card-games = Card games
paused = Paused
paused-text = The clock has stopped. Take your time.
carry-on = Carry on
minutes = { $count } min
number-range = From { $least } to { $most }
opening = Opening { $name }…

## Home

daily-puzzle = Jigsaw of the day
daily-opened = This is the jigsaw for { $day }.
mystery = Mystery picture
finished-puzzles = Finished puzzles
finished-pieces = { $count } pieces · { $time }
finished-tiles = { $count } tiles · { $time }
browse = Find a picture
up = Back a folder
no-pictures-here = There are no pictures in this folder.
piece-count = { $percent }% of { $count } pieces
tile-count = { $percent }% of { $count } tiles
delete-title = Delete this puzzle?
delete-text = You will lose your progress, but keep the picture.
keep = Keep it
delete = Delete
your-photos = Your photos
our-photos = Our photos
see-all = See all
untitled = A photo
look-through = Look through
slide-back = Previous
slide-on = Next
arrange-photos = Add and arrange
story = Story
story-title = About this picture
collection-towns = Towns and travel
collection-nature = Gardens and nature
collection-crafts = Home and craft
collection-children = For children
unfinished-puzzles = Unfinished puzzles
all-unfinished = { $count } unfinished
all-finished = Finished: { $count }
star-means = A star marks your best time for a puzzle of that size, done with few or no hints.
wallpapers = This computer’s wallpapers
built-in-pictures = Parlour’s own pictures
built-in-pictures-means = Offer them beside your photos.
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
still-there-text = The screen will clear in { $count } { $count ->
    [one] second
   *[other] seconds
 }. Games are saved.
exit-code = Staff code
begun-title = Carry on?
begun-text = { $count ->
    [one] Tap the puzzle to carry on with it.
   *[other] Tap a puzzle to carry on with it.
    }
new-puzzle = Start a new puzzle
game-left-behind = { $count ->
    [one] Somebody left a game unfinished.
   *[other] There are { $count } unfinished games.
    }
latest-first = The latest game is at the top.

## Settings

settings = Settings
settings-means = Games, sound, language
screen-and-controls = Screen and controls
sight-and-sound = Sight and sound
sound = Sounds
sound-means = Soft clicks and chimes as you play.
large-text = Larger text and buttons
large-text-means = Easier to read, and easier to press.
high-contrast = High contrast
high-contrast-means = White on black, with clear outlines.
reduced-motion = Less motion
reduced-motion-means = Things move at once, and nothing flashes.
draw-pointer = Draw a mouse pointer
draw-pointer-means = Use this if you cannot see the usual one.
fullscreen = Full screen
fullscreen-means = Fill the screen, or go back to a window.
four-colours = Four-colour deck
four-colours-means = Each suit has a colour of its own.
left-handed = Left-handed layout
left-handed-means = The cards to deal lie on the left.
any-deal = Allow unwinnable deals
any-deal-means = As with real cards, some games cannot be won.
relaxed-deal = Deal at any time
relaxed-deal-means = You may deal even with an empty column.
machine-translated = This language was translated by machine.

## Keys

keys = Keyboard
key-move = Arrows, Tab
key-move-does = Move the highlight, or the piece you hold
key-choose = Enter, Space
key-choose-does = Press a button, take or drop a piece
key-back = Esc
key-back-does = Close a menu, or go between table and buttons
key-undo = Ctrl+Z, Ctrl+Y
key-undo-does = Undo, redo
key-hint = H
key-hint-does = Hint
key-menu = M, P
key-menu-does = Menu, pause
key-puzzle = B, G, V
key-puzzle-does = Shuffle, grid, hide or show the bar
key-sort = E, T, C, F
key-sort-does = Edges, tidy, by colour, find
key-zoom = +, −, 0
key-zoom-does = Zoom in, zoom out, fit all
key-turn = R, Q
key-turn-does = Turn the piece you hold right or left
key-add = Shift or Ctrl
key-add-does = With a click or a drag: add to the selection
key-spider = D, N
key-spider-does = Deal a row, new game
key-patience = D, N
key-patience-does = Draw from the stock, new game
key-piles = 1 to 7, 0, 9
key-piles-does = Play that column, play the drawn card, send the chosen card up
key-focus = Arrows, Tab
key-focus-does = Move the highlight
key-press = Enter, Space
key-press-does = Press a button
key-play = Enter, Space
key-play-does = Press a button, play a card
key-columns = 1 to 9, 0
key-columns-does = Play that column
key-advice = H
key-advice-does = Hint. Press again for another, or to play it
key-go = G
key-go-does = Play the hint
key-carry = While holding a piece
key-carry-does = Arrows move it, Shift+arrows nudge it, and Tab tries a likely place
key-speech = A, S, W, L
key-speech-does = Speech: repeat, stop, read the table, read the column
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
view = View
strict = No help from the board
strict-means = Pieces click only to each other, as on a real table.
mystery-means = You see the picture only when the last piece is in.
pointing-hints = Step-by-step hints
pointing-hints-means = A hint shows a piece, the next its place, and the third puts it in.
hint-piece = This piece fits next. Hint again shows where.
hint-place = It goes here. Hint again puts it in.
hide-bar = Hide the bar
show-bar = Show the bar
any-number = Another number
choose-picture = Choose a picture
break = Shuffle
grid = Grid
solve = Solve
edges = Edges
tidy = Tidy
colours = Colours
shapes = Shapes
sort = Sort
sort-all = Lay out all the loose pieces
sort-selected = Lay out the selection ({ $count })
sort-pick = Pick out pieces
take-all = Empty
take-marked = Take out
wide-trays = Wide
select = Select
select-means = Draw a box round several pieces.
trays = Trays
trays-means = Keep pieces aside for later.
tray-number = Tray { $count }
name-tray = Name this tray
add-tray = Another tray
close-trays = Put the trays away
gather = Gather
gather-means = Tap pieces to bring them together.
gather-how = Tap pieces to gather them, then tap the table to lay them out.
gathered = Gathered: { $count }. Tap the table to lay them out.
find = Find
find-means = Show where the loose pieces are.
box = Picture
zoom-out = Smaller
zoom-in = Larger
fit = Fit all
enlarge = Show the picture
ghost = Faint picture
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
break-to-cut = Shuffle cuts { $count } new pieces. This puzzle stays saved.
cut-now = Shuffle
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
well-done = Well done!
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

## Card games

new = New
restart = Restart
restarted = You are back at the start of this game.
go-back = Keep my game
stock = Deal
stock-draw = Draw
draw = Draw { $count }
how-many-draw = How many cards in a draw?
draw-setting = Patience: cards in a draw
first-game-text = One suit is the place to start. You can change this under New.
variant-level = { $count ->
    [0] Easy
    [1] Harder
   *[other] Hardest
 }
deal-name = Deal { $number }, { $variant }
card-size = Card size
cards-small = Small
cards-medium = Medium
cards-large = Large
cards-largest = Large print
try-again = Try again
covered-card = Only the top card can go there.
not-a-sequence = Cards move together only if they are in order, red on black.
king-needs-gap = A king can only go to an empty column.
only-a-king = Only a king can go to an empty column.
needs-other-colour = This card goes on { $first } or { $second }.
not-next = Each foundation is built in one suit, from the ace up.
rows-left = { $count } left
score = Score { $score }
moves-and-time = { $count } { $count ->
    [one] move
   *[other] moves
    } · { $time }
new-game = New game
how-hard = How hard?
how-many-suits = How many suits?
suits = { $count } { $count ->
    [one] suit
   *[other] suits
    }
deal-new = Start a new game
deals-winnable = Every new game can be won.
deals-any = Some games cannot be won.
grade-any = Any
grade-easy = Easy
grade-medium = Medium
grade-hard = Hard
grade-master = Master
grade-any-means = It may be easy or hard.
grade-easy-means = A good player wins about 4 in 5.
grade-medium-means = A good player wins more than half.
grade-hard-means = A good player wins about 1 in 3.
grade-master-means = Even a good player seldom wins.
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
month-before = Previous month
month-after = Next month
choose-a-day = Choose a day
days-in-a-row = { $count } { $count ->
    [one] day in a row
   *[other] days in a row
    }
daily-won = { $count ->
    [0] You have won a deal of the day.
    [1] You have won a deal of the day.
   *[other] Deals of the day: { $count } days in a row.
    }
looks = Cards and table
card-back = Card back
back-blue = Web
back-red = Harlequin
back-green = Fans
back-night = Night
hide-score = Hide the score and clock
hide-score-means = Play with nothing to hurry you.
best-column = Smart taps
best-column-means = A card goes to the best column, not the first.
daily = Deal of the day
daily-under-way = This is the deal of the day.
leaving-loses = If you start a new game, this one counts as lost.
game-left = You left this game earlier. Play on, or press New.
deal-known = You have seen these cards before, so this cannot be a clean win.
deal-of = Deal of { $day }
by-number = Choose by number
previous = Previous game
face-down = Move the cards on top, and this one will turn over.
not-a-run = Cards move together only if they are one suit and in order.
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
hint-draw = Draw from the stock.
hint-turn-over = Turn the stock over.
hint-solver = Solver: { $advice } This leads to a win.
hint-coach = { $rank ->
    [1] Coach
   *[other] Coach, choice { $rank }
 }: { $advice }
hint-count-moves = (Move { $number } of { $count })
hint-on = Next
hint-back = Back
play-all = Play all
the-card = { $rank ->
   *[other] the { $card }
 }
suit-name = { $suit ->
    [0] clubs
    [1] diamonds
    [2] hearts
   *[other] spades
 }
shift-onto = { $card } onto { $onto }
shift-to-gap = { $card } to the empty column
shift-up = { $card } to its foundation
advice-move = Move { $shift }.
advice-why = That { $reasons }.
reason-joins = makes a run of { $count }
reason-finishes = finishes a run of { $suit }
reason-turns = { $count ->
    [1] turns up that column’s last hidden card
   *[other] turns up a hidden card
 }
reason-empties = empties a column
reason-empties-for = empties a column, which you need for { $card }
reason-frees = frees { $card } to move
reason-frees-place = uncovers { $card }, which you need for { $other }
reason-makes-place = makes a place for { $card }
reason-parks = gets it out of the way for now
reason-fills = fills an empty column before the deal
reason-spare = is safe, since no other card needs it
reason-builds = builds up its suit
reason-leaves-waste = brings a drawn card into play
reason-tidies = puts cards in order
reason-nothing-turns = No single move would turn up a card.
aim-reach = The aim is to reach the hidden card under { $card }.
aim-finish = The aim is to finish a run of { $suit }.
aim-take-up = The aim is to take { $card } to its foundation.
aim-deal = The aim is to be ready for the next deal.
why-not = Why not { $shift }?
drawback-covers = It would cover { $card }, which you need.
drawback-uses-gap = It would use up an empty column.
drawback-mixes = It would mix suits, which cannot move together.
drawback-shorter = It would make a run of only { $count }.
drawback-no-king = No king is ready for the empty column.
drawback-needed = You may still need it as a place for { $card }.
drawback-more-hidden = That column hides { $count } cards, so it is further from being empty.
drawback-fewer-hidden = That column hides only { $count }. Open the deeper one first.
drawback-can-wait = It can wait: it will still be there afterwards.
drawback-turns-nothing = It would not turn up a card.
drawback-buries = Dealing now would bury these cards.
list-of = { $others } and { $last }
use-coach = The coach
use-coach-means = Sees only what you see, and tells you why.
hints-from = Who gives the hints?
use-solver = The solver
use-solver-means = Sees the hidden cards, and knows how to win.
stuck = Stuck?
give-up = Give up and review
give-up-means = See where a better move was possible.
review = Review
review-next = Next
review-done = Done
review-back = Back
play-from-here = Play from here
back-to-game = My game
review-heading = Move { $move } ({ $number } of { $count }).
review-yours = You played
review-better = Better
review-deal = taking cards from the stock
review-chance = { $count }% chance of winning
review-no-win = No win was found
review-wins = Could be won for sure
review-over = That is the end of the review.
review-open = The solver can still win from where you stopped.
moral-finish = Finish a run when you can: it clears thirteen cards.
moral-turn-first = Turn up hidden cards before you go to the stock.
moral-keep-down = Do not hurry cards to the foundations.
moral-turn = Prefer the move that turns up a card.
moral-gaps = An empty column is worth keeping.
moral-room = Empty a column, so that a king has somewhere to go.
moral-short = Dig where few cards are hidden, to empty a column sooner.
moral-deep = Open the column that hides the most cards first.
moral-suit = Join cards to their own suit, so that they move together.
moral-order = Put cards in order first, even in mixed suits.
moral-foundations = Take cards to the foundations when they are ready.
moral-waste = Look at the drawn card before you draw again.
moral-look = Compare all your moves before you choose one.
moral-last-chance = This was the last chance to win, though you may have had no way to know.
play-hint = Play it
hint-next = Hint
winnable = Can I still win?
winnable-means = Find out, without seeing any cards.
rewind-to-winnable = Undo until I can win
rewind-to-winnable-means = Takes back only as many moves as it must.
rewind = Undo until I can win
show-me = Show me how to win
show-me-means = Watch it played out. It is not counted as your win.
showing = Watch how it is done. Tap anywhere to take over.
thinking = Thinking…
stop = Stop
can-be-won = Yes, this game can still be won.
cannot-be-won = This game cannot be won from here.
no-win-found = The solver found no way to win from here, but there may be one.
never-winnable = The solver found no way to win, even from the start.
taken-back = { $count } { $count ->
    [one] move
   *[other] moves
    } taken back. It can be won from here.
finish = Finish it
can-finish = No card in the columns is hidden, and the game is as good as won.
you-won = You won!
shown-win = That is how to win it
win-summary = Score { $score } · { $count } { $count ->
    [one] move
   *[other] moves
    } · { $time }
play-again = New game
statistics = Statistics
played = Played
won = Won
won-by-show-me = Won mostly by hints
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
clean-means = A clean win uses no hint and no undo.
no-recent-games = Your games will be listed here.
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
reset-text = This clears all your scores, records and recent games for good. The calendar keeps its ticks.
reset = Reset
statistics-were-reset = Your statistics have been reset.
clean-win = A clean win!
new-record = New record: { $feats }!
new-clean-record = Clean-win record: { $feats }!
feat-first = your first win
feat-score = best score
feat-time = best time
feat-moves = fewest moves
feat-streak = most wins in a row
how-to-play = How to play
rules-move = Tap a card to move it onto a card one higher, of any suit, or to an empty column.
rules-together = Cards of one suit in order move together. Dimmed cards cannot move yet.
patience-move = Tap a card to move it onto a card one higher and of the other colour. The cards on it go too.
patience-king = Only a king can go to an empty column. An uncovered card turns up.
patience-draw = Tap the stock to draw new cards. You may go through it as often as you like.
patience-goal = Build each suit on its foundation, from ace to king. All four win the game.
lessons = Lessons
lessons-text = Each takes a minute, and has one idea. Your game waits for you.
next-lesson = Next lesson
lessons-over = Play a game
lesson-show = Show me
lesson-spoilt = That way is blocked.
lesson-1 = One lower
lesson-1-task = A card goes on the next higher card. Tap the 8 to uncover the hidden card.
lesson-1-done = Well done. Turning up hidden cards is how every game is won.
lesson-2 = Runs move together
lesson-2-task = Cards of one suit in order are a run. Tap the 7 to move all three.
lesson-2-done = Good. Tap the highest card of a run, and the rest follow.
lesson-3 = King to ace
lesson-3-task = A run from king down to ace leaves the table. Join these three parts.
lesson-3-done = That is one run. Eight of them win the game.
lesson-4 = The empty column
lesson-4-task = Any card can go to an empty column, even a king. Make one, and move the king there.
lesson-4-done = Good. An empty column is the most useful thing that you can have.
lesson-5 = Dealing
lesson-5-task = When you are stuck, deal. Every column needs a card first, so move the 8, and then tap the stock.
lesson-5-done = A deal covers everything, so make your useful moves first.
lesson-6 = Two suits
lesson-6-task = Mixed suits do not move together. Move these one at a time, to reach the hidden card.
lesson-6-done = Good. Each change of suit costs a move, and needs a place.
lesson-7 = Keep to the suit
lesson-7-task = Either 6 fits on the 7. Choose the one that makes a run of three.
lesson-7-done = Right. The other 6 would have pinned the 8 and the 7 down.
lesson-8 = The higher card first
lesson-8-task = The order of moves matters. Turn up both hidden cards.
lesson-8-done = Yes. Move the higher card first, before another suit covers it.
lesson-9 = Borrow a column
lesson-9-task = Four suits now. Turn up the hidden card, and end with the column empty again.
lesson-9-done = With one empty column, mixed cards move as well as a run does.
lesson-10 = Sort the suits
lesson-10-task = Use the empty column to swap these cards, so that each 9 has its own suit.
lesson-10-done = Sort like this before each deal. You are ready for four suits!
rules-goal = Build a run from king down to ace in one suit, and it leaves the table. Clear all eight runs to win.
rules-walk = Tap the same cards again to try their next column, or drag them. Hold a crowded column to spread it out.
rules-deal = When you are stuck, tap Deal for a new card on every column. Fill any empty column first.
rules-help = Undo as often as you like, or ask for a hint. Under More, you can choose who gives the hints. A win with no hint and no undo is a clean win.

## Pairs

pairs = Pairs
pairs-found = Pairs: { $count } of { $total }
pairs-turns-and-time = { $count } { $count ->
    [one] turn
   *[other] turns
    } · { $time }
pairs-how-many = How many pairs?
pairs-how-many-players = How many players?
two-players = Two players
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
gentle-face-up = Cards face up in gentle play
gentle-face-up-means = Just match them, with nothing to remember.
gentle-pairs-setting = Pairs in gentle play
gentle-pairs-setting-means = Fewer pairs are easier.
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

internal-fault = Sorry, something went wrong. Please try again.
drop-not-a-file = That is not a file on this computer. Save it here first, then open it.
picture-missing = { $name } cannot be found. Is its drive plugged in?
picture-unreadable = { $name } cannot be read. Check its permissions and its drive.
picture-empty = { $name } is an empty file. Copy it again.
picture-cut-off = { $name } is incomplete. Copy it again.
picture-not-a-picture = { $name } is not a picture.
picture-damaged = { $name } is damaged. Copy or export it again.
picture-too-large = { $name } is too large. Use a smaller copy.
picture-no-memory = There is not enough memory to open { $name }. Use a smaller copy.
picture-too-slow = { $name } takes too long to open. Use a smaller copy.
picture-unsupported = { $name } is a kind of picture that Parlour cannot read. Convert it to JPEG or PNG.
picture-needs-libheif = { $name } needs the package libheif1.
picture-no-pictures = { $name } has no pictures.
picture-too-many = { $name } has too many files, so only the first are used.
picture-is-zip = { $name } is a zip file. Add its photos to Parlour first.
picture-zip-damaged = { $name } is incomplete or damaged. Download or copy it again.
picture-zip-locked = { $name } has a password. Unpack it on a computer first.
picture-zip-too-large = { $name } holds too much. Unpack it on a computer first.
store-damaged = The saved file { $name } is damaged. It was left as it is.
store-recovered = Part of this puzzle’s save was damaged, so some moves may be missing.
store-set-aside = A saved puzzle is too damaged to open. Its files were put aside.
store-newer = The saved file { $name } is from a newer Parlour. It was left as it is.
store-full = The disk is full, so games are not being saved ({ $name }).
store-read-only = The disk is read-only, so games are not being saved ({ $name }).
store-failed = { $name } cannot be read or saved. Check the drive.

## Gentle play and aids

gentle = Gentle play
gentle-means = A few large pieces or cards, and help when it is needed.
leave = Stop for now
leave-question = Keep playing?
gentle-sizes = Choose your puzzle
full-game = Harder games
full-game-question = Try the harder games?
full-game-text = There are bigger puzzles, longer card games and more buttons.
stay-gentle = Stay here
leave-gentle = Harder games
next = Choose another game
turn-page = Next page
close = Close
ok = OK
backspace = Delete
aids = Aids
aids-means = Speech, switches and help for unsteady hands.
aids-without-touch = Speech, switches and gaze
aids-for-hands = For unsteady hands
aids-simpler = Simpler games
speak = Read aloud
speak-means = Speaks the buttons, pieces and cards.
two-switches = Two switches
two-switches-means = Space moves on, and Enter chooses.
scan = One switch
scan-means = Press when your choice lights up.
dwell = Rest to click
dwell-means = Hold the pointer still, and it clicks.
hold-time = Ignore brief touches
hold-time-means = A touch counts only if you hold it.
ignore-repeats = Ignore repeated taps
ignore-repeats-means = Several quick taps count as one.
decimal-sign = .
tap-to-place = Tap a piece, then its place
press-anywhere = Any touch is the switch
press-anywhere-means = A tap or a click anywhere chooses what is lit.
tap-to-place-means = No need to drag.
choose-column = Tap a card, then its column
choose-column-means = You choose where each card goes.
no-synthesiser = Install libttspico-utils, espeak-ng or speech-dispatcher, then restart Parlour.
speech-keys = Keys for speech: A repeats, S stops, W reads the whole table and L reads a column.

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
say-pile = { $pile ->
    [waste] Drawn
    [foundation] Foundation
   *[other] Column { $pile }
 }: { $cards }
say-move = { $cards }, from { $from ->
    [waste] the drawn cards
    [foundation] its foundation
   *[other] column { $from }
 } to { $to ->
    [foundation] its foundation
   *[other] column { $to }, { $onto }
 }
say-stock-cards = Cards left to draw: { $count }
say-stock-spent = The stock is empty. Draw to turn it over.
say-cards-left = Cards to go: { $count }
say-go-back = Undo, and try another way.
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
say-on = On the { $card }
say-on-hidden = On { $count } face down
say-hidden = { $count } face down
say-turned = { $card } turned up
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
welcome-text = Staff have their own screen for adding photos and changing settings. A code keeps visitors out.
welcome-once = Choose the code now, and write it down. If you do not, Parlour asks again the next time it starts.
welcome-touch = If your touches land in the wrong place, rest a finger anywhere for five seconds.
not-now = Not now
choose-code = Choose a staff code
change-code = Change the staff code
change-code-means = The code that opens these pages.
code-length = { $count } digits or more
code-again = Type the code again
codes-differ = The two codes were not the same. Please start again.
code-set = The code is set. To come back here, tap the title of the home screen five times.
code-wrong = That code is not right.
code-wait = Wait { $count } s
code-from-file = The staff code is now the one that was in parlour-code.txt.
mistake-on-line = For staff: { $name } has a mistake on line { $line }.
mistake-in-file = For staff: { $name } could not be used.
sealed = Parlour is locked
sealed-text = The staff code may be in that file. Put the file right, or follow “A forgotten code” in the manual. Then start Parlour again.

## The staff screen

staff = Staff
back = Back
back-to-games = Back to the games
cancel = Cancel
staff-photos = Photos
staff-room = Setting up
staff-home = What visitors see
staff-comfort = Easier play
staff-visits = Between visitors
staff-machine = This machine
staff-screen = The screen and the code
staff-not-saved = Something could not be saved. “Status” says why.
clear-games = Delete saved games
clear-games-text = { $count ->
    [0] Nobody is in the middle of a game. Only finished and untouched games will be deleted.
    [one] One unfinished game will be deleted for good. The photos stay.
   *[other] { $count } unfinished games will be deleted for good. The photos stay.
    }
games-cleared = The saved games have been deleted.
reboot = Restart
reboot-text = The machine will turn off and on again. The games come back by themselves.
shut-down = Shut down
shut-down-text = To start the machine again, press its power button, or unplug it and plug it in.
leave-kiosk = Leave Parlour
leave-kiosk-text = This closes Parlour and shows the computer’s own screen, where you may need a keyboard. It is meant for whoever looks after the machine.
one-moment = One moment…
power-refused = The system would not do that: { $reason }

## The staff’s photos

photos = Photos and albums
photos-means = Caption, sort, hide or remove them.
photos-at-home = Caption, sort, turn or hide them.
picture-folder = Choose the photo folder
picture-folder-means = Parlour offers the photos that are in it.
use-folder = Use this folder
from-folder = From a folder or zip
from-folder-means = Such as a download from iCloud or Google.
import-folder = Add from this folder
arrange-albums = Arrange the albums
arrange-albums-means = Their order, names and covers.
arrange-albums-text = Tap an album to rename it or choose its cover. Its arrow moves it up.
rename = Rename
cover-text = Tap the photo that is to be on the cover.
is-cover = Cover
photos-none = There are no photos yet, so visitors see Parlour’s own pictures. Go back to add some from a USB stick or a phone.
album-empty = There are no photos here now.
stick = From a USB stick
stick-means = Plug one in, and choose what to copy.
stick-none = Plug in a USB stick with photos on it, and they appear here. It must be formatted as FAT or exFAT, as most are. Nothing on it is changed.
stick-parcel-hint = To open a backup, a set-up or a gift, go back and tap Backups and copies.
samples = Sample photos
samples-means = A few to get you started.
samples-none = No sample photos are installed. The package lomiri-wallpapers-16.04 has some.
searching = Looking for photos…
photos-found = Photos found: { $count }.
left-out-count = Left out: { $count }. Why?
left-out = Left out
nothing-usable = There are no photos here that Parlour can use.
left-out-raw = A camera’s raw files: { $count }. Export them as JPEG from a photo program.
left-out-document = PDFs and other documents: { $count }. Scan or save them as JPEG.
left-out-format = Pictures of a kind that Parlour cannot read: { $count }. Save them as JPEG.
left-out-archive = Archives that are not zip files, or are inside one: { $count }. Unpack them on a computer.
left-out-not-downloaded = Photos that are still in iCloud: { $count }. Download them before you copy them.
left-out-unlisted = Photos in a Mac’s library that cannot be read: { $count }. Export them from Photos on the Mac.
left-out-video = Videos: { $count }.
left-out-deleted = Photos that their owner has deleted or hidden: { $count }.
left-out-bin = Folders of deleted photos: { $count }.
left-out-duplicate = Second copies of a photo: { $count }.
left-out-spare = Shots of a burst that their owner did not pick: { $count }.
left-out-original = Originals whose edited version is offered instead: { $count }.
left-out-previews = Folders of a photo program’s previews and other data: { $count }.
chosen-count = Chosen: { $count }
choose-photos = Tap photos to choose them.
select-all = Choose all
select-none = Choose none
hide = Hide
show = Show
is-hidden = Hidden
is-skipped = Cannot be opened
is-too-small = Too small
turn-photo = Turn
credit = Credit
caption = Caption
album = Album
folder = Folder
all-photos = All
no-album = No album
no-folder = No folder
new-album = New album
album-name = Album name
which-album = Which album?
albums-text = An album keeps photos together on the home screen.
keep-folders = Make each folder an album
keep-albums = Keep them in their albums too
keep-albums-means = A photo can be in several.
out-of-album = Out of this album
photos-also-in = Photos added to the album: { $count }.
photos-moved = Photos moved: { $count }.
remove = Remove
remove-text = { $count ->
    [one] This photo will be removed for good, with its copies and its puzzles.
   *[other] These { $count } photos will be removed for good, with their copies and their puzzles.
    }
copy-in = Add photos
copying = Copying { $count } of { $total }…
copying-done = Copying finished
copied = Photos added: { $count }
copied-already = Already here, so not copied again: { $count }
captions-updated = Captions brought up to date: { $count }
other-captions = New captions that have not been used: { $count }. Tap one to use it.
caption-now = For { $name }, in place of “{ $text }”
caption-now-none = For { $name }
take-new-captions = Use all of these
set-up-keeps-photos = A photo that is already here gets the set-up’s caption. No photo is hidden or removed.
not-copied = Not copied: { $count }
photo-no-room = There is no room for { $name }: the disk is full.
photo-not-saved = { $name } could not be saved: the disk is read-only or faulty.
photo-too-small = { $name } is too small to make a sharp puzzle. Look for a larger copy.
photo-text-unreadable = { $name } has no caption, because its text file was not saved as UTF-8. Save it again as that, or type the caption.
keyboard = qwertyuiop asdfghjkl' zxcvbnm,
capital = Capital letter
space = Space
paragraph = New paragraph
clear = Delete it all
letters-used = { $count } of { $most } letters
cursor-left = Back one letter
cursor-right = Forward one letter

## Photos from a phone

phone = From a phone
phone-means = Send photos by scanning a code.
phone-waiting = From a phone: { $count } waiting
phone-join = Connect the phone to the same Wi-Fi as this screen.
phone-scan = Point its camera at the code, and open the link.
phone-send = Choose photos there, and send them.
phone-receiving = A phone is sending photos. It carries on if you leave this screen.
phone-receiving-short = Receiving photos
phone-asleep = A phone has more photos to send. Unlock it, and show its page again.
phone-asleep-short = Waiting for a phone
new-code = New code
phone-none = Photos appear here as they arrive. Only those that you accept are shown.
phone-play = Tap a photo to play it
phone-off = Photos from phones are turned off in the settings.
phone-no-network = This machine is not on a network, so no phone can reach it. The code appears once it has Wi-Fi or a cable.
phone-cannot-listen = The page for phones could not be started. Another program may be using its address.
use-hotspot = Use Parlour’s own Wi-Fi
use-hotspot-means = If the link does not open on the phone
hotspot-opening = Opening Parlour’s own Wi-Fi…
hotspot-join = 1. Connect
hotspot-open = 2. Send photos
hotspot-scan = Point the phone’s camera at the code, and join the network. If it says that there is no internet, stay connected.
hotspot-by-hand = Or choose “{ $name }” in its Wi-Fi settings. The password is { $password }
accept = Accept
photos-accepted = Photos that visitors can now see: { $count }.
page-loading = One moment. If nothing happens, reload this page, or open it in another browser.
page-heading = Make your photos into jigsaws
page-step-choose = Choose some photos.
page-step-write = Say who or what is in each, if you like.
page-step-send = Send them, and keep this page open until they arrive.
page-choose-more = Choose more photos
page-removed = Left out.
page-undo = Put it back
page-next-send = Add captions if you like, and then tap Send.
page-queued = Waiting its turn.
page-writing = It goes when you have finished writing.
page-finish-writing = When you have finished writing, tap Send.
page-keep-open = Sending { $count } of { $total }. Keep this page open, and the phone unlocked.
page-all-sent = All have arrived: { $count }. Choose more, or close this page.
page-some-sent = Arrived: { $count }.
page-not-sent = Not sent: { $count }. See why
page-clear = Take the sent photos off this list
page-caption-changed = Tap Send to correct its caption.
page-caption-sent = Its new caption has arrived.
page-caption-waits = Its new caption has arrived, and waits for staff to accept it.
page-lost = The phone could not read it. Choose it again, and its caption stays.
page-video = { $name } is a video. Only photos can be sent.
page-old-link = This code is no longer in use. Scan the new one on the screen. Any photos that you chose are kept.
page-how = They go straight to the screen in front of you, and nowhere else.
page-choose = Choose photos
page-caption = A title, and below it the story (optional)
page-remove = Leave this one out
page-send = Send ({ $count })
page-sending = Sending…
page-sent = It has arrived.
page-waits = It has arrived, and waits for staff to accept it.
page-already = This photo is there already.
page-gone = The screen is not answering. Check that the phone is on its Wi-Fi, or show the code there and scan it again. Your list is kept.
page-too-large = { $name } is over { $megabytes } MB. Send a smaller copy.
page-too-many = That is too many photos for one code. Tap “New code” on the screen, and scan it. Your list is kept.
page-busy = Other photos are coming in. Try again in a moment.

## The staff’s settings

title-setting = Title
title-setting-means = At the top of the home screen.
games-setting = Games
games-setting-means = Only these are offered.
keep-games = Leave games on the screen
keep-games-means = The next person finds the game as it was left.
lock-gentle = Only gentle play
lock-gentle-means = No button leads to the harder games.
allow-phone = Allow photos from phones
allow-phone-means = They wait for you to accept them.
language-name = English
language-setting = Language
language-setting-means = For everything shown and spoken.
volume-setting = Volume
volume-setting-means = For sounds and speech. Off stops only the sounds.
sound-off = Off
per-cent = { $count }%
counts-setting = Sizes on offer
counts-setting-means = The numbers of pieces that visitors can choose.
pieces-setting = Usual size
pieces-setting-means = A new puzzle starts with this many pieces.
ask-each-time = Ask
gentle-pieces-setting = Pieces in gentle play
gentle-pieces-setting-means = Always the same, or ask each time.
idle-setting = End a visit after
idle-setting-means = This long without a touch.
warning-setting = Warning
warning-setting-means = How long “Still playing?” is shown first.
sleep-setting = Turn the display off
sleep-setting-means = This long after the last visit.
turn-setting = Rotate the screen
turn-setting-means = Clockwise, for a screen on its side.
seconds = { $count } s
never = Never
calibrate = Calibrate the touch screen
calibrate-means = If touches land in the wrong place.
calibrate-text = Touch the middle of the target ({ $count } of 4). To cancel, just wait half a minute.
calibrate-again = That did not work, so let us try again. Touch the middle of the target ({ $count } of 4).
calibrated = The touch screen is calibrated.
hours = Opening hours
hours-means = When the display is on
always-open = No opening hours are set.
keep-hours = Turn the display off when closed
keep-hours-means = It saves power. A touch still wakes it.
hours-text = If the time at the top is wrong, tap it.
clock-now = It is now { $now }
machine = This machine
machine-means = Sound, clock and Wi-Fi
machine-failed = That did not work ({ $reason }).
date-and-time = Date and time
full-time = { $day } { $month } { $year }, { $time }
time-zone = Time zone
zone-unset = Choose where you are.
zone-choose = Choose a city that keeps your time
zone-elsewhere = More cities
# The time zones that are offered first to speakers of this language.
likely-zones = Europe/London Europe/Dublin America/New_York America/Chicago America/Denver America/Los_Angeles Australia/Sydney Pacific/Auckland
region-africa = Africa
region-america = The Americas
region-antarctica = Antarctica
region-arctic = Arctic
region-asia = Asia
region-atlantic = Atlantic
region-australia = Australia
region-europe = Europe
region-indian = Indian Ocean
region-pacific = Pacific
set-time = Set the clock
set-time-means = If the time above is wrong
month-unit = Month
year = Year
time-from-network = The internet keeps the clock right. If the hour is wrong, choose another time zone.
time-by-hand = With the internet, the clock sets itself. Without it, a Raspberry Pi falls behind whenever it is off.
sound-output = Sound
sound-output-means = Where it comes out, and a test
output-automatic = Automatic
output-order = USB, then the screen, then the rest
output-usb = USB speaker
output-hdmi = Screen or television
output-built-in = Speakers or headphones
output-in-use = In use now
output-unplugged = No speakers were found there
output-none = This machine has nothing to play sound through. Plug in a USB speaker.
output-by-system = On this machine, the system’s own settings choose where sound comes out.
output-failed = No sound could be played. Check that the speaker or television is plugged in and switched on.
test-sound = Play a test
test-speech = If you can hear this, the sound is working.
wifi = Wi-Fi
wifi-optional = Not needed for playing
wifi-on = Connected to { $name }
wifi-wired = Connected by cable
wifi-text = Wi-Fi keeps the clock right, and brings photos from phones. The games need none.
wifi-none = No network is in range. Phones can still send photos, through Parlour’s own Wi-Fi.
wifi-looking = Looking for networks…
wifi-no-card = This machine has no Wi-Fi, or its Wi-Fi switch is off. A network cable works too.
wifi-unmanaged = Wi-Fi cannot be set up here, because NetworkManager is not running.
wifi-connected = Connected
wifi-strong = Good signal
wifi-weak = Weak signal
wifi-away = Out of range
wifi-unsupported = Parlour cannot join this kind
wifi-other = A hidden network
wifi-name = The network’s name
wifi-password = The Wi-Fi password
wifi-join = Connect
wifi-forget = Forget
wifi-new-password = New password
wifi-joining = Connecting to { $name }…
wifi-joined = The Wi-Fi is connected.
wifi-wrong-password = That password was not accepted. Capital letters matter.
wifi-unreachable = That network did not answer. It may be too far away.
update = Update
update-version = This is version { $version }
update-none = Plug in a USB stick with the update on it. That is one file, whose name ends in .raucb. It must not be in a folder.
update-untrusted = The update on this stick is damaged, or does not come from whoever made this system. It cannot be installed.
update-other-machine = The update on this stick is for another kind of machine. There is one for a PC, and one for a Raspberry Pi.
update-not-newer = This machine already has the version that is on the stick, or a later one.
update-ready = Version { $version } is ready. It takes some minutes, and then the machine restarts. All photos and games stay.
install = Install
update-installing = Installing. Leave the stick in.
update-take-out = Now take out the stick with the update, and no other. The machine then restarts.
update-failed = The update was not installed, and nothing has changed ({ $reason }).
update-done = The update is installed.
update-undone = The update did not start, so the earlier version is back.
card-unusable = This card or stick is too small or is damaged, so nothing will be kept. Write Parlour to another, of 16 GB or more.
erase = Erase everything
erase-text = Every photo, person, game, setting and Wi-Fi password is erased for good. That can take an hour or more. Leave the machine on until it switches itself off.
erase-code = Staff code, to erase
erase-wrong-code = That is not the staff code. Nothing was erased.
erasing = Erasing everything. The machine will switch itself off.
erase-incomplete = Not all could be erased. Destroy this card or stick.
no-graphics = Parlour cannot use this machine’s graphics card.
wake-test = Test waking the screen
wake-test-means = Some screens feel no touch when off.
wake-text = Some screens feel no touch while they are off, so please try this one. When it goes dark, count slowly to twenty, and then touch it. If that does nothing, it comes back by itself.
wake-start = Turn it off now
wake-again = Try again
wake-passed = A touch wakes this screen, so it will be turned off when it sleeps.
wake-failed = No touch was felt. So that it can always be woken, this screen will stay on and show black when it sleeps.
hour = Hour
minute = Minute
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

status = Status
status-means = Disk, faults and use
mistake-alarm = A settings file has a mistake. “Status” shows it.
mistake-text = A settings file has a mistake, so the last good settings are in use. Show this to whoever set up the machine:
disk-read-only = The disk is read-only. No photo can be added, and settings last only until the next restart.
disk-overlay = The disk is set to forget all changes at each restart, so new photos and settings will not last.
disk-full = The disk is nearly full. Remove some photos before you add more.
disk-space = Disk: { $free } GB free, of { $total } GB.
no-failure = There have been no faults.
last-failure = Last fault, noticed { $time }: { $cause }
failure-crash = Parlour crashed or froze, and was started again.
failure-power = The power was cut.
skipped-files = Photos that would not open: { $count }
games-by-day = Games played each day
no-games-yet = Nobody has played yet.
day = Day
games-started = Started
games-finished = Finished

## People

people = People
people-none = Add a person, and a tap on their face brings their own photos, level, aids and games.
people-means = Each with their own photos, level and games
people-and-copies = People and backups
add-person = Add a person
person-name = The person’s name
name-taken = There is already somebody called { $name }. Add a surname or an initial.
who-is-playing = Who is playing?
other-people = Others
goodbye = Goodbye
private-photos = Private photos
about-person = For { $name }
personal-settings = Level and aids
personal-settings-means = Also the language and the contrast. They stay on.
personal-level = Level
gentle-follows = Follow the player
gentle-follows-means = Fewer pieces after a puzzle that needed much help, and more after three that needed none.
rename-person = Name
rename-person-means = It is written under the face.
face = Face
face-means = Choose it from their photos.
face-text = Tap a photo that shows their face.
face-how = Tap the face
frame-smaller = Closer
frame-larger = Further
no-emblem = None
emblems-none = Add a photo first. It can then be chosen here.
needs-code = Needs the staff code
needs-code-means = Their name and face show only after the code.
remove-person = Remove this person
remove-person-text = This deletes everything of { $name }’s for good: the photos ({ $count }), the games, the records and the settings.
copy-first = Copy it out first
log-visits = Record when people play
log-visits-means = The date and the minutes of each visit, and nothing else.
visits = When they played
visits-means = The date and the minutes of each visit
visits-none = No visit has been recorded yet.
visit-name = Name
visit-began = Began
visit-minutes = Minutes
visits-file = Parlour visits
copy-visits = Copy the table
copy-visits-means = Everybody’s visits, for a spreadsheet
copy-visits-text = The table has each person’s name, and when and for how long they played.
together = Play together
together-means = For a screen that lies flat. Up to 100 pieces wait along every side.

## Whom a kiosk is for, and how it looks

purpose-setting = Who is it for?
purpose-setting-means = Choosing sets gentle play, speech and the times between visitors.
for-public = A public room
for-public-means = It tidies up after each visitor.
for-residents = Residents
for-residents-means = Each taps their own face.
for-one-person = One person
for-one-person-means = Their game stays on the screen.
staff-looks = Your own logo and colours
logo-setting = Logo
logo-setting-means = It stands before the title.
choose-logo = Choose from the photos
change-logo = Change or remove the logo
logo-text = Tap the picture of your logo. Hide it among the photos if it is not to be a puzzle.
people-keep-settings = Each person keeps their own games, level, aids and language. To change those, open People and tap their name.
bar-setting = Bars
bar-setting-means = Along the top and the bottom
accent-setting = Main buttons
accent-setting-means = And the title
wood = Wood
amber = Amber
sky = Sky
mint = Mint
coral = Coral
lilac = Lilac

## Backups, and other .parlour files

copies = Backups and copies
copies-means = To a USB stick, and back
copies-of-person = For the family, or another machine
copy-out = Copy out
bring-in = Bring in
backup = Back up everything
backup-means = To restore here, or on a new machine
backup-text = A backup has every person, game and setting, and every photo that was added to Parlour. Anybody who has the file can see them, so keep it safe.
backup-file = Parlour backup
set-up = Copy the set-up
set-up-means = For another branch, with no people
set-up-text = A set-up has the settings, the public photos, the logo and the colours. It has no people, no games and no staff code.
set-up-file = Parlour set-up
copy-person = Copy this person
copy-person-means = With their photos, settings and games
copy-person-text = The file has this person’s photos, settings and games, and nothing of anybody else’s. Any Parlour can open it.
copy-album = Copy an album
copy-album-means = With its captions and stories
copy-album-text = The file has the album’s photos with their captions, but not those that are hidden. Any Parlour can open it.
plug-in-stick = Plug in a USB stick.
write-to-stick = Write it to the stick
write-at-home = No USB stick is plugged in, so it goes in { $folder }.
write-to-folder = Save it there
step-writing = Writing. Leave the stick where it is.
step-checking = Checking what was written. Leave the stick where it is.
step-reading = Reading the file. Leave the stick where it is.
safe-to-pull = It is written and checked. You can pull the stick out now.
written-at-home = It is saved and checked, as { $name }.
open-parcel = Open a file
open-parcel-means = A backup, a set-up, a person, an album or a gift
open-parcel-for-person = An album or a gift, for this person alone
parcels-none = Plug in a USB stick with a file whose name ends in .parlour, and it appears here.
parcels-none-at-home = No file whose name ends in .parlour is on a USB stick, or in Documents or Downloads. You can also drop one on this window.
holds-backup = This is a backup, made on { $date }.
holds-set-up = This is a set-up, made on { $date }. It replaces the settings, the logo and the colours, and adds its photos ({ $count }). The people, the games and the staff code stay.
holds-person = This is { $name }, copied on { $date }.
holds-album = This is an album. Photos: { $count }.
holds-gift = This is a gift. Its message appears when its puzzle is finished.
in-the-file = In the file
here-now = Here now
count-photos = Photos
count-games = Games
replaces-backup = What is here now will be deleted for good, with the settings. The staff code stays.
replaces-backup-at-home = The people, games and settings that are here now will be deleted for good. Your Pictures folder loses nothing.
replaces-person = This person is here already. Their photos and games here will be deleted for good.
replace = Replace
restore = Restore
take-in = Bring it in
restored = The backup has been restored.
person-added = The person is here now, under People.
parcel-not-here = This file is not for one person’s pages. Open it from the main menu.
parcel-foreign = Parlour did not make this file. Nothing has changed.
parcel-damaged = The file is incomplete or damaged. Copy it again.
parcel-newer = A newer Parlour made this file. Update Parlour to open it.
parcel-too-large = The file holds more than Parlour can take.
parcel-other-machine = A kiosk’s backup can only be restored on a kiosk, and a desktop’s on a desktop.
parcel-in-use = Another Parlour is running. Close it, and try again.
parcel-no-room = There is not enough room for it.
parcel-fat = This stick cannot hold a file over 4 GB. Use one that is formatted as exFAT.
parcel-not-verified = What was written does not read back the same. Try another stick.
parcel-failed = It could not be finished. Check that the stick is plugged in, and try again.
make-gift = Make a gift
gift-message = A message for the end
gift-file = Gift
gift-for-you = For you
gift-opened = A gift for you! Finish the jigsaw to read its message.
