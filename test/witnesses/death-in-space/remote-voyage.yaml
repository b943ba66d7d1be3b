system: death-in-space
kind: voyage
setup: { from: remote, to: near }
