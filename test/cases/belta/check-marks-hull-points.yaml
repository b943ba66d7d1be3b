name: A rattled crew fires on a turning ship whose hull adds only its points
system: belta
kind: check
tactics: plain
rules: { hull_defence: points }
setup:
  { weapons: 1, gunners: 2, skilled_gunners: 1, attack_marks: 2, pilot: 1, pilots: 1, hull: 2, defence_edge: advantage }
