system: death-in-space
kind: voyage
setup: { from: near, to: near }
