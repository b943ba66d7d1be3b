system: death-in-space
kind: combat
sides:
  crew: { members: [{ name: Niko, hp: 2 }] }
  snake: { members: [{ npc: nadi-snake }] }
