### The first screen, the lists that lead from it, and the dialogs.

## The first screen. The palette offers the main places by the same labels.

# This follows the program's name.
home-motto = Learn the rules of Hive. Try any move, and see why.
# A word or two above the one thing to do next.
home-start = Start here
home-continue = Continue
home-course-finished = You have finished the course
home-daily = Today's practice
home-resume = { $is_with_a_friend ->
    [yes] Your game with a friend
   *[no] Your game against the tutor
}
home-resume-exam = The rules exam, question { $number } of { $count }
home-play = Play against the tutor
# The three doors. Each has a note of two or three words.
home-why-not = Why not?
home-why-not-note = Check a move
home-practise = Practise
# A topic is due when it is time to practise it again.
home-practise-note = { $due ->
    [0] Puzzles, drills
    [one] { $due } topic due
   *[other] { $due } topics due
}
home-practise-done = ✓ Done today
home-play-door = Play
home-play-note = { $has_unfinished ->
    [yes] Game waiting
   *[no] Tutor or friend
}
home-course = The course
# The notes under a chapter's title, which count its lessons.
home-chapter-finished = Finished
home-chapter-begun = { $finished } of { $count }
home-chapter-size = { $count } { $count ->
    [one] lesson
   *[other] lessons
}
home-games = Your games
home-rules = The rules
home-progress = Your progress
# The headings over the work that a teacher has set, and over all the rest.
home-set-work = From your teacher
home-own-work = On your own

## The screens behind the three doors. A note goes under the label that it follows here.

why-not-introduction = Show the tutor a position and try a move. It says whether the move is legal, and why.
why-not-table = Settle a doubt at your table
why-not-table-note = Only the shape is needed
why-not-last-shape = Your last shape
why-not-set-up = Set up a position
why-not-set-up-note = Piece by piece
why-not-free = Free play
why-not-free-note = Play both sides
why-not-open = Open a game
why-not-open-note = Pasted, or a file
practise-daily-note = { $due ->
    [0] { $count } exercises
    [one] { $count } exercises, { $due } topic due
   *[other] { $count } exercises, { $due } topics due
}
practise-daily-done = ✓ Today's practice is done
practise-daily-again = Another round
practise-puzzles = Puzzles
practise-puzzles-note = Rating { $rating }
practise-drills = Drills
practise-drills-note = Pins, landings, rules
practise-sprint = Five-second routine
practise-sprint-note = { $best ->
    [0] Pinned or not?
   *[other] Your best: { $best }
}
practise-exam = Rules exam
practise-exam-note = Test yourself
practise-exam-unfinished = Under way
practise-exam-score = Last: { $right } of { $count }
play-menu-new-game = Choose an opponent
# How strongly the tutor plays, from weakest to strongest. An engine is another program.
play-menu-opponent = { $opponent ->
    [gentle] Gentle
    [steady] Steady
    [firm] Firm
    [strong] Strong
   *[engine] Engine
}
play-menu-opponent-note = { $opponent ->
    [gentle] For first games
    [steady] It defends too
    [firm] It thinks ahead
    [strong] The tutor's best
   *[engine] Your own program
}
play-menu-friend = Play a friend
play-menu-friend-pieces = Pieces for a game with a friend
play-menu-settings = Options for a game with the tutor

## The list of a chapter's lessons.

# A row that begins with a sign, such as a tick, or with a space in its place.
chapter-list-row = { $sign } { $label }
chapter-list-drill = Drill this chapter's rules
# Short notes beside a lesson's title.
chapter-list-changed = changed since you began
chapter-list-new = new in this chapter

## The lists of puzzles, drills and free play.

# The heading over the themes, here and on the progress screen.
puzzle-menu-rating = Puzzles (your rating: { $rating })
puzzle-menu-level = Level: { $level }
puzzle-menu-any-level = Level: near your rating
# The puzzles from the user's own files.
puzzle-menu-own = Your own ({ $count })
# $problem is a whole sentence about a puzzle file.
puzzle-menu-left-out = Some puzzles are left out. { $problem }
drill-menu-judge = Legal or not, and why
free-menu-heading = Free play: which pieces?
free-menu-last = Go on with the last game

## The progress screen.

progress-screen-heading = Your progress
progress-screen-today = Today: { $count } { $count ->
    [one] exercise
   *[other] exercises
} solved, { $unaided } without help.
progress-screen-week = The last seven days: { $count } { $count ->
    [one] exercise
   *[other] exercises
} solved, { $unaided } without help.
progress-screen-finished-lately = Finished “{ $lesson }”
progress-screen-nothing-lately = Nothing solved in the last seven days. A lesson takes a minute or two.
# A few words above the most useful thing to do, which say why it is.
progress-screen-next-lesson = Next lesson
progress-screen-went-wrong = Worth another look
progress-screen-to-master = Still to master
progress-screen-practise = Practise “{ $rule }”
# The heading over three tiles, and their labels and notes.
progress-screen-so-far = So far
progress-screen-lessons = Lessons
progress-screen-rules = Rules
# Both numbers count rules. A rule is met once a question on it has been answered.
progress-screen-rules-note = { $mastered ->
    [0] { $met } met
   *[other] { $mastered } mastered
}
# This counts puzzles.
progress-screen-solved = { $count } solved
progress-by-rule-heading = Rules that you have met
progress-by-rule-level = { CAPITAL($level) }
progress-by-rule-empty = None yet. A rule comes here once you have answered a question on it.
# A short note beside a theme, which counts its puzzles.
progress-by-theme-first-time = { $right } of { $tried } right first time
progress-by-theme-all = All the themes

## The list of the learner's games.

game-list-heading = Your games
game-list-empty = Games that you finish or review are kept here.
game-list-mistakes = Practise my mistakes ({ $count })
game-list-unfinished = { $date } · Unfinished · move { $turn }
game-list-rename = Rename a game
game-list-rename-which = Which game?
game-list-newer = Newer games
game-list-older = Older games
rename-game-heading = Name the game
rename-game-limit = Up to { $limit } characters
rename-game-placeholder = The game's name
rename-game-save = Save the name
rename-game-too-long = That name is too long. A name can have { $limit } characters.

## The lookup of rules and terms.

lookup-heading = Rules and terms
lookup-placeholder = Type to search
# A search ignores these words, unless it has no others. Write your own, with spaces between them, even in Chinese.
# Capitals and accents make no difference to a search.
lookup-filler = a an the i we you my your it its is are am be do does did can could may should how what what's when where which who why to of in on at for with if there get gets go goes happens mean means work works please
# Learners ask for these entries by other words than their titles have. Nobody reads the lists, so write your own.
lookup-asked-as = { $topic ->
    [goal] win wins winning winner won lose loses losing lost aim object objective end ends finish over hive game
    [start] start starts starting begin begins beginning set up setup set-up first opening open move moves turn player play plays board white black hive game
    [hand] box pieces many each
    [placing] place put new add piece pieces
    [queen-timing] queen deadline place placed put must have play by
    [queen-first-turn] first play place open opening start begin move
    [forced-pass] pass skip turn can't cannot no move moves
    [repetition] draw tie stalemate repeat same position game
    [surrounds] draw tie both queens surrounded game
   *[other] { "" }
}
# These words ask for the entry of any insect that is named with them.
lookup-asked-of-insect = move moves movement
lookup-no-match = Nothing matches that.
lookup-lesson = Lesson: { $lesson }
# "It" is the rule on show.
lookup-drill = Drill it

## The command palette. A setting's label says what choosing it changes to.

palette-placeholder = Find a command or a lesson
palette-no-match = Nothing matches that.
palette-command = { $command } ({ $key })
palette-theme = { $is_dark ->
    [yes] Light theme
   *[no] Dark theme
}
palette-animation = { $is_animated ->
    [yes] Turn animation off
   *[no] Turn animation on
}
palette-walk = { $walks_first ->
    [yes] Refusals: the answer first
   *[no] Refusals: always step by step
}
palette-exam = The rules exam
palette-quit = Quit
palette-lesson = Lesson: { $lesson }

## Choosing a profile.

profiles-heading = Who is learning?
profiles-placeholder = Tab, and type a new name
# $advice is a sentence that says what a name may be made of.
profiles-bad-name = That cannot be a profile name. { $advice }

## Opening a game.

open-heading = { $in_browser ->
    [yes] Paste a game, a link or a position, or choose a file.
   *[no] Paste a game, a link or a position, or type a file's name. Or choose below.
}
open-placeholder = A game from hivegame.com or Boardspace, for example
open-reading = Reading…
open-editor = Set up a position by hand
open-last-review = Back to the last game, at move { $number }
# The heading over a folder's files.
open-folder = In { $path }
# $reason comes from the operating system.
open-folder-unreadable = { $reason }.
open-which-game = Which game?
open-game-row = { $number }. { $title }
open-later-games = For a later one, use: hive-tutor open FILE --game N

## Saving a file.

save-dialog-heading = Save as
save-dialog-save = Save (Enter)
save-dialog-rename = Choose another name
# "It" is the file that has this name already.
save-dialog-replace = Replace it
save-dialog-saved = Saved { $path }
