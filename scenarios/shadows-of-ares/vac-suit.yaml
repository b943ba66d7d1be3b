# With one pair of strobe goggles to strip, is it worth converting scrap to mend a vac suit?
# A converted component comes out at level 1, below what the suit's textile should be.
name: Mending a vac suit
system: shadows-of-ares
kind: repair
setup:
  task: rebuild
  equipment: vac-suit
  donor: strobe-goggles
  scrap: 2
  deconstruction: 1
  construction: 2
  penalty: 1
  max_uses: 10
variants:
  no-converting: { setup.tactics.salvage: donors-only }
