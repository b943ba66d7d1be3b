# Small enough to solve: an item is used, breaks, is rebuilt and is used again.
system: shadows-of-ares
kind: adventure
party:
  members: [{ name: Wires, construction: 3, deconstruction: 2 }]
  equipment: [{ name: Radio, equipment: radio-transceiver, failure_rate: 9 }]
encounters:
  - { kind: check, item: Radio, optional: true }
  - { kind: repair, item: Radio }
  - { kind: repair, item: Radio, setup: { task: wear, max_uses: 2 } }
