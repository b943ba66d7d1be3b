# Twin ships, each with surprise in turn.
system: ashen-stars
kind: skirmish
setup: { surprise: red }
sides:
  red: { ship: runner, goal: cripple }
  blue: { ship: runner, goal: cripple }
variants:
  blue-first: { setup.surprise: blue }
