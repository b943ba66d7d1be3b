# Does the squad come back whole from a salvage run to the Fortescue Collector?
name: A salvage run
system: shadows-of-ares
kind: adventure
party: parts/squad.yaml
encounters:
  - { name: Hail, kind: check, item: Radio, optional: true, setup: { penalty: 1 } }
  - name: Miners
    kind: combat
    if: "!Hail.success"
    against: { members: [{ name: Miner, count: 3, violence: 1 }] }
  - {
      name: Scavengers,
      kind: combat,
      against: { members: [{ name: Scavenger, count: 2, violence: 2, weapon: sword }] },
    }
  - { name: First aid, rest: medicine, if: party.wounds > 0 }
  - name: Gunsmithing
    kind: repair
    item: Birdie handgun
    if: party.broken.birdie_handgun
    optional: true
    setup: { donor: landing-gear }
  - name: Trigger
    kind: combat
    against: { members: [{ name: Trigger, violence: 3, weapon: handgun, weapon_training: 3 }] }
