# A salvager lies in wait to board (pp. 101, 120). Can one gun keep it off, and how much does spotting it early help?
name: A honeyguide driller lies in wait
system: death-in-space
kind: skirmish
setup: { distance: identification }
sides:
  crew: { ship: starting-spacecraft, modules: [hypervelocity-projectiles, military-ai] }
  salvager: { ship: honeyguide-driller, hub: salvager }
sweep:
  setup.distance: [firing, identification, detection]
