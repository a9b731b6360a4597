terms:
  goal: >
    The goal | Surround the opposing Queen. When all six hexes beside a Queen are occupied, by either colour, her side
    has lost.
  start: >
    How to start | There is no board, and every piece begins in hand. White places a piece, and then Black places one
    that touches it. Neither may be the Queen. From then on a new piece touches only its own colour.
  hive: >
    Hive | All the pieces on the table, each on a six-sided place called a hex. They must always form one group, joined
    by shared sides.
  hand: >
    Hand | Your pieces that are not yet on the table. Each side starts with a Queen Bee, 2 Spiders, 2 Beetles,
    3 Grasshoppers and 3 Ants, plus one of each expansion piece in use.
  placing: >
    Placing | Bringing a piece from your hand onto an empty hex that touches your colour and not the opponent's. Each
    side's first piece is exempt. A turn is one placement, one move or one relocation, and White starts.
  routine: >
    The routine | Five steps that tell whether a piece may be lifted. 1 Ignore the destination. 2 Select the piece.
    3 Lift it. 4 Trace the hive through shared sides. 5 Count the groups, and go on only if there is one.
  bridge: >
    Bridge | A hex that is the only link between parts of the hive.
  pinned: >
    Pinned | Alone on a bridge, and so unable to leave. A piece that is gated, covered or frozen is stuck too, but is
    not called pinned.
  freed: >
    Freed | Uncovered and no longer pinned. Climbing onto a pinned piece does not free it.
  self-pin: >
    Self-pin | A turn that leaves one of your own pieces newly pinned. It is legal, and sometimes worth the price.
  slide: >
    Slide | One step along the ground to an empty neighbouring hex. Of the two hexes that touch both ends of the step,
    exactly one must be occupied. With both it is a gate, and with neither the piece loses contact.
  stack: >
    Stack | Two or more pieces on one hex. Only the top one can move, and it gives the stack its colour.
  relocating: >
    Relocating | The Pillbug's power, also called throwing. It lifts a lone neighbour over itself and puts it down on an
    empty hex beside itself.
  repetition: >
    Repetition | Tournaments call a draw when a position occurs for the third time. The tutor announces that and
    ends a game that it is playing, but refuses no later move. By our own convention two positions are the same if they
    have the same stacks by kind of piece (shifted, never turned or mirrored), the same side to move and the same legal
    moves.
  notation: >
    Notation | A piece is w or b, its insect's initial and perhaps a number, as in wA1. A move is a piece and a place.
    Beside a piece X, -X is west, X- east, \X north-west, X/ north-east, /X south-west and X\ south-east. X alone
    means on top of it.
  ply: >
    Ply | One side's turn. Plies are counted from 1, so White has the odd ones.
  queen: >
    Queen Bee | Slides one hex. She enters on your second, third or fourth turn, and you lose if she is surrounded.
  spider: >
    Spider | Makes exactly three slides, and visits no hex twice.
  ant: >
    Ant | Makes as many slides as it likes.
  beetle: >
    Beetle | Takes one step, which may be along the ground, or onto, across or off the top of the hive.
  grasshopper: >
    Grasshopper | Jumps in a straight line over one or more pieces, to the first empty hex.
  mosquito: >
    Mosquito | An expansion piece that moves like any one piece that it touches.
  ladybug: >
    Ladybug | An expansion piece that takes two steps on top of the hive and a third one down.
  pillbug: >
    Pillbug | An expansion piece that slides one hex, or stays put and relocates a neighbour.
rules:
  game-over: Once a Queen is surrounded the game has ended, and nobody takes another turn.
  not-in-game: Only the pieces of this game's set can be played. Expansion pieces are agreed before the start.
  no-such-reference: A game record must name each place by a piece that is on the table.
  not-your-piece: You place and move only your own pieces. A Pillbug's power is the one way to shift an opposing piece.
  pass-not-allowed: You may pass only when you have no legal placement, move or relocation.
  queen-not-placed: Until your own Queen is on the table you may not move or relocate anything.
  covered: A piece with another on top of it cannot move or be relocated.
  frozen: A piece of yours that the opponent relocated last turn cannot move or be relocated this turn.
  relocate-unavailable: A Pillbug or Mosquito cannot relocate while it is covered or frozen, nor a Mosquito while on top.
  relocate-stacked: A piece on top of a stack cannot be relocated.
  relocate-just-moved: The piece that changed hex last turn cannot be relocated this turn.
  queen-first-turn: >
    The Queen may not be a side's first piece. This is the tournament rule, and some rulebooks allow it.
  queen-by-fourth-turn: If your Queen is still in hand on your fourth turn, you must place her then.
  place-on-piece: A new piece goes on an empty hex. Not even a Beetle enters on top of the hive.
  place-beside-opponent: A new piece may not touch an opposing top piece. Each side's first piece is exempt.
  place-apart: A new piece must share a side with the hive. The game's first piece is exempt.
  one-hive: The hive may never be in more than one group, not even while a piece is in the air.
  must-move: A piece may not end its move on the hex where it began.
  occupied: Only a Beetle, or a Mosquito moving as one, may end on top of another piece.
  off-hive: A piece must end its move touching some other piece.
  one-step: A Queen, Beetle or Pillbug goes exactly one hex, and so does a Mosquito that copies one.
  spider-three-steps: A Spider makes exactly three slides, with no hex visited twice.
  enclosed: An Ant keeps to the ground, so it cannot enter or leave a hole that is walled in all round.
  grasshopper-line: A Grasshopper jumps in a straight line through one of its six sides.
  grasshopper-jump: A Grasshopper must jump a piece beside it, and lands on the first empty hex of that line.
  ladybug-route: A Ladybug takes exactly two steps on top of the hive, then one down to an empty hex.
  mosquito-nothing-to-copy: A Mosquito on the ground that touches only the other Mosquito has no move.
  mosquito-on-top: A Mosquito on top of the hive moves one step, as a Beetle, whatever it touches.
  relocate-reach: A relocated piece is put down beside the piece that relocates it.
  gate: A piece cannot slide between two occupied hexes that both touch the hex it leaves and the hex it enters.
  height-gate: >
    With the mover lifted, a step is blocked if the two stacks beside it are both taller than its start and its landing.
  lost-contact: A slide needs a piece that touches both the hex it leaves and the hex it enters.
rulings:
  shared-sides: >
    Only shared sides link | However much a chain winds, it is one group. Pieces with an empty hex between them are not
    linked by it.
  no-rejoining: >
    Landing cannot mend a split | If the lift splits the hive the move is illegal, even though the landing would make it
    whole.
  stack-top-free: >
    The top of a stack is never pinned | The piece below keeps the hex occupied, so no link is lost.
  beetle-on-bridge: >
    A pinned Beetle cannot climb | Climbing starts with a lift like any other move. If that Beetle is covered, it holds
    the bridge for the piece above.
  rings: >
    Rings and forks | A ring has two ways round, so its pieces are free, except one that alone holds a branch. A piece at
    a fork can hold three groups together.
  pins-change: >
    Pins change every turn | A second route frees a bridge, and a piece that walks away can leave another pinned.
  covering-keeps-links: >
    Covering cuts no link | The covered hex is still occupied. Only the hex that the climber left can be missed.
  one-touch-pins: >
    One touch makes a bridge | A piece that touches just one other hangs on it, and pins it if it is alone on its hex.
  slide-contact: >
    A slide keeps contact | Some other piece must touch both ends of the step. The mover's starting hex counts as empty
    for the whole move.
  ant-hollows: >
    Ants and hollows | An Ant walks in through a wide mouth, but no length of walk gets it through a gate.
  beetle-over-gate: >
    A Beetle goes over a gate | On the ground it is gated like any slider. It can climb a post, of any height, and step
    down on a later turn.
  two-tall-stacks: >
    It takes two tall stacks | One tower never blocks a step. Two do, if both are taller than the start, with the mover
    lifted, and than the landing.
  spider-routes: >
    A Spider's routes | In an opening it may take either wall, so it can have more than two landings. Any three-slide
    route will do, even to a near hex. With none, it is stuck without being pinned.
  grasshopper-exempt: >
    Nothing gates a Grasshopper | Narrow gaps and tall stacks mean nothing to a jump. One Hive still applies.
  ladybug-holes: >
    Ladybugs and holes | Going over the top, it can get into or out of a closed hole. It never stays on top.
  mosquito-copies: >
    What a Mosquito copies | One top piece, of either colour, that it touches as the turn begins.
  mosquito-meets-mosquito: >
    Mosquito beside Mosquito | The other Mosquito lends it no move, even from the top of a stack.
  mosquito-stays-beetle: >
    A Mosquito that has climbed | It is a Beetle until it comes down, and cannot relocate from up there.
  mosquito-as-pillbug: >
    A Mosquito as a Pillbug | It can borrow the power of any uncovered Pillbug, even a frozen or opposing one, and may use
    it on that very Pillbug.
  pillbug-powers: >
    The Pillbug's two choices | It either slides one hex, or relocates a lone neighbour of either colour to an empty hex beside
    itself.
  relocation-limits: >
    What cannot be relocated | A pinned piece, however well it would land, and any piece in a stack.
  last-moved-rests: >
    The last piece moved rests | For one turn it cannot move, relocate or be relocated. After a pass, no piece rests.
  relocating-is-not-moving: >
    Relocating is not moving | The Pillbug stays where it is, so it may be pinned at the time, and may itself be relocated
    on the next turn.
  relocation-gates: >
    Gates and relocation | The piece travels over the top, so a ground gate is no bar. Two stacks are, going up or coming
    down.
  placing-by-stacks: >
    Placing by stacks and in holes | Only a stack's top colour counts. A new piece does not slide, so it may drop into a
    gated or closed hole.
  queen-timing: >
    The Queen's timing | She enters on turn two, three or four. Until she is placed, her side may not move a piece.
    The other Queen makes no difference.
  forced-pass: >
    Passing is never a choice | With nothing legal you must pass. With anything legal, even a relocation or a losing move,
    you must play.
  surrounds: >
    Every surround counts | Closing the ring round your own Queen is legal, and loses. Closing both at once draws. A piece
    on top of her is not one of the six.
