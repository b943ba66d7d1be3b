system: death-in-space
kind: adventure
party: { members: [{ name: Niko, hp: 3, wounds: 2, tec: 1 }], ship: nano-pod, condition: 2, frame: 60 }
encounters:
  - { kind: check, ability: tec, optional: true }
  - { rest: night }
