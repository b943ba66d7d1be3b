# Is the book's scratch-built glass cannon a match for a Runner off the shelf?
# A ship of your own is priced in build points, with a warning if it breaks the building rules.
name: A glass cannon against a Runner
system: ashen-stars
kind: skirmish
ships:
  glass-cannon:
    fire_dish: 2
    fire_take: 2
    maneuver_dish: 2
    maneuver_take: 2
    override_dish: 2
    override_take: 2
    trickbag_dish: 2
    trickbag_take: 2
    output: 11
    cargo: -1
    upkeep: 8
sides:
  lasers: { ship: glass-cannon, goal: cripple-for-boarding }
  rivals: { ship: runner, goal: cripple-for-boarding }
