# Which bolt-on should a crew buy first, if its quarry keeps getting away?
name: Bolt-ons against a runaway
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: runner, goal: disable-engines }
  smugglers: { ship: speeder, goal: escape }
variants:
  spiker: { sides.lasers.bolt_ons: [translight-spiker] }
  whomper: { sides.lasers.bolt_ons: [whomper] }
  trougher: { sides.lasers.bolt_ons: [kinetic-exciter, kinetic-trougher] }
  pathwayer: { sides.lasers.bolt_ons: [proton-dampener, proton-pathwayer] }
