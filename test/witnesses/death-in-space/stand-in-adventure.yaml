system: death-in-space
kind: adventure
party:
  modules: [hypervelocity-projectiles]
  members:
    - {
        name: Niko,
        tec: 2,
        hp: 1,
        effects: [{ when: after-check, do: roll += 2 }, { when: gun-hit, do: damage += 10 }],
      }
    - { name: Isa, hp: 9, load: 20, weapon: pistol, effects: [{ when: before-crew-roll, do: bonus += 3, uses: 1 }] }
encounters:
  - { kind: combat, against: { members: [{ npc: the-gang }] } }
  - { kind: check, ability: tec }
  - { kind: skirmish, against: { modules: [hypervelocity-projectiles] } }
