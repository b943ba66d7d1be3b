# Does the Hammer's punch beat the Rampart's armour?
# Both crews want to board the other ship, and both play the default tactics.
name: Hammer against Rampart
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: hammer, goal: cripple-for-boarding }
  raiders: { ship: rampart, goal: cripple-for-boarding }
