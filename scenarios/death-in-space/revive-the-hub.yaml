# The crew's hub is broken (p. 80). Can they have it flying within three days, and what does a shop save them?
name: Revive the broken hub
system: death-in-space
kind: repair
setup: { ship: starting-spacecraft, condition: 0, to_condition: 3, parts_held: 2, hours_available: 72 }
variants:
  gearhead: { setup.gearhead: true }
  with-a-shop: { setup.by: either }
