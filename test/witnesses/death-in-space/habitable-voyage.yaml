system: death-in-space
kind: voyage
setup: { from: habitable, to: near }
